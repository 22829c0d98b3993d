// The line that is being typed at the prompt, and the history of earlier lines. Text is P8SCII, so
// a byte is a character.
#ifndef TP8_APP_PLAY_PROMPT_LINE_EDITOR_H
#define TP8_APP_PLAY_PROMPT_LINE_EDITOR_H

#include "runtime/prompt/prompt.h"
#include "terminal/page.h"

enum { HISTORY_LENGTH = 50 };

struct prompt_line {
    char text[PROMPT_LINE_LIMIT + 1];
};

// All zeroes to begin with.
struct line_editor {
    struct prompt_line line;
    size_t cursor;
    struct prompt_line history[HISTORY_LENGTH]; // the latest first
    size_t history_count;
    size_t recalled;          // how far back Up has gone
    struct prompt_line draft; // what the line was before that
};

// Each returns false if the text would make the line too long. A key that edits nothing is ignored.
bool line_editor_insert(struct line_editor *editor, const char *text, size_t length);
bool line_editor_press(struct line_editor *editor, const struct key *key);

// Empties the line, and returns it without the blanks at its ends. That goes into the history.
struct prompt_line line_editor_take(struct line_editor *editor);

// The name before the cursor, with any tables that lead to it, as in "player.pos.x".
struct prompt_line line_editor_path(const struct line_editor *editor);

#endif
