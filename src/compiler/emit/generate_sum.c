// Code for inline sums and negations, which carry a bias from one term to the next.
#include <math.h>

#include "compiler/emit/overflow_check.h"

// When one term is this small, checking the other term against one fixed bound rules out overflow.
#define SMALL_TERM 256.0
#define HALF_RANGE 16384.0

// If a term needs a type check anyway, makes the check on the side where adding the other term
// could overflow.
static void bound_term(struct operation *operation, struct operand *term, struct range other)
{
    if (!needs_type_check(operation, term) || range_magnitude(other) > SMALL_TERM)
        return;
    if (other.low < 0)
        require_at_least(operation, term, NUMBER_MIN + SMALL_TERM);
    else
        require_at_most(operation, term, NUMBER_MAX - SMALL_TERM);
}

static void check_terms(struct operation *operation, bool subtracts)
{
    struct operand *a = &operation->a, *b = &operation->b;
    if (operation->wrapping == WRAPPED && needs_type_check(operation, a) &&
        needs_type_check(operation, b)) {
        require_at_least(operation, a, -HALF_RANGE);
        if (subtracts)
            require_at_most(operation, b, HALF_RANGE);
        else
            require_at_least(operation, b, -HALF_RANGE);
    } else if (operation->wrapping == WRAPPED) {
        bound_term(operation, a, subtracts ? range_negated(b->type.range) : b->type.range);
        if (!subtracts)
            bound_term(operation, b, a->type.range);
    }
    require_number(operation, a);
    require_number(operation, b);
}

static void drop_bias_unless_room(struct code *code, struct operand *term,
                                  const struct operand *other)
{
    if (bits_beside(term->bias) < GRID_BITS && other->type.range.fraction_bits > 0)
        change_bias(code, term, 0);
}

// Ensures that the sum rounds no more than one term, which is not subtracted, and that the sum's
// bias leaves room for every bit that must be kept.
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

// A constant term joins the bias that the other term has, or is about to need.
static struct operand add_constant(struct operation *operation, struct operand term,
                                   double constant)
{
    term.type.range = range_sum(term.type.range, range_of_constant(constant));
    term.bias -= constant;
    if (rounds(term.bias))
        return term;
    const double bias = is_unrounded(&term) && operation->wrapping < UNROUNDED ? GRID_BIAS : 0;
    emit_with_constant(operation->code, OP_ADD, operation->to, term.rk, bias - term.bias);
    return number_in(
        operation->to,
        rounds(bias) ? range_rounded_down(term.type.range, GRID_BITS) : term.type.range, bias);
}

static bool is_constant_number(const struct operand *operand)
{
    return operand->rk & RK_CONSTANT && operand->type.tags == TYPE_NUMBER;
}

struct operand lower_sum(struct operation *operation)
{
    struct operand *a = &operation->a, *b = &operation->b;
    const bool subtracts = operation->expression->operation == OPERATOR_SUBTRACT;
    const double sign = subtracts ? -1 : 1;
    check_terms(operation, subtracts);
    align_terms(operation->code, a, b, sign);
    struct operand sum =
        native_result(operation, range_sum(a->type.range, subtracts ? range_negated(b->type.range)
                                                                    : b->type.range));
    if (sum.type.tags == TYPE_NUMBER && is_constant_number(b))
        return add_constant(operation, *a, sign * b->type.range.low);
    if (sum.type.tags == TYPE_NUMBER && is_constant_number(a) && !subtracts)
        return add_constant(operation, *b, a->type.range.low);

    emit(operation->code, subtracts ? OP_SUB : OP_ADD, sum.rk, a->rk, b->rk);
    sum.bias = a->bias + sign * b->bias;
    if (rounds(sum.bias))
        sum.type.range = range_rounded_down(sum.type.range, GRID_BITS);
    return sum;
}

struct operand lower_negation(struct operation *operation)
{
    struct operand *a = &operation->a;
    if (needs_type_check(operation, a))
        require_at_least(operation, a, -NUMBER_MAX);
    if (is_unrounded(a))
        change_bias(operation->code, a, GRID_BIAS);
    emit(operation->code, OP_SUB, operation->to, number_operand(operation->code, a->bias), a->rk);
    return number_in(operation->to, range_negated(a->type.range), 0);
}
