// The bytecode of one function as it is built: instructions, jumps, registers and constants.
// Rare paths go in a second, cold stream that is placed after the hot one, so that the usual path
// takes no jumps.
#ifndef TP8_COMPILER_EMIT_BYTECODE_H
#define TP8_COMPILER_EMIT_BYTECODE_H

#include "compiler/ast.h"
#include "compiler/static_type.h"

// Lua 5.2's instructions, in its order. R is a register, K a constant, RK either, U an upvalue.
enum opcode {
    OP_MOVE,     // R[A] = R[B]
    OP_LOADK,    // R[A] = K[Bx]
    OP_LOADKX,   // not used
    OP_LOADBOOL, // R[A] = B; if C, skip the next
    OP_LOADNIL,  // R[A..A+B] = nil
    OP_GETUPVAL, // R[A] = U[B]
    OP_GETTABUP, // R[A] = U[B][RK[C]]
    OP_GETTABLE, // R[A] = R[B][RK[C]]
    OP_SETTABUP, // U[A][RK[B]] = RK[C]
    OP_SETUPVAL, // U[B] = R[A]
    OP_SETTABLE, // R[A][RK[B]] = RK[C]
    OP_NEWTABLE, // R[A] = {}, with room for B items and C fields; A must be the top register
    OP_SELF,     // R[A+1] = R[B]; R[A] = R[B][RK[C]]
    OP_ADD,      // R[A] = RK[B] + RK[C], and likewise the next five
    OP_SUB,
    OP_MUL,
    OP_DIV,
    OP_MOD,
    OP_POW,
    OP_UNM, // R[A] = -R[B], and likewise the next two
    OP_NOT,
    OP_LEN,
    OP_CONCAT, // R[A] = R[B] .. ... .. R[C]
    OP_JMP,    // jump; if A, first close the upvalues from R[A-1] up
    OP_EQ,     // take the next jump if (RK[B] == RK[C]) is A, and likewise the next two
    OP_LT,
    OP_LE,
    OP_TEST,     // take the next jump if R[A] counts as C
    OP_TESTSET,  // if R[B] counts as C, R[A] = R[B] and take the next jump
    OP_CALL,     // R[A..A+C-2] = R[A](R[A+1..A+B-1]); a B or C of 0 means "to the top"
    OP_TAILCALL, // return R[A](R[A+1..A+B-1])
    OP_RETURN,   // return R[A..A+B-2]
    OP_FORLOOP,  // R[A] += R[A+2]; if within R[A+1], R[A+3] = R[A] and jump
    OP_FORPREP,  // R[A] -= R[A+2]; jump
    OP_TFORCALL, // R[A+3..A+2+C] = R[A](R[A+1], R[A+2])
    OP_TFORLOOP, // if R[A+1] ~= nil, R[A] = R[A+1] and jump
    OP_SETLIST,  // R[A][(C-1)*50+i] = R[A+i], for i to B; if C is 0, C is in the next
    OP_CLOSURE,  // R[A] = the function Bx; A must be the top register
    OP_VARARG,   // R[A..A+B-2] = ...
    OP_EXTRAARG, // Ax, for the instruction before
};

enum {
    RK_CONSTANT = 256, // the bit that makes an RK a constant
    MAX_B_OR_C = 511,
    ALL_VALUES = -1, // as a count of arguments or results
};

// A place to jump to, which may not have been reached yet. 0 is none.
typedef int32_t jump_target;

struct instruction {
    uint32_t word;
    int32_t line;
    jump_target jump;
    uint32_t offset_bits; // the rest of a jump's word, which code_resolve_jumps works out
};

struct constant {
    enum expression_kind kind; // nil, false, true, number or string
    double number;
    const struct name *string;
    int32_t next_in_bucket; // the next constant's index plus 1, or 0
};

struct local_scope {
    const struct variable *variable; // NULL for a loop's control registers
    int32_t start, end;
};

struct upvalue {
    const struct variable *variable;
    bool in_parent_register; // else among the parent's upvalues
    int32_t index;
};

struct register_state {
    int32_t reg;
    bool in_register;  // a temporary was given a register; otherwise its value is computed again
    bool accumulating; // the number is left unwrapped until the current loop ends
    bool is_raw;       // the number is not yet rounded or wrapped, and lies in `range`
    struct range range;
};

enum { CONSTANT_BUCKETS = 509 };

struct code {
    struct unit *unit;
    struct code *parent;
    const struct function *function;
    struct register_state *registers; // by variable id; all functions share this and the next
    jump_target *labels;              // by label id

    ARRAY(struct instruction) hot, cold;
    int32_t cold_depth; // 0 while the hot stream is being written
    jump_target past_inner;
    int32_t line;
    ARRAY(int32_t) targets; // an index into hot, or the complement of one into cold

    ARRAY(struct constant) constants;
    int32_t constant_buckets[CONSTANT_BUCKETS];
    ARRAY(struct upvalue) upvalues;
    ARRAY(struct code *) children;

    ARRAY(struct local_scope) scopes;
    ARRAY(int32_t) locals; // the index in scopes of each register that holds a local
    int32_t top;           // the first free register
    int32_t frame_size;

    const struct place *updating; // the target of the current compound assignment
    bool past_first_pass;         // of a peeled loop
    bool caches_budget;
    int32_t budget_register; // the first of the registers that cache the budget
};

struct code *code_new(struct unit *unit, struct code *parent, const struct function *function);

void emit(struct code *code, enum opcode opcode, int32_t a, int32_t b, int32_t c);
void emit_wide(struct code *code, enum opcode opcode, int32_t a, int32_t bx);
void emit_move(struct code *code, int32_t to, int32_t from_rk);
void emit_constant(struct code *code, int32_t to, struct constant constant);
void emit_number(struct code *code, int32_t to, double number);
void emit_upvalue(struct code *code, int32_t to, const struct variable *variable);

jump_target new_target(struct code *code);
void place_target(struct code *code, jump_target here);
void emit_jump(struct code *code, jump_target to);
void emit_jump_as(struct code *code, enum opcode opcode, int32_t a, jump_target to);
// Jumps if the comparison, OP_EQ, OP_LT or OP_LE, comes out as `when`.
void emit_branch(struct code *code, enum opcode opcode, bool when, int32_t left_rk,
                 int32_t right_rk, jump_target to);
// Closes the upvalues of the locals from register `level` up, and jumps to `to` unless that is 0.
void emit_leaving(struct code *code, int32_t level, jump_target to);

// What is emitted between these two calls is cold code, which is reached through `entry` and goes
// on at `exit`. If one such stretch lies within another, the outer stretch jumps over the inner.
void begin_cold(struct code *code, jump_target entry);
void end_cold(struct code *code, jump_target exit);

// Returns the first of `count` more registers.
int32_t reserve(struct code *code, int32_t count);

// Each returns an RK. A constant with too high an index for an RK is loaded into a new register.
int32_t constant_operand(struct code *code, struct constant constant);
int32_t number_operand(struct code *code, double number);
void emit_with_constant(struct code *code, enum opcode opcode, int32_t to, int32_t rk,
                        double constant);

int32_t upvalue_index(struct code *code, const struct variable *variable);

// The next register, which is already reserved, becomes a local.
void begin_local(struct code *code, struct variable *variable);
// Likewise for a loop's control registers.
void begin_loop_registers(struct code *code, int32_t count);
// Returns NULL for a loop's control register.
const struct variable *local_in(const struct code *code, int32_t reg);
void end_locals(struct code *code, int32_t level);

// Appends the cold stream to the hot one, and fills in the jumps.
void code_resolve_jumps(struct code *code);
// Returns a Lua binary chunk, which is in the unit's arena.
const char *dump_chunk(const struct code *code, size_t *size);

#endif
