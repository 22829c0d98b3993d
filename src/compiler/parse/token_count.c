// Counts tokens as PICO-8 does for its limit on the size of a program.
#include "compiler/parse/lexer.h"

// After these tokens a minus is a token of its own. Those in the last row end no operand, but
// PICO-8 was observed to treat them alike.
// clang-format off
static const bool ends_operand[TOKEN_KIND_COUNT] = {
    [TOKEN_NAME] = 1, [TOKEN_NUMBER] = 1, [TOKEN_STRING] = 1, [TOKEN_DOTS] = 1,
    [TOKEN_NIL] = 1, [TOKEN_TRUE] = 1, [TOKEN_FALSE] = 1, [TOKEN_END] = 1, [TOKEN_SEMICOLON] = 1,
    [TOKEN_CLOSE_PAREN] = 1, [TOKEN_CLOSE_BRACKET] = 1, [TOKEN_CLOSE_BRACE] = 1,
    [TOKEN_IN] = 1, [TOKEN_CONCAT] = 1, [TOKEN_HASH] = 1, [TOKEN_AT] = 1, [TOKEN_DOLLAR] = 1,
};

static const bool is_free[TOKEN_KIND_COUNT] = {
    [TOKEN_COMMA] = 1, [TOKEN_DOT] = 1, [TOKEN_COLON] = 1, [TOKEN_SEMICOLON] = 1,
    [TOKEN_CLOSE_PAREN] = 1, [TOKEN_CLOSE_BRACKET] = 1, [TOKEN_CLOSE_BRACE] = 1,
    [TOKEN_LABEL_MARK] = 1, [TOKEN_END] = 1, [TOKEN_LOCAL] = 1, [TOKEN_END_OF_CODE] = 1,
};
// clang-format on

int32_t token_weight(const struct token *before_last, const struct token *last,
                     const struct token *token)
{
    // -1 and ~1 are one token each.
    const bool has_sign = (last->kind == TOKEN_MINUS || last->kind == TOKEN_TILDE) &&
                          last->text + 1 == token->text && !ends_operand[before_last->kind];
    return is_free[token->kind] || (token->kind == TOKEN_NUMBER && has_sign) ? 0 : 1;
}
