// A page is a PNG of tiles. Each tile is a cart's label, and below that rows of text, with a
// character in the red of each pixel.
#include "network/bbs_list.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

#include "base/p8scii.h"
#include "network/reply.h"

enum { TILES_ACROSS = 8, TILE_HEIGHT = PICTURE_SIZE + 8 };
enum {
    SHEET_WIDTH = TILES_ACROSS * PICTURE_SIZE,
    SHEET_HEIGHT = BBS_PAGE_LENGTH / TILES_ACROSS * TILE_HEIGHT
};
enum { ROW_POST = PICTURE_SIZE, ROW_TITLE, ROW_AUTHOR, ROW_ID };
enum { LIST_SIZE_LIMIT = 1 << 20, SEARCH_LIMIT = 200 };

struct rgb {
    uint8_t red, green, blue;
};

void bbs_list_request(struct request *request, struct network *network, struct bbs_query query)
{
    static const char *const filters[] = {[BBS_FEATURED] = "sub=2&orderby=rating",
                                          [BBS_NEW] = "sub=2",
                                          [BBS_SEARCH] = "sub=0&search="};
    struct path url = path_format(
        "%s/cpost_lister3.php?max=%d&start_index=%d&cat=7&version=000207r&cfil=0&%s",
        network->bbs_url.text, BBS_PAGE_LENGTH, query.page * BBS_PAGE_LENGTH, filters[query.kind]);
    for (size_t i = 0; query.kind == BBS_SEARCH && i < SEARCH_LIMIT && query.search[i]; i++)
        url = path_format("%s%%%02X", url.text, (uint8_t)query.search[i]);
    request_start(request, network, url.text, LIST_SIZE_LIMIT);
}

static int32_t square(int32_t value)
{
    return value * value;
}

static uint8_t nearest_colour(struct rgb pixel)
{
    uint8_t nearest = 0;
    int32_t least = INT32_MAX;
    for (uint8_t colour = 0; colour < PICTURE_COLOURS && least > 0; colour++) {
        const int32_t rgb = (int32_t)picture_palette[colour];
        const int32_t distance = square(pixel.red - (rgb >> 16)) +
                                 square(pixel.green - (rgb >> 8 & UINT8_MAX)) +
                                 square(pixel.blue - (rgb & UINT8_MAX));
        if (distance < least) {
            least = distance;
            nearest = colour;
        }
    }
    return nearest;
}

static void read_text(const struct rgb *tile, size_t row, char text[BBS_TEXT_SIZE])
{
    char p8scii[PICTURE_SIZE + 1] = "";
    for (size_t x = 0; x < PICTURE_SIZE; x++)
        p8scii[x] = (char)tile[row * SHEET_WIDTH + x].red;
    char *utf8 = p8scii_mixed_to_utf8(p8scii);
    snprintf(text, BBS_TEXT_SIZE, "%s", utf8 ? utf8 : "");
    utf8_sanitise(text);
    free(utf8);
}

// False if it has no id that could be downloaded.
static bool read_tile(const struct rgb *tile, struct bbs_listed_cart *cart)
{
    char id[BBS_TEXT_SIZE];
    read_text(tile, ROW_ID, id);
    cart->id = bbs_id_parse((struct span){id, strlen(id)});
    read_text(tile, ROW_TITLE, cart->title);
    read_text(tile, ROW_AUTHOR, cart->author);
    for (size_t y = 0; y < PICTURE_SIZE; y++)
        for (size_t x = 0; x < PICTURE_SIZE; x++)
            cart->label.pixels[y][x] = nearest_colour(tile[y * SHEET_WIDTH + x]);
    return cart->id.text[0];
}

static void read_tiles(const struct rgb *sheet, struct bbs_list *list)
{
    for (size_t i = 0; i < BBS_PAGE_LENGTH; i++) {
        const struct rgb *tile =
            sheet + i / TILES_ACROSS * TILE_HEIGHT * SHEET_WIDTH + i % TILES_ACROSS * PICTURE_SIZE;
        if (!tile[(size_t)ROW_POST * SHEET_WIDTH].red)
            return;
        list->count += read_tile(tile, &list->carts[list->count]);
    }
    list->may_have_more = true;
}

static bool decode(const struct file_contents *body, struct rgb *sheet)
{
    png_image image = {.version = PNG_IMAGE_VERSION};
    const bool fits = png_image_begin_read_from_memory(&image, body->bytes, body->size) &&
                      image.width == SHEET_WIDTH && image.height <= SHEET_HEIGHT;
    image.format = PNG_FORMAT_RGB;
    const bool is_decoded = fits && png_image_finish_read(&image, NULL, sheet, 0, NULL);
    png_image_free(&image);
    return is_decoded;
}

bool bbs_list_read(const struct file_contents *body, struct bbs_list *list, struct problem *problem)
{
    list->count = 0;
    list->may_have_more = false;
    if (!reply_has_data(body, "a list of carts", problem))
        return false;
    struct rgb *sheet = calloc((size_t)SHEET_WIDTH * SHEET_HEIGHT, sizeof *sheet);
    const bool is_decoded = sheet && decode(body, sheet);
    if (is_decoded)
        read_tiles(sheet, list);
    free(sheet);
    return is_decoded || problem_set(problem, "the server's list of carts cannot be read");
}
