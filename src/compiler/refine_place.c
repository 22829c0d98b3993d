// Follows values into and out of variables and tables.
#include "compiler/infer.h"
#include "compiler/refine.h"

static struct value visit_table(struct refiner *refiner, struct expression *table)
{
    // The uses of an _ENV share one expression, which no fact may be written to.
    struct expression copy = *table;
    return visit_value(refiner, table->kind == EXPRESSION_VARIABLE ? &copy : table, AS_SUBJECT);
}

static struct access visit_access(struct refiner *refiner, struct expression *place)
{
    struct access access = {.place = place, .before = refiner->knowledge.state};
    if (!is_followed(refiner->unit, place->variable)) {
        access.table = visit_table(refiner, place->left);
        access.key = visit_value(refiner, place->right, AS_OPERAND);
    }
    return access;
}

static void want_parts(struct refiner *refiner, const struct access *access)
{
    want_value(refiner, access->place->left, access->table);
    want_value(refiner, access->place->right, access->key);
}

struct access refine_access(struct refiner *refiner, struct expression *place)
{
    const struct access access = visit_access(refiner, place);
    want_parts(refiner, &access);
    return access;
}

// Lua reads a table from an upvalue at the last moment, but from a global at the first.
static struct recipe recipe_of(struct refiner *refiner, struct access *access)
{
    struct expression *place = access->place;
    if (is_followed(refiner->unit, place->variable))
        return (struct recipe){EXPRESSION_VARIABLE, (uintptr_t)place->variable, 0};
    if (place->left->kind == EXPRESSION_VARIABLE && access->table.lesson &&
        !knowledge_of(&refiner->knowledge, access->table)) {
        place->fetches_table = place->left->variable->promoted;
        access->table = unknown_value(refiner);
    }
    // A message names t.x otherwise than t[k].
    const bool is_field = place->right->kind == EXPRESSION_STRING;
    return (struct recipe){is_field ? EXPRESSION_FIELD : EXPRESSION_INDEX, access->table.identity,
                           access->key.identity};
}

static bool is_fixed(const struct variable *variable)
{
    return variable->writes == (variable->kind == VARIABLE_LOCAL);
}

// A call can change a captured local between the moment that it is named and its use.
static bool is_beyond_following(const struct refiner *refiner, const struct expression *place)
{
    if (is_own_local(refiner, place))
        return place->variable->captured && !is_fixed(place->variable);
    return !is_followed(refiner->unit, place->variable) && refiner->unit->watches_tables;
}

static struct lesson first_lesson(struct refiner *refiner, const struct access *access,
                                  struct recipe recipe)
{
    const struct position *at = &refiner->at;
    const struct variable *variable = access->place->variable;
    struct lesson lesson = {recipe, .fact = access->place->fact, .value = unknown_value(refiner)};
    if (recipe.method == EXPRESSION_VARIABLE && is_fixed(variable))
        lesson.value.identity = recipe.a;
    else
        lesson.undone_by = effects_of_place(refiner->unit, access->place);
    lesson.value.invariant = at->loop && !effects_overlap(lesson.undone_by, at->loop_effects);
    if (lesson.value.invariant && is_own_local(refiner, access->place))
        lesson.value.invariant = variable->position < at->loop->label->level;
    return lesson;
}

static struct value visit_load(struct refiner *refiner, struct access *access, enum role role)
{
    struct expression *place = access->place;
    const struct recipe recipe = recipe_of(refiner, access);
    if (is_beyond_following(refiner, place)) {
        knowledge_forget(&refiner->knowledge, effects_of_step(refiner->unit, place));
        return unknown_value(refiner);
    }
    if (place->kind == EXPRESSION_VARIABLE && place->variable->kind == VARIABLE_LOCAL)
        place->fact = fact_meet(place->fact, place->variable->fact);
    if (is_own_local(refiner, place))
        note_read(refiner, place->variable);
    const struct lesson *known = knowledge_find(&refiner->knowledge, recipe);
    if (known)
        place->fact = fact_meet(place->fact, known->fact);
    if (role == AS_SUBJECT && place->fact.types == TYPE_NUMBER) // an error, to be left as it is
        return unknown_value(refiner);
    place->constant =
        fact_is_constant(place->fact) && (known || place->kind == EXPRESSION_VARIABLE);
    if (place->constant)
        return constant_value(place);

    const bool is_cheap =
        place->kind == EXPRESSION_VARIABLE && (role != AS_OPERAND || is_own_local(refiner, place));
    // In n.next.next the source could be the operand, which would then be skipped.
    const bool has_source =
        known && known->value.source && known->value.lesson <= access->before.latest;
    if (has_source || (known && is_cheap)) {
        struct value value = known->value;
        value.source = is_cheap ? NULL : value.source;
        return value;
    }
    struct lesson lesson = known ? *known : first_lesson(refiner, access, recipe);
    if (recipe.method != EXPRESSION_VARIABLE)
        lesson.value.invariant &= access->table.invariant && access->key.invariant;
    return learn_value(refiner, is_cheap ? NULL : place, lesson);
}

// It is never kept, since the call may well change it.
void refine_callee(struct refiner *refiner, struct expression *place)
{
    struct access access = refine_access(refiner, place);
    recipe_of(refiner, &access);
    if (is_own_local(refiner, place))
        note_read(refiner, place->variable);
}

struct value refine_load(struct refiner *refiner, struct access *access)
{
    const struct value value = visit_load(refiner, access, AS_OPERAND);
    want_value(refiner, access->place, value);
    return value;
}

void refine_store(struct refiner *refiner, struct access *access, struct expression *from,
                  struct value value)
{
    const struct expression *place = access->place;
    const struct recipe recipe = recipe_of(refiner, access);
    knowledge_forget(&refiner->knowledge, effects_of_store(refiner->unit, place));
    if (!from || is_beyond_following(refiner, place))
        return;
    // Only a number is passed on to later reads, since arithmetic on anything else may fail, and
    // the message would have the wrong name.
    if (from->fact.types != TYPE_NUMBER || from->constant || is_own_local(refiner, from)) {
        value.source = NULL;
    } else if (!value.source) {
        value.source = from;
        value.home = refiner->at.statement;
        value.invariant = false;
    }
    knowledge_learn(
        &refiner->knowledge,
        &(struct lesson){recipe, effects_of_place(refiner->unit, place), from->fact, value});
}

static bool is_had_already(const struct expression *expression, struct value value)
{
    return expression->constant || (value.source && value.source != expression);
}

struct value visit_place(struct refiner *refiner, struct expression *place, enum role role)
{
    struct access access = visit_access(refiner, place);
    const struct value value = visit_load(refiner, &access, role);
    if (is_had_already(place, value))
        knowledge_return_to(&refiner->knowledge, access.before);
    else if (!value.invariant)
        want_parts(refiner, &access);
    return value;
}
