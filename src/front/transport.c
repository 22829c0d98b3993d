#include "front/transport.h"

#include <inttypes.h>

#include "player/capture/camera.h"
#include "player/time/attic.h"
#include "player/time/comeback.h"
#include "player/time/run_choice.h"
#include "terminal/input/names.h"

enum {
    REPEAT_GAP = 150 * MILLISECOND, // strokes any closer come from a key that is held down
    HOLD_TIME = 750 * MILLISECOND,  // longer than a keyboard takes to start repeating
    RESUMED_HOLD_TIME = 1500 * MILLISECOND,
    NOTICE_TIME = 2 * SECOND,
    READING_TIME = 5 * SECOND,
    OFFER_TIME = 10 * SECOND,
    KEY_POLL_INTERVAL = 20 * MILLISECOND,
    PROGRESS_INTERVAL = 200 * MILLISECOND,
    PAUSED_WAIT = 60 * SECOND,

    REWOUND_BY_TAP = GAME_SECOND,
    REWOUND_BY_REPEAT = GAME_SECOND / 8,
    FAST_SPEED = 4,
};

static const char key_prompt[] = "Press a key to play.";

static struct timeline *timeline_of(const struct transport *transport)
{
    return player_timeline(transport->player);
}

static struct key_list keys_for(const struct transport *transport, enum command command)
{
    return key_list(terminal_bindings(transport->terminal), &(struct binding){.command = command});
}

// Says how time is running, where there is a row to spare or it is `urgent`.
static void show_state(struct transport *transport, bool urgent)
{
    const struct console *console = &timeline_of(transport)->console;
    struct message line = {""};
    if (transport->awaits_key)
        line = message_format("%s", key_prompt);
    else if (transport->paused)
        line = message_format("Paused at %s, frame %" PRId64 ". %s plays on, %s steps.",
                              clock_face(console->now).text, console->frame - 1,
                              keys_for(transport, COMMAND_PAUSE).text,
                              keys_for(transport, COMMAND_STEP).text);
    else if (transport->fast_until == NEVER)
        line = message_format("Fast-forward. %s ends it.", keys_for(transport, COMMAND_FAST).text);
    terminal_notify(transport->terminal, line.text, line.text[0] ? NEVER : 0,
                    urgent || transport->awaits_key);
    transport->reminder_at = urgent ? clock_now() + NOTICE_TIME : 0;
}

static void tell(struct transport *transport, const char *text, micros duration, bool urgent)
{
    terminal_notify(transport->terminal, text, duration, urgent);
    transport->reminder_at = clock_now() + duration;
}

static void land(struct transport *transport, micros hold_time)
{
    terminal_show(transport->terminal, player_picture(transport->player),
                  player_printed(transport->player));
    transport->held_until = clock_now() + hold_time;
    transport->fast_until = 0;
}

static void rewind_game(struct transport *transport, bool is_repeat)
{
    struct timeline *timeline = timeline_of(transport);
    const game_time before = timeline->console.now;
    timeline_rewind(timeline, before - (is_repeat ? REWOUND_BY_REPEAT : REWOUND_BY_TAP));
    land(transport, HOLD_TIME);
    const struct message line =
        message_format("Rewound to %s%s.", clock_face(timeline->console.now).text,
                       timeline->console.now == before ? ", which is as far back as it goes" : "");
    tell(transport, line.text, HOLD_TIME, false);
}

// A tap switches it on or off, and a key that is held keeps it on until it is let go.
static void switch_speed(struct transport *transport, bool is_repeat)
{
    if (is_repeat)
        transport->fast_until = clock_now() + REPEAT_GAP;
    else
        transport->fast_until = transport->fast_until == NEVER ? 0 : NEVER;
    transport->paused = transport->awaits_key = false;
    transport->held_until = 0;
    show_state(transport, false);
}

static void quick_save(struct transport *transport)
{
    struct timeline *timeline = timeline_of(transport);
    const struct sandbox *sandbox = &timeline->world->sandbox;
    struct problem problem;
    struct message line;
    if (!timeline_mark(timeline, &timeline->quick_save))
        line = message_format("Not saved: out of memory.");
    else if (attic_is_open(sandbox) &&
             !timeline_export(timeline, attic_quick_save_path(sandbox).text, &problem))
        line = message_format("Saved only until you leave: %s", problem_text(&problem).text);
    else
        line = message_format("Saved at %s. %s loads it.", clock_face(timeline->console.now).text,
                              keys_for(transport, COMMAND_QUICK_LOAD).text);
    tell(transport, line.text, NOTICE_TIME, true);
}

static void capture(struct transport *transport, enum command command)
{
    const struct camera *camera = player_camera(transport->player);
    struct message outcome;
    if (command == COMMAND_GIF)
        camera_save_gif(camera, &outcome);
    else
        camera_save_screenshot(camera, player_picture(transport->player), &outcome);
    tell(transport, outcome.text, NOTICE_TIME, true);
}

// A short run is not worth a row of the picture.
void transport_offer_run(struct transport *transport)
{
    const struct timeline *timeline = timeline_of(transport);
    if (timeline->world->options->resume || !attic_offers_runs(&timeline->world->sandbox))
        return;
    const struct run_choice choice = run_choose(timeline);
    if (!choice.is_found)
        return;
    const struct key_list offer = key_hint(terminal_bindings(transport->terminal), COMMAND_RESUME,
                                           "", " resumes your last run.");
    tell(transport, offer.text, OFFER_TIME, !kept_run_is_short(&choice.run));
}

// A key that is held down must not fill the disk, or flutter between two states.
static void obey_once(struct transport *transport, enum command command)
{
    switch (command) {
    case COMMAND_PAUSE:
        transport->paused = !transport->paused && !transport->awaits_key;
        transport->awaits_key = false;
        transport->held_until = transport->fast_until = 0;
        show_state(transport, transport->paused);
        break;
    case COMMAND_QUICK_SAVE: quick_save(transport); break;
    case COMMAND_QUICK_LOAD:
        comeback_quick_load(player_comeback(transport->player), timeline_of(transport));
        break;
    case COMMAND_RESUME:
        if (attic_offers_runs(&timeline_of(transport)->world->sandbox))
            comeback_resume(player_comeback(transport->player), timeline_of(transport));
        break;
    case COMMAND_SCREENSHOT:
    case COMMAND_GIF: capture(transport, command); break;
    default: break;
    }
}

bool transport_obey(struct transport *transport, enum command command)
{
    if (player_comeback(transport->player)->under_way || timeline_of(transport)->console.frame == 0)
        return false;
    const bool is_repeat =
        command == transport->last_command && clock_now() - transport->last_command_at < REPEAT_GAP;
    if (command == COMMAND_REWIND) {
        rewind_game(transport, is_repeat);
    } else if (command == COMMAND_FAST) {
        switch_speed(transport, is_repeat);
    } else if (command == COMMAND_STEP) {
        transport->paused = true;
        transport->awaits_key = false;
        transport->held_until = transport->fast_until = 0;
    } else if (!is_repeat) {
        obey_once(transport, command);
    }
    transport->last_command = command;
    transport->last_command_at = clock_now();
    return command == COMMAND_STEP;
}

static void show_progress(struct transport *transport, struct comeback *comeback)
{
    struct timeline *timeline = timeline_of(transport);
    const int32_t percent = comeback_proceed(comeback, timeline, clock_now() + PROGRESS_INTERVAL);
    if (!comeback->under_way)
        return;
    const struct message line = message_format("Replaying the earlier run: %d%%", percent);
    terminal_show(transport->terminal, player_picture(transport->player),
                  player_printed(transport->player));
    terminal_notify(transport->terminal, line.text, NEVER, true);
}

static void await_key(struct transport *transport, const char *outcome)
{
    player_save(transport->player);
    transport->awaits_key = true;
    transport->paused = false;
    transport->held_until = 0;
    terminal_take_keystroke(transport->terminal); // what was typed during the replay is too early
    const struct message line = message_format("%s %s", outcome, key_prompt);
    terminal_notify(transport->terminal, line.text, NEVER, true);
    transport->reminder_at = 0;
}

static void show_outcome(struct transport *transport, struct comeback *comeback)
{
    const struct timeline *timeline = timeline_of(transport);
    const bool has_landed = comeback->has_jumped && timeline->console.frame > 0;
    if (has_landed)
        land(transport, comeback->has_replayed ? RESUMED_HOLD_TIME : HOLD_TIME);
    if (has_landed && comeback->is_resuming && timeline->world->options->frames == FRAMES_UNLIMITED)
        await_key(transport, comeback->outcome.text);
    else if (comeback->has_failed)
        tell(transport, comeback->outcome.text, READING_TIME, true);
    else
        tell(transport, comeback->outcome.text, RESUMED_HOLD_TIME, comeback->has_replayed);
    comeback->outcome.text[0] = '\0';
}

micros transport_hold(struct transport *transport)
{
    struct comeback *comeback = player_comeback(transport->player);
    if (comeback->under_way)
        show_progress(transport, comeback);
    if (comeback->under_way)
        return clock_now();
    if (comeback->outcome.text[0])
        show_outcome(transport, comeback);

    if (transport->awaits_key && terminal_take_keystroke(transport->terminal)) {
        transport->awaits_key = false;
        transport->held_until = 0;
        show_state(transport, false);
    }

    const micros now = clock_now();
    if (transport->reminder_at && now >= transport->reminder_at) {
        transport->reminder_at = 0;
        if (transport->paused || transport->awaits_key || transport->fast_until == NEVER)
            show_state(transport, false);
    }
    if (transport->awaits_key) // only a wait without a deadline is ended by any key
        return transport->reminder_at ? now + KEY_POLL_INTERVAL : NEVER;
    if (!transport->paused)
        return now < transport->held_until ? transport->held_until : 0;
    player_save(transport->player);
    return transport->reminder_at ? transport->reminder_at : now + PAUSED_WAIT;
}

enum player_status transport_play(struct transport *transport)
{
    const micros start = clock_now();
    const micros time_up = start + SECOND / player_fps(transport->player);
    struct controls controls;
    terminal_take_controls(transport->terminal, &controls);
    enum player_status status = player_step(transport->player, &controls);
    for (int32_t played = 1; start < transport->fast_until && played < FAST_SPEED &&
                             status == PLAYER_RUNNING && clock_now() < time_up;
         played++) {
        terminal_take_controls(transport->terminal, &controls);
        status = player_step_unheard(transport->player, &controls);
    }
    if (transport->paused)
        show_state(transport, false);
    return status;
}
