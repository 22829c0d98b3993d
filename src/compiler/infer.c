#include "compiler/infer.h"

#include <string.h>

#include "base/numeral.h"
#include "compiler/builtins.h"
#include "compiler/outcome.h"

// A range that still grows after this many passes is taken to grow without end.
enum { PATIENT_PASSES = 2 };

// A chain of assignments can need a pass for each link. After this many, anything may be anything.
enum { MOST_PASSES = 64 };

struct inference {
    struct unit *unit;
    struct function *function;
    int32_t pass;
    bool changed;
    bool follows_fields;
    struct fact any_field; // what is stored under a string that is not known
};

static struct fact infer_expression(struct inference *inference, struct expression *expression);
static void infer_statements(struct inference *inference, struct statement *statement);

static struct fact unknown(const struct inference *inference)
{
    return fact_of_types(inference->unit->numerals_escape ? TYPE_ANY : TYPE_ANY & ~TYPE_NUMERAL);
}

// The value goes where it cannot be followed.
static void lose(struct inference *inference, struct fact value)
{
    if (value.types & TYPE_NUMERAL && !inference->unit->numerals_escape)
        inference->changed = inference->unit->numerals_escape = true;
}

static void flow(struct inference *inference, struct fact value, struct fact *into)
{
    if (inference->pass < MOST_PASSES && fact_covers(*into, value))
        return;
    struct fact joined =
        fact_join(*into, inference->pass < MOST_PASSES ? value : fact_of_types(TYPE_ANY));
    const bool had_range = into->types & TYPE_NUMBER;
    const bool lower = had_range && joined.range.low < into->range.low;
    const bool higher = had_range && joined.range.high > into->range.high;
    const bool finer = had_range && joined.range.fraction_bits > into->range.fraction_bits;
    if (inference->pass >= PATIENT_PASSES) {
        joined.range.low = lower ? NUMBER_MIN : joined.range.low;
        joined.range.high = higher ? NUMBER_MAX : joined.range.high;
        joined.range.fraction_bits = finer ? GRID_BITS : joined.range.fraction_bits;
    }
    inference->changed |= lower || higher || finer || joined.types != into->types;
    *into = joined;
}

bool is_followed(const struct unit *unit, const struct variable *variable)
{
    return variable && (variable->kind != VARIABLE_GLOBAL || !unit->names_environment);
}

static void assign(struct inference *inference, struct variable *variable, struct fact value)
{
    if (is_followed(inference->unit, variable))
        flow(inference, value, &variable->fact);
    else
        lose(inference, value);
}

static struct fact infer_variable(const struct inference *inference,
                                  const struct variable *variable)
{
    if (!is_followed(inference->unit, variable))
        return unknown(inference);
    if (variable->predefined) // a function, or a glyph's number
        return fact_join(variable->fact, fact_of_types(TYPE_OBJECT | TYPE_NUMBER));
    return variable->kind == VARIABLE_GLOBAL ? fact_join(variable->fact, fact_of_types(TYPE_NIL))
                                             : variable->fact;
}

struct function *function_held_by(const struct unit *unit, const struct variable *variable)
{
    const bool is_sole =
        is_followed(unit, variable) && !variable->predefined && variable->writes == 1;
    return is_sole ? variable->definition : NULL;
}

struct function *function_in_sight(const struct unit *unit, const struct variable *variable)
{
    return variable && variable->reads == variable->calls ? function_held_by(unit, variable) : NULL;
}

// All the fields of one name, in whatever table, count as one variable.
static struct fact *field_named(struct inference *inference, struct name *name)
{
    if (!name->field)
        name->field = NEW(inference->unit, struct fact);
    return name->field;
}

static void store(struct inference *inference, const struct expression *key, struct fact value)
{
    lose(inference, value);
    if (inference->follows_fields && key->fact.types & TYPE_STRING)
        flow(inference, value,
             key->kind == EXPRESSION_STRING ? field_named(inference, key->string)
                                            : &inference->any_field);
}

static void assign_to(struct inference *inference, const struct expression *target,
                      struct fact value)
{
    if (target->variable)
        assign(inference, target->variable, value);
    else
        store(inference, target->right, value);
}

static struct fact infer_index(struct inference *inference, struct expression *index)
{
    if (!index->variable || inference->pass == 0) { // a global's parts never change
        infer_expression(inference, index->left);
        lose(inference, infer_expression(inference, index->right));
    }
    if (index->variable || !inference->follows_fields || index->right->kind != EXPRESSION_STRING)
        return infer_variable(inference, index->variable);
    const struct fact stored =
        fact_join(*field_named(inference, index->right->string), inference->any_field);
    return fact_join(stored, fact_of_types(TYPE_NIL));
}

// The values of a list, handed out one by one as an assignment or a call would.
struct values {
    struct expression *next;
    bool open; // the last one may have supplied more
};

static struct fact next_value(struct inference *inference, struct values *values)
{
    struct expression *value = values->next;
    if (!value)
        return values->open ? unknown(inference) : fact_of_types(TYPE_NIL);
    *values = (struct values){value->next, has_many_values(value)};
    return infer_expression(inference, value);
}

static void lose_all(struct inference *inference, struct expression *list)
{
    for (; list; list = list->next)
        lose(inference, infer_expression(inference, list));
}

static void assign_all(struct inference *inference, const variable_array *variables,
                       struct expression *list)
{
    struct values values = {list, false};
    for (int32_t i = 0; i < variables->count; i++)
        assign(inference, variables->items[i], next_value(inference, &values));
    lose_all(inference, values.next);
}

static void infer_function(struct inference *inference, struct function *function)
{
    if (!function_in_sight(inference->unit, function->holder))
        for (int32_t i = 0; i < function->parameters.count; i++)
            assign(inference, function->parameters.items[i], unknown(inference));
    inference->function = function;
    infer_statements(inference, function->body);
    inference->function = function->parent;

    const struct statement *last = function->body;
    while (last && last->next)
        last = last->next;
    if (!last || last->kind != STATEMENT_RETURN)
        flow(inference, fact_of_types(TYPE_NIL), &function->result);
    if (!function_in_sight(inference->unit, function->holder))
        lose(inference, function->result);
}

static uint8_t type_of_string(const struct name *string)
{
    fixed value;
    const bool plain = string->length <= 4 && strspn(string->text, "0123456789") == string->length;
    return !plain && numeral_parse(string->text, string->length, &value) ? TYPE_NUMERAL : TYPE_TEXT;
}

static struct fact infer_concat(struct inference *inference, struct expression *concat)
{
    uint8_t type = TYPE_NUMERAL;
    struct fact parts = {0};
    for (struct expression *part = concat->left; part; part = part->next) {
        parts = fact_join(parts, infer_expression(inference, part));
        if (part->kind == EXPRESSION_STRING &&
            strspn(part->string->text, "0123456789abcdefxABCDEFX.+- \t\n\v\f\r") <
                part->string->length)
            type = TYPE_TEXT;
    }
    if (!overloadable(inference->unit, parts))
        return fact_of_types(type);
    lose(inference, parts);
    return fact_join(unknown(inference), fact_of_types(type));
}

static struct fact infer_operator(struct inference *inference, struct expression *expression)
{
    const struct fact a = infer_expression(inference, expression->left);
    const struct fact b = expression->right ? infer_expression(inference, expression->right) : a;
    if (!overloadable(inference->unit, fact_join(a, b)))
        return fact_of_operator(expression);
    lose(inference, fact_join(a, b));
    return unknown(inference);
}

static struct fact infer_builtin_call(struct inference *inference, const struct builtin *builtin,
                                      struct expression *arguments)
{
    bool reached = true;
    for (struct expression *argument = arguments; argument; argument = argument->next) {
        const struct fact fact = infer_expression(inference, argument);
        reached &= fact.types != 0;
        if (!(builtin->flags & BUILTIN_FORGETS))
            lose(inference, fact);
    }
    if (!reached)
        return fact_of_types(0);
    if (builtin_hides_numerals(builtin, arguments))
        lose(inference, fact_of_types(TYPE_NUMERAL));
    const struct fact result = builtin_result(builtin, arguments);
    return result.types ? result : unknown(inference);
}

static struct fact infer_call(struct inference *inference, struct expression *call)
{
    infer_expression(inference, call->left);
    const struct builtin *builtin = called_builtin(inference->unit, call);
    if (builtin)
        return infer_builtin_call(inference, builtin, call->right);
    const struct function *callee = function_in_sight(inference->unit, variable_of(call->left));
    if (!callee) {
        lose_all(inference, call->right);
        return unknown(inference);
    }
    assign_all(inference, &callee->parameters, call->right);
    return callee->result;
}

static struct fact infer_kind(struct inference *inference, struct expression *expression)
{
    switch (expression->kind) {
    case EXPRESSION_NIL: return fact_of_types(TYPE_NIL);
    case EXPRESSION_FALSE: return fact_of_types(TYPE_FALSE);
    case EXPRESSION_TRUE: return fact_of_types(TYPE_TRUE);
    case EXPRESSION_STRING: return fact_of_types(type_of_string(expression->string));
    case EXPRESSION_NUMBER:
        return fact_of_range(range_of_constant(fixed_to_double(expression->number)));
    case EXPRESSION_FUNCTION:
        infer_function(inference, expression->function);
        return fact_of_types(TYPE_OBJECT);
    case EXPRESSION_VARIABLE: return infer_variable(inference, expression->variable);
    case EXPRESSION_CALL: return infer_call(inference, expression);
    case EXPRESSION_PARENTHESES: return infer_expression(inference, expression->left);
    case EXPRESSION_OPERATOR: return infer_operator(inference, expression);
    case EXPRESSION_CONCAT: return infer_concat(inference, expression);
    case EXPRESSION_AND:
    case EXPRESSION_OR:
        infer_expression(inference, expression->left);
        infer_expression(inference, expression->right);
        return fact_of_logical(expression);
    case EXPRESSION_LENGTH:
        if (overloadable(inference->unit, infer_expression(inference, expression->left)))
            return unknown(inference);
        return fact_of_range(range_rounded_down(ANY_NUMBER, 0));
    case EXPRESSION_NOT:
    case EXPRESSION_COMPARISON:
        infer_expression(inference, expression->left);
        if (expression->right)
            infer_expression(inference, expression->right);
        return fact_of_types(TYPE_FALSE | TYPE_TRUE);
    case EXPRESSION_INDEX: return infer_index(inference, expression);
    case EXPRESSION_FIELD:
        lose(inference, infer_expression(inference, expression->left));
        store(inference, expression->left, infer_expression(inference, expression->right));
        return fact_of_types(0);
    case EXPRESSION_TABLE: lose_all(inference, expression->left); return fact_of_types(TYPE_OBJECT);
    default:
        lose_all(inference, expression->left);
        lose_all(inference, expression->right);
        return unknown(inference);
    }
}

static void update_fact(struct inference *inference, struct expression *expression)
{
    unit_mind_stack(inference->unit, expression->line);
    expression->constant = expression->kind == EXPRESSION_NUMBER;
    expression->fact = infer_kind(inference, expression);
    if (expression->kind == EXPRESSION_VARIABLE)
        expression->constant = fact_is_constant(expression->fact);
}

static inline struct fact infer_expression(struct inference *inference,
                                           struct expression *expression)
{
    const bool is_settled = expression->kind <= EXPRESSION_STRING && expression->fact.types;
    if (!is_settled)
        update_fact(inference, expression);
    return expression->fact;
}

static void infer_for(struct inference *inference, struct statement *loop)
{
    for (struct expression *bound = loop->values; bound; bound = bound->next)
        infer_expression(inference, bound);
    assign(inference, loop->variables.items[0], fact_of_counter(loop));
}

static void infer_statement(struct inference *inference, struct statement *statement)
{
    struct values values = {statement->values, false};
    switch (statement->kind) {
    case STATEMENT_LOCAL: assign_all(inference, &statement->variables, statement->values); return;
    case STATEMENT_FOR: infer_for(inference, statement); return;
    case STATEMENT_UPDATE:
        assign_to(inference, statement->targets, next_value(inference, &values));
        return;
    case STATEMENT_ASSIGN:
        for (struct expression *target = statement->targets; target; target = target->next) {
            infer_expression(inference, target);
            assign_to(inference, target, next_value(inference, &values));
        }
        break;
    case STATEMENT_RETURN:
        flow(inference, next_value(inference, &values), &inference->function->result);
        break;
    case STATEMENT_FOR_IN:
        for (int32_t i = 0; i < statement->variables.count; i++)
            assign(inference, statement->variables.items[i], unknown(inference));
        break;
    default: next_value(inference, &values); // a condition, or a call whose results are dropped
    }
    lose_all(inference, values.next);
}

static void infer_statements(struct inference *inference, struct statement *statement)
{
    for (; statement; statement = statement->next) {
        unit_mind_stack(inference->unit, statement->line);
        infer_statement(inference, statement);
        infer_statements(inference, statement->body);
        infer_statements(inference, statement->otherwise);
    }
}

// Whether a built-in that makes numerals may be called where the compiler cannot see it.
static bool makes_numerals_unseen(struct unit *unit)
{
    for (const struct builtin *builtin = builtins; builtin->name; builtin++) {
        const struct name *name = unit_name(unit, builtin->name);
        const struct variable *variable = name->binding ? name->binding : name->global;
        const bool source = builtin->result.types & TYPE_NUMERAL || builtin->form == FORM_SPLIT;
        if (source && variable->reads > (variable->writes ? 0 : variable->calls))
            return true;
    }
    return unit->names_environment;
}

// Whether a field may come by a value other than through an assignment or a constructor.
static bool makes_fields_unseen(struct unit *unit)
{
    static const char *const makers[] = {"rawset", "pack", "_pausemenu"};
    for (size_t i = 0; i < sizeof makers / sizeof *makers; i++)
        if (unit_name(unit, makers[i])->global)
            return true;
    return unit->names_environment || unit->overloads || unit->inherits;
}

void infer(struct unit *unit, struct function *cart)
{
    unit->numerals_escape = makes_numerals_unseen(unit);
    struct inference inference = {.unit = unit, .follows_fields = !makes_fields_unseen(unit)};
    do {
        inference.changed = false;
        infer_function(&inference, cart);
        inference.pass++;
    } while (inference.changed);
}
