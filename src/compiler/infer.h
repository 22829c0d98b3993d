// Works out a fact for every expression, by following values through variables, through
// functions whose callers are all in sight, and through fields. A list's item could be anything.
#ifndef TP8_COMPILER_INFER_H
#define TP8_COMPILER_INFER_H

#include "compiler/ast.h"

void infer(struct unit *unit, struct function *cart);

// Whether it is a variable that only an assignment to it can change.
bool is_followed(const struct unit *unit, const struct variable *variable);

// The function in `variable`, if nothing else is ever there; and if it is also only ever called.
struct function *function_held_by(const struct unit *unit, const struct variable *variable);
struct function *function_in_sight(const struct unit *unit, const struct variable *variable);

#endif
