// The files kept about a cart are named after its folder. When a game turns up in a new folder and
// is gone from its old one, they are renamed to follow it.
#ifndef TP8_GAME_MOVED_GAME_H
#define TP8_GAME_MOVED_GAME_H

#include "host/system_host.h"

// Call it before any of those files is read. It also notes where the first cart is now.
void moved_game_follow(struct system_host *system);

#endif
