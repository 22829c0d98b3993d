// What load() passes from one cart to the next: the parameter string, and the breadcrumbs, which
// are PICO-8's name for the pause menu's links back to earlier carts.
#ifndef TP8_RUNTIME_BREADCRUMBS_H
#define TP8_RUNTIME_BREADCRUMBS_H

#include <stdbool.h>
#include <stddef.h>

struct runtime;

enum { PARAMETER_SIZE = 1024, BREADCRUMB_LIMIT = 16, BREADCRUMB_PATH_SIZE = 1024 };

struct breadcrumb {
    char label[32];
    char path[BREADCRUMB_PATH_SIZE], parameter[PARAMETER_SIZE]; // of the cart to go back to
};

struct breadcrumbs {
    char parameter[PARAMETER_SIZE];            // stat(6)
    struct breadcrumb stack[BREADCRUMB_LIMIT]; // oldest first
    size_t count;
};

void breadcrumbs_set_parameter(struct breadcrumbs *breadcrumbs, const char *parameter);

// Adds a breadcrumb that leads to the cart at `path`, with the parameter as it is now.
void breadcrumbs_push(struct breadcrumbs *breadcrumbs, const char *label, const char *path);

// The latest breadcrumb's label, or NULL.
const char *breadcrumbs_label(const struct breadcrumbs *breadcrumbs);

// Calls the host's load(). The cart must then yield, as the watchdog's thread is left unset.
struct cart *breadcrumbs_load_cart(struct runtime *runtime, const char *from, const char *name);

// Inserts the cart that the latest breadcrumb leads to. Returns false if it cannot.
bool breadcrumbs_go_back(struct runtime *runtime);

#endif
