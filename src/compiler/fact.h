// What the compiler can prove about a value.
#ifndef TP8_COMPILER_FACT_H
#define TP8_COMPILER_FACT_H

#include <stdbool.h>
#include <stdint.h>

#include "compiler/operators.h"

enum {
    TYPE_NIL = 1,
    TYPE_FALSE = 2,
    TYPE_TRUE = 4,
    TYPE_NUMBER = 8,
    TYPE_TEXT = 16,    // a string that stock Lua either reads as PICO-8 does, or not at all
    TYPE_NUMERAL = 32, // a string such as "0.1", which it would read as a number off the grid
    TYPE_OBJECT = 64,  // a table, function or coroutine
    TYPE_STRING = TYPE_TEXT | TYPE_NUMERAL,
    TYPE_FALSY = TYPE_NIL | TYPE_FALSE,
    TYPE_ANY = 127,
};

#define GRID_STEP (1.0 / FIXED_ONE)
#define NUMBER_MIN (-32768.0)
#define NUMBER_MAX (32768.0 - GRID_STEP)

enum { GRID_BITS = 16 };

// The multiples of 2^-fraction_bits from low to high. Before it is rounded and wrapped, a result
// may be finer or larger than a number can be.
struct range {
    double low, high;
    int32_t fraction_bits;
};

#define ANY_NUMBER ((struct range){NUMBER_MIN, NUMBER_MAX, GRID_BITS})

enum comparison { IS_EQUAL, IS_UNEQUAL, IS_LESS, IS_AT_MOST, IS_GREATER, IS_AT_LEAST };

struct fact {
    uint8_t types;      // none, for code that is not known to be reached
    struct range range; // if it is a number
};

struct range range_of_constant(double value);
struct range range_hull(struct range a, struct range b);
double range_magnitude(struct range range);
static inline bool range_is_constant(struct range range)
{
    return range.low == range.high;
}

bool range_fits(struct range range);

// Exact results, which may not fit.
struct range range_negated(struct range a);
struct range range_sum(struct range a, struct range b);
struct range range_product(struct range a, struct range b);
struct range range_quotient(struct range a, struct range b); // rounded toward zero
struct range range_rounded_down(struct range a, int32_t fraction_bits);

struct range range_wrapped(struct range range);

// What PICO-8 gives for an arithmetic operator.
struct range range_apply(enum operator_kind kind, struct range a, struct range b);

// If shifting by `count` is multiplying by a constant, that constant; otherwise 0.
double shift_factor(enum operator_kind kind, struct range value, struct range count);

static inline struct fact fact_of_types(uint8_t types)
{
    return (struct fact){types, ANY_NUMBER};
}

static inline struct fact fact_only(struct fact fact, int32_t types)
{
    fact.types = (uint8_t)(fact.types & types);
    return fact;
}

static inline struct fact fact_of_range(struct range range)
{
    return (struct fact){TYPE_NUMBER, range};
}

static inline bool fact_is_constant(struct fact fact)
{
    return fact.types == TYPE_NUMBER && range_is_constant(fact.range);
}

// Whether every value that `b` allows, `a` does.
static inline bool fact_covers(struct fact a, struct fact b)
{
    return !(b.types & ~a.types) && (!(b.types & TYPE_NUMBER) ||
                                     (a.range.low <= b.range.low && a.range.high >= b.range.high &&
                                      a.range.fraction_bits >= b.range.fraction_bits));
}

// What is true of a value if either is, and if both are.
struct fact fact_join(struct fact a, struct fact b);
struct fact fact_meet(struct fact a, struct fact b);

// Narrows both by the outcome of a comparison that called no metamethod.
void fact_assume(struct fact *a, enum comparison comparison, struct fact *b, bool outcome);

// The number that arithmetic would take the value for.
static inline struct range fact_as_number(struct fact fact)
{
    return (fact.types & (TYPE_NUMBER | TYPE_STRING)) == TYPE_NUMBER ? fact.range : ANY_NUMBER;
}

#endif
