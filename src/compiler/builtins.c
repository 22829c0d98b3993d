#include "compiler/builtins.h"

// clang-format off
#define NUMBER .result = {TYPE_NUMBER, {NUMBER_MIN, NUMBER_MAX, GRID_BITS}}
#define WHOLE(low, high) .result = {TYPE_NUMBER, {low, high, 0}}
#define FRACTION(low, high) .result = {TYPE_NUMBER, {low, high, GRID_BITS}}
#define ONE_OF(tags) .result = {tags, {NUMBER_MIN, NUMBER_MAX, GRID_BITS}}
#define UNKNOWN ONE_OF(0)
#define OPERATOR(name) NUMBER, .form = FORM_OPERATOR, .operation = OPERATOR_##name

enum {
    LOCAL = BUILTIN_LOCAL, NO_ESCAPE = BUILTIN_NO_ESCAPE, NUMERIC = BUILTIN_NUMERIC,
    TIMING = BUILTIN_TIMING, PURE = BUILTIN_PURE | NUMERIC, EDITS = BUILTIN_EDITS,
    RUNS = BUILTIN_RUNS_CART, ITERATES = BUILTIN_ITERATES,
};

// Which built-ins are locals was observed on PICO-8 0.2.7.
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
    {"time",     LOCAL | NO_ESCAPE, NUMBER, .form = FORM_TIME},
    {"t",        NO_ESCAPE,         NUMBER, .form = FORM_TIME},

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

    {"print",    NO_ESCAPE,         UNKNOWN, .form = FORM_PRINT},
    {"printh",   NO_ESCAPE,         UNKNOWN},
    {"tostr",    LOCAL | NO_ESCAPE, ONE_OF(TYPE_ANY)},
    {"tostring", NO_ESCAPE,         ONE_OF(TYPE_ANY)},
    {"tonum",    LOCAL | NO_ESCAPE, ONE_OF(TYPE_NUMBER | TYPE_NIL)},
    {"sub",      LOCAL | NO_ESCAPE, ONE_OF(TYPE_STRING | TYPE_NIL), .form = FORM_SUB},
    {"chr",      LOCAL | NO_ESCAPE, ONE_OF(TYPE_STRING | TYPE_NIL), .form = FORM_CHR},
    {"ord",      LOCAL | NO_ESCAPE, .result = {TYPE_NUMBER | TYPE_NIL, {0, 255, 0}}},
    {"split",    NO_ESCAPE,         ONE_OF(TYPE_OBJECT | TYPE_NIL), .form = FORM_SPLIT},
    {"type",     NO_ESCAPE,         ONE_OF(TYPE_TEXT | TYPE_NIL)},

    {"add",      LOCAL | EDITS,   UNKNOWN},
    {"del",      LOCAL | EDITS,   UNKNOWN},
    {"deli",     LOCAL | EDITS,   UNKNOWN},
    {"count",    NO_ESCAPE,         .result = {TYPE_NUMBER | TYPE_NIL, {-32768, 32767, 0}}},
    {"all",      ITERATES,           UNKNOWN, .form = FORM_ALL},
    {"foreach",  RUNS,            UNKNOWN, .form = FORM_FOREACH},
    {"pairs",    ITERATES,           UNKNOWN},
    {"ipairs",   ITERATES,           UNKNOWN},
    {"select",   0,               UNKNOWN},
    {"unpack",   0,               UNKNOWN},

    {"stat",     NO_ESCAPE | TIMING, ONE_OF(TYPE_ANY), .form = FORM_STAT},
    {"flip",     TIMING | RUNS,   UNKNOWN},
    {"yield",    TIMING | RUNS,   UNKNOWN},
    {0},
};
// clang-format on
