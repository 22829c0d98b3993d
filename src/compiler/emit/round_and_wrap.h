// Code that rounds and wraps the double left by Lua's instructions, to make a 16.16 number of it.
//
// Carts run with the processor rounding down. A product that is too long for a double then still
// has the right bits above the grid, and adding a bias so large that a double has no bits to spare
// below the grid drops the rest. While a sum carries that bias, each term added to it is rounded
// for nothing. The bias is an odd multiple of 32768, so a remainder by 65536 wraps the sum too.
#ifndef TP8_COMPILER_EMIT_ROUND_AND_WRAP_H
#define TP8_COMPILER_EMIT_ROUND_AND_WRAP_H

#include "compiler/emit/generate.h"

#define NUMBER_SPAN 65536.0
#define WRAPPING_BIAS (NUMBER_SPAN / 2)
#define ROUNDING_BIAS(step) (0x1.8p52 * (step))
#define GRID_BIAS (ROUNDING_BIAS(GRID_STEP) + WRAPPING_BIAS)
#define WHOLE_BIAS (ROUNDING_BIAS(1) + WRAPPING_BIAS)

// An unwrapped number stays within this, so that a bias outweighs the sum of any two.
#define UNWRAPPED_MAX 0x1p33

static inline struct operand number_in(int32_t rk, struct range range, double bias)
{
    return (struct operand){rk, type_of_range(range), bias};
}

static inline bool is_unrounded(const struct operand *operand)
{
    return operand->type.range.fraction_bits > GRID_BITS;
}

// Whether a bias is large enough to round the number that carries it.
bool rounds(double bias);

// The fraction bits that a register has room for beside this bias.
int32_t bits_beside(double bias);

// Each of these emits what is needed, if anything, and leaves the changed operand in `to`.

// A large bias rounds the operand down.
void emit_bias(struct code *code, struct operand *operand, int32_t to, double bias);
void emit_round_and_wrap(struct code *code, struct operand *operand, int32_t to,
                         enum wrapping wrapping);

// As emit_bias, but in place, or into a new register if the operand is in a local's.
void change_bias(struct code *code, struct operand *operand, double bias);

#endif
