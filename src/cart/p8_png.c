#include "cart/p8_png.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

enum { SIGNATURE_SIZE = 8 };
enum { LAST_ROW_ALLOWANCE = 2 * PNG_IDAT_READ_SIZE }; // bytes of the file
enum { RED, GREEN, BLUE, ALPHA, CHANNEL_COUNT };

struct row {
    uint8_t pixels[IMAGE_WIDTH][CHANNEL_COUNT];
};

struct decoder {
    const uint8_t *rest;
    size_t size;
    struct problem *problem;
    uint8_t *hidden;
    struct picture *label;
};

bool p8_png_recognise(const struct file_contents *file)
{
    return file->size >= SIGNATURE_SIZE && png_sig_cmp(file->bytes, 0, SIGNATURE_SIZE) == 0;
}

static void supply_bytes(png_structp png, png_bytep bytes, size_t count)
{
    struct decoder *decoder = png_get_io_ptr(png);
    if (count > decoder->size)
        png_error(png, "the file is cut short");
    memcpy(bytes, decoder->rest, count);
    decoder->rest += count;
    decoder->size -= count;
}

static void give_up(png_structp png, png_const_charp message)
{
    struct decoder *decoder = png_get_error_ptr(png);
    problem_set(decoder->problem, "damaged PNG: %s", message);
    png_longjmp(png, 1);
}

static void ignore_warning(png_structp png, png_const_charp message)
{
    (void)png, (void)message;
}

static bool refuse_size(uint32_t width, uint32_t height, struct problem *problem)
{
    const int64_t height_if_scaled = (int64_t)width * IMAGE_HEIGHT / IMAGE_WIDTH;
    const bool resized = llabs(height_if_scaled - height) <= 2;
    return problem_set(problem, "%s: it is %ux%u, and a cart is %dx%d",
                       resized ? "this cart was resized, which destroys it"
                               : "this picture is not a PICO-8 cart",
                       width, height, IMAGE_WIDTH, IMAGE_HEIGHT);
}

// A label's colours are the palette's, but for their low bits. Any other is read as black.
static uint8_t colour_of(const uint8_t pixel[CHANNEL_COUNT])
{
    const uint32_t rgb = (uint32_t)(pixel[RED] << 16 | pixel[GREEN] << 8 | pixel[BLUE]);
    for (size_t colour = 0; colour < PICTURE_COLOURS; colour++)
        if (((picture_palette[colour] ^ rgb) & 0xfcfcfc) == 0)
            return (uint8_t)colour;
    return 0;
}

static void extract_hidden(const struct row *restrict row, uint8_t *restrict hidden)
{
    for (size_t x = 0; x < IMAGE_WIDTH; x++) {
        const uint8_t *pixel = row->pixels[x];
        hidden[x] |= (uint8_t)((pixel[ALPHA] & 3) << 6 | (pixel[RED] & 3) << 4 |
                               (pixel[GREEN] & 3) << 2 | (pixel[BLUE] & 3));
    }
}

// An interlaced row comes in several passes. The pixels that one leaves at zero add nothing.
static void read_row(const struct decoder *decoder, png_structp png, size_t y)
{
    struct row row = {0};
    png_read_row(png, (png_bytep)&row, NULL);
    extract_hidden(&row, decoder->hidden + y * IMAGE_WIDTH);
    if (y >= LABEL_TOP && y < LABEL_TOP + PICTURE_SIZE)
        for (size_t x = 0; x < PICTURE_SIZE; x++)
            decoder->label->pixels[y - LABEL_TOP][x] |= colour_of(row.pixels[LABEL_LEFT + x]);
}

// With the last row, libpng inflates whatever else the stream holds, which could be gigabytes.
static void read_rows(struct decoder *decoder, png_structp png)
{
    const int row_count = png_set_interlace_handling(png) * IMAGE_HEIGHT;
    for (int row = 0; row < row_count; row++) {
        if (row == row_count - 1 && decoder->size > LAST_ROW_ALLOWANCE)
            decoder->size = LAST_ROW_ALLOWANCE;
        read_row(decoder, png, (size_t)row % IMAGE_HEIGHT);
    }
}

// libpng's simplified API would correct the gamma, and so change the low bits.
static bool decode(struct decoder *decoder, png_structp png, png_infop info)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_set_read_fn(png, decoder, supply_bytes);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, info);
    const uint32_t width = png_get_image_width(png, info), height = png_get_image_height(png, info);
    if (width != IMAGE_WIDTH || height != IMAGE_HEIGHT)
        return refuse_size(width, height, decoder->problem);

    png_set_expand(png);
    png_set_strip_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, UINT8_MAX, PNG_FILLER_AFTER);
    read_rows(decoder, png);
    return true;
}

bool p8_png_read(const struct file_contents *file, uint8_t hidden[IMAGE_BYTES],
                 struct picture *label, struct problem *problem)
{
    memset(hidden, 0, IMAGE_BYTES);
    *label = (struct picture){0};
    struct decoder decoder = {file->bytes, file->size, problem, hidden, label};
    png_structp png =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, &decoder, give_up, ignore_warning);
    png_infop info = png_create_info_struct(png);
    const bool decoded = info ? decode(&decoder, png, info) : problem_set(problem, "out of memory");
    png_destroy_read_struct(&png, &info, NULL);
    return decoded;
}

bool p8_png_write(FILE *stream, const struct cart_image *image, const uint8_t hidden[IMAGE_BYTES])
{
    static const int32_t bytes_up[CHANNEL_COUNT] = {
        [RED] = 2, [GREEN] = 1, [BLUE] = 0, [ALPHA] = 3};
    struct row *rows = malloc(IMAGE_HEIGHT * sizeof *rows);
    for (size_t i = 0; rows && i < IMAGE_BYTES; i++) {
        const size_t x = i % IMAGE_WIDTH, y = i / IMAGE_WIDTH;
        for (size_t channel = 0; channel < CHANNEL_COUNT; channel++)
            rows[y].pixels[x][channel] =
                (uint8_t)((image->pixels[y][x] >> 8 * bytes_up[channel] & 0xfc) |
                          (hidden[i] >> 2 * bytes_up[channel] & 3U));
    }
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = IMAGE_WIDTH,
                     .height = IMAGE_HEIGHT,
                     .format = PNG_FORMAT_RGBA};
    const bool written = rows && png_image_write_to_stdio(&png, stream, 0, rows, 0, NULL);
    free(rows);
    return written;
}
