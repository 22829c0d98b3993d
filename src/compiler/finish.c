#include "compiler/finish.h"

#include <math.h>

#include "compiler/guard.h"

int32_t bits_beside(double bias)
{
    return fabs(bias) > WHOLE_BIAS / 2 ? 0 : GRID_BITS;
}

bool rounds(double bias)
{
    return fabs(bias) > GRID_BIAS / 2;
}

void emit_bias(struct code *code, struct operand *operand, int32_t to, double bias)
{
    if (operand->bias == bias)
        return;
    emit_with_constant(code, OP_ADD, to, operand->rk, bias - operand->bias);
    operand->rk = to;
    operand->bias = bias;
    if (rounds(bias))
        operand->fact.range = range_rounded_down(operand->fact.range, bits_beside(bias));
}

void change_bias(struct code *code, struct operand *operand, double bias)
{
    emit_bias(code, operand, operand->rk < code->locals.count ? reserve(code, 1) : operand->rk,
              bias);
}

static bool must_wrap(struct range range, enum wrapping wrapping)
{
    return wrapping == WRAPPED ? !range_fits(range_rounded_down(range, GRID_BITS))
                               : range_magnitude(range) > UNWRAPPED_MAX;
}

static void emit_remainder(struct code *code, struct operand *operand, int32_t to)
{
    if (fabs(fmod(operand->bias, NUMBER_SPAN)) != WRAPPING_BIAS)
        emit_bias(code, operand, to, WRAPPING_BIAS);
    emit_with_constant(code, OP_MOD, to, operand->rk, NUMBER_SPAN);
    operand->rk = to;
    operand->bias = WRAPPING_BIAS;
    operand->fact.range = range_rounded_down(ANY_NUMBER, operand->fact.range.fraction_bits);
}

// Where both ends are in doubt, a product and one comparison are quicker than two comparisons.
static void emit_overflow_check(struct code *code, int32_t reg, struct range range, target overflow)
{
    const int32_t top = code->top;
    if (range.low < NUMBER_MIN && range.high > NUMBER_MAX) {
        emit(code, OP_MUL, reserve(code, 1), reg, reg);
        emit_check_above(code, top, NUMBER_MAX * INT16_MAX, overflow);
    } else if (range.low < NUMBER_MIN) {
        emit_check_below(code, reg, NUMBER_MIN, overflow);
    } else {
        emit_check_above(code, reg, NUMBER_MAX, overflow);
    }
    code->top = top;
}

// Without a bias to build on, checks are quicker than a remainder.
static void emit_rare_wrapping(struct code *code, struct operand *operand, int32_t to)
{
    const target overflow = new_target(code), after = new_target(code);
    emit_move(code, to, operand->rk);
    operand->rk = to;
    emit_overflow_check(code, to, operand->fact.range, overflow);
    begin_cold(code, overflow);
    emit_remainder(code, operand, to);
    emit_bias(code, operand, to, 0);
    end_cold(code, after);
    place_target(code, after);
}

void emit_finishing(struct code *code, struct operand *operand, int32_t to, enum wrapping wrapping)
{
    const bool wraps = must_wrap(operand->fact.range, wrapping);
    if (is_unrounded(operand) && (wraps || wrapping < UNROUNDED))
        emit_bias(code, operand, to, GRID_BIAS);
    if (wraps && operand->bias != 0)
        emit_remainder(code, operand, to);
    else if (wraps)
        emit_rare_wrapping(code, operand, to);
    if (wrapping != BIASED)
        emit_bias(code, operand, to, 0);
}
