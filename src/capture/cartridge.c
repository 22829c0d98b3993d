#include "capture/cartridge.h"

#include <ctype.h>
#include <string.h>

#include "cart/title.h"
#include "machine/text/font.h"

// Each colour is 0xRRGGBB. None is in the console's palette, so a blank label reads back as black.
enum {
    OUTLINE = 0x10142c,
    SHADOW = 0x222c58,
    SHELL = 0x34447c,
    HIGHLIGHT = 0x5c74b4,
    PAPER = 0xf8ecd4,
    FAINT_INK = 0x6c6078,
    GOLD = 0xe8b040,
    DARK_GOLD = 0xa87024,
};

enum { CORNER = 4, NOTCH = 12, CONTACTS_TOP = IMAGE_HEIGHT - 11 };
enum { LABEL_RIGHT = LABEL_LEFT + PICTURE_SIZE, LABEL_BOTTOM = LABEL_TOP + PICTURE_SIZE };
enum { PAPER_TOP = LABEL_BOTTOM + 6, PAPER_HEIGHT = 29, TEXT_WIDTH = PICTURE_SIZE - 4 };

static void fill(struct cart_image *image, struct box box, uint32_t colour)
{
    for (int32_t y = box.top; y < box.bottom; y++)
        for (int32_t x = box.left; x < box.right; x++)
            image->pixels[y][x] = 0xff000000 | colour;
}

static void dot(struct cart_image *image, int32_t x, int32_t y, uint32_t colour)
{
    fill(image, (struct box){x, y, x + 1, y + 1}, colour);
}

// A hollow in the shell, lit from the top left.
static void recess(struct cart_image *image, struct box box, uint32_t colour)
{
    fill(image, (struct box){box.left - 1, box.top - 1, box.right + 2, box.bottom + 2}, HIGHLIGHT);
    fill(image, (struct box){box.left - 2, box.top - 2, box.right + 1, box.bottom + 1}, SHADOW);
    fill(image, (struct box){box.left - 1, box.top - 1, box.right + 1, box.bottom + 1}, OUTLINE);
    fill(image, box, colour);
}

// How far inside the shell a pixel is. The corners are bevelled, the top right one deeply.
static int32_t depth_at(int32_t x, int32_t y)
{
    const int32_t right = IMAGE_WIDTH - 1 - x, below = IMAGE_HEIGHT - 1 - y;
    const int32_t across = lesser(x, right), down = lesser(y, below);
    return lesser(lesser(across, down), lesser(across + down - CORNER, right + y - NOTCH));
}

static void draw_shell(struct cart_image *image)
{
    for (int32_t y = 0; y < IMAGE_HEIGHT; y++) {
        for (int32_t x = 0; x < IMAGE_WIDTH; x++) {
            const int32_t depth = depth_at(x, y);
            const uint32_t rim = depth_at(x + 1, y + 2) > depth ? HIGHLIGHT : SHADOW;
            if (depth >= 0)
                dot(image, x, y, depth == 0 ? OUTLINE : depth <= 2 ? rim : SHELL);
        }
    }
    for (int32_t y = LABEL_TOP + 2; y < LABEL_TOP + 46; y += 5) { // the grips
        for (int32_t x = 5; x < IMAGE_WIDTH; x += IMAGE_WIDTH - 16) {
            fill(image, (struct box){x, y, x + 6, y + 1}, OUTLINE);
            fill(image, (struct box){x, y + 1, x + 6, y + 2}, HIGHLIGHT);
        }
    }
    fill(image, (struct box){LABEL_LEFT + 7, CONTACTS_TOP, LABEL_RIGHT - 7, IMAGE_HEIGHT}, OUTLINE);
    for (int32_t x = LABEL_LEFT + 11; x < LABEL_RIGHT - 11; x += 6) {
        fill(image, (struct box){x, CONTACTS_TOP + 2, x + 4, IMAGE_HEIGHT - 1}, GOLD);
        fill(image, (struct box){x, CONTACTS_TOP + 2, x + 4, CONTACTS_TOP + 4}, DARK_GOLD);
    }
}

// Capitals would come out as the font's small letters.
static uint8_t printable(char character)
{
    const uint8_t code = (uint8_t)character;
    return code < FIRST_PRINTABLE ? ' ' : isascii(code) ? (uint8_t)tolower(code) : code;
}

static int32_t width_of(struct span text)
{
    int32_t width = 0;
    for (size_t i = 0; i < text.length; i++)
        width += (uint8_t)text.text[i] < FIRST_BROAD ? FONT_WIDTH : FONT_BROAD_WIDTH;
    return width;
}

// Returns where the next text would start.
static struct point draw_text(struct cart_image *image, struct span text, struct point at,
                              int32_t scale, uint32_t colour)
{
    for (size_t i = 0; i < text.length; i++) {
        for (bitmap ink = font_glyph(printable(text.text[i])); ink; ink &= ink - 1) {
            const int32_t bit = __builtin_ctzll(ink);
            const int32_t x = at.x + bit % GLYPH_SIZE * scale, y = at.y + bit / GLYPH_SIZE * scale;
            fill(image, (struct box){x, y, x + scale, y + scale}, colour);
        }
        at.x += width_of((struct span){text.text + i, 1}) * scale;
    }
    return at;
}

static struct span span_of(const char *text)
{
    return (struct span){text, strlen(text)};
}

// Centres a line on the paper. One that is too long ends in dots.
static void draw_line(struct cart_image *image, struct span prefix, struct span text, int32_t y,
                      int32_t scale, uint32_t colour)
{
    const int32_t room = TEXT_WIDTH / scale - width_of(prefix);
    const struct span dots = span_of(width_of(text) > room ? "..." : "");
    text.length = text.length < TEXT_WIDTH ? text.length : TEXT_WIDTH;
    while (width_of(text) + width_of(dots) > room)
        text.length--;
    const int32_t width = (width_of(prefix) + width_of(text) + width_of(dots) - 1) * scale;
    struct point at = {(IMAGE_WIDTH - width) / 2, y};
    at = draw_text(image, prefix, at, scale, colour);
    at = draw_text(image, text, at, scale, colour);
    draw_text(image, dots, at, scale, colour);
}

static void draw_title(struct cart_image *image, const struct cart *cart, const char *name)
{
    recess(image, (struct box){LABEL_LEFT, PAPER_TOP, LABEL_RIGHT, PAPER_TOP + PAPER_HEIGHT},
           PAPER);
    struct cart_title words = cart_title(cart);
    if (words.title.length == 0)
        words.title = span_of(name);
    const int32_t scale = 2 * width_of(words.title) <= TEXT_WIDTH ? 2 : 1;
    const int32_t gap = FONT_ROWS * scale + 4;
    const int32_t height = words.author.length > 0 ? gap + FONT_ROWS : FONT_ROWS * scale;
    const int32_t top = PAPER_TOP + (PAPER_HEIGHT - height) / 2;
    draw_line(image, span_of(""), words.title, top, scale, OUTLINE);
    draw_line(image, span_of(words.is_credit ? "by " : ""), words.author, top + gap, 1, FAINT_INK);
}

static void draw_heading(struct cart_image *image)
{
    static const uint8_t stripes[] = {8, 9, 10, 11, 12};
    const struct span words = span_of("a game for pico-8");
    draw_text(image, words, (struct point){LABEL_LEFT, 11}, 1, OUTLINE);
    draw_text(image, words, (struct point){LABEL_LEFT - 1, 10}, 1, PAPER);
    for (int32_t i = 0; i < (int32_t)sizeof stripes; i++) {
        for (int32_t y = 8; y < 17; y++) {
            const int32_t x = LABEL_RIGHT - 26 + 7 * i - y;
            fill(image, (struct box){x, y, x + 5, y + 1}, picture_palette[stripes[i]]);
        }
    }
}

bool cart_has_label(const struct cart *cart)
{
    static const struct picture black;
    return memcmp(&cart->label, &black, sizeof black) != 0;
}

static void draw_label(struct cart_image *image, const struct cart *cart)
{
    recess(image, (struct box){LABEL_LEFT, LABEL_TOP, LABEL_RIGHT, LABEL_BOTTOM}, OUTLINE);
    const bool has_label = cart_has_label(cart);
    for (int32_t y = 0; y < PICTURE_SIZE; y++) {
        for (int32_t x = 0; x < PICTURE_SIZE; x++) {
            const uint32_t blank = (x + y) / 8 % 2 ? SHADOW : OUTLINE;
            dot(image, LABEL_LEFT + x, LABEL_TOP + y,
                has_label ? picture_palette[cart->label.pixels[y][x]] : blank);
        }
    }
}

void cartridge_draw(struct cart_image *image, const struct cart *cart, const char *name)
{
    *image = (struct cart_image){0};
    draw_shell(image);
    draw_heading(image);
    draw_label(image, cart);
    draw_title(image, cart, name);
}
