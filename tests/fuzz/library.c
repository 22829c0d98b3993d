// What the library reads for itself: lists of favourites, and the names that carts load.
#include <string.h>

#include "app/picker/marks.h"
#include "app/picker/parts.h"
#include "fuzz/fuzz.h"

enum { MOST_CARTS = 16 };

static void read_as_favourites(struct sample sample)
{
    static const struct marks marks;
    struct items list = {0};
    marks_add_lines(&marks, &list, sample_file(sample, "favourites.txt"));
    for (size_t i = 0; i < list.count; i++)
        require(list.at[i]->path[0] == '/' || item_missing_id(list.at[i]).text[0],
                "a favourite is a whole path or an id");
    items_free(&list);
}

// Each line is a cart: its name, a space, and its code.
static void read_as_folder(struct sample sample)
{
    struct items items = {0};
    struct lines lines = lines_of(sample.bytes, sample.size);
    static struct path text; // as a local, clang-tidy 14 takes it for a dangling reference
    for (struct span line; lines.number < MOST_CARTS && lines_next(&lines, &line);) {
        text = path_format("%.*s", (int)line.length, line.text);
        struct cart cart = {.code = text.text + strcspn(text.text, " ")};
        if (cart.code[0])
            *cart.code++ = '\0';
        cart.code_length = strlen(cart.code);
        parts_read(items_add_new(&items, ITEM_CART, text.text, NULL), &cart);
    }
    parts_find(&items);
    for (size_t i = 0; i < items.count; i++) {
        size_t steps = 0;
        for (const struct item *item = items.at[i]; item->loader; item = item->loader)
            require(++steps < items.count, "every part leads to a game");
    }
    items_free(&items);
}

void fuzz(struct sample sample)
{
    read_as_favourites(sample);
    read_as_folder(sample);
}
