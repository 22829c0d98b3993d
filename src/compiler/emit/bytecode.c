#include "compiler/emit/bytecode.h"

enum {
    A_SHIFT = 6,
    C_SHIFT = 14,
    B_SHIFT = 23,
    BX_SHIFT = C_SHIFT,
    MAX_JUMP = (1 << 17) - 1, // and the bias of a jump's offset
    MAX_REGISTERS = 255,
    MAX_JUMP_CHAIN = 8, // a loop may be nothing but jumps
};

struct code *code_new(struct unit *unit, struct code *parent, const struct function *function)
{
    struct code *code = NEW(unit, struct code);
    code->unit = unit;
    code->parent = parent;
    code->function = function;
    code->registers =
        parent ? parent->registers : NEW_TABLE(unit, struct register_state, unit->variable_count);
    code->labels = parent ? parent->labels : NEW_TABLE(unit, jump_target, unit->label_count);
    code->line = function->line;
    code->frame_size = 2; // the least that Lua allows
    new_target(code);     // so that no real target is 0
    return code;
}

static noreturn void fail(const struct code *code, const char *cause)
{
    unit_fail(code->unit, code->line > 0 ? code->line : 1, 1, "%s", cause);
}

static void append(struct code *code, uint32_t word, jump_target jump)
{
    const struct instruction instruction = {word, code->line, jump, 0};
    if (code->cold_depth > 0)
        APPEND(code->unit, code->cold, instruction);
    else
        APPEND(code->unit, code->hot, instruction);
}

static uint32_t head(enum opcode opcode, int32_t a)
{
    return (uint32_t)opcode | (uint32_t)a << A_SHIFT;
}

void emit(struct code *code, enum opcode opcode, int32_t a, int32_t b, int32_t c)
{
    append(code, head(opcode, a) | (uint32_t)b << B_SHIFT | (uint32_t)c << C_SHIFT, 0);
}

void emit_wide(struct code *code, enum opcode opcode, int32_t a, int32_t bx)
{
    append(code, head(opcode, a) | (uint32_t)bx << BX_SHIFT, 0);
}

void emit_move(struct code *code, int32_t to, int32_t from_rk)
{
    if (from_rk & RK_CONSTANT)
        emit_wide(code, OP_LOADK, to, from_rk - RK_CONSTANT);
    else if (from_rk != to)
        emit(code, OP_MOVE, to, from_rk, 0);
}

static int32_t constant_index(struct code *code, struct constant wanted)
{
    const uint64_t hash =
        wanted.string ? (uintptr_t)wanted.string : (uint32_t)fixed_from_double(wanted.number);
    int32_t *bucket = &code->constant_buckets[hash % CONSTANT_BUCKETS];
    for (int32_t link = *bucket; link; link = code->constants.items[link - 1].next_in_bucket) {
        const struct constant *known = &code->constants.items[link - 1];
        if (known->kind == wanted.kind && known->number == wanted.number &&
            known->string == wanted.string)
            return link - 1;
    }
    wanted.next_in_bucket = *bucket;
    APPEND(code->unit, code->constants, wanted);
    *bucket = code->constants.count;
    return *bucket - 1;
}

void emit_constant(struct code *code, int32_t to, struct constant constant)
{
    emit_wide(code, OP_LOADK, to, constant_index(code, constant));
}

void emit_number(struct code *code, int32_t to, double number)
{
    emit_constant(code, to, (struct constant){.kind = EXPRESSION_NUMBER, .number = number});
}

int32_t constant_operand(struct code *code, struct constant constant)
{
    const int32_t index = constant_index(code, constant);
    if (index < RK_CONSTANT)
        return index | RK_CONSTANT;
    const int32_t reg = reserve(code, 1);
    emit_wide(code, OP_LOADK, reg, index);
    return reg;
}

int32_t number_operand(struct code *code, double number)
{
    return constant_operand(code, (struct constant){.kind = EXPRESSION_NUMBER, .number = number});
}

void emit_with_constant(struct code *code, enum opcode opcode, int32_t to, int32_t rk,
                        double constant)
{
    const int32_t top = code->top;
    emit(code, opcode, to, rk, number_operand(code, constant));
    code->top = top;
}

int32_t upvalue_index(struct code *code, const struct variable *variable)
{
    for (int32_t i = 0; i < code->upvalues.count; i++)
        if (code->upvalues.items[i].variable == variable)
            return i;
    if (code->upvalues.count == MAX_UPVALUES)
        fail(code, "this function uses too many variables from outside it");

    struct upvalue upvalue = {.variable = variable};
    if (code->parent) {
        upvalue.in_parent_register = variable->owner == code->parent->function;
        upvalue.index = upvalue.in_parent_register ? code->registers[variable->id].reg
                                                   : upvalue_index(code->parent, variable);
    }
    APPEND(code->unit, code->upvalues, upvalue);
    return code->upvalues.count - 1;
}

void emit_upvalue(struct code *code, int32_t to, const struct variable *variable)
{
    emit(code, OP_GETUPVAL, to, upvalue_index(code, variable), 0);
}

jump_target new_target(struct code *code)
{
    APPEND(code->unit, code->targets, 0);
    return code->targets.count - 1;
}

void place_target(struct code *code, jump_target here)
{
    code->targets.items[here] = code->cold_depth > 0 ? ~code->cold.count : code->hot.count;
}

void emit_jump_as(struct code *code, enum opcode opcode, int32_t a, jump_target to)
{
    append(code, head(opcode, a), to);
}

void emit_jump(struct code *code, jump_target to)
{
    emit_jump_as(code, OP_JMP, 0, to);
}

void emit_branch(struct code *code, enum opcode opcode, bool when, int32_t left_rk,
                 int32_t right_rk, jump_target to)
{
    emit(code, opcode, when, left_rk, right_rk);
    emit_jump(code, to);
}

const struct variable *local_in(const struct code *code, int32_t reg)
{
    return code->scopes.items[code->locals.items[reg]].variable;
}

void emit_leaving(struct code *code, int32_t level, jump_target to)
{
    bool captured = false;
    for (int32_t reg = level; reg < code->locals.count; reg++) {
        const struct variable *variable = local_in(code, reg);
        captured |= variable && variable->captured;
    }
    if (to)
        emit_jump_as(code, OP_JMP, captured ? level + 1 : 0, to);
    else if (captured)
        emit_wide(code, OP_JMP, level + 1, MAX_JUMP);
}

void begin_cold(struct code *code, jump_target entry)
{
    if (code->cold_depth++ > 0) {
        code->past_inner = new_target(code);
        emit_jump(code, code->past_inner);
    }
    place_target(code, entry);
}

void end_cold(struct code *code, jump_target exit)
{
    emit_jump(code, exit);
    if (--code->cold_depth > 0)
        place_target(code, code->past_inner);
}

int32_t reserve(struct code *code, int32_t count)
{
    code->top += count;
    if (code->top > MAX_REGISTERS) {
        code->unit->ran_out_of_registers = true;
        fail(code, "function or expression too complex");
    }
    if (code->top > code->frame_size)
        code->frame_size = code->top;
    return code->top - count;
}

void begin_local(struct code *code, struct variable *variable)
{
    if (variable)
        code->registers[variable->id].reg = code->locals.count;
    APPEND(code->unit, code->locals, code->scopes.count);
    APPEND(code->unit, code->scopes, (struct local_scope){variable, code->hot.count, 0});
}

void begin_loop_registers(struct code *code, int32_t count)
{
    while (count-- > 0)
        begin_local(code, NULL);
}

void end_locals(struct code *code, int32_t level)
{
    while (code->locals.count > level)
        code->scopes.items[code->locals.items[--code->locals.count]].end = code->hot.count;
    code->top = level;
}

// Where a jump really leads: past any plain jump that it lands on.
static int32_t destination(const struct code *code, jump_target jump)
{
    for (int32_t hops = 0; hops < MAX_JUMP_CHAIN; hops++) {
        const struct instruction *next = &code->hot.items[code->targets.items[jump]];
        if (next->word != head(OP_JMP, 0))
            break;
        jump = next->jump;
    }
    return code->targets.items[jump];
}

void code_resolve_jumps(struct code *code)
{
    for (int32_t i = 0; i < code->targets.count; i++)
        if (code->targets.items[i] < 0)
            code->targets.items[i] = code->hot.count + ~code->targets.items[i];
    for (int32_t i = 0; i < code->cold.count; i++)
        APPEND(code->unit, code->hot, code->cold.items[i]);

    for (int32_t pc = 0; pc < code->hot.count; pc++) {
        struct instruction *instruction = &code->hot.items[pc];
        if (!instruction->jump)
            continue;
        const int32_t offset = destination(code, instruction->jump) - (pc + 1);
        if (offset > MAX_JUMP || offset < -MAX_JUMP)
            fail(code, "function too long");
        instruction->offset_bits = (uint32_t)(offset + MAX_JUMP) << BX_SHIFT;
    }
}
