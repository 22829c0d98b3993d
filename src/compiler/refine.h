// Follows each function in the order that it runs, which inference does not. That sharpens the
// facts, and finds values that are worked out twice, or in every pass of a loop: each of those gets
// a hidden variable to be kept in.
//
// refine_statement.c and refine_expression.c share all but the first of these.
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
};

void refine_function(struct refiner *refiner, const struct function *function);

// An operand is used from whatever register it is in, but an argument has to be moved anyway.
enum role { AS_OPERAND, AS_ARGUMENT };

struct value refine_value(struct refiner *refiner, struct expression *expression, enum role role);
void refine_list(struct refiner *refiner, struct expression *list);
struct fork refine_condition(struct refiner *refiner, struct expression *condition);
// A call whose results are dropped.
void refine_call(struct refiner *refiner, struct expression *call);

struct access refine_access(struct refiner *refiner, struct expression *place);
struct value refine_load(struct refiner *refiner, struct access *access, enum role role);
// `from` is the expression that gave the value, or NULL if nothing is known of it.
void refine_store(struct refiner *refiner, struct access *access, struct expression *from,
                  struct value value);

#endif
