// The operators whose results differ from stock Lua's. The compiler folds constants with them, and
// the runtime evaluates with them whatever the compiled code does not do inline.
#ifndef TP8_COMPILER_OPERATOR_TABLE_H
#define TP8_COMPILER_OPERATOR_TABLE_H

#include "base/fixed.h"

// X(operator, its metamethod, its value for the numbers a and b)
#define ARITHMETIC_OPERATORS(X)                  \
    X(ADD, "__add", fixed_add(a, b))             \
    X(SUBTRACT, "__sub", fixed_sub(a, b))        \
    X(MULTIPLY, "__mul", fixed_mul(a, b))        \
    X(DIVIDE, "__div", fixed_div(a, b))          \
    X(FLOOR_DIVIDE, "__idiv", fixed_idiv(a, b))  \
    X(MODULO, "__mod", fixed_mod(a, b))          \
    X(POWER, "__pow", fixed_pow(a, b))           \
    X(BIT_AND, "__and", (a & b))                 \
    X(BIT_OR, "__or", a | b)                     \
    X(BIT_XOR, "__xor", a ^ b)                   \
    X(SHIFT_LEFT, "__shl", fixed_shl(a, b))      \
    X(SHIFT_RIGHT, "__shr", fixed_shr(a, b))     \
    X(LOGICAL_SHIFT, "__lshr", fixed_lshr(a, b)) \
    X(ROTATE_LEFT, "__rotl", fixed_rotl(a, b))   \
    X(ROTATE_RIGHT, "__rotr", fixed_rotr(a, b))  \
    X(NEGATE, "__unm", fixed_sub(0, a))          \
    X(BIT_NOT, "__not", ~a)

// X(operator, its metamethod)
#define PEEK_OPERATORS(X) \
    X(PEEK, "__peek")     \
    X(PEEK2, "__peek2")   \
    X(PEEK4, "__peek4")

#define AS_ENUMERATOR(name, ...) OPERATOR_##name,
enum operator_kind {
    ARITHMETIC_OPERATORS(AS_ENUMERATOR) // these can be folded
    PEEK_OPERATORS(AS_ENUMERATOR)       // these and concatenation cannot
    OPERATOR_CONCAT,
    OPERATOR_COUNT
};
#undef AS_ENUMERATOR

enum comparison { IS_EQUAL, IS_UNEQUAL, IS_LESS, IS_AT_MOST, IS_GREATER, IS_AT_LEAST };

const char *operator_metamethod(enum operator_kind kind);

static inline fixed operator_apply(enum operator_kind kind, fixed a, fixed b)
{
#define AS_CASE(name, metamethod, value) \
    case OPERATOR_##name: return value;
    switch (kind) {
        ARITHMETIC_OPERATORS(AS_CASE)
    default: return 0;
    }
#undef AS_CASE
}

#endif
