#include "runtime/trail.h"

#include <stdio.h>
#include <string.h>

#include "runtime/state.h"

// Observed: a parameter that is too long is dropped, not cut.
void trail_set_parameter(struct trail *trail, const char *parameter)
{
    snprintf(trail->parameter, PARAMETER_SIZE, "%s",
             strlen(parameter) < PARAMETER_SIZE ? parameter : "");
}

void trail_push(struct trail *trail, const char *label, const char *path)
{
    if (trail->count == BREADCRUMB_LIMIT)
        memmove(trail->crumbs, trail->crumbs + 1, --trail->count * sizeof *trail->crumbs);
    struct breadcrumb *crumb = &trail->crumbs[trail->count++];
    snprintf(crumb->label, sizeof crumb->label, "%s", label);
    snprintf(crumb->path, sizeof crumb->path, "%s", path);
    memcpy(crumb->parameter, trail->parameter, PARAMETER_SIZE);
}

const char *trail_label(const struct trail *trail)
{
    return trail->count > 0 ? trail->crumbs[trail->count - 1].label : NULL;
}

struct cart *trail_load(struct runtime *runtime, const char *from, const char *name)
{
    watchdog_follow(&runtime->watchdog, NULL);
    return runtime->host->load(runtime->host->context, from, name);
}

bool trail_go_back(struct runtime *runtime)
{
    struct trail *trail = &runtime->trail;
    if (trail->count == 0)
        return false;
    const struct breadcrumb *crumb = &trail->crumbs[--trail->count];
    struct cart *cart = trail_load(runtime, NULL, crumb->path);
    if (!cart)
        return false;
    memcpy(trail->parameter, crumb->parameter, PARAMETER_SIZE);
    runtime_insert(runtime, cart);
    return true;
}
