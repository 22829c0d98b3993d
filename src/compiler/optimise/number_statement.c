// Value numbering of statements, branches and loops.
#include "compiler/analyse/builtin_calls.h"
#include "compiler/analyse/cycle_charges.h"
#include "compiler/optimise/value_numbering.h"

// A loop of more expressions than this is not worth peeling.
enum { LONGEST_PEELED = 300 };

static bool number_statements(struct numbering *pass, struct statement *statement);

// Values computed in a block may rest on its registers, so they end with the block. Returns whether
// the block's end can be reached.
static bool number_block(struct numbering *pass, struct statement *statements,
                         struct available_set start)
{
    available_restore(&pass->available, start);
    const bool ends = number_statements(pass, statements);
    available_restore(&pass->available, available_in_both(pass->available.set, start));
    return ends;
}

void number_function(struct numbering *pass, const struct function *function)
{
    const struct numbering_position outside = pass->at;
    const struct available_set before = pass->available.set;
    pass->at = (struct numbering_position){.function = function};
    number_block(pass, function->body, (struct available_set){0});
    available_restore(&pass->available, before);
    pass->at = outside;
}

// A local that is never assigned to keeps the type that it starts with.
static void narrow_unassigned(struct unit *unit, const struct variable *local,
                              struct static_type type)
{
    if (local->writes == 1)
        unit->variable_types[local->id] = type_meet(unit->variable_types[local->id], type);
}

static void declare(struct numbering *pass, struct variable *variable, struct static_type type,
                    struct value value)
{
    struct expression use = {.kind = EXPRESSION_VARIABLE, .variable = variable};
    narrow_unassigned(pass->unit, variable, type);
    value.source = NULL;
    struct available_value entry = {
        {EXPRESSION_VARIABLE, (uintptr_t)variable, 0}, {0}, type, value};
    if (variable->writes != 1)
        entry.killed_by = effects_of_place(pass->unit, &use);
    available_add(&pass->available, &entry);
}

static void number_local(struct numbering *pass, struct statement *statement)
{
    struct expression *value = statement->values;
    for (int32_t i = 0; value && i < statement->variables.count; i++, value = value->next) {
        const struct value initial = number_value(pass, value, AS_ARGUMENT);
        declare(pass, statement->variables.items[i], type_of(pass->unit, value), initial);
    }
    number_list(pass, value);
}

// One += or -= in each pass of a short loop cannot take a number beyond what a double holds, so the
// number can be wrapped once, when the loop ends.
static void propose_accumulation(struct numbering *pass, struct statement *update)
{
    struct statement *loop = pass->at.short_loop;
    const struct expression *sum = update->values;
    if (!loop || !is_own_local(pass, update->targets) ||
        type_of(pass->unit, sum).tags != TYPE_NUMBER ||
        lowering_of(pass->unit, sum).kind != LOWER_SUM)
        return;
    struct variable *local = update->targets->variable;
    if (local->captured || local->position >= loop->label->level ||
        pass->loop_reads[local->id].is_added_to)
        return;
    pass->loop_reads[local->id].is_added_to = true;
    APPEND(pass->unit, statement_plan(pass->unit, loop)->accumulations, update);
}

static void number_single_assignment(struct numbering *pass, struct statement *statement)
{
    struct access access = number_access(pass, statement->targets);
    if (statement->kind == STATEMENT_UPDATE) {
        pass->at.updated = number_load(pass, &access);
        pass->at.updated.source = NULL;
        pass->at.updating = statement->targets;
    }
    const struct value value = number_value(pass, statement->values, AS_OPERAND);
    pass->at.updating = NULL;
    if (statement->kind == STATEMENT_UPDATE)
        propose_accumulation(pass, statement);
    number_store(pass, &access, statement->values, value);
}

// In Lua's order: the tables and keys, the values, then the stores from right to left.
static void number_multiple_assignment(struct numbering *pass, struct statement *statement,
                                       struct expression *target)
{
    unit_check_stack(pass->unit, statement->line);
    if (!target) {
        number_list(pass, statement->values);
        return;
    }
    struct access access = number_access(pass, target);
    number_multiple_assignment(pass, statement, target->next);
    number_store(pass, &access, NULL, (struct value){0});
}

static bool number_if(struct numbering *pass, struct statement *statement)
{
    const struct branch_sets branches = number_condition(pass, statement->values);
    struct statement *loop = pass->at.loop;
    pass->at.loop = NULL;
    const bool body_ends = number_block(pass, statement->body, branches.yes);
    const struct available_set after_body = pass->available.set;
    const bool otherwise_ends = number_block(pass, statement->otherwise, branches.no);
    const struct available_set after_both = available_in_both(after_body, pass->available.set);
    if (body_ends)
        available_restore(&pass->available, otherwise_ends ? after_both : after_body);
    pass->at.loop = loop;
    return body_ends || otherwise_ends;
}

static bool should_cache_budget(const struct unit *unit, const struct statement *loop,
                                struct summary summary)
{
    enum { MOST_BUDGET_USERS = 2 };
    // A coroutine that failed in the loop would never store the budget back.
    if (unit->may_use->metamethods || unit->may_use->coroutines || unit->options->no_temporaries ||
        (loop->kind == STATEMENT_FOR_IN && !has_plain_iterator(unit, loop)))
        return false;
    return summary.is_plain && summary.budget_users <= MOST_BUDGET_USERS &&
           charges_each_pass(unit, loop);
}

static void number_loop(struct numbering *pass, struct statement *loop)
{
    struct statement_plan *plan = statement_plan(pass->unit, loop);
    if (loop->variables.count > 0)
        number_list(pass, loop->values);
    bool has_few_passes = false;
    if (loop->kind == STATEMENT_FOR) {
        narrow_unassigned(pass->unit, loop->variables.items[0], type_of_counter(pass->unit, loop));
        const struct range step = type_as_number(type_of(pass->unit, loop->values->next->next));
        has_few_passes = step.low >= 1 || step.high <= -1;
    }

    const struct summary summary = summarise_loop(pass->unit, loop);
    available_enter_loop(&pass->available, summary.effects);
    const struct available_set head = pass->available.set;
    plan->caches_budget = should_cache_budget(pass->unit, loop, summary);
    const bool over_all = loop->kind == STATEMENT_FOR_IN && is_all_loop(pass->unit, loop);
    plan->list_is_unchanged = over_all && !(summary.effects.slots & ALL_ITEMS);
    const bool can_peel = summary.is_plain && summary.size <= LONGEST_PEELED &&
                          (!over_all || plan->list_is_unchanged);
    pass->at.loop = can_peel ? loop : NULL;
    pass->at.loop_effects = summary.effects;
    plan->live_level = pass->at.live_level;
    pass->at.live_level = loop->label->level;
    pass->at.short_loop = summary.is_plain && !summary.has_goto && has_few_passes ? loop : NULL;
    if (loop->kind == STATEMENT_WHILE)
        available_restore(&pass->available, number_condition(pass, loop->values).yes);
    number_statements(pass, loop->body);
    pass->at.statement = loop;
    if (loop->kind == STATEMENT_REPEAT)
        number_condition(pass, loop->values);
    for (int32_t i = 0; i < plan->accumulations.count; i++) {
        struct statement *update = plan->accumulations.items[i];
        statement_plan(pass->unit, update)->accumulates =
            pass->loop_reads[update->targets->variable->id].wrapped_reads == 0;
    }
    pass->at.loop = pass->at.short_loop = NULL;
    pass->at.live_level = plan->live_level;
    available_restore(&pass->available, head);
}

// Returns whether the next statement can be reached from this one.
static bool number_statement(struct numbering *pass, struct statement *statement)
{
    switch (statement->kind) {
    case STATEMENT_LOCAL: number_local(pass, statement); return true;
    case STATEMENT_ASSIGN:
    case STATEMENT_UPDATE:
        if (is_multiple_assignment(statement))
            number_multiple_assignment(pass, statement, statement->targets);
        else
            number_single_assignment(pass, statement);
        return true;
    case STATEMENT_CALL: number_call(pass, statement->values); return true;
    case STATEMENT_DO: return number_block(pass, statement->body, pass->available.set);
    case STATEMENT_IF: return number_if(pass, statement);
    case STATEMENT_RETURN:
    case STATEMENT_GOTO: number_list(pass, statement->values); return false;
    case STATEMENT_LABEL:
        if (statement->label->makes_loop)
            pass->at.live_level = statement->label->level;
        available_restore(&pass->available, (struct available_set){0});
        return true;
    default: number_loop(pass, statement); return true;
    }
}

static bool number_statements(struct numbering *pass, struct statement *statement)
{
    bool goes_on = true;
    for (; statement; statement = statement->next) {
        unit_check_stack(pass->unit, statement->line);
        pass->at.statement = statement;
        goes_on = number_statement(pass, statement);
    }
    return goes_on;
}

void number_values(struct unit *unit, struct function *cart)
{
    // Each expression adds at most one temporary.
    const int32_t most_variables = unit->variable_count + unit->expression_count;
    unit->variable_plans = NEW_TABLE(unit, struct variable_plan, most_variables);
    unit->expression_plans = NEW_TABLE(unit, struct expression_plan, unit->expression_count);
    unit->statement_plans = NEW_TABLE(unit, struct statement_plan, unit->statement_count);
    if (unit->options->unoptimised || unit->may_use->editing)
        return;
    struct numbering *pass = NEW(unit, struct numbering);
    pass->unit = unit;
    pass->loop_reads = NEW_TABLE(unit, struct loop_reads, unit->variable_count);
    effects_prepare(unit);
    number_function(pass, cart);
}
