#include "terminal/guessing.h"

#include "base/message.h"
#include "terminal/dispatch.h"

enum { STYLE_TIME = 4 * SECOND, EXPLANATION_TIME = 10 * SECOND };

const struct style_words style_words[STYLE_COUNT] = {
    [STYLE_RUNNING] = {"running", "a direction goes on through a jump; Space stops it"},
    [STYLE_STEPPING] = {"stepping", "a tap is one short step; hold the key for more"},
    [STYLE_SHOOTING] = {"shooting", "O or X stays down until you press it again"},
};

void guessing_begin(struct terminal *terminal, struct guessing guessing)
{
    holds_set_style(&terminal->input.holds, guessing.style);
    holds_recall_delay(&terminal->input.holds, guessing.repeat_delay);
    terminal->has_explained_guessing |= guessing.is_explained;
    terminal->shows_guessing = true;
}

struct guessing guessing_current(const struct terminal *terminal)
{
    const struct holds *holds = &terminal->input.holds;
    return (struct guessing){holds->style, holds->repeat_delay, terminal->has_explained_guessing};
}

bool guessing_is_active(const struct terminal *terminal)
{
    return terminal->shows_guessing && !terminal->input.reports_releases;
}

void guessing_next_style(struct terminal *terminal)
{
    struct holds *holds = &terminal->input.holds;
    if (terminal->page.is_open || !terminal->shows_guessing)
        return;
    struct message line = {"Key releases are exact here, so no style of guessing is needed."};
    if (guessing_is_active(terminal)) {
        holds_set_style(holds, (holds->style + 1) % STYLE_COUNT);
        const struct style_words *words = &style_words[holds->style];
        line = message_format("The style is %s: %s.", words->name, words->help);
    }
    terminal_notify(terminal, line.text, STYLE_TIME, true);
}

// It waits for a time when it will be seen, hides no other notice and costs no exact pixel.
static void explain(struct terminal *terminal)
{
    if (!view_make_room_for_notice(&terminal->view, clock_now()))
        return;
    const struct key_list hint =
        key_hint(terminal->input.bindings, COMMAND_STYLE, " ", " changes the style.");
    const struct key_list help = key_hint(terminal->input.bindings, COMMAND_HELP, " ", " helps.");
    const struct message line =
        message_format("Key releases are guessed. Space stops you.%s%s", hint.text, help.text);
    terminal_notify(terminal, line.text, EXPLANATION_TIME, false);
    terminal->has_explained_guessing = true;
}

void guessing_show(struct terminal *terminal, const struct controls *controls)
{
    const bool is_active = guessing_is_active(terminal);
    for (int32_t player = 0; player < KEYBOARD_PLAYERS; player++) {
        terminal->view.buttons.held[player] = is_active ? controls->held[player] : 0;
        if (is_active && controls->guessed[player] && !terminal->has_explained_guessing)
            explain(terminal);
    }
}
