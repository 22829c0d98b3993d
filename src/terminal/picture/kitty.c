// Images are sent as PNG, and are scaled here, since the terminal would blur them. Editing one
// image in place would be neater, but few terminals can do it.
#include "terminal/picture/kitty.h"

#include <limits.h>
#include <png.h>
#include <stdlib.h>
#include <sys/param.h>
#include <zlib.h>

#include "base/base64.h"
#include "terminal/picture/placement.h"

enum {
    CHUNK_BYTES = 3072, // the protocol's limit, before base64
    HEADER_ROOM = 1024,
    MAX_ROW_BYTES = PLACEMENT_MAX_KITTY_SCALE * PICTURE_SIZE,
    ZLIB_MEMORY_LEVEL = 6, // a small hash table is quick to slide, and runs need none
    ZLIB_HEADER = 0x7801,  // deflate, with a window of 32 KiB (RFC 1950)
    VECTOR_BYTES = 16,
};

static size_t most_png_bytes(int32_t scale)
{
    const size_t side = (size_t)scale * PICTURE_SIZE;
    return 2 * side * side + HEADER_ROOM; // at worst a byte a pixel, and some for each block
}

size_t kitty_most_bytes(int32_t scale)
{
    return 2 * most_png_bytes(scale);
}

static void collect(png_structp png, png_bytep data, size_t length)
{
    buffer_add(png_get_io_ptr(png), data, length);
}

static void flush_nothing(png_structp png)
{
    (void)png;
}

static int32_t bits_for(int32_t colours)
{
    int32_t bits = 1;
    while (1 << bits < colours)
        bits *= 2;
    return bits;
}

static void write_header(png_structp png, png_infop info, const struct subimage *image,
                         int32_t scale)
{
    const struct box box = image->box;
    png_set_IHDR(png, info, (png_uint_32)((box.right - box.left) * scale),
                 (png_uint_32)((box.bottom - box.top) * scale), bits_for(image->colour_count),
                 PNG_COLOR_TYPE_PALETTE, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    png_color palette[PICTURE_COLOURS + 1];
    for (int32_t i = 0; i < image->colour_count; i++) {
        const uint8_t colour = image->colours[i];
        const uint32_t rgb = colour == SUBIMAGE_CLEAR ? 0 : picture_palette[colour];
        palette[i] = (png_color){(png_byte)(rgb >> 16), (png_byte)(rgb >> 8), (png_byte)rgb};
    }
    png_set_PLTE(png, info, palette, image->colour_count);
    if (image->colours[0] == SUBIMAGE_CLEAR)
        png_set_tRNS(png, info, (const png_byte[]){0}, 1, NULL);
    png_write_info(png, info);
}

static void pack_row(const uint8_t *indices, int32_t count, int32_t bits, int32_t scale,
                     png_byte *row)
{
    const int32_t width = bits * scale;
    uint64_t spread = 0; // multiplying by this repeats an index
    for (int32_t i = 0; i < scale; i++)
        spread = spread << bits | 1;
    uint64_t held = 0;
    int32_t held_bits = 0;
    for (int32_t x = 0; x < count; x++) {
        held = (held_bits > 0 ? held << width : 0) | indices[x] * spread;
        for (held_bits += width; held_bits >= 8; held_bits -= 8)
            *row++ = (png_byte)(held >> (held_bits - 8));
    }
    if (held_bits > 0)
        *row = (png_byte)(held << (8 - held_bits));
}

static void subtract_row(png_byte *restrict difference, const png_byte *row, const png_byte *above,
                         size_t size)
{
    const size_t in_vectors = size & -(size_t)VECTOR_BYTES;
    for (size_t i = 0; i < in_vectors; i++)
        difference[i] = (png_byte)(row[i] - above[i]);
    for (size_t i = in_vectors; i < size; i++)
        difference[i] = (png_byte)(row[i] - above[i]);
}

static void put_number(struct buffer *bytes, uint32_t number, int32_t size)
{
    while (size-- > 0)
        buffer_add_char(bytes, (char)(number >> 8 * size));
}

static bool feed(z_stream *stream, png_byte *rows, size_t size, int flush)
{
    stream->next_in = rows;
    stream->avail_in = (uInt)size;
    return deflate(stream, flush) == (flush == Z_FINISH ? Z_STREAM_END : Z_OK);
}

// Each row is filtered by the one above, so its copies are zeros, which need no search to compress.
// libpng would work those zeros out, and zlib sum them, every time: half of all the work.
static bool compress_rows(struct buffer *packed, z_stream *stream, const struct subimage *image,
                          int32_t scale)
{
    const struct box box = image->box;
    const int32_t bits = bits_for(image->colour_count);
    const size_t pitch = 1 + (size_t)howmany((box.right - box.left) * scale * bits, CHAR_BIT);
    const size_t size = pitch * (size_t)scale;
    png_byte rows[PLACEMENT_MAX_KITTY_SCALE * (1 + MAX_ROW_BYTES)] = {0};
    for (size_t start = 0; start < size; start += pitch)
        rows[start] = PNG_FILTER_VALUE_UP;
    const uLong copies_sum = adler32(1, rows + pitch, (uInt)(size - pitch));

    put_number(packed, ZLIB_HEADER, 2);
    stream->next_out = (png_byte *)packed->data + packed->length;
    stream->avail_out = (uInt)(packed->capacity - packed->length);
    uLong sum = 1;
    png_byte plain[2][MAX_ROW_BYTES] = {{0}};
    for (int32_t y = box.top; y < box.bottom; y++) {
        pack_row(&image->indices[y][box.left], box.right - box.left, bits, scale, plain[y % 2]);
        subtract_row(rows + 1, plain[y % 2], plain[!(y % 2)], pitch - 1);
        sum = adler32_combine(adler32(sum, rows, (uInt)pitch), copies_sum, (z_off_t)(size - pitch));
        if (!feed(stream, rows, size, y + 1 == box.bottom ? Z_FINISH : Z_NO_FLUSH))
            return false;
    }
    packed->length += stream->total_out;
    put_number(packed, (uint32_t)sum, 4);
    return true;
}

static bool pack_pixels(struct buffer *packed, const struct subimage *image, int32_t scale)
{
    z_stream stream = {0};
    if (deflateInit2(&stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, -MAX_WBITS, ZLIB_MEMORY_LEVEL,
                     Z_RLE) != Z_OK)
        return false;
    const bool done = compress_rows(packed, &stream, image, scale);
    deflateEnd(&stream);
    return done;
}

static bool try_png(png_structp png, png_infop info, const struct subimage *image, int32_t scale,
                    const struct buffer *packed)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    write_header(png, info, image, scale);
    png_write_chunk(png, (png_const_bytep) "IDAT", (png_const_bytep)packed->data, packed->length);
    png_write_chunk(png, (png_const_bytep) "IEND", NULL, 0);
    return true;
}

static bool make_png(struct buffer *file, const struct subimage *image, int32_t scale)
{
    struct buffer packed = {malloc(file->capacity), 0, file->capacity};
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, file, collect, flush_nothing);
    const bool made = info && packed.data && pack_pixels(&packed, image, scale) &&
                      try_png(png, info, image, scale, &packed);
    png_destroy_write_struct(&png, &info);
    free(packed.data);
    return made;
}

static void add_key(struct buffer *bytes, const char *key, int32_t value)
{
    if (value == 0)
        return; // the default of every key that we use
    buffer_add_text(bytes, key);
    buffer_add_number(bytes, value);
}

// tmux passes on what is in a string of its own, in which each ESC is doubled.
static void start_command(struct buffer *bytes, struct kitty_place place)
{
    buffer_add_text(bytes, place.columns ? "\33Ptmux;\33\33_G" : "\33_G");
}

static void end_command(struct buffer *bytes, struct kitty_place place)
{
    buffer_add_text(bytes, place.columns ? "\33\33\\\33\\" : "\33\\");
}

static void add_chunks(struct buffer *bytes, const struct buffer *file, struct kitty_place place)
{
    for (size_t at = 0; at < file->length; at += CHUNK_BYTES) {
        const bool more = at + CHUNK_BYTES < file->length;
        start_command(bytes, place);
        if (at > 0) {
            buffer_add_text(bytes, more ? "m=1" : "m=0");
        } else {
            buffer_add_text(bytes, "a=T,f=100,C=1,q=2");
            add_key(bytes, ",i=", place.id);
            add_key(bytes, ",z=", place.z);
            add_key(bytes, ",X=", place.x_px);
            add_key(bytes, ",Y=", place.y_px);
            add_key(bytes, ",U=1,c=", place.columns);
            add_key(bytes, ",r=", place.rows);
            add_key(bytes, ",m=", more);
        }
        buffer_add_char(bytes, ';');
        char text[CHUNK_BYTES / 3 * 4];
        buffer_add(bytes, text,
                   base64_encode(text, file->data + at, MIN(file->length - at, CHUNK_BYTES)));
        end_command(bytes, place);
    }
}

bool kitty_add_image(struct buffer *bytes, const struct subimage *image, int32_t scale,
                     struct kitty_place place)
{
    struct buffer file = {malloc(most_png_bytes(scale)), 0, most_png_bytes(scale)};
    const bool made = file.data && make_png(&file, image, scale);
    if (made)
        add_chunks(bytes, &file, place);
    free(file.data);
    return made;
}

void kitty_delete(struct buffer *bytes, struct kitty_place place)
{
    start_command(bytes, place);
    if (place.id)
        add_key(bytes, "a=d,d=I,q=2,i=", place.id);
    else
        add_key(bytes, "a=d,d=Z,q=2,z=", place.z);
    end_command(bytes, place);
}
