// What is known at one point of a function: which values are at hand, and facts about them.
//
// Only the latest few things learnt are remembered, so that the state at a branch is one word.
#ifndef TP8_COMPILER_KNOWLEDGE_H
#define TP8_COMPILER_KNOWLEDGE_H

#include "compiler/ast.h"

// Equal for values that are sure to be equal.
typedef uint64_t identity;

// How a value is had: from a variable, or by some operation on two others.
struct recipe {
    uintptr_t method;
    identity a, b;
};

struct value {
    identity identity;
    struct expression *source; // that yields it, if a register could keep it from there
    struct statement *home;    // before which that register would be set aside
    uint32_t lesson;           // the number of the one that tells of it, or 0
    bool invariant;            // the same in every pass of the innermost loop
};

struct lesson {
    struct recipe recipe;
    struct effects undone_by;
    struct fact fact;
    struct value value;
};

// Bit n says whether lesson number `latest - n` holds.
struct state {
    uint64_t holding;
    uint32_t latest;
};

enum { LESSONS_REMEMBERED = 64 };

struct knowledge {
    struct state state;
    struct lesson lessons[LESSONS_REMEMBERED];
};

// The latest that holds, or NULL.
const struct lesson *knowledge_find(const struct knowledge *knowledge, struct recipe recipe);
const struct lesson *knowledge_of(const struct knowledge *knowledge, struct value value);

struct value knowledge_learn(struct knowledge *knowledge, const struct lesson *lesson);
void knowledge_forget(struct knowledge *knowledge, struct effects effects);

// Forgets what a loop may change, so that the rest is invariant in it.
void knowledge_enter_loop(struct knowledge *knowledge, struct effects effects);

void knowledge_return_to(struct knowledge *knowledge, struct state state);

// What holds in both.
struct state state_common(struct state a, struct state b);

#endif
