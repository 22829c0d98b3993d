// Tells values apart, and settles which are kept in hidden variables.
#include "compiler/plan.h"
#include "compiler/refine.h"

// An identity with neither of these bits is the address of a name or a variable.
static const identity OF_NUMBER = 1ULL << 63, OF_UNKNOWN = 1ULL << 62;

struct value unknown_value(struct refiner *refiner)
{
    return (struct value){.identity = OF_UNKNOWN | ++refiner->last_identity};
}

struct value constant_value(const struct expression *constant)
{
    const identity which = constant->constant
                               ? OF_NUMBER | (uint32_t)fixed_from_double(constant->fact.range.low)
                           : constant->kind == EXPRESSION_STRING ? (uintptr_t)constant->string
                                                                 : constant->kind;
    return (struct value){.identity = which, .invariant = true};
}

static struct variable *keep(struct refiner *refiner, struct value value)
{
    if (!value.source->kept) {
        struct variable *kept = value.source->kept = NEW(refiner->unit, struct variable);
        kept->source = value.source;
        // A while loop's condition is generated after the body, which has to know its form.
        kept->stays_wrapped = value.home->kind == STATEMENT_WHILE;
        APPEND(refiner->unit, value.home->kept, kept);
    }
    value.source->kept->reads++;
    return value.source->kept;
}

void want_value(struct refiner *refiner, struct expression *expression, struct value value)
{
    if (!value.source)
        return;
    if (value.source != expression) {
        expression->kept = keep(refiner, value);
    } else if (value.invariant) {
        struct variable *kept = keep(refiner, value);
        kept->invariant = kept->stays_wrapped = true;
        value.home->is_peeled = true;
    }
}

void note_read(struct refiner *refiner, struct variable *local)
{
    if (local->counted_in != refiner->at.short_loop) {
        local->counted_in = refiner->at.short_loop;
        local->wrapped_reads = 0;
        local->is_added_to = false;
    }
    local->wrapped_reads++;
}

void note_leniency(struct refiner *refiner, const struct expression *user,
                   const struct expression *operand)
{
    const bool reuses = operand->kept && operand->kept->source != operand;
    struct variable *variable = reuses                           ? operand->kept
                                : is_own_local(refiner, operand) ? operand->variable
                                                                 : NULL;
    if (!variable)
        return;
    const enum wrapping wrapping = wrapping_of_operand(refiner->unit, user, operand);
    variable->wrapped_reads -= wrapping >= UNWRAPPED;
    variable->unwrapped_reads += wrapping >= UNWRAPPED;
    // A sum would take it unrounded too, but only by rounding it each time.
    variable->unrounded_reads +=
        wrapping == UNROUNDED || plan_for(refiner->unit, user).lowering == LOWER_FLOOR;
}

struct value learn_value(struct refiner *refiner, struct expression *source, struct lesson lesson)
{
    lesson.value.invariant &= refiner->at.loop != NULL;
    lesson.value.source = source;
    lesson.value.home = lesson.value.invariant ? refiner->at.loop : refiner->at.statement;
    return knowledge_learn(&refiner->knowledge, &lesson);
}
