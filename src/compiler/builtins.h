// What the compiler knows about PICO-8's built-in functions.
#ifndef TP8_COMPILER_BUILTINS_H
#define TP8_COMPILER_BUILTINS_H

#include "compiler/static_type.h"

enum {
    // PICO-8 declares the function as a local, so it stays in reach when _ENV is replaced.
    BUILTIN_LOCAL = 1,
    // The function neither keeps an argument nor passes one on.
    BUILTIN_NO_ESCAPE = 2,
    // No argument escapes, and the function rounds and wraps its arguments to 16.16 itself.
    BUILTIN_NUMERIC = 4 | BUILTIN_NO_ESCAPE,
    // The function ends the frame or may read the CPU's load.
    BUILTIN_TIMING = 8,
    // The function only returns one number, which depends on its arguments alone.
    BUILTIN_PURE = 16,
    // The function changes the items of a list.
    BUILTIN_EDITS = 32,
    // The function lets the cart's own code run, even without metamethods.
    BUILTIN_RUNS_CART = 64,
    // The function returns an iterator that changes nothing.
    BUILTIN_ITERATES = 128,
};

// The built-ins that some pass treats specially.
enum builtin_form {
    FORM_PLAIN,
    FORM_OPERATOR, // as `operation`, but a value that is no number counts as 0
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
    struct static_type result; // the first result; no tags if nothing is known
    enum builtin_form form;
    enum operator_kind operation;
};

// The last entry has no name.
extern const struct builtin builtins[];

static inline bool builtin_is_numeric(const struct builtin *builtin)
{
    return (builtin->flags & BUILTIN_NUMERIC) == BUILTIN_NUMERIC;
}

#endif
