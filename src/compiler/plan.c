#include "compiler/plan.h"

#include <math.h>

#include "compiler/builtins.h"

static bool is_power_of_two(double value)
{
    int exponent;
    return frexp(value, &exponent) == 0.5;
}

// The checks that such a quotient needs take longer than a call.
static bool may_saturate(struct range quotient)
{
    return quotient.low < -NUMBER_MAX || !range_fits(quotient);
}

// A run of ones, below the sign, is a remainder that has been rounded down.
static struct plan plan_mask(struct plan plan)
{
    if (!plan.a->constant && !plan.b->constant)
        return plan;
    plan.mask_is_first = !plan.b->constant;
    plan.constant = (plan.mask_is_first ? plan.a : plan.b)->fact.range.low;
    const uint32_t bits = (uint32_t)fixed_from_double(plan.constant), lowest = bits & -bits;
    if (plan.b->constant && plan.constant == -1)
        plan.lowering = LOWER_FLOOR;
    else if (plan.constant > 0 && ((bits + lowest) & bits) == 0)
        plan.lowering = LOWER_MASK;
    return plan;
}

static struct plan plan_operator(enum operator_kind kind, const struct expression *a,
                                 const struct expression *b)
{
    struct plan plan = {LOWER_NOT, a, b, .floored = kind == OPERATOR_FLOOR_DIVIDE};
    if (!b)
        return (struct plan){.lowering = kind == OPERATOR_NEGATE ? LOWER_NEGATION : LOWER_NOT, a};
    const struct range left = fact_as_number(a->fact);
    const double right = b->constant ? b->fact.range.low : NAN;
    switch (kind) {
    case OPERATOR_ADD:
    case OPERATOR_SUBTRACT: plan.lowering = LOWER_SUM; break;
    case OPERATOR_MULTIPLY: plan.lowering = LOWER_PRODUCT; break;
    case OPERATOR_DIVIDE:
    case OPERATOR_FLOOR_DIVIDE:
        if (plan.floored && right == 1)
            return (struct plan){.lowering = LOWER_FLOOR, a, b};
        plan.lowering = may_saturate(range_quotient(left, fact_as_number(b->fact)))
                            ? LOWER_NOT
                            : LOWER_QUOTIENT;
        break;
    case OPERATOR_MODULO: plan.lowering = LOWER_REMAINDER; break;
    case OPERATOR_POWER: plan.lowering = right == 2 ? LOWER_SQUARE : LOWER_NOT; break;
    case OPERATOR_BIT_AND: return plan_mask(plan);
    default:
        plan.constant = b->constant ? shift_factor(kind, left, b->fact.range) : 0;
        plan.lowering = plan.constant != 0 ? LOWER_SCALING : LOWER_NOT;
    }
    return plan;
}

static struct plan plan_builtin(const struct builtin *builtin, const struct expression *arguments)
{
    static const struct {
        enum lowering lowering;
        int32_t argument_count;
    } forms[] = {
        [FORM_FLR] = {LOWER_FLOOR, 1},     [FORM_CEIL] = {LOWER_CEILING, 1},
        [FORM_ABS] = {LOWER_MAGNITUDE, 1}, [FORM_MIN] = {LOWER_LESSER, 2},
        [FORM_MAX] = {LOWER_GREATER, 2},
    };
    const int32_t count = list_length(arguments);
    if (builtin->form == FORM_OPERATOR && count == 2)
        return plan_operator(builtin->operation, arguments, arguments->next);
    if (builtin->form > FORM_MAX || count == 0 || count != forms[builtin->form].argument_count)
        return (struct plan){.lowering = LOWER_NOT};
    return (struct plan){.lowering = forms[builtin->form].lowering, arguments, arguments->next};
}

static struct plan plan_inline(const struct unit *unit, const struct expression *expression)
{
    if (expression->kind == EXPRESSION_OPERATOR)
        return plan_operator(expression->operation, expression->left, expression->right);
    const struct builtin *builtin = called_builtin(unit, expression);
    return builtin ? plan_builtin(builtin, expression->right)
                   : (struct plan){.lowering = LOWER_NOT};
}

static int32_t fraction_bits_of(const struct expression *operand)
{
    return fact_as_number(operand->fact).fraction_bits;
}

static bool needs_rounding(const struct plan *plan)
{
    switch (plan->lowering) {
    case LOWER_PRODUCT: return fraction_bits_of(plan->a) + fraction_bits_of(plan->b) > GRID_BITS;
    case LOWER_SQUARE: return 2 * fraction_bits_of(plan->a) > GRID_BITS;
    case LOWER_SCALING: return plan->constant < 1;
    case LOWER_QUOTIENT:
    case LOWER_MASK:
    case LOWER_FLOOR:
    case LOWER_CEILING: return true;
    default: return false;
    }
}

struct plan plan_for(const struct unit *unit, const struct expression *expression)
{
    if (expression->kind == EXPRESSION_LENGTH)
        return (struct plan){.lowering = LOWER_LENGTH, expression->left};
    const struct plan plan = plan_inline(unit, expression);
    const bool is_call =
        unit->options->unoptimised || (unit->options->cannot_round_down && needs_rounding(&plan));
    return is_call ? (struct plan){.lowering = LOWER_NOT} : plan;
}

// The runtime's functions finish their own arguments.
static enum wrapping wrapping_of_argument(const struct unit *unit, const struct expression *call)
{
    const struct builtin *builtin = called_builtin(unit, call);
    const bool numeric = builtin && builtin_is_numeric(builtin);
    return numeric || call->kind == EXPRESSION_OPERATOR ? UNROUNDED : WRAPPED;
}

// An operand may be left unfinished if finishing the result instead comes to the same.
enum wrapping wrapping_of_operand(const struct unit *unit, const struct expression *expression,
                                  const struct expression *operand)
{
    // A metamethod must see finished numbers, and its presence shows in the result's type.
    if (expression->kind == EXPRESSION_OPERATOR && expression->fact.types != TYPE_NUMBER)
        return WRAPPED;
    const struct plan plan = plan_for(unit, expression);
    const struct expression *other = operand == plan.a ? plan.b : plan.a;
    switch (plan.lowering) {
    case LOWER_NOT: return wrapping_of_argument(unit, expression);
    case LOWER_SUM:
    case LOWER_NEGATION:
    case LOWER_FLOOR: return BIASED;
    case LOWER_MASK: return UNROUNDED;
    case LOWER_MAGNITUDE:
    case LOWER_CEILING: return UNWRAPPED;
    case LOWER_PRODUCT: return fraction_bits_of(other) == 0 ? UNWRAPPED : WRAPPED;
    case LOWER_SCALING: return plan.constant >= 1 ? UNWRAPPED : WRAPPED;
    case LOWER_REMAINDER:
        return plan.b->constant && is_power_of_two(plan.b->fact.range.low) ? BIASED : WRAPPED;
    default: return WRAPPED;
    }
}
