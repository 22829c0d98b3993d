#include "compiler/analyse/builtin_calls.h"

#include <math.h>
#include <sys/param.h>

#include "compiler/analyse/infer.h"

const struct builtin *called_builtin(const struct unit *unit, const struct expression *expression)
{
    if (expression->kind != EXPRESSION_CALL)
        return NULL;
    const struct variable *callee = variable_of(expression->left);
    if (!callee || callee->writes > 0)
        return NULL;
    return callee->kind == VARIABLE_GLOBAL && unit->may_use->environment ? NULL : callee->builtin;
}

bool calls_form(const struct unit *unit, const struct expression *expression,
                enum builtin_form form, int32_t argument_count)
{
    const struct builtin *builtin = called_builtin(unit, expression);
    return builtin && builtin->form == form && list_length(expression->right) == argument_count;
}

bool may_use_budget(const struct unit *unit, const struct expression *call)
{
    const struct builtin *builtin = called_builtin(unit, call);
    return !builtin || builtin->flags & (BUILTIN_TIMING | BUILTIN_RUNS_CART) ||
           builtin->form == FORM_PRINT;
}

bool has_plain_iterator(const struct unit *unit, const struct statement *loop)
{
    const struct builtin *builtin = called_builtin(unit, loop->values);
    return builtin && builtin->flags & BUILTIN_ITERATES && !unit->may_use->metamethods;
}

bool is_all_loop(const struct unit *unit, const struct statement *loop)
{
    return loop->variables.count == 1 && !loop->values->next &&
           calls_form(unit, loop->values, FORM_ALL, 1);
}

// The range of the number that a built-in takes an argument for. A value that is no number is 0.
static struct range argument_range(const struct unit *unit, const struct expression *argument)
{
    const struct static_type type = type_of(unit, argument);
    if (!(type.tags & (TYPE_NUMBER | TYPE_STRING)))
        return range_of_constant(0);
    return type.tags == TYPE_NUMBER ? type.range
                                    : range_hull(type_as_number(type), range_of_constant(0));
}

static struct static_type result_of_one_argument(const struct unit *unit,
                                                 const struct builtin *builtin,
                                                 const struct expression *argument)
{
    const struct range x = argument_range(unit, argument);
    switch (builtin->form) {
    case FORM_FLR: return type_of_range(range_rounded_down(x, 0));
    case FORM_ABS:
        if (x.low == NUMBER_MIN)
            return builtin->result;
        return type_of_range((struct range){0, range_magnitude(x), x.fraction_bits});
    case FORM_RND:
        if (type_of(unit, argument).tags & TYPE_OBJECT)
            return builtin->result;
        const double limit = has_many_values(argument) ? MAX(x.high, 1) : x.high; // 1 if no value
        return type_of_range(x.low < 0 ? ANY_NUMBER : (struct range){0, limit, GRID_BITS});
    case FORM_CHR:
        return has_many_values(argument) ? builtin->result : type_of_tags(TYPE_TEXT | TYPE_NIL);
    case FORM_STAT: {
        // The clipboard, the parameter string and some stats from 100 up are text from outside.
        const bool outside = x.low < 7 ? x.high >= 4 : x.high >= 100;
        return outside ? builtin->result : type_only(builtin->result, ~TYPE_NUMERAL);
    }
    default: return builtin->result;
    }
}

static double middle(double a, double b, double c)
{
    return fmax(fmin(a, b), fmin(fmax(a, b), c));
}

struct static_type builtin_result(const struct unit *unit, const struct builtin *builtin,
                                  const struct expression *arguments)
{
    const int32_t count = list_length(arguments);
    if (count == 0 && builtin->form == FORM_RND)
        return type_of_range((struct range){0, 1, GRID_BITS});
    if (count == 0 || count > 3 || builtin->form == FORM_PLAIN)
        return builtin->result;
    if (count == 1)
        return result_of_one_argument(unit, builtin, arguments);
    const struct expression *second = arguments->next, *third = second->next;
    const struct range a = argument_range(unit, arguments), b = argument_range(unit, second);
    const int32_t bits = range_hull(a, b).fraction_bits;
    if (!third && builtin->form == FORM_OPERATOR)
        return type_of_range(range_apply(builtin->operation, a, b));
    if (!third && builtin->form == FORM_MIN)
        return type_of_range((struct range){MIN(a.low, b.low), MIN(a.high, b.high), bits});
    if (!third && builtin->form == FORM_MAX)
        return type_of_range((struct range){MAX(a.low, b.low), MAX(a.high, b.high), bits});
    if (third && builtin->form == FORM_MID) {
        const struct range c = argument_range(unit, third);
        return type_of_range((struct range){middle(a.low, b.low, c.low),
                                            middle(a.high, b.high, c.high),
                                            MAX(bits, c.fraction_bits)});
    }
    // sub(s, i, i) is one character, if i is a number.
    const struct variable *start = variable_of(second);
    if (builtin->form == FORM_SUB && third && is_tracked(unit, start) &&
        start == variable_of(third) &&
        (type_of(unit, second).tags | type_of(unit, third).tags) == TYPE_NUMBER)
        return type_of_tags(TYPE_TEXT | TYPE_NIL);
    return builtin->result;
}

bool builtin_makes_numeral_table(const struct builtin *builtin, const struct expression *arguments)
{
    return builtin->form == FORM_SPLIT && arguments &&
           (list_length(arguments) > 2 ||
            has_many_values(arguments->next ? arguments->next : arguments));
}
