// Code for functions and for statements other than loops.
#include "compiler/emit/generate.h"

jump_target target_of(struct code *code, struct label *label)
{
    if (!code->labels[label->id])
        code->labels[label->id] = new_target(code);
    return code->labels[label->id];
}

static void emit_store(struct code *code, const struct place *place, int32_t rk)
{
    const struct expression *expression = place->expression;
    code->line = expression->line;
    if (expression->kind == EXPRESSION_INDEX)
        emit(code, place->table_is_upvalue ? OP_SETTABUP : OP_SETTABLE, place->table, place->key,
             rk);
    else if (is_in_register(code, expression))
        emit_move(code, code->registers[expression->variable->id].reg, rk);
    else
        emit(code, OP_SETUPVAL, rk, upvalue_index(code, expression->variable), 0);
}

static void generate_single_assignment(struct code *code, const struct statement *statement)
{
    const struct expression *destination = statement->targets, *value = statement->values;
    if (statement_plan(code->unit, statement)->accumulates) {
        generate_accumulation(code, statement);
        return;
    }
    if (is_in_register(code, destination)) {
        generate_into(code, value, code->registers[destination->variable->id].reg);
        return;
    }
    const struct place place = generate_place(code, destination);
    code->updating = &place;
    const int32_t rk = destination->kind == EXPRESSION_INDEX
                           ? generate_operand(code, value, WRAPPED).rk
                           : generate_register(code, value);
    code->updating = NULL;
    emit_store(code, &place, rk);
}

static bool is_among(const struct expression *use, const struct expression *targets)
{
    for (; targets && use->kind == EXPRESSION_VARIABLE; targets = targets->next)
        if (targets->variable == use->variable)
            return true;
    return false;
}

// Lua evaluates each target's table and key, then the values, then stores from right to left. So
// a variable that a later target assigns to is copied before it serves as a table or a key.
static void generate_multiple_assignment(struct code *code, const struct statement *statement,
                                         const struct expression *destination)
{
    unit_check_stack(code->unit, statement->line);
    if (!destination) {
        generate_list(code, statement->values, list_length(statement->targets));
        return;
    }
    struct place place = generate_place(code, destination);
    if (destination->kind == EXPRESSION_INDEX) {
        if (is_among(destination->left, destination->next)) {
            place.table = generate_next(code, destination->left);
            place.table_is_upvalue = false;
        }
        if (is_among(destination->right, destination->next))
            place.key = generate_next(code, destination->right);
    }
    generate_multiple_assignment(code, statement, destination->next);
    emit_store(code, &place, --code->top);
}

static void generate_if(struct code *code, const struct statement *statement)
{
    const jump_target otherwise = new_target(code), end = new_target(code);
    generate_condition(code, statement->values, false, otherwise);
    generate_block(code, statement->body);
    if (statement->otherwise)
        emit_jump(code, end);
    place_target(code, otherwise);
    generate_block(code, statement->otherwise);
    place_target(code, end);
}

static void generate_return(struct code *code, const struct expression *values)
{
    int32_t first = code->top, count = 1;
    const bool single = values && !values->next;
    if (single && is_open(code, values) && values->kind != EXPRESSION_VARARGS) {
        generate_call(code, values, OP_TAILCALL, ALL_VALUES);
        count = ALL_VALUES;
    } else if (single && !is_open(code, values)) {
        first = generate_register(code, values);
    } else {
        count = generate_open_list(code, values, NULL);
    }
    emit_budget_store(code);
    emit(code, OP_RETURN, first, count + 1, 0);
}

static void generate_goto(struct code *code, struct label *label)
{
    int32_t level = code->locals.count;
    for (int32_t reg = level - 1; reg >= 0; reg--) {
        const struct variable *local = local_in(code, reg);
        level = local && local->captured && local->position >= label->level ? reg : level;
    }
    if (!is_loop_exit(label)) // a loop's exit stores the budget anyway
        emit_budget_store(code);
    emit_leaving(code, level, target_of(code, label));
}

static void generate_statement(struct code *code, const struct statement *statement)
{
    switch (statement->kind) {
    case STATEMENT_LOCAL: generate_local(code, statement); break;
    case STATEMENT_UPDATE: generate_single_assignment(code, statement); break;
    case STATEMENT_ASSIGN:
        if (is_multiple_assignment(statement))
            generate_multiple_assignment(code, statement, statement->targets);
        else
            generate_single_assignment(code, statement);
        break;
    case STATEMENT_CALL:
        if (!generate_foreach(code, statement->values))
            generate_call(code, statement->values, OP_CALL, 0);
        break;
    case STATEMENT_DO: generate_block(code, statement->body); break;
    case STATEMENT_IF: generate_if(code, statement); break;
    case STATEMENT_RETURN: generate_return(code, statement->values); break;
    case STATEMENT_GOTO: generate_goto(code, statement->label); break;
    case STATEMENT_LABEL:
        place_target(code, target_of(code, statement->label));
        emit_fixed_charge(code, charge_of(code->unit, statement)->each_pass, true);
        break;
    default: generate_loop(code, statement);
    }
}

void generate_statements(struct code *code, const struct statement *statement)
{
    for (; statement; statement = statement->next) {
        unit_check_stack(code->unit, statement->line);
        code->line = statement->line;
        emit_fixed_charge(code, charge_of(code->unit, statement)->before, false);
        begin_temporaries(code, statement);
        generate_statement(code, statement);
        code->top = code->locals.count;
    }
}

void generate_block(struct code *code, const struct statement *statement)
{
    const int32_t level = code->locals.count;
    generate_statements(code, statement);
    emit_leaving(code, level, 0);
    end_locals(code, level);
}

struct code *generate_function(struct unit *unit, struct code *parent,
                               const struct function *function)
{
    struct code *code = code_new(unit, parent, function);
    reserve(code, function->parameters.count);
    for (int32_t i = 0; i < function->parameters.count; i++)
        begin_local(code, function->parameters.items[i]);
    emit_fixed_charge(code, unit->entry_cycles[function->id], true);
    generate_statements(code, function->body);
    code->line = function->last_line;
    emit(code, OP_RETURN, 0, 1, 0);
    end_locals(code, 0);
    code_resolve_jumps(code);
    return code;
}
