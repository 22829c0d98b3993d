// Which operators and built-ins become inline arithmetic, and how finished their operands must be.
#ifndef TP8_COMPILER_PLAN_H
#define TP8_COMPILER_PLAN_H

#include "compiler/ast.h"

// How an expression is lowered, which is not always as its operator suggests.
enum lowering {
    LOWER_NOT, // it is left to a call
    LOWER_SUM,
    LOWER_NEGATION,
    LOWER_PRODUCT,
    LOWER_SCALING, // by plan.constant
    LOWER_SQUARE,
    LOWER_QUOTIENT,
    LOWER_REMAINDER,
    LOWER_MASK, // by plan.constant
    LOWER_FLOOR,
    LOWER_CEILING,
    LOWER_MAGNITUDE,
    LOWER_LESSER,
    LOWER_GREATER,
    LOWER_LENGTH,
};

struct plan {
    enum lowering lowering;
    const struct expression *a, *b;
    double constant;
    bool mask_is_first;
    bool floored; // a quotient is rounded to a whole number
};

struct plan plan_for(const struct unit *unit, const struct expression *expression);

static inline bool is_arithmetic(const struct unit *unit, const struct expression *expression)
{
    return plan_for(unit, expression).lowering != LOWER_NOT;
}

// How unfinished an operator, a length or a call can take one of its operands.
enum wrapping wrapping_of_operand(const struct unit *unit, const struct expression *expression,
                                  const struct expression *operand);

#endif
