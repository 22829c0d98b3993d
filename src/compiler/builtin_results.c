// What a built-in returns, given what is known of its arguments.
#include <math.h>

#include "compiler/builtins.h"

// The number that a built-in takes an argument for: 0, if it is none.
static struct range argument_range(const struct expression *argument)
{
    const struct fact fact = argument->fact;
    if (!(fact.types & (TYPE_NUMBER | TYPE_STRING)))
        return range_of_constant(0);
    return fact.types == TYPE_NUMBER ? fact.range
                                     : range_hull(fact_as_number(fact), range_of_constant(0));
}

static struct fact result_of_one_argument(const struct builtin *builtin,
                                          const struct expression *argument)
{
    const struct range x = argument_range(argument);
    switch (builtin->form) {
    case FORM_FLR: return fact_of_range(range_rounded_down(x, 0));
    case FORM_ABS:
        if (x.low == NUMBER_MIN)
            return builtin->result;
        return fact_of_range((struct range){0, range_magnitude(x), x.fraction_bits});
    case FORM_RND:
        if (argument->fact.types & TYPE_OBJECT)
            return builtin->result;
        return fact_of_range(x.low < 0 ? ANY_NUMBER : (struct range){0, x.high, GRID_BITS});
    case FORM_CHR:
        return has_many_values(argument) ? builtin->result : fact_of_types(TYPE_TEXT | TYPE_NIL);
    case FORM_STAT: {
        // The clipboard, the parameter string and some of the higher ones are text from outside.
        const bool outside = x.low < 7 ? x.high >= 4 : x.high >= 100;
        return outside ? builtin->result : fact_only(builtin->result, ~TYPE_NUMERAL);
    }
    default: return builtin->result;
    }
}

static struct fact result_of_two_arguments(const struct builtin *builtin,
                                           const struct expression *first)
{
    const struct range a = argument_range(first), b = argument_range(first->next);
    struct range either = range_hull(a, b);
    switch (builtin->form) {
    case FORM_OPERATOR: return fact_of_range(range_apply(builtin->operation, a, b));
    case FORM_MIN: either.high = a.high < b.high ? a.high : b.high; return fact_of_range(either);
    case FORM_MAX: either.low = a.low > b.low ? a.low : b.low; return fact_of_range(either);
    default: return builtin->result;
    }
}

static double middle(double a, double b, double c)
{
    return fmax(fmin(a, b), fmin(fmax(a, b), c));
}

static struct fact result_of_mid(const struct expression *first)
{
    const struct range a = argument_range(first), b = argument_range(first->next),
                       c = argument_range(first->next->next);
    return fact_of_range((struct range){middle(a.low, b.low, c.low), middle(a.high, b.high, c.high),
                                        range_hull(a, range_hull(b, c)).fraction_bits});
}

static const struct expression *last_of(const struct expression *list)
{
    while (list->next)
        list = list->next;
    return list;
}

struct fact builtin_result(const struct builtin *builtin, const struct expression *arguments)
{
    if (!arguments)
        return builtin->form == FORM_RND ? fact_of_range((struct range){0, 1, GRID_BITS})
                                         : builtin->result;
    const int32_t count = list_length(arguments);
    if (!arguments->next)
        return result_of_one_argument(builtin, arguments);
    if (count == 2)
        return result_of_two_arguments(builtin, arguments);
    if (count == 3 && builtin->form == FORM_MID)
        return result_of_mid(arguments);
    // sub(s, i, i) is one character.
    const struct variable *end = count == 3 ? variable_of(last_of(arguments)) : NULL;
    if (builtin->form == FORM_SUB && end && end == variable_of(arguments->next))
        return fact_of_types(TYPE_TEXT | TYPE_NIL);
    return builtin->result;
}

bool builtin_hides_numerals(const struct builtin *builtin, const struct expression *arguments)
{
    return builtin->form == FORM_SPLIT && arguments &&
           (list_length(arguments) > 2 || has_many_values(last_of(arguments)));
}
