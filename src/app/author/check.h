// --check: compiles carts without running them, and measures them against PICO-8's limits.
#ifndef TP8_APP_AUTHOR_CHECK_H
#define TP8_APP_AUTHOR_CHECK_H

#include "app/options/options.h"

// Errors go to stderr and counts to stdout. Returns the exit status.
int check_carts(const struct options *options);

#endif
