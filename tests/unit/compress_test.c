// Compressed code, read back by the decompressor.
#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "cart/compress.h"
#include "cart/decompress.h"

static char code[DECOMPRESSED_LIMIT + 1], unpacked[DECOMPRESSED_LIMIT + 1];

static size_t round_trip(size_t length, enum code_form form)
{
    uint8_t bytes[COMPRESSED_LIMIT];
    size_t size;
    code[length] = '\0';
    assert_true(compress_code(code, length, form, bytes, &size));
    assert_in_range(size, 0, COMPRESSED_LIMIT);
    assert_true(decompress_code(bytes, size, unpacked));
    assert_string_equal(unpacked, code);
    return size;
}

static void any_code_comes_back(void **state)
{
    (void)state;
    unsigned seed = 1;
    for (size_t length = 0; length < 15000; length += 1 + length / 8) {
        const int letters = 1 + rand_r(&seed) % 255;
        for (size_t at = 0; at < length;) {
            const size_t distance = 1 + (size_t)rand_r(&seed) % (at + 1);
            const bool repeats = rand_r(&seed) % 16 == 0 && distance <= at;
            for (int count = 1 + rand_r(&seed) % 20; count > 0 && at < length; count--, at++)
                code[at] = repeats ? code[at - distance] : (char)(1 + rand_r(&seed) % letters);
        }
        round_trip(length, CODE_COMPRESSED);
        assert_in_range(round_trip(length, CODE_SMALLEST), 0, length);
    }
}

static void a_copy_reaches_as_far_as_the_format_allows(void **state)
{
    (void)state;
    enum { BLOCK = 4000, REACH = 32768 };
    size_t sizes[2];
    for (size_t extra = 0; extra < 2; extra++) {
        unsigned seed = 1;
        memset(code, 'a', DECOMPRESSED_LIMIT);
        for (size_t i = 0; i < BLOCK; i++)
            code[i] = code[REACH + extra + i] = (char)(1 + rand_r(&seed) % 255);
        sizes[extra] = round_trip(DECOMPRESSED_LIMIT, CODE_COMPRESSED);
    }
    assert_in_range(sizes[1] - sizes[0], BLOCK * 9 / 10, BLOCK);
}

// A plain run is cheaper than the first few characters, but leaves all later ones dear.
static void text_is_not_stored_as_a_plain_run(void **state)
{
    (void)state;
    unsigned seed = 1;
    for (size_t i = 0; i < 2000; i++)
        code[i] = (char)('a' + (i < 16 ? (int)i : rand_r(&seed) % 16));
    assert_in_range(round_trip(2000, CODE_COMPRESSED), 0, 2000 * 6 / 8 + 32);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_code_comes_back),
        cmocka_unit_test(a_copy_reaches_as_far_as_the_format_allows),
        cmocka_unit_test(text_is_not_stored_as_a_plain_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
