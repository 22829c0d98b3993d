#include "compiler/outcome.h"

#include "compiler/builtins.h"

bool overloadable(const struct unit *unit, struct fact operand)
{
    return unit->overloads && operand.types & TYPE_OBJECT;
}

struct fact fact_of_operator(struct expression *expression)
{
    const struct fact a = expression->left->fact,
                      b = expression->right ? expression->right->fact : a;
    if (a.types < TYPE_NUMBER || b.types < TYPE_NUMBER) // an error, or not reached yet
        return fact_of_types(0);

    switch (expression->operation) {
    case OPERATOR_PEEK: return fact_of_range((struct range){0, UINT8_MAX, 0});
    case OPERATOR_PEEK2: return fact_of_range(range_rounded_down(ANY_NUMBER, 0));
    case OPERATOR_PEEK4: return fact_of_types(TYPE_NUMBER);
    default:
        expression->constant =
            expression->left->constant && (!expression->right || expression->right->constant);
        return fact_of_range(
            range_apply(expression->operation, fact_as_number(a), fact_as_number(b)));
    }
}

struct fact fact_of_logical(const struct expression *expression)
{
    const int32_t deciding = expression->kind == EXPRESSION_AND ? TYPE_FALSY : ~TYPE_FALSY;
    return fact_join(fact_only(expression->left->fact, deciding), expression->right->fact);
}

struct fact fact_of_counter(const struct statement *loop)
{
    const struct fact start = loop->values->fact, limit = loop->values->next->fact,
                      step = loop->values->next->next->fact;
    if (!start.types || !limit.types || !step.types)
        return fact_of_types(0);
    const struct range from = fact_as_number(start), by = fact_as_number(step);
    struct range counter = range_hull(from, fact_as_number(limit));
    counter.fraction_bits = range_hull(from, by).fraction_bits;
    if (by.low >= 0)
        counter.low = from.low;
    else if (by.high <= 0)
        counter.high = from.high;
    return fact_of_range(counter);
}

void sharpen_fact(const struct unit *unit, struct expression *expression)
{
    const struct expression *left = expression->left, *right = expression->right;
    const struct builtin *builtin = called_builtin(unit, expression);
    struct fact fact = {0};
    if (builtin)
        fact = builtin_result(builtin, right);
    else if (expression->kind == EXPRESSION_AND || expression->kind == EXPRESSION_OR)
        fact = fact_of_logical(expression);
    else if (expression->kind == EXPRESSION_PARENTHESES)
        fact = left->fact;
    else if (expression->kind == EXPRESSION_OPERATOR && !overloadable(unit, left->fact) &&
             !(right && overloadable(unit, right->fact)))
        fact = fact_of_operator(expression);
    if (fact.types)
        expression->fact = expression->constant ? fact : fact_meet(expression->fact, fact);
}
