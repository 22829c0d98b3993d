#include "terminal/input/bindings.h"

#include "base/controls.h"
#include "terminal/input/event.h"

enum {
    LEFT = 1 << BUTTON_LEFT,
    RIGHT = 1 << BUTTON_RIGHT,
    UP = 1 << BUTTON_UP,
    DOWN = 1 << BUTTON_DOWN,
    O = 1 << BUTTON_O,
    X = 1 << BUTTON_X,
    PAUSE = 1 << BUTTON_PAUSE,
};

const struct command_words command_words[COMMAND_COUNT] = {
    [COMMAND_HELP] = {"help", "this help"},
    [COMMAND_QUIT] = {"quit", "leave the cart"},
    [COMMAND_SUSPEND] = {"suspend", "suspend to the shell"},
    [COMMAND_REPAINT] = {"repaint", "repaint"},
    [COMMAND_LETTERING] = {"lettering", "lettering on or off"},
    [COMMAND_ZOOM] = {"zoom", "zoom in, or out"},
    [COMMAND_STYLE] = {"style", "style of guessing"},
    [COMMAND_COPY] = {"copy", "accept clipboard text"},
    [COMMAND_PASSTHROUGH] = {"passthrough", "releases through tmux"},
    [COMMAND_STATUS] = {"status", "status, profile"},
    [COMMAND_LOG] = {"log", "printh log"},
    [COMMAND_QUICK_SAVE] = {"quick-save", "quick save"},
    [COMMAND_QUICK_LOAD] = {"quick-load", "quick load"},
    [COMMAND_RESUME] = {"resume", "resume the last run"},
    [COMMAND_REWIND] = {"rewind", "rewind (tap or hold)"},
    [COMMAND_PAUSE] = {"pause", "pause, or play on"},
    [COMMAND_STEP] = {"step", "step one frame"},
    [COMMAND_FAST] = {"fast-forward", "fast-forward"},
    [COMMAND_GIF] = {"gif", "GIF of the last 8 s"},
    [COMMAND_SCREENSHOT] = {"screenshot", "screenshot"},
    [COMMAND_LABEL] = {"label", "take the cart's label"},
    [COMMAND_SHARE] = {"share", "let others join"},
    [COMMAND_PROMPT] = {"prompt", "stop at a prompt"},
    [COMMAND_RESTART] = {"restart", "restart the cart"},
};

const struct binding default_bindings[] = {
    {K_LEFT, .buttons = LEFT},
    {K_RIGHT, .buttons = RIGHT},
    {K_UP, .buttons = UP},
    {K_DOWN, .buttons = DOWN},
    {'z', .buttons = O},
    {'c', .buttons = O},
    {'n', .buttons = O},
    {'x', .buttons = X},
    {'v', .buttons = X},
    {'m', .buttons = X},
    {K_ENTER, .buttons = PAUSE},
    {'p', .buttons = PAUSE},

    // The keypad's corners: a plain terminal cannot tell that two arrows are held.
    {K_HOME, .buttons = UP | LEFT},
    {K_PAGE_UP, .buttons = UP | RIGHT},
    {K_END, .buttons = DOWN | LEFT},
    {K_PAGE_DOWN, .buttons = DOWN | RIGHT},

    {'s', .player = 1, .buttons = LEFT},
    {'f', .player = 1, .buttons = RIGHT},
    {'e', .player = 1, .buttons = UP},
    {'d', .player = 1, .buttons = DOWN},
    {K_LEFT_SHIFT, .player = 1, .buttons = O},
    {K_TAB, .player = 1, .buttons = O},
    {'w', .player = 1, .buttons = O},
    {'q', .player = 1, .buttons = X},
    {'a', .player = 1, .buttons = X},

    {'q', MOD_CTRL, .command = COMMAND_QUIT},
    {'c', MOD_CTRL, .command = COMMAND_QUIT},
    {'z', MOD_CTRL, .command = COMMAND_SUSPEND},
    {'l', MOD_CTRL, .command = COMMAND_REPAINT},
    {'t', MOD_CTRL, .command = COMMAND_LETTERING},
    {'e', MOD_CTRL, .command = COMMAND_ZOOM},
    {'k', MOD_CTRL, .command = COMMAND_STYLE},
    {'y', MOD_CTRL, .command = COMMAND_COPY},
    {'o', MOD_CTRL, .command = COMMAND_PASSTHROUGH},
    {'g', MOD_CTRL, .command = COMMAND_RESUME},
    {'n', MOD_CTRL, .command = COMMAND_LABEL},
    {'f', MOD_CTRL, .command = COMMAND_SHARE},
    {'r', MOD_CTRL, .command = COMMAND_RESTART},
    {K_ESCAPE, .command = COMMAND_PROMPT},
    {K_F1, .command = COMMAND_HELP},
    {'p', MOD_CTRL, .command = COMMAND_STATUS}, // PICO-8 shows its CPU graph on this key
    {K_F12, .command = COMMAND_LOG},

    // These type nothing that a cart could want. Desktops keep F10 and F11 for themselves.
    {K_F2, .command = COMMAND_QUICK_SAVE},
    {K_F3, .command = COMMAND_SCREENSHOT},
    {K_F4, .command = COMMAND_QUICK_LOAD},
    {K_F5, .command = COMMAND_REWIND},
    {K_F6, .command = COMMAND_PAUSE},
    {K_F7, .command = COMMAND_STEP},
    {K_F8, .command = COMMAND_FAST},
    {K_F9, .command = COMMAND_GIF},
    {.code = K_NONE},
};

const struct binding *binding_find(const struct binding *table, uint8_t code, uint8_t modifiers)
{
    while (table->code != K_NONE &&
           (table->code != code || table->modifiers != (modifiers & MOD_CTRL)))
        table++;
    return table;
}

bool binding_always_works(const struct binding *binding)
{
    return binding->modifiers & MOD_CTRL || (binding->code >= K_F1 && binding->code <= K_F12);
}
