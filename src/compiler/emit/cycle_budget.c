// Code that charges PICO-8's cycles to the cycle budget, as analyse/cycle_charges.c has planned.
//
// The budget is an upvalue. A busy loop caches it in the control registers of a numeric for, so
// that one instruction subtracts a pass's cycles and checks whether any are left.
#include "compiler/emit/generate.h"

enum { BUDGET_REGISTERS = LOOP_REGISTERS + 1 };

void emit_budget_store(struct code *code)
{
    if (code->caches_budget)
        emit(code, OP_SETUPVAL, code->budget_register, upvalue_index(code, code->unit->budget), 0);
}

void emit_budget_load(struct code *code)
{
    if (code->caches_budget)
        emit_upvalue(code, code->budget_register, code->unit->budget);
}

void emit_charge(struct code *code, int32_t rk, bool may_interrupt)
{
    const struct unit *unit = code->unit;
    const int32_t top = code->top,
                  budget = code->caches_budget ? code->budget_register : reserve(code, 1);
    if (!code->caches_budget)
        emit_upvalue(code, budget, unit->budget);
    emit(code, OP_SUB, budget, budget, rk);
    if (!code->caches_budget)
        emit(code, OP_SETUPVAL, budget, upvalue_index(code, unit->budget), 0);
    if (may_interrupt) {
        const jump_target spent = new_target(code), after = new_target(code);
        emit_branch(code, OP_LT, true, budget, number_operand(code, 0), spent);
        begin_cold(code, spent);
        code->top = top;
        emit_upvalue(code, reserve(code, 1), unit->refill_budget);
        emit_budget_store(code);
        emit(code, OP_CALL, top, 1, 1);
        emit_budget_load(code);
        end_cold(code, after);
        place_target(code, after);
    }
    code->top = top;
}

void emit_fixed_charge(struct code *code, int32_t cycles, bool may_interrupt)
{
    const int32_t top = code->top;
    if (cycles > 0)
        emit_charge(code, number_operand(code, cycles), may_interrupt);
    code->top = top;
}

void begin_budget_cache(struct code *code, const struct statement *loop)
{
    code->caches_budget = true;
    code->budget_register = reserve(code, BUDGET_REGISTERS);
    begin_loop_registers(code, BUDGET_REGISTERS);
    emit_budget_load(code);
    emit_number(code, code->budget_register + 1, 0);
    emit_number(code, code->budget_register + 2, -charge_of(code->unit, loop)->each_pass);
}

void end_budget_cache(struct code *code)
{
    emit_budget_store(code);
    code->caches_budget = false;
}

void emit_pass_charge(struct code *code, const struct statement *loop)
{
    const jump_target paid = new_target(code);
    // If too little is left, OP_FORLOOP changes nothing and falls through to a plain charge.
    if (code->caches_budget)
        emit_jump_as(code, OP_FORLOOP, code->budget_register, paid);
    emit_fixed_charge(code, charge_of(code->unit, loop)->each_pass, true);
    place_target(code, paid);
}
