#include "compiler/effects.h"

#include "compiler/builtins.h"
#include "compiler/infer.h"

enum { SET_BITS = 64 };

// A function that is first met through this many calls may do anything.
enum { DEEPEST_CALLEE = 16 };

struct surveyor {
    struct unit *unit;
    int32_t depth;
    struct survey survey;
};

static void survey_statements(struct surveyor *surveyor, const struct statement *statement);

static void include(struct effects *effects, struct effects more)
{
    effects->locals |= more.locals;
    effects->shared |= more.shared;
    effects->slots |= more.slots;
}

// Names that are met together get different bits.
static uint32_t ordinal_of(struct unit *unit, struct name *name)
{
    if (!name->ordinal)
        name->ordinal = ++unit->names_met;
    return name->ordinal;
}

static uint64_t slots_of(struct unit *unit, const struct expression *key)
{
    if (key->kind == EXPRESSION_STRING)
        return 1ULL << (ITEM_BITS + ordinal_of(unit, key->string) % (SET_BITS - ITEM_BITS));
    if (key->kind == EXPRESSION_NUMBER)
        return 1ULL << (uint32_t)fixed_to_int(key->number) % ITEM_BITS;
    return key->fact.types & TYPE_STRING ? UINT64_MAX : ALL_ITEMS;
}

struct effects effects_of_place(struct unit *unit, const struct expression *place)
{
    const struct variable *variable = place->variable;
    if (!is_followed(unit, variable))
        return (struct effects){.slots = slots_of(unit, place->right)};
    if (variable->kind == VARIABLE_LOCAL && !variable->captured)
        return (struct effects){.locals = 1ULL << variable->position % SET_BITS};
    return (struct effects){.shared = 1ULL << ordinal_of(unit, variable->name) % SET_BITS};
}

static bool may_be_watched(const struct unit *unit, const struct expression *place)
{
    return unit->watches_tables && !is_followed(unit, place->variable);
}

struct effects effects_of_store(struct unit *unit, const struct expression *place)
{
    return may_be_watched(unit, place) ? ANY_EFFECT : effects_of_place(unit, place);
}

static bool has_object(const struct expression *list)
{
    while (list && !(list->fact.types & TYPE_OBJECT))
        list = list->next;
    return list;
}

static struct effects effects_of_function(const struct surveyor *caller, struct function *function)
{
    if (!function || caller->depth == DEEPEST_CALLEE)
        return ANY_EFFECT;
    if (!function->is_surveyed) {
        function->is_surveyed = true;
        function->effects = ANY_EFFECT; // to itself, if it recurses
        struct surveyor surveyor = {.unit = caller->unit, .depth = caller->depth + 1};
        survey_statements(&surveyor, function->body);
        function->effects = surveyor.survey.effects;
        function->effects.locals = 0;
    }
    return function->effects;
}

static struct effects effects_of_call(const struct surveyor *surveyor,
                                      const struct expression *call)
{
    const struct unit *unit = surveyor->unit;
    const struct builtin *builtin = called_builtin(unit, call);
    if (!builtin)
        return effects_of_function(surveyor, function_held_by(unit, variable_of(call->left)));
    const bool ignores_metamethods =
        builtin_is_numeric(builtin) && (builtin->form != FORM_RND || !unit->watches_tables);
    if (builtin->flags & BUILTIN_RUNS_CART || (builtin->form == FORM_PRINT && unit->has_menu) ||
        (unit->has_metamethods && !ignores_metamethods && has_object(call->right)))
        return ANY_EFFECT;
    return (struct effects){.slots = builtin->flags & BUILTIN_EDITS ? ALL_ITEMS : 0};
}

static bool may_call_metamethod(const struct unit *unit, const struct expression *expression)
{
    const struct expression *left = expression->left, *right = expression->right;
    switch (expression->kind) {
    case EXPRESSION_INDEX: return may_be_watched(unit, expression);
    case EXPRESSION_CONCAT: return unit->overloads && has_object(left);
    case EXPRESSION_LENGTH:
    case EXPRESSION_OPERATOR:
        return unit->overloads &&
               (left->fact.types | (right ? right->fact.types : 0)) & TYPE_OBJECT;
    case EXPRESSION_COMPARISON:
        if (expression->comparison == IS_EQUAL || expression->comparison == IS_UNEQUAL)
            return left->fact.types & right->fact.types & TYPE_OBJECT;
        return unit->overloads_order && (left->fact.types | right->fact.types) & TYPE_OBJECT;
    default: return false;
    }
}

static struct effects survey_step(const struct surveyor *surveyor, const struct expression *step)
{
    if (step->kind == EXPRESSION_CALL)
        return effects_of_call(surveyor, step);
    const bool runs_cart =
        step->kind == EXPRESSION_METHOD_CALL ||
        (surveyor->unit->has_metamethods && may_call_metamethod(surveyor->unit, step));
    return runs_cart ? ANY_EFFECT : (struct effects){0};
}

struct effects effects_of_step(struct unit *unit, const struct expression *expression)
{
    return survey_step(&(struct surveyor){.unit = unit}, expression);
}

static void survey_list(struct surveyor *surveyor, const struct expression *list)
{
    for (; list; list = list->next) {
        unit_mind_stack(surveyor->unit, list->line);
        surveyor->survey.size++;
        if (list->kind == EXPRESSION_CALL || list->kind == EXPRESSION_METHOD_CALL)
            surveyor->survey.fuel_users += may_use_fuel(surveyor->unit, list);
        surveyor->survey.is_plain &= list->kind != EXPRESSION_FUNCTION;
        include(&surveyor->survey.effects, survey_step(surveyor, list));
        if (!variable_of(list)) {
            survey_list(surveyor, list->left);
            survey_list(surveyor, list->right);
        }
    }
}

// What may run between passes: an iterator; or the pause menu, in a loop that could be waiting for
// it.
static bool runs_cart_between_passes(const struct unit *unit, const struct statement *statement)
{
    if (statement->kind == STATEMENT_FOR_IN)
        return !has_plain_iterator(unit, statement);
    return unit->has_menu && charges_each_pass(statement);
}

static void survey_statement(struct surveyor *surveyor, const struct statement *statement)
{
    struct effects *effects = &surveyor->survey.effects;
    if (statement->kind == STATEMENT_UPDATE) {
        include(effects, effects_of_store(surveyor->unit, statement->targets));
    } else {
        for (const struct expression *target = statement->targets; target; target = target->next)
            include(effects, effects_of_store(surveyor->unit, target));
        survey_list(surveyor, statement->targets);
    }
    if (runs_cart_between_passes(surveyor->unit, statement))
        include(effects, ANY_EFFECT);
    survey_statements(surveyor, statement->body);
    survey_statements(surveyor, statement->otherwise);
}

static void survey_statements(struct surveyor *surveyor, const struct statement *statement)
{
    for (; statement; statement = statement->next) {
        unit_mind_stack(surveyor->unit, statement->line);
        surveyor->survey.is_plain &= !is_loop(statement) && statement->kind != STATEMENT_LABEL;
        surveyor->survey.has_goto |=
            statement->kind == STATEMENT_GOTO && !is_loop_exit(statement->label);
        survey_list(surveyor, statement->values);
        survey_statement(surveyor, statement);
    }
}

struct survey survey_loop(struct unit *unit, const struct statement *loop)
{
    struct surveyor surveyor = {.unit = unit, .survey.is_plain = true};
    if (loop->variables.count == 0) // its condition
        survey_list(&surveyor, loop->values);
    survey_statement(&surveyor, loop);
    return surveyor.survey;
}
