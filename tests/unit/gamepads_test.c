// SDL's virtual gamepads, from the child process that reads them to a frame's controls.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <pthread.h>
#include <signal.h>

#include "os/library.h"
#include "os/wait.h"
#include "terminal/devices/gamepads.h"

enum { SKIPPED = 77, TIME_LIMIT = 30 * SECOND };
enum { TYPE_GAMECONTROLLER = 1, AXES = 6, BUTTONS = 15 };
enum { PAD_A = 0, PAD_B = 1, PAD_START = 6, PAD_LEFT = 13, AXIS_Y = 1 };

static struct {
    int (*JoystickAttachVirtual)(int type, int axes, int buttons, int hats);
    int (*JoystickDetachVirtual)(int index);
    void *(*JoystickOpen)(int index);
    int (*JoystickSetVirtualButton)(void *joystick, int button, uint8_t value);
    int (*JoystickSetVirtualAxis)(void *joystick, int axis, int16_t value);
    void (*LockJoysticks)(void), (*UnlockJoysticks)(void);
} sdl;

// Each step, and what follows from it. `index` counts the pads that are plugged in.
static const struct step {
    enum { PLUG, UNPLUG, BUTTON, AXIS } action;
    int index, control;
    int16_t value;
    uint8_t plugged, held[2];
} steps[] = {
    {PLUG, .plugged = 1},
    {BUTTON, 0, PAD_A, 1, 1, {1 << BUTTON_O}},
    {BUTTON, 0, PAD_LEFT, 1, 1, {1 << BUTTON_O | 1 << BUTTON_LEFT}},
    {BUTTON, 0, PAD_A, 0, 1, {1 << BUTTON_LEFT}},
    {PLUG, .plugged = 3, {1 << BUTTON_LEFT}},
    {AXIS, 1, AXIS_Y, INT16_MAX, 3, {1 << BUTTON_LEFT, 1 << BUTTON_DOWN}},
    {AXIS, 1, AXIS_Y, INT16_MAX / 4, 3, {1 << BUTTON_LEFT}},
    {UNPLUG, 0, .plugged = 2},
    {BUTTON, 0, PAD_B, 1, 2, {0, 1 << BUTTON_X}},
    {PLUG, .plugged = 3, {0, 1 << BUTTON_X}},
    {BUTTON, 1, PAD_START, 1, 3, {1 << BUTTON_PAUSE, 1 << BUTTON_X}},
};

// A virtual pad exists only in its own process, so a thread there takes a step for each SIGUSR1.
static void *take_steps(void *signals)
{
    int number = 0;
    for (const struct step *step = steps; sigwait(signals, &number) == 0; step++) {
        sdl.LockJoysticks();
        if (step->action == PLUG)
            sdl.JoystickAttachVirtual(TYPE_GAMECONTROLLER, AXES, BUTTONS, 0);
        else if (step->action == UNPLUG)
            sdl.JoystickDetachVirtual(step->index);
        else if (step->action == AXIS)
            sdl.JoystickSetVirtualAxis(sdl.JoystickOpen(step->index), step->control, step->value);
        else
            sdl.JoystickSetVirtualButton(sdl.JoystickOpen(step->index), step->control,
                                         (uint8_t)step->value);
        sdl.UnlockJoysticks();
    }
    return NULL;
}

static int serve_with_steps(int socket, const void *context)
{
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGUSR1);
    pthread_sigmask(SIG_BLOCK, &signals, NULL);
    pthread_t thread;
    pthread_create(&thread, NULL, take_steps, &signals);
    return sdl_gamepads_serve(socket, context);
}

static void await_report(struct gamepads *pads)
{
    assert_true(
        wait_for_fds(&(struct awaited_fd){pads->child.socket, .readable = true}, 1, TIME_LIMIT));
    gamepads_read(pads);
    assert_true(pads->has_reported);
}

static void each_pad_is_a_players_whenever_it_is_plugged_in(void **state)
{
    (void)state;
    struct gamepads pads = {.child = child_start(serve_with_steps, NULL)};
    await_report(&pads);
    if (pads.state.plugged)
        skip(); // a real one
    uint8_t was_held[2] = {0};
    for (const struct step *step = steps; step < steps + sizeof steps / sizeof *steps; step++) {
        kill(pads.child.pid, SIGUSR1);
        await_report(&pads);
        struct controls controls = {0};
        gamepads_sample(&pads, &controls);
        assert_int_equal(pads.state.plugged, step->plugged);
        for (size_t player = 0; player < 2; player++) {
            assert_int_equal(controls.held[player], step->held[player]);
            assert_int_equal(controls.pressed[player], step->held[player] & ~was_held[player]);
            was_held[player] = step->held[player];
        }
    }
    gamepads_stop(&pads);
}

int main(void)
{
    void *library = library_open("SDL2-2.0", 0);
#define FIND(name) library_find(library, "SDL_" #name, (void *)&sdl.name)
    if (!(library && FIND(JoystickAttachVirtual) && FIND(JoystickDetachVirtual) &&
          FIND(JoystickOpen) && FIND(JoystickSetVirtualButton) && FIND(JoystickSetVirtualAxis) &&
          FIND(LockJoysticks) && FIND(UnlockJoysticks)))
        return SKIPPED;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_pad_is_a_players_whenever_it_is_plugged_in),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
