// The grammar of statements and function bodies.
#include "compiler/parse/parser.h"

static struct statement *new_statement(struct parser *parser, enum statement_kind kind,
                                       int32_t line)
{
    struct statement *statement = NEW(parser->unit, struct statement);
    statement->id = parser->unit->statement_count++;
    statement->kind = kind;
    statement->line = line;
    return statement;
}

static bool ends_block(enum token_kind kind)
{
    return kind == TOKEN_END || kind == TOKEN_ELSE || kind == TOKEN_ELSEIF || kind == TOKEN_UNTIL ||
           kind == TOKEN_END_OF_LINE || kind == TOKEN_END_OF_CODE;
}

static struct statement *parse_block(struct parser *parser)
{
    struct scope scope;
    scope_enter(parser, &scope);
    struct statement *statements = parse_statements(parser);
    scope_leave(parser);
    return statements;
}

static void add_local(struct parser *parser, variable_array *variables, struct name *name)
{
    APPEND(parser->unit, *variables, scope_new_local(parser, name));
}

// names -> NAME { ',' NAME }
static void parse_names(struct parser *parser, variable_array *variables)
{
    do
        add_local(parser, variables, expect(parser, TOKEN_NAME).name);
    while (consume(parser, TOKEN_COMMA));
}

static void activate_all(struct parser *parser, const variable_array *variables)
{
    for (int32_t i = 0; i < variables->count; i++)
        scope_activate(parser, variables->items[i]);
}

// parameters -> '(' [ { NAME ',' } (NAME | '...') ] ')'
static void parse_parameters(struct parser *parser, struct function *function)
{
    const struct token opening = expect(parser, TOKEN_OPEN_PAREN);
    if (peek(parser) != TOKEN_CLOSE_PAREN)
        do {
            function->has_varargs = consume(parser, TOKEN_DOTS);
            if (!function->has_varargs)
                add_local(parser, &function->parameters, expect(parser, TOKEN_NAME).name);
        } while (!function->has_varargs && consume(parser, TOKEN_COMMA));
    expect_closing(parser, TOKEN_CLOSE_PAREN, &opening);
    activate_all(parser, &function->parameters);
}

// function_body -> parameters statements 'end'
struct expression *parse_function_body(struct parser *parser, const struct token *opening,
                                       bool is_method)
{
    struct function *function = NEW(parser->unit, struct function);
    function->id = parser->unit->function_count++;
    function->parent = parser->function;
    function->line = opening->line;
    struct scope scope, *const outer_scope = parser->scope;
    const int32_t outer_first_local = parser->function_first_local;
    parser->function = function;
    parser->function_first_local = parser->locals.count;
    parser->scope = NULL;
    scope_enter(parser, &scope);

    if (is_method)
        add_local(parser, &function->parameters, unit_name(parser->unit, "self"));
    parse_parameters(parser, function);
    function->body = parse_statements(parser);
    function->last_line = parser->token.line;
    expect_closing(parser, TOKEN_END, opening);

    scope_leave(parser);
    parser->function = function->parent;
    parser->function_first_local = outer_first_local;
    parser->scope = outer_scope;
    struct expression *result =
        new_expression(parser, EXPRESSION_FUNCTION, opening->line, NULL, NULL);
    result->function = function;
    return result;
}

// Parses the condition of an if or a while, and returns whether the short form follows: one that
// opens with a parenthesis and has its body on the same line, with no 'then' or 'do'.
static bool parse_condition(struct parser *parser, struct statement *statement)
{
    const bool parenthesised = peek(parser) == TOKEN_OPEN_PAREN;
    statement->values = parse_expression(parser);
    const enum token_kind next = peek(parser);
    return parenthesised && parser->token.line == statement->line && next != TOKEN_THEN &&
           next != TOKEN_DO && next != TOKEN_END_OF_CODE;
}

// branches -> block { 'elseif' expression then block } [ 'else' block ]
static void parse_branches(struct parser *parser, struct statement *branch, bool is_short)
{
    // Each elseif becomes an if inside an else.
    for (;; is_short = false) {
        if (!is_short && !consume(parser, TOKEN_DO))
            expect(parser, TOKEN_THEN);
        branch->body = parse_block(parser);
        if (!consume(parser, TOKEN_ELSEIF))
            break;
        branch = branch->otherwise = new_statement(parser, STATEMENT_IF, parser->last.line);
        branch->values = parse_expression(parser);
    }
    if (consume(parser, TOKEN_ELSE))
        branch->otherwise = parse_block(parser);
}

// if -> 'if' expression then branches 'end' | 'if' expression branches END_OF_LINE
static struct statement *parse_if(struct parser *parser)
{
    const struct token opening = advance(parser);
    struct statement *statement = new_statement(parser, STATEMENT_IF, opening.line);
    const bool is_short = parse_condition(parser, statement);
    parser->open_short_forms += is_short;
    parse_branches(parser, statement, is_short);
    if (is_short)
        close_short_form(parser);
    else
        expect_closing(parser, TOKEN_END, &opening);
    return statement;
}

static void parse_loop_body(struct parser *parser, struct statement *loop)
{
    struct scope scope;
    scope_enter(parser, &scope);
    loop->label = scope_make_loop(parser);
    if (loop->variables.count > 0) {
        struct name *hidden = unit_name(parser->unit, "(for)");
        for (int32_t i = 0; i < LOOP_REGISTERS; i++)
            scope_activate(parser, scope_new_local(parser, hidden));
        activate_all(parser, &loop->variables);
    }
    loop->body = parse_block(parser);
    scope_leave(parser);
}

static void parse_do_loop_body(struct parser *parser, struct statement *loop,
                               const struct token *opening)
{
    expect(parser, TOKEN_DO);
    parse_loop_body(parser, loop);
    expect_closing(parser, TOKEN_END, opening);
}

// while -> 'while' expression 'do' block 'end' | 'while' expression block END_OF_LINE
static struct statement *parse_while(struct parser *parser)
{
    const struct token opening = advance(parser);
    struct statement *loop = new_statement(parser, STATEMENT_WHILE, opening.line);
    if (parse_condition(parser, loop)) {
        parser->open_short_forms++;
        parse_loop_body(parser, loop);
        close_short_form(parser);
    } else {
        parse_do_loop_body(parser, loop, &opening);
    }
    return loop;
}

// repeat -> 'repeat' statements 'until' expression
static struct statement *parse_repeat(struct parser *parser)
{
    const struct token opening = advance(parser);
    struct statement *loop = new_statement(parser, STATEMENT_REPEAT, opening.line);
    struct scope scope;
    scope_enter(parser, &scope);
    loop->label = scope_make_loop(parser);
    loop->body = parse_statements(parser);
    expect_closing(parser, TOKEN_UNTIL, &opening);
    loop->values = parse_expression(parser);
    scope_leave(parser);
    return loop;
}

// bounds -> expression ',' expression [ ',' expression ]
static struct expression *parse_bounds(struct parser *parser, int32_t line)
{
    struct expression *start = parse_expression(parser);
    expect(parser, TOKEN_COMMA);
    struct expression *limit = start->next = parse_expression(parser);
    if (consume(parser, TOKEN_COMMA)) {
        limit->next = parse_expression(parser);
    } else {
        limit->next = new_expression(parser, EXPRESSION_NUMBER, line, NULL, NULL);
        limit->next->number = FIXED_ONE;
    }
    return start;
}

// for -> 'for' (NAME '=' bounds | names 'in' expression_list) 'do' block 'end'
static struct statement *parse_for(struct parser *parser)
{
    const struct token opening = advance(parser);
    struct statement *loop = new_statement(parser, STATEMENT_FOR, opening.line);
    parse_names(parser, &loop->variables);
    if (loop->variables.count == 1 && consume(parser, TOKEN_ASSIGN)) {
        loop->values = parse_bounds(parser, opening.line);
    } else {
        if (!consume(parser, TOKEN_IN))
            fail_here(parser, "'=' or 'in' expected");
        loop->kind = STATEMENT_FOR_IN;
        loop->values = parse_expression_list(parser);
    }
    parse_do_loop_body(parser, loop, &opening);
    return loop;
}

static void note_definition(struct variable *variable, const struct expression *value)
{
    if (variable && value && value->kind == EXPRESSION_FUNCTION) {
        variable->definition = value->function;
        value->function->holder = variable;
    }
}

// The name was counted as a read before it turned out to be a target.
static void mark_assigned(struct parser *parser, const struct expression *target)
{
    if (target->parenthesised || !is_place(target))
        fail_here(parser, "syntax error");
    if (target->variable) {
        target->variable->reads--;
        target->variable->writes++;
    }
}

// function -> 'function' NAME { '.' NAME } [ ':' NAME ] function_body
static struct statement *parse_function(struct parser *parser)
{
    const struct token opening = advance(parser);
    struct expression *target =
        scope_resolve(parser, expect(parser, TOKEN_NAME).name, opening.line);
    bool is_method = false;
    while (!is_method && (peek(parser) == TOKEN_DOT || peek(parser) == TOKEN_COLON)) {
        is_method = advance(parser).kind == TOKEN_COLON;
        target = new_field(parser, target, expect(parser, TOKEN_NAME).name, opening.line);
    }
    mark_assigned(parser, target);
    struct statement *statement = new_statement(parser, STATEMENT_ASSIGN, opening.line);
    statement->targets = target;
    statement->values = parse_function_body(parser, &opening, is_method);
    note_definition(target->variable, statement->values);
    return statement;
}

// local -> 'local' 'function' NAME function_body | 'local' names [ '=' expression_list ]
static struct statement *parse_local(struct parser *parser)
{
    struct statement *local = new_statement(parser, STATEMENT_LOCAL, advance(parser).line);
    const struct token opening = parser->token;
    if (consume(parser, TOKEN_FUNCTION)) {
        add_local(parser, &local->variables, expect(parser, TOKEN_NAME).name);
        activate_all(parser, &local->variables);
        local->values = parse_function_body(parser, &opening, false);
    } else {
        parse_names(parser, &local->variables);
        if (consume(parser, TOKEN_ASSIGN))
            local->values = parse_expression_list(parser);
        activate_all(parser, &local->variables);
    }
    note_definition(local->variables.items[0], local->values);
    return local;
}

// update -> suffixed COMPOUND expression
static void parse_update(struct parser *parser, struct statement *statement)
{
    struct expression *target = statement->targets;
    mark_assigned(parser, target);
    if (target->variable)
        target->variable->reads++;
    const struct token symbol = advance(parser);
    statement->kind = STATEMENT_UPDATE;
    statement->values =
        new_binary(parser, symbol.compounded, symbol.line, target, parse_expression(parser));
}

// assignment -> suffixed { ',' suffixed } '=' expression_list
static void parse_assignment(struct parser *parser, struct statement *statement)
{
    for (struct expression *target = statement->targets; target; target = target->next) {
        mark_assigned(parser, target);
        if (consume(parser, TOKEN_COMMA))
            target->next = parse_suffixed(parser);
    }
    expect(parser, TOKEN_ASSIGN);
    statement->values = parse_expression_list(parser);
    note_definition(statement->targets->variable, statement->values);
}

// simple_statement -> update | assignment | call | print
static struct statement *parse_simple_statement(struct parser *parser)
{
    struct statement *statement = new_statement(parser, STATEMENT_ASSIGN, parser->token.line);
    struct expression *first =
        peek(parser) == TOKEN_QUESTION ? parse_print(parser) : parse_suffixed(parser);
    if (first->kind == EXPRESSION_CALL || first->kind == EXPRESSION_METHOD_CALL) {
        statement->kind = STATEMENT_CALL;
        statement->values = first;
        return statement;
    }
    statement->targets = first;
    if (peek(parser) == TOKEN_COMPOUND)
        parse_update(parser, statement);
    else
        parse_assignment(parser, statement);
    return statement;
}

// return -> 'return' [ expression_list ] [ ';' ], at the end of a block
static struct statement *parse_return(struct parser *parser)
{
    struct statement *statement = new_statement(parser, STATEMENT_RETURN, advance(parser).line);
    if (!ends_block(peek(parser)) && peek(parser) != TOKEN_SEMICOLON)
        statement->values = parse_expression_list(parser);
    consume(parser, TOKEN_SEMICOLON);
    if (!ends_block(peek(parser)))
        fail_here(parser, "'end' expected after return");
    return statement;
}

// jump -> 'break' | 'goto' NAME
static struct statement *parse_jump(struct parser *parser)
{
    const struct token keyword = advance(parser);
    struct statement *jump = new_statement(parser, STATEMENT_GOTO, keyword.line);
    if (keyword.kind == TOKEN_GOTO)
        scope_add_goto(parser, jump, expect(parser, TOKEN_NAME));
    else if (!(jump->label = parser->scope->loop_exit))
        unit_fail(parser->unit, keyword.line, keyword.column, "break outside a loop");
    return jump;
}

// label -> '::' NAME '::' { ';' | label }
static struct statement *parse_label(struct parser *parser)
{
    descend(parser);
    struct statement *statement = new_statement(parser, STATEMENT_LABEL, advance(parser).line);
    const struct token name = expect(parser, TOKEN_NAME);
    expect(parser, TOKEN_LABEL_MARK);
    while (consume(parser, TOKEN_SEMICOLON))
        continue;
    if (peek(parser) == TOKEN_LABEL_MARK)
        statement->next = parse_label(parser);
    const enum token_kind next = peek(parser);
    statement->label = scope_add_label(
        parser, name, ends_block(next) && next != TOKEN_UNTIL && next != TOKEN_END_OF_CODE);
    parser->depth--;
    return statement;
}

// do -> 'do' block 'end'
static struct statement *parse_do(struct parser *parser)
{
    const struct token opening = advance(parser);
    struct statement *statement = new_statement(parser, STATEMENT_DO, opening.line);
    statement->body = parse_block(parser);
    expect_closing(parser, TOKEN_END, &opening);
    return statement;
}

static struct statement *parse_statement(struct parser *parser)
{
    switch (peek(parser)) {
    case TOKEN_SEMICOLON: advance(parser); return NULL;
    case TOKEN_IF: return parse_if(parser);
    case TOKEN_WHILE: return parse_while(parser);
    case TOKEN_REPEAT: return parse_repeat(parser);
    case TOKEN_FOR: return parse_for(parser);
    case TOKEN_DO: return parse_do(parser);
    case TOKEN_FUNCTION: return parse_function(parser);
    case TOKEN_LOCAL: return parse_local(parser);
    case TOKEN_RETURN: return parse_return(parser);
    case TOKEN_BREAK:
    case TOKEN_GOTO: return parse_jump(parser);
    case TOKEN_LABEL_MARK: return parse_label(parser);
    default: return parse_simple_statement(parser);
    }
}

// statements -> { statement }
struct statement *parse_statements(struct parser *parser)
{
    descend(parser);
    struct statement *first = NULL, **end = &first;
    while (!ends_block(peek(parser)))
        for (*end = parse_statement(parser); *end;)
            end = &(*end)->next;
    parser->depth--;
    return first;
}
