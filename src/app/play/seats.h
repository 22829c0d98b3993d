// Looks after the other seats of a shared game, between the host's frames.
#ifndef TP8_APP_PLAY_SEATS_H
#define TP8_APP_PLAY_SEATS_H

#include "app/play/ui.h"
#include "app/run/run.h"

// `hold` is 0 if the game may go on, and otherwise when it will next be asked. While it is held,
// its seats still come and go, and see what the host sees. Returns `hold`, or sooner for their
// sake.
micros seats_serve(struct run *run, struct terminal *terminal, micros hold);

// As ui_run_command(), with the game held meanwhile.
void seats_serve_during(struct run *run, struct ui *ui, enum command command);

#endif
