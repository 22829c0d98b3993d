// What --watch tells an author on screen: that PICO-8 would refuse the cart, or would slow down.
// The next save may mend either, so neither goes to the log.
#ifndef TP8_APP_PLAY_WATCH_WARNINGS_H
#define TP8_APP_PLAY_WATCH_WARNINGS_H

#include "app/play/ui.h"

// Each does nothing without --watch. `cart` may be NULL.
void watch_warn_of_limits(struct ui *ui, const struct cart *cart);

// Call it after each frame. It warns once for each save.
void watch_warn_of_cpu(struct ui *ui, const struct game *game);

#endif
