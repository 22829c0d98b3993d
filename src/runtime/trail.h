// What load() passes from one cart to the next: the parameter string, and the breadcrumbs, which
// are PICO-8's name for the pause menu's links back to earlier carts.
#ifndef TP8_RUNTIME_TRAIL_H
#define TP8_RUNTIME_TRAIL_H

#include <stdbool.h>
#include <stddef.h>

struct runtime;

enum { PARAMETER_SIZE = 1024, BREADCRUMB_LIMIT = 16, BREADCRUMB_PATH_SIZE = 1024 };

struct breadcrumb {
    char label[32];
    char path[BREADCRUMB_PATH_SIZE], parameter[PARAMETER_SIZE]; // of the cart to go back to
};

struct trail {
    char parameter[PARAMETER_SIZE];             // stat(6)
    struct breadcrumb crumbs[BREADCRUMB_LIMIT]; // oldest first
    size_t count;
};

void trail_set_parameter(struct trail *trail, const char *parameter);

// Adds a breadcrumb that leads to the cart at `path`, with the parameter as it is now.
void trail_push(struct trail *trail, const char *label, const char *path);

// The latest breadcrumb's label, or NULL.
const char *trail_label(const struct trail *trail);

// Calls the host's load(). The cart must then yield, as the watchdog no longer follows its thread.
struct cart *trail_load(struct runtime *runtime, const char *from, const char *name);

// Inserts the cart that the latest breadcrumb leads to. Returns false if it cannot.
bool trail_go_back(struct runtime *runtime);

#endif
