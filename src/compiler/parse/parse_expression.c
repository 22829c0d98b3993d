// The grammar of expressions.
#include "compiler/parse/features.h"
#include "compiler/parse/parser.h"

enum {
    UNARY_PRIORITY = 12,
    // Later passes recurse over chains such as a+b+c..., which the parser reads in a loop. A cart
    // within the token limit cannot make a longer one that does anything.
    MAX_HEIGHT = TOKEN_LIMIT / 2,
};

struct binary_rule {
    uint8_t left_priority, right_priority; // none, for a token that is no binary operator
    enum expression_kind kind;
    uint32_t detail; // its enum operator_kind or enum comparison
};

// clang-format off
static const struct binary_rule binary_rules[TOKEN_KIND_COUNT] = {
    [TOKEN_OR]            = {1, 1, EXPRESSION_OR, 0},
    [TOKEN_AND]           = {2, 2, EXPRESSION_AND, 0},
    [TOKEN_EQUAL]         = {3, 3, EXPRESSION_COMPARISON, IS_EQUAL},
    [TOKEN_UNEQUAL]       = {3, 3, EXPRESSION_COMPARISON, IS_UNEQUAL},
    [TOKEN_LESS]          = {3, 3, EXPRESSION_COMPARISON, IS_LESS},
    [TOKEN_AT_MOST]       = {3, 3, EXPRESSION_COMPARISON, IS_AT_MOST},
    [TOKEN_GREATER]       = {3, 3, EXPRESSION_COMPARISON, IS_GREATER},
    [TOKEN_AT_LEAST]      = {3, 3, EXPRESSION_COMPARISON, IS_AT_LEAST},
    [TOKEN_BAR]           = {4, 4, EXPRESSION_OPERATOR, OPERATOR_BIT_OR},
    [TOKEN_XOR]           = {5, 5, EXPRESSION_OPERATOR, OPERATOR_BIT_XOR},
    [TOKEN_TILDE]         = {5, 5, EXPRESSION_OPERATOR, OPERATOR_BIT_XOR},
    [TOKEN_AMPERSAND]     = {6, 6, EXPRESSION_OPERATOR, OPERATOR_BIT_AND},
    [TOKEN_SHIFT_LEFT]    = {7, 7, EXPRESSION_OPERATOR, OPERATOR_SHIFT_LEFT},
    [TOKEN_SHIFT_RIGHT]   = {7, 7, EXPRESSION_OPERATOR, OPERATOR_SHIFT_RIGHT},
    [TOKEN_LOGICAL_SHIFT] = {7, 7, EXPRESSION_OPERATOR, OPERATOR_LOGICAL_SHIFT},
    [TOKEN_ROTATE_LEFT]   = {7, 7, EXPRESSION_OPERATOR, OPERATOR_ROTATE_LEFT},
    [TOKEN_ROTATE_RIGHT]  = {7, 7, EXPRESSION_OPERATOR, OPERATOR_ROTATE_RIGHT},
    [TOKEN_CONCAT]        = {9, 8, EXPRESSION_CONCAT, 0},
    [TOKEN_PLUS]          = {10, 10, EXPRESSION_OPERATOR, OPERATOR_ADD},
    [TOKEN_MINUS]         = {10, 10, EXPRESSION_OPERATOR, OPERATOR_SUBTRACT},
    [TOKEN_STAR]          = {11, 11, EXPRESSION_OPERATOR, OPERATOR_MULTIPLY},
    [TOKEN_SLASH]         = {11, 11, EXPRESSION_OPERATOR, OPERATOR_DIVIDE},
    [TOKEN_BACKSLASH]     = {11, 11, EXPRESSION_OPERATOR, OPERATOR_FLOOR_DIVIDE},
    [TOKEN_PERCENT]       = {11, 11, EXPRESSION_OPERATOR, OPERATOR_MODULO},
    [TOKEN_CARET]         = {14, 13, EXPRESSION_OPERATOR, OPERATOR_POWER},
};

static const struct unary_rule {
    enum expression_kind kind; // EXPRESSION_NIL, for a token that is no unary operator
    enum operator_kind operation;
} unary_rules[TOKEN_KIND_COUNT] = {
    [TOKEN_NOT]     = {.kind = EXPRESSION_NOT},
    [TOKEN_HASH]    = {.kind = EXPRESSION_LENGTH},
    [TOKEN_MINUS]   = {EXPRESSION_OPERATOR, OPERATOR_NEGATE},
    [TOKEN_TILDE]   = {EXPRESSION_OPERATOR, OPERATOR_BIT_NOT},
    [TOKEN_AT]      = {EXPRESSION_OPERATOR, OPERATOR_PEEK},
    [TOKEN_PERCENT] = {EXPRESSION_OPERATOR, OPERATOR_PEEK2},
    [TOKEN_DOLLAR]  = {EXPRESSION_OPERATOR, OPERATOR_PEEK4},
};
// clang-format on

static int16_t tallest(const struct expression *list, int16_t height)
{
    for (; list; list = list->next)
        if (list->height > height)
            height = list->height;
    return height;
}

struct expression *new_expression(struct parser *parser, enum expression_kind kind, int32_t line,
                                  struct expression *left, struct expression *right)
{
    struct expression *expression = NEW(parser->unit, struct expression);
    expression->id = parser->unit->expression_count++;
    expression->kind = kind;
    expression->line = line;
    expression->left = left;
    expression->right = right;
    expression->height = (int16_t)(tallest(left, tallest(right, 0)) + 1);
    if (expression->height > MAX_HEIGHT)
        fail_here(parser, "expression too long");
    return expression;
}

static struct expression *new_string(struct parser *parser, struct name *string, int32_t line)
{
    note_metamethods(parser->unit, string);
    struct expression *expression = new_expression(parser, EXPRESSION_STRING, line, NULL, NULL);
    expression->string = string;
    return expression;
}

struct expression *new_field(struct parser *parser, struct expression *table, struct name *name,
                             int32_t line)
{
    if (!name->key)
        name->key = new_string(parser, name, line);
    return new_expression(parser, EXPRESSION_INDEX, line, table, name->key);
}

struct expression *new_binary(struct parser *parser, enum token_kind symbol, int32_t line,
                              struct expression *left, struct expression *right)
{
    const struct binary_rule *rule = &binary_rules[symbol];
    if (rule->kind == EXPRESSION_CONCAT) {
        // Concatenation joins from the right, so a..(b..c) is a..b..c.
        left->next = right->kind == EXPRESSION_CONCAT ? right->left : right;
        right = NULL;
    }
    struct expression *binary = new_expression(parser, rule->kind, line, left, right);
    if (rule->kind == EXPRESSION_COMPARISON)
        binary->comparison = rule->detail;
    else
        binary->operation = rule->detail;
    return binary;
}

static struct expression *new_call(struct parser *parser, int32_t line, struct expression *callee,
                                   struct expression *arguments)
{
    struct variable *variable = variable_of(callee);
    if (variable)
        variable->calls++;
    note_call(parser->unit, variable, arguments);
    return new_expression(parser, EXPRESSION_CALL, line, callee, arguments);
}

// field -> '[' expression ']' '=' expression | NAME '=' expression | expression
static struct expression *parse_field(struct parser *parser)
{
    const struct token first = parser->token;
    struct expression *key;
    if (consume(parser, TOKEN_OPEN_BRACKET)) {
        key = parse_expression(parser);
        expect_closing(parser, TOKEN_CLOSE_BRACKET, &first);
    } else if (peek(parser) == TOKEN_NAME && parser->lookahead.kind == TOKEN_ASSIGN) {
        key = new_string(parser, advance(parser).name, first.line);
    } else {
        return parse_expression(parser);
    }
    expect(parser, TOKEN_ASSIGN);
    return new_expression(parser, EXPRESSION_FIELD, first.line, key, parse_expression(parser));
}

// table -> '{' [ field { (',' | ';') field } [',' | ';'] ] '}'
static struct expression *parse_table(struct parser *parser)
{
    const struct token opening = advance(parser);
    struct expression *fields = NULL;
    for (struct expression **end = &fields; peek(parser) != TOKEN_CLOSE_BRACE;
         end = &(*end)->next) {
        *end = parse_field(parser);
        if (!consume(parser, TOKEN_COMMA) && !consume(parser, TOKEN_SEMICOLON))
            break;
    }
    expect_closing(parser, TOKEN_CLOSE_BRACE, &opening);
    return new_expression(parser, EXPRESSION_TABLE, opening.line, fields, NULL);
}

// arguments -> '(' [ expression_list ] ')' | table | STRING
static struct expression *parse_arguments(struct parser *parser)
{
    const struct token opening = parser->token;
    if (peek(parser) == TOKEN_OPEN_BRACE)
        return parse_table(parser);
    if (consume(parser, TOKEN_STRING))
        return new_string(parser, opening.name, opening.line);
    expect(parser, TOKEN_OPEN_PAREN);
    struct expression *list =
        peek(parser) == TOKEN_CLOSE_PAREN ? NULL : parse_expression_list(parser);
    expect_closing(parser, TOKEN_CLOSE_PAREN, &opening);
    return list;
}

// primary -> NAME | '(' expression ')'
static struct expression *parse_primary(struct parser *parser)
{
    const struct token first = parser->token;
    if (consume(parser, TOKEN_NAME))
        return scope_resolve(parser, first.name, first.line);
    if (!consume(parser, TOKEN_OPEN_PAREN))
        fail_here(parser, "unexpected symbol");
    struct expression *inner = parse_expression(parser);
    expect_closing(parser, TOKEN_CLOSE_PAREN, &first);
    if (has_many_values(inner))
        inner = new_expression(parser, EXPRESSION_PARENTHESES, first.line, inner, NULL);
    inner->parenthesised = true;
    return inner;
}

// suffixed -> primary { '.' NAME | '[' expression ']' | ':' NAME arguments | arguments }
struct expression *parse_suffixed(struct parser *parser)
{
    struct expression *result = parse_primary(parser);
    for (;;) {
        const struct token first = parser->token;
        const enum token_kind kind = peek(parser);
        if (consume(parser, TOKEN_DOT)) {
            result = new_field(parser, result, expect(parser, TOKEN_NAME).name, first.line);
        } else if (consume(parser, TOKEN_OPEN_BRACKET)) {
            struct expression *key = parse_expression(parser);
            expect_closing(parser, TOKEN_CLOSE_BRACKET, &first);
            result = new_expression(parser, EXPRESSION_INDEX, first.line, result, key);
        } else if (consume(parser, TOKEN_COLON)) {
            struct name *method = expect(parser, TOKEN_NAME).name;
            result = new_expression(parser, EXPRESSION_METHOD_CALL, first.line, result,
                                    parse_arguments(parser));
            result->string = method;
        } else if (kind == TOKEN_OPEN_PAREN || kind == TOKEN_OPEN_BRACE || kind == TOKEN_STRING) {
            result = new_call(parser, first.line, result, parse_arguments(parser));
        } else {
            return result;
        }
    }
}

// print -> '?' [ expression_list ] END_OF_LINE
struct expression *parse_print(struct parser *parser)
{
    const int32_t line = advance(parser).line;
    struct expression *print = scope_resolve(parser, unit_name(parser->unit, "print"), line);
    parser->open_short_forms++;
    struct expression *arguments =
        peek(parser) == TOKEN_END_OF_LINE ? NULL : parse_expression_list(parser);
    if (peek(parser) != TOKEN_END_OF_LINE)
        fail_here(parser, "'?' takes the rest of its line, but stopped");
    close_short_form(parser);
    return new_call(parser, line, print, arguments);
}

static struct expression *parse_literal(struct parser *parser, enum expression_kind kind)
{
    const struct token token = advance(parser);
    struct expression *literal = new_expression(parser, kind, token.line, NULL, NULL);
    if (kind == EXPRESSION_NUMBER)
        literal->number = token.number;
    return literal;
}

// simple -> NUMBER | STRING | nil | true | false | '...' | table | function | print | suffixed
static struct expression *parse_simple(struct parser *parser)
{
    const struct token first = parser->token;
    switch (peek(parser)) {
    case TOKEN_NUMBER: return parse_literal(parser, EXPRESSION_NUMBER);
    case TOKEN_NIL: return parse_literal(parser, EXPRESSION_NIL);
    case TOKEN_TRUE: return parse_literal(parser, EXPRESSION_TRUE);
    case TOKEN_FALSE: return parse_literal(parser, EXPRESSION_FALSE);
    case TOKEN_STRING: return new_string(parser, advance(parser).name, first.line);
    case TOKEN_OPEN_BRACE: return parse_table(parser);
    case TOKEN_QUESTION: return parse_print(parser);
    case TOKEN_FUNCTION: advance(parser); return parse_function_body(parser, &first, false);
    case TOKEN_DOTS:
        if (!parser->function->has_varargs)
            fail_here(parser, "this function has no extra arguments");
        return parse_literal(parser, EXPRESSION_VARARGS);
    default: return parse_suffixed(parser);
    }
}

// operand -> (simple | UNARY operand) { BINARY operand }, for each BINARY above `priority`
static struct expression *parse_operand(struct parser *parser, uint8_t priority)
{
    descend(parser);
    struct expression *result;
    const struct unary_rule *unary = &unary_rules[peek(parser)];
    if (unary->kind == EXPRESSION_NIL) {
        result = parse_simple(parser);
    } else {
        const int32_t line = advance(parser).line;
        result =
            new_expression(parser, unary->kind, line, parse_operand(parser, UNARY_PRIORITY), NULL);
        result->operation = unary->operation;
    }
    while (binary_rules[peek(parser)].left_priority > priority) {
        const struct token symbol = advance(parser);
        result = new_binary(parser, symbol.kind, symbol.line, result,
                            parse_operand(parser, binary_rules[symbol.kind].right_priority));
    }
    parser->depth--;
    return result;
}

struct expression *parse_expression(struct parser *parser)
{
    return parse_operand(parser, 0);
}

// expression_list -> expression { ',' expression }
struct expression *parse_expression_list(struct parser *parser)
{
    struct expression *first = parse_expression(parser);
    for (struct expression *last = first; consume(parser, TOKEN_COMMA); last = last->next)
        last->next = parse_expression(parser);
    return first;
}
