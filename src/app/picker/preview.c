#include "app/picker/preview.h"

enum { DARK_BLUE = 1, BROWN = 4, ORANGE = 9, SHEET_BYTES_A_ROW = PICTURE_SIZE / 2 };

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

static void draw_sprites(struct picture *picture, const uint8_t *rom)
{
    for (size_t y = 0; y < PICTURE_SIZE; y++)
        for (size_t x = 0; x < PICTURE_SIZE; x++)
            picture->pixels[y][x] = rom[y * SHEET_BYTES_A_ROW + x / 2] >> x % 2 * 4 & 0xf;
}

// A cart without a label is known by its sprites.
static void draw_cart(struct picture *picture, const struct cart *cart)
{
    static const struct picture black;
    *picture = cart->label;
    if (memcmp(picture, &black, sizeof black) == 0)
        draw_sprites(picture, cart->rom);
}

void preview_make(struct preview *preview, const struct catalogue *catalogue,
                  const struct catalogue_item *item)
{
    *preview = (struct preview){.item = item};
    if (!item)
        return;
    preview->caption = message_format("%s", item->name);
    if (item->kind == ITEM_FOLDER) {
        draw_folder(&preview->picture);
        return;
    }
    struct problem problem;
    struct cart *cart = catalogue_load(catalogue, item, &problem);
    if (cart)
        draw_cart(&preview->picture, cart);
    else
        preview->caption = problem_text(&problem);
    cart_free(cart);
}
