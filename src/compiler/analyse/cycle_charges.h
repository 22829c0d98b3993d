// Plans where the code charges PICO-8's CPU cycles. The plan follows the source as written, so no
// optimisation changes stat(1). Each charge takes real time, so there are as few as accuracy
// allows: a small branch is estimated with the code around it, a small function is charged to its
// callers, and a loop whose length is known when it starts is charged all at once.
#ifndef TP8_COMPILER_ANALYSE_CYCLE_CHARGES_H
#define TP8_COMPILER_ANALYSE_CYCLE_CHARGES_H

#include "compiler/ast.h"

struct charge {
    int32_t before;    // cycles to charge before the statement
    int32_t each_pass; // cycles for each pass of a loop, or of a label that makes a loop
    bool in_advance;   // a loop's passes are charged all at once, when it starts
    double step;       // of a numeric for that is charged so
};

// Also fills unit->entry_cycles: by id, the cycles that each function charges when it is entered.
void plan_cycle_charges(struct unit *unit, struct function *cart);

static inline struct charge *charge_of(const struct unit *unit, const struct statement *statement)
{
    return &unit->charges[statement->id];
}

static inline bool charges_each_pass(const struct unit *unit, const struct statement *loop)
{
    return charge_of(unit, loop)->each_pass > 0 && !charge_of(unit, loop)->in_advance;
}

#endif
