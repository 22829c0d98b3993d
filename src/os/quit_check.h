// Lets the user quit in the middle of a frame that is taking long. No input is read while a frame
// runs, so the CPU timer's signal handler looks for the request. This is the only way by which that
// handler reaches code outside the runtime.
#ifndef TP8_OS_QUIT_CHECK_H
#define TP8_OS_QUIT_CHECK_H

#include <stdbool.h>

// `wants_quit` must be safe in a signal handler while a frame runs. NULL removes the check.
void quit_check_install(bool (*wants_quit)(void *context), void *context);

// For the signal handler, once a tick. Returns quit_check_has_fired().
bool quit_check_poll(void);

// Cuts the frame short, for a user who has quit from a page that was shown during it.
void quit_check_fire(void);

// Whether the user has waited so long that the frame is cut short. No more frames are to be played
// until the next quit_check_install().
bool quit_check_has_fired(void);

#endif
