#include "compiler/cost.h"

#include <math.h>

#include "compiler/builtins.h"
#include "compiler/infer.h"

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
    SMALL_BRANCH = 48,         // cycles; a larger one charges for itself
    LONGEST_PREPAID = 1 << 16, // cycles; a longer loop is looked in on as it runs
    LARGEST_CALLEE = 2048,     // cycles; a larger function charges for itself
    DEEPEST_CALLEE = 8,        // and so does one that is first met through this many calls
};

// How often a small branch is guessed to run.
static const double THEN_SHARE = 0.4, ELSE_SHARE = 0.7;

struct planner {
    struct unit *unit;
    const struct function *function;
    int32_t depth;
};

// What a stretch of code comes to.
struct bill {
    double cycles;   // not yet charged
    bool may_leave;  // it has a return, a break or a goto
    bool minds_time; // it flips, yields or reads stat(), so must not be charged ahead
};

static void plan_function(const struct planner *outer, struct function *function);
static struct bill plan_statements(const struct planner *planner, struct statement *statement);
static void bill_value(const struct planner *planner, const struct expression *expression,
                       struct bill *bill);

static void add_share(struct bill *bill, struct bill part, double share)
{
    bill->cycles += share * part.cycles;
    bill->may_leave |= part.may_leave;
    bill->minds_time |= part.minds_time;
}

static bool is_own_local(const struct planner *planner, const struct expression *expression)
{
    return is_local_of(planner->function, expression);
}

static bool is_folded(const struct expression *expression)
{
    return expression->kind == EXPRESSION_OPERATOR && expression->constant;
}

// An instruction reads a constant or a local at no cost.
static void bill_operand(const struct planner *planner, const struct expression *expression,
                         struct bill *bill)
{
    if (expression && expression->kind > EXPRESSION_STRING && !is_folded(expression) &&
        !is_own_local(planner, expression))
        bill_value(planner, expression, bill);
}

static void bill_list(const struct planner *planner, const struct expression *list,
                      struct bill *bill)
{
    for (; list; list = list->next)
        bill_value(planner, list, bill);
}

static void bill_instruction(const struct planner *planner, const struct expression *expression,
                             int32_t cycles, struct bill *bill)
{
    bill->cycles += cycles;
    if (expression->kind != EXPRESSION_INDEX || expression->left->kind != EXPRESSION_VARIABLE)
        bill_operand(planner, expression->left, bill);
    bill_operand(planner, expression->right, bill);
}

static void bill_condition(const struct planner *planner, const struct expression *condition,
                           struct bill *bill)
{
    unit_mind_stack(planner->unit, condition->line);
    struct bill second = {0};
    switch (condition->kind) {
    case EXPRESSION_TRUE: break;
    case EXPRESSION_NOT: bill_condition(planner, condition->left, bill); break;
    case EXPRESSION_COMPARISON: bill_instruction(planner, condition, INSTRUCTION, bill); break;
    case EXPRESSION_AND:
    case EXPRESSION_OR:
        bill_condition(planner, condition->left, bill);
        bill_condition(planner, condition->right, &second);
        add_share(bill, second, condition->kind == EXPRESSION_AND ? THEN_SHARE : ELSE_SHARE);
        break;
    default: bill->cycles += INSTRUCTION; bill_operand(planner, condition, bill);
    }
}

static void bill_callee(const struct planner *planner, struct function *callee, struct bill *bill)
{
    if (callee->plan == BEING_PLANNED || planner->depth >= DEEPEST_CALLEE)
        callee->must_charge = true;
    else
        plan_function(planner, callee);
    if (callee->plan == CHARGED_TO_CALLERS)
        bill->cycles += callee->cycles;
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

static void bill_call(const struct planner *planner, const struct expression *call,
                      struct bill *bill)
{
    const struct builtin *builtin = called_builtin(planner->unit, call);
    bill->minds_time |= builtin && builtin->flags & BUILTIN_TIMELY;
    struct function *callee = call->kind == EXPRESSION_CALL
                                  ? function_in_sight(planner->unit, variable_of(call->left))
                                  : NULL;
    if (callee)
        bill_callee(planner, callee, bill);
    bill->cycles += call_cycles(builtin);
    if (call->kind == EXPRESSION_METHOD_CALL) {
        bill->cycles += INSTRUCTION;
        bill_operand(planner, call->left, bill);
    } else {
        bill_value(planner, call->left, bill);
    }
    bill_list(planner, call->right, bill);
}

static int32_t operator_cycles(enum operator_kind kind)
{
    if (kind == OPERATOR_POWER)
        return POWER;
    return kind >= OPERATOR_MULTIPLY && kind <= OPERATOR_MODULO ? INSTRUCTION : CHEAP_INSTRUCTION;
}

// The cost of bringing a value into a register.
static void bill_value(const struct planner *planner, const struct expression *expression,
                       struct bill *bill)
{
    unit_mind_stack(planner->unit, expression->line);
    switch (is_folded(expression) ? EXPRESSION_NUMBER : expression->kind) {
    case EXPRESSION_NUMBER:
    case EXPRESSION_STRING: bill->cycles += CHEAP_INSTRUCTION; break;
    case EXPRESSION_VARIABLE:
        bill->cycles += is_own_local(planner, expression) ? CHEAP_INSTRUCTION : INSTRUCTION;
        break;
    case EXPRESSION_FUNCTION:
        bill->cycles += ALLOCATION;
        plan_function(planner, expression->function);
        break;
    case EXPRESSION_TABLE:
    case EXPRESSION_CONCAT:
        bill->cycles += INSTRUCTION;
        bill_list(planner, expression->left, bill);
        break;
    case EXPRESSION_CALL:
    case EXPRESSION_METHOD_CALL: bill_call(planner, expression, bill); break;
    case EXPRESSION_PARENTHESES: bill_value(planner, expression->left, bill); break;
    case EXPRESSION_OPERATOR:
        bill_instruction(planner, expression, operator_cycles(expression->operation), bill);
        break;
    case EXPRESSION_AND:
    case EXPRESSION_OR: bill_condition(planner, expression, bill); break;
    case EXPRESSION_COMPARISON: bill_instruction(planner, expression, 2 * INSTRUCTION, bill); break;
    default: bill_instruction(planner, expression, INSTRUCTION, bill);
    }
}

static void bill_assignment(const struct planner *planner, const struct statement *statement,
                            struct bill *bill)
{
    const struct expression *target = statement->targets;
    if (statement->kind == STATEMENT_UPDATE) {
        bill->cycles += is_own_local(planner, target) ? 0 : INSTRUCTION;
        bill_value(planner, statement->values, bill);
    } else if (is_multiple_assignment(statement)) {
        bill_list(planner, target, bill);
        bill_list(planner, statement->values, bill);
    } else if (is_own_local(planner, target)) {
        bill->cycles += has_many_values(statement->values) ? CHEAP_INSTRUCTION : 0;
        bill_value(planner, statement->values, bill);
    } else {
        bill_value(planner, target, bill);
        bill_operand(planner, statement->values, bill);
    }
}

// Adds to `bill` some statements that may not run.
static void plan_branch(const struct planner *planner, struct statement *statements, double share,
                        struct bill *bill)
{
    const struct bill branch = plan_statements(planner, statements);
    const bool small = branch.cycles <= SMALL_BRANCH;
    if (!small)
        statements->cycles += (int32_t)branch.cycles;
    add_share(bill, branch, small ? share : 0);
}

static struct bill plan_pass(const struct planner *planner, struct statement *loop)
{
    struct bill pass = plan_statements(planner, loop->body);
    if (loop->kind == STATEMENT_WHILE || loop->kind == STATEMENT_REPEAT)
        bill_condition(planner, loop->values, &pass);
    loop->cycles_each_pass = (int32_t)pass.cycles + INSTRUCTION;
    return pass;
}

static bool is_straight(struct bill pass)
{
    return !pass.may_leave && !pass.minds_time;
}

static void plan_counted_loop(const struct planner *planner, struct statement *loop,
                              struct bill *bill)
{
    const struct expression *start = loop->values, *limit = start->next, *step = limit->next;
    bill->cycles += 2 * INSTRUCTION;
    bill_list(planner, loop->values, bill);
    const struct bill pass = plan_pass(planner, loop);
    add_share(bill, pass, 0);
    const bool straight = is_straight(pass) && step->constant;

    if (straight && start->constant && limit->constant && step->fact.range.low != 0) {
        const double span = limit->fact.range.low - start->fact.range.low;
        const double total =
            fmax(0, floor(span / step->fact.range.low) + 1) * loop->cycles_each_pass;
        if (total <= LONGEST_PREPAID) {
            bill->cycles += total;
            loop->cycles_each_pass = 0;
            return;
        }
    }
    loop->paid_in_advance = straight && fabs(step->fact.range.low) >= 1;
}

static void plan_for_in(const struct planner *planner, struct statement *loop, struct bill *bill)
{
    bill->cycles += ITERATOR_START;
    bill_list(planner, loop->values, bill);
    const struct bill pass = plan_pass(planner, loop);
    add_share(bill, pass, 0);
    loop->paid_in_advance = is_straight(pass) && walks_all(planner->unit, loop);
}

static void plan_statement(const struct planner *planner, struct statement *statement,
                           struct bill *bill)
{
    switch (statement->kind) {
    case STATEMENT_ASSIGN:
    case STATEMENT_UPDATE: bill_assignment(planner, statement, bill); break;
    case STATEMENT_DO: add_share(bill, plan_statements(planner, statement->body), 1); break;
    case STATEMENT_FOR: plan_counted_loop(planner, statement, bill); break;
    case STATEMENT_IF:
        bill_condition(planner, statement->values, bill);
        plan_branch(planner, statement->body, THEN_SHARE, bill);
        plan_branch(planner, statement->otherwise, ELSE_SHARE, bill);
        break;
    case STATEMENT_FOR_IN: plan_for_in(planner, statement, bill); break;
    case STATEMENT_WHILE:
    case STATEMENT_REPEAT: add_share(bill, plan_pass(planner, statement), 0); break;
    case STATEMENT_RETURN:
    case STATEMENT_GOTO: bill->may_leave = true; // fall through
    default: bill_list(planner, statement->values, bill);
    }
}

static struct bill plan_statements(const struct planner *planner, struct statement *statement)
{
    struct bill bill = {0};
    for (; statement; statement = statement->next) {
        unit_mind_stack(planner->unit, statement->line);
        if (statement->kind == STATEMENT_LABEL && statement->label->makes_loop) {
            const struct bill pass = plan_statements(planner, statement->next);
            statement->cycles_each_pass = (int32_t)pass.cycles + INSTRUCTION;
            add_share(&bill, pass, 0);
            break;
        }
        plan_statement(planner, statement, &bill);
        if (bill.may_leave) {
            plan_branch(planner, statement->next, ELSE_SHARE, &bill);
            break;
        }
    }
    return bill;
}

static void plan_function(const struct planner *outer, struct function *function)
{
    if (function->plan != UNPLANNED)
        return;
    const struct planner planner = {outer->unit, function, outer->depth + 1};
    function->plan = BEING_PLANNED;
    function->cycles = (int32_t)plan_statements(&planner, function->body).cycles + INSTRUCTION;
    const bool foldable = !function->must_charge && function->cycles <= LARGEST_CALLEE &&
                          function_in_sight(planner.unit, function->holder);
    function->plan = foldable ? CHARGED_TO_CALLERS : CHARGES_ITSELF;
}

void cost_plan(struct unit *unit, struct function *cart)
{
    plan_function(&(struct planner){.unit = unit}, cart);
}
