// The real-time loop, which plays a run in the terminal.
#ifndef TP8_APP_PLAY_PLAY_LOOP_H
#define TP8_APP_PLAY_PLAY_LOOP_H

#include "app/play/ui.h"
#include "app/run/run.h"

// Returns when the run is over or the user leaves it. The interface must have its terminal.
void play_loop(struct ui *ui, struct run *run);

#endif
