// Value numbering: walks each function in the order that it runs, narrowing types by assignments
// and conditions. A value that is computed twice, or in every pass of a loop, is given a temporary.
// This header is private to value_numbering.c and number_*.c.
#ifndef TP8_COMPILER_OPTIMISE_VALUE_NUMBERING_H
#define TP8_COMPILER_OPTIMISE_VALUE_NUMBERING_H

#include "compiler/optimise/available_expressions.h"
#include "compiler/optimise/optimise.h"

// Where the walk has got to.
struct numbering_position {
    const struct function *function;
    struct statement *statement;
    struct statement *loop; // the loop, if it can be peeled and every pass comes here
    struct effects loop_effects;
    int32_t live_level;           // locals below this position outlast a jump back from here
    struct statement *short_loop; // the innermost loop, if plain and of at most 2^16 passes

    // The target of a compound assignment, which has been read already.
    const struct expression *updating;
    struct value updated;
};

// How the current short loop uses a local.
struct loop_reads {
    int32_t wrapped_reads; // reads that need a wrapped number
    bool is_added_to;      // by a +=
};

struct numbering {
    struct unit *unit;
    struct available available;
    struct numbering_position at;
    value_number last_number;
    struct loop_reads *loop_reads; // by the id of a local
};

// What is available where a condition has come out true, and false.
struct branch_sets {
    struct available_set yes, no;
};

// A variable or an index, with its table and key evaluated.
struct access {
    struct expression *place;
    struct value table, key;
    struct available_set before; // what was available before the table and key
};

enum role {
    AS_OPERAND,  // used from whatever register it is in
    AS_ARGUMENT, // moved to another register anyway
    AS_SUBJECT,  // indexed or measured with #, so an error would name it
};

static inline bool is_own_local(const struct numbering *pass, const struct expression *expression)
{
    return is_local_of(pass->at.function, expression);
}

// Values

struct value unknown_value(struct numbering *pass);
struct value constant_value(const struct unit *unit, const struct expression *constant);
// Makes a value available. `source` is NULL if the value is not worth a temporary.
struct value add_value(struct numbering *pass, struct expression *source,
                       struct available_value entry);
// Notes that the code needs a value, and reads it from a temporary if it can. This is never called
// for the operands of an expression that is itself read from a temporary, so the values of those
// operands must be killed, unless they are invariant and the loop's first pass has computed them.
void use_value(struct numbering *pass, struct expression *expression, struct value value);
// These count the reads of a local, and how many of the reads accept a raw number.
void count_read(struct numbering *pass, struct variable *local);
void count_raw_read(struct numbering *pass, const struct expression *user,
                    const struct expression *operand);

// Expressions. A visit_ function leaves it to its caller to call use_value.

struct value visit_value(struct numbering *pass, struct expression *expression, enum role role);
struct value number_value(struct numbering *pass, struct expression *expression, enum role role);
void number_list(struct numbering *pass, struct expression *list);
void number_call(struct numbering *pass, struct expression *call);
struct branch_sets number_condition(struct numbering *pass, struct expression *condition);
void number_function(struct numbering *pass, const struct function *function);

// Places

struct value visit_place(struct numbering *pass, struct expression *place, enum role role);
void number_callee(struct numbering *pass, struct expression *place);
struct access number_access(struct numbering *pass, struct expression *place);
// Reads the target of a compound assignment.
struct value number_load(struct numbering *pass, struct access *access);
// `from` is the expression that gave the value, or NULL if nothing is known of it.
void number_store(struct numbering *pass, struct access *access, struct expression *from,
                  struct value value);

#endif
