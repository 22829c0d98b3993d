// The code generator: turns the tree and the plans into bytecode. Its files share these functions.
//
// A destination is either a local's register or code->top. No function changes code->top unless it
// says so, and each writes to a local only when it has read all that it needs.
#ifndef TP8_COMPILER_EMIT_GENERATE_H
#define TP8_COMPILER_EMIT_GENERATE_H

#include "compiler/analyse/cycle_charges.h"
#include "compiler/emit/bytecode.h"
#include "compiler/optimise/optimise.h"

struct operand {
    int32_t rk;
    struct static_type type; // its range may not fit, if the operand is raw
    double bias;
};

// Somewhere to assign to, with its table and key evaluated.
struct place {
    const struct expression *expression;
    bool table_is_upvalue;
    int32_t table, key;
};

static inline struct static_type type_for_operand(struct static_type type)
{
    return (struct static_type){type.tags, type_as_number(type)};
}

static inline bool is_optimised(const struct code *code)
{
    return !code->unit->options->unoptimised;
}

// Expressions

void generate_into(struct code *code, const struct expression *expression, int32_t to);
// As generate_into, but evaluates the expression even if it has a temporary.
void generate_evaluation(struct code *code, const struct expression *expression, int32_t to);
// Each returns where the result is. generate_next always reserves a register; the others may.
int32_t generate_next(struct code *code, const struct expression *expression);
int32_t generate_register(struct code *code, const struct expression *expression);
struct operand generate_operand(struct code *code, const struct expression *expression,
                                enum wrapping wrapping);
// Jumps if the expression counts as `when`, and otherwise falls through.
void generate_condition(struct code *code, const struct expression *expression, bool when,
                        jump_target to);
// Reserves registers for the table and key.
struct place generate_place(struct code *code, const struct expression *expression);
// Returns "local", "field" or the like and sets `name`, as Lua's own messages would describe the
// expression. Returns NULL if they would not.
const char *describe(const struct code *code, const struct expression *expression,
                     const char **name);

// Variables in registers

bool is_in_register(const struct code *code, const struct expression *expression);
// Whether the expression is a local of this function, or has a temporary in a register.
bool has_register(const struct code *code, const struct expression *expression);
// May reserve a register.
struct operand generate_from_register(struct code *code, const struct expression *expression,
                                      enum wrapping wrapping);
void generate_local(struct code *code, const struct statement *statement);
// See statement_plan.accumulations.
void begin_accumulating(struct code *code, const struct statement *loop);
void generate_accumulation(struct code *code, const struct statement *update);
void end_accumulating(struct code *code, const struct statement *loop);
void begin_temporaries(struct code *code, const struct statement *statement);

// Calls

// Leaves `count` values, or ALL_VALUES, from code->top up, without reserving them.
void generate_values(struct code *code, const struct expression *expression, int32_t count);
// Reserves and fills one register.
struct operand generate_argument(struct code *code, const struct expression *expression,
                                 enum wrapping wrapping);
// Reserves and fills `count` registers.
void generate_list(struct code *code, const struct expression *list, int32_t count);
// Reserves and fills a register per value. Returns how many, or ALL_VALUES if the last decides.
// `call` is the call that the values are the arguments of, or NULL.
int32_t generate_open_list(struct code *code, const struct expression *list,
                           const struct expression *call);
void generate_call(struct code *code, const struct expression *call, enum opcode opcode,
                   int32_t result_count);
// Whether the number of an expression's values is known only when it runs.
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
struct operation;
struct operand lower_sum(struct operation *operation);
struct operand lower_negation(struct operation *operation);

// Statements

struct code *generate_function(struct unit *unit, struct code *parent,
                               const struct function *function);
void generate_statements(struct code *code, const struct statement *statement);
void generate_block(struct code *code, const struct statement *statement);
void generate_loop(struct code *code, const struct statement *loop);
// Returns false if the call is to something other than foreach.
bool generate_foreach(struct code *code, const struct expression *call);
jump_target target_of(struct code *code, struct label *label);

// The cycle budget

// Charges `rk` cycles, and if `may_interrupt` checks whether the budget is spent.
void emit_charge(struct code *code, int32_t rk, bool may_interrupt);
void emit_fixed_charge(struct code *code, int32_t cycles, bool may_interrupt);
void emit_pass_charge(struct code *code, const struct statement *loop);
// Between these two calls the budget is in registers, which begin_budget_cache reserves.
void begin_budget_cache(struct code *code, const struct statement *loop);
void end_budget_cache(struct code *code);
// These go around any code that may use the budget's upvalue meanwhile.
void emit_budget_store(struct code *code);
void emit_budget_load(struct code *code);

#endif
