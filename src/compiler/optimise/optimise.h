// The optimiser's two passes, and the plans that they leave for the code generator. A temporary is
// an added local that holds a value which the source computes more than once.
#ifndef TP8_COMPILER_OPTIMISE_OPTIMISE_H
#define TP8_COMPILER_OPTIMISE_OPTIMISE_H

#include "compiler/analyse/infer.h"
#include "compiler/optimise/lowering.h"

struct variable_plan {
    const struct expression *source;          // the expression that fills a temporary
    const struct statement *last_read_in;     // the short loop that has the last read, if any
    int32_t unwrapped_reads, unrounded_reads; // how many reads accept a number in that form
    bool invariant; // only the first pass of the loop needs to fill the temporary
    bool stays_wrapped;
};

struct expression_plan {
    struct variable *temporary; // which the expression fills if it is the source, and else reads
    bool
        fetches_table; // an index loads its table first, since its key's code may replace the table
};

struct statement_plan {
    variable_array temporaries;              // whose scope begins at the statement
    ARRAY(struct statement *) accumulations; // of a loop: each += that might be wrapped only once
    int32_t live_level;     // locals below this position may come to the loop again
    bool accumulates;       // this += is left unwrapped until its loop ends
    bool list_is_unchanged; // by the body of a loop over all(list)
    bool caches_budget;     // the loop keeps the cycle budget in registers
    bool is_peeled;         // the loop's first pass is generated separately
};

void promote_globals(struct unit *unit);
// Narrows the inferred types, and makes the plans, which stay empty for unoptimised code.
void number_values(struct unit *unit, struct function *cart);

static inline struct variable_plan *variable_plan(const struct unit *unit,
                                                  const struct variable *variable)
{
    return &unit->variable_plans[variable->id];
}

static inline struct statement_plan *statement_plan(const struct unit *unit,
                                                    const struct statement *statement)
{
    return &unit->statement_plans[statement->id];
}

#endif
