// Runs a cart on the machine, a frame at a time. This is the runtime's interface to other layers.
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

// The most C stack that a cart can use, by nesting coroutines as deep as Lua lets it.
enum { RUNTIME_STACK_SIZE = 1 << 20 };

// What happens when a cart spends a frame's worth of cycles without flipping.
enum cpu_mode {
    CPU_SCRIPTED, // the cart continues within the frame, for 120 frames' worth
    CPU_GENEROUS, // as scripted, but drawing outside the game loop is shown at PICO-8's pace
    CPU_REAL,     // the frame ends, and a slow cart skips every other _draw
};

enum runtime_status { RUNTIME_RUNNING, RUNTIME_STOPPED, RUNTIME_FAILED };

// Returns NULL if the system refuses the memory. `host` must outlive the runtime.
struct runtime *runtime_new(const struct host *host, enum cpu_mode cpu_mode,
                            struct problem *problem);
void runtime_free(struct runtime *runtime);

// Sets the mode and the rules, and copies the host's parameter again. Call it only before the first
// frame.
void runtime_configure(struct runtime *runtime, enum cpu_mode cpu_mode, bool version_1_rules);

// Takes ownership of `cart`, which starts at once during a frame, or else with the next frame.
void runtime_insert_cart(struct runtime *runtime, struct cart *cart);

// Makes the pause menu show `reason`, a constant of up to ten characters, in place of the sound's
// "on". NULL undoes that. The cart cannot see the reason, so a recording need not hold it.
void runtime_set_no_sound_reason(struct runtime *runtime, const char *reason);

// Runs to the next flip. The caller then renders the display and mixes the frame's sound.
enum runtime_status runtime_run_frame(struct runtime *runtime, const struct controls *controls);

struct machine *runtime_machine(struct runtime *runtime);

// The cart that is running, or NULL before the first frame.
const struct cart *runtime_cart(const struct runtime *runtime);

// The frame rate that the cart asks for, and the rate it gets, which CPU_REAL may halve.
int32_t runtime_fps(const struct runtime *runtime);
int32_t runtime_actual_fps(const struct runtime *runtime);

// The time that carts have run, in sixtieths of a second. It stands still in the pause menu.
uint32_t runtime_age_ticks(const struct runtime *runtime);

// stat(1) at the last flip, or now if the cart has since been interrupted and has spent more.
struct cpu_load {
    double share;            // of a frame's cycles
    bool is_start_up;        // that frame has the top level and _init
    struct cart_place place; // where the cart was interrupted; its line is 0 if it was not
};
struct cpu_load runtime_cpu_load(const struct runtime *runtime);

// stat(99): the KiB of memory in use, garbage included.
fixed runtime_memory_kib(const struct runtime *runtime);

// Whether the frame ended part way through drawing, so that the last picture should stay up.
bool runtime_holds_picture(const struct runtime *runtime);

// Whether the pause menu is showing. Its frames come 60 to the second.
bool runtime_is_paused(const struct runtime *runtime);

// The display, with the pause menu and any banner over it, and a list of the text in that picture.
// The cart's own text is listed only if the machine keeps its print log.
void runtime_render(const struct runtime *runtime, struct picture *picture,
                    struct printed_text *printed);

// Why the cart failed, or called stop(). The texts are P8SCII, except for file names.
enum { CAUSE_SIZE = 1024, TRACEBACK_SIZE = 4096 };
struct runtime_error {
    struct cart_place place; // its line is 0 if no line is to blame
    char cause[CAUSE_SIZE];
    char traceback[TRACEBACK_SIZE]; // may be empty
};
const struct runtime_error *runtime_error(const struct runtime *runtime);

#endif
