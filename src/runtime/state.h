// The runtime's insides, for its own files. All that a run consists of is here and in the heap.
#ifndef TP8_RUNTIME_STATE_H
#define TP8_RUNTIME_STATE_H

#include "machine/text/banner.h"
#include "runtime/cartdata.h"
#include "runtime/heap.h"
#include "runtime/lua_private.h"
#include "runtime/pause.h"
#include "runtime/runtime.h"
#include "runtime/trail.h"
#include "runtime/watchdog.h"

// Why the cart yielded to the runtime. coresume() passes any but the first outward.
enum request {
    REQUEST_NONE, // an ordinary yield()
    REQUEST_FLIP,
    REQUEST_WAIT_LONGER, // print() has flipped for a delay, and has more of it to come
    REQUEST_INTERRUPT,   // a frame's CPU is spent
    REQUEST_STOP,
    REQUEST_RESTART,
};

// What the cart's thread is in the middle of.
enum phase {
    PHASE_LOAD, // nothing yet
    PHASE_TOP_LEVEL,
    PHASE_MENU_ITEM,      // its callback, on the pause menu's thread
    PHASE_BETWEEN_PASSES, // of the game loop, as are the rest
    PHASE_UPDATE,
    PHASE_DRAW,
};

// The slots of the main Lua thread's stack. It runs no cart code, and only keeps these alive.
enum anchor {
    ANCHOR_THREAD = 1, // the cart's
    ANCHOR_CHUNK,
    ANCHOR_SITES,
    ANCHOR_CALLBACKS,   // the function that finds them
    ANCHOR_LAST_FAILED, // the last coroutine to die of an error, and its message
    ANCHOR_LAST_MESSAGE,
    ANCHOR_COUNT = ANCHOR_LAST_MESSAGE,
};

enum { DEFAULT_FPS = 30, TICKS_PER_SECOND = 60 };

// Of one cart's run, and zeroed when the next starts.
struct progress {
    enum phase phase;
    enum request request;
    int32_t updates_left;    // in this pass
    int32_t target_fps, fps; // stat(8), stat(7)
    int32_t ticks;           // time()
    bool picture_held;       // an interruption leaves the last picture showing
    bool has_yielded;        // the last frame ended by yield(), and not by a true flip
    bool keeps_own_time;     // the cart has claimed to be in the game loop
    int32_t easy_passes;     // in a row, at half rate, that would have fitted the full rate

    int64_t code_cycles;            // since the last flip, less what the chunk has yet to report
    int64_t deadline;               // the total at which the cart is next interrupted
    int32_t interruptions;          // since the last flip
    int32_t overruns;               // the frames' worth of time by which this one has run over
    fixed last_load;                // stat(1) at the last flip
    size_t bytes_swept;             // by stat(0), since the last flip
    int fuel_upvalue, time_upvalue; // of the chunk; the second may be 0

    struct pause pause;
    enum phase paused_phase; // to go back to from PHASE_MENU_ITEM
    int32_t flips_to_reset;  // or 0; none of them ends a frame
    struct cartdata cartdata;
    char capture_name[64]; // for screenshots and videos
};

struct runtime {
    struct heap heap; // first, so that the allocator's data leads here
    struct machine machine;
    const struct host *host;
    enum cpu_mode cpu_mode;
    bool unoptimised;
    int rounding; // the mode that the cart runs in
    struct watchdog watchdog;

    struct cart *cart, *next_cart;
    lua_State *lua, *thread;
    const struct lua_table *characters; // see push_text
    enum runtime_status status;
    struct progress progress;
    struct trail trail;
    struct banner banner;
    fixed seed;               // that the cart started with
    uint32_t age_ticks;       // of the frames so far, whichever cart they belonged to
    uint32_t video_cue_ticks; // at the last extcmd("rec")
    uint32_t screen_checksum; // at the last interruption
    struct runtime_error error;
};

static inline struct runtime *runtime_of(lua_State *lua)
{
    return lua_private_allocator_data(lua);
}

static inline fixed runtime_time(const struct runtime *runtime)
{
    return (fixed)(uint32_t)((int64_t)runtime->progress.ticks * FIXED_ONE / TICKS_PER_SECOND);
}

// Yields to the runtime. When the cart goes on, `continuation` is called if there is one.
int runtime_request(lua_State *lua, enum request request, int context, lua_CFunction continuation);

#endif
