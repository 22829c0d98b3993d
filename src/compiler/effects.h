// What a piece of code may change. The sets are of hashes, so they can only err by being too large.
#ifndef TP8_COMPILER_EFFECTS_H
#define TP8_COMPILER_EFFECTS_H

#include "compiler/ast.h"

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

// Where a variable or an index keeps its value.
struct effects effects_of_place(struct unit *unit, const struct expression *place);

// Of an assignment to a place, and of evaluating an expression, apart from their operands.
struct effects effects_of_store(struct unit *unit, const struct expression *place);
struct effects effects_of_step(struct unit *unit, const struct expression *expression);

struct survey {
    struct effects effects;
    int32_t size;       // in expressions
    int32_t fuel_users; // calls that may be
    bool has_goto;      // other than a break
    bool is_plain;      // it holds no loop, label or function
};

// Of one pass of a loop.
struct survey survey_loop(struct unit *unit, const struct statement *loop);

#endif
