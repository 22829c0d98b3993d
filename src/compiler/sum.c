#include "compiler/sum.h"

#include <math.h>

#include "compiler/finish.h"

// A term this small is allowed for by checking the other one alone, and one bound serves them all.
#define SMALL_TERM 256.0
#define HALF_RANGE 16384.0

// Since a suspect term has to be checked anyway, checks it on the side where adding the other
// term could overflow.
static void make_room_for(struct operation *operation, struct operand *term, struct range other)
{
    if (!is_suspect(operation, term) || range_magnitude(other) > SMALL_TERM)
        return;
    if (other.low < 0)
        require_at_least(operation, term, NUMBER_MIN + SMALL_TERM);
    else
        require_at_most(operation, term, NUMBER_MAX - SMALL_TERM);
}

static void check_terms(struct operation *operation, bool subtracts)
{
    struct operand *a = &operation->a, *b = &operation->b;
    if (operation->wrapping == WRAPPED && is_suspect(operation, a) && is_suspect(operation, b)) {
        require_at_least(operation, a, -HALF_RANGE);
        if (subtracts)
            require_at_most(operation, b, HALF_RANGE);
        else
            require_at_least(operation, b, -HALF_RANGE);
    } else if (operation->wrapping == WRAPPED) {
        make_room_for(operation, a, subtracts ? range_negated(b->fact.range) : b->fact.range);
        if (!subtracts)
            make_room_for(operation, b, a->fact.range);
    }
    require_number(operation, a);
    require_number(operation, b);
}

static void drop_bias_unless_room(struct code *code, struct operand *term,
                                  const struct operand *other)
{
    if (bits_beside(term->bias) < GRID_BITS && other->fact.range.fraction_bits > 0)
        change_bias(code, term, 0);
}

// Sees to it that the sum rounds no more than one term, which is not subtracted, and that its bias
// leaves room for every bit that it should keep.
static void align_terms(struct code *code, struct operand *a, struct operand *b, double sign)
{
    drop_bias_unless_room(code, a, b);
    drop_bias_unless_room(code, b, a);
    if (is_unrounded(b) && sign < 0)
        change_bias(code, b, a->bias < 0 ? -GRID_BIAS : GRID_BIAS);
    else if (is_unrounded(a) && is_unrounded(b))
        change_bias(code, a, GRID_BIAS);
    const bool cancels = fabs(a->bias + sign * b->bias) < UNWRAPPED_MAX;
    if (a->bias != 0 && !cancels)
        change_bias(code, b, 0);
}

// A constant term joins the bias that the other has, or is about to need.
static struct operand add_constant(struct operation *operation, struct operand term,
                                   double constant)
{
    term.fact.range = range_sum(term.fact.range, range_of_constant(constant));
    term.bias -= constant;
    if (rounds(term.bias))
        return term;
    const double bias = is_unrounded(&term) && operation->wrapping < UNROUNDED ? GRID_BIAS : 0;
    emit_with_constant(operation->code, OP_ADD, operation->to, term.rk, bias - term.bias);
    return number_in(
        operation->to,
        rounds(bias) ? range_rounded_down(term.fact.range, GRID_BITS) : term.fact.range, bias);
}

static bool is_known(const struct operand *operand)
{
    return operand->rk & RK_CONSTANT && operand->fact.types == TYPE_NUMBER;
}

struct operand lower_sum(struct operation *operation)
{
    struct operand *a = &operation->a, *b = &operation->b;
    const bool subtracts = operation->expression->operation == OPERATOR_SUBTRACT;
    const double sign = subtracts ? -1 : 1;
    check_terms(operation, subtracts);
    align_terms(operation->code, a, b, sign);
    struct operand sum =
        native_result(operation, range_sum(a->fact.range, subtracts ? range_negated(b->fact.range)
                                                                    : b->fact.range));
    if (sum.fact.types == TYPE_NUMBER && is_known(b))
        return add_constant(operation, *a, sign * b->fact.range.low);
    if (sum.fact.types == TYPE_NUMBER && is_known(a) && !subtracts)
        return add_constant(operation, *b, a->fact.range.low);

    emit(operation->code, subtracts ? OP_SUB : OP_ADD, sum.rk, a->rk, b->rk);
    sum.bias = a->bias + sign * b->bias;
    if (rounds(sum.bias))
        sum.fact.range = range_rounded_down(sum.fact.range, GRID_BITS);
    return sum;
}

struct operand lower_negation(struct operation *operation)
{
    struct operand *a = &operation->a;
    if (is_suspect(operation, a))
        require_at_least(operation, a, -NUMBER_MAX);
    if (is_unrounded(a))
        change_bias(operation->code, a, GRID_BIAS);
    emit(operation->code, OP_SUB, operation->to, number_operand(operation->code, a->bias), a->rk);
    return number_in(operation->to, range_negated(a->fact.range), 0);
}
