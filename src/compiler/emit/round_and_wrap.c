#include "compiler/emit/round_and_wrap.h"

#include <math.h>

#include "compiler/emit/overflow_check.h"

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
        operand->type.range = range_rounded_down(operand->type.range, bits_beside(bias));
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
    operand->type.range = range_rounded_down(ANY_NUMBER, operand->type.range.fraction_bits);
}

// Without a bias to build on, an overflow check is quicker than a remainder.
static void emit_checked_wrap(struct code *code, struct operand *operand, int32_t to)
{
    const jump_target overflow = new_target(code), after = new_target(code);
    emit_move(code, to, operand->rk);
    operand->rk = to;
    emit_overflow_check(code, to, operand->type.range, overflow);
    begin_cold(code, overflow);
    emit_remainder(code, operand, to);
    emit_bias(code, operand, to, 0);
    end_cold(code, after);
    place_target(code, after);
}

void emit_round_and_wrap(struct code *code, struct operand *operand, int32_t to,
                         enum wrapping wrapping)
{
    const bool wraps = must_wrap(operand->type.range, wrapping);
    if (is_unrounded(operand) && (wraps || wrapping < UNROUNDED))
        emit_bias(code, operand, to, GRID_BIAS);
    if (wraps && operand->bias != 0)
        emit_remainder(code, operand, to);
    else if (wraps)
        emit_checked_wrap(code, operand, to);
    if (wrapping != BIASED)
        emit_bias(code, operand, to, 0);
}
