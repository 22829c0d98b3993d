// The carts played lately: recent.txt in the data folder, a path to a line, the latest first.
// Scripted runs and a kiosk neither read nor write it.
#ifndef TP8_HOST_RECENT_CARTS_H
#define TP8_HOST_RECENT_CARTS_H

#include "host/settings.h"

enum { RECENT_LIMIT = 100 };

// The list is empty if there is none. The caller frees it.
struct file_contents recent_read(const struct host_settings *settings);

// Puts the cart of `settings` first. A list that cannot be written is not worth a complaint.
void recent_note(const struct host_settings *settings);

#endif
