#include "compiler/optimise/lowering.h"

#include <math.h>

#include "compiler/analyse/builtin_calls.h"
#include "compiler/analyse/infer.h"

static bool is_constant_power_of_two(const struct unit *unit, const struct expression *operand)
{
    int exponent;
    return is_constant(unit, operand) && frexp(type_of(unit, operand).range.low, &exponent) == 0.5;
}

// Masking by a run of ones below the sign bit is taking a remainder and rounding it down.
static struct lowering lowering_of_mask(const struct unit *unit, struct lowering lowering)
{
    if (!is_constant(unit, lowering.a) && !is_constant(unit, lowering.b))
        return lowering;
    lowering.mask_is_first = !is_constant(unit, lowering.b);
    lowering.constant = type_of(unit, lowering.mask_is_first ? lowering.a : lowering.b).range.low;
    const uint32_t bits = (uint32_t)fixed_from_double(lowering.constant), lowest = bits & -bits;
    if (is_constant(unit, lowering.b) && lowering.constant == -1)
        lowering.kind = LOWER_FLOOR;
    else if (lowering.constant > 0 && ((bits + lowest) & bits) == 0)
        lowering.kind = LOWER_MASK;
    return lowering;
}

static struct lowering lowering_of_operator(const struct unit *unit, enum operator_kind kind,
                                            const struct expression *a, const struct expression *b)
{
    struct lowering lowering = {LOWER_TO_CALL, a, b, .floored = kind == OPERATOR_FLOOR_DIVIDE};
    if (!b)
        return (struct lowering){.kind = kind == OPERATOR_NEGATE ? LOWER_NEGATION : LOWER_TO_CALL,
                                 a};
    const struct range left = type_as_number(type_of(unit, a));
    const double right = is_constant(unit, b) ? type_of(unit, b).range.low : NAN;
    switch (kind) {
    case OPERATOR_ADD:
    case OPERATOR_SUBTRACT: lowering.kind = LOWER_SUM; break;
    case OPERATOR_MULTIPLY: lowering.kind = LOWER_PRODUCT; break;
    case OPERATOR_DIVIDE:
    case OPERATOR_FLOOR_DIVIDE: {
        if (lowering.floored && right == 1)
            return (struct lowering){.kind = LOWER_FLOOR, a, b};
        // A quotient that may saturate needs checks that take longer than a call.
        const struct range quotient = range_quotient(left, type_as_number(type_of(unit, b)));
        lowering.kind = range_magnitude(quotient) > NUMBER_MAX ? LOWER_TO_CALL : LOWER_QUOTIENT;
        break;
    }
    case OPERATOR_MODULO: lowering.kind = LOWER_REMAINDER; break;
    case OPERATOR_POWER: lowering.kind = right == 2 ? LOWER_SQUARE : LOWER_TO_CALL; break;
    case OPERATOR_BIT_AND: return lowering_of_mask(unit, lowering);
    default:
        lowering.constant =
            is_constant(unit, b) ? shift_factor(kind, left, type_of(unit, b).range) : 0;
        lowering.kind = lowering.constant != 0 ? LOWER_SCALING : LOWER_TO_CALL;
    }
    return lowering;
}

static struct lowering lowering_of_builtin(const struct unit *unit, const struct builtin *builtin,
                                           const struct expression *arguments)
{
    static const struct {
        enum lowering_kind kind;
        int32_t argument_count;
    } forms[] = {
        [FORM_FLR] = {LOWER_FLOOR, 1},     [FORM_CEIL] = {LOWER_CEILING, 1},
        [FORM_ABS] = {LOWER_MAGNITUDE, 1}, [FORM_MIN] = {LOWER_LESSER, 2},
        [FORM_MAX] = {LOWER_GREATER, 2},
    };
    const int32_t count = list_length(arguments);
    if (builtin->form == FORM_OPERATOR && count == 2)
        return lowering_of_operator(unit, builtin->operation, arguments, arguments->next);
    if (builtin->form > FORM_MAX || count == 0 || count != forms[builtin->form].argument_count)
        return (struct lowering){.kind = LOWER_TO_CALL};
    return (struct lowering){.kind = forms[builtin->form].kind, arguments, arguments->next};
}

static int32_t fraction_bits_of(const struct unit *unit, const struct expression *operand)
{
    return type_as_number(type_of(unit, operand)).fraction_bits;
}

static bool needs_rounding(const struct unit *unit, const struct lowering *lowering)
{
    const struct expression *a = lowering->a, *b = lowering->b;
    switch (lowering->kind) {
    case LOWER_PRODUCT: return fraction_bits_of(unit, a) + fraction_bits_of(unit, b) > GRID_BITS;
    case LOWER_SQUARE: return 2 * fraction_bits_of(unit, a) > GRID_BITS;
    case LOWER_SCALING: return lowering->constant < 1;
    case LOWER_QUOTIENT:
    case LOWER_MASK:
    case LOWER_FLOOR:
    case LOWER_CEILING: return true;
    default: return false;
    }
}

struct lowering lowering_of(const struct unit *unit, const struct expression *expression)
{
    if (expression->kind == EXPRESSION_LENGTH)
        return (struct lowering){.kind = LOWER_LENGTH, expression->left};
    const struct builtin *builtin = called_builtin(unit, expression);
    struct lowering lowering = {.kind = LOWER_TO_CALL};
    if (expression->kind == EXPRESSION_OPERATOR)
        lowering =
            lowering_of_operator(unit, expression->operation, expression->left, expression->right);
    else if (builtin)
        lowering = lowering_of_builtin(unit, builtin, expression->right);
    const bool is_call = unit->options->unoptimised ||
                         (unit->options->cannot_round_down && needs_rounding(unit, &lowering));
    return is_call ? (struct lowering){.kind = LOWER_TO_CALL} : lowering;
}

// The runtime's functions round and wrap their own arguments.
static enum wrapping wrapping_of_argument(const struct unit *unit, const struct expression *call)
{
    const struct builtin *builtin = called_builtin(unit, call);
    const bool numeric = builtin && builtin_is_numeric(builtin);
    return numeric || call->kind == EXPRESSION_OPERATOR ? UNROUNDED : WRAPPED;
}

// An operand may be raw if rounding and wrapping the result instead comes to the same.
enum wrapping wrapping_of_operand(const struct unit *unit, const struct expression *expression,
                                  const struct expression *operand)
{
    // A metamethod must see 16.16 numbers, and its presence shows in the result's type.
    if (expression->kind == EXPRESSION_OPERATOR && type_of(unit, expression).tags != TYPE_NUMBER)
        return WRAPPED;
    const struct lowering lowering = lowering_of(unit, expression);
    const struct expression *other = operand == lowering.a ? lowering.b : lowering.a;
    switch (lowering.kind) {
    case LOWER_TO_CALL: return wrapping_of_argument(unit, expression);
    case LOWER_SUM:
    case LOWER_NEGATION:
    case LOWER_FLOOR: return BIASED;
    case LOWER_MASK: return UNROUNDED;
    case LOWER_MAGNITUDE:
    case LOWER_CEILING: return UNWRAPPED;
    case LOWER_PRODUCT: return fraction_bits_of(unit, other) == 0 ? UNWRAPPED : WRAPPED;
    case LOWER_SCALING: return lowering.constant >= 1 ? UNWRAPPED : WRAPPED;
    case LOWER_REMAINDER: return is_constant_power_of_two(unit, lowering.b) ? BIASED : WRAPPED;
    default: return WRAPPED;
    }
}
