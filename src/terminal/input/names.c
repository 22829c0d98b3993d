#include "terminal/input/names.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/controls.h"
#include "terminal/input/event.h"

const struct button_name button_names[BUTTON_NAME_COUNT] = {
    {"left", 1 << BUTTON_LEFT},
    {"right", 1 << BUTTON_RIGHT},
    {"up", 1 << BUTTON_UP},
    {"down", 1 << BUTTON_DOWN},
    {"O", 1 << BUTTON_O},
    {"X", 1 << BUTTON_X},
    {"pause", 1 << BUTTON_PAUSE},
    {"up-left", 1 << BUTTON_UP | 1 << BUTTON_LEFT},
    {"up-right", 1 << BUTTON_UP | 1 << BUTTON_RIGHT},
    {"down-left", 1 << BUTTON_DOWN | 1 << BUTTON_LEFT},
    {"down-right", 1 << BUTTON_DOWN | 1 << BUTTON_RIGHT},
};

// Comma, semicolon and hash mean something else in config.ini.
static const char *const long_names[K_COUNT] = {
    [K_LEFT] = "Left",
    [K_RIGHT] = "Right",
    [K_UP] = "Up",
    [K_DOWN] = "Down",
    [K_HOME] = "Home",
    [K_END] = "End",
    [K_PAGE_UP] = "PgUp",
    [K_PAGE_DOWN] = "PgDn",
    [K_INSERT] = "Insert",
    [K_DELETE] = "Delete",
    [K_TAB] = "Tab",
    [K_ENTER] = "Enter",
    [K_ESCAPE] = "Esc",
    [K_BACKSPACE] = "Backspace",
    [' '] = "Space",
    [','] = "Comma",
    [';'] = "Semicolon",
    ['#'] = "Hash",
    [K_LEFT_SHIFT] = "LShift",
    [K_RIGHT_SHIFT] = "RShift",
    [K_LEFT_ALT] = "LAlt",
    [K_RIGHT_ALT] = "RAlt",
};

static const struct {
    const char *name;
    uint8_t code;
} other_names[] = {
    {"Escape", K_ESCAPE}, {"Return", K_ENTER}, {"PageUp", K_PAGE_UP}, {"PageDown", K_PAGE_DOWN}};

// The name is "" for a key that has none.
static void name_key(uint8_t code, char name[KEY_NAME_SIZE])
{
    if (long_names[code])
        snprintf(name, KEY_NAME_SIZE, "%s", long_names[code]);
    else if (code >= K_F1 && code <= K_F12)
        snprintf(name, KEY_NAME_SIZE, "F%d", code - K_F1 + 1);
    else if (isascii(code) && isgraph(code) && !isupper(code))
        snprintf(name, KEY_NAME_SIZE, "%c", islower(code) ? code - 'a' + 'A' : code);
    else
        name[0] = '\0';
}

bool binding_same_action(const struct binding *a, const struct binding *b)
{
    return a->player == b->player && a->buttons == b->buttons && a->command == b->command;
}

static void add_key(struct key_list *list, const char *before, const struct binding *binding,
                    const char *after)
{
    char name[KEY_NAME_SIZE];
    name_key(binding->code, name);
    const size_t length = strlen(list->text);
    snprintf(list->text + length, sizeof list->text - length, "%s%s%s%s", before,
             binding->modifiers & MOD_CTRL ? "Ctrl-" : "", name, after);
}

struct key_list key_list(const struct binding *table, const struct binding *action)
{
    struct key_list list = {""};
    for (; table->code != K_NONE; table++) {
        if (binding_same_action(table, action))
            add_key(&list, list.text[0] ? ", " : "", table, "");
    }
    return list;
}

struct key_list key_hint(const struct binding *table, enum command command, const char *before,
                         const char *after)
{
    const struct binding *best = NULL;
    for (; table->code != K_NONE; table++)
        if (table->command == command &&
            (!best || binding_always_works(table) > binding_always_works(best)))
            best = table;
    struct key_list hint = {""};
    if (best)
        add_key(&hint, before, best, after);
    return hint;
}

void keys_spell_buttons(const struct binding *table, struct charset *charset)
{
    static const uint8_t arrows[BUTTON_PAUSE] = {K_LEFT, K_RIGHT, K_UP, K_DOWN};
    for (int32_t button = 0; button < BUTTON_PAUSE; button++) {
        const struct binding action = {.buttons = (uint8_t)(1 << button)};
        const struct key_list keys = key_list(table, &action);
        const bool is_arrow = binding_same_action(binding_find(table, arrows[button], 0), &action);
        snprintf(charset->keys[button], KEY_NAME_SIZE, "%.*s",
                 is_arrow ? 0 : (int)strcspn(keys.text, ","), keys.text);
    }
}

static uint8_t find_key(const char *wanted)
{
    for (size_t i = 0; i < sizeof other_names / sizeof *other_names; i++)
        if (strcasecmp(other_names[i].name, wanted) == 0)
            return other_names[i].code;
    for (size_t code = 0; code < K_COUNT; code++) {
        char name[KEY_NAME_SIZE];
        name_key((uint8_t)code, name);
        if (name[0] && strcasecmp(name, wanted) == 0)
            return (uint8_t)code;
    }
    return K_NONE;
}

// Ctrl-H, I, J and M arrive as Backspace, Tab and Enter, and most other characters as themselves.
static bool takes_ctrl(uint8_t code)
{
    return code >= K_F1 || (code >= 'a' && code <= 'z' && !strchr("hijm", code));
}

bool key_parse(const char *name, struct binding *binding)
{
    const size_t prefix = strlen("Ctrl-");
    const bool ctrl =
        strncasecmp(name, "Ctrl-", prefix) == 0 || strncasecmp(name, "Ctrl+", prefix) == 0;
    binding->modifiers = ctrl ? MOD_CTRL : 0;
    binding->code = find_key(ctrl ? name + prefix : name);
    return binding->code != K_NONE && (!ctrl || takes_ctrl(binding->code));
}
