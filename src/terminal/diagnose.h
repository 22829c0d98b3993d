// tp8 --diagnose: what was found out about the terminal, and what would improve it.
#ifndef TP8_TERMINAL_DIAGNOSE_H
#define TP8_TERMINAL_DIAGNOSE_H

#include <stdbool.h>

#include "terminal/settings.h"

// Writes the report to stdout; `sound` is the text of its "Sound" line. If there is no usable
// terminal, says why on stderr and returns false.
bool diagnose(const struct terminal_settings *settings, const char *sound);

#endif
