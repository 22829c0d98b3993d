// Reading .p8.png and .p8.rom files, and the compressed code in them.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>
#include <png.h>
#include <zlib.h>

#include "cart/decompress.h"
#include "cart/p8_png.h"

enum { VERSION_ADDRESS = 0x8000, HEADER_BITS = 64 };

// How an optimiser or an editor might save the picture.
struct saving {
    uint32_t width, height;
    bool interlaced, with_gamma, opaque;
};

static const struct saving as_pico8 = {.width = IMAGE_WIDTH, .height = IMAGE_HEIGHT};

// The picture is all colour 8, but for the bytes that it hides.
static struct file_contents draw_cart(const uint8_t hidden[IMAGE_BYTES], struct saving saving)
{
    struct file_contents file = {.path = strdup("x.png")};
    char *bytes;
    FILE *stream = open_memstream(&bytes, &file.size);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, stream);
    png_set_IHDR(png, info, saving.width, saving.height, 8, PNG_COLOR_TYPE_RGBA, saving.interlaced,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    if (saving.with_gamma)
        png_set_gAMA(png, info, 1.0);
    png_write_info(png, info);
    for (int passes = png_set_interlace_handling(png); passes > 0; passes--) {
        for (size_t y = 0; y < saving.height; y++) {
            uint8_t row[2 * IMAGE_WIDTH][4];
            for (size_t x = 0; x < saving.width; x++) {
                const uint8_t byte = hidden[(y * saving.width + x) % IMAGE_BYTES];
                row[x][0] = 0xfc | (byte >> 4 & 3);
                row[x][1] = byte >> 2 & 3;
                row[x][2] = 0x4c | (byte & 3);
                row[x][3] = saving.opaque ? 0xff : 0xfc | byte >> 6;
            }
            png_write_row(png, row[0]);
        }
    }
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    fclose(stream);
    file.bytes = (uint8_t *)bytes;
    return file;
}

static void make_memory(uint8_t memory[IMAGE_BYTES])
{
    memset(memory, 0, IMAGE_BYTES);
    for (size_t i = 0; i < CART_ROM_SIZE; i++)
        memory[i] = (uint8_t)(i * 7);
    memcpy(&memory[CART_ROM_SIZE], "print(1)", sizeof "print(1)");
    memory[VERSION_ADDRESS] = 43;
}

static void a_picture_is_read_however_it_was_saved(void **state)
{
    (void)state;
    uint8_t memory[IMAGE_BYTES];
    make_memory(memory);
    for (size_t way = 0; way < 4; way++) {
        struct saving saving = as_pico8;
        saving.interlaced = way & 1;
        saving.with_gamma = way & 2;
        struct file_contents file = draw_cart(memory, saving);
        struct problem problem;
        struct cart *cart = cart_read(&file, NULL, &problem);
        assert_non_null(cart);
        assert_memory_equal(cart->rom, memory, CART_ROM_SIZE);
        assert_string_equal(cart->code, "print(1)");
        assert_int_equal(cart->label.pixels[127][127], 8);
        assert_int_equal(cart_locate(cart, 3).line, 3);
        cart_free(cart);
        file_contents_free(&file);
    }
}

static void a_rom_is_told_by_its_size(void **state)
{
    (void)state;
    uint8_t memory[IMAGE_BYTES];
    make_memory(memory);
    char path[] = "misnamed.p8";
    struct problem problem;
    struct cart *cart = cart_read(&(struct file_contents){path, memory, 0x8000}, NULL, &problem);
    assert_non_null(cart);
    assert_memory_equal(cart->rom, memory, CART_ROM_SIZE);
    assert_string_equal(cart->code, "print(1)");
    cart_free(cart);
    assert_null(cart_read(&(struct file_contents){path, memory, 0x7fff}, NULL, &problem));
}

static void assert_refused(struct saving saving, size_t bytes_lost, const char *cause)
{
    uint8_t memory[IMAGE_BYTES];
    make_memory(memory);
    struct file_contents file = draw_cart(memory, saving);
    file.size -= bytes_lost;
    struct problem problem;
    assert_null(cart_read(&file, NULL, &problem));
    assert_non_null(strstr(problem_text(&problem).text, cause));
    file_contents_free(&file);
}

static void other_pictures_are_refused(void **state)
{
    (void)state;
    assert_refused((struct saving){.width = 320, .height = 410}, 0, "was resized");
    assert_refused((struct saving){.width = 128, .height = 128}, 0,
                   "not a PICO-8 cart: it is 128x");
    assert_refused((struct saving){.width = 160, .height = 205, .opaque = true}, 0,
                   "lost its data");
    assert_refused(as_pico8, 100, "cut short");
}

// Its header claims a cart's height, and what lies past that would all be inflated.
static void surplus_rows_are_not_read(void **state)
{
    (void)state;
    enum { HEADER_CHUNK = 12, HEIGHT = 20, CHECKSUM = 29 };
    uint8_t memory[IMAGE_BYTES];
    unsigned seed = 1;
    for (size_t i = 0; i < sizeof memory; i++)
        memory[i] = (uint8_t)(rand_r(&seed) & 0x7f);
    struct file_contents file =
        draw_cart(memory, (struct saving){.width = IMAGE_WIDTH, .height = 3 * IMAGE_HEIGHT});
    png_save_uint_32(&file.bytes[HEIGHT], IMAGE_HEIGHT);
    png_save_uint_32(&file.bytes[CHECKSUM],
                     (uint32_t)crc32(0, &file.bytes[HEADER_CHUNK], CHECKSUM - HEADER_CHUNK));
    struct problem problem;
    assert_null(cart_read(&file, NULL, &problem));
    assert_non_null(strstr(problem_text(&problem).text, "damaged PNG"));
    file_contents_free(&file);
}

static void the_old_compression(void **state)
{
    (void)state;
    char code[DECOMPRESSED_LIMIT + 1];
    static const uint8_t packed[] = {':', 'c', ':', 0, 0, 9, 0, 0, 13, 0, 'Q', 0x3c, 0x42, 59};
    assert_true(decompress_code(packed, sizeof packed, code));
    assert_string_equal(code, "aQaQaQaQ_");
    assert_false(decompress_code(packed, sizeof packed - 1, code));

    static const uint8_t from_nowhere[] = {':', 'c', ':', 0, 0, 9, 0, 0, 13, 0x3c, 0x62};
    assert_false(decompress_code(from_nowhere, sizeof from_nowhere, code));
}

static void the_old_compression_drops_its_shim(void **state)
{
    (void)state;
    static const char text[] = "a=1\nif(_update60)_update=function()_update60()_update60()end";
    uint8_t packed[8 + 2 * sizeof text] = {':', 'c', ':', 0, 0, sizeof text - 1};
    for (size_t i = 0; i < sizeof text; i++)
        packed[8 + 2 * i + 1] = (uint8_t)text[i];
    char code[DECOMPRESSED_LIMIT + 1];
    assert_true(decompress_code(packed, sizeof packed, code));
    assert_string_equal(code, "a=1\n");
}

static void the_new_compression(void **state)
{
    (void)state;
    // A value and its width in bits.
    static const uint32_t fields[][2] = {
        {1, 1}, {3, 3},   {'a' - 48, 6},                   // a character, by its place
        {1, 1}, {0, 1},   {0, 4},                          // the same, now at the front
        {2, 3}, {0, 10},  {'X', 8},      {'Y', 8}, {0, 8}, // plain bytes
        {6, 3}, {1, 5},   {7, 3},        {1, 3},           // eleven from two back
        {0, 2}, {14, 15}, {0, 3},                          // three from fifteen back
    };
    uint8_t packed[32] = {0, 'p', 'x', 'a', 0, 18};
    size_t at = HEADER_BITS;
    for (size_t i = 0; i < sizeof fields / sizeof *fields; i++)
        for (uint32_t bit = 0; bit < fields[i][1]; bit++, at++)
            packed[at / 8] |= (uint8_t)((fields[i][0] >> bit & 1) << at % 8);
    char code[DECOMPRESSED_LIMIT + 1];
    assert_true(decompress_code(packed, sizeof packed, code));
    assert_string_equal(code, "aaXYXYXYXYXYXYXaaX");
    assert_false(decompress_code(packed, 12, code));
}

static void noise_never_outgrows_its_stated_length(void **state)
{
    (void)state;
    unsigned seed = 1;
    char code[DECOMPRESSED_LIMIT + 1];
    for (size_t round = 0; round < 2000; round++) {
        uint8_t packed[256];
        for (size_t i = 0; i < sizeof packed; i++)
            packed[i] = (uint8_t)rand_r(&seed);
        memcpy(packed, round % 2 ? ":c:\0" : "\0pxa", 5);
        decompress_code(packed, sizeof packed, code);
        assert_in_range(strlen(code), 0, packed[5]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_picture_is_read_however_it_was_saved),
        cmocka_unit_test(a_rom_is_told_by_its_size),
        cmocka_unit_test(other_pictures_are_refused),
        cmocka_unit_test(surplus_rows_are_not_read),
        cmocka_unit_test(the_old_compression),
        cmocka_unit_test(the_old_compression_drops_its_shim),
        cmocka_unit_test(the_new_compression),
        cmocka_unit_test(noise_never_outgrows_its_stated_length),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
