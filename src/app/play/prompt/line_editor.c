#include "app/play/prompt/line_editor.h"

#include <ctype.h>
#include <string.h>

#include "base/lines.h"
#include "base/p8scii.h"

bool line_editor_insert(struct line_editor *editor, const char *text, size_t length)
{
    char *at = editor->line.text + editor->cursor;
    if (strlen(editor->line.text) + length > PROMPT_LINE_LIMIT)
        return false;
    memmove(at + length, at, strlen(at) + 1);
    memcpy(at, text, length);
    editor->cursor += length;
    return true;
}

static void erase(struct line_editor *editor, size_t start, size_t end)
{
    char *text = editor->line.text;
    memmove(text + start, text + end, strlen(text + end) + 1);
    editor->cursor = start;
}

static void recall(struct line_editor *editor, size_t distance)
{
    if (editor->recalled == 0)
        editor->draft = editor->line;
    editor->recalled = distance;
    editor->line = distance > 0 ? editor->history[distance - 1] : editor->draft;
    editor->cursor = strlen(editor->line.text);
}

static size_t word_start(const struct line_editor *editor)
{
    size_t at = editor->cursor;
    while (at > 0 && editor->line.text[at - 1] == ' ')
        at--;
    while (at > 0 && editor->line.text[at - 1] != ' ')
        at--;
    return at;
}

static void press_with_ctrl(struct line_editor *editor, uint8_t code)
{
    switch (code) {
    case 'a': editor->cursor = 0; break;
    case 'e': editor->cursor = strlen(editor->line.text); break;
    case 'u': erase(editor, 0, editor->cursor); break;
    case 'w': erase(editor, word_start(editor), editor->cursor); break;
    default: break;
    }
}

bool line_editor_press(struct line_editor *editor, const struct key *key)
{
    const size_t cursor = editor->cursor, length = strlen(editor->line.text);
    if (key->modifiers & MOD_CTRL) {
        press_with_ctrl(editor, key->code);
        return true;
    }
    char typed[KEY_TEXT_SIZE];
    switch (key->code) {
    case K_LEFT: editor->cursor -= cursor > 0; break;
    case K_RIGHT: editor->cursor += cursor < length; break;
    case K_HOME: editor->cursor = 0; break;
    case K_END: editor->cursor = length; break;
    case K_BACKSPACE: erase(editor, cursor - (cursor > 0), cursor); break;
    case K_DELETE: erase(editor, cursor, cursor + (cursor < length)); break;
    case K_ESCAPE: erase(editor, 0, length); break;
    case K_UP: recall(editor, editor->recalled + (editor->recalled < editor->history_count)); break;
    case K_DOWN: recall(editor, editor->recalled - (editor->recalled > 0)); break;
    default:
        return line_editor_insert(editor, typed,
                                  p8scii_from_utf8(typed, key->text, strlen(key->text)));
    }
    return true;
}

struct prompt_line line_editor_take(struct line_editor *editor)
{
    const struct span trimmed =
        span_trim((struct span){editor->line.text, strlen(editor->line.text)});
    struct prompt_line line = {""};
    memcpy(line.text, trimmed.text, trimmed.length);
    if (line.text[0] && strcmp(line.text, editor->history[0].text) != 0) {
        memmove(editor->history + 1, editor->history, (HISTORY_LENGTH - 1) * sizeof line);
        editor->history[0] = line;
        editor->history_count += editor->history_count < HISTORY_LENGTH;
    }
    editor->line.text[0] = '\0';
    editor->cursor = editor->recalled = 0;
    return line;
}

// Two dots join strings, and so end a path.
static bool is_in_path(const char *text, size_t at)
{
    const uint8_t character = (uint8_t)text[at];
    if (character == '.')
        return at > 0 && text[at - 1] != '.';
    return !isascii(character) || isalnum(character) || character == '_' || character == ':';
}

struct prompt_line line_editor_path(const struct line_editor *editor)
{
    size_t start = editor->cursor;
    while (start > 0 && is_in_path(editor->line.text, start - 1))
        start--;
    struct prompt_line path = {""};
    memcpy(path.text, editor->line.text + start, editor->cursor - start);
    return path;
}
