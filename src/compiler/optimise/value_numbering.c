// Gives values their numbers, and decides which values are held in temporaries.
#include "compiler/optimise/value_numbering.h"

// A value number with neither of these bits is the address of a name or a variable.
static const value_number OF_NUMBER = 1ULL << 63, OF_UNKNOWN = 1ULL << 62;

struct value unknown_value(struct numbering *pass)
{
    return (struct value){.number = OF_UNKNOWN | ++pass->last_number};
}

struct value constant_value(const struct unit *unit, const struct expression *constant)
{
    value_number which = constant->kind;
    if (is_constant(unit, constant))
        which = OF_NUMBER | (uint32_t)fixed_from_double(type_of(unit, constant).range.low);
    else if (constant->kind == EXPRESSION_STRING)
        which = (uintptr_t)constant->string;
    return (struct value){.number = which, .invariant = true};
}

// The temporary that is to hold a value, with one more read counted.
static struct variable *temporary_for(struct unit *unit, struct value value)
{
    struct variable **temporary = &unit->expression_plans[value.source->id].temporary;
    if (!*temporary) {
        *temporary = NEW(unit, struct variable);
        (*temporary)->id = unit->variable_count++;
        // A while loop's condition is generated after the body, which has to know the value's form.
        *variable_plan(unit, *temporary) = (struct variable_plan){
            .source = value.source, .stays_wrapped = value.home->kind == STATEMENT_WHILE};
        APPEND(unit, statement_plan(unit, value.home)->temporaries, *temporary);
    }
    (*temporary)->reads++;
    return *temporary;
}

void use_value(struct numbering *pass, struct expression *expression, struct value value)
{
    if (!value.source)
        return;
    if (value.source != expression) {
        pass->unit->expression_plans[expression->id].temporary = temporary_for(pass->unit, value);
    } else if (value.invariant) {
        struct variable_plan *plan = variable_plan(pass->unit, temporary_for(pass->unit, value));
        plan->invariant = plan->stays_wrapped = true;
        statement_plan(pass->unit, value.home)->is_peeled = true;
    }
}

void count_read(struct numbering *pass, struct variable *local)
{
    if (variable_plan(pass->unit, local)->last_read_in != pass->at.short_loop) {
        variable_plan(pass->unit, local)->last_read_in = pass->at.short_loop;
        pass->loop_reads[local->id] = (struct loop_reads){0};
    }
    pass->loop_reads[local->id].wrapped_reads++;
}

void count_raw_read(struct numbering *pass, const struct expression *user,
                    const struct expression *operand)
{
    const struct variable *temporary = pass->unit->expression_plans[operand->id].temporary;
    const bool reuses = temporary && variable_plan(pass->unit, temporary)->source != operand;
    if (!reuses && !is_own_local(pass, operand))
        return;
    struct variable_plan *plan = variable_plan(pass->unit, reuses ? temporary : operand->variable);
    const enum wrapping wrapping = wrapping_of_operand(pass->unit, user, operand);
    if (!reuses)
        pass->loop_reads[operand->variable->id].wrapped_reads -= wrapping >= UNWRAPPED;
    plan->unwrapped_reads += wrapping >= UNWRAPPED;
    // A sum would accept an unrounded number too, but only by rounding it each time.
    plan->unrounded_reads +=
        wrapping == UNROUNDED || lowering_of(pass->unit, user).kind == LOWER_FLOOR;
}

struct value add_value(struct numbering *pass, struct expression *source,
                       struct available_value entry)
{
    entry.value.invariant &= pass->at.loop != NULL;
    entry.value.source = source;
    entry.value.home = entry.value.invariant ? pass->at.loop : pass->at.statement;
    return available_add(&pass->available, &entry);
}
