// The help screen's text, made from the key table.
#ifndef TP8_APP_PLAY_HELP_H
#define TP8_APP_PLAY_HELP_H

#include "terminal/settings.h"

// In two columns if they fit in `width`, and without the keys that a kiosk disables if it
// `is_kiosk`. The caller frees it. NULL for want of memory.
char *help_text(const struct binding *bindings, int32_t width, bool is_kiosk);

#endif
