// Opens a run to other players and to spectators, and keeps their seats supplied.
#ifndef TP8_APP_RUN_SHARING_H
#define TP8_APP_RUN_SHARING_H

#include "app/run/run.h"

// Gives the run a server, if it has none yet. False for want of memory.
bool sharing_prepare(struct run *run);

// For --share.
bool sharing_open(struct run *run, struct problem *problem);

// The key: opens the game to players, then only to spectators, then to nobody more. Returns what to
// tell the user.
struct message sharing_cycle(struct run *run);

// Sends the seats the game's last frame, with its sound if there is any.
void sharing_broadcast(struct run *run, const int16_t *samples, size_t sample_count);

// Stands in for a frame while the game is held: seats come and go and see the picture, and what
// they press is dropped. Returns when to call it again.
micros sharing_hold(struct run *run);

#endif
