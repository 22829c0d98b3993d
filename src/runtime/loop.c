// The game loop: runs a cart to the end of a frame. A frame ends when the cart's thread yields, so
// nothing of the cart is left on the C stack, and `struct cart_progress` says where to continue.
#include <lauxlib.h>
#include <zlib.h>

#include "base/rounding.h"
#include "machine/draw/display.h"
#include "machine/memory.h"
#include "runtime/boot.h"
#include "runtime/cpu.h"
#include "runtime/failure.h"
#include "runtime/weak_tables.h"

enum { GAME_LOOP_CYCLES = 250 }; // what PICO-8's own loop costs

// In the order that the function at ANCHOR_CALLBACKS returns them.
enum callback { CALLBACK_UPDATE60, CALLBACK_UPDATE, CALLBACK_DRAW, CALLBACK_COUNT };

int runtime_request(lua_State *lua, enum request request, int context, lua_CFunction continuation)
{
    if (!lua_private_can_yield(lua))
        return luaL_error(lua, "cannot end a frame inside this metamethod");
    runtime_of(lua)->progress.request = request;
    return lua_yieldk(lua, 0, context, continuation);
}

static void stop(struct runtime *runtime)
{
    machine_stop(&runtime->machine);
    sound_reset(&runtime->machine);
    runtime->progress.pause.open = false;
    runtime->status = RUNTIME_STOPPED;
}

// Leaves the cart's three callbacks, as they are now, on its thread's stack.
static void find_callbacks(struct runtime *runtime)
{
    lua_settop(runtime->thread, 0);
    lua_pushvalue(runtime->lua, ANCHOR_CALLBACKS);
    lua_xmove(runtime->lua, runtime->thread, 1);
    if (lua_pcall(runtime->thread, 0, CALLBACK_COUNT, 0) != LUA_OK) {
        failure_report_thread(runtime, runtime->thread);
        lua_settop(runtime->thread, 0);
        lua_settop(runtime->thread, CALLBACK_COUNT);
    }
}

static bool has_callback(const struct runtime *runtime, enum callback callback)
{
    return lua_toboolean(runtime->thread, (int)callback + 1);
}

// Leaves only `callback` on the stack, ready to be resumed, or nothing if the cart lacks it.
static void choose_callback(struct runtime *runtime, enum callback callback)
{
    const bool exists = has_callback(runtime, callback);
    lua_copy(runtime->thread, (int)callback + 1, 1);
    lua_settop(runtime->thread, exists);
}

void runtime_advance(struct runtime *runtime, int32_t ticks, int32_t fps)
{
    runtime->progress.ticks = (int32_t)((uint32_t)runtime->progress.ticks + (uint32_t)ticks);
    buttons_update(&runtime->machine, fps);
    if (runtime->progress.time_upvalue) {
        lua_pushnumber(runtime->lua, fixed_to_double(runtime_time(runtime)));
        lua_setupvalue(runtime->lua, ANCHOR_CHUNK, runtime->progress.time_upvalue);
    }
}

static int32_t ticks_per_update(int32_t fps)
{
    return fps == DEFAULT_FPS ? 2 : 1; // observed: 1 at any other rate
}

static void advance_time(struct runtime *runtime, int32_t fps)
{
    runtime_advance(runtime, ticks_per_update(fps), fps);
}

static bool is_outside_game_loop(const struct cart_progress *progress)
{
    const bool in_own_code =
        progress->phase == PHASE_TOP_LEVEL || progress->phase == PHASE_MAINLOOP;
    return progress->phase == PHASE_MENU_ITEM || (in_own_code && !progress->claims_game_loop);
}

static void begin_game_loop(struct runtime *runtime)
{
    if (!lua_isfunction(runtime->thread, 1)) { // the cart returned early
        stop(runtime);
        return;
    }
    lua_settop(runtime->thread, 1);
    lua_xmove(runtime->thread, runtime->lua, 1);
    lua_replace(runtime->lua, ANCHOR_CALLBACKS);
    find_callbacks(runtime);
    const bool fast = has_callback(runtime, CALLBACK_UPDATE60);
    const bool has_any =
        fast || has_callback(runtime, CALLBACK_UPDATE) || has_callback(runtime, CALLBACK_DRAW);
    lua_settop(runtime->thread, 0);
    loop_globals_find(runtime);
    const bool has_mainloop = loop_globals_choose(runtime, GLOBAL_MAINLOOP);
    if (runtime->status == RUNTIME_RUNNING && !has_any && !has_mainloop)
        stop(runtime);
    else
        runtime->progress.fps = runtime->progress.target_fps =
            fast ? TICKS_PER_SECOND : DEFAULT_FPS;
    runtime->progress.phase = has_mainloop ? PHASE_MAINLOOP : PHASE_BETWEEN_ITERATIONS;
}

// Readies the game loop's next call. At half rate, an iteration has two updates and one draw.
static void begin_call(struct runtime *runtime)
{
    struct cart_progress *progress = &runtime->progress;
    find_callbacks(runtime);
    const bool fast = has_callback(runtime, CALLBACK_UPDATE60);
    const int32_t rate = fast ? TICKS_PER_SECOND : DEFAULT_FPS;
    if (progress->phase == PHASE_BETWEEN_ITERATIONS) {
        progress->updates_left = progress->fps == rate / 2 ? 2 : 1;
        progress->picture_held = true;
        progress->code_cycles += GAME_LOOP_CYCLES;
        profile_note_game_loop(runtime, GAME_LOOP_CYCLES);
    }
    profile_begin_callback(runtime);
    if (progress->phase != PHASE_BUTTONS) {
        if (progress->updates_left-- <= 0) {
            progress->phase = PHASE_DRAW;
            display_map(&runtime->machine, 0);
            choose_callback(runtime, CALLBACK_DRAW);
            return;
        }
        if (loop_globals_choose(runtime, GLOBAL_UPDATE_BUTTONS)) {
            progress->phase = PHASE_BUTTONS;
            lua_pushnumber(runtime->thread, ticks_per_update(rate));
            return;
        }
        advance_time(runtime, rate);
    }
    progress->phase = PHASE_UPDATE;
    choose_callback(runtime, fast ? CALLBACK_UPDATE60 : CALLBACK_UPDATE);
}

static enum request end_draw(struct runtime *runtime)
{
    display_map(&runtime->machine, 0);
    cpu_adapt_frame_rate(runtime);
    lua_settop(runtime->thread, 0);
    const bool has_own_flip = loop_globals_choose(runtime, GLOBAL_FLIP);
    runtime->progress.phase = has_own_flip ? PHASE_FLIP : PHASE_BETWEEN_ITERATIONS;
    return has_own_flip ? REQUEST_NONE : REQUEST_FLIP;
}

// Moves on from a call that has returned. Returns what the runtime is to do next.
static enum request end_call(struct runtime *runtime)
{
    if (runtime->progress.phase == PHASE_TOP_LEVEL) {
        begin_game_loop(runtime);
    } else if (runtime->progress.phase == PHASE_MENU_ITEM) {
        runtime->progress.phase = runtime->progress.paused_phase;
        runtime->thread = lua_tothread(runtime->lua, ANCHOR_THREAD);
        runtime->progress.pause.holds_flip =
            runtime->progress.pause.open && !runtime->machine.version_1_rules;
        return REQUEST_FLIP;
    } else if (runtime->progress.phase == PHASE_DRAW) {
        return end_draw(runtime);
    } else if (runtime->progress.phase == PHASE_FLIP) {
        runtime->progress.phase = PHASE_BETWEEN_ITERATIONS;
        lua_settop(runtime->thread, 0);
    } else if (runtime->progress.phase == PHASE_MAINLOOP) {
        return REQUEST_STOP;
    } else {
        begin_call(runtime);
    }
    return REQUEST_NONE;
}

static enum request resume_cart(struct runtime *runtime)
{
    lua_State *thread = runtime->thread;
    watchdog_set_thread(&runtime->watchdog, thread);
    profile_follow_thread(thread);
    if (runtime->progress.pause.holds_flip) {
        runtime->progress.pause.holds_flip = false;
        return REQUEST_FLIP;
    }
    const bool is_new_call = lua_status(thread) == LUA_OK;
    if (is_new_call && lua_gettop(thread) == 0)
        return end_call(runtime);

    runtime->progress.request = REQUEST_NONE;
    const int status = lua_resume(thread, NULL, is_new_call ? lua_gettop(thread) - 1 : 0);
    if (status == LUA_OK)
        return end_call(runtime);
    if (status != LUA_YIELD) {
        failure_report_thread(runtime, thread);
        return REQUEST_NONE;
    }
    lua_settop(thread, 0);
    // Outside any coroutine, yield() is a flip.
    runtime->progress.ended_by_yield = runtime->progress.request == REQUEST_NONE;
    return runtime->progress.ended_by_yield ? REQUEST_FLIP : runtime->progress.request;
}

static bool screen_has_changed(struct runtime *runtime)
{
    const uint32_t before = runtime->screen_checksum;
    runtime->screen_checksum = (uint32_t)crc32(0, &runtime->machine.ram[ADDR_SCREEN], BANK_SIZE);
    return runtime->screen_checksum != before;
}

// Observed: stepped by frames, PICO-8 plays no sound in a frame that overruns by half a second.
static void count_overrun(struct runtime *runtime)
{
    if (++runtime->progress.overruns == runtime_fps(runtime) / 2)
        sound_skip_frame(&runtime->machine);
}

static bool interruption_ends_frame(struct runtime *runtime)
{
    if (runtime->cpu_mode == CPU_REAL || runtime->progress.interruptions > FREE_INTERRUPTIONS)
        return true;
    if (runtime->cpu_mode == CPU_SCRIPTED)
        count_overrun(runtime);
    return runtime->cpu_mode == CPU_GENEROUS && !runtime->progress.picture_held &&
           screen_has_changed(runtime);
}

void runtime_restart(struct runtime *runtime)
{
    buttons_ignore_held(&runtime->machine); // observed
    runtime->progress.phase = PHASE_LOAD;
    runtime->status = RUNTIME_RUNNING;
}

static void begin_menu_item(struct runtime *runtime)
{
    struct cart_progress *progress = &runtime->progress;
    progress->paused_phase = progress->phase;
    progress->phase = PHASE_MENU_ITEM;
    runtime->thread = pause_begin_callback(&progress->pause);
}

// Does what comes of a flip, and returns whether the frame has ended.
static bool flip(struct runtime *runtime)
{
    struct cart_progress *progress = &runtime->progress;
    if (progress->pause.chosen_item) {
        begin_menu_item(runtime);
        return false;
    }
    if (progress->flips_to_reset > 0) {
        if (--progress->flips_to_reset == 0) {
            runtime->has_reset = true;
            runtime->reset_ticks = runtime->age_ticks;
            runtime_restart(runtime);
        }
        return false;
    }
    progress->picture_held = false;
    if (!(runtime->machine.ram[ADDR_CHIPSET] & CHIPSET_FOUR_DISPLAYS)) // observed
        display_map(&runtime->machine, 0);
    weak_tables_collect(runtime);
    cpu_start_frame(runtime);
    return true;
}

// Does the next piece of the frame's work, and returns whether the frame has ended.
static bool step(struct runtime *runtime, int32_t *restarts)
{
    if (runtime->progress.phase == PHASE_LOAD) {
        watchdog_set_thread(&runtime->watchdog, NULL);
        fesetround(FE_TONEAREST);
        profile_stop_counting(runtime);
        boot(runtime);
        fesetround(runtime->rounding);
        weak_tables_start(runtime);
        screen_has_changed(runtime);
        advance_time(runtime, DEFAULT_FPS);
        // A cart that does nothing but restart still has to end a frame.
        return ++*restarts > FREE_INTERRUPTIONS;
    }
    if (cpu_take_interruption(runtime))
        return interruption_ends_frame(runtime);

    switch (resume_cart(runtime)) {
    case REQUEST_PRINT_DELAY:
        // Observed: stepped by frames, PICO-8 takes one frame for all the delays in a print().
        if (runtime->cpu_mode == CPU_SCRIPTED) {
            count_overrun(runtime);
            if (is_outside_game_loop(&runtime->progress))
                advance_time(runtime, runtime_fps(runtime));
            return false;
        }
        // fall through
    case REQUEST_FLIP: return flip(runtime);
    case REQUEST_STOP: stop(runtime); return true;
    case REQUEST_RESTART: runtime_restart(runtime); return false;
    default: return false;
    }
}

static void step_to_end_of_frame(void *context)
{
    struct runtime *runtime = context;
    runtime->progress.overruns = 0;
    for (int32_t restarts = 0; runtime->status == RUNTIME_RUNNING && !step(runtime, &restarts);)
        if (watchdog_has_expired(&runtime->watchdog))
            return;
}

// Returns whether the menu has given the cart something to do.
static bool operate_menu(struct runtime *runtime)
{
    switch (pause_operate(runtime)) {
    case PAUSE_CALL:
        if (runtime->machine.version_1_rules)
            begin_menu_item(runtime);
        return runtime->machine.version_1_rules;
    case PAUSE_RESTART: runtime_restart(runtime); return true;
    default: return false;
    }
}

enum runtime_status runtime_run_frame(struct runtime *runtime, const struct controls *controls)
{
    if (!runtime->progress.ended_by_yield) // observed
        buttons_publish(&runtime->machine);
    runtime->progress.ended_by_yield = false;
    buttons_feed(&runtime->machine, controls);
    banner_pass_time(&runtime->banner, TICKS_PER_SECOND / runtime_fps(runtime));
    pause_begin_frame(runtime, controls);
    if (runtime_is_paused(runtime)) {
        if (!operate_menu(runtime))
            return runtime->status;
    } else if (runtime->status == RUNTIME_RUNNING && is_outside_game_loop(&runtime->progress)) {
        advance_time(runtime, runtime_fps(runtime));
    }
    fesetround(runtime->rounding);
    const bool in_time = watchdog_guard(&runtime->watchdog, step_to_end_of_frame, runtime);
    fesetround(FE_TONEAREST);
    if (!in_time && runtime->status != RUNTIME_FAILED)
        failure_report(runtime, 0, WATCHDOG_CAUSE);
    cartdata_sync(runtime);
    pause_end_frame(runtime);
    if (!runtime_holds_picture(runtime))
        print_log_check(&runtime->machine.print_log, &runtime->machine.ram[ADDR_SCREEN]);
    runtime->age_ticks += (uint32_t)(TICKS_PER_SECOND / runtime_fps(runtime));
    return runtime->status;
}
