// What a server may send, and what may be given as a URL. Each reader gets every input.
#include <png.h>
#include <stdlib.h>
#include <string.h>

#include "fuzz/fuzz.h"
#include "host/bbs_cache.h"
#include "network/bbs_list.h"
#include "network/cart_url.h"
#include "network/reply.h"

enum { SHEET_WIDTH = 1024, TEXT_ROWS = 8 };

static void require_plain(struct bbs_id id)
{
    require(!id.text[strspn(id.text, "abcdefghijklmnopqrstuvwxyz0123456789_-")], "an id is plain");
    require(strstr(id.text, bbs_id_without_revision(&id).text) == id.text, "a revision comes last");
}

static void read_list(const struct file_contents *body)
{
    static struct bbs_list list;
    struct problem problem;
    if (!bbs_list_read(body, &list, &problem))
        require_printable(&problem);
    for (const struct bbs_listed_cart *cart = list.carts; cart < list.carts + list.count; cart++) {
        require_plain(cart->id);
        struct problem credit = {0};
        snprintf(credit.cause.text, sizeof credit.cause.text, "%s by %s", cart->title,
                 cart->author);
        require_printable(&credit);
    }
}

// Chance would never make a sound PNG, so the input also becomes the text of a list's first tile.
static void read_as_tile(struct sample sample)
{
    static uint8_t sheet[PICTURE_SIZE + TEXT_ROWS][SHEET_WIDTH], png[2 * sizeof sheet];
    memset(sheet, 0, sizeof sheet);
    struct lines lines = lines_of(sample.bytes, sample.size);
    for (struct span line; lines.number < TEXT_ROWS && lines_next(&lines, &line);)
        sample_fill(&(struct sample){(const uint8_t *)line.text, line.length},
                    sheet[PICTURE_SIZE + lines.number - 1], PICTURE_SIZE);
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = SHEET_WIDTH,
                       .height = PICTURE_SIZE + TEXT_ROWS,
                       .format = PNG_FORMAT_GRAY,
                       .flags = PNG_IMAGE_FLAG_FAST};
    png_alloc_size_t size = sizeof png;
    require(png_image_write_to_memory(&image, png, &size, false, sheet, 0, NULL), "a PNG is made");
    read_list(&(struct file_contents){.bytes = png, .size = size});
}

static void read_url(struct span text)
{
    const struct path url = path_format("http://a/bbs%.*s", (int)text.length, text.text);
    require_plain(cart_url_id(url.text, "https://www.a/bbs"));
    const struct path path = cart_url_path(url.text, "data");
    const char *name = path_name(path.text);
    require(name == path.text + strlen("data/downloads/01234567/") && name[0] && name[0] != '.',
            "a file stays in its own folder");
}

void fuzz(struct sample sample)
{
    struct file_contents body = sample_file(sample, "reply");
    const struct span text = {(const char *)body.bytes, body.size};
    require_plain(bbs_description_id(&body));
    require_plain(reply_linked_cart(text));
    read_url(text);
    read_list(&body);
    if (span_starts_with(text, "1 ")) // as a tile's text may; this is slow
        read_as_tile(sample);
    file_contents_free(&body);
}
