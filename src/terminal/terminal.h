// The program's interface to the terminal: pictures go in, controls come out. Of the calls that are
// made for each frame, only terminal_wait() ever waits.
#ifndef TP8_TERMINAL_TERMINAL_H
#define TP8_TERMINAL_TERMINAL_H

#include <stdbool.h>

#include "base/clock.h"
#include "base/controls.h"
#include "base/picture.h"
#include "terminal/detection.h"
#include "terminal/devices/user_devices.h"
#include "terminal/page.h"
#include "terminal/settings.h"

struct terminal;

// Only one terminal can be open at a time. On failure, says why on stderr and returns NULL.
struct terminal *terminal_open(const struct terminal_settings *settings);

// Gives the terminal back as it was. Returns the signal that asked us to end, or 0.
int terminal_close(struct terminal *terminal);

// Handles input and output until `deadline` and returns COMMAND_NONE, or returns sooner with a
// command for the caller to carry out. A signal to end and a dropped connection are COMMAND_QUIT.
// With a deadline of NEVER, or with a page open, it returns once the user does anything.
enum command terminal_wait(struct terminal *terminal, micros deadline);

// From now on, terminal_wait() also returns when `fd` can be read; -1 for none.
void terminal_wake_on(struct terminal *terminal, int fd);

// Whether the session is ending because the settings' idle limit has passed.
bool terminal_is_idle(const struct terminal *terminal);

// Whether the window is too small to show every pixel, and so has a use for a picture's text.
bool terminal_wants_text(const struct terminal *terminal);

// Whether the user has done anything since the controls were taken or the page was opened.
bool terminal_has_activity(const struct terminal *terminal);

// Whether a key that gives no command, or a mouse button, has gone down since the last call. It
// also resets terminal_has_activity().
bool terminal_take_keystroke(struct terminal *terminal);

// Whether a COMMAND_QUIT came of a signal or a dropped connection, and so is final.
bool terminal_is_ending(const struct terminal *terminal);

// Whether the next terminal_wait() will return COMMAND_QUIT. A signal handler may call this, if it
// has interrupted no other call to the terminal.
bool terminal_quit_is_pending(struct terminal *terminal);

const struct binding *terminal_bindings(const struct terminal *terminal);

// A blank page in place of the picture, which terminal_wait() shows. Open it again to rewrite it.
struct page *terminal_open_page(struct terminal *terminal);
void terminal_close_page(struct terminal *terminal);

// Drops all that was meant for the last cart: its picture, its notice, and what was typed for it.
void terminal_forget_cart(struct terminal *terminal);

// Hands the terminal to the shell until the job is continued.
void terminal_suspend(struct terminal *terminal);

// All that the user has done since the last call.
void terminal_take_controls(struct terminal *terminal, struct controls *controls);

// How many of the pictures shown so far the user had yet to see when they did that.
struct lateness terminal_take_lateness(struct terminal *terminal);

// Adapts the guessing of held keys, and mouse reports, to the input that the last frame read.
void terminal_adapt_to_cart(struct terminal *terminal, const struct interest *interest);

// While the game is paused, even a cart that reads the keyboard leaves every key to tp8.
void terminal_note_pause(struct terminal *terminal);

// Shows `picture` as soon as the link allows, unless a newer one comes first.
void terminal_show(struct terminal *terminal, const struct picture *picture,
                   const struct printed_text *printed);

// Waits until the last picture has been sent, unless the terminal has stalled or the user quits.
void terminal_finish_showing(struct terminal *terminal);

// Shows a line of ASCII under the picture, for `duration` or, with NEVER, until the next. It takes
// a row from an exact picture only if `urgent`.
void terminal_notify(struct terminal *terminal, const char *text, micros duration, bool urgent);

// Shows text of any length under the picture, after any earlier warnings.
void terminal_warn(struct terminal *terminal, const char *utf8);

// A line of ASCII that stays under the picture, between notices, until it is set to "".
void terminal_set_status(struct terminal *terminal, const char *text);

// How many bytes have been sent for pictures so far.
int64_t terminal_bytes_painted(const struct terminal *terminal);

// Offers to put `text`, which is UTF-8, on the clipboard. The terminal frees `text`.
void terminal_offer_copy(struct terminal *terminal, char *text);

enum release_source {
    RELEASES_GUESSED,
    RELEASES_FROM_TERMINAL,
    RELEASES_FROM_X11,
    RELEASES_THROUGH_TMUX
};

// What has been detected. The call waits for the terminal's answers, or for them to time out.
struct diagnosis {
    struct detection detection;
    struct capabilities caps;
    micros round_trip; // NEVER if it does not answer
    int64_t cap;       // bytes a second, or 0
    enum release_source releases;
    bool needs_passthrough; // for releases through tmux
    struct user_devices devices;
    bool has_sdl;
    int32_t gamepad_count;
};
struct diagnosis terminal_diagnosis(struct terminal *terminal);

#endif
