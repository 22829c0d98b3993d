// What the compiler knows about PICO-8's built-in functions.
#ifndef TP8_COMPILER_BUILTINS_H
#define TP8_COMPILER_BUILTINS_H

#include "compiler/ast.h"

enum {
    // PICO-8 declares it as a local, so it stays in reach when _ENV is replaced.
    BUILTIN_LOCAL = 1,
    // It neither keeps an argument nor passes one on.
    BUILTIN_FORGETS = 2,
    // It forgets, and rounds and wraps its arguments to 16.16 itself.
    BUILTIN_NUMERIC = 4 | BUILTIN_FORGETS,
    // It ends the frame or may read the CPU's load.
    BUILTIN_TIMELY = 8,
    // It gives one number, which depends on its arguments alone, and does nothing else.
    BUILTIN_PURE = 16,
    // It changes the items of a list.
    BUILTIN_EDITS = 32,
    // It lets the cart's own code run, even without metamethods.
    BUILTIN_RUNS_CART = 64,
    // It gives an iterator that changes nothing.
    BUILTIN_WALKS = 128,
};

// The built-ins that the compiler has more to say about than the table can.
enum builtin_form {
    FORM_PLAIN,
    FORM_OPERATOR, // it is `operation`, but takes anything that is no number for 0
    FORM_FLR,
    FORM_CEIL,
    FORM_ABS,
    FORM_MIN,
    FORM_MAX,
    FORM_MID,
    FORM_RND,
    FORM_SUB,
    FORM_CHR,
    FORM_SPLIT,
    FORM_STAT,
    FORM_TIME,
    FORM_PRINT, // which may end frames, for a delay
    FORM_ALL,
    FORM_FOREACH,
};

struct builtin {
    const char *name;
    uint8_t flags;
    struct fact result; // its first; no types if nothing is known
    enum builtin_form form;
    enum operator_kind operation;
};

// Ends with one that has no name.
extern const struct builtin builtins[];

static inline bool builtin_is_numeric(const struct builtin *builtin)
{
    return (builtin->flags & BUILTIN_NUMERIC) == BUILTIN_NUMERIC;
}

// The built-in that `expression` is sure to call, or NULL.
const struct builtin *called_builtin(const struct unit *unit, const struct expression *expression);

// Whether it is sure to call a built-in of that form, with that many arguments.
bool calls_form(const struct unit *unit, const struct expression *expression,
                enum builtin_form form, int32_t argument_count);

// Its first result; with no types if nothing is known.
struct fact builtin_result(const struct builtin *builtin, const struct expression *arguments);

// Whether it may return a table of numerals, as split() does when told not to convert them.
bool builtin_hides_numerals(const struct builtin *builtin, const struct expression *arguments);

// Whether a call may charge to the fuel, read it or fill it, other than through a metamethod.
bool may_use_fuel(const struct unit *unit, const struct expression *call);

// Whether a for loop's iterator is a built-in one, that runs none of the cart's code.
bool has_plain_iterator(const struct unit *unit, const struct statement *loop);

// Whether a for loop is the plain `for item in all(list)`.
bool walks_all(const struct unit *unit, const struct statement *loop);

#endif
