// The lexer: splits P8SCII source text into tokens.
#ifndef TP8_COMPILER_PARSE_LEXER_H
#define TP8_COMPILER_PARSE_LEXER_H

#include "compiler/unit.h"

// clang-format off
enum token_kind { // ORDER TOKEN
    TOKEN_NAME, TOKEN_NUMBER, TOKEN_STRING, TOKEN_END_OF_LINE, TOKEN_END_OF_CODE,

    TOKEN_AND, TOKEN_BREAK, TOKEN_DO, TOKEN_ELSE, TOKEN_ELSEIF, TOKEN_END, TOKEN_FALSE, TOKEN_FOR,
    TOKEN_FUNCTION, TOKEN_GOTO, TOKEN_IF, TOKEN_IN, TOKEN_LOCAL, TOKEN_NIL, TOKEN_NOT, TOKEN_OR,
    TOKEN_REPEAT, TOKEN_RETURN, TOKEN_THEN, TOKEN_TRUE, TOKEN_UNTIL, TOKEN_WHILE,

    // Each of these takes a trailing '=' to make a compound assignment.
    TOKEN_PLUS, TOKEN_MINUS, TOKEN_STAR, TOKEN_SLASH, TOKEN_BACKSLASH, TOKEN_PERCENT, TOKEN_CARET,
    TOKEN_AMPERSAND, TOKEN_BAR, TOKEN_XOR, TOKEN_SHIFT_LEFT, TOKEN_SHIFT_RIGHT,
    TOKEN_LOGICAL_SHIFT, TOKEN_ROTATE_LEFT, TOKEN_ROTATE_RIGHT, TOKEN_CONCAT,

    TOKEN_COMPOUND, TOKEN_TILDE, TOKEN_AT, TOKEN_DOLLAR, TOKEN_HASH, TOKEN_QUESTION,
    TOKEN_EQUAL, TOKEN_UNEQUAL, TOKEN_LESS, TOKEN_AT_MOST, TOKEN_GREATER, TOKEN_AT_LEAST,
    TOKEN_ASSIGN, TOKEN_OPEN_PAREN, TOKEN_CLOSE_PAREN, TOKEN_OPEN_BRACE, TOKEN_CLOSE_BRACE,
    TOKEN_OPEN_BRACKET, TOKEN_CLOSE_BRACKET, TOKEN_LABEL_MARK, TOKEN_SEMICOLON, TOKEN_COLON,
    TOKEN_COMMA, TOKEN_DOT, TOKEN_DOTS,
    TOKEN_KIND_COUNT
};
// clang-format on

struct token {
    enum token_kind kind;
    bool starts_line; // a line break, outside strings and comments, comes before
    int32_t line, column;
    const char *text;
    size_t length;
    union {
        struct name *name; // of a name or a string
        fixed number;
        enum token_kind compounded; // the operator of a TOKEN_COMPOUND
    };
};

struct lexer {
    struct unit *unit;
    const char *at, *end, *line_start;
    int32_t line;
    byte_array string;
    // The symbols that start with each character, as lists that end in TOKEN_NAME.
    uint8_t first_symbol[UINT8_MAX + 1], next_symbol[TOKEN_KIND_COUNT];
};

void lexer_start(struct lexer *lexer, struct unit *unit, const char *code, size_t length);
void lexer_next(struct lexer *lexer, struct token *token);

extern const char *const token_spellings[TOKEN_KIND_COUNT];
// What `token` adds to PICO-8's token count, given the two tokens before it: 1 or 0.
int32_t token_weight(const struct token *before_last, const struct token *last,
                     const struct token *token);

#endif
