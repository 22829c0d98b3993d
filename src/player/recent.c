#include "player/recent.h"

#include <stdlib.h>

#include "cart/lines.h"
#include "player/sandbox.h"

// Empty if no list is kept.
static struct path list_path(const struct options *options)
{
    const struct path folder = sandbox_data_folder(options);
    if (options->kiosk || options_scripted(options) || !folder.text[0])
        return (struct path){""};
    return path_format("%s/recent.txt", folder.text);
}

struct cart_file recent_read(const struct options *options)
{
    struct cart_file file = {0};
    struct problem ignored;
    file_read(list_path(options).text, &file, &ignored);
    return file;
}

static void write_list(FILE *stream, const char *first, const struct cart_file *old)
{
    fprintf(stream, "%s\n", first);
    struct lines lines = lines_of(old->bytes, old->size);
    for (struct span line; lines_next(&lines, &line) && lines.number < RECENT_LIMIT;)
        if (line.length != strlen(first) || !span_starts_with(line, first))
            fprintf(stream, "%.*s\n", (int)line.length, line.text);
}

void recent_note(const struct options *options)
{
    const struct path list = list_path(options);
    struct path folder;
    if (!list.text[0] || options->piped_cart || strpbrk(options->cart_path, "\r\n") ||
        !realpath(path_folder(options->cart_path).text, folder.text))
        return;
    char *text;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    if (!stream)
        return;
    struct cart_file old = recent_read(options);
    write_list(stream, path_format("%s/%s", folder.text, path_name(options->cart_path)).text, &old);
    struct problem ignored;
    const bool is_new =
        fclose(stream) == 0 && (size != old.size || memcmp(text, old.bytes, size) != 0);
    if (is_new && file_make_folders(list.text, &ignored))
        file_replace(list.text, text, size, &ignored);
    cart_file_free(&old);
    free(text);
}
