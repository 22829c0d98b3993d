// One operation on its way to being inline code: the checks that keep its result exact, and the
// slow path, a call, that they fall back on.
//
// A check on an operand compares it with a constant that lies off the grid, on the left. If the
// operand is no number, Lua asks the numbers' metatable, which knows a check by that constant and
// makes it fail. So one instruction tests both type and range.
#ifndef TP8_COMPILER_GUARD_H
#define TP8_COMPILER_GUARD_H

#include "compiler/generate.h"

struct operation {
    struct code *code;
    const struct expression *expression; // an operator, or a call of a built-in
    struct operand a, b;
    struct operand given[2]; // as the slow path finds them, since checks come before changes
    int32_t operand_count;
    int32_t to;
    enum wrapping wrapping;
    bool is_native;    // Lua's own instruction would find the right metamethod
    target slow, done; // the first only once something leads there
};

// Whether Lua's own operators might treat the operand otherwise than PICO-8 would.
bool is_suspect(const struct operation *operation, const struct operand *operand);

// Each takes the slow path unless the operand is a number within the bound, and narrows what is
// known of it. Each emits nothing if that is known already.
void require_at_least(struct operation *operation, struct operand *operand, double bound);
void require_at_most(struct operation *operation, struct operand *operand, double bound);
void require_number(struct operation *operation, struct operand *operand);

// For a register that holds a number, on the grid or not: each jumps if it is past the bound.
void emit_check_above(struct code *code, int32_t reg, double high, target outside);
void emit_check_below(struct code *code, int32_t reg, double low, target outside);
target slow_path(struct operation *operation);

// The result in `to` of an instruction that may have called a metamethod.
struct operand native_result(const struct operation *operation, struct range range);

// Ends an operation, given its inline result, and returns the result by either path.
struct operand finish_operation(struct operation *operation, struct operand result);

#endif
