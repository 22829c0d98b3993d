// Plays one cart in the terminal, and under --watch plays it again after each save.
#ifndef TP8_APP_PLAY_PLAY_H
#define TP8_APP_PLAY_PLAY_H

#include "app/play/ui.h"

// Returns the exit status. If the cart fails, the log says why, and so does the screen under
// --watch or if the interface had its terminal already.
int play_cart(struct ui *ui, const struct options *options);

#endif
