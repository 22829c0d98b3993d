#include "app/play/guessing_files.h"

#include <stdlib.h>
#include <string.h>

#include "base/message.h"
#include "host/sandbox.h"

#define DELAY_WORD "repeat-delay-ms "
#define EXPLAINED_LINE "explained\n"

// Both are empty if nothing is kept.
struct paths {
    struct path keyboard, style;
};

static struct paths find_paths(const struct host_settings *settings)
{
    if (!settings_keep_progress(settings))
        return (struct paths){0};
    const struct sandbox sandbox = {.settings = settings,
                                    .data_folder = sandbox_data_folder(settings)};
    const struct path cart = cart_storage_name(&sandbox, settings->cart_path);
    return (struct paths){sandbox_data_path(&sandbox, "keyboard.txt"),
                          sandbox_data_path(&sandbox, path_format("styles/%s", cart.text).text)};
}

static struct message read_text(const struct path *path)
{
    struct file_contents file;
    struct problem ignored;
    struct message text = {""};
    if (file_read_up_to(path->text, sizeof text.text - 1, &file, &ignored)) {
        snprintf(text.text, sizeof text.text, "%.*s", (int)file.size, (const char *)file.bytes);
        file_contents_free(&file);
    }
    return text;
}

static void write_text(const struct path *path, const char *text)
{
    struct problem ignored;
    if (path->text[0] && file_make_folders(path->text, &ignored))
        file_replace(path->text, text, strlen(text), &ignored);
}

struct guessing guessing_read(const struct host_settings *settings)
{
    const struct paths paths = find_paths(settings);
    const struct message keyboard = read_text(&paths.keyboard), name = read_text(&paths.style);
    struct guessing guessing = {.is_explained = strstr(keyboard.text, EXPLAINED_LINE) != NULL};
    const char *delay = strstr(keyboard.text, DELAY_WORD);
    const long delay_ms = delay ? strtol(delay + strlen(DELAY_WORD), NULL, 10) : 0;
    if (delay_ms > 0 && delay_ms < SECOND / MILLISECOND)
        guessing.repeat_delay = (micros)delay_ms * MILLISECOND;
    for (enum style style = 0; style < STYLE_COUNT; style++)
        if (strstr(name.text, style_words[style].name))
            guessing.style = style;
    return guessing;
}

void guessing_write(const struct host_settings *settings, struct guessing old, struct guessing new)
{
    const struct paths paths = find_paths(settings);
    char text[64];
    if (new.style != old.style) {
        snprintf(text, sizeof text, "%s\n", style_words[new.style].name);
        write_text(&paths.style, text);
    }
    if (new.repeat_delay != old.repeat_delay || new.is_explained != old.is_explained) {
        snprintf(text, sizeof text, DELAY_WORD "%d\n%s", (int)(new.repeat_delay / MILLISECOND),
                 new.is_explained ? EXPLAINED_LINE : "");
        write_text(&paths.keyboard, text);
    }
}
