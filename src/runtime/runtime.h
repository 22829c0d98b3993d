// Runs a cart on the machine, a frame at a time.
#ifndef TP8_RUNTIME_RUNTIME_H
#define TP8_RUNTIME_RUNTIME_H

#include <stdbool.h>
#include <stdint.h>

#include "base/controls.h"
#include "base/problem.h"
#include "cart/cart.h"
#include "machine/machine.h"
#include "runtime/host.h"

struct runtime;

// What a cart can take of the C stack, by nesting coroutines as deep as Lua lets it.
enum { RUNTIME_STACK_SIZE = 1 << 20 };

// What becomes of code that spends a frame's CPU without flipping.
enum cpu_mode {
    CPU_SCRIPTED, // it carries on within the frame, for 120 frames' worth
    CPU_GENEROUS, // as scripted, but what it draws outside the game loop is shown at PICO-8's pace
    CPU_REAL,     // it ends the frame, and a slow cart skips every other _draw
};

enum runtime_status { RUNTIME_RUNNING, RUNTIME_STOPPED, RUNTIME_FAILED };

// Returns NULL if the system refuses it memory. `host` must outlive it.
struct runtime *runtime_new(const struct host *host, enum cpu_mode cpu_mode,
                            struct problem *problem);
void runtime_free(struct runtime *runtime);

// For one that has not yet run: sets the mode, and takes the host's parameter as it is now.
void runtime_configure(struct runtime *runtime, enum cpu_mode cpu_mode);

// Takes over `cart`, which starts at once if a frame is in progress and otherwise with the next.
void runtime_insert(struct runtime *runtime, struct cart *cart);

// Has the pause menu show `reason`, a constant of up to ten characters, in place of the sound's
// "on"; or, with NULL, no longer. The cart cannot tell, so a recording has no need of it.
void runtime_explain_silence(struct runtime *runtime, const char *reason);

// Runs to the next flip. The caller then renders the display and mixes the frame's sound.
enum runtime_status runtime_run_frame(struct runtime *runtime, const struct controls *controls);

struct machine *runtime_machine(struct runtime *runtime);

// The rate that the cart asks for, and the one that it gets, which under CPU_REAL may be half.
int32_t runtime_fps(const struct runtime *runtime);
int32_t runtime_actual_fps(const struct runtime *runtime);

// It changes with every frame but those that the pause menu keeps to itself.
uint32_t runtime_age(const struct runtime *runtime);

// stat(1) as it was at the last flip.
fixed runtime_load(const struct runtime *runtime);

// stat(99): the KiB of memory in use, garbage included.
fixed runtime_memory(const struct runtime *runtime);

// Whether the frame ended part way through drawing, so that the last picture should stay up.
bool runtime_holds_picture(const struct runtime *runtime);

// Whether the pause menu is showing. Its frames come 60 to the second.
bool runtime_is_paused(const struct runtime *runtime);

// The display, with the pause menu and any banner over it, and the text on it. The cart's own is
// listed only if the machine keeps its print log.
void runtime_render(const struct runtime *runtime, struct picture *picture,
                    struct printed_text *printed);

// Why the cart failed. The texts are P8SCII, but for the files' names.
enum { CAUSE_SIZE = 1024, TRACEBACK_SIZE = 4096 };
struct runtime_error {
    struct cart_place place; // its line is 0 if no line is to blame
    char cause[CAUSE_SIZE];
    char traceback[TRACEBACK_SIZE]; // may be empty
};
const struct runtime_error *runtime_error(const struct runtime *runtime);

#endif
