// Plays a cart with no terminal, as fast as it will go.
#ifndef TP8_APP_RUN_HEADLESS_H
#define TP8_APP_RUN_HEADLESS_H

#include "app/options/options.h"

// Returns the exit status.
int headless_play(const struct options *options);

#endif
