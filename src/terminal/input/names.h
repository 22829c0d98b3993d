// Keys and buttons in words, as the help screen shows them and config.ini spells them.
#ifndef TP8_TERMINAL_INPUT_NAMES_H
#define TP8_TERMINAL_INPUT_NAMES_H

#include <stdbool.h>

#include "lettering/charset.h"
#include "terminal/input/bindings.h"

enum { KEYBOARD_PLAYERS = 2, BUTTON_NAME_COUNT = 11, KEY_LIST_SIZE = 128 };

// A button, or a diagonal pair of buttons, that one key can press.
struct button_name {
    const char *name;
    uint8_t buttons;
};
extern const struct button_name button_names[BUTTON_NAME_COUNT];

struct key_list {
    char text[KEY_LIST_SIZE];
};

// Whether two bindings have the same action, whatever their keys.
bool binding_same_action(const struct binding *a, const struct binding *b);

// The names of the keys in `table` that have this action, with commas between them.
struct key_list key_list(const struct binding *table, const struct binding *action);

// The name of a command's key between two pieces of text, or "" if the command has no key. A
// function key or a Ctrl key is preferred, since it always works.
struct key_list key_hint(const struct binding *table, enum command command, const char *before,
                         const char *after);

// For lettering: the first key of each of player 1's buttons, unless it is that arrow itself.
void keys_spell_buttons(const struct binding *table, struct charset *charset);

// Sets the key of `binding` from its name, in either case. False if there is no such key, or if a
// plain terminal would send it as another.
bool key_parse(const char *name, struct binding *binding);

#endif
