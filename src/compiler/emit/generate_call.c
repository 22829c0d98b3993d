// Code for calls and for lists of values.
#include <stdio.h>

#include "compiler/analyse/builtin_calls.h"
#include "compiler/emit/generate.h"

bool is_open(const struct code *code, const struct expression *expression)
{
    const struct builtin *builtin = called_builtin(code->unit, expression);
    return has_many_values(expression) && !has_register(code, expression) &&
           !(builtin && (builtin->flags & BUILTIN_PURE || builtin->form == FORM_TIME));
}

void generate_values(struct code *code, const struct expression *expression, int32_t count)
{
    const int32_t first = reserve(code, count > 1 ? count : 1);
    code->top = first;
    if (!is_open(code, expression)) {
        generate_into(code, expression, first);
        if (count > 1)
            emit(code, OP_LOADNIL, first + 1, count - 2, 0);
    } else if (expression->kind == EXPRESSION_VARARGS) {
        emit(code, OP_VARARG, first, count + 1, 0);
    } else {
        generate_call(code, expression, OP_CALL, count);
    }
}

void generate_list(struct code *code, const struct expression *list, int32_t count)
{
    const int32_t end = code->top + count;
    if (!list)
        emit(code, OP_LOADNIL, code->top, count - 1, 0);
    for (; list && list->next; list = list->next)
        generate_next(code, list);
    if (list)
        generate_values(code, list, end > code->top ? end - code->top : 0);
    reserve(code, end - code->top);
}

struct operand generate_argument(struct code *code, const struct expression *expression,
                                 enum wrapping wrapping)
{
    const int32_t top = code->top;
    const struct operand operand = generate_operand(code, expression, wrapping);
    code->top = top;
    emit_move(code, reserve(code, 1), operand.rk);
    return operand;
}

int32_t generate_open_list(struct code *code, const struct expression *list,
                           const struct expression *call)
{
    int32_t count = 0;
    for (; list; list = list->next, count++) {
        if (!list->next && is_open(code, list)) {
            generate_values(code, list, ALL_VALUES);
            return ALL_VALUES;
        }
        generate_argument(code, list, call ? wrapping_of_operand(code->unit, call, list) : WRAPPED);
    }
    return count;
}

static void generate_method(struct code *code, const struct expression *call)
{
    const int32_t base = code->top;
    const int32_t object = generate_register(code, call->left);
    code->top = base;
    reserve(code, 2);
    code->line = call->line;
    const struct constant name = {.kind = EXPRESSION_STRING, .string = call->string};
    emit(code, OP_SELF, base, object, constant_operand(code, name));
    code->top = base + 2;
}

void generate_call(struct code *code, const struct expression *call, enum opcode opcode,
                   int32_t result_count)
{
    const int32_t base = code->top;
    if (call->kind == EXPRESSION_METHOD_CALL)
        generate_method(code, call);
    else
        generate_next(code, call->left);

    const bool open = generate_open_list(code, call->right, call) == ALL_VALUES;
    code->line = call->line;
    const bool uses_budget = code->caches_budget && may_use_budget(code->unit, call);
    if (uses_budget)
        emit_budget_store(code);
    emit(code, opcode, base, open ? 0 : code->top - base, result_count + 1);
    if (uses_budget)
        emit_budget_load(code);
    code->top = base;
}

const char *describe(const struct code *code, const struct expression *expression,
                     const char **name)
{
    *name = "?";
    if (expression->kind == EXPRESSION_VARIABLE) {
        *name = expression->variable->name->text;
        return is_in_register(code, expression)                  ? "local"
               : expression->variable->kind == VARIABLE_PROMOTED ? "global"
                                                                 : "upvalue";
    }
    if (expression->kind != EXPRESSION_INDEX)
        return NULL;
    if (expression->right->kind == EXPRESSION_STRING)
        *name = expression->right->string->text;
    const struct variable *table = variable_of(expression->left);
    return table && table->name == code->unit->environment->name ? "global" : "field";
}

static void add_to_site(const struct code *code, const struct expression *operand)
{
    const char *name;
    const char *kind = describe(code, operand, &name);
    char text[80] = "";
    const int length = kind ? snprintf(text, sizeof text, "%s '%.60s'", kind, name) : 0;
    unit_append_bytes(code->unit, &code->unit->sites, text, (size_t)length + 1);
}

void emit_operator_call(struct code *code, const struct expression *expression, int32_t base,
                        int32_t operand_count)
{
    struct unit *unit = code->unit;
    code->line = -1 - unit->sites.count;
    unit_append_bytes(unit, &unit->sites, &expression->line, sizeof expression->line);
    const bool is_list = expression->kind == EXPRESSION_CONCAT;
    for (const struct expression *part = expression->left; part; part = is_list ? part->next : NULL)
        add_to_site(code, part);
    if (expression->right)
        add_to_site(code, expression->right);
    emit(code, OP_CALL, base, operand_count + 1, 2);
    code->line = expression->line;
}

void generate_operator_call(struct code *code, const struct expression *expression, int32_t to)
{
    const bool is_concat = expression->kind == EXPRESSION_CONCAT;
    const int32_t base = reserve(code, 1);
    emit_upvalue(code, base,
                 code->unit->operators[is_concat ? OPERATOR_CONCAT : expression->operation]);
    const struct expression *left = expression->left, *right = expression->right;
    // Lua reads an operator's local only after evaluating the other operand.
    const bool reads_late = right && is_changeable_local_of(code->function, left);
    if (is_concat)
        for (const struct expression *part = left; part; part = part->next)
            generate_next(code, part);
    else if (reads_late)
        reserve(code, 1);
    else
        generate_argument(code, left, wrapping_of_operand(code->unit, expression, left));
    if (right)
        generate_argument(code, right, wrapping_of_operand(code->unit, expression, right));
    if (reads_late)
        generate_into(code, left, base + 1);
    emit_operator_call(code, expression, base, code->top - base - 1);
    emit_move(code, to, base);
    code->top = base;
}
