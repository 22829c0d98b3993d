#include "app/picker/preview.h"

#include <stdlib.h>

#include "host/bbs_cache.h"

enum {
    DARK_BLUE = 1,
    BROWN = 4,
    ORANGE = 9,
    GREEN = 11,
    BLUE = 12,
    SHEET_BYTES_A_ROW = PICTURE_SIZE / 2
};

static void fill(struct picture *picture, size_t x, size_t y, size_t width, size_t height,
                 uint8_t colour)
{
    for (size_t row = y; row < y + height; row++)
        memset(&picture->pixels[row][x], colour, width);
}

static void draw_folder(struct picture *picture)
{
    fill(picture, 0, 0, PICTURE_SIZE, PICTURE_SIZE, DARK_BLUE);
    fill(picture, 28, 34, 30, 8, BROWN);
    fill(picture, 28, 42, 72, 8, BROWN);
    fill(picture, 28, 50, 72, 44, ORANGE);
}

static void draw_download_arrow(struct picture *picture)
{
    fill(picture, 0, 0, PICTURE_SIZE, PICTURE_SIZE, DARK_BLUE);
    fill(picture, 54, 26, 20, 34, GREEN);
    for (size_t i = 0; i < 26; i++)
        fill(picture, 38 + i, 60 + i, 52 - 2 * i, 1, GREEN);
    fill(picture, 30, 92, 68, 8, BLUE);
}

static void draw_sprites(struct picture *picture, const uint8_t *rom)
{
    for (size_t y = 0; y < PICTURE_SIZE; y++)
        for (size_t x = 0; x < PICTURE_SIZE; x++)
            picture->pixels[y][x] = rom[y * SHEET_BYTES_A_ROW + x / 2] >> x % 2 * 4 & 0xf;
}

// A cart of the BBS goes by its id. A path is cut short where the user knows its start.
static struct message place_of(const struct browser *browser, const struct item *item)
{
    const struct bbs_id id = bbs_cache_id_of(browser->marks.data_folder.text, item->path);
    if (id.text[0])
        return message_format("#%s, downloaded", id.text);
    const char *top = browser->top->real_path, *home = getenv("HOME");
    if (path_is_within(item->path, top))
        return message_format("%s", item->path + strlen(top) + (item->path[strlen(top)] == '/'));
    if (home && home[0] && home[1] && path_is_within(item->path, home))
        return message_format("~%s", item->path + strlen(home));
    return message_format("%s", item->path);
}

// A cart without a label is known by its sprites.
static void show_cart(struct preview *preview, struct browser *browser, struct item *item)
{
    struct problem problem;
    struct cart *cart = catalogue_load(&browser->catalogue, item, &problem);
    if (!cart)
        preview->caption = problem_text(&problem);
    else if (item->has_label)
        preview->picture = cart->label;
    else
        draw_sprites(&preview->picture, cart->rom);
    cart_free(cart);
}

void preview_make(struct preview *preview, struct browser *browser, struct item *item)
{
    *preview = (struct preview){.path = path_format("%s", item ? item->path : "")};
    if (!item)
        return;
    if (item->kind <= ITEM_CART)
        preview->caption = place_of(browser, item);
    if (item->label) // the list may have cut these short
        preview->caption = message_format("%s: %s, by %s", preview->caption.text, item_text(item),
                                          item->author ? item->author : "");
    if (item->kind == ITEM_SPLORE)
        preview->caption =
            message_format("Thousands of games, free to play. This uses the network.");
    if (item->kind == ITEM_PARTS)
        preview->caption = message_format("These carts hold only data, or are loaded by another.");

    if (item->label)
        preview->picture = *item->label;
    else if (item->kind == ITEM_FOLDER || item->kind == ITEM_PARTS)
        draw_folder(&preview->picture);
    else if (item->kind == ITEM_CART && !item_missing_id(item).text[0])
        show_cart(preview, browser, item);
    else
        draw_download_arrow(&preview->picture);
    preview->can_resume = home_can_resume(item, browser->options);
}
