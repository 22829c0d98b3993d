// Follows values through expressions and conditions.
#include "compiler/builtins.h"
#include "compiler/infer.h"
#include "compiler/plan.h"
#include "compiler/refine.h"

// An identity with neither of these bits is the address of a name or a variable.
static const identity OF_NUMBER = 1ULL << 63, OF_UNKNOWN = 1ULL << 62;

static struct value visit(struct refiner *refiner, struct expression *expression, enum role role);

static struct value unknown_value(struct refiner *refiner)
{
    return (struct value){.identity = OF_UNKNOWN | ++refiner->last_identity};
}

static struct value constant_value(const struct expression *constant)
{
    const identity which = constant->constant
                               ? OF_NUMBER | (uint32_t)fixed_from_double(constant->fact.range.low)
                           : constant->kind == EXPRESSION_STRING ? (uintptr_t)constant->string
                                                                 : constant->kind;
    return (struct value){.identity = which, .invariant = true};
}

static bool is_own_local(const struct refiner *refiner, const struct expression *expression)
{
    return expression->kind == EXPRESSION_VARIABLE &&
           expression->variable->owner == refiner->at.function;
}

static struct variable *keep(struct refiner *refiner, struct value value)
{
    if (!value.source->kept) {
        struct variable *kept = value.source->kept = NEW(refiner->unit, struct variable);
        kept->source = value.source;
        // A while loop's condition is generated after the body, which must not wait to be told
        // how finished the value is.
        kept->reads = value.home->kind == STATEMENT_WHILE;
        APPEND(refiner->unit, value.home->kept, kept);
    }
    value.source->kept->reads++;
    return value.source->kept;
}

// Settles that the code will want this value, and so takes it from a register if it can. The
// operands of something that is itself taken from a register never come to this.
static void want(struct refiner *refiner, struct expression *expression, struct value value)
{
    if (!value.source)
        return;
    if (value.source != expression) {
        expression->kept = keep(refiner, value);
    } else if (value.invariant) {
        keep(refiner, value)->invariant = true;
        value.home->is_peeled = true;
    }
}

struct value refine_value(struct refiner *refiner, struct expression *expression, enum role role)
{
    const struct value value = visit(refiner, expression, role);
    want(refiner, expression, value);
    return value;
}

void refine_list(struct refiner *refiner, struct expression *list)
{
    for (; list; list = list->next)
        refine_value(refiner, list, AS_ARGUMENT);
}

// Counts the reads that would take a variable unfinished.
static void note_leniency(struct refiner *refiner, const struct expression *user,
                          const struct expression *operand)
{
    const bool reuses = operand->kept && operand->kept->source != operand;
    struct variable *variable = reuses                           ? operand->kept
                                : is_own_local(refiner, operand) ? operand->variable
                                                                 : NULL;
    if (!variable)
        return;
    const enum wrapping wrapping = wrapping_of_operand(refiner->unit, user, operand);
    variable->unwrapped_reads += wrapping >= UNWRAPPED;
    variable->unrounded_reads += wrapping >= UNROUNDED;
}

static struct value learn(struct refiner *refiner, struct expression *source, struct lesson lesson)
{
    lesson.value.invariant &= refiner->at.loop != NULL;
    lesson.value.source = source;
    lesson.value.home = lesson.value.invariant ? refiner->at.loop : refiner->at.statement;
    return knowledge_learn(&refiner->knowledge, &lesson);
}

// Places

static struct value visit_table(struct refiner *refiner, struct expression *table)
{
    // The uses of an _ENV share one expression, which no fact may be written to.
    struct expression copy = *table;
    return visit(refiner, table->kind == EXPRESSION_VARIABLE ? &copy : table, AS_ARGUMENT);
}

static struct access visit_access(struct refiner *refiner, struct expression *place)
{
    struct access access = {.place = place};
    if (!is_followed(refiner->unit, place->variable)) {
        access.table = visit_table(refiner, place->left);
        access.key = visit(refiner, place->right, AS_OPERAND);
    }
    return access;
}

static void want_parts(struct refiner *refiner, const struct access *access)
{
    want(refiner, access->place->left, access->table);
    want(refiner, access->place->right, access->key);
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
    return (struct recipe){EXPRESSION_INDEX, access->table.identity, access->key.identity};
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
    if (recipe.method == EXPRESSION_INDEX)
        lesson.value.invariant &= access->table.invariant && access->key.invariant;
    else if (lesson.value.invariant && variable->owner == at->function)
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
    const struct lesson *known = knowledge_find(&refiner->knowledge, recipe);
    if (known)
        place->fact = fact_meet(place->fact, known->fact);
    place->constant =
        fact_is_constant(place->fact) && (known || place->kind == EXPRESSION_VARIABLE);
    if (place->constant)
        return constant_value(place);

    const bool is_cheap =
        place->kind == EXPRESSION_VARIABLE && (role == AS_ARGUMENT || is_own_local(refiner, place));
    if (known && (is_cheap || known->value.source)) {
        struct value value = known->value;
        value.source = is_cheap ? NULL : value.source;
        return value;
    }
    return learn(refiner, is_cheap ? NULL : place,
                 known ? *known : first_lesson(refiner, access, recipe));
}

struct value refine_load(struct refiner *refiner, struct access *access, enum role role)
{
    const struct value value = visit_load(refiner, access, role);
    want(refiner, access->place, value);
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
    // Only a number is passed on to later reads, since a message would misname anything else.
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

static struct value visit_place(struct refiner *refiner, struct expression *place, enum role role)
{
    const struct state before = refiner->knowledge.state;
    struct access access = visit_access(refiner, place);
    const struct value value = visit_load(refiner, &access, role);
    if (is_had_already(place, value))
        knowledge_return_to(&refiner->knowledge, before);
    else if (!value.invariant)
        want_parts(refiner, &access);
    return value;
}

// Operators and calls

// What tells an operation on one or two values from others, if its result depends on nothing else.
static uintptr_t method_of(const struct unit *unit, const struct expression *expression)
{
    enum { FIRST_OPERATOR = EXPRESSION_COMPARISON + 1 };
    if (expression->kind == EXPRESSION_CALL)
        return (uintptr_t)called_builtin(unit, expression);
    if (expression->fact.types != TYPE_NUMBER)
        return 0;
    if (expression->kind == EXPRESSION_LENGTH)
        return unit->watches_tables ? 0 : EXPRESSION_LENGTH;
    return expression->operation < OPERATOR_PEEK ? FIRST_OPERATOR + expression->operation : 0;
}

static struct value visit_operation(struct refiner *refiner, struct expression *expression,
                                    struct expression *a, struct expression *b)
{
    const struct state before = refiner->knowledge.state;
    const struct value first = visit(refiner, a, AS_OPERAND);
    const struct value second =
        b ? visit(refiner, b, AS_OPERAND) : (struct value){.invariant = true};
    infer_again(refiner->unit, expression);
    if (expression->constant)
        return constant_value(expression);

    // Any store can move the border of a table with holes.
    struct lesson lesson = {{method_of(refiner->unit, expression), first.identity, second.identity},
                            {.slots = expression->kind == EXPRESSION_LENGTH ? UINT64_MAX : 0},
                            expression->fact,
                            unknown_value(refiner)};
    const struct lesson *known = knowledge_find(&refiner->knowledge, lesson.recipe);
    struct value value = known ? known->value : lesson.value;
    if (known) {
        expression->fact = fact_meet(expression->fact, known->fact);
        knowledge_return_to(&refiner->knowledge, before);
    } else if (lesson.recipe.method) {
        lesson.value.invariant = first.invariant && second.invariant &&
                                 !effects_overlap(lesson.undone_by, refiner->at.loop_effects);
        value = learn(refiner, expression, lesson);
    } else {
        knowledge_forget(&refiner->knowledge, effects_of_step(refiner->unit, expression));
    }
    if (!known && !value.invariant) {
        want(refiner, a, first);
        want(refiner, b, second);
    }
    note_leniency(refiner, expression, a);
    if (b)
        note_leniency(refiner, expression, b);
    return value;
}

void refine_call(struct refiner *refiner, struct expression *call)
{
    if (call->kind == EXPRESSION_METHOD_CALL || !is_place(call->left)) {
        refine_value(refiner, call->left, AS_ARGUMENT);
    } else {
        struct access callee = refine_access(refiner, call->left);
        recipe_of(refiner, &callee);
    }
    // Finding the function may have run a metamethod.
    if (refiner->unit->watches_tables && !is_followed(refiner->unit, variable_of(call->left)))
        knowledge_forget(&refiner->knowledge, ANY_EFFECT);
    refine_list(refiner, call->right);
    infer_again(refiner->unit, call);
    for (const struct expression *argument = call->right; argument; argument = argument->next)
        note_leniency(refiner, call, argument);
    knowledge_forget(&refiner->knowledge, effects_of_step(refiner->unit, call));
}

static bool is_pure_call(const struct unit *unit, const struct expression *call)
{
    const struct builtin *builtin = called_builtin(unit, call);
    return builtin && builtin->flags & BUILTIN_PURE && call->right && list_length(call->right) <= 2;
}

// Conditions

// Returns the value, as the new lesson tells of it.
static struct value narrow(struct refiner *refiner, struct value value, struct fact fact)
{
    const struct lesson *known = knowledge_of(&refiner->knowledge, value);
    if (!known)
        return value;
    struct lesson narrowed = *known;
    narrowed.fact = fact_meet(known->fact, fact);
    return fact_covers(narrowed.fact, known->fact)
               ? value
               : knowledge_learn(&refiner->knowledge, &narrowed);
}

static struct fork refine_test(struct refiner *refiner, struct expression *expression)
{
    const struct value value = refine_value(refiner, expression, AS_OPERAND);
    const struct state either = refiner->knowledge.state;
    narrow(refiner, value, fact_only(expression->fact, ~TYPE_FALSY));
    return (struct fork){refiner->knowledge.state, either};
}

static struct fork refine_comparison(struct refiner *refiner, struct expression *expression)
{
    const struct value a = refine_value(refiner, expression->left, AS_OPERAND);
    const struct value b = refine_value(refiner, expression->right, AS_OPERAND);
    const struct effects effects = effects_of_step(refiner->unit, expression);
    knowledge_forget(&refiner->knowledge, effects);
    if (effects_overlap(effects, ANY_EFFECT))
        return (struct fork){refiner->knowledge.state, refiner->knowledge.state};

    struct fact left[2] = {expression->left->fact, expression->left->fact};
    struct fact right[2] = {expression->right->fact, expression->right->fact};
    for (int outcome = false; outcome <= true; outcome++)
        fact_assume(&left[outcome], expression->comparison, &right[outcome], outcome);
    const struct value known_a = narrow(refiner, a, fact_join(left[false], left[true]));
    const struct value known_b = narrow(refiner, b, fact_join(right[false], right[true]));
    const struct state either = refiner->knowledge.state;
    struct state states[2];
    for (int outcome = false; outcome <= true; outcome++) {
        knowledge_return_to(&refiner->knowledge, either);
        narrow(refiner, known_a, left[outcome]);
        narrow(refiner, known_b, right[outcome]);
        states[outcome] = refiner->knowledge.state;
    }
    return (struct fork){states[true], states[false]};
}

static struct fork refine_logical(struct refiner *refiner, struct expression *expression)
{
    const bool is_and = expression->kind == EXPRESSION_AND;
    const struct fork left = refine_condition(refiner, expression->left);
    struct statement *loop = refiner->at.loop;
    refiner->at.loop = NULL;
    knowledge_return_to(&refiner->knowledge, is_and ? left.yes : left.no);
    const struct fork right = refine_condition(refiner, expression->right);
    refiner->at.loop = loop;
    infer_again(refiner->unit, expression);
    return is_and ? (struct fork){right.yes, state_common(left.no, right.no)}
                  : (struct fork){state_common(left.yes, right.yes), right.no};
}

struct fork refine_condition(struct refiner *refiner, struct expression *condition)
{
    unit_mind_stack(refiner->unit, condition->line);
    switch (condition->kind) {
    case EXPRESSION_AND:
    case EXPRESSION_OR: return refine_logical(refiner, condition);
    case EXPRESSION_COMPARISON: return refine_comparison(refiner, condition);
    case EXPRESSION_NOT: {
        const struct fork fork = refine_condition(refiner, condition->left);
        return (struct fork){fork.no, fork.yes};
    }
    default: return refine_test(refiner, condition);
    }
}

static struct value visit(struct refiner *refiner, struct expression *expression, enum role role)
{
    unit_mind_stack(refiner->unit, expression->line);
    if (expression == refiner->at.updating)
        return refiner->at.updated;
    if (expression->kind <= EXPRESSION_STRING || expression->constant)
        return constant_value(expression);
    switch (expression->kind) {
    case EXPRESSION_VARIABLE:
    case EXPRESSION_INDEX: return visit_place(refiner, expression, role);
    case EXPRESSION_OPERATOR:
    case EXPRESSION_LENGTH:
        return visit_operation(refiner, expression, expression->left, expression->right);
    case EXPRESSION_CALL:
    case EXPRESSION_METHOD_CALL:
        if (is_pure_call(refiner->unit, expression))
            return visit_operation(refiner, expression, expression->right, expression->right->next);
        refine_call(refiner, expression);
        break;
    case EXPRESSION_FUNCTION: refine_function(refiner, expression->function); break;
    case EXPRESSION_NOT:
    case EXPRESSION_AND:
    case EXPRESSION_OR:
    case EXPRESSION_COMPARISON: {
        const struct fork fork = refine_condition(refiner, expression);
        knowledge_return_to(&refiner->knowledge, state_common(fork.yes, fork.no));
        break;
    }
    default:
        refine_list(refiner, expression->left);
        refine_list(refiner, expression->right);
        infer_again(refiner->unit, expression);
        knowledge_forget(&refiner->knowledge, effects_of_step(refiner->unit, expression));
    }
    return unknown_value(refiner);
}
