// Follows values through operators and calls.
#include "compiler/builtins.h"
#include "compiler/infer.h"
#include "compiler/outcome.h"
#include "compiler/refine.h"

struct value refine_value(struct refiner *refiner, struct expression *expression, enum role role)
{
    const struct value value = visit_value(refiner, expression, role);
    want_value(refiner, expression, value);
    return value;
}

void refine_list(struct refiner *refiner, struct expression *list)
{
    for (; list; list = list->next)
        refine_value(refiner, list, AS_ARGUMENT);
}

// What tells an operation on one or two values from others, if its result depends on nothing else.
static uintptr_t method_of(const struct unit *unit, const struct expression *expression)
{
    enum { FIRST_OPERATOR = EXPRESSION_COMPARISON + 1 };
    if (expression->kind == EXPRESSION_CALL)
        return (uintptr_t)called_builtin(unit, expression);
    if (expression->fact.types != TYPE_NUMBER)
        return 0;
    if (expression->kind == EXPRESSION_LENGTH)
        return unit->watches_tables ? 0 : EXPRESSION_LENGTH;
    return expression->operation < OPERATOR_PEEK ? FIRST_OPERATOR + expression->operation : 0;
}

static struct value visit_operation(struct refiner *refiner, struct expression *expression,
                                    struct expression *a, struct expression *b)
{
    const struct state before = refiner->knowledge.state;
    const struct value first =
        visit_value(refiner, a, expression->kind == EXPRESSION_LENGTH ? AS_SUBJECT : AS_OPERAND);
    const struct value second =
        b ? visit_value(refiner, b, AS_OPERAND) : (struct value){.invariant = true};
    sharpen_fact(refiner->unit, expression);
    if (expression->constant)
        return constant_value(expression);

    // Any store can move the border of a table with holes.
    struct lesson lesson = {{method_of(refiner->unit, expression), first.identity, second.identity},
                            {.slots = expression->kind == EXPRESSION_LENGTH ? UINT64_MAX : 0},
                            expression->fact,
                            unknown_value(refiner)};
    const struct lesson *known = knowledge_find(&refiner->knowledge, lesson.recipe);
    if (known && known->value.lesson > before.latest) // from an operand, which would be skipped
        known = NULL;
    struct value value = known ? known->value : lesson.value;
    if (known) {
        expression->fact = fact_meet(expression->fact, known->fact);
        knowledge_return_to(&refiner->knowledge, before);
    } else if (lesson.recipe.method) {
        lesson.value.invariant = first.invariant && second.invariant &&
                                 !effects_overlap(lesson.undone_by, refiner->at.loop_effects);
        value = learn_value(refiner, expression, lesson);
    } else {
        knowledge_forget(&refiner->knowledge, effects_of_step(refiner->unit, expression));
    }
    if (!known && !value.invariant) {
        want_value(refiner, a, first);
        want_value(refiner, b, second);
    }
    note_leniency(refiner, expression, a);
    if (b)
        note_leniency(refiner, expression, b);
    return value;
}

void refine_call(struct refiner *refiner, struct expression *call)
{
    const bool is_method = call->kind == EXPRESSION_METHOD_CALL;
    if (is_method || !is_place(call->left))
        refine_value(refiner, call->left, AS_SUBJECT);
    else
        refine_callee(refiner, call->left);
    // Finding the function may have run a metamethod.
    if (refiner->unit->watches_tables &&
        (is_method || !is_followed(refiner->unit, variable_of(call->left))))
        knowledge_forget(&refiner->knowledge, ANY_EFFECT);
    refine_list(refiner, call->right);
    sharpen_fact(refiner->unit, call);
    for (const struct expression *argument = call->right; argument; argument = argument->next)
        note_leniency(refiner, call, argument);
    knowledge_forget(&refiner->knowledge, effects_of_step(refiner->unit, call));
}

static bool is_pure_call(const struct unit *unit, const struct expression *call)
{
    const struct builtin *builtin = called_builtin(unit, call);
    return builtin && builtin->flags & BUILTIN_PURE && call->right && list_length(call->right) <= 2;
}

struct value visit_value(struct refiner *refiner, struct expression *expression, enum role role)
{
    unit_mind_stack(refiner->unit, expression->line);
    if (expression == refiner->at.updating)
        return refiner->at.updated;
    if (expression->kind <= EXPRESSION_STRING || expression->constant)
        return constant_value(expression);
    switch (expression->kind) {
    case EXPRESSION_VARIABLE:
    case EXPRESSION_INDEX: return visit_place(refiner, expression, role);
    case EXPRESSION_OPERATOR:
    case EXPRESSION_LENGTH:
        return visit_operation(refiner, expression, expression->left, expression->right);
    case EXPRESSION_CALL:
    case EXPRESSION_METHOD_CALL:
        if (is_pure_call(refiner->unit, expression))
            return visit_operation(refiner, expression, expression->right, expression->right->next);
        refine_call(refiner, expression);
        break;
    case EXPRESSION_FUNCTION: refine_function(refiner, expression->function); break;
    case EXPRESSION_NOT:
    case EXPRESSION_AND:
    case EXPRESSION_OR:
    case EXPRESSION_COMPARISON: {
        const struct fork fork = refine_condition(refiner, expression);
        knowledge_return_to(&refiner->knowledge, state_common(fork.yes, fork.no));
        break;
    }
    default:
        refine_list(refiner, expression->left);
        refine_list(refiner, expression->right);
        sharpen_fact(refiner->unit, expression);
        knowledge_forget(&refiner->knowledge, effects_of_step(refiner->unit, expression));
    }
    return unknown_value(refiner);
}
