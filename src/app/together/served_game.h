// A game that runs on a server for an owner who is elsewhere. It has no terminal, and it outlasts a
// dropped link for long enough that its owner can come back.
#ifndef TP8_APP_TOGETHER_SERVED_GAME_H
#define TP8_APP_TOGETHER_SERVED_GAME_H

#include "app/options/options.h"

enum { RECONNECTING_TIME = 120 * SECOND };

// Plays the cart of `options` for the owner at `socket`, who may come back by joining `token`.
void served_game_play(struct options options, int socket, const char *token);

#endif
