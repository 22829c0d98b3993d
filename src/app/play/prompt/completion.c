#include "app/play/prompt/completion.h"

#include <stdlib.h>
#include <string.h>

#include "game/game_prompt.h"

enum { MOST_NAMES = REPLY_SIZE / 2 };

static int by_spelling(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static void list_names(const char *const *names, size_t count, struct scrollback *scrollback)
{
    char text[REPLY_SIZE], *end = text;
    for (size_t i = 0; i < count; i++)
        if (i == 0 || strcmp(names[i], names[i - 1]) != 0)
            end = stpcpy(stpcpy(end, i > 0 ? " " : ""), names[i]);
    scrollback_add(scrollback, text);
}

void complete_name(struct line_editor *editor, struct game *game, struct scrollback *scrollback)
{
    const struct prompt_line path = line_editor_path(editor);
    struct reply reply = *game_list_names(game, path.text);
    const char *names[MOST_NAMES];
    size_t count = 0;
    for (char *rest, *name = strtok_r(reply.text, "\n", &rest); name;
         name = strtok_r(NULL, "\n", &rest))
        names[count++] = name;
    if (count == 0)
        return;
    qsort(names, count, sizeof *names, by_spelling);

    size_t typed = 0, shared = 0;
    for (const char *at = path.text; *at; at++)
        typed = strchr(".:", *at) ? 0 : typed + 1;
    while (names[0][shared] && names[0][shared] == names[count - 1][shared])
        shared++;
    if (shared > typed)
        line_editor_insert(editor, names[0] + typed, shared - typed);
    else if (strcmp(names[0], names[count - 1]) != 0)
        list_names(names, count, scrollback);
}
