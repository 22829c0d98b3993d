// The carts played lately: recent.txt in the data folder, a path to a line, the latest first.
// Scripted runs and a kiosk neither read nor write it.
#ifndef TP8_PLAYER_RECENT_H
#define TP8_PLAYER_RECENT_H

#include "player/options.h"

enum { RECENT_LIMIT = 100 };

// Empty if there is none. The caller frees it.
struct cart_file recent_read(const struct options *options);

// Puts the cart of `options` first. A list that cannot be written is not worth a complaint.
void recent_note(const struct options *options);

#endif
