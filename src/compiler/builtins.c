#include "compiler/builtins.h"

// clang-format off
#define NUMBER .result = {TYPE_NUMBER, {NUMBER_MIN, NUMBER_MAX, GRID_BITS}}
#define WHOLE(low, high) .result = {TYPE_NUMBER, {low, high, 0}}
#define FRACTION(low, high) .result = {TYPE_NUMBER, {low, high, GRID_BITS}}
#define ONE_OF(types) .result = {types, {NUMBER_MIN, NUMBER_MAX, GRID_BITS}}
#define UNKNOWN ONE_OF(0)
#define OPERATOR(name) NUMBER, .form = FORM_OPERATOR, .operation = OPERATOR_##name

enum {
    LOCAL = BUILTIN_LOCAL, FORGETS = BUILTIN_FORGETS, NUMERIC = BUILTIN_NUMERIC,
    TIMELY = BUILTIN_TIMELY, PURE = BUILTIN_PURE | NUMERIC, EDITS = BUILTIN_EDITS,
    RUNS = BUILTIN_RUNS_CART, WALKS = BUILTIN_WALKS,
};

// Which are locals was observed on PICO-8 0.2.7.
const struct builtin builtins[] = {
    {"flr",      LOCAL | PURE,    NUMBER, .form = FORM_FLR},
    {"ceil",     LOCAL | PURE,    WHOLE(-32768, 32767), .form = FORM_CEIL},
    {"abs",      PURE,            FRACTION(0, NUMBER_MAX), .form = FORM_ABS},
    {"sgn",      PURE,            WHOLE(-1, 1)},
    {"min",      LOCAL | PURE,    NUMBER, .form = FORM_MIN},
    {"max",      LOCAL | PURE,    NUMBER, .form = FORM_MAX},
    {"mid",      LOCAL | PURE,    NUMBER, .form = FORM_MID},
    {"sqrt",     NUMERIC,         FRACTION(0, 182)},
    {"sin",      LOCAL | PURE,    FRACTION(-1, 1)},
    {"cos",      LOCAL | PURE,    FRACTION(-1, 1)},
    {"atan2",    LOCAL | PURE,    FRACTION(0, 1)},
    {"rnd",      NUMERIC,         UNKNOWN, .form = FORM_RND},
    {"srand",    LOCAL | NUMERIC, UNKNOWN},
    {"band",     LOCAL | PURE,    OPERATOR(BIT_AND)},
    {"bor",      LOCAL | PURE,    OPERATOR(BIT_OR)},
    {"bxor",     LOCAL | PURE,    OPERATOR(BIT_XOR)},
    {"bnot",     LOCAL | PURE,    NUMBER},
    {"shl",      LOCAL | PURE,    OPERATOR(SHIFT_LEFT)},
    {"shr",      LOCAL | PURE,    OPERATOR(SHIFT_RIGHT)},
    {"lshr",     LOCAL | PURE,    OPERATOR(LOGICAL_SHIFT)},
    {"rotl",     LOCAL | PURE,    NUMBER},
    {"rotr",     LOCAL | PURE,    NUMBER},
    {"time",     LOCAL | FORGETS, NUMBER, .form = FORM_TIME},
    {"t",        FORGETS,         NUMBER, .form = FORM_TIME},

    {"peek",     LOCAL | NUMERIC, .result = {TYPE_NUMBER | TYPE_NIL, {0, 255, 0}}},
    {"peek2",    LOCAL | NUMERIC, .result = {TYPE_NUMBER | TYPE_NIL, {-32768, 32767, 0}}},
    {"peek4",    LOCAL | NUMERIC, ONE_OF(TYPE_NUMBER | TYPE_NIL)},
    {"poke",     LOCAL | NUMERIC, UNKNOWN},
    {"poke2",    LOCAL | NUMERIC, UNKNOWN},
    {"poke4",    LOCAL | NUMERIC, UNKNOWN},
    {"memcpy",   LOCAL | NUMERIC, UNKNOWN},
    {"memset",   LOCAL | NUMERIC, UNKNOWN},

    {"pget",     LOCAL | NUMERIC, WHOLE(0, 255)},
    {"sget",     LOCAL | NUMERIC, WHOLE(0, 255)},
    {"mget",     LOCAL | NUMERIC, WHOLE(0, 255)},
    {"fget",     LOCAL | NUMERIC, UNKNOWN},
    {"pset",     LOCAL | NUMERIC, UNKNOWN},
    {"sset",     LOCAL | NUMERIC, UNKNOWN},
    {"mset",     LOCAL | NUMERIC, UNKNOWN},
    {"fset",     LOCAL | NUMERIC, UNKNOWN},
    {"clip",     LOCAL | NUMERIC, UNKNOWN},
    {"color",    LOCAL | NUMERIC, UNKNOWN},
    {"pal",      LOCAL | NUMERIC, UNKNOWN},
    {"palt",     LOCAL | NUMERIC, UNKNOWN},
    {"fillp",    LOCAL | NUMERIC, UNKNOWN},
    {"camera",   NUMERIC,         UNKNOWN},
    {"cls",      NUMERIC,         UNKNOWN},
    {"line",     LOCAL | NUMERIC, UNKNOWN},
    {"rect",     LOCAL | NUMERIC, UNKNOWN},
    {"rectfill", LOCAL | NUMERIC, UNKNOWN},
    {"circ",     LOCAL | NUMERIC, UNKNOWN},
    {"circfill", LOCAL | NUMERIC, UNKNOWN},
    {"oval",     LOCAL | NUMERIC, UNKNOWN},
    {"ovalfill", LOCAL | NUMERIC, UNKNOWN},
    {"spr",      LOCAL | NUMERIC, UNKNOWN},
    {"sspr",     LOCAL | NUMERIC, UNKNOWN},
    {"map",      NUMERIC,         UNKNOWN},
    {"tline",    LOCAL | NUMERIC, UNKNOWN},
    {"btn",      NUMERIC,         UNKNOWN},
    {"btnp",     NUMERIC,         UNKNOWN},
    {"sfx",      NUMERIC,         UNKNOWN},

    {"print",    FORGETS,         UNKNOWN, .form = FORM_PRINT},
    {"printh",   FORGETS,         UNKNOWN},
    {"tostr",    LOCAL | FORGETS, ONE_OF(TYPE_ANY)},
    {"tostring", FORGETS,         ONE_OF(TYPE_ANY)},
    {"tonum",    LOCAL | FORGETS, ONE_OF(TYPE_NUMBER | TYPE_NIL)},
    {"sub",      LOCAL | FORGETS, ONE_OF(TYPE_STRING | TYPE_NIL), .form = FORM_SUB},
    {"chr",      LOCAL | FORGETS, ONE_OF(TYPE_STRING | TYPE_NIL), .form = FORM_CHR},
    {"ord",      LOCAL | FORGETS, .result = {TYPE_NUMBER | TYPE_NIL, {0, 255, 0}}},
    {"split",    FORGETS,         ONE_OF(TYPE_OBJECT | TYPE_NIL), .form = FORM_SPLIT},
    {"type",     FORGETS,         ONE_OF(TYPE_TEXT | TYPE_NIL)},

    {"add",      LOCAL | EDITS,   UNKNOWN},
    {"del",      LOCAL | EDITS,   UNKNOWN},
    {"deli",     LOCAL | EDITS,   UNKNOWN},
    {"count",    FORGETS,         .result = {TYPE_NUMBER | TYPE_NIL, {-32768, 32767, 0}}},
    {"all",      WALKS,           UNKNOWN, .form = FORM_ALL},
    {"foreach",  RUNS,            UNKNOWN, .form = FORM_FOREACH},
    {"pairs",    WALKS,           UNKNOWN},
    {"ipairs",   WALKS,           UNKNOWN},
    {"select",   0,               UNKNOWN},
    {"unpack",   0,               UNKNOWN},

    {"stat",     FORGETS | TIMELY, ONE_OF(TYPE_ANY), .form = FORM_STAT},
    {"flip",     TIMELY | RUNS,   UNKNOWN},
    {"yield",    TIMELY | RUNS,   UNKNOWN},
    {0},
};
// clang-format on

const struct builtin *called_builtin(const struct unit *unit, const struct expression *expression)
{
    if (expression->kind != EXPRESSION_CALL)
        return NULL;
    const struct variable *callee = variable_of(expression->left);
    if (!callee || callee->writes > 0)
        return NULL;
    return callee->kind == VARIABLE_GLOBAL && unit->names_environment ? NULL : callee->builtin;
}

bool calls_form(const struct unit *unit, const struct expression *expression,
                enum builtin_form form, int32_t argument_count)
{
    const struct builtin *builtin = called_builtin(unit, expression);
    return builtin && builtin->form == form && list_length(expression->right) == argument_count;
}

bool may_use_fuel(const struct unit *unit, const struct expression *call)
{
    const struct builtin *builtin = called_builtin(unit, call);
    return !builtin || builtin->flags & (BUILTIN_TIMELY | BUILTIN_RUNS_CART) ||
           builtin->form == FORM_PRINT;
}

bool has_plain_iterator(const struct unit *unit, const struct statement *loop)
{
    const struct builtin *builtin = called_builtin(unit, loop->values);
    return builtin && builtin->flags & BUILTIN_WALKS && !unit->has_metamethods;
}

bool walks_all(const struct unit *unit, const struct statement *loop)
{
    return loop->variables.count == 1 && !loop->values->next &&
           calls_form(unit, loop->values, FORM_ALL, 1);
}
