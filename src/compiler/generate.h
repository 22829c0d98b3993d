// The code generator, whose files, generate_*.c, share these.
//
// A destination is either a local's register or code->top. No function changes code->top unless it
// says so, and each writes to a local only when it has read all that it needs.
#ifndef TP8_COMPILER_GENERATE_H
#define TP8_COMPILER_GENERATE_H

#include "compiler/code.h"
#include "compiler/plan.h"

struct operand {
    int32_t rk;
    struct fact fact; // whose range may not fit, if it is UNWRAPPED
    double bias;
};

// Somewhere to assign to, with its table and key evaluated.
struct place {
    const struct expression *expression;
    bool table_is_upvalue;
    int32_t table, key;
};

static inline bool is_optimised(const struct code *code)
{
    return !code->unit->options->unoptimised;
}

// Expressions

void generate_into(struct code *code, const struct expression *expression, int32_t to);
// The same, even if it is held.
void generate_afresh(struct code *code, const struct expression *expression, int32_t to);
// These three may reserve a register for the result; the first always does.
int32_t generate_next(struct code *code, const struct expression *expression);
int32_t generate_register(struct code *code, const struct expression *expression);
struct operand generate_operand(struct code *code, const struct expression *expression,
                                enum wrapping wrapping);
// Jumps if the expression counts as `outcome`, and otherwise falls through.
void generate_condition(struct code *code, const struct expression *expression, bool outcome,
                        target to);
// Reserves registers for the table and key.
struct place generate_place(struct code *code, const struct expression *expression);
// Names what Lua's own messages would call the expression. Returns NULL if they would not.
const char *describe(const struct code *code, const struct expression *expression,
                     const char **name);

// Variables in registers

bool is_in_register(const struct code *code, const struct expression *expression);
// Whether it is that, or has a hidden variable.
bool is_held(const struct code *code, const struct expression *expression);
// May reserve a register.
struct operand generate_held(struct code *code, const struct expression *expression,
                             enum wrapping wrapping);
void generate_local(struct code *code, const struct statement *statement);
// See statement.accumulations.
void begin_accumulating(const struct statement *loop);
void generate_accumulation(struct code *code, const struct statement *update);
void end_accumulating(struct code *code, const struct statement *loop);
void begin_hidden_variables(struct code *code, const struct statement *statement);

// Calls

// Leaves `count` values, or ALL_VALUES, from code->top up, without reserving them.
void generate_values(struct code *code, const struct expression *expression, int32_t count);
// Reserves and fills one register.
struct operand generate_argument(struct code *code, const struct expression *expression,
                                 enum wrapping wrapping);
// Reserves and fills `count` registers.
void generate_list(struct code *code, const struct expression *list, int32_t count);
// Reserves and fills as many as there are. Returns how many, or ALL_VALUES if the last decides.
// `call` is what they are the arguments of, if anything.
int32_t generate_open_list(struct code *code, const struct expression *list,
                           const struct expression *call);
void generate_call(struct code *code, const struct expression *call, enum opcode opcode,
                   int32_t result_count);
// Whether the number of its values is known only when it runs.
bool is_open(const struct code *code, const struct expression *expression);
// Calls an operator's function with its operands evaluated in place.
void generate_operator_call(struct code *code, const struct expression *expression, int32_t to);
// The CALL of an operator's function, whose line number leads to the operands' names.
void emit_operator_call(struct code *code, const struct expression *expression, int32_t base,
                        int32_t operand_count);

// Arithmetic

// For an expression that is_arithmetic.
struct operand generate_arithmetic(struct code *code, const struct expression *expression,
                                   int32_t to, enum wrapping wrapping);
// Jumps if the value is no number.
void emit_number_check(struct code *code, int32_t rk, target otherwise);

// Statements

struct code *generate_function(struct unit *unit, struct code *parent,
                               const struct function *function);
void generate_statements(struct code *code, const struct statement *statement);
void generate_block(struct code *code, const struct statement *statement);
void generate_loop(struct code *code, const struct statement *loop);
// Returns false if the call is to something other than foreach.
bool generate_foreach(struct code *code, const struct expression *call);
target target_of(struct code *code, struct label *label);

// CPU time

// Charges `rk` cycles, and if `may_interrupt` looks whether the frame's time is up.
void emit_charge(struct code *code, int32_t rk, bool may_interrupt);
void emit_fixed_charge(struct code *code, int32_t cycles, bool may_interrupt);
void emit_pass_charge(struct code *code, const struct statement *loop);
// Between these the fuel is in registers, which the first reserves.
void begin_meter(struct code *code, const struct statement *loop);
void end_meter(struct code *code);
// These go around whatever else may use the fuel meanwhile.
void emit_fuel_handover(struct code *code);
void emit_fuel_takeover(struct code *code);

#endif
