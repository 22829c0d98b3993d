// Recognises calls that are sure to reach a built-in function, and says what they return.
#ifndef TP8_COMPILER_ANALYSE_BUILTIN_CALLS_H
#define TP8_COMPILER_ANALYSE_BUILTIN_CALLS_H

#include "compiler/ast.h"
#include "compiler/builtins.h"

// The built-in that `expression` is sure to call, or NULL.
const struct builtin *called_builtin(const struct unit *unit, const struct expression *expression);
// Whether `expression` is sure to call a built-in of that form, with that many arguments.
bool calls_form(const struct unit *unit, const struct expression *expression,
                enum builtin_form form, int32_t argument_count);
// The type of a built-in's first result, with no tags if nothing is known.
struct static_type builtin_result(const struct unit *unit, const struct builtin *builtin,
                                  const struct expression *arguments);
// Whether a call may return a table of numerals, as split() does when told not to convert them.
bool builtin_makes_numeral_table(const struct builtin *builtin, const struct expression *arguments);
// Whether a call may read or change the cycle budget, other than through a metamethod.
bool may_use_budget(const struct unit *unit, const struct expression *call);
// Whether a for loop's iterator is a built-in one that runs none of the cart's code.
bool has_plain_iterator(const struct unit *unit, const struct statement *loop);
// Whether a for loop is exactly `for item in all(list)`.
bool is_all_loop(const struct unit *unit, const struct statement *loop);

#endif
