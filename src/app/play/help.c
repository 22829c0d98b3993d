#include "app/play/help.h"

#include <stdio.h>
#include <string.h>
#include <sys/param.h>

#include "terminal/guessing.h"

enum {
    MOST_LINES = KEYBOARD_PLAYERS * (BUTTON_NAME_COUNT + 2) + COMMAND_COUNT,
    LINE_SIZE = 2 * KEY_LIST_SIZE,
    BUTTON_WIDTH = 11,
    COMMAND_WIDTH = 22,
    GAP = 5,
};

struct column {
    char lines[MOST_LINES][LINE_SIZE];
    size_t count;
};

static void add_heading(struct column *column, const char *heading)
{
    column->count += column->count > 0; // a blank line
    snprintf(column->lines[column->count++], LINE_SIZE, "%s", heading);
}

static void add_line(struct column *column, int width, const char *what, const char *keys)
{
    snprintf(column->lines[column->count++], LINE_SIZE, "  %-*s %s", width, what, keys);
}

static void add_keys(struct column *column, int width, const char *what,
                     const struct binding *bindings, struct binding action)
{
    const struct key_list keys = key_list(bindings, &action);
    if (keys.text[0])
        add_line(column, width, what, keys.text);
}

static void add_player(struct column *column, const struct binding *bindings, uint8_t player)
{
    add_heading(column, player == 0 ? "Player 1" : "Player 2");
    for (const struct button_name *button = button_names; button < button_names + BUTTON_NAME_COUNT;
         button++)
        add_keys(column, BUTTON_WIDTH, button->name, bindings,
                 (struct binding){.player = player, .buttons = button->buttons});
}

static bool works_in_kiosk(enum command command)
{
    return command != COMMAND_SUSPEND && command != COMMAND_PROMPT && command != COMMAND_RESTART &&
           command != COMMAND_GIF && command != COMMAND_SCREENSHOT && command != COMMAND_LABEL &&
           command != COMMAND_RESUME && command != COMMAND_PASSTHROUGH;
}

static void add_commands(struct column *column, const struct binding *bindings, bool is_kiosk)
{
    add_heading(column, "tp8");
    for (enum command command = COMMAND_NONE + 1; command < COMMAND_COUNT; command++)
        if (!is_kiosk || works_in_kiosk(command))
            add_keys(column, COMMAND_WIDTH, command_words[command].help, bindings,
                     (struct binding){.command = command});
    add_line(column, COMMAND_WIDTH, "look around, zoomed", "Shift-arrows");
    add_heading(column, "Library");
    add_line(column, COMMAND_WIDTH, "play, or open", "Enter");
    add_line(column, COMMAND_WIDTH, "go back", "Left");
    add_line(column, COMMAND_WIDTH, "sort the other way", "Ctrl-S");
    if (!is_kiosk) {
        add_line(column, COMMAND_WIDTH, "favourite, or not", "Ctrl-F");
        add_line(column, COMMAND_WIDTH, "splore the BBS", "Tab");
    }
    add_line(column, COMMAND_WIDTH, "clear the search", "Esc, Ctrl-U");
}

static int width_of(const struct column *column)
{
    size_t width = 0;
    for (size_t i = 0; i < column->count; i++)
        width = MAX(width, strlen(column->lines[i]));
    return (int)width;
}

static void write_columns(FILE *stream, const struct column *left, const struct column *right,
                          int32_t width)
{
    const int indent = width_of(left) + GAP;
    if (indent + width_of(right) < width) {
        for (size_t i = 0; i < MAX(left->count, right->count); i++)
            fprintf(stream, "%-*s%s\n", indent, left->lines[i], right->lines[i]);
        return;
    }
    for (size_t i = 0; i <= left->count; i++)
        fprintf(stream, "%s\n", left->lines[i]);
    for (size_t i = 0; i < right->count; i++)
        fprintf(stream, "%s\n", right->lines[i]);
}

static void write_guessing(FILE *stream)
{
    fputs("\nWhere key releases are guessed (tp8 --diagnose says how to get true ones)\n", stream);
    for (enum style style = 0; style < STYLE_COUNT; style++)
        fprintf(stream, "  %-*s %s\n", BUTTON_WIDTH, style_words[style].name,
                style_words[style].help);
    fprintf(stream, "  %-*s %s\n", BUTTON_WIDTH, "the mouse",
            "its buttons are O and X; hold Shift to select text");
}

char *help_text(const struct binding *bindings, int32_t width, bool is_kiosk)
{
    struct column left = {0}, right = {0};
    for (size_t player = 0; player < KEYBOARD_PLAYERS; player++)
        add_player(&left, bindings, (uint8_t)player);
    add_commands(&right, bindings, is_kiosk);

    char *text = NULL;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    if (!stream)
        return NULL;
    write_columns(stream, &left, &right, width);
    write_guessing(stream);
    fclose(stream);
    return text;
}
