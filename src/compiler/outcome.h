// The fact that follows for one step of code from the facts of its operands.
#ifndef TP8_COMPILER_OUTCOME_H
#define TP8_COMPILER_OUTCOME_H

#include "compiler/ast.h"

bool overloadable(const struct unit *unit, struct fact operand);

// Of one that is not overloaded. It also marks one that is constant.
struct fact fact_of_operator(struct expression *expression);
struct fact fact_of_logical(const struct expression *expression);
struct fact fact_of_counter(const struct statement *loop);

// For an expression whose operands' facts have been sharpened since inference.
void sharpen_fact(const struct unit *unit, struct expression *expression);

#endif
