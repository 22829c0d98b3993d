#include "compiler/static_type.h"

#include <math.h>
#include <sys/param.h>

static int32_t finer(struct range a, struct range b)
{
    return MAX(a.fraction_bits, b.fraction_bits);
}

struct range range_of_constant(double value)
{
    int32_t bits = 0;
    while (ldexp(value, bits) != floor(ldexp(value, bits)))
        bits++;
    return (struct range){value, value, bits};
}

struct range range_hull(struct range a, struct range b)
{
    return (struct range){MIN(a.low, b.low), MAX(a.high, b.high), finer(a, b)};
}

double range_magnitude(struct range range)
{
    return MAX(-range.low, range.high);
}

bool range_fits(struct range range)
{
    return range.low >= NUMBER_MIN && range.high <= NUMBER_MAX;
}

struct range range_negated(struct range a)
{
    return (struct range){-a.high, -a.low, a.fraction_bits};
}

struct range range_sum(struct range a, struct range b)
{
    return (struct range){a.low + b.low, a.high + b.high, finer(a, b)};
}

static struct range spanning(double a, double b, double c, double d, int32_t fraction_bits)
{
    return (struct range){MIN(MIN(a, b), MIN(c, d)), MAX(MAX(a, b), MAX(c, d)), fraction_bits};
}

struct range range_product(struct range a, struct range b)
{
    return spanning(a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high,
                    a.fraction_bits + b.fraction_bits);
}

static double truncated(double value)
{
    return trunc(value * FIXED_ONE) * GRID_STEP;
}

struct range range_quotient(struct range a, struct range b)
{
    if (b.low <= 0 && b.high >= 0)
        return (struct range){-INFINITY, INFINITY, GRID_BITS};
    int32_t bits = GRID_BITS;
    int exponent;
    if (range_is_constant(b) && frexp(b.low, &exponent) == 0.5 && exponent > 0)
        bits = MIN(a.fraction_bits + exponent - 1, GRID_BITS);
    return spanning(truncated(a.low / b.low), truncated(a.low / b.high), truncated(a.high / b.low),
                    truncated(a.high / b.high), bits);
}

struct range range_rounded_down(struct range a, int32_t fraction_bits)
{
    if (a.fraction_bits <= fraction_bits)
        return a;
    const double scale = 1 << fraction_bits;
    return (struct range){floor(a.low * scale) / scale, floor(a.high * scale) / scale,
                          fraction_bits};
}

struct range range_wrapped(struct range range)
{
    range = range_rounded_down(range, GRID_BITS);
    return range_fits(range) ? range : range_rounded_down(ANY_NUMBER, range.fraction_bits);
}

double shift_factor(enum operator_kind kind, struct range value, struct range count)
{
    if (!range_is_constant(count) || count.fraction_bits || count.low < 0 || count.low > GRID_BITS)
        return 0;
    if (kind == OPERATOR_SHIFT_LEFT)
        return ldexp(1, (int)count.low);
    if (kind == OPERATOR_SHIFT_RIGHT || (kind == OPERATOR_LOGICAL_SHIFT && value.low >= 0))
        return ldexp(1, -(int)count.low);
    return 0;
}

// A quotient that does not fit stops at the limit, where other results wrap.
static struct range saturated(struct range quotient)
{
    return quotient.low > NUMBER_MIN && range_fits(quotient) ? quotient : ANY_NUMBER;
}

static struct range remainder_range(struct range a, struct range b)
{
    const int32_t bits = finer(a, b);
    return (struct range){0, MAX(0, range_magnitude(b) - ldexp(1, -bits)), bits};
}

static struct range masked_range(struct range a, struct range b)
{
    struct range result = range_rounded_down(ANY_NUMBER, MIN(a.fraction_bits, b.fraction_bits));
    if (a.low >= 0 || b.low >= 0) {
        result.low = 0;
        result.high = MIN(a.low >= 0 ? a.high : NUMBER_MAX, b.low >= 0 ? b.high : NUMBER_MAX);
    }
    return result;
}

struct range range_apply(enum operator_kind kind, struct range a, struct range b)
{
    if (range_is_constant(a) && range_is_constant(b))
        return range_of_constant(fixed_to_double(
            operator_apply(kind, fixed_from_double(a.low), fixed_from_double(b.low))));
    const double factor = shift_factor(kind, a, b);
    if (factor != 0)
        return range_wrapped(range_product(a, range_of_constant(factor)));

    switch (kind) {
    case OPERATOR_ADD: return range_wrapped(range_sum(a, b));
    case OPERATOR_SUBTRACT: return range_wrapped(range_sum(a, range_negated(b)));
    case OPERATOR_NEGATE: return range_wrapped(range_negated(a));
    case OPERATOR_MULTIPLY: return range_wrapped(range_product(a, b));
    case OPERATOR_DIVIDE: return saturated(range_quotient(a, b));
    case OPERATOR_FLOOR_DIVIDE: return range_rounded_down(saturated(range_quotient(a, b)), 0);
    case OPERATOR_MODULO: return remainder_range(a, b);
    case OPERATOR_BIT_AND: return masked_range(a, b);
    case OPERATOR_BIT_OR:
    case OPERATOR_BIT_XOR: return range_rounded_down(ANY_NUMBER, finer(a, b));
    default: return ANY_NUMBER;
    }
}

struct static_type type_join(struct static_type a, struct static_type b)
{
    struct static_type joined = a.tags & TYPE_NUMBER ? a : b;
    if (a.tags & b.tags & TYPE_NUMBER)
        joined.range = range_hull(a.range, b.range);
    joined.tags = a.tags | b.tags;
    return joined;
}

struct static_type type_meet(struct static_type a, struct static_type b)
{
    const struct range both = {MAX(a.range.low, b.range.low), MIN(a.range.high, b.range.high),
                               MIN(a.range.fraction_bits, b.range.fraction_bits)};
    a.tags &= b.tags;
    if (a.tags & TYPE_NUMBER && both.low <= both.high) // or else the code is never reached
        a.range = both;
    return a;
}

// Rounds the end of a range inward, to a value that the range can have.
static double highest_under(double bound, bool strictly, int32_t fraction_bits)
{
    const double scale = 1 << fraction_bits;
    return floor((bound - (strictly ? GRID_STEP : 0)) * scale) / scale;
}

static void assume_order(struct static_type *low, struct static_type *high, bool strictly)
{
    if (low->tags & TYPE_STRING && high->tags & TYPE_STRING)
        return;
    struct static_type below = type_only(*low, TYPE_NUMBER), above = type_only(*high, TYPE_NUMBER);
    if (!below.tags || !above.tags)
        return;
    below.range.high = highest_under(high->range.high, strictly, low->range.fraction_bits);
    above.range.low = -highest_under(-low->range.low, strictly, high->range.fraction_bits);
    *low = type_meet(*low, below);
    *high = type_meet(*high, above);
}

void type_assume(struct static_type *a, enum comparison comparison, struct static_type *b,
                 bool when)
{
    if (comparison != IS_EQUAL && comparison != IS_UNEQUAL) {
        const bool a_is_low = (comparison == IS_LESS || comparison == IS_AT_MOST) == when;
        const bool strictly = (comparison == IS_LESS || comparison == IS_GREATER) == when;
        assume_order(a_is_low ? a : b, a_is_low ? b : a, strictly);
    } else if ((comparison == IS_EQUAL) != when) {
        *a = type_only(*a, b->tags == TYPE_NIL ? ~TYPE_NIL : TYPE_ANY);
    } else if (b->tags == TYPE_NUMBER) {
        *a = type_meet(*a, *b);
    }
}
