#include "compiler/guard.h"

#include <math.h>

#include "compiler/finish.h"

#define OFF_GRID (GRID_STEP / 2)

bool is_suspect(const struct operation *operation, const struct operand *operand)
{
    // Where an operator fails by itself on a nil or a table, a built-in takes it for 0.
    if (operation->expression->kind == EXPRESSION_CALL)
        return operand->fact.types != TYPE_NUMBER;
    const bool misses_metamethod = operation->code->unit->overloads && !operation->is_native;
    return operand->fact.types & (TYPE_NUMERAL | (misses_metamethod ? TYPE_OBJECT : 0));
}

target slow_path(struct operation *operation)
{
    if (!operation->slow)
        operation->slow = new_target(operation->code);
    return operation->slow;
}

static void emit_compare(struct code *code, enum opcode opcode, bool outcome, double constant,
                         int32_t rk, target to)
{
    const int32_t top = code->top;
    emit_branch(code, opcode, outcome, number_operand(code, constant), rk, to);
    code->top = top;
}

void emit_number_check(struct code *code, int32_t rk, target otherwise)
{
    emit_compare(code, OP_LT, false, -UNWRAPPED_MAX - OFF_GRID, rk, otherwise);
}

void require_at_least(struct operation *operation, struct operand *operand, double bound)
{
    if (!is_suspect(operation, operand) && operand->fact.range.low >= bound)
        return;
    emit_compare(operation->code, OP_LT, false, bound - OFF_GRID, operand->rk,
                 slow_path(operation));
    operand->fact.types = TYPE_NUMBER;
    operand->fact.range.low = fmax(operand->fact.range.low, bound);
}

void require_at_most(struct operation *operation, struct operand *operand, double bound)
{
    if (!is_suspect(operation, operand) && operand->fact.range.high <= bound)
        return;
    emit_compare(operation->code, OP_LE, true, bound + OFF_GRID, operand->rk, slow_path(operation));
    operand->fact.types = TYPE_NUMBER;
    operand->fact.range.high = fmin(operand->fact.range.high, bound);
}

void require_number(struct operation *operation, struct operand *operand)
{
    if (!is_suspect(operation, operand))
        return;
    emit_number_check(operation->code, operand->rk, slow_path(operation));
    operand->fact.types = TYPE_NUMBER;
}

void emit_check_above(struct code *code, int32_t reg, double high, target outside)
{
    emit_compare(code, OP_LT, true, high, reg, outside);
}

void emit_check_below(struct code *code, int32_t reg, double low, target outside)
{
    emit_compare(code, OP_LE, false, low, reg, outside);
}

struct operand native_result(const struct operation *operation, struct range range)
{
    const bool may_be_overloaded =
        operation->code->unit->overloads &&
        (operation->a.fact.types | operation->b.fact.types) & TYPE_OBJECT;
    return (struct operand){operation->to, {may_be_overloaded ? TYPE_ANY : TYPE_NUMBER, range}, 0};
}

static void emit_slow_path(const struct operation *operation, double bias)
{
    struct code *code = operation->code;
    const struct expression *expression = operation->expression;
    const bool is_builtin = expression->kind == EXPRESSION_CALL;
    begin_cold(code, operation->slow);
    if (is_builtin)
        generate_next(code, expression->left);
    else
        emit_upvalue(code, reserve(code, 1), code->unit->operators[expression->operation]);
    const int32_t base = code->top - 1;
    for (int32_t i = 0; i < operation->operand_count; i++) {
        struct operand argument = operation->given[i];
        emit_bias(code, &argument, reserve(code, 1), 0);
        emit_move(code, code->top - 1, argument.rk);
    }
    if (is_builtin)
        emit(code, OP_CALL, base, operation->operand_count + 1, 2);
    else
        emit_operator_call(code, expression, base, operation->operand_count);
    struct operand result = {.rk = base};
    emit_bias(code, &result, operation->to, bias);
    emit_move(code, operation->to, result.rk);
    end_cold(code, operation->done);
}

// A metamethod may have given anything but a number that needs finishing.
static void finish_if_number(struct operation *operation, struct operand *result)
{
    struct code *code = operation->code;
    if (is_unrounded(result)) {
        emit_number_check(code, result->rk, operation->done);
        emit_finishing(code, result, result->rk, WRAPPED);
        return;
    }
    const target outside = new_target(code);
    if (result->fact.range.low < NUMBER_MIN)
        emit_compare(code, OP_LT, false, NUMBER_MIN - OFF_GRID, result->rk, outside);
    if (result->fact.range.high > NUMBER_MAX)
        emit_compare(code, OP_LE, true, NUMBER_MAX + OFF_GRID, result->rk, outside);
    begin_cold(code, outside);
    emit_number_check(code, result->rk, operation->done);
    result->fact.range = (struct range){-UNWRAPPED_MAX, UNWRAPPED_MAX, GRID_BITS};
    emit_finishing(code, result, result->rk, WRAPPED);
    end_cold(code, operation->done);
}

struct operand finish_operation(struct operation *operation, struct operand result)
{
    struct code *code = operation->code;
    const struct fact fact = operation->expression->fact;
    if (result.fact.types == TYPE_NUMBER) {
        emit_finishing(code, &result, operation->to, operation->wrapping);
    } else if (operation->wrapping == UNROUNDED) {
        result.fact.range = range_hull(result.fact.range, ANY_NUMBER);
    } else {
        if (is_unrounded(&result) || !range_fits(result.fact.range))
            finish_if_number(operation, &result);
        result.fact.range = ANY_NUMBER;
    }
    emit_move(code, operation->to, result.rk);
    place_target(code, operation->done);
    if (operation->slow) {
        emit_slow_path(operation, result.bias);
        result.fact.range = range_hull(result.fact.range, fact_as_number(fact));
    }
    return (struct operand){operation->to, {fact.types, result.fact.range}, result.bias};
}
