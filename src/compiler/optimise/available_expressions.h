// Available expressions: the values that have been computed on every path to some point of a
// function and are still valid there, with their types. Only the 64 newest entries are kept, so
// that the set at a branch is one word.
#ifndef TP8_COMPILER_OPTIMISE_AVAILABLE_EXPRESSIONS_H
#define TP8_COMPILER_OPTIMISE_AVAILABLE_EXPRESSIONS_H

#include "compiler/analyse/effects.h"
#include "compiler/static_type.h"

// Two values with the same number are sure to be equal.
typedef uint64_t value_number;

// How a value is computed: by reading a variable, or by an operation on two other values.
struct value_key {
    uintptr_t operation;
    value_number a, b;
};

struct value {
    value_number number;
    struct expression *source; // computes the value; NULL if no temporary should hold it
    struct statement *home;    // where the scope of that temporary would begin
    uint32_t entry;            // the serial number of the value's entry, or 0
    bool invariant;            // the same in every pass of the innermost loop
};

struct available_value {
    struct value_key key;
    struct effects killed_by;
    struct static_type type;
    struct value value;
};

// Bit n of `valid` says whether the entry with the serial number `latest - n` is available.
struct available_set {
    uint64_t valid;
    uint32_t latest;
};

enum { MAX_AVAILABLE = 64 };

struct available {
    struct available_set set;
    struct available_value entries[MAX_AVAILABLE];
};

// Each returns the newest matching entry that is available, or NULL.
const struct available_value *available_find(const struct available *available,
                                             struct value_key key);
const struct available_value *available_entry(const struct available *available,
                                              struct value value);
struct value available_add(struct available *available, const struct available_value *entry);
void available_kill(struct available *available, struct effects effects);
// Kills what a loop may change, and marks the remaining values as invariant.
void available_enter_loop(struct available *available, struct effects effects);
void available_restore(struct available *available, struct available_set set);
struct available_set available_in_both(struct available_set a, struct available_set b);

#endif
