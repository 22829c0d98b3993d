// The overflow checks and type checks that keep an inline operation exact, and the slow path, a
// call of the runtime, that is taken when a check fails.
//
// A check on an operand compares it with a constant that lies off the grid, on the left. If the
// operand is no number, Lua asks the numbers' metatable, which knows a check by that constant and
// makes it fail. So one instruction tests both type and range.
#ifndef TP8_COMPILER_EMIT_OVERFLOW_CHECK_H
#define TP8_COMPILER_EMIT_OVERFLOW_CHECK_H

#include "compiler/emit/round_and_wrap.h"

struct operation {
    struct code *code;
    const struct expression *expression; // an operator, or a call of a built-in
    struct operand a, b;
    struct operand given[2]; // a and b unchanged, as the slow path finds them
    int32_t operand_count;
    int32_t to;
    enum wrapping wrapping;
    bool is_native;         // Lua's own instruction would find the right metamethod
    jump_target slow, done; // `slow` is 0 until a check leads there
};

// Whether Lua's own operators might treat the operand differently from PICO-8's.
bool needs_type_check(const struct operation *operation, const struct operand *operand);

// Each takes the slow path unless the operand is a number within the bound, and narrows the
// operand's type. Each emits nothing if the type proves that already.
void require_at_least(struct operation *operation, struct operand *operand, double bound);
void require_at_most(struct operation *operation, struct operand *operand, double bound);
void require_number(struct operation *operation, struct operand *operand);

// Jumps if the number in `reg`, on the grid or not, is above `high`.
void emit_check_above(struct code *code, int32_t reg, double high, jump_target outside);
// Jumps if the number in `reg`, which lies in `range`, does not fit in 16.16.
void emit_overflow_check(struct code *code, int32_t reg, struct range range, jump_target overflow);
// Jumps if the value is no number.
void emit_number_check(struct code *code, int32_t rk, jump_target otherwise);
jump_target slow_path(struct operation *operation);

// The result in `to` of an instruction that may have called a metamethod.
struct operand native_result(const struct operation *operation, struct range range);

// Ends an operation, given its inline result, and returns the result by either path.
struct operand end_operation(struct operation *operation, struct operand result);

#endif
