#include "host/import.h"

#include "capture/png_import.h"
#include "host/files.h"

enum { SPRITE_COLOURS = 16, SHEET_ROW_SIZE = PICTURE_SIZE / 2 };

struct picture sprite_sheet_of(const uint8_t rom[CART_ROM_SIZE])
{
    struct picture sheet;
    for (size_t y = 0; y < PICTURE_SIZE; y++)
        for (size_t x = 0; x < PICTURE_SIZE; x++)
            sheet.pixels[y][x] = rom[ADDR_SPRITES + y * SHEET_ROW_SIZE + x / 2] >> x % 2 * 4 & 15;
    return sheet;
}

static void store_sprite_sheet(uint8_t rom[CART_ROM_SIZE], const struct picture *sheet)
{
    for (size_t y = 0; y < PICTURE_SIZE; y++)
        for (size_t x = 0; x < PICTURE_SIZE; x += 2)
            rom[ADDR_SPRITES + y * SHEET_ROW_SIZE + x / 2] =
                (uint8_t)(sheet->pixels[y][x] | sheet->pixels[y][x + 1] << 4);
}

bool import_picture(struct cart *cart, const struct export_request *request, struct log *log,
                    struct problem *problem)
{
    struct file_contents file;
    if (!file_read(request->name.text, &file, problem))
        return false;
    struct picture picture = request->label ? cart->label : sprite_sheet_of(cart->rom);
    struct png_import import = {request->at, request->shrink,
                                .colour_count = request->label ? PICTURE_COLOURS : SPRITE_COLOURS};
    const bool is_read = png_import(&file, &import, &picture, problem);
    file_contents_free(&file);
    if (!is_read)
        return false;
    if (import.inexact_count > 0)
        log_note(log, "%s: %d pixels were given the nearest of PICO-8's colours",
                 request->name.text, import.inexact_count);
    if (request->label)
        cart->label = picture;
    else
        store_sprite_sheet(cart->rom, &picture);
    return true;
}
