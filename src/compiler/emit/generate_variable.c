// Code for the variables in registers: locals and the optimiser's temporaries. A number is left raw
// there if every read accepts that.
#include <stdio.h>

#include "compiler/emit/overflow_check.h"

enum { MOST_TEMPORARIES = 48 };

// ACCUMULATED_MAX exceeds any number plus 2^16 increments of up to INCREMENT_MAX.
#define INCREMENT_MAX 0x1p16
#define ACCUMULATED_MAX 0x1.8p32

bool is_in_register(const struct code *code, const struct expression *expression)
{
    return is_local_of(code->function, expression);
}

bool has_register(const struct code *code, const struct expression *expression)
{
    const struct variable *temporary = code->unit->expression_plans[expression->id].temporary;
    return temporary ? code->registers[temporary->id].in_register
                     : is_in_register(code, expression);
}

static enum wrapping wrapping_of_reads(const struct unit *unit, const struct variable *variable)
{
    const struct variable_plan *plan = variable_plan(unit, variable);
    if (variable->writes > 1 || variable->captured || plan->stays_wrapped ||
        plan->unwrapped_reads < variable->reads)
        return WRAPPED;
    return plan->unrounded_reads < variable->reads ? UNWRAPPED : UNROUNDED;
}

static bool can_leave_raw(const struct code *code, const struct expression *value,
                          enum wrapping wrapping)
{
    return wrapping != WRAPPED && type_of(code->unit, value).tags == TYPE_NUMBER &&
           !is_constant(code->unit, value) && is_arithmetic(code->unit, value);
}

static void fill_temporary(struct code *code, const struct variable *temporary,
                           enum wrapping wanted)
{
    const struct expression *source = variable_plan(code->unit, temporary)->source;
    struct register_state *state = &code->registers[temporary->id];
    const enum wrapping allowed = wrapping_of_reads(code->unit, temporary);
    const enum wrapping wrapping = wanted < allowed ? wanted : allowed;
    state->is_raw = can_leave_raw(code, source, wrapping);
    if (state->is_raw)
        state->range = generate_arithmetic(code, source, state->reg, wrapping).type.range;
    else
        generate_evaluation(code, source, state->reg);
}

struct operand generate_from_register(struct code *code, const struct expression *expression,
                                      enum wrapping wrapping)
{
    const struct variable *temporary = code->unit->expression_plans[expression->id].temporary;
    const struct variable *variable = temporary ? temporary : expression->variable;
    const struct variable_plan *plan = variable_plan(code->unit, variable);
    const struct register_state *state = &code->registers[variable->id];
    if (plan->source == expression && !(plan->invariant && code->past_first_pass))
        fill_temporary(code, variable, wrapping);
    struct operand operand = {state->reg, type_for_operand(type_of(code->unit, expression)), 0};
    if (state->accumulating)
        operand.type.range =
            (struct range){-ACCUMULATED_MAX, ACCUMULATED_MAX, operand.type.range.fraction_bits};
    else if (state->is_raw)
        operand.type.range = state->range;
    else
        return operand;
    if (wrapping == WRAPPED || (is_unrounded(&operand) && wrapping == UNWRAPPED)) {
        const int32_t copy = reserve(code, 1);
        emit_round_and_wrap(code, &operand, copy, wrapping);
    }
    return operand;
}

void generate_local(struct code *code, const struct statement *statement)
{
    struct variable *const *variables = statement->variables.items;
    const int32_t count = statement->variables.count;
    code->registers[variables[0]->id].reg = code->top; // which a local function needs for itself
    const struct expression *value = statement->values;
    int32_t i = 0;
    for (; i < count && value && !is_open(code, value); i++, value = value->next) {
        const enum wrapping wrapping = wrapping_of_reads(code->unit, variables[i]);
        struct register_state *state = &code->registers[variables[i]->id];
        state->is_raw = can_leave_raw(code, value, wrapping);
        state->range =
            generate_argument(code, value, state->is_raw ? wrapping : WRAPPED).type.range;
    }
    if (value || i < count)
        generate_list(code, value, count - i);
    for (i = 0; i < count; i++)
        begin_local(code, variables[i]);
}

void generate_accumulation(struct code *code, const struct statement *update)
{
    const int32_t reg = code->registers[update->targets->variable->id].reg;
    if (is_constant(code->unit, update->values) || has_register(code, update->values)) {
        generate_into(code, update->values, reg);
        return;
    }
    struct operand sum = generate_arithmetic(code, update->values, reg, UNWRAPPED);
    if (range_magnitude(sum.type.range) > ACCUMULATED_MAX + INCREMENT_MAX)
        emit_round_and_wrap(code, &sum, reg, WRAPPED);
}

void begin_accumulating(struct code *code, const struct statement *loop)
{
    const struct statement_plan *plan = statement_plan(code->unit, loop);
    for (int32_t i = 0; i < plan->accumulations.count; i++) {
        const struct statement *update = plan->accumulations.items[i];
        code->registers[update->targets->variable->id].accumulating =
            statement_plan(code->unit, update)->accumulates;
    }
}

static void wrap_total(struct code *code, const struct expression *local)
{
    const jump_target after = new_target(code);
    struct operand total = generate_from_register(code, local, UNWRAPPED);
    emit_number_check(code, total.rk, after); // the local may never have been added to
    emit_round_and_wrap(code, &total, total.rk, WRAPPED);
    place_target(code, after);
}

void end_accumulating(struct code *code, const struct statement *loop)
{
    const struct statement_plan *plan = statement_plan(code->unit, loop);
    for (int32_t i = 0; i < plan->accumulations.count; i++) {
        const struct expression *place = plan->accumulations.items[i]->targets;
        struct variable *local = place->variable;
        const bool is_read_again = variable_plan(code->unit, local)->last_read_in != loop ||
                                   local->position < plan->live_level;
        if (code->registers[local->id].accumulating && is_read_again)
            wrap_total(code, place);
        code->registers[local->id].accumulating = false;
    }
}

// A temporary is named for what it stands in for, so that an error's message stays the same.
static struct name *name_of_temporary(struct code *code, const struct expression *source)
{
    const char *name;
    const char *kind = describe(code, source, &name);
    char text[80];
    snprintf(text, sizeof text, "(%s)%.60s", kind ? kind : "field", name);
    return unit_name(code->unit, text);
}

void begin_temporaries(struct code *code, const struct statement *statement)
{
    const variable_array *temporaries = &statement_plan(code->unit, statement)->temporaries;
    int32_t room = code->unit->options->no_temporaries ? 0 : MOST_TEMPORARIES;
    for (int32_t reg = 0; temporaries->count > 0 && reg < code->locals.count; reg++)
        room -= local_in(code, reg) && variable_plan(code->unit, local_in(code, reg))->source;
    for (int32_t i = 0; i < temporaries->count; i++) {
        struct variable *temporary = temporaries->items[i];
        const struct expression *source = variable_plan(code->unit, temporary)->source;
        // A temporary must not keep alive what a weak table ought to lose.
        const bool may_be_weak =
            code->unit->may_use->weak_tables && type_of(code->unit, source).tags & TYPE_OBJECT;
        code->registers[temporary->id].in_register = i < room && !may_be_weak;
        if (!code->registers[temporary->id].in_register)
            continue;
        temporary->name = name_of_temporary(code, source);
        reserve(code, 1);
        begin_local(code, temporary);
    }
}
