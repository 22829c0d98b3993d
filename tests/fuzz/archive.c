// The readers of zips and exports. A whole cart is longer than an input, so each "<CART>" stands
// for the bytes of one, and each "<LIST>" for them in decimal.
#include <stdlib.h>
#include <string.h>

#include "fuzz/fuzz.h"
#include "host/archive/archive.h"
#include "host/archive/html_export.h"
#include "host/cart_finder.h"

enum { MARK_SIZE = 6, MOST_MARKS = 3 };

static struct file_contents expanded(struct sample sample)
{
    char *bytes;
    size_t size, marks = 0;
    FILE *stream = open_memstream(&bytes, &size);
    while (sample.size > 0) {
        const bool may_expand = sample.size >= MARK_SIZE && marks < MOST_MARKS;
        const bool is_list = may_expand && memcmp(sample.bytes, "<LIST>", MARK_SIZE) == 0;
        if (is_list || (may_expand && memcmp(sample.bytes, "<CART>", MARK_SIZE) == 0)) {
            for (size_t i = 0; i < EXPORT_CART_SIZE; i++)
                fwrite(is_list ? "0," : "", is_list ? 2 : 1, 1, stream);
            sample_take(&sample, MARK_SIZE);
            marks++;
        } else {
            fputc(sample_byte(&sample), stream);
        }
    }
    fclose(stream);
    const struct file_contents file = sample_file((struct sample){(uint8_t *)bytes, size}, "stdin");
    free(bytes);
    return file;
}

void fuzz(struct sample sample)
{
    struct file_contents file = expanded(sample);
    struct host_settings host = {.cart_path = file.path, .piped_cart = &file};
    struct archive archive;
    struct problem problem = {0};
    const enum archive_outcome outcome = archive_open(&archive, &host, &problem);
    if (outcome == ARCHIVE_ONE_GAME) {
        require(archive_find(&archive, host.cart_path), "the first cart is a member");
        free(list_carts(&archive, archive.path.text));
    } else if (outcome != ARCHIVE_NONE) {
        require_printable(&problem);
    }

    struct span page = {(const char *)file.bytes, file.size};
    for (struct path name; html_export_next_script(&page, &name);) {
        require(name.text[0] != '/', "a page's script is in or below its folder");
        if (outcome == ARCHIVE_ONE_GAME)
            require(archive_covers(&archive, archive_locate(&archive, "stdin", name.text).text),
                    "no name leads out of an archive");
    }
    archive_free(&archive);
    file_contents_free(&file);
}
