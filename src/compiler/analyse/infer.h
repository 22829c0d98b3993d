// Type inference: finds a static type for every expression and variable, by tracking values through
// variables, fields and directly called functions. The order of statements is ignored, and an item
// of a list could be anything. The results are unit->inferred and unit->variable_types, by id.
#ifndef TP8_COMPILER_ANALYSE_INFER_H
#define TP8_COMPILER_ANALYSE_INFER_H

#include "compiler/ast.h"
#include "compiler/parse/features.h"
#include "compiler/static_type.h"

struct inferred {
    struct static_type type;
    bool constant; // a number that is known now, with nothing to evaluate
};

void infer(struct unit *unit, struct function *cart);

static inline struct inferred *inferred(const struct unit *unit, const struct expression *node)
{
    return &unit->inferred[node->id];
}

static inline struct static_type type_of(const struct unit *unit, const struct expression *node)
{
    return inferred(unit, node)->type;
}

static inline bool is_constant(const struct unit *unit, const struct expression *node)
{
    return inferred(unit, node)->constant;
}

// Whether `variable`, which may be NULL, can be changed only by an assignment that names it.
bool is_tracked(const struct unit *unit, const struct variable *variable);
// The function in `variable` if nothing else is ever stored there, or else NULL.
struct function *sole_function_in(const struct unit *unit, const struct variable *variable);
// As sole_function_in, but NULL unless every read of `variable` is a call, so all callers are
// known.
struct function *direct_callee(const struct unit *unit, const struct variable *variable);

// Whether an operand of this type may have a metamethod for an operator.
bool overloadable(const struct unit *unit, struct static_type operand);
// Whether a comparison may call __lt or __le.
bool may_call_order_metamethod(const struct unit *unit, const struct expression *comparison);
// For an operator that is not overloaded. Also marks the expression if it is constant.
struct static_type type_of_operator(const struct unit *unit, struct expression *expression);
struct static_type type_of_logical(const struct unit *unit, const struct expression *expression);
struct static_type type_of_counter(const struct unit *unit, const struct statement *loop);
// Narrows an expression's type, after the types of its operands have been narrowed.
void narrow_type(const struct unit *unit, struct expression *expression);

#endif
