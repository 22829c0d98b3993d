#include "compiler/features.h"

#include <string.h>

// Whether `list` has the word, between spaces.
static bool lists(const char *list, const char *word, size_t length)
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
    return lists(" len ", word, length);
}

// A "__" that is followed by no name known here may be the start of any.
void note_metamethods(struct unit *unit, const struct name *string)
{
    static const char of_tables[] = " index newindex mode ";
    static const char others[] = " call tostring eq lt le pairs ipairs ";
    const char *const end = string->text + string->length;
    for (const char *at = string->text; (at = memmem(at, (size_t)(end - at), "__", 2));) {
        at += strspn(at, "_");
        const size_t length = strspn(at, "abcdefghijklmnopqrstuvwxyz");
        const bool is_other = lists(others, at, length),
                   is_of_tables = lists(of_tables, at, length),
                   is_of_operators = is_of_operator(at, length);
        unit->has_metamethods = true;
        unit->overloads |= !is_other && !is_of_tables;
        unit->watches_tables |= !is_other && !is_of_operators;
        unit->overloads_order |=
            lists(" lt le ", at, length) || !(is_other || is_of_tables || is_of_operators);
        unit->has_weak_tables |= lists(" mode ", at, length);
        unit->inherits |= strncmp(at, "index", strlen("index")) == 0;
    }
}

static bool may_use(struct unit *unit, const char *builtin)
{
    return unit->names_environment || unit_name(unit, builtin)->global;
}

void note_builtins(struct unit *unit)
{
    unit->has_menu = may_use(unit, "menuitem");
    unit->has_coroutines = may_use(unit, "coresume");
    // It sets metatables but names no metamethod, so it must get their names some other way.
    if (unit_name(unit, "setmetatable")->global && !unit->has_metamethods)
        note_metamethods(unit, unit_name(unit, "__"));
}
