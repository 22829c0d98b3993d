#include "compiler/analyse/infer.h"

#include <string.h>

#include "base/numeral.h"
#include "compiler/analyse/builtin_calls.h"

// A range that still grows after this many passes is widened to the limit, so that inference ends.
enum { PASSES_BEFORE_WIDENING = 2 };

// A chain of assignments can need a pass for each link. After this many, every type is TYPE_ANY.
enum { MOST_PASSES = 64 };

struct inference {
    struct unit *unit;
    struct function *function;
    int32_t pass;
    bool changed;
    bool tracks_fields;
    bool numerals_escape;         // a TYPE_NUMERAL may reach a table or an unknown function
    struct static_type *results;  // by function id: the first result
    struct static_type *fields;   // by name id: all the fields of one name count as one variable
    struct static_type any_field; // what is stored under a string that is not known
};

static struct static_type infer_expression(struct inference *inference,
                                           struct expression *expression);
static void infer_statements(struct inference *inference, struct statement *statement);

static struct static_type unknown(const struct inference *inference)
{
    return type_of_tags(inference->numerals_escape ? TYPE_ANY : TYPE_ANY & ~TYPE_NUMERAL);
}

// Notes that a value goes where inference cannot track it.
static void escape(struct inference *inference, struct static_type value)
{
    if (value.tags & TYPE_NUMERAL && !inference->numerals_escape)
        inference->changed = inference->numerals_escape = true;
}

static void flow_into(struct inference *inference, struct static_type value,
                      struct static_type *into)
{
    if (inference->pass < MOST_PASSES && type_covers(*into, value))
        return;
    struct static_type joined =
        type_join(*into, inference->pass < MOST_PASSES ? value : type_of_tags(TYPE_ANY));
    const bool had_range = into->tags & TYPE_NUMBER;
    const bool lower = had_range && joined.range.low < into->range.low;
    const bool higher = had_range && joined.range.high > into->range.high;
    const bool finer = had_range && joined.range.fraction_bits > into->range.fraction_bits;
    if (inference->pass >= PASSES_BEFORE_WIDENING) {
        joined.range.low = lower ? NUMBER_MIN : joined.range.low;
        joined.range.high = higher ? NUMBER_MAX : joined.range.high;
        joined.range.fraction_bits = finer ? GRID_BITS : joined.range.fraction_bits;
    }
    inference->changed |= lower || higher || finer || joined.tags != into->tags;
    *into = joined;
}

bool is_tracked(const struct unit *unit, const struct variable *variable)
{
    return variable && !unit->may_use->editing &&
           (variable->kind != VARIABLE_GLOBAL || !unit->may_use->environment);
}

static void assign(struct inference *inference, struct variable *variable, struct static_type value)
{
    if (is_tracked(inference->unit, variable))
        flow_into(inference, value, &inference->unit->variable_types[variable->id]);
    else
        escape(inference, value);
}

static struct static_type infer_variable(const struct inference *inference,
                                         const struct variable *variable)
{
    if (!is_tracked(inference->unit, variable))
        return unknown(inference);
    const struct static_type assigned = inference->unit->variable_types[variable->id];
    if (variable->predefined) // a function, or a glyph's number
        return type_join(assigned, type_of_tags(TYPE_OBJECT | TYPE_NUMBER));
    return variable->kind == VARIABLE_GLOBAL ? type_join(assigned, type_of_tags(TYPE_NIL))
                                             : assigned;
}

struct function *sole_function_in(const struct unit *unit, const struct variable *variable)
{
    const bool is_sole =
        is_tracked(unit, variable) && !variable->predefined && variable->writes == 1;
    return is_sole ? variable->definition : NULL;
}

struct function *direct_callee(const struct unit *unit, const struct variable *variable)
{
    return variable && variable->reads == variable->calls ? sole_function_in(unit, variable) : NULL;
}

static void store(struct inference *inference, const struct expression *key,
                  struct static_type value)
{
    escape(inference, value);
    if (inference->tracks_fields && type_of(inference->unit, key).tags & TYPE_STRING)
        flow_into(inference, value,
                  key->kind == EXPRESSION_STRING ? &inference->fields[key->string->id]
                                                 : &inference->any_field);
}

static void assign_to(struct inference *inference, const struct expression *target,
                      struct static_type value)
{
    if (target->variable)
        assign(inference, target->variable, value);
    else
        store(inference, target->right, value);
}

static bool is_numeral(const struct name *string)
{
    fixed value;
    return numeral_parse(string->text, string->length, &value);
}

static struct static_type infer_index(struct inference *inference, struct expression *index)
{
    if (!index->variable || inference->pass == 0) { // a global's parts never change
        infer_expression(inference, index->left);
        escape(inference, infer_expression(inference, index->right));
    }
    if (index->variable || !inference->tracks_fields || index->right->kind != EXPRESSION_STRING)
        return infer_variable(inference, index->variable);
    if (is_numeral(index->right->string)) // which picks a character of a string
        return unknown(inference);
    const struct static_type stored =
        type_join(inference->fields[index->right->string->id], inference->any_field);
    return type_join(stored, type_of_tags(TYPE_NIL));
}

// The values of a list, handed out one by one as an assignment or a call would.
struct value_list {
    struct expression *next;
    bool open; // the last expression may have supplied more values
};

static struct static_type next_value(struct inference *inference, struct value_list *values)
{
    struct expression *value = values->next;
    if (!value)
        return values->open ? unknown(inference) : type_of_tags(TYPE_NIL);
    *values = (struct value_list){value->next, has_many_values(value)};
    return infer_expression(inference, value);
}

static void escape_all(struct inference *inference, struct expression *list)
{
    for (; list; list = list->next)
        escape(inference, infer_expression(inference, list));
}

static void assign_all(struct inference *inference, const variable_array *variables,
                       struct expression *list)
{
    struct value_list values = {list, false};
    for (int32_t i = 0; i < variables->count; i++)
        assign(inference, variables->items[i], next_value(inference, &values));
    escape_all(inference, values.next);
}

static void infer_function(struct inference *inference, struct function *function)
{
    if (!direct_callee(inference->unit, function->holder))
        for (int32_t i = 0; i < function->parameters.count; i++)
            assign(inference, function->parameters.items[i], unknown(inference));
    inference->function = function;
    infer_statements(inference, function->body);
    inference->function = function->parent;

    const struct statement *last = function->body;
    while (last && last->next)
        last = last->next;
    if (!last || last->kind != STATEMENT_RETURN)
        flow_into(inference, type_of_tags(TYPE_NIL), &inference->results[function->id]);
    if (!direct_callee(inference->unit, function->holder))
        escape(inference, inference->results[function->id]);
}

static uint8_t tag_of_string(const struct name *string)
{
    const bool plain = string->length <= 4 && strspn(string->text, "0123456789") == string->length;
    return !plain && is_numeral(string) ? TYPE_NUMERAL : TYPE_TEXT;
}

static struct static_type infer_concat(struct inference *inference, struct expression *concat)
{
    uint8_t tag = TYPE_NUMERAL;
    struct static_type parts = {0};
    for (struct expression *part = concat->left; part; part = part->next) {
        parts = type_join(parts, infer_expression(inference, part));
        if (part->kind == EXPRESSION_STRING &&
            strspn(part->string->text, "0123456789abcdefxABCDEFX.+- \t\n\v\f\r") <
                part->string->length)
            tag = TYPE_TEXT;
    }
    if (!overloadable(inference->unit, parts))
        return type_of_tags(tag);
    escape(inference, parts);
    return type_join(unknown(inference), type_of_tags(tag));
}

static struct static_type infer_operator(struct inference *inference, struct expression *expression)
{
    const struct static_type a = infer_expression(inference, expression->left);
    const struct static_type b =
        expression->right ? infer_expression(inference, expression->right) : a;
    if (!overloadable(inference->unit, type_join(a, b)))
        return type_of_operator(inference->unit, expression);
    escape(inference, type_join(a, b));
    return unknown(inference);
}

static struct static_type infer_comparison(struct inference *inference,
                                           struct expression *comparison)
{
    const struct static_type a = infer_expression(inference, comparison->left);
    const struct static_type b = infer_expression(inference, comparison->right);
    if (may_call_order_metamethod(inference->unit, comparison))
        escape(inference, type_join(a, b));
    return type_of_tags(TYPE_FALSE | TYPE_TRUE);
}

static struct static_type infer_builtin_call(struct inference *inference,
                                             const struct builtin *builtin,
                                             struct expression *arguments)
{
    bool reached = true;
    for (struct expression *argument = arguments; argument; argument = argument->next) {
        const struct static_type type = infer_expression(inference, argument);
        reached &= type.tags != 0;
        if (!(builtin->flags & BUILTIN_NO_ESCAPE))
            escape(inference, type);
    }
    if (!reached)
        return type_of_tags(0);
    if (builtin_makes_numeral_table(builtin, arguments))
        escape(inference, type_of_tags(TYPE_NUMERAL));
    const struct static_type result = builtin_result(inference->unit, builtin, arguments);
    return result.tags ? result : unknown(inference);
}

static struct static_type infer_call(struct inference *inference, struct expression *call)
{
    infer_expression(inference, call->left);
    const struct builtin *builtin = called_builtin(inference->unit, call);
    if (builtin)
        return infer_builtin_call(inference, builtin, call->right);
    const struct function *callee = direct_callee(inference->unit, variable_of(call->left));
    if (!callee) {
        escape_all(inference, call->right);
        return unknown(inference);
    }
    assign_all(inference, &callee->parameters, call->right);
    return inference->results[callee->id];
}

static struct static_type infer_by_kind(struct inference *inference, struct expression *expression)
{
    switch (expression->kind) {
    case EXPRESSION_NIL: return type_of_tags(TYPE_NIL);
    case EXPRESSION_FALSE: return type_of_tags(TYPE_FALSE);
    case EXPRESSION_TRUE: return type_of_tags(TYPE_TRUE);
    case EXPRESSION_STRING: return type_of_tags(tag_of_string(expression->string));
    case EXPRESSION_NUMBER:
        return type_of_range(range_of_constant(fixed_to_double(expression->number)));
    case EXPRESSION_FUNCTION:
        infer_function(inference, expression->function);
        return type_of_tags(TYPE_OBJECT);
    case EXPRESSION_VARIABLE: return infer_variable(inference, expression->variable);
    case EXPRESSION_CALL: return infer_call(inference, expression);
    case EXPRESSION_PARENTHESES: return infer_expression(inference, expression->left);
    case EXPRESSION_OPERATOR: return infer_operator(inference, expression);
    case EXPRESSION_CONCAT: return infer_concat(inference, expression);
    case EXPRESSION_AND:
    case EXPRESSION_OR:
        infer_expression(inference, expression->left);
        infer_expression(inference, expression->right);
        return type_of_logical(inference->unit, expression);
    case EXPRESSION_LENGTH:
        if (overloadable(inference->unit, infer_expression(inference, expression->left)))
            return unknown(inference);
        return type_of_range(range_rounded_down(ANY_NUMBER, 0));
    case EXPRESSION_NOT:
        infer_expression(inference, expression->left);
        return type_of_tags(TYPE_FALSE | TYPE_TRUE);
    case EXPRESSION_COMPARISON: return infer_comparison(inference, expression);
    case EXPRESSION_INDEX: return infer_index(inference, expression);
    case EXPRESSION_FIELD:
        escape(inference, infer_expression(inference, expression->left));
        store(inference, expression->left, infer_expression(inference, expression->right));
        return type_of_tags(0);
    case EXPRESSION_TABLE:
        escape_all(inference, expression->left);
        return type_of_tags(TYPE_OBJECT);
    default:
        escape_all(inference, expression->left);
        escape_all(inference, expression->right);
        return unknown(inference);
    }
}

static struct static_type infer_expression(struct inference *inference,
                                           struct expression *expression)
{
    struct inferred *result = inferred(inference->unit, expression);
    if (expression->kind <= EXPRESSION_STRING && result->type.tags) // a literal never changes
        return result->type;
    unit_check_stack(inference->unit, expression->line);
    result->constant = expression->kind == EXPRESSION_NUMBER;
    result->type = infer_by_kind(inference, expression);
    if (expression->kind == EXPRESSION_VARIABLE)
        result->constant = type_is_constant(result->type);
    return result->type;
}

static void infer_statement(struct inference *inference, struct statement *statement)
{
    struct value_list values = {statement->values, false};
    switch (statement->kind) {
    case STATEMENT_LOCAL: assign_all(inference, &statement->variables, statement->values); return;
    case STATEMENT_FOR:
        while (values.next)
            next_value(inference, &values);
        assign(inference, statement->variables.items[0],
               type_of_counter(inference->unit, statement));
        return;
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
        flow_into(inference, next_value(inference, &values),
                  &inference->results[inference->function->id]);
        break;
    case STATEMENT_FOR_IN:
        for (int32_t i = 0; i < statement->variables.count; i++)
            assign(inference, statement->variables.items[i], unknown(inference));
        break;
    default: next_value(inference, &values); // a condition, or a call whose results are dropped
    }
    escape_all(inference, values.next);
}

static void infer_statements(struct inference *inference, struct statement *statement)
{
    for (; statement; statement = statement->next) {
        unit_check_stack(inference->unit, statement->line);
        infer_statement(inference, statement);
        infer_statements(inference, statement->body);
        infer_statements(inference, statement->otherwise);
    }
}

// Whether a built-in that makes numerals may be called where the compiler cannot see it.
static bool may_make_numerals_indirectly(struct unit *unit)
{
    for (const struct builtin *builtin = builtins; builtin->name; builtin++) {
        const struct name *name = unit_name(unit, builtin->name);
        const struct variable *variable = name->binding ? name->binding : name->global;
        const bool source = builtin->result.tags & TYPE_NUMERAL || builtin->form == FORM_SPLIT;
        if (source && variable->reads > (variable->writes ? 0 : variable->calls))
            return true;
    }
    // A menu item's label is text, and so is what coresume() gives after assert(false, 0.1).
    return unit->may_use->environment || unit->may_use->editing ||
           unit_name(unit, "_pausemenu")->global ||
           (unit->may_use->coroutines && unit_name(unit, "assert")->global);
}

// Whether a field may come by a value other than through an assignment or a constructor.
static bool may_set_fields_indirectly(struct unit *unit)
{
    static const char *const makers[] = {"rawset", "pack", "_pausemenu"};
    for (size_t i = 0; i < sizeof makers / sizeof *makers; i++)
        if (unit_name(unit, makers[i])->global)
            return true;
    return unit->may_use->environment || unit->may_use->overloading || unit->may_use->inheritance;
}

void infer(struct unit *unit, struct function *cart)
{
    unit->inferred = NEW_TABLE(unit, struct inferred, unit->expression_count);
    unit->variable_types = NEW_TABLE(unit, struct static_type, unit->variable_count);
    struct inference inference = {.unit = unit, .tracks_fields = !may_set_fields_indirectly(unit)};
    inference.numerals_escape = may_make_numerals_indirectly(unit);
    inference.results = NEW_TABLE(unit, struct static_type, unit->function_count);
    inference.fields = NEW_TABLE(unit, struct static_type, unit->name_count);
    do {
        inference.changed = false;
        infer_function(&inference, cart);
        inference.pass++;
    } while (inference.changed);
}
