// The static type of one operation, given the static types of its operands.
#include "compiler/analyse/builtin_calls.h"
#include "compiler/analyse/infer.h"

bool overloadable(const struct unit *unit, struct static_type operand)
{
    return unit->may_use->overloading && operand.tags & TYPE_OBJECT;
}

bool may_call_order_metamethod(const struct unit *unit, const struct expression *comparison)
{
    return unit->may_use->order_metamethods && comparison->comparison != IS_EQUAL &&
           comparison->comparison != IS_UNEQUAL &&
           (type_of(unit, comparison->left).tags | type_of(unit, comparison->right).tags) &
               TYPE_OBJECT;
}

struct static_type type_of_operator(const struct unit *unit, struct expression *expression)
{
    const struct static_type a = type_of(unit, expression->left),
                             b = expression->right ? type_of(unit, expression->right) : a;
    if (a.tags < TYPE_NUMBER || b.tags < TYPE_NUMBER) // an error, or not reached yet
        return type_of_tags(0);

    switch (expression->operation) {
    case OPERATOR_PEEK: return type_of_range((struct range){0, UINT8_MAX, 0});
    case OPERATOR_PEEK2: return type_of_range(range_rounded_down(ANY_NUMBER, 0));
    case OPERATOR_PEEK4: return type_of_tags(TYPE_NUMBER);
    default:
        inferred(unit, expression)->constant =
            is_constant(unit, expression->left) &&
            (!expression->right || is_constant(unit, expression->right));
        return type_of_range(
            range_apply(expression->operation, type_as_number(a), type_as_number(b)));
    }
}

struct static_type type_of_logical(const struct unit *unit, const struct expression *expression)
{
    const int32_t deciding = expression->kind == EXPRESSION_AND ? TYPE_FALSY : ~TYPE_FALSY;
    return type_join(type_only(type_of(unit, expression->left), deciding),
                     type_of(unit, expression->right));
}

struct static_type type_of_counter(const struct unit *unit, const struct statement *loop)
{
    const struct static_type start = type_of(unit, loop->values),
                             limit = type_of(unit, loop->values->next),
                             step = type_of(unit, loop->values->next->next);
    if (!start.tags || !limit.tags || !step.tags)
        return type_of_tags(0);
    const struct range from = type_as_number(start), by = type_as_number(step);
    struct range counter = range_hull(from, type_as_number(limit));
    counter.fraction_bits = range_hull(from, by).fraction_bits;
    if (by.low >= 0)
        counter.low = from.low;
    else if (by.high <= 0)
        counter.high = from.high;
    return type_of_range(counter);
}

void narrow_type(const struct unit *unit, struct expression *expression)
{
    const struct expression *left = expression->left, *right = expression->right;
    const struct builtin *builtin = called_builtin(unit, expression);
    struct static_type type = {0};
    if (builtin)
        type = builtin_result(unit, builtin, right);
    else if (expression->kind == EXPRESSION_AND || expression->kind == EXPRESSION_OR)
        type = type_of_logical(unit, expression);
    else if (expression->kind == EXPRESSION_PARENTHESES)
        type = type_of(unit, left);
    else if (expression->kind == EXPRESSION_OPERATOR && !overloadable(unit, type_of(unit, left)) &&
             !(right && overloadable(unit, type_of(unit, right))))
        type = type_of_operator(unit, expression);
    if (type.tags)
        inferred(unit, expression)->type =
            is_constant(unit, expression) ? type : type_meet(type_of(unit, expression), type);
}
