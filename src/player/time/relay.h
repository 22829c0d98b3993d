// The host that the runtime is given. It stands before the world's own, to take answers from a
// recording instead, to write them into one, and to keep a replay from having any effect.
#ifndef TP8_PLAYER_TIME_RELAY_H
#define TP8_PLAYER_TIME_RELAY_H

#include "player/time/tape.h"
#include "player/world.h"
#include "runtime/runtime.h"

enum { CHECK_INTERVAL = 30 }; // in frames

// What is settled before the first frame, and then stays.
struct premises {
    enum cpu_mode cpu_mode;
    bool has_clock, interactive, has_outfile;
};

// It must not move while it is open.
struct relay {
    struct host host;
    struct world *world;

    struct playback *source; // or NULL; what it does not say, the world is asked
    struct tape *sink;       // or NULL
    bool quiet;              // nothing that the cart does reaches the world

    bool cart_changed; // one that was read is not the one that the source was made with
    struct premises premises;
    int64_t frame;
    struct fact facts[FACT_KINDS]; // as they are for this frame
    char *listing, *parameter;
};

void relay_open(struct relay *relay, struct world *world);
void relay_close(struct relay *relay);

// Begins a run: a source overrules the options, and puts the first cart as its saves then had it.
struct premises relay_start(struct relay *relay, struct cart *cart);

// Goes back to those of an earlier run.
void relay_assume(struct relay *relay, struct premises premises);

// Returns the controls to play the frame with, which are the source's if there is one.
const struct controls *relay_begin_frame(struct relay *relay, int64_t frame,
                                         const struct controls *controls);

// Now and then leaves a checksum of the screen in the sink, and holds it against the source's.
enum verdict { VERDICT_NONE, VERDICT_SAME, VERDICT_ASTRAY };
enum verdict relay_end_frame(struct relay *relay, const struct machine *machine);

// The entry that vouches for how `frame` ended.
struct entry relay_check(int64_t frame, const struct machine *machine);

#endif
