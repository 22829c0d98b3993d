// Follows values through statements, branches and loops.
#include "compiler/builtins.h"
#include "compiler/outcome.h"
#include "compiler/plan.h"
#include "compiler/refine.h"

// The first pass of a longer loop, in expressions, is not worth generating apart.
enum { LONGEST_PEELED = 300 };

static bool refine_statements(struct refiner *refiner, struct statement *statement);

// What is learnt in a block may rest on its registers, so it ends with it. Returns whether the end
// can be reached.
static bool refine_block(struct refiner *refiner, struct statement *statements, struct state start)
{
    knowledge_return_to(&refiner->knowledge, start);
    const bool ends = refine_statements(refiner, statements);
    knowledge_return_to(&refiner->knowledge, state_common(refiner->knowledge.state, start));
    return ends;
}

void refine_function(struct refiner *refiner, const struct function *function)
{
    const struct position outside = refiner->at;
    const struct state state = refiner->knowledge.state;
    refiner->at = (struct position){.function = function};
    refine_block(refiner, function->body, (struct state){0});
    knowledge_return_to(&refiner->knowledge, state);
    refiner->at = outside;
}

static void declare(struct refiner *refiner, struct variable *variable, struct fact fact,
                    struct value value)
{
    struct expression use = {.kind = EXPRESSION_VARIABLE, .variable = variable};
    if (variable->writes == 1)
        variable->fact = fact_meet(variable->fact, fact);
    value.source = NULL;
    knowledge_learn(&refiner->knowledge,
                    &(struct lesson){{EXPRESSION_VARIABLE, (uintptr_t)variable, 0},
                                     variable->writes == 1 ? (struct effects){0}
                                                           : effects_of_place(refiner->unit, &use),
                                     fact,
                                     value});
}

static void refine_local(struct refiner *refiner, struct statement *statement)
{
    struct expression *value = statement->values;
    for (int32_t i = 0; value && i < statement->variables.count; i++, value = value->next) {
        const struct value initial = refine_value(refiner, value, AS_ARGUMENT);
        declare(refiner, statement->variables.items[i], value->fact, initial);
    }
    refine_list(refiner, value);
}

// One += or -= in each pass of a short loop cannot take a number beyond what a double holds, so it
// can be wrapped once, at the end.
static void propose_accumulation(struct refiner *refiner, struct statement *update)
{
    struct statement *loop = refiner->at.short_loop;
    const struct expression *sum = update->values;
    if (!loop || !is_own_local(refiner, update->targets) || sum->fact.types != TYPE_NUMBER ||
        plan_for(refiner->unit, sum).lowering != LOWER_SUM)
        return;
    struct variable *local = update->targets->variable;
    if (local->captured || local->position >= loop->label->level || local->is_added_to)
        return;
    local->is_added_to = true;
    APPEND(refiner->unit, loop->accumulations, update);
}

static void refine_single_assignment(struct refiner *refiner, struct statement *statement)
{
    struct access access = refine_access(refiner, statement->targets);
    if (statement->kind == STATEMENT_UPDATE) {
        refiner->at.updated = refine_load(refiner, &access);
        refiner->at.updated.source = NULL;
        refiner->at.updating = statement->targets;
    }
    const struct value value = refine_value(refiner, statement->values, AS_OPERAND);
    refiner->at.updating = NULL;
    if (statement->kind == STATEMENT_UPDATE)
        propose_accumulation(refiner, statement);
    refine_store(refiner, &access, statement->values, value);
}

// In Lua's order: the tables and keys, the values, then the stores from right to left.
static void refine_multiple_assignment(struct refiner *refiner, struct statement *statement,
                                       struct expression *target)
{
    unit_mind_stack(refiner->unit, statement->line);
    if (!target) {
        refine_list(refiner, statement->values);
        return;
    }
    struct access access = refine_access(refiner, target);
    refine_multiple_assignment(refiner, statement, target->next);
    refine_store(refiner, &access, NULL, (struct value){0});
}

static bool refine_if(struct refiner *refiner, struct statement *statement)
{
    const struct fork fork = refine_condition(refiner, statement->values);
    struct statement *loop = refiner->at.loop;
    refiner->at.loop = NULL;
    const bool body_ends = refine_block(refiner, statement->body, fork.yes);
    const struct state after_body = refiner->knowledge.state;
    const bool otherwise_ends = refine_block(refiner, statement->otherwise, fork.no);
    if (body_ends)
        knowledge_return_to(&refiner->knowledge,
                            otherwise_ends ? state_common(after_body, refiner->knowledge.state)
                                           : after_body);
    refiner->at.loop = loop;
    return body_ends || otherwise_ends;
}

static bool is_worth_a_meter(const struct unit *unit, const struct statement *loop,
                             struct survey survey)
{
    enum { MOST_HANDOVERS = 2 };
    // A coroutine that failed in the loop would never hand the fuel over.
    if (unit->has_metamethods || unit->has_coroutines || unit->options->spares_registers ||
        (loop->kind == STATEMENT_FOR_IN && !has_plain_iterator(unit, loop)))
        return false;
    return survey.is_plain && survey.fuel_users <= MOST_HANDOVERS && charges_each_pass(loop);
}

static bool has_few_passes(const struct statement *loop)
{
    if (loop->kind != STATEMENT_FOR)
        return false;
    const struct range step = fact_as_number(loop->values->next->next->fact);
    return step.low >= 1 || step.high <= -1;
}

static void refine_loop(struct refiner *refiner, struct statement *loop)
{
    if (loop->variables.count > 0)
        refine_list(refiner, loop->values);
    if (loop->kind == STATEMENT_FOR && loop->variables.items[0]->writes == 1)
        loop->variables.items[0]->fact =
            fact_meet(loop->variables.items[0]->fact, fact_of_counter(loop));

    const struct survey survey = survey_loop(refiner->unit, loop);
    knowledge_enter_loop(&refiner->knowledge, survey.effects);
    const struct state head = refiner->knowledge.state;
    loop->has_meter = is_worth_a_meter(refiner->unit, loop, survey);
    const bool walks = loop->kind == STATEMENT_FOR_IN && walks_all(refiner->unit, loop);
    loop->list_is_still = walks && !(survey.effects.slots & ALL_ITEMS);
    const bool can_peel =
        survey.is_plain && survey.size <= LONGEST_PEELED && (!walks || loop->list_is_still);
    refiner->at.loop = can_peel ? loop : NULL;
    refiner->at.loop_effects = survey.effects;
    loop->lasting_level = refiner->at.lasting_level;
    refiner->at.lasting_level = loop->label->level;
    refiner->at.short_loop =
        survey.is_plain && !survey.has_goto && has_few_passes(loop) ? loop : NULL;
    if (loop->kind == STATEMENT_WHILE)
        knowledge_return_to(&refiner->knowledge, refine_condition(refiner, loop->values).yes);
    refine_statements(refiner, loop->body);
    refiner->at.statement = loop;
    if (loop->kind == STATEMENT_REPEAT)
        refine_condition(refiner, loop->values);
    for (int32_t i = 0; i < loop->accumulations.count; i++) {
        struct statement *update = loop->accumulations.items[i];
        update->accumulates = update->targets->variable->wrapped_reads == 0;
    }
    refiner->at.loop = refiner->at.short_loop = NULL;
    refiner->at.lasting_level = loop->lasting_level;
    knowledge_return_to(&refiner->knowledge, head);
}

// Returns whether the next statement can be reached from this one.
static bool refine_statement(struct refiner *refiner, struct statement *statement)
{
    switch (statement->kind) {
    case STATEMENT_LOCAL: refine_local(refiner, statement); return true;
    case STATEMENT_ASSIGN:
    case STATEMENT_UPDATE:
        if (is_multiple_assignment(statement))
            refine_multiple_assignment(refiner, statement, statement->targets);
        else
            refine_single_assignment(refiner, statement);
        return true;
    case STATEMENT_CALL: refine_call(refiner, statement->values); return true;
    case STATEMENT_DO: return refine_block(refiner, statement->body, refiner->knowledge.state);
    case STATEMENT_IF: return refine_if(refiner, statement);
    case STATEMENT_RETURN:
    case STATEMENT_GOTO: refine_list(refiner, statement->values); return false;
    case STATEMENT_LABEL:
        if (statement->label->makes_loop)
            refiner->at.lasting_level = statement->label->level;
        knowledge_return_to(&refiner->knowledge, (struct state){0});
        return true;
    default: refine_loop(refiner, statement); return true;
    }
}

static bool refine_statements(struct refiner *refiner, struct statement *statement)
{
    bool goes_on = true;
    for (; statement; statement = statement->next) {
        unit_mind_stack(refiner->unit, statement->line);
        refiner->at.statement = statement;
        goes_on = refine_statement(refiner, statement);
    }
    return goes_on;
}

void refine(struct unit *unit, struct function *cart)
{
    struct refiner *refiner = NEW(unit, struct refiner);
    refiner->unit = unit;
    refine_function(refiner, cart);
}
