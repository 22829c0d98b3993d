#include "app/play/prompt/prompt.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "app/play/error_page.h"
#include "app/play/prompt/completion.h"
#include "app/play/seats.h"
#include "game/game_prompt.h"

enum { PROGRESS_INTERVAL = 100 * MILLISECOND };

enum prompt_outcome { PROMPT_STAYS, PROMPT_PLAYS_ON, PROMPT_ENDS_RUN };

struct prompt {
    struct ui *ui;
    struct run *run;
    struct game *game;
    struct line_editor *editor;
    struct scrollback scrollback;
    enum prompt_outcome outcome;
    bool has_tried_replay;
    bool has_stepped; // so that an empty line steps again
};

static const char help[] =
    "Type Lua: ?hp shows hp, hp=7 sets it, and spr(1,0,0) draws. Tab completes a name.\n"
    "resume  play on\n"
    ".       play a frame; then Enter, another\n"
    ",       go back a frame\n"
    "run     start the cart again\n"
    "exit    leave the cart\n";

bool prompt_is_offered(const struct options *options)
{
    return !options->host.kiosk && options->frames == FRAMES_UNLIMITED &&
           (!options->host.scripted || options->watch);
}

static bool has_failed(const struct game *game)
{
    return game_status(game).cart == RUNTIME_FAILED;
}

bool prompt_is_due(const struct ui *ui, const struct run *run)
{
    if (game_status(run->game).cart == RUNTIME_RUNNING || !prompt_is_offered(run->options))
        return false;
    const struct prompt_status status = game_prompt_status(run->game);
    return status.is_at_stop || (ui->watch && has_failed(run->game) && status.is_possible);
}

bool prompt_restart_cart(struct ui *ui, struct run *run)
{
    if (ui->watch)
        ui->watch->has_changed = true;
    else
        game_run_line(run->game, PROMPT_RUN);
    return !ui->watch;
}

static void say(struct prompt *prompt, const char *text)
{
    scrollback_add(&prompt->scrollback, text);
}

static void draw(struct prompt *prompt, const char *title, const char *advice)
{
    prompt_page_draw(terminal_open_page(prompt->ui->terminal),
                     &(struct prompt_view){title, advice, game_picture(prompt->game),
                                           prompt->editor, &prompt->scrollback});
}

static void draw_for_typing(struct prompt *prompt)
{
    const struct ui *ui = prompt->ui;
    const struct message title =
        has_failed(prompt->game)
            ? message_format("The cart has failed. Save a fix, and it starts again.%s",
                             ui_hint(ui, COMMAND_QUIT, " ", " quits.").text)
            : message_format("Stopped at %s, frame %" PRId64 ". Press Esc to play on.",
                             game_time_text(game_status(prompt->game).time).text,
                             game_prompt_status(prompt->game).frames - 1);
    draw(prompt, title.text,
         message_format("%s%s%sType Lua, or help.",
                        ui_hint(ui, COMMAND_REWIND, "", " rewinds. ").text,
                        ui_hint(ui, COMMAND_STEP, "", " steps. ").text,
                        ui_hint(ui, COMMAND_RESTART, "", " restarts. ").text)
             .text);
}

static enum command await_user(struct prompt *prompt, micros deadline)
{
    const enum command command =
        ui_wait(prompt->ui, seats_serve(prompt->run, prompt->ui->terminal, deadline));
    if (command == COMMAND_QUIT)
        prompt->outcome = PROMPT_ENDS_RUN;
    return command;
}

// Other keys wait their turn, unless one of them is Esc.
static bool user_cuts_replay_short(struct prompt *prompt)
{
    return await_user(prompt, clock_now()) == COMMAND_QUIT ||
           page_pick_key(terminal_open_page(prompt->ui->terminal), K_ESCAPE);
}

// It is put off until it is needed, since a player who hits Esc by mistake should not have to wait.
static void make_editable(struct prompt *prompt)
{
    struct game *game = prompt->game;
    if (prompt->has_tried_replay || game_prompt_status(game).is_editable)
        return;
    prompt->has_tried_replay = true;
    game_make_editable(game);
    for (;;) {
        const int32_t percent =
            game_continue_making_editable(game, clock_now() + PROGRESS_INTERVAL);
        if (!game_prompt_status(game).is_replaying)
            break;
        if (user_cuts_replay_short(prompt))
            game_abandon_making_editable(game);
        draw(prompt,
             message_format("Replaying the run, so that it can be changed: %d%%", percent).text,
             "Esc skips this.");
    }
    prompt->ui->starts_editable = !game_prompt_status(game).is_editable;
    if (prompt->ui->starts_editable)
        say(prompt, "This run is still optimised, so a change may not reach all of its code. After "
                    "\"run\", it will.");
}

static void say_why_halted(struct prompt *prompt)
{
    make_editable(prompt);
    say(prompt, game_write_stack(prompt->game)->text);
    const struct prompt_status status = game_prompt_status(prompt->game);
    const struct runtime_error *error = status.error;
    char *code = error_page_quote(status.cart, error->place);
    say(prompt, code ? code : "");
    free(code);
    char cause[CAUSE_SIZE + PATH_MAX];
    snprintf(cause, sizeof cause, "%s:%d: %s%s%s", error->place.file, error->place.line,
             status.is_at_stop ? "stop()" : "", status.is_at_stop && error->cause[0] ? ": " : "",
             error->cause);
    say(prompt, cause);
}

static void restart(struct prompt *prompt)
{
    if (prompt->has_tried_replay) // after any line of Lua, the next cart is editable
        game_run_line(prompt->game, "");
    prompt->outcome =
        prompt_restart_cart(prompt->ui, prompt->run) ? PROMPT_PLAYS_ON : PROMPT_ENDS_RUN;
}

// False, having said why, if the cart cannot go on.
static bool release_cart(struct prompt *prompt)
{
    if (game_prompt_status(prompt->game).is_at_stop)
        game_run_line(prompt->game, PROMPT_RESUME);
    if (has_failed(prompt->game))
        say(prompt,
            "It cannot go on from an error. Go back with \",\" or start again with \"run\".");
    return !has_failed(prompt->game);
}

static void play_on(struct prompt *prompt)
{
    if (release_cart(prompt))
        prompt->outcome = PROMPT_PLAYS_ON;
}

static void step(struct prompt *prompt)
{
    if (!release_cart(prompt))
        return;
    const struct controls controls = game_take_undone(prompt->game);
    const bool goes_on = run_step(prompt->run, &controls, false);
    game_flush(prompt->game);
    if (prompt_is_due(prompt->ui, prompt->run))
        say_why_halted(prompt);
    else if (!goes_on)
        prompt->outcome = PROMPT_ENDS_RUN;
}

static void go_back(struct prompt *prompt, game_time duration)
{
    if (!game_undo(prompt->game, duration))
        say(prompt, "This is as far back as it goes.");
    game_flush(prompt->game);
}

static void run_lua(struct prompt *prompt, const char *line)
{
    make_editable(prompt);
    if (prompt->outcome != PROMPT_STAYS)
        return;
    const struct reply *reply = game_run_line(prompt->game, line);
    say(prompt, reply->text);
    if (game_status(prompt->game).is_quitting || !game_prompt_status(prompt->game).is_possible)
        prompt->outcome = PROMPT_ENDS_RUN;
    else if (reply->restarts && has_failed(prompt->game))
        restart(prompt);
    else if (reply->restarts)
        prompt->outcome = PROMPT_PLAYS_ON;
}

static void enter_line(struct prompt *prompt)
{
    const struct prompt_line typed = line_editor_take(prompt->editor);
    const char *line = !typed.text[0] && prompt->has_stepped ? "." : typed.text;
    char echo[sizeof "> " + PROMPT_LINE_LIMIT];
    snprintf(echo, sizeof echo, "> %s", line);
    say(prompt, echo);
    prompt->has_stepped = strcmp(line, ".") == 0;
    if (prompt->has_stepped)
        step(prompt);
    else if (strcmp(line, ",") == 0)
        go_back(prompt, 0);
    else if (strcmp(line, "resume") == 0 || strcmp(line, "resume()") == 0)
        play_on(prompt);
    else if (strcmp(line, "run") == 0)
        restart(prompt);
    else if (strcmp(line, "exit") == 0 || strcmp(line, "exit()") == 0)
        prompt->outcome = PROMPT_ENDS_RUN;
    else if (strcmp(line, "help") == 0)
        say(prompt, help);
    else if (line[0])
        run_lua(prompt, line);
}

static void refuse_length(struct prompt *prompt)
{
    say(prompt, message_format("A line holds %d characters.", PROMPT_LINE_LIMIT).text);
}

static void take_key(struct prompt *prompt, const struct key *key, int32_t page_rows)
{
    const int32_t pages_back = (key->code == K_PAGE_UP) - (key->code == K_PAGE_DOWN);
    prompt->scrollback.rows_back =
        pages_back ? prompt->scrollback.rows_back + pages_back * page_rows : 0;
    if (key->code == K_ENTER)
        enter_line(prompt);
    else if (key->code == K_TAB)
        complete_name(prompt->editor, prompt->game, &prompt->scrollback);
    else if (key->code == K_ESCAPE && !prompt->editor->line.text[0])
        play_on(prompt);
    else if (!line_editor_press(prompt->editor, key))
        refuse_length(prompt);
}

// A paste comes with the cart's controls, in pieces if it is long. None of it is left for the cart.
static void take_paste(struct prompt *prompt)
{
    struct controls controls;
    const struct paste *paste = &controls.paste;
    do
        terminal_take_controls(prompt->ui->terminal, &controls);
    while (paste->length > 0 && !paste->complete);
    if (paste->offset > 0 ||
        !line_editor_insert(prompt->editor, paste->text, strnlen(paste->text, paste->length)))
        refuse_length(prompt);
}

static void run_command(struct prompt *prompt, enum command command)
{
    switch (command) {
    case COMMAND_REWIND: go_back(prompt, GAME_SECOND); break;
    case COMMAND_STEP: step(prompt); break;
    case COMMAND_PAUSE: play_on(prompt); break;
    case COMMAND_RESTART: restart(prompt); break;
    case COMMAND_HELP:
    case COMMAND_LOG:
    case COMMAND_SUSPEND: seats_serve_during(prompt->run, prompt->ui, command); break;
    default: break;
    }
}

static void converse(struct prompt *prompt)
{
    draw_for_typing(prompt);
    if (prompt_is_due(prompt->ui, prompt->run))
        say_why_halted(prompt);
    while (prompt->outcome == PROMPT_STAYS) {
        take_paste(prompt);
        struct page *page = terminal_open_page(prompt->ui->terminal);
        for (struct key key; prompt->outcome == PROMPT_STAYS && page_take_key(page, &key);)
            take_key(prompt, &key, page->rows / 2);
        if (prompt->outcome != PROMPT_STAYS)
            return;
        draw_for_typing(prompt);
        enum command command;
        do
            command = await_user(prompt, NEVER);
        while (command == COMMAND_NONE && !terminal_has_activity(prompt->ui->terminal));
        run_command(prompt, command);
    }
}

bool prompt_show(struct ui *ui, struct run *run)
{
    struct prompt prompt = {ui, run, run->game, .editor = &ui->editor};
    game_flush(run->game);
    converse(&prompt);
    game_leave_prompt(run->game);
    terminal_close_page(ui->terminal);
    terminal_show(ui->terminal, game_picture(run->game), game_printed(run->game));
    status_line_restart(&ui->status);
    // The error page is not to repeat what the prompt has shown.
    ui->quit_is_pending = has_failed(run->game) && prompt_is_due(ui, run);
    return prompt.outcome == PROMPT_PLAYS_ON;
}
