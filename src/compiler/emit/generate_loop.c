// Code for loops, including the ones that all() and foreach() stand for.
#include "compiler/analyse/builtin_calls.h"
#include "compiler/emit/overflow_check.h"

static const struct constant NIL = {.kind = EXPRESSION_NIL};

static void emit_equality(struct code *code, int32_t reg, struct constant constant, bool when,
                          jump_target to)
{
    const int32_t top = code->top;
    emit_branch(code, OP_EQ, when, reg, constant_operand(code, constant), to);
    code->top = top;
}

// The loop's control registers have been reserved and filled.
static void generate_pass(struct code *code, const struct statement *loop)
{
    const int32_t level = code->locals.count;
    reserve(code, loop->variables.count);
    for (int32_t i = 0; i < loop->variables.count; i++)
        begin_local(code, loop->variables.items[i]);
    if (!charge_of(code->unit, loop)->in_advance)
        emit_pass_charge(code, loop);
    generate_statements(code, loop->body);
    emit_leaving(code, level, 0);
    end_locals(code, level);
    code->line = loop->line;
}

// A peeled loop's first pass computes the invariant values that later passes read from registers.
static void generate_first_pass(struct code *code, const struct statement *loop, jump_target next)
{
    generate_pass(code, loop);
    emit_jump(code, next);
    code->past_first_pass = true;
}

static void generate_while(struct code *code, const struct statement *loop, jump_target exit)
{
    const jump_target body = new_target(code), test = new_target(code);
    if (statement_plan(code->unit, loop)->is_peeled) {
        generate_condition(code, loop->values, false, exit);
        generate_first_pass(code, loop, test);
    } else {
        emit_jump(code, test);
    }
    place_target(code, body);
    generate_pass(code, loop);
    place_target(code, test);
    generate_condition(code, loop->values, true, body);
}

// The condition of a repeat loop sees the body's locals.
static void generate_repeat_pass(struct code *code, const struct statement *loop, jump_target again,
                                 jump_target exit)
{
    const int32_t level = code->locals.count;
    const jump_target finished = new_target(code);
    emit_pass_charge(code, loop);
    generate_statements(code, loop->body);
    generate_condition(code, loop->values, true, finished);
    emit_leaving(code, level, again);
    place_target(code, finished);
    emit_leaving(code, level, exit);
    end_locals(code, level);
}

static void generate_repeat(struct code *code, const struct statement *loop, jump_target exit)
{
    const jump_target body = new_target(code);
    if (statement_plan(code->unit, loop)->is_peeled) {
        generate_repeat_pass(code, loop, body, exit);
        code->past_first_pass = true;
    }
    place_target(code, body);
    generate_repeat_pass(code, loop, body, 0);
}

// Stock Lua would read a numeral in its own way, and the charge in advance needs numbers.
static void generate_bound(struct code *code, const struct statement *loop,
                           const struct expression *bound)
{
    const int32_t reg = generate_next(code, bound);
    const bool is_step = !bound->next;
    const uint8_t to_convert = charge_of(code->unit, loop)->in_advance ? TYPE_ANY & ~TYPE_NUMBER
                               : is_step                               ? TYPE_STRING
                                                                       : TYPE_NUMERAL;
    if (!(type_of(code->unit, bound).tags & to_convert))
        return;
    const jump_target convert = new_target(code), after = new_target(code);
    emit_number_check(code, reg, convert);
    place_target(code, after);
    begin_cold(code, convert);
    const int32_t base = reserve(code, 2);
    emit_upvalue(code, base, code->unit->bound);
    emit_move(code, base + 1, reg);
    emit(code, OP_CALL, base, 2, 2);
    emit_move(code, reg, base);
    end_cold(code, after);
    code->top = base;
}

static void emit_advance_charge(struct code *code, const struct statement *loop, int32_t start,
                                jump_target exit)
{
    const double step = charge_of(code->unit, loop)->step;
    const int32_t cycles = reserve(code, 1);
    emit(code, OP_SUB, cycles, start + 1, start);
    emit_with_constant(code, OP_MUL, cycles, cycles,
                       (int32_t)(charge_of(code->unit, loop)->each_pass / step));
    emit_branch(code, OP_LT, true, step > 0 ? start + 1 : start, step > 0 ? start : start + 1,
                exit);
    emit_charge(code, cycles, true);
    code->top = cycles;
}

enum { NO_LIST = -1 };

// Replaces the counter by that item of the list, if there is a list. Nils are skipped. A store to
// any key can move the end of a list with holes, so the limit is measured again at each nil.
static void emit_item(struct code *code, int32_t list, jump_target skip)
{
    if (list == NO_LIST)
        return;
    emit(code, OP_GETTABLE, code->top, list, code->top);
    const int32_t item = reserve(code, 1), limit = item - LOOP_REGISTERS + 1;
    const jump_target hole = new_target(code);
    emit_equality(code, item, NIL, true, hole);
    begin_cold(code, hole);
    emit(code, OP_LEN, limit, list, 0);
    end_cold(code, skip);
    code->top = item;
}

// The start, limit and step are in the last three registers.
static void generate_counted_passes(struct code *code, const struct statement *loop, int32_t list,
                                    jump_target exit)
{
    const int32_t start = code->top - LOOP_REGISTERS;
    const jump_target body = new_target(code), next = new_target(code);
    if (statement_plan(code->unit, loop)->is_peeled) {
        const jump_target test = new_target(code), first = new_target(code);
        emit_jump_as(code, OP_FORPREP, start, test);
        place_target(code, test);
        emit_jump_as(code, OP_FORLOOP, start, first);
        emit_jump(code, exit);
        place_target(code, first);
        emit_item(code, list, test);
        generate_first_pass(code, loop, next);
    } else {
        emit_jump_as(code, OP_FORPREP, start, next);
    }
    place_target(code, body);
    emit_item(code, list, next);
    generate_pass(code, loop);
    place_target(code, next);
    emit_jump_as(code, OP_FORLOOP, start, body);
    if (list != NO_LIST) { // the nil after the last item
        emit(code, OP_LEN, start + 1, list, 0);
        emit_branch(code, OP_LT, true, start, start + 1, next);
    }
}

static void generate_for(struct code *code, const struct statement *loop, jump_target exit)
{
    const int32_t start = code->top;
    const struct expression *step = loop->values->next->next;
    for (const struct expression *bound = loop->values; bound; bound = bound->next)
        generate_bound(code, loop, bound);
    begin_loop_registers(code, LOOP_REGISTERS);
    code->line = loop->line;

    // Observed: with a step of 0, the body never runs.
    const struct range steps = type_as_number(type_of(code->unit, step));
    if (steps.low <= 0 && steps.high >= 0)
        emit_equality(code, start + 2, (struct constant){.kind = EXPRESSION_NUMBER}, true, exit);
    if (charge_of(code->unit, loop)->in_advance)
        emit_advance_charge(code, loop, start, exit);
    begin_accumulating(code, loop);
    generate_counted_passes(code, loop, NO_LIST, exit);
}

static void emit_iteration(struct code *code, const struct statement *loop, int32_t iterator,
                           jump_target body)
{
    emit(code, OP_TFORCALL, iterator, 0, loop->variables.count);
    emit_jump_as(code, OP_TFORLOOP, iterator + 2, body);
}

static void generate_for_in(struct code *code, const struct statement *loop, jump_target exit)
{
    const int32_t iterator = code->top;
    generate_list(code, loop->values, LOOP_REGISTERS);
    begin_loop_registers(code, LOOP_REGISTERS);
    code->top = reserve(code, LOOP_REGISTERS); // where Lua copies the three for a call
    code->line = loop->line;

    const jump_target body = new_target(code), next = new_target(code);
    if (statement_plan(code->unit, loop)->is_peeled) {
        const jump_target first = new_target(code);
        emit_iteration(code, loop, iterator, first);
        emit_jump(code, exit);
        place_target(code, first);
        generate_first_pass(code, loop, next);
    } else {
        emit_jump(code, next);
    }
    place_target(code, body);
    generate_pass(code, loop);
    place_target(code, next);
    emit_iteration(code, loop, iterator, body);
}

// The registers and targets of a walk over a list, in the manner of all() in
// runtime/api/iteration.c: the index moves on only if the last item is still there, and nils are
// passed over.
struct list_walk {
    int32_t list, index, item;
    int32_t last;             // a copy of the item, or `item` if the body never assigns it
    int32_t cycles_each_pass; // to charge in advance
    jump_target body, fetch, exit;
};

// Leaves the list's length in a register, unless there is nothing to walk.
static void emit_list_length(struct code *code, const struct list_walk *walk, int32_t length)
{
    emit_equality(code, walk->list, NIL, true, walk->exit);
    emit(code, OP_LEN, length, walk->list, 0);
    emit_equality(code, length, (struct constant){.kind = EXPRESSION_NUMBER}, true, walk->exit);
    if (walk->cycles_each_pass > 0) {
        const int32_t cycles = reserve(code, 1);
        emit_with_constant(code, OP_MUL, cycles, length, walk->cycles_each_pass);
        emit_charge(code, cycles, true);
        code->top = cycles;
    }
}

static void begin_walk(struct code *code, struct list_walk *walk)
{
    walk->body = new_target(code);
    walk->fetch = new_target(code);
    emit_list_length(code, walk, walk->index);
    emit_number(code, walk->index, 1);
    emit_jump(code, walk->fetch);
    place_target(code, walk->body);
    emit_move(code, walk->last, walk->item);
}

static void end_walk(struct code *code, const struct list_walk *walk)
{
    const jump_target advance = new_target(code), moved = new_target(code), test = new_target(code);
    code->top = walk->item + 1;
    const int32_t probe = reserve(code, 1);
    emit(code, OP_GETTABLE, probe, walk->list, walk->index);
    emit_branch(code, OP_EQ, false, probe, walk->last, moved);
    begin_cold(code, moved);
    emit_move(code, walk->item, probe);
    // Only by this path can the loop go on for ever, so this pass is not paid for in advance.
    emit_fixed_charge(code, walk->cycles_each_pass, true);
    end_cold(code, test);

    place_target(code, advance);
    emit_with_constant(code, OP_ADD, walk->index, walk->index, 1);
    place_target(code, walk->fetch);
    emit(code, OP_GETTABLE, walk->item, walk->list, walk->index);
    place_target(code, test);
    emit(code, OP_TEST, walk->item, 0, true);
    emit_jump(code, walk->body);
    emit_equality(code, walk->item, NIL, false, walk->body);
    emit(code, OP_LEN, probe, walk->list, 0);
    emit_branch(code, OP_LE, true, walk->index, probe, advance);
}

static void generate_counted_walk(struct code *code, const struct statement *loop,
                                  const struct list_walk *walk)
{
    const int32_t start = reserve(code, LOOP_REGISTERS);
    begin_loop_registers(code, 1 + LOOP_REGISTERS); // one more holds the list
    emit_list_length(code, walk, start + 1);
    emit_number(code, start, 1);
    emit_number(code, start + 2, 1);
    generate_counted_passes(code, loop, walk->list, walk->exit);
}

static void generate_for_all(struct code *code, const struct statement *loop, jump_target exit)
{
    const struct charge *charge = charge_of(code->unit, loop);
    struct list_walk walk = {.list = generate_next(code, loop->values->right), .exit = exit};
    walk.cycles_each_pass = charge->in_advance ? charge->each_pass : 0;
    code->line = loop->line;
    if (statement_plan(code->unit, loop)->list_is_unchanged) {
        generate_counted_walk(code, loop, &walk);
        return;
    }
    walk.index = reserve(code, LOOP_REGISTERS - 1);
    walk.item = code->top;
    walk.last = loop->variables.items[0]->writes > 1 ? walk.index + 1 : walk.item;
    begin_loop_registers(code, LOOP_REGISTERS);
    begin_walk(code, &walk);
    generate_pass(code, loop);
    end_walk(code, &walk);
}

bool generate_foreach(struct code *code, const struct expression *call)
{
    if (!is_optimised(code) || !calls_form(code->unit, call, FORM_FOREACH, 2) ||
        unit_name(code->unit, "all")->global->writes > 0)
        return false;
    struct list_walk walk = {.list = generate_next(code, call->right), .exit = new_target(code)};
    const int32_t function = generate_next(code, call->right->next);
    walk.index = reserve(code, 1);
    walk.item = walk.last = reserve(code, 1);
    code->line = call->line;
    begin_walk(code, &walk);
    const int32_t base = reserve(code, 2);
    emit_move(code, base, function);
    emit_move(code, base + 1, walk.item);
    emit_budget_store(code);
    emit(code, OP_CALL, base, 2, 1);
    emit_budget_load(code);
    end_walk(code, &walk);
    place_target(code, walk.exit);
    return true;
}

void generate_loop(struct code *code, const struct statement *loop)
{
    const int32_t level = code->locals.count;
    const jump_target exit = target_of(code, loop->label);
    if (statement_plan(code->unit, loop)->caches_budget)
        begin_budget_cache(code, loop);
    if (loop->kind == STATEMENT_WHILE)
        generate_while(code, loop, exit);
    else if (loop->kind == STATEMENT_REPEAT)
        generate_repeat(code, loop, exit);
    else if (loop->kind == STATEMENT_FOR)
        generate_for(code, loop, exit);
    else if (is_all_loop(code->unit, loop))
        generate_for_all(code, loop, exit);
    else
        generate_for_in(code, loop, exit);
    code->past_first_pass = false;
    place_target(code, exit);
    end_budget_cache(code);
    end_accumulating(code, loop);
    end_locals(code, level);
}
