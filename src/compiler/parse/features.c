#include "compiler/parse/features.h"

#include <string.h>

// Whether `list` has the word between two spaces.
static bool has_word(const char *list, const char *word, size_t length)
{
    for (const char *at = list; (at = strchr(at, ' ')); at++)
        if (strncmp(at + 1, word, length) == 0 && at[length + 1] == ' ')
            return true;
    return false;
}

static bool is_of_operator(const char *word, size_t length)
{
    for (enum operator_kind kind = 0; kind < OPERATOR_COUNT; kind++) {
        const char *name = operator_metamethod(kind) + strlen("__");
        if (strlen(name) == length && memcmp(name, word, length) == 0)
            return true;
    }
    return has_word(" len ", word, length);
}

// A "__" that is followed by no name known here may be the start of any metamethod's name.
void note_metamethods(struct unit *unit, const struct name *string)
{
    static const char of_tables[] = " index newindex mode ";
    static const char others[] = " call tostring eq lt le pairs ipairs ";
    const char *const end = string->text + string->length;
    for (const char *at = string->text; (at = memmem(at, (size_t)(end - at), "__", 2));) {
        at += strspn(at, "_");
        const size_t length = strspn(at, "abcdefghijklmnopqrstuvwxyz");
        const bool is_other = has_word(others, at, length),
                   is_of_tables = has_word(of_tables, at, length),
                   is_of_operators = is_of_operator(at, length);
        unit->may_use->metamethods = true;
        unit->may_use->overloading |= !is_other && !is_of_tables;
        unit->may_use->table_metamethods |= !is_other && !is_of_operators;
        unit->may_use->order_metamethods |=
            has_word(" lt le ", at, length) || !(is_other || is_of_tables || is_of_operators);
        unit->may_use->weak_tables |= has_word(" mode ", at, length);
        unit->may_use->inheritance |= strncmp(at, "index", strlen("index")) == 0;
    }
}

static bool may_call(struct unit *unit, const char *builtin)
{
    return unit->may_use->environment || unit_name(unit, builtin)->global;
}

void note_builtins(struct unit *unit)
{
    unit->may_use->menu = may_call(unit, "menuitem");
    unit->may_use->coroutines = may_call(unit, "coresume");
    // A cart that sets metatables but names no metamethod must build the names as it runs.
    if (unit_name(unit, "setmetatable")->global && !unit->may_use->metamethods)
        note_metamethods(unit, unit_name(unit, "__"));
}
