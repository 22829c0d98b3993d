// Lowering: chooses which operators and built-ins become inline arithmetic, and which of their
// operands may be raw, that is, not yet rounded or wrapped to a 16.16 number.
#ifndef TP8_COMPILER_OPTIMISE_LOWERING_H
#define TP8_COMPILER_OPTIMISE_LOWERING_H

#include "compiler/ast.h"

// The forms in which a number may be handed to the code that uses it, from the strictest.
enum wrapping {
    WRAPPED,   // a 16.16 number
    UNWRAPPED, // on the grid, but perhaps out of range
    UNROUNDED, // unwrapped, and yet to be rounded down to the grid
    BIASED,    // any of these, plus a constant to be taken off; see emit/round_and_wrap.h
};

// How an expression is lowered, which is not always as its operator suggests.
enum lowering_kind {
    LOWER_TO_CALL, // the runtime computes it
    LOWER_SUM,
    LOWER_NEGATION,
    LOWER_PRODUCT,
    LOWER_SCALING, // by `constant`
    LOWER_SQUARE,
    LOWER_QUOTIENT,
    LOWER_REMAINDER,
    LOWER_MASK, // by `constant`
    LOWER_FLOOR,
    LOWER_CEILING,
    LOWER_MAGNITUDE,
    LOWER_LESSER,
    LOWER_GREATER,
    LOWER_LENGTH,
};

struct lowering {
    enum lowering_kind kind;
    const struct expression *a, *b;
    double constant;
    bool mask_is_first;
    bool floored; // a quotient is rounded to a whole number
};

struct lowering lowering_of(const struct unit *unit, const struct expression *expression);

static inline bool is_arithmetic(const struct unit *unit, const struct expression *expression)
{
    return lowering_of(unit, expression).kind != LOWER_TO_CALL;
}

// The loosest form in which an operator, a length or a call accepts one of its operands.
enum wrapping wrapping_of_operand(const struct unit *unit, const struct expression *expression,
                                  const struct expression *operand);

#endif
