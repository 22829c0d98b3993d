// Follows each function in the order that it runs, which inference does not. That sharpens the
// facts, and finds values that are worked out twice, or in every pass of a loop: each of those gets
// a hidden variable to be kept in.
//
// The files refine_*.c share all but the first of these.
#ifndef TP8_COMPILER_REFINE_H
#define TP8_COMPILER_REFINE_H

#include "compiler/effects.h"
#include "compiler/knowledge.h"

void refine(struct unit *unit, struct function *cart);

// Where the code in hand stands.
struct position {
    const struct function *function;
    struct statement *statement;
    struct statement *loop; // if its first pass can be generated apart, and always comes here
    struct effects loop_effects;
    int32_t lasting_level;        // locals below this position outlast a jump back from here
    struct statement *short_loop; // the innermost, if it is plain and has at most 2^16 passes

    // The target of a compound assignment, which has been read already.
    const struct expression *updating;
    struct value updated;
};

struct refiner {
    struct unit *unit;
    struct knowledge knowledge;
    struct position at;
    identity last_identity;
};

// The states where a condition has come out true, and false.
struct fork {
    struct state yes, no;
};

// A variable or an index, with its table and key evaluated.
struct access {
    struct expression *place;
    struct value table, key;
    struct state before; // them
};

enum role {
    AS_OPERAND,  // which is used from whatever register it is in
    AS_ARGUMENT, // which has to be moved anyway
    AS_SUBJECT,  // of an index or a #, which an error would name
};

static inline bool is_own_local(const struct refiner *refiner, const struct expression *expression)
{
    return is_local_of(refiner->at.function, expression);
}

// Values

struct value unknown_value(struct refiner *refiner);
struct value constant_value(const struct expression *constant);
// `source` may be NULL, if it is not worth keeping.
struct value learn_value(struct refiner *refiner, struct expression *source, struct lesson lesson);
// Settles that the code will want a value, and so takes it from a register if it can. The operands
// of something that is itself taken from a register never come to this. So what was learnt from
// them must be forgotten, unless they are invariant too and the first pass has worked them out.
void want_value(struct refiner *refiner, struct expression *expression, struct value value);
// Count the reads of a local, and those of them that would take it unfinished.
void note_read(struct refiner *refiner, struct variable *local);
void note_leniency(struct refiner *refiner, const struct expression *user,
                   const struct expression *operand);

// Expressions. A visit_ function leaves it to its caller to want the value.

struct value visit_value(struct refiner *refiner, struct expression *expression, enum role role);
struct value refine_value(struct refiner *refiner, struct expression *expression, enum role role);
void refine_list(struct refiner *refiner, struct expression *list);
void refine_call(struct refiner *refiner, struct expression *call);
struct fork refine_condition(struct refiner *refiner, struct expression *condition);
void refine_function(struct refiner *refiner, const struct function *function);

// Places

struct value visit_place(struct refiner *refiner, struct expression *place, enum role role);
void refine_callee(struct refiner *refiner, struct expression *place);
struct access refine_access(struct refiner *refiner, struct expression *place);
// Reads the target of a compound assignment.
struct value refine_load(struct refiner *refiner, struct access *access);
// `from` is the expression that gave the value, or NULL if nothing is known of it.
void refine_store(struct refiner *refiner, struct access *access, struct expression *from,
                  struct value value);

#endif
