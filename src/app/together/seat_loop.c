#include "app/together/seat_loop.h"

#include <stdlib.h>
#include <sys/param.h>

#include "app/play/capture_keys.h"
#include "app/play/guessing_files.h"
#include "audio/speaker.h"
#include "remote/receiver.h"

enum {
    NOTICE_TIME = 4 * SECOND,
    LEAVING_TIME = 3 * SECOND, // for the game to say that its saves are written
    REMEMBERED_STAMPS = 64,
    MOST_PACKETS_A_TURN = 64, // so that a flood of them cannot keep a key from being read
};

struct sitting {
    struct ui *ui;
    struct link *link;
    struct receiver receiver;
    struct speaker *speaker;
    bool hears, has_paused;
    micros reminder_at; // when to say again that the game is paused, after another notice
    struct controls sent;
    uint16_t stamps[REMEMBERED_STAMPS]; // of the frames that were shown, as a ring
    size_t shown_count;
};

static void send_to_game(struct sitting *sitting, const struct controls *controls,
                         struct lateness lateness)
{
    const size_t unseen = MIN((size_t)lateness.frames, sitting->shown_count);
    const struct seat_controls now = {
        sitting->stamps[(sitting->shown_count - unseen) % REMEMBERED_STAMPS],
        (uint16_t)earlier(lateness.round_trip / MILLISECOND, UINT16_MAX), *controls};
    uint8_t bytes[CONTROLS_PACKET_SIZE];
    link_send(sitting->link, PACKET_CONTROLS, bytes, packet_put_controls(bytes, &now));
    sitting->sent = *controls;
}

static void send_controls(struct sitting *sitting)
{
    struct terminal *terminal = sitting->ui->terminal;
    const bool has_activity = terminal_has_activity(terminal);
    struct controls now;
    terminal_take_controls(terminal, &now);
    const struct lateness lateness = terminal_take_lateness(terminal);
    if (has_activity || controls_changed_players(&sitting->sent, &now))
        send_to_game(sitting, &now, lateness);
}

static void tell(struct sitting *sitting, const char *text, bool urgent)
{
    terminal_notify(sitting->ui->terminal, text, NOTICE_TIME, urgent);
    sitting->reminder_at = clock_now() + NOTICE_TIME;
}

static void show_pause(struct sitting *sitting)
{
    terminal_notify(sitting->ui->terminal,
                    ui_hint(sitting->ui, COMMAND_PAUSE, "Paused. ", " plays on.").text,
                    sitting->has_paused ? NEVER : 0, sitting->has_paused);
    sitting->reminder_at = NEVER;
}

static void show_frame(struct sitting *sitting)
{
    const struct receiver *receiver = &sitting->receiver;
    sitting->stamps[++sitting->shown_count % REMEMBERED_STAMPS] = receiver->frame.stamp;
    terminal_adapt_to_cart(sitting->ui->terminal, &receiver->frame.interest);
    terminal_show(sitting->ui->terminal, &receiver->picture, &receiver->printed);
    if (sitting->has_paused && clock_now() >= sitting->reminder_at)
        show_pause(sitting);
}

static void play_sound(struct sitting *sitting)
{
    const struct receiver *receiver = &sitting->receiver;
    if (!sitting->speaker && sitting->hears)
        sitting->speaker = speaker_open();
    speaker_play(sitting->speaker, receiver->samples, receiver->sample_count,
                 sitting->ui->options->host.volume_percent * receiver->frame.volume_percent /
                     VOLUME_FULL);
    sitting->hears &= !speaker_is_gone(sitting->speaker);
}

static void announce_seat(struct sitting *sitting)
{
    const struct receiver *receiver = &sitting->receiver;
    const struct message seat = receiver->player == NO_PLAYER
                                    ? message_format("You are watching. ")
                                    : message_format("You are player %d. ", receiver->player + 1);
    if (!receiver->is_owner)
        tell(sitting, ui_hint(sitting->ui, COMMAND_QUIT, seat.text, " leaves.").text, false);
}

// The terminal takes a notice only in ASCII.
static void show_notice(struct sitting *sitting)
{
    char *text = sitting->receiver.line.text;
    for (char *at = text; *at; at++)
        *at = (uint8_t)*at > '~' ? '?' : *at;
    tell(sitting, text, sitting->receiver.is_owner);
}

// Returns the kind of the last packet, or 0 if all that had come have been taken.
static uint8_t take_packets(struct sitting *sitting)
{
    const uint8_t wants = (terminal_wants_text(sitting->ui->terminal) ? WANTS_TEXT : 0) |
                          (sitting->hears ? WANTS_SOUND : 0);
    for (int32_t count = 1;; count++) {
        const uint8_t kind = receiver_take(&sitting->receiver, sitting->link, wants);
        if (kind == PACKET_FRAME)
            show_frame(sitting);
        else if (kind == PACKET_SOUND)
            play_sound(sitting);
        else if (kind == PACKET_SEAT)
            announce_seat(sitting);
        else if (kind == PACKET_NOTICE)
            show_notice(sitting);
        if (kind == 0 || kind == PACKET_END || count == MOST_PACKETS_A_TURN)
            return kind;
    }
}

static enum owner_command owner_command_for(enum command command)
{
    switch (command) {
    case COMMAND_REWIND: return OWNER_REWIND;
    case COMMAND_QUICK_SAVE: return OWNER_QUICK_SAVE;
    case COMMAND_QUICK_LOAD: return OWNER_QUICK_LOAD;
    case COMMAND_RESUME: return OWNER_RESUME;
    case COMMAND_SHARE: return OWNER_SHARE;
    default: return OWNER_NONE;
    }
}

static void send_command(struct sitting *sitting, enum owner_command command)
{
    if (sitting->receiver.is_owner)
        link_send(sitting->link, PACKET_COMMAND, &(uint8_t){(uint8_t)command}, 1);
}

static void set_paused(struct sitting *sitting, bool has_paused)
{
    sitting->has_paused = has_paused;
    send_command(sitting, has_paused ? OWNER_PAUSE : OWNER_PLAY_ON);
    show_pause(sitting);
}

// Meanwhile the seat's buttons are up, and an owner's game is held.
static void run_ui_command(struct sitting *sitting, enum command command)
{
    send_to_game(sitting, &(struct controls){0}, terminal_take_lateness(sitting->ui->terminal));
    send_command(sitting, OWNER_PAUSE);
    link_flush(sitting->link);
    ui_run_command(sitting->ui, command);
    if (!sitting->has_paused)
        send_command(sitting, OWNER_PLAY_ON);
}

static void run_command(struct sitting *sitting, enum command command)
{
    struct ui *ui = sitting->ui;
    const enum owner_command for_game = owner_command_for(command);
    if (command == COMMAND_HELP || command == COMMAND_SUSPEND)
        run_ui_command(sitting, command);
    else if (command == COMMAND_SCREENSHOT)
        tell(sitting,
             capture_screenshot(&ui->options->host, &ui->log, &sitting->receiver.picture).text,
             true);
    else if (command == COMMAND_PAUSE && sitting->receiver.is_owner)
        set_paused(sitting, !sitting->has_paused);
    else if (for_game && sitting->receiver.is_owner)
        send_command(sitting, for_game);
    else if (command != COMMAND_NONE)
        tell(sitting,
             sitting->receiver.is_owner ? "That key works only where the game runs."
                                        : "That key is the host's alone.",
             false);
}

static struct seat_outcome outcome_of(const struct sitting *sitting, enum seat_end end)
{
    const struct receiver *receiver = &sitting->receiver;
    return (struct seat_outcome){end, receiver->exit_status, receiver->line, receiver->player};
}

static struct seat_outcome leave(struct sitting *sitting)
{
    link_send(sitting->link, PACKET_LEAVE, NULL, 0);
    for (const micros deadline = clock_now() + LEAVING_TIME;
         link_is_up(sitting->link) && clock_now() < deadline;) {
        const uint8_t kind = receiver_take(&sitting->receiver, sitting->link, 0);
        if (kind == PACKET_END)
            return outcome_of(sitting, SEAT_LEFT);
        if (kind == 0)
            link_wait(sitting->link, later(deadline - clock_now(), 0));
    }
    return (struct seat_outcome){.end = SEAT_LEFT_UNHEARD};
}

static struct seat_outcome sit(struct sitting *sitting)
{
    struct terminal *terminal = sitting->ui->terminal;
    for (;;) {
        const size_t shown_before = sitting->shown_count;
        if (terminal_has_activity(terminal))
            send_controls(sitting);
        const uint8_t last = take_packets(sitting);
        if (last == PACKET_END)
            return outcome_of(sitting, SEAT_ENDED);
        if (!link_is_up(sitting->link))
            return outcome_of(sitting, SEAT_DROPPED);
        if (sitting->shown_count != shown_before) // a guessed hold ends with no key
            send_controls(sitting);
        link_flush(sitting->link);
        terminal_wake_on(terminal, sitting->link->in);
        const enum command command = ui_wait(sitting->ui, last ? 0 : NEVER);
        terminal_wake_on(terminal, -1);
        if (command == COMMAND_QUIT)
            return leave(sitting);
        run_command(sitting, command);
    }
}

struct seat_outcome seat_loop(struct ui *ui, struct link *link)
{
    const struct host_settings *host = &ui->options->host;
    struct sitting *sitting = calloc(1, sizeof *sitting);
    if (!sitting)
        return (struct seat_outcome){SEAT_ENDED, true, .why = {"out of memory"}};
    sitting->ui = ui;
    sitting->link = link;
    sitting->receiver.player = NO_PLAYER;
    sitting->hears =
        !host->mute && !host->kiosk && host->volume_percent > 0 && speaker_is_near_user();
    terminal_forget_cart(ui->terminal);
    terminal_show(ui->terminal, &sitting->receiver.picture, &sitting->receiver.printed);
    const struct guessing remembered = guessing_read(host);
    guessing_begin(ui->terminal, remembered);
    const struct seat_outcome outcome = sit(sitting);
    guessing_write(host, remembered, guessing_current(ui->terminal));
    speaker_close(sitting->speaker);
    free(sitting);
    return outcome;
}
