#include "runtime/breadcrumbs.h"

#include <stdio.h>
#include <string.h>

#include "runtime/state.h"

// Observed: a parameter that is too long is dropped, not cut.
void breadcrumbs_set_parameter(struct breadcrumbs *breadcrumbs, const char *parameter)
{
    snprintf(breadcrumbs->parameter, PARAMETER_SIZE, "%s",
             strlen(parameter) < PARAMETER_SIZE ? parameter : "");
}

void breadcrumbs_push(struct breadcrumbs *breadcrumbs, const char *label, const char *path)
{
    if (breadcrumbs->count == BREADCRUMB_LIMIT)
        memmove(breadcrumbs->stack, breadcrumbs->stack + 1,
                --breadcrumbs->count * sizeof *breadcrumbs->stack);
    struct breadcrumb *crumb = &breadcrumbs->stack[breadcrumbs->count++];
    snprintf(crumb->label, sizeof crumb->label, "%s", label);
    snprintf(crumb->path, sizeof crumb->path, "%s", path);
    memcpy(crumb->parameter, breadcrumbs->parameter, PARAMETER_SIZE);
}

const char *breadcrumbs_label(const struct breadcrumbs *breadcrumbs)
{
    return breadcrumbs->count > 0 ? breadcrumbs->stack[breadcrumbs->count - 1].label : NULL;
}

struct cart *breadcrumbs_load_cart(struct runtime *runtime, const char *from, const char *name)
{
    watchdog_set_thread(&runtime->watchdog, NULL);
    return runtime->host->load(runtime->host->context, from, name);
}

bool breadcrumbs_go_back(struct runtime *runtime)
{
    struct breadcrumbs *breadcrumbs = &runtime->breadcrumbs;
    if (breadcrumbs->count == 0)
        return false;
    const struct breadcrumb *crumb = &breadcrumbs->stack[--breadcrumbs->count];
    struct cart *cart = breadcrumbs_load_cart(runtime, NULL, crumb->path);
    if (!cart)
        return false;
    memcpy(breadcrumbs->parameter, crumb->parameter, PARAMETER_SIZE);
    runtime_insert_cart(runtime, cart);
    return true;
}
