// Scenery is full of shapes that pass for a letter, and a fence or a row of windows passes for one
// letter repeated. So a line of text counts only if it has three letters or digits together, not
// all alike, each with nothing else of its colour touching it.
#include "lettering/ocr.h"

#include "base/bytes.h"
#include "machine/text/font.h"

enum {
    INK_WIDTH = FONT_WIDTH - 1,
    SHORTEST_WORD = 3,
    LAST_SYMBOL = 151,
    WORD_BITS = 64,
    ROW_WORDS = PICTURE_SIZE / WORD_BITS,
    COLOUR_BITS = 5,
};

// The pixels of one colour, a bit for each, with a blank row above and below and a word each side.
struct bit_plane {
    uint64_t rows[1 + PICTURE_SIZE + 1][1 + ROW_WORDS + 1];
};

// The 64 pixels from `x` on, which is at least -64.
static inline uint64_t bits_from(const struct bit_plane *plane, int32_t x, int32_t y)
{
    const uint64_t *words = &plane->rows[1 + y][(WORD_BITS + x) / WORD_BITS];
    const int32_t shift = (WORD_BITS + x) % WORD_BITS;
    return shift ? words[0] >> shift | words[1] << (WORD_BITS - shift) : words[0];
}

static int32_t key_of(bitmap shape)
{
    int32_t key = 0;
    for (int32_t row = 0; row < FONT_ROWS; row++)
        key |= (int32_t)(shape >> row * GLYPH_SIZE & ((1 << INK_WIDTH) - 1)) << row * INK_WIDTH;
    return key;
}

void ocr_init(struct ocr *ocr)
{
    for (int32_t code = '!'; code <= '~'; code++) {
        const uint8_t character = (uint8_t)code;
        uint8_t *known = &ocr->characters[key_of(font_glyph(character))];
        if (!*known || charset_is_word(character))
            *known = character;
    }
}

// The bitmap at `at` of a glyph `width` pixels wide, or UINT64_MAX if other ink touches it.
static bitmap shape_at(const struct bit_plane *plane, struct point at, int32_t width)
{
    const uint64_t with_border = (UINT64_C(1) << (width + 1)) - 1;
    uint64_t touching = bits_from(plane, at.x - 1, at.y - 1);
    touching = (touching | bits_from(plane, at.x - 1, at.y + FONT_ROWS)) & with_border;
    bitmap shape = 0;
    for (int32_t row = 0; row < FONT_ROWS; row++) {
        const uint64_t bits = bits_from(plane, at.x - 1, at.y + row) & with_border;
        touching |= bits & (1 | UINT64_C(1) << width);
        shape |= bits >> 1 << row * GLYPH_SIZE;
    }
    return touching ? UINT64_MAX : shape;
}

// The narrow character at `at`: a space if the place is blank, and 0 if no character matches.
static uint8_t narrow_at(const struct ocr *ocr, const struct bit_plane *plane, struct point at)
{
    if (at.x < 0 || at.x + INK_WIDTH > PICTURE_SIZE)
        return 0;
    const bitmap shape = shape_at(plane, at, FONT_WIDTH);
    return shape == 0 ? ' ' : shape == UINT64_MAX ? 0 : ocr->characters[key_of(shape)];
}

static uint8_t broad_at(const struct bit_plane *plane, struct point at)
{
    if (at.x < 0 || at.x + FONT_BROAD_WIDTH - 1 > PICTURE_SIZE)
        return 0;
    const bitmap shape = shape_at(plane, at, FONT_BROAD_WIDTH);
    for (uint8_t character = FIRST_BROAD; shape != UINT64_MAX && character <= LAST_SYMBOL;
         character++)
        if (font_glyph(character) == shape)
            return character;
    return 0;
}

static bool starts_word(const struct ocr *ocr, const struct bit_plane *plane, struct point at)
{
    const uint8_t first = narrow_at(ocr, plane, at);
    bool is_varied = false;
    for (int32_t length = 1; charset_is_word(first); length++) {
        at.x += FONT_WIDTH;
        const uint8_t next = narrow_at(ocr, plane, at);
        if (!charset_is_word(next))
            return is_varied && length >= SHORTEST_WORD;
        is_varied |= next != first;
    }
    return false;
}

struct ocr_search {
    const struct ocr *ocr;
    const struct picture *picture;
    struct letters *letters;
    struct box ignored;
    uint8_t scale; // 1, or 2 if the plane is of the picture at half size
    uint8_t colour;
    struct bit_plane plane;
};

static bool fills(const struct picture *picture, const struct printed_glyph *glyph, uint8_t colour)
{
    for (bitmap dots = glyph->shape; dots; dots &= dots - 1) {
        const struct point last = printed_pixel(glyph, __builtin_ctzll(dots));
        for (int32_t y = last.y; y < last.y + glyph->scale_y; y++)
            for (int32_t x = last.x + 1 - glyph->scale_x; x <= last.x; x++)
                if (!box_holds(WHOLE_PICTURE, x, y) || picture->pixels[y][x] != colour)
                    return false;
    }
    return true;
}

// An enlarged glyph may start between two of the plane's pixels.
static void add_glyph(struct ocr_search *search, struct printed_glyph glyph)
{
    const uint8_t scale = glyph.scale_x = glyph.scale_y = search->scale;
    const struct point corner = {glyph.x * scale, glyph.y * scale};
    for (int32_t offset = 0; offset < scale * scale; offset++) {
        glyph.x = (int16_t)(corner.x - offset % scale);
        glyph.y = (int16_t)(corner.y - offset / scale);
        if (fills(search->picture, &glyph, search->colour) &&
            box_is_empty(box_intersect(printed_box(&glyph), search->ignored)))
            letters_add(search->letters, search->picture, &glyph);
    }
}

// Adds the characters from `at` on, or with a `direction` of -1 those before it, up to two spaces
// in a row or a shape that is no character. Returns the x at which it stopped.
static int32_t follow_line(struct ocr_search *search, struct point at, int32_t direction)
{
    for (int32_t spaces = 0; spaces < 2;) {
        struct point place = {direction > 0 ? at.x : at.x - FONT_WIDTH, at.y};
        uint8_t character = narrow_at(search->ocr, &search->plane, place);
        if (!character) {
            place.x = direction > 0 ? at.x : at.x - FONT_BROAD_WIDTH;
            character = broad_at(&search->plane, place);
        }
        if (!character)
            break;
        const struct printed_glyph glyph = font_printed(character, place, 0);
        spaces = character == ' ' ? spaces + 1 : 0;
        if (character != ' ')
            add_glyph(search, glyph);
        at.x += direction * glyph.width;
    }
    return at.x;
}

// A quick filter: a bit for each of the 64 places from `x` on where a letter or digit might stand.
// Every such glyph has ink in its first and last columns, and none around it.
static uint64_t likely_places(const struct bit_plane *plane, int32_t x, int32_t y)
{
    uint64_t columns[FONT_WIDTH + 1] = {0}, rows = 0;
    for (int32_t row = 0; row < FONT_ROWS; row++)
        columns[1] |= bits_from(plane, x, y + row);
    if (!columns[1])
        return 0;
    for (int32_t row = 0; row < FONT_ROWS; row++) {
        columns[0] |= bits_from(plane, x - 1, y + row);
        columns[INK_WIDTH] |= bits_from(plane, x + INK_WIDTH - 1, y + row);
        columns[FONT_WIDTH] |= bits_from(plane, x + INK_WIDTH, y + row);
    }
    for (int32_t column = 0; column < INK_WIDTH; column++)
        rows |= bits_from(plane, x + column, y - 1) | bits_from(plane, x + column, y + FONT_ROWS);
    return columns[1] & columns[INK_WIDTH] & ~columns[0] & ~columns[FONT_WIDTH] & ~rows;
}

static void search_row(struct ocr_search *search, int32_t y)
{
    int32_t read_up_to = 0;
    for (int32_t x = 0; x < PICTURE_SIZE / search->scale; x += WORD_BITS)
        for (uint64_t rest = likely_places(&search->plane, x, y); rest; rest &= rest - 1) {
            const struct point at = {x + __builtin_ctzll(rest), y};
            if (at.x < read_up_to || !starts_word(search->ocr, &search->plane, at))
                continue;
            follow_line(search, at, -1);
            read_up_to = follow_line(search, at, 1);
        }
}

// Makes a plane for each of the five bits of a colour's number, from the top left `size` by `size`
// pixels. The multiplication gathers the lowest bits of eight bytes into one byte.
static void split_into_bits(struct bit_plane bits[COLOUR_BITS], const struct picture *picture,
                            int32_t size)
{
    for (int32_t y = 0; y < size; y++)
        for (int32_t x = 0; x < size; x += 8) {
            const uint64_t pixels = bytes_load(&picture->pixels[y][x], 8);
#pragma GCC unroll 5
            for (int32_t bit = 0; bit < COLOUR_BITS; bit++)
                bits[bit].rows[1 + y][1 + x / WORD_BITS] |=
                    (pixels >> bit & 0x0101010101010101) * 0x0102040810204080 >>
                    56 << x % WORD_BITS;
        }
}

// Makes the plane of one colour. False if that colour is not in the picture.
static bool pick_colour(struct bit_plane *plane, const struct bit_plane bits[COLOUR_BITS],
                        int32_t size, int32_t colour)
{
    uint64_t any = 0;
    for (int32_t word = 1; word <= size / WORD_BITS; word++)
        for (int32_t y = 1; y <= size; y++) {
            uint64_t pixels = UINT64_MAX;
#pragma GCC unroll 5
            for (int32_t bit = 0; bit < COLOUR_BITS; bit++)
                pixels &= bits[bit].rows[y][word] ^ ((uint64_t)(colour >> bit & 1) - 1);
            any |= plane->rows[y][word] = pixels;
        }
    return any;
}

static void search_colours(struct ocr_search *search, const struct picture *reduced)
{
    const int32_t size = PICTURE_SIZE / search->scale;
    struct bit_plane bits[COLOUR_BITS] = {0};
    split_into_bits(bits, reduced, size);
    for (search->colour = 0; search->colour < PICTURE_COLOURS; search->colour++)
        if (pick_colour(&search->plane, bits, size, search->colour))
            for (int32_t y = 0; y + FONT_ROWS <= size; y++)
                search_row(search, y);
}

// Searches at the font's own size and at double. Larger text can be read as pixels.
void ocr_find(const struct ocr *ocr, const struct picture *picture, struct box ignored,
              struct letters *letters)
{
    search_colours(&(struct ocr_search){ocr, picture, letters, ignored, .scale = 1}, picture);
    struct picture halved;
    for (int32_t y = 0; y < PICTURE_SIZE / 2; y++)
        for (int32_t x = 0; x < PICTURE_SIZE / 2; x++)
            halved.pixels[y][x] = picture->pixels[2 * y][2 * x];
    search_colours(&(struct ocr_search){ocr, picture, letters, ignored, .scale = 2}, &halved);
}
