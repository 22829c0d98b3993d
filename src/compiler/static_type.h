// Static types: the Lua types that a value may have and, for a number, its value range. The grid is
// the multiples of 1/65536, which are the values that a 16.16 number can have.
#ifndef TP8_COMPILER_STATIC_TYPE_H
#define TP8_COMPILER_STATIC_TYPE_H

#include <stdbool.h>
#include <stdint.h>

#include "compiler/operator_table.h"

enum {
    TYPE_NIL = 1,
    TYPE_FALSE = 2,
    TYPE_TRUE = 4,
    TYPE_NUMBER = 8,
    TYPE_TEXT = 16, // a string that stock Lua either reads as PICO-8 does, or not at all
    TYPE_NUMERAL =
        32,           // a string such as "0.1", which stock Lua would read as a number off the grid
    TYPE_OBJECT = 64, // a table, function or coroutine
    TYPE_STRING = TYPE_TEXT | TYPE_NUMERAL,
    TYPE_FALSY = TYPE_NIL | TYPE_FALSE,
    TYPE_ANY = 127,
};

#define GRID_STEP (1.0 / FIXED_ONE)
#define NUMBER_MIN (-32768.0)
#define NUMBER_MAX (32768.0 - GRID_STEP)

enum { GRID_BITS = 16 };

// A value range: the multiples of 2^-fraction_bits from low to high. Until a result is rounded and
// wrapped, its range may be finer or larger than that of a 16.16 number.
struct range {
    double low, high;
    int32_t fraction_bits;
};

#define ANY_NUMBER ((struct range){NUMBER_MIN, NUMBER_MAX, GRID_BITS})

struct static_type {
    uint8_t tags;       // TYPE_ bits; none for code that is not known to be reached
    struct range range; // if the value is a number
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

static inline struct static_type type_of_tags(uint8_t tags)
{
    return (struct static_type){tags, ANY_NUMBER};
}

static inline struct static_type type_only(struct static_type type, int32_t tags)
{
    type.tags = (uint8_t)(type.tags & tags);
    return type;
}

static inline struct static_type type_of_range(struct range range)
{
    return (struct static_type){TYPE_NUMBER, range};
}

static inline bool type_is_constant(struct static_type type)
{
    return type.tags == TYPE_NUMBER && range_is_constant(type.range);
}

// Whether `a` allows every value that `b` allows.
static inline bool type_covers(struct static_type a, struct static_type b)
{
    return !(b.tags & ~a.tags) && (!(b.tags & TYPE_NUMBER) ||
                                   (a.range.low <= b.range.low && a.range.high >= b.range.high &&
                                    a.range.fraction_bits >= b.range.fraction_bits));
}

// The union and the intersection of two types.
struct static_type type_join(struct static_type a, struct static_type b);
struct static_type type_meet(struct static_type a, struct static_type b);

// Narrows both types, given that a comparison which called no metamethod came out as `when`.
void type_assume(struct static_type *a, enum comparison comparison, struct static_type *b,
                 bool when);

// The number that arithmetic would take the value for.
static inline struct range type_as_number(struct static_type type)
{
    return (type.tags & (TYPE_NUMBER | TYPE_STRING)) == TYPE_NUMBER ? type.range : ANY_NUMBER;
}

#endif
