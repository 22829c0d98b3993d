#include "compiler/operator_table.h"

const char *operator_metamethod(enum operator_kind kind)
{
#define PEEK_ENTRY(name, metamethod) [OPERATOR_##name] = (metamethod),
#define ARITHMETIC_ENTRY(name, metamethod, value) PEEK_ENTRY(name, metamethod)
    static const char *const metamethods[OPERATOR_COUNT] = {[OPERATOR_CONCAT] = "__concat",
                                                            ARITHMETIC_OPERATORS(ARITHMETIC_ENTRY)
                                                                PEEK_OPERATORS(PEEK_ENTRY)};
    return metamethods[kind];
}
