// tp8 --diagnose: what was found out about the terminal, and what would improve it.
#ifndef TP8_TERMINAL_DIAGNOSE_H
#define TP8_TERMINAL_DIAGNOSE_H

#include <stdbool.h>

#include "terminal/settings.h"

// Writes the report to stdout, with `sound` as its line on that. False if there is no usable
// terminal, having said why on stderr.
bool diagnose(const struct terminal_settings *settings, const char *sound);

#endif
