#include "compiler/analyse/cycle_charges.h"

#include <math.h>

#include "compiler/analyse/builtin_calls.h"
#include "compiler/analyse/infer.h"

// In cycles, as measured on PICO-8 0.2.7.
enum {
    INSTRUCTION = 2,
    CHEAP_INSTRUCTION = 1, // a move, a constant, a sum, a bit operator or a peek
    ALLOCATION = 3,
    POWER = 18,
    ITERATOR_START = 14,
    FOREACH_START = 24,
};

enum {
    SMALL_BRANCH = 48,         // cycles; a larger branch charges for itself
    LONGEST_PREPAID = 1 << 16, // cycles; a longer loop checks the budget as it runs
    LARGEST_CALLEE = 2048,     // cycles; a larger function charges for itself
    DEEPEST_CALLEE = 8,        // so does a function that is first met through this many calls
};

// How often a small branch is guessed to run.
static const double THEN_SHARE = 0.4, ELSE_SHARE = 0.7;

struct function_cost {
    enum { UNPLANNED, BEING_PLANNED, CHARGES_ITSELF, CHARGED_TO_CALLERS } plan;
    int32_t cycles;   // of each call
    bool must_charge; // a caller has been planned without this cost, as in recursion
};

struct cost_planner {
    struct unit *unit;
    struct function_cost *functions; // by id
    const struct function *function;
    int32_t depth;
};

// The cost of a stretch of code.
struct cost {
    double cycles;   // not yet charged
    bool may_leave;  // the code has a return, a break or a goto
    bool reads_time; // the code flips, yields or reads stat(), so must not be charged ahead
};

static void plan_function(const struct cost_planner *outer, struct function *function);
static struct cost plan_statements(const struct cost_planner *planner, struct statement *statement);
static void cost_value(const struct cost_planner *planner, const struct expression *expression,
                       struct cost *cost);

static void add_share(struct cost *cost, struct cost part, double share)
{
    cost->cycles += share * part.cycles;
    cost->may_leave |= part.may_leave;
    cost->reads_time |= part.reads_time;
}

static bool is_folded(const struct unit *unit, const struct expression *expression)
{
    return expression->kind == EXPRESSION_OPERATOR && is_constant(unit, expression);
}

// An instruction reads a constant or a local at no cost.
static void cost_operand(const struct cost_planner *planner, const struct expression *expression,
                         struct cost *cost)
{
    if (expression && expression->kind > EXPRESSION_STRING &&
        !is_folded(planner->unit, expression) && !is_local_of(planner->function, expression))
        cost_value(planner, expression, cost);
}

static void cost_list(const struct cost_planner *planner, const struct expression *list,
                      struct cost *cost)
{
    for (; list; list = list->next)
        cost_value(planner, list, cost);
}

static void cost_instruction(const struct cost_planner *planner,
                             const struct expression *expression, int32_t cycles, struct cost *cost)
{
    cost->cycles += cycles;
    if (expression->kind != EXPRESSION_INDEX || expression->left->kind != EXPRESSION_VARIABLE)
        cost_operand(planner, expression->left, cost);
    cost_operand(planner, expression->right, cost);
}

static void cost_condition(const struct cost_planner *planner, const struct expression *condition,
                           struct cost *cost)
{
    unit_check_stack(planner->unit, condition->line);
    struct cost second = {0};
    switch (condition->kind) {
    case EXPRESSION_TRUE: break;
    case EXPRESSION_NOT: cost_condition(planner, condition->left, cost); break;
    case EXPRESSION_COMPARISON: cost_instruction(planner, condition, INSTRUCTION, cost); break;
    case EXPRESSION_AND:
    case EXPRESSION_OR:
        cost_condition(planner, condition->left, cost);
        cost_condition(planner, condition->right, &second);
        add_share(cost, second, condition->kind == EXPRESSION_AND ? THEN_SHARE : ELSE_SHARE);
        break;
    default: cost->cycles += INSTRUCTION; cost_operand(planner, condition, cost);
    }
}

static void cost_callee(const struct cost_planner *planner, struct function *callee,
                        struct cost *cost)
{
    struct function_cost *own = &planner->functions[callee->id];
    if (own->plan == BEING_PLANNED || planner->depth >= DEEPEST_CALLEE)
        own->must_charge = true;
    else
        plan_function(planner, callee);
    if (own->plan == CHARGED_TO_CALLERS)
        cost->cycles += own->cycles;
}

static int32_t call_cycles(const struct builtin *builtin)
{
    switch (builtin ? builtin->form : FORM_PLAIN) {
    case FORM_FOREACH: return FOREACH_START;
    case FORM_OPERATOR:
    case FORM_FLR:
    case FORM_CEIL: return CHEAP_INSTRUCTION;
    default: return INSTRUCTION;
    }
}

static void cost_call(const struct cost_planner *planner, const struct expression *call,
                      struct cost *cost)
{
    const struct builtin *builtin = called_builtin(planner->unit, call);
    cost->reads_time |= builtin && builtin->flags & BUILTIN_TIMING;
    struct function *callee = call->kind == EXPRESSION_CALL
                                  ? direct_callee(planner->unit, variable_of(call->left))
                                  : NULL;
    if (callee)
        cost_callee(planner, callee, cost);
    cost->cycles += call_cycles(builtin);
    if (call->kind == EXPRESSION_METHOD_CALL) {
        cost->cycles += INSTRUCTION;
        cost_operand(planner, call->left, cost);
    } else {
        cost_value(planner, call->left, cost);
    }
    cost_list(planner, call->right, cost);
}

static int32_t operator_cycles(enum operator_kind kind)
{
    if (kind == OPERATOR_POWER)
        return POWER;
    return kind >= OPERATOR_MULTIPLY && kind <= OPERATOR_MODULO ? INSTRUCTION : CHEAP_INSTRUCTION;
}

// The cost of bringing a value into a register.
static void cost_value(const struct cost_planner *planner, const struct expression *expression,
                       struct cost *cost)
{
    unit_check_stack(planner->unit, expression->line);
    switch (is_folded(planner->unit, expression) ? EXPRESSION_NUMBER : expression->kind) {
    case EXPRESSION_NUMBER:
    case EXPRESSION_STRING: cost->cycles += CHEAP_INSTRUCTION; break;
    case EXPRESSION_VARIABLE:
        cost->cycles +=
            is_local_of(planner->function, expression) ? CHEAP_INSTRUCTION : INSTRUCTION;
        break;
    case EXPRESSION_FUNCTION:
        cost->cycles += ALLOCATION;
        plan_function(planner, expression->function);
        break;
    case EXPRESSION_TABLE:
    case EXPRESSION_CONCAT:
        cost->cycles += INSTRUCTION;
        cost_list(planner, expression->left, cost);
        break;
    case EXPRESSION_CALL:
    case EXPRESSION_METHOD_CALL: cost_call(planner, expression, cost); break;
    case EXPRESSION_PARENTHESES: cost_value(planner, expression->left, cost); break;
    case EXPRESSION_OPERATOR:
        cost_instruction(planner, expression, operator_cycles(expression->operation), cost);
        break;
    case EXPRESSION_AND:
    case EXPRESSION_OR: cost_condition(planner, expression, cost); break;
    case EXPRESSION_COMPARISON: cost_instruction(planner, expression, 2 * INSTRUCTION, cost); break;
    default: cost_instruction(planner, expression, INSTRUCTION, cost);
    }
}

static void cost_assignment(const struct cost_planner *planner, const struct statement *statement,
                            struct cost *cost)
{
    const struct expression *target = statement->targets;
    if (statement->kind == STATEMENT_UPDATE) {
        cost->cycles += is_local_of(planner->function, target) ? 0 : INSTRUCTION;
        cost_value(planner, statement->values, cost);
    } else if (is_multiple_assignment(statement)) {
        cost_list(planner, target, cost);
        cost_list(planner, statement->values, cost);
    } else if (is_local_of(planner->function, target)) {
        cost->cycles += has_many_values(statement->values) ? CHEAP_INSTRUCTION : 0;
        cost_value(planner, statement->values, cost);
    } else {
        cost_value(planner, target, cost);
        cost_operand(planner, statement->values, cost);
    }
}

// Adds to `cost` some statements that may not run.
static void plan_branch(const struct cost_planner *planner, struct statement *statements,
                        double share, struct cost *cost)
{
    const struct cost branch = plan_statements(planner, statements);
    const bool small = branch.cycles <= SMALL_BRANCH;
    if (!small)
        charge_of(planner->unit, statements)->before += (int32_t)branch.cycles;
    add_share(cost, branch, small ? share : 0);
}

// Returns whether the passes of the loop may be charged before they run.
static bool plan_pass(const struct cost_planner *planner, struct statement *loop, struct cost *cost)
{
    struct cost pass = plan_statements(planner, loop->body);
    if (loop->kind == STATEMENT_WHILE || loop->kind == STATEMENT_REPEAT)
        cost_condition(planner, loop->values, &pass);
    charge_of(planner->unit, loop)->each_pass = (int32_t)pass.cycles + INSTRUCTION;
    add_share(cost, pass, 0);
    return !pass.may_leave && !pass.reads_time;
}

static void plan_counted_loop(const struct cost_planner *planner, struct statement *loop,
                              struct cost *cost)
{
    const struct expression *start = loop->values, *limit = start->next, *step = limit->next;
    cost->cycles += 2 * INSTRUCTION;
    cost_list(planner, loop->values, cost);

    const struct unit *unit = planner->unit;
    const bool prepays = plan_pass(planner, loop, cost) && is_constant(unit, step);
    const double stride = type_of(unit, step).range.low;
    if (prepays && is_constant(unit, start) && is_constant(unit, limit) && stride != 0) {
        const double span = type_of(unit, limit).range.low - type_of(unit, start).range.low;
        const double total = fmax(0, floor(span / stride) + 1) * charge_of(unit, loop)->each_pass;
        if (total <= LONGEST_PREPAID) {
            cost->cycles += total;
            charge_of(unit, loop)->each_pass = 0;
            return;
        }
    }
    charge_of(unit, loop)->in_advance = prepays && fabs(stride) >= 1;
    charge_of(unit, loop)->step = stride;
}

static void plan_statement(const struct cost_planner *planner, struct statement *statement,
                           struct cost *cost)
{
    switch (statement->kind) {
    case STATEMENT_ASSIGN:
    case STATEMENT_UPDATE: cost_assignment(planner, statement, cost); break;
    case STATEMENT_DO: add_share(cost, plan_statements(planner, statement->body), 1); break;
    case STATEMENT_FOR: plan_counted_loop(planner, statement, cost); break;
    case STATEMENT_IF:
        cost_condition(planner, statement->values, cost);
        plan_branch(planner, statement->body, THEN_SHARE, cost);
        plan_branch(planner, statement->otherwise, ELSE_SHARE, cost);
        break;
    case STATEMENT_FOR_IN:
        cost->cycles += ITERATOR_START;
        cost_list(planner, statement->values, cost);
        if (plan_pass(planner, statement, cost) && is_all_loop(planner->unit, statement))
            charge_of(planner->unit, statement)->in_advance = true;
        break;
    case STATEMENT_WHILE:
    case STATEMENT_REPEAT: plan_pass(planner, statement, cost); break;
    case STATEMENT_RETURN:
    case STATEMENT_GOTO: cost->may_leave = true; // fall through
    default: cost_list(planner, statement->values, cost);
    }
}

static struct cost plan_statements(const struct cost_planner *planner, struct statement *statement)
{
    struct cost cost = {0};
    for (; statement; statement = statement->next) {
        unit_check_stack(planner->unit, statement->line);
        if (statement->kind == STATEMENT_LABEL && statement->label->makes_loop) {
            const struct cost pass = plan_statements(planner, statement->next);
            charge_of(planner->unit, statement)->each_pass = (int32_t)pass.cycles + INSTRUCTION;
            add_share(&cost, pass, 0);
            break;
        }
        plan_statement(planner, statement, &cost);
        if (cost.may_leave) {
            plan_branch(planner, statement->next, ELSE_SHARE, &cost);
            break;
        }
    }
    return cost;
}

static void plan_function(const struct cost_planner *outer, struct function *function)
{
    struct function_cost *own = &outer->functions[function->id];
    if (own->plan != UNPLANNED)
        return;
    const struct cost_planner planner = {outer->unit, outer->functions, function, outer->depth + 1};
    own->plan = BEING_PLANNED;
    own->cycles = (int32_t)plan_statements(&planner, function->body).cycles + INSTRUCTION;
    const bool callers_pay = !own->must_charge && own->cycles <= LARGEST_CALLEE &&
                             direct_callee(planner.unit, function->holder);
    own->plan = callers_pay ? CHARGED_TO_CALLERS : CHARGES_ITSELF;
    planner.unit->entry_cycles[function->id] = callers_pay ? 0 : own->cycles;
}

void plan_cycle_charges(struct unit *unit, struct function *cart)
{
    unit->charges = NEW_TABLE(unit, struct charge, unit->statement_count);
    unit->entry_cycles = NEW_TABLE(unit, int32_t, unit->function_count);
    struct function_cost *functions = NEW_TABLE(unit, struct function_cost, unit->function_count);
    plan_function(&(struct cost_planner){.unit = unit, .functions = functions}, cart);
}
