// Code for exact 16.16 arithmetic, out of Lua's instructions for doubles. Each lower_ function
// emits the usual case of one operation, and returns a result for end_operation to round and wrap.
#include <math.h>

#include "compiler/emit/overflow_check.h"

enum { ALL_BITS = 128 }; // the fraction bits of a quotient that has not been rounded

// As in a sum, the type check that a factor needs can also rule out overflow.
static void bound_factor(struct operation *operation, struct operand *factor, struct range other)
{
    const double scale = range_magnitude(other);
    if (needs_type_check(operation, factor) && range_is_constant(other) && scale > 1) {
        require_at_least(operation, factor, -floor(NUMBER_MAX / scale));
        require_at_most(operation, factor, floor(NUMBER_MAX / scale));
    }
}

static struct operand lower_product(struct operation *operation, struct operand *a,
                                    struct operand *b)
{
    struct code *code = operation->code;
    if (operation->wrapping == WRAPPED) {
        bound_factor(operation, a, b->type.range);
        bound_factor(operation, b, a->type.range);
    }
    require_number(operation, a);
    require_number(operation, b);
    while (range_magnitude(a->type.range) * range_magnitude(b->type.range) > 2 * UNWRAPPED_MAX) {
        struct operand *larger =
            range_magnitude(a->type.range) > range_magnitude(b->type.range) ? a : b;
        emit_round_and_wrap(code, larger, reserve(code, 1), WRAPPED);
    }
    struct range range = range_product(a->type.range, b->type.range);
    if (a == b)
        range.low = fmax(range.low, 0);
    emit(code, OP_MUL, operation->to, a->rk, b->rk);
    return native_result(operation, range);
}

static struct operand lower_scaling(struct operation *operation, double factor)
{
    struct operand constant =
        number_in(number_operand(operation->code, factor), range_of_constant(factor), 0);
    return lower_product(operation, &operation->a, &constant);
}

static struct operand floor_of(struct operation *operation, struct operand number)
{
    if (number.type.range.fraction_bits == 0)
        return number;
    if (number.bias != floor(number.bias)) // WHOLE_BIAS has no room for a fraction
        emit_bias(operation->code, &number, operation->to, 0);
    emit_bias(operation->code, &number, operation->to, WHOLE_BIAS);
    return number;
}

// PICO-8 rounds a quotient toward zero, so a negative one is raised by all but a step of the grid.
// No quotient lies between a point of the grid and this little above it.
#define NEARLY_A_STEP (GRID_STEP - 0x1p-50)

static struct operand lower_quotient(struct operation *operation, bool floored)
{
    struct code *code = operation->code;
    struct operand *a = &operation->a, *b = &operation->b;
    require_number(operation, a);
    require_number(operation, b);
    struct operand result =
        number_in(operation->to, range_quotient(a->type.range, b->type.range), 0);
    emit(code, OP_DIV, result.rk, a->rk, b->rk);
    // No quotient of whole numbers lies within a grid step below a whole number.
    const bool whole = a->type.range.fraction_bits == 0 && b->type.range.fraction_bits == 0;
    const bool may_be_negative = a->type.range.low < 0 || b->type.range.low < 0;
    const bool on_grid = result.type.range.fraction_bits < GRID_BITS;
    if (may_be_negative && !on_grid && !(floored && whole)) {
        const jump_target positive = new_target(code);
        emit_branch(code, OP_LE, true, number_operand(code, 0), result.rk, positive);
        emit_with_constant(code, OP_ADD, result.rk, result.rk, NEARLY_A_STEP);
        place_target(code, positive);
    }
    if (!on_grid)
        result.type.range.fraction_bits = ALL_BITS;
    return floored ? floor_of(operation, result) : result;
}

static struct operand lower_remainder(struct operation *operation)
{
    struct code *code = operation->code;
    struct operand *a = &operation->a, *b = &operation->b;
    require_number(operation, a);
    require_at_least(operation, b, GRID_STEP);
    if (is_unrounded(a))
        change_bias(code, a, GRID_BIAS);
    if (a->bias != 0 && fmod(a->bias, b->type.range.low) != 0)
        change_bias(code, a, 0);
    emit(code, OP_MOD, operation->to, a->rk, b->rk);
    return number_in(operation->to,
                     range_apply(OPERATOR_MODULO, range_hull(a->type.range, range_of_constant(0)),
                                 range_hull(b->type.range, range_of_constant(0))),
                     0);
}

static struct operand lower_floor(struct operation *operation)
{
    struct operand *a = &operation->a;
    require_number(operation, a);
    if (a->type.tags != TYPE_NUMBER) // so that an instruction is emitted, to fail on a nil
        a->type.range.fraction_bits = GRID_BITS;
    return floor_of(operation, number_in(a->rk, a->type.range, a->bias));
}

static struct operand lower_mask(struct operation *operation, double mask, bool mask_is_first)
{
    struct operand *value = mask_is_first ? &operation->b : &operation->a;
    const fixed bits = fixed_from_double(mask);
    const double step = fixed_to_double(bits & -bits);
    const struct range result = {0, mask, range_of_constant(step).fraction_bits};
    require_number(operation, value);
    int32_t rk = value->rk;
    if (step > ldexp(1, -value->type.range.fraction_bits)) {
        emit_with_constant(operation->code, OP_ADD, operation->to, rk, ROUNDING_BIAS(step));
        rk = operation->to;
    }
    emit_with_constant(operation->code, OP_MOD, operation->to, rk, mask + step);
    return number_in(operation->to, result, 0);
}

// The ceiling of a number is the negative of the floor of its negative.
static struct operand lower_ceiling(struct operation *operation)
{
    struct code *code = operation->code;
    struct operand *a = &operation->a;
    require_number(operation, a);
    const struct range range = range_negated(range_rounded_down(range_negated(a->type.range), 0));
    const int32_t bias = number_operand(code, WHOLE_BIAS);
    emit(code, OP_SUB, operation->to, bias, a->rk);
    emit(code, OP_SUB, operation->to, bias, operation->to);
    return number_in(operation->to, range, 0);
}

static struct operand lower_magnitude(struct operation *operation)
{
    struct code *code = operation->code;
    struct operand *a = &operation->a;
    const jump_target negative = new_target(code);
    const struct range range = a->type.range;

    // Anything but a number takes the branch for negative ones, and is noticed there.
    emit_branch(code, OP_LT, false, number_operand(code, -GRID_STEP / 2), a->rk, negative);
    if (range.high > NUMBER_MAX)
        emit_check_above(code, a->rk, NUMBER_MAX, slow_path(operation));
    begin_cold(code, negative);
    require_at_least(operation, a, -NUMBER_MAX);
    emit(code, OP_SUB, operation->to, number_operand(code, 0), a->rk);
    end_cold(code, operation->done);
    return number_in(
        a->rk, (struct range){0, fmin(range_magnitude(range), NUMBER_MAX), range.fraction_bits}, 0);
}

static struct operand lower_min_or_max(struct operation *operation, bool greater)
{
    struct code *code = operation->code;
    struct operand *a = &operation->a, *b = &operation->b;
    require_number(operation, a);
    require_number(operation, b);
    const jump_target second = new_target(code);
    emit_branch(code, OP_LT, greater, a->rk, b->rk, second);
    begin_cold(code, second);
    emit_move(code, operation->to, b->rk);
    end_cold(code, operation->done);
    return number_in(a->rk, type_as_number(type_of(code->unit, operation->expression)), 0);
}

// A string can be too long for a number, and so can a list that a constructor has made.
static struct operand lower_length(struct operation *operation)
{
    struct code *code = operation->code;
    int32_t subject = operation->a.rk;
    if (subject & RK_CONSTANT)
        emit_move(code, subject = reserve(code, 1), operation->a.rk);
    emit(code, OP_LEN, operation->to, subject, 0);
    return native_result(operation, (struct range){0, 1 << 26, 0});
}

static struct operand lower(struct operation *operation, const struct lowering *lowering)
{
    switch (lowering->kind) {
    case LOWER_SUM: return lower_sum(operation);
    case LOWER_NEGATION: return lower_negation(operation);
    case LOWER_PRODUCT: return lower_product(operation, &operation->a, &operation->b);
    case LOWER_SQUARE: return lower_product(operation, &operation->a, &operation->a);
    case LOWER_SCALING: return lower_scaling(operation, lowering->constant);
    case LOWER_QUOTIENT: return lower_quotient(operation, lowering->floored);
    case LOWER_REMAINDER: return lower_remainder(operation);
    case LOWER_MASK: return lower_mask(operation, lowering->constant, lowering->mask_is_first);
    case LOWER_FLOOR: return lower_floor(operation);
    case LOWER_CEILING: return lower_ceiling(operation);
    case LOWER_MAGNITUDE: return lower_magnitude(operation);
    case LOWER_LESSER: return lower_min_or_max(operation, false);
    case LOWER_GREATER: return lower_min_or_max(operation, true);
    default: return lower_length(operation);
    }
}

// Not inlined, since the caller's frame is on the stack once for each term of a long sum.
__attribute__((noinline)) static struct operand emit_operation(struct operation *operation,
                                                               const struct lowering *lowering)
{
    struct code *code = operation->code;
    if (code->top == operation->to)
        reserve(code, 1);
    code->line = operation->expression->line;
    operation->a = operation->given[0];
    operation->b = operation->given[1];
    operation->operand_count = lowering->b ? 2 : 1;
    operation->is_native = lowering->kind == LOWER_SUM || lowering->kind == LOWER_PRODUCT;
    operation->done = new_target(code);
    // What a metamethod gives can take no bias.
    if (operation->wrapping == BIASED &&
        type_of(code->unit, operation->expression).tags != TYPE_NUMBER)
        operation->wrapping = UNROUNDED;
    return end_operation(operation, lower(operation, lowering));
}

struct operand generate_arithmetic(struct code *code, const struct expression *expression,
                                   int32_t to, enum wrapping wrapping)
{
    unit_check_stack(code->unit, expression->line);
    const int32_t top = code->top;
    const struct lowering lowering = lowering_of(code->unit, expression);
    struct operation operation = {
        .code = code, .expression = expression, .to = to, .wrapping = wrapping};
    // Unlike an operator's operand, an argument is copied before the next one is evaluated.
    const bool copies = expression->kind == EXPRESSION_CALL && lowering.b &&
                        is_changeable_local_of(code->function, lowering.a);
    operation.given[0] =
        generate_operand(code, lowering.a, wrapping_of_operand(code->unit, expression, lowering.a));
    if (copies && !is_constant(code->unit, lowering.a))
        operation.given[0].rk = generate_next(code, lowering.a);
    if (lowering.b)
        operation.given[1] = generate_operand(
            code, lowering.b, wrapping_of_operand(code->unit, expression, lowering.b));
    const struct operand result = emit_operation(&operation, &lowering);
    code->top = top;
    return result;
}
