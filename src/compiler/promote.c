#include "compiler/promote.h"

#include <stdlib.h>
#include <string.h>

#include "compiler/builtins.h"
#include "compiler/code.h"

// _ENV, the fuel, its refuelling, the for loop's bound, the time and the operators.
enum { OWN_UPVALUES = 5 + OPERATOR_COUNT };

// Whatever a function captures besides, it can have this many globals as upvalues.
static int32_t room_for_globals(struct unit *unit)
{
    int32_t room = MAX_UPVALUES - OWN_UPVALUES - unit->most_locals_in_scope;
    for (const struct builtin *builtin = builtins; builtin->name; builtin++) {
        const struct variable *local = unit_name(unit, builtin->name)->binding;
        room -= local && local->reads + local->writes > 0;
    }
    return room;
}

static int busiest_first(const void *a, const void *b)
{
    const struct variable *first = *(struct variable *const *)a;
    const struct variable *second = *(struct variable *const *)b;
    return first->traffic != second->traffic ? second->traffic - first->traffic
                                             : strcmp(first->name->text, second->name->text);
}

void promote_globals(struct unit *unit)
{
    if (unit->names_environment || unit->options->unoptimised)
        return;
    qsort(unit->globals.items, (size_t)unit->globals.count, sizeof(struct variable *),
          busiest_first);
    const int32_t room = room_for_globals(unit);
    for (int32_t i = 0; i < unit->globals.count && i < room; i++)
        unit->globals.items[i]->promoted = true;

    for (int32_t i = 0; i < unit->global_uses.count; i++) {
        struct expression *use = unit->global_uses.items[i];
        if (use->variable->promoted)
            use->kind = EXPRESSION_VARIABLE;
    }
}
