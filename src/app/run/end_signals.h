// Lets a run with no terminal end in good order when a signal asks it to.
#ifndef TP8_APP_RUN_END_SIGNALS_H
#define TP8_APP_RUN_END_SIGNALS_H

// The first SIGHUP, SIGINT or SIGTERM is only noted, and cuts a long frame short. A second ends the
// process at once.
void end_signals_catch(void);

// The signal that was noted, or 0.
int end_signal(void);

#endif
