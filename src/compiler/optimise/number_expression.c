// Value numbering of operators and calls.
#include "compiler/analyse/builtin_calls.h"
#include "compiler/optimise/value_numbering.h"

struct value number_value(struct numbering *pass, struct expression *expression, enum role role)
{
    const struct value value = visit_value(pass, expression, role);
    use_value(pass, expression, value);
    return value;
}

void number_list(struct numbering *pass, struct expression *list)
{
    for (; list; list = list->next)
        number_value(pass, list, AS_ARGUMENT);
}

// The operation in an expression's value_key, or 0 if the result depends on more than the operands.
static uintptr_t operation_of(const struct unit *unit, const struct expression *expression)
{
    enum { FIRST_OPERATOR = EXPRESSION_COMPARISON + 1 };
    if (expression->kind == EXPRESSION_CALL)
        return (uintptr_t)called_builtin(unit, expression);
    if (type_of(unit, expression).tags != TYPE_NUMBER)
        return 0;
    if (expression->kind == EXPRESSION_LENGTH)
        return unit->may_use->table_metamethods ? 0 : EXPRESSION_LENGTH;
    return expression->operation < OPERATOR_PEEK ? FIRST_OPERATOR + expression->operation : 0;
}

static struct value visit_operation(struct numbering *pass, struct expression *expression,
                                    struct expression *a, struct expression *b)
{
    const struct available_set before = pass->available.set;
    const struct value first =
        visit_value(pass, a, expression->kind == EXPRESSION_LENGTH ? AS_SUBJECT : AS_OPERAND);
    const struct value second =
        b ? visit_value(pass, b, AS_OPERAND) : (struct value){.invariant = true};
    narrow_type(pass->unit, expression);
    if (is_constant(pass->unit, expression))
        return constant_value(pass->unit, expression);

    // Any store can move the border of a table with holes.
    struct available_value entry = {
        {operation_of(pass->unit, expression), first.number, second.number},
        {.slots = expression->kind == EXPRESSION_LENGTH ? UINT64_MAX : 0},
        type_of(pass->unit, expression),
        unknown_value(pass)};
    const struct available_value *known = available_find(&pass->available, entry.key);
    if (known && known->value.entry > before.latest) // from an operand, which would be skipped
        known = NULL;
    struct value value = known ? known->value : entry.value;
    if (known) {
        inferred(pass->unit, expression)->type =
            type_meet(type_of(pass->unit, expression), known->type);
        available_restore(&pass->available, before);
    } else if (entry.key.operation) {
        entry.value.invariant = first.invariant && second.invariant &&
                                !effects_overlap(entry.killed_by, pass->at.loop_effects);
        value = add_value(pass, expression, entry);
    } else {
        available_kill(&pass->available, effects_of_operation(pass->unit, expression));
    }
    if (!known && !value.invariant) {
        use_value(pass, a, first);
        use_value(pass, b, second);
    }
    count_raw_read(pass, expression, a);
    if (b)
        count_raw_read(pass, expression, b);
    return value;
}

void number_call(struct numbering *pass, struct expression *call)
{
    const bool is_method = call->kind == EXPRESSION_METHOD_CALL;
    if (is_method || !is_place(call->left))
        number_value(pass, call->left, AS_SUBJECT);
    else
        number_callee(pass, call->left);
    // Finding the function may have run a metamethod.
    if (pass->unit->may_use->table_metamethods &&
        (is_method || !is_tracked(pass->unit, variable_of(call->left))))
        available_kill(&pass->available, ANY_EFFECT);
    number_list(pass, call->right);
    narrow_type(pass->unit, call);
    for (const struct expression *argument = call->right; argument; argument = argument->next)
        count_raw_read(pass, call, argument);
    available_kill(&pass->available, effects_of_operation(pass->unit, call));
}

static bool is_pure_call(const struct unit *unit, const struct expression *call)
{
    const struct builtin *builtin = called_builtin(unit, call);
    return builtin && builtin->flags & BUILTIN_PURE && call->right && list_length(call->right) <= 2;
}

struct value visit_value(struct numbering *pass, struct expression *expression, enum role role)
{
    unit_check_stack(pass->unit, expression->line);
    if (expression == pass->at.updating)
        return pass->at.updated;
    if (expression->kind <= EXPRESSION_STRING || is_constant(pass->unit, expression))
        return constant_value(pass->unit, expression);
    switch (expression->kind) {
    case EXPRESSION_VARIABLE:
    case EXPRESSION_INDEX: return visit_place(pass, expression, role);
    case EXPRESSION_OPERATOR:
    case EXPRESSION_LENGTH:
        return visit_operation(pass, expression, expression->left, expression->right);
    case EXPRESSION_CALL:
    case EXPRESSION_METHOD_CALL:
        if (is_pure_call(pass->unit, expression))
            return visit_operation(pass, expression, expression->right, expression->right->next);
        number_call(pass, expression);
        break;
    case EXPRESSION_FUNCTION: number_function(pass, expression->function); break;
    case EXPRESSION_NOT:
    case EXPRESSION_AND:
    case EXPRESSION_OR:
    case EXPRESSION_COMPARISON: {
        const struct branch_sets branches = number_condition(pass, expression);
        available_restore(&pass->available, available_in_both(branches.yes, branches.no));
        break;
    }
    default:
        number_list(pass, expression->left);
        number_list(pass, expression->right);
        narrow_type(pass->unit, expression);
        available_kill(&pass->available, effects_of_operation(pass->unit, expression));
    }
    return unknown_value(pass);
}
