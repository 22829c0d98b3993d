// Value numbering of conditions, which narrow the types of the values that they test.
#include "compiler/optimise/value_numbering.h"

// Returns the value, pointing to its narrowed entry.
static struct value narrow(struct numbering *pass, struct value value, struct static_type type)
{
    const struct available_value *known = available_entry(&pass->available, value);
    if (!known)
        return value;
    struct available_value narrowed = *known;
    narrowed.type = type_meet(known->type, type);
    return type_covers(narrowed.type, known->type) ? value
                                                   : available_add(&pass->available, &narrowed);
}

static struct branch_sets number_test(struct numbering *pass, struct expression *expression)
{
    const struct value value = number_value(pass, expression, AS_OPERAND);
    const struct available_set either = pass->available.set;
    narrow(pass, value, type_only(type_of(pass->unit, expression), ~TYPE_FALSY));
    return (struct branch_sets){pass->available.set, either};
}

static struct branch_sets number_comparison(struct numbering *pass, struct expression *expression)
{
    const struct value a = number_value(pass, expression->left, AS_OPERAND);
    const struct value b = number_value(pass, expression->right, AS_OPERAND);
    const struct effects effects = effects_of_operation(pass->unit, expression);
    available_kill(&pass->available, effects);
    if (!effects_are_none(effects))
        return (struct branch_sets){pass->available.set, pass->available.set};

    struct static_type left[2] = {type_of(pass->unit, expression->left)};
    struct static_type right[2] = {type_of(pass->unit, expression->right)};
    left[true] = left[false];
    right[true] = right[false];
    for (int when = false; when <= true; when++)
        type_assume(&left[when], expression->comparison, &right[when], when);
    const struct value known_a = narrow(pass, a, type_join(left[false], left[true]));
    const struct value known_b = narrow(pass, b, type_join(right[false], right[true]));
    const struct available_set either = pass->available.set;
    struct available_set states[2];
    for (int when = false; when <= true; when++) {
        available_restore(&pass->available, either);
        narrow(pass, known_a, left[when]);
        narrow(pass, known_b, right[when]);
        states[when] = pass->available.set;
    }
    return (struct branch_sets){states[true], states[false]};
}

static struct branch_sets number_logical(struct numbering *pass, struct expression *expression)
{
    const bool is_and = expression->kind == EXPRESSION_AND;
    const struct branch_sets left = number_condition(pass, expression->left);
    struct statement *loop = pass->at.loop;
    pass->at.loop = NULL;
    available_restore(&pass->available, is_and ? left.yes : left.no);
    const struct branch_sets right = number_condition(pass, expression->right);
    pass->at.loop = loop;
    narrow_type(pass->unit, expression);
    return is_and ? (struct branch_sets){right.yes, available_in_both(left.no, right.no)}
                  : (struct branch_sets){available_in_both(left.yes, right.yes), right.no};
}

struct branch_sets number_condition(struct numbering *pass, struct expression *condition)
{
    unit_check_stack(pass->unit, condition->line);
    switch (condition->kind) {
    case EXPRESSION_AND:
    case EXPRESSION_OR: return number_logical(pass, condition);
    case EXPRESSION_COMPARISON: return number_comparison(pass, condition);
    case EXPRESSION_NOT: {
        const struct branch_sets branches = number_condition(pass, condition->left);
        return (struct branch_sets){branches.no, branches.yes};
    }
    default: return number_test(pass, condition);
    }
}
