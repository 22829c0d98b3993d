#include "compiler/emit/overflow_check.h"

#include <math.h>

#define OFF_GRID (GRID_STEP / 2)

bool needs_type_check(const struct operation *operation, const struct operand *operand)
{
    // Where an operator fails by itself on a nil or a table, a built-in takes it for 0.
    if (operation->expression->kind == EXPRESSION_CALL)
        return operand->type.tags != TYPE_NUMBER;
    const bool misses_metamethod =
        operation->code->unit->may_use->overloading && !operation->is_native;
    return operand->type.tags & (TYPE_NUMERAL | (misses_metamethod ? TYPE_OBJECT : 0));
}

jump_target slow_path(struct operation *operation)
{
    if (!operation->slow)
        operation->slow = new_target(operation->code);
    return operation->slow;
}

static void emit_compare(struct code *code, enum opcode opcode, bool when, double constant,
                         int32_t rk, jump_target to)
{
    const int32_t top = code->top;
    emit_branch(code, opcode, when, number_operand(code, constant), rk, to);
    code->top = top;
}

void emit_number_check(struct code *code, int32_t rk, jump_target otherwise)
{
    emit_compare(code, OP_LT, false, -UNWRAPPED_MAX - OFF_GRID, rk, otherwise);
}

void require_at_least(struct operation *operation, struct operand *operand, double bound)
{
    if (!needs_type_check(operation, operand) && operand->type.range.low >= bound)
        return;
    emit_compare(operation->code, OP_LT, false, bound - OFF_GRID, operand->rk,
                 slow_path(operation));
    operand->type.tags = TYPE_NUMBER;
    operand->type.range.low = fmax(operand->type.range.low, bound);
}

void require_at_most(struct operation *operation, struct operand *operand, double bound)
{
    if (!needs_type_check(operation, operand) && operand->type.range.high <= bound)
        return;
    emit_compare(operation->code, OP_LE, true, bound + OFF_GRID, operand->rk, slow_path(operation));
    operand->type.tags = TYPE_NUMBER;
    operand->type.range.high = fmin(operand->type.range.high, bound);
}

void require_number(struct operation *operation, struct operand *operand)
{
    if (!needs_type_check(operation, operand))
        return;
    emit_number_check(operation->code, operand->rk, slow_path(operation));
    operand->type.tags = TYPE_NUMBER;
}

void emit_check_above(struct code *code, int32_t reg, double high, jump_target outside)
{
    emit_compare(code, OP_LT, true, high, reg, outside);
}

// Where both ends are in doubt, a product and one comparison are quicker than two comparisons.
void emit_overflow_check(struct code *code, int32_t reg, struct range range, jump_target overflow)
{
    const int32_t top = code->top;
    if (range.low < NUMBER_MIN && range.high > NUMBER_MAX) {
        emit(code, OP_MUL, reserve(code, 1), reg, reg);
        emit_check_above(code, top, NUMBER_MAX * INT16_MAX, overflow);
    } else if (range.low < NUMBER_MIN) {
        emit_compare(code, OP_LE, false, NUMBER_MIN, reg, overflow);
    } else {
        emit_check_above(code, reg, NUMBER_MAX, overflow);
    }
    code->top = top;
}

struct operand native_result(const struct operation *operation, struct range range)
{
    const bool may_be_overloaded = operation->code->unit->may_use->overloading &&
                                   (operation->a.type.tags | operation->b.type.tags) & TYPE_OBJECT;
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

// A metamethod may have returned any value, and only a number is to be rounded and wrapped.
static void round_and_wrap_if_number(struct operation *operation, struct operand *result)
{
    struct code *code = operation->code;
    if (is_unrounded(result)) {
        emit_number_check(code, result->rk, operation->done);
        emit_round_and_wrap(code, result, result->rk, WRAPPED);
        return;
    }
    const jump_target outside = new_target(code);
    if (result->type.range.low < NUMBER_MIN)
        emit_compare(code, OP_LT, false, NUMBER_MIN - OFF_GRID, result->rk, outside);
    if (result->type.range.high > NUMBER_MAX)
        emit_compare(code, OP_LE, true, NUMBER_MAX + OFF_GRID, result->rk, outside);
    begin_cold(code, outside);
    emit_number_check(code, result->rk, operation->done);
    result->type.range = (struct range){-UNWRAPPED_MAX, UNWRAPPED_MAX, GRID_BITS};
    emit_round_and_wrap(code, result, result->rk, WRAPPED);
    end_cold(code, operation->done);
}

struct operand end_operation(struct operation *operation, struct operand result)
{
    struct code *code = operation->code;
    const struct static_type type = type_of(code->unit, operation->expression);
    if (result.type.tags == TYPE_NUMBER) {
        emit_round_and_wrap(code, &result, operation->to, operation->wrapping);
    } else if (operation->wrapping == UNROUNDED) {
        result.type.range = range_hull(result.type.range, ANY_NUMBER);
    } else {
        if (is_unrounded(&result) || !range_fits(result.type.range))
            round_and_wrap_if_number(operation, &result);
        result.type.range = ANY_NUMBER;
    }
    emit_move(code, operation->to, result.rk);
    place_target(code, operation->done);
    if (operation->slow) {
        emit_slow_path(operation, result.bias);
        result.type.range = range_hull(result.type.range, type_as_number(type));
    }
    return (struct operand){operation->to, {type.tags, result.type.range}, result.bias};
}
