// Narrows facts by the outcomes of conditions.
#include "compiler/outcome.h"
#include "compiler/refine.h"

// Returns the value, as the new lesson tells of it.
static struct value narrow(struct refiner *refiner, struct value value, struct fact fact)
{
    const struct lesson *known = knowledge_of(&refiner->knowledge, value);
    if (!known)
        return value;
    struct lesson narrowed = *known;
    narrowed.fact = fact_meet(known->fact, fact);
    return fact_covers(narrowed.fact, known->fact)
               ? value
               : knowledge_learn(&refiner->knowledge, &narrowed);
}

static struct fork refine_test(struct refiner *refiner, struct expression *expression)
{
    const struct value value = refine_value(refiner, expression, AS_OPERAND);
    const struct state either = refiner->knowledge.state;
    narrow(refiner, value, fact_only(expression->fact, ~TYPE_FALSY));
    return (struct fork){refiner->knowledge.state, either};
}

static struct fork refine_comparison(struct refiner *refiner, struct expression *expression)
{
    const struct value a = refine_value(refiner, expression->left, AS_OPERAND);
    const struct value b = refine_value(refiner, expression->right, AS_OPERAND);
    const struct effects effects = effects_of_step(refiner->unit, expression);
    knowledge_forget(&refiner->knowledge, effects);
    if (!effects_are_none(effects))
        return (struct fork){refiner->knowledge.state, refiner->knowledge.state};

    struct fact left[2] = {expression->left->fact, expression->left->fact};
    struct fact right[2] = {expression->right->fact, expression->right->fact};
    for (int outcome = false; outcome <= true; outcome++)
        fact_assume(&left[outcome], expression->comparison, &right[outcome], outcome);
    const struct value known_a = narrow(refiner, a, fact_join(left[false], left[true]));
    const struct value known_b = narrow(refiner, b, fact_join(right[false], right[true]));
    const struct state either = refiner->knowledge.state;
    struct state states[2];
    for (int outcome = false; outcome <= true; outcome++) {
        knowledge_return_to(&refiner->knowledge, either);
        narrow(refiner, known_a, left[outcome]);
        narrow(refiner, known_b, right[outcome]);
        states[outcome] = refiner->knowledge.state;
    }
    return (struct fork){states[true], states[false]};
}

static struct fork refine_logical(struct refiner *refiner, struct expression *expression)
{
    const bool is_and = expression->kind == EXPRESSION_AND;
    const struct fork left = refine_condition(refiner, expression->left);
    struct statement *loop = refiner->at.loop;
    refiner->at.loop = NULL;
    knowledge_return_to(&refiner->knowledge, is_and ? left.yes : left.no);
    const struct fork right = refine_condition(refiner, expression->right);
    refiner->at.loop = loop;
    sharpen_fact(refiner->unit, expression);
    return is_and ? (struct fork){right.yes, state_common(left.no, right.no)}
                  : (struct fork){state_common(left.yes, right.yes), right.no};
}

struct fork refine_condition(struct refiner *refiner, struct expression *condition)
{
    unit_mind_stack(refiner->unit, condition->line);
    switch (condition->kind) {
    case EXPRESSION_AND:
    case EXPRESSION_OR: return refine_logical(refiner, condition);
    case EXPRESSION_COMPARISON: return refine_comparison(refiner, condition);
    case EXPRESSION_NOT: {
        const struct fork fork = refine_condition(refiner, condition->left);
        return (struct fork){fork.no, fork.yes};
    }
    default: return refine_test(refiner, condition);
    }
}
