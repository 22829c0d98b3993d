#include "host/recent_carts.h"

#include <stdlib.h>
#include <string.h>

#include "base/lines.h"
#include "host/sandbox.h"

// Empty if no list is kept.
static struct path list_path(const struct host_settings *settings)
{
    const struct path folder = sandbox_data_folder(settings);
    if (!settings_keep_progress(settings) || !folder.text[0])
        return (struct path){""};
    return path_format("%s/recent.txt", folder.text);
}

struct file_contents recent_read(const struct host_settings *settings)
{
    struct file_contents file = {0};
    struct problem ignored;
    file_read(list_path(settings).text, &file, &ignored);
    return file;
}

static void write_list(FILE *stream, const char *first, const struct file_contents *old)
{
    fprintf(stream, "%s\n", first);
    struct lines lines = lines_of(old->bytes, old->size);
    for (struct span line; lines_next(&lines, &line) && lines.number < RECENT_LIMIT;)
        if (line.length != strlen(first) || !span_starts_with(line, first))
            fprintf(stream, "%.*s\n", (int)line.length, line.text);
}

void recent_note(const struct host_settings *settings)
{
    const struct path list = list_path(settings);
    struct path folder;
    if (!list.text[0] || settings->piped_cart || strpbrk(settings->cart_path, "\r\n") ||
        !file_real_folder(settings->cart_path, &folder))
        return;
    char *text;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    if (!stream)
        return;
    struct file_contents old = recent_read(settings);
    write_list(stream, path_format("%s/%s", folder.text, path_name(settings->cart_path)).text,
               &old);
    struct problem ignored;
    const bool is_new =
        fclose(stream) == 0 && (size != old.size || memcmp(text, old.bytes, size) != 0);
    if (is_new && file_make_folders(list.text, &ignored))
        file_replace(list.text, text, size, &ignored);
    file_contents_free(&old);
    free(text);
}
