// The struct host that the runtime is given. It passes the cart's calls on to the system, takes
// answers from a recording instead, writes them into one, and keeps a replay from having any
// effect.
#ifndef TP8_REPLAY_RECORDING_HOST_H
#define TP8_REPLAY_RECORDING_HOST_H

#include "replay/held_effects.h"
#include "replay/recording.h"
#include "runtime/prompt/prompt.h"

enum { CHECK_INTERVAL = 30 }; // frames from one checksum to the next

// The settings that are fixed before a run's first frame.
struct run_settings {
    enum cpu_mode cpu_mode;
    bool is_real_time, interactive, has_outfile;
    bool version_1_rules;
    bool editable; // see prompt_make_editable()
};

// The struct must not move while it is open.
struct recording_host {
    struct host host;
    struct system_host *system;
    bool real_cpu;
    bool starts_editable;    // a run, whatever its source says
    struct playback *source; // being replayed, or NULL; the system answers what it does not
    struct recording *sink;  // being written, or NULL
    bool suppresses_effects; // nothing that the cart does reaches the system

    // While a frame may be played again, printh() and saves are held. Any other dealing with the
    // system cannot be taken back, so it releases them and sets `is_final`.
    bool is_provisional, is_final;
    struct held_effects held;

    bool cart_changed; // a cart that was read is not as it was when the source was recorded
    struct run_settings run_settings;
    int64_t frame;
    struct state_value states[STATE_KINDS]; // as they are in this frame
    char *listing, *parameter;
};

void recording_host_open(struct recording_host *recorder, struct system_host *system,
                         bool real_cpu);
void recording_host_close(struct recording_host *recorder);

// Begins a run. With a source, it uses the recorded settings and cstore() data.
struct run_settings recording_host_start(struct recording_host *recorder, struct cart *cart);

// Goes back to the settings of an earlier run.
void recording_host_restore_settings(struct recording_host *recorder, struct run_settings settings);

// Returns the controls to play the frame with, which are the source's if there is one.
const struct controls *recording_host_begin_frame(struct recording_host *recorder, int64_t frame,
                                                  const struct controls *controls);

// Whether the frame that has begun is a line of the prompt's: the source's, or else `typed`, which
// may be NULL. If so, `line` gets it.
bool recording_host_prompt_line(struct recording_host *recorder, const char *typed,
                                char line[PROMPT_LINE_LIMIT + 1]);

// When a checksum of the screen is due, writes it to the sink and compares it with the source's.
enum check_result { CHECK_NONE, CHECK_PASSED, CHECK_FAILED };
enum check_result recording_host_end_frame(struct recording_host *recorder,
                                           const struct machine *machine);

// The `check` entry for `frame`, computed from the machine's present screen.
struct entry recording_host_checksum_entry(int64_t frame, const struct machine *machine);

#endif
