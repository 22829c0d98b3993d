// Reads config.ini, which binds keys and gives options their defaults.
#ifndef TP8_APP_OPTIONS_CONFIG_FILE_H
#define TP8_APP_OPTIONS_CONFIG_FILE_H

#include <limits.h>

#include "app/options/options.h"

// What the options point to once the file has been read.
struct config {
    struct binding bindings[2 * K_COUNT]; // each key, with Ctrl and without
    char values[4 * PATH_MAX];
};

// Reads the file, if there is one, into `options`. A scripted run takes only the terminal's
// settings. After any mistake, which is reported on stderr, the whole file is ignored, and the
// result is false unless the run is scripted.
bool config_apply(struct config *config, struct options *options);

#endif
