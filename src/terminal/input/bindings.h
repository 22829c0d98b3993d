// What each key does: it works a player's buttons, or gives tp8 a command.
#ifndef TP8_TERMINAL_INPUT_BINDINGS_H
#define TP8_TERMINAL_INPUT_BINDINGS_H

#include <stdbool.h>
#include <stdint.h>

// In the order that the help lists them.
enum command {
    COMMAND_NONE,
    COMMAND_HELP,
    COMMAND_QUIT,
    COMMAND_PROMPT,
    COMMAND_RESTART,
    COMMAND_STYLE,
    COMMAND_ZOOM,
    COMMAND_LETTERING,
    COMMAND_SHARE,
    COMMAND_RESUME,
    COMMAND_QUICK_SAVE,
    COMMAND_SCREENSHOT,
    COMMAND_QUICK_LOAD,
    COMMAND_REWIND,
    COMMAND_PAUSE,
    COMMAND_STEP,
    COMMAND_FAST,
    COMMAND_GIF,
    COMMAND_STATUS,
    COMMAND_LOG,
    COMMAND_LABEL,
    COMMAND_COPY,
    COMMAND_PASSTHROUGH,
    COMMAND_REPAINT,
    COMMAND_SUSPEND,
    COMMAND_COUNT
};

// Each command's name in config.ini, and a few words for the help screen.
struct command_words {
    const char *name, *help;
};
extern const struct command_words command_words[COMMAND_COUNT];

struct binding {
    uint8_t code;      // a key_code
    uint8_t modifiers; // MOD_CTRL or 0; the others make no difference
    uint8_t player;
    uint8_t buttons; // a bit for each
    enum command command;
};

// A table ends with a binding of K_NONE.
extern const struct binding default_bindings[];

// Never NULL: an unbound key gets the table's last entry, which does nothing.
const struct binding *binding_find(const struct binding *table, uint8_t code, uint8_t modifiers);

// Whether the key is a function key or has Ctrl. No other key gives a command while a page or a
// cart is reading the keyboard.
bool binding_always_works(const struct binding *binding);

#endif
