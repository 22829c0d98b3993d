// Code for what is held in registers: locals, and the hidden variables that refine.h plans. A
// number is left unfinished there if nothing that reads it minds.
#include <stdio.h>

#include "compiler/finish.h"

enum { MOST_HIDDEN_VARIABLES = 48 };

// More than a number and 2^16 such increments.
#define INCREMENT_MAX 0x1p16
#define ACCUMULATED_MAX 0x1.8p32

bool is_in_register(const struct code *code, const struct expression *expression)
{
    return is_local_of(code->function, expression);
}

bool is_held(const struct code *code, const struct expression *expression)
{
    return expression->kept ? expression->kept->in_register : is_in_register(code, expression);
}

static enum wrapping wrapping_of_reads(const struct variable *variable)
{
    if (variable->writes > 1 || variable->captured || variable->stays_wrapped ||
        variable->unwrapped_reads < variable->reads)
        return WRAPPED;
    return variable->unrounded_reads < variable->reads ? UNWRAPPED : UNROUNDED;
}

static bool can_leave_unfinished(const struct code *code, const struct expression *value,
                                 enum wrapping wrapping)
{
    return wrapping != WRAPPED && value->fact.types == TYPE_NUMBER && !value->constant &&
           is_arithmetic(code->unit, value);
}

static void fill_hidden_variable(struct code *code, struct variable *kept, enum wrapping wanted)
{
    const enum wrapping wrapping =
        wanted < wrapping_of_reads(kept) ? wanted : wrapping_of_reads(kept);
    kept->unfinished = can_leave_unfinished(code, kept->source, wrapping);
    if (kept->unfinished)
        kept->fact = generate_arithmetic(code, kept->source, kept->reg, wrapping).fact;
    else
        generate_afresh(code, kept->source, kept->reg);
}

struct operand generate_held(struct code *code, const struct expression *expression,
                             enum wrapping wrapping)
{
    struct variable *variable = expression->kept ? expression->kept : expression->variable;
    if (variable->source == expression && !(variable->invariant && code->past_first_pass))
        fill_hidden_variable(code, variable, wrapping);
    struct operand operand = {
        variable->reg, {expression->fact.types, fact_as_number(expression->fact)}, 0};
    if (variable->accumulating)
        operand.fact.range =
            (struct range){-ACCUMULATED_MAX, ACCUMULATED_MAX, operand.fact.range.fraction_bits};
    else if (variable->unfinished)
        operand.fact.range = variable->fact.range;
    else
        return operand;
    if (wrapping == WRAPPED || (is_unrounded(&operand) && wrapping == UNWRAPPED)) {
        const int32_t copy = reserve(code, 1);
        emit_finishing(code, &operand, copy, wrapping);
    }
    return operand;
}

void generate_local(struct code *code, const struct statement *statement)
{
    struct variable *const *variables = statement->variables.items;
    const int32_t count = statement->variables.count;
    variables[0]->reg = code->top; // which a local function needs for itself
    const struct expression *value = statement->values;
    int32_t i = 0;
    for (; i < count && value && !is_open(code, value); i++, value = value->next) {
        const enum wrapping wrapping = wrapping_of_reads(variables[i]);
        variables[i]->unfinished = can_leave_unfinished(code, value, wrapping);
        const struct operand operand =
            generate_argument(code, value, variables[i]->unfinished ? wrapping : WRAPPED);
        variables[i]->fact = operand.fact;
    }
    if (value || i < count)
        generate_list(code, value, count - i);
    for (i = 0; i < count; i++)
        begin_local(code, variables[i]);
}

void generate_accumulation(struct code *code, const struct statement *update)
{
    const int32_t reg = update->targets->variable->reg;
    if (update->values->constant || is_held(code, update->values)) {
        generate_into(code, update->values, reg);
        return;
    }
    struct operand sum = generate_arithmetic(code, update->values, reg, UNWRAPPED);
    if (range_magnitude(sum.fact.range) > ACCUMULATED_MAX + INCREMENT_MAX)
        emit_finishing(code, &sum, reg, WRAPPED);
}

void begin_accumulating(const struct statement *loop)
{
    for (int32_t i = 0; i < loop->accumulations.count; i++)
        loop->accumulations.items[i]->targets->variable->accumulating =
            loop->accumulations.items[i]->accumulates;
}

static void wrap_total(struct code *code, const struct expression *local)
{
    const target after = new_target(code);
    struct operand total = generate_held(code, local, UNWRAPPED);
    emit_number_check(code, total.rk, after); // it may never have been added to
    emit_finishing(code, &total, total.rk, WRAPPED);
    place_target(code, after);
}

void end_accumulating(struct code *code, const struct statement *loop)
{
    for (int32_t i = 0; i < loop->accumulations.count; i++) {
        const struct expression *place = loop->accumulations.items[i]->targets;
        struct variable *local = place->variable;
        const bool is_read_again =
            local->counted_in != loop || local->position < loop->lasting_level;
        if (local->accumulating && is_read_again)
            wrap_total(code, place);
        local->accumulating = false;
    }
}

// It is named for what it stands in for, which the runtime's messages then say.
static struct name *name_of_hidden_variable(struct code *code, const struct expression *source)
{
    const char *name;
    const char *kind = describe(code, source, &name);
    char text[80];
    snprintf(text, sizeof text, "(%s)%.60s", kind ? kind : "field", name);
    return unit_name(code->unit, text);
}

void begin_hidden_variables(struct code *code, const struct statement *statement)
{
    // A hidden variable could keep alive what a weak table ought to lose.
    int32_t room = code->unit->options->spares_registers || code->unit->has_weak_tables
                       ? 0
                       : MOST_HIDDEN_VARIABLES;
    for (int32_t reg = 0; statement->kept.count > 0 && reg < code->locals.count; reg++)
        room -= local_in(code, reg) && local_in(code, reg)->source;
    for (int32_t i = 0; i < statement->kept.count; i++) {
        struct variable *kept = statement->kept.items[i];
        kept->in_register = i < room;
        if (!kept->in_register)
            continue;
        kept->name = name_of_hidden_variable(code, kept->source);
        reserve(code, 1);
        begin_local(code, kept);
    }
}
