#include "compiler/parse/lexer.h"

#include <string.h>

#include "base/numeral.h"

enum { NO_CHARACTER = -1, FIRST_GLYPH = 128, NOT_LONG = -1 };

// clang-format off
const char *const token_spellings[TOKEN_KIND_COUNT] = { // ORDER TOKEN
    "a name", "a number", "a string", "the end of the line", "the end of the code",
    "and", "break", "do", "else", "elseif", "end", "false", "for",
    "function", "goto", "if", "in", "local", "nil", "not", "or",
    "repeat", "return", "then", "true", "until", "while",
    "+", "-", "*", "/", "\\", "%", "^",
    "&", "|", "^^", "<<", ">>",
    ">>>", "<<>", ">><", "..",
    "+=", "~", "@", "$", "#", "?",
    "==", "~=", "<", "<=", ">", ">=",
    "=", "(", ")", "{", "}",
    "[", "]", "::", ";", ":",
    ",", ".", "...",
};
// clang-format on

void lexer_start(struct lexer *lexer, struct unit *unit, const char *code, size_t length)
{
    *lexer = (struct lexer){
        .unit = unit, .at = code, .end = code + length, .line_start = code, .line = 1};
    for (enum token_kind kind = TOKEN_AND; kind <= TOKEN_WHILE; kind++)
        unit_name(unit, token_spellings[kind])->keyword = (uint8_t)kind;
    for (enum token_kind kind = TOKEN_PLUS; kind < TOKEN_KIND_COUNT; kind++) {
        if (kind == TOKEN_COMPOUND)
            continue;
        uint8_t *first = &lexer->first_symbol[(uint8_t)token_spellings[kind][0]];
        lexer->next_symbol[kind] = *first;
        *first = (uint8_t)kind;
    }
}

static int32_t ahead(const struct lexer *lexer, ptrdiff_t distance)
{
    return distance < lexer->end - lexer->at ? (uint8_t)lexer->at[distance] : NO_CHARACTER;
}

static int32_t take(struct lexer *lexer)
{
    const int32_t character = ahead(lexer, 0);
    if (character != NO_CHARACTER)
        lexer->at++;
    if (character == '\n') {
        lexer->line++;
        lexer->line_start = lexer->at;
    }
    return character;
}

static bool take_if(struct lexer *lexer, char character)
{
    return ahead(lexer, 0) == character && take(lexer);
}

static int32_t column(const struct lexer *lexer)
{
    return (int32_t)(lexer->at - lexer->line_start) + 1;
}

static bool is_space(int32_t character)
{
    return character == ' ' || (character >= '\t' && character <= '\r');
}

static bool is_digit(int32_t character, int32_t base)
{
    if (base == 16 && (character | ' ') >= 'a' && (character | ' ') <= 'f')
        return true;
    return character >= '0' && character <= '9' && character - '0' < base;
}

// Glyphs count as letters, and so do the two voicing marks that sit among the control codes.
static bool is_letter(int32_t character)
{
    return ((character | ' ') >= 'a' && (character | ' ') <= 'z') || character == '_' ||
           character >= FIRST_GLYPH || character == 30 || character == 31;
}

// The number of '=' in a long bracket that starts here, or NOT_LONG.
static int32_t long_bracket_level(const struct lexer *lexer, char bracket)
{
    int32_t level = 0;
    if (ahead(lexer, 0) != bracket)
        return NOT_LONG;
    while (ahead(lexer, level + 1) == '=')
        level++;
    return ahead(lexer, level + 1) == bracket ? level : NOT_LONG;
}

// Passes over [[...]], and returns where its text began.
static const char *skip_long_bracket(struct lexer *lexer, int32_t level, const char *what)
{
    const int32_t first_line = lexer->line, first_column = column(lexer);
    lexer->at += level + 2;
    take_if(lexer, '\n');
    const char *text = lexer->at;
    while (long_bracket_level(lexer, ']') != level)
        if (take(lexer) == NO_CHARACTER)
            unit_fail(lexer->unit, first_line, first_column, "unfinished long %s", what);
    lexer->at += level + 2;
    return text;
}

// Returns whether a line ended.
static bool skip_space_and_comments(struct lexer *lexer)
{
    bool line_ended = false;
    for (;;) {
        const int32_t first = ahead(lexer, 0);
        if (is_space(first)) {
            line_ended |= take(lexer) == '\n';
            continue;
        }
        if ((first != '-' && first != '/') || ahead(lexer, 1) != first)
            return line_ended;
        lexer->at += 2;
        const int32_t level = first == '-' ? long_bracket_level(lexer, '[') : NOT_LONG;
        if (level != NOT_LONG)
            skip_long_bracket(lexer, level, "comment");
        else
            while (lexer->at < lexer->end && *lexer->at != '\n')
                lexer->at++;
    }
}

static int32_t numeric_escape(struct lexer *lexer, int32_t base, int32_t least, int32_t most)
{
    int32_t value = 0, digits = 0;
    for (; digits < most && is_digit(ahead(lexer, 0), base); digits++)
        value = value * base + (int32_t)numeral_hex_digit((uint8_t)take(lexer));
    if (digits < least || value > UINT8_MAX)
        unit_fail(lexer->unit, lexer->line, column(lexer), "%s",
                  digits < least ? "invalid escape sequence" : "decimal escape too large");
    return value;
}

// The character that a backslash introduces, or NO_CHARACTER if it stands for none.
static int32_t escape(struct lexer *lexer)
{
    static const char control_codes[] = "*#-|+^abtnvfr"; // from 1 up
    const int32_t letter = ahead(lexer, 0);
    const char *code = memchr(control_codes, letter, sizeof control_codes - 1);
    if (code || letter == '\\' || letter == '"' || letter == '\'' || letter == '\n') {
        take(lexer);
        return code ? (int32_t)(code - control_codes) + 1 : letter;
    }
    if (take_if(lexer, 'x'))
        return numeric_escape(lexer, 16, 2, 2);
    if (!take_if(lexer, 'z'))
        return numeric_escape(lexer, 10, 1, 3);
    while (is_space(ahead(lexer, 0)))
        take(lexer);
    return NO_CHARACTER;
}

static struct name *quoted_string(struct lexer *lexer, const struct token *token)
{
    const int32_t quote = take(lexer);
    lexer->string.count = 0;
    for (int32_t character; (character = take(lexer)) != quote;) {
        if (character == '\n' || character == NO_CHARACTER)
            unit_fail(lexer->unit, token->line, token->column, "unfinished string");
        if (character == '\\')
            character = escape(lexer);
        if (character != NO_CHARACTER)
            APPEND(lexer->unit, lexer->string, (char)character);
    }
    return unit_intern(lexer->unit, lexer->string.count ? lexer->string.items : "",
                       (size_t)lexer->string.count);
}

// A numeral ends at the first character that is no digit of its base, so "x=1y=2" is legal.
static fixed number(struct lexer *lexer, const struct token *token)
{
    const int32_t prefix = ahead(lexer, 0) == '0' ? ahead(lexer, 1) | ' ' : 0;
    const int32_t base = prefix == 'x' ? 16 : prefix == 'b' ? 2 : 10;
    if (base != 10)
        lexer->at += 2;
    while (is_digit(ahead(lexer, 0), base) || ahead(lexer, 0) == '.')
        lexer->at++;

    const size_t length = (size_t)(lexer->at - token->text);
    fixed value;
    if (!numeral_parse(token->text, length, &value))
        unit_fail(lexer->unit, token->line, token->column, "malformed number near '%.*s'",
                  (int)length, token->text);
    return value;
}

// The longest symbol that starts here.
static enum token_kind symbol(struct lexer *lexer, const struct token *token)
{
    if (ahead(lexer, 0) == '!' && ahead(lexer, 1) == '=') {
        lexer->at += 2;
        return TOKEN_UNEQUAL;
    }
    enum token_kind best = TOKEN_NAME;
    ptrdiff_t best_length = 0;
    for (enum token_kind kind = lexer->first_symbol[(uint8_t)*lexer->at]; kind != TOKEN_NAME;
         kind = lexer->next_symbol[kind]) {
        const char *spelling = token_spellings[kind];
        ptrdiff_t length = 1;
        while (spelling[length] && spelling[length] == ahead(lexer, length))
            length++;
        if (!spelling[length] && length > best_length) {
            best = kind;
            best_length = length;
        }
    }
    if (best_length == 0)
        unit_fail(lexer->unit, token->line, token->column, "unexpected character '%c'",
                  *lexer->at ? *lexer->at : '?');
    lexer->at += best_length;
    return best;
}

static void scan(struct lexer *lexer, struct token *token)
{
    const int32_t first = ahead(lexer, 0);
    const int32_t level = long_bracket_level(lexer, '[');
    if (first == NO_CHARACTER) {
        token->kind = TOKEN_END_OF_CODE;
    } else if (is_letter(first)) {
        while (is_letter(ahead(lexer, 0)) || is_digit(ahead(lexer, 0), 10))
            lexer->at++;
        token->name = unit_intern(lexer->unit, token->text, (size_t)(lexer->at - token->text));
        token->kind = token->name->keyword ? token->name->keyword : TOKEN_NAME;
    } else if (is_digit(first, 10) || (first == '.' && is_digit(ahead(lexer, 1), 10))) {
        token->kind = TOKEN_NUMBER;
        token->number = number(lexer, token);
    } else if (first == '"' || first == '\'') {
        token->kind = TOKEN_STRING;
        token->name = quoted_string(lexer, token);
    } else if (level != NOT_LONG) {
        const char *text = skip_long_bracket(lexer, level, "string");
        token->kind = TOKEN_STRING;
        token->name = unit_intern(lexer->unit, text, (size_t)(lexer->at - level - 2 - text));
    } else {
        token->kind = symbol(lexer, token);
        if (token->kind <= TOKEN_CONCAT && take_if(lexer, '=')) {
            token->compounded = token->kind;
            token->kind = TOKEN_COMPOUND;
        }
    }
}

void lexer_next(struct lexer *lexer, struct token *token)
{
    token->starts_line = skip_space_and_comments(lexer);
    token->line = lexer->line;
    token->column = column(lexer);
    token->text = lexer->at;
    scan(lexer, token);
    token->length = (size_t)(lexer->at - token->text);
}
