// Code that charges PICO-8's cycles to the fuel, as cost.c has planned.
//
// The fuel is an upvalue. A busy loop holds it in a meter, the registers of a numeric for, so that
// one instruction takes off a pass's cycles and looks whether any are left.
#include "compiler/generate.h"

enum { METER_REGISTERS = LOOP_REGISTERS + 1 };

void emit_fuel_handover(struct code *code)
{
    if (code->has_meter)
        emit(code, OP_SETUPVAL, code->meter, upvalue_index(code, code->unit->fuel), 0);
}

void emit_fuel_takeover(struct code *code)
{
    if (code->has_meter)
        emit_upvalue(code, code->meter, code->unit->fuel);
}

void emit_charge(struct code *code, int32_t rk, bool may_interrupt)
{
    const struct unit *unit = code->unit;
    const int32_t top = code->top, fuel = code->has_meter ? code->meter : reserve(code, 1);
    if (!code->has_meter)
        emit_upvalue(code, fuel, unit->fuel);
    emit(code, OP_SUB, fuel, fuel, rk);
    if (!code->has_meter)
        emit(code, OP_SETUPVAL, fuel, upvalue_index(code, unit->fuel), 0);
    if (may_interrupt) {
        const target empty = new_target(code), after = new_target(code);
        emit_branch(code, OP_LT, true, fuel, number_operand(code, 0), empty);
        begin_cold(code, empty);
        code->top = top;
        emit_upvalue(code, reserve(code, 1), unit->refuel);
        emit_fuel_handover(code);
        emit(code, OP_CALL, top, 1, 1);
        emit_fuel_takeover(code);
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

void begin_meter(struct code *code, const struct statement *loop)
{
    code->has_meter = true;
    code->meter = reserve(code, METER_REGISTERS);
    begin_loop_registers(code, METER_REGISTERS);
    emit_fuel_takeover(code);
    emit_number(code, code->meter + 1, 0);
    emit_number(code, code->meter + 2, -loop->cycles_each_pass);
}

void end_meter(struct code *code)
{
    emit_fuel_handover(code);
    code->has_meter = false;
}

void emit_pass_charge(struct code *code, const struct statement *loop)
{
    const target paid = new_target(code);
    // If too little is left, this leaves the fuel alone, and falls through to an ordinary charge.
    if (code->has_meter)
        emit_jump_as(code, OP_FORLOOP, code->meter, paid);
    emit_fixed_charge(code, loop->cycles_each_pass, true);
    place_target(code, paid);
}
