// Side effects: which variables and table slots a piece of code may change. Each set has a bit for
// each hash of a member, so a set can err only by being too large.
#ifndef TP8_COMPILER_ANALYSE_EFFECTS_H
#define TP8_COMPILER_ANALYSE_EFFECTS_H

#include "compiler/ast.h"

struct effects {
    uint64_t locals; // variables that no other function can reach
    uint64_t shared; // other variables
    uint64_t slots;  // keys, of any table
};

// All that a call of unknown code can reach.
#define ANY_EFFECT ((struct effects){.shared = UINT64_MAX, .slots = UINT64_MAX})

// The lowest bits of a set of slots are for keys that are no strings.
enum { ITEM_BITS = 16, ALL_ITEMS = (1 << ITEM_BITS) - 1 };

static inline bool effects_overlap(struct effects a, struct effects b)
{
    return (a.locals & b.locals) | (a.shared & b.shared) | (a.slots & b.slots);
}

static inline bool effects_are_none(struct effects effects)
{
    return !(effects.locals | effects.shared | effects.slots);
}

// Call this before any function below.
void effects_prepare(struct unit *unit);
// Where a variable or an index keeps its value.
struct effects effects_of_place(struct unit *unit, const struct expression *place);

// The effects of assigning to a place, and of evaluating an expression, leaving out their operands.
struct effects effects_of_store(struct unit *unit, const struct expression *place);
struct effects effects_of_operation(struct unit *unit, const struct expression *expression);

struct summary {
    struct effects effects;
    int32_t size;         // in expressions
    int32_t budget_users; // calls that may use the cycle budget
    bool has_goto;        // other than a break
    bool is_plain;        // the code holds no loop, label or function
};

// Summarises one pass of a loop.
struct summary summarise_loop(struct unit *unit, const struct statement *loop);

#endif
