// P8SCII to and from UTF-8, and text on its way to a terminal.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "base/p8scii.h"

static void assert_reads_as(const char *utf8, const char *expected)
{
    char text[32] = "";
    assert_int_equal(p8scii_from_utf8(text, utf8, strlen(utf8)), strlen(expected));
    assert_string_equal(text, expected);
}

static void every_character_comes_back(void **state)
{
    (void)state;
    char all[255];
    for (size_t i = 0; i < sizeof all; i++)
        all[i] = (char)(i + 1);
    char *utf8 = p8scii_to_utf8(all, sizeof all);
    assert_int_equal(p8scii_from_utf8(utf8, utf8, strlen(utf8)), sizeof all);
    assert_memory_equal(utf8, all, sizeof all);
    free(utf8);
}

static void variation_selectors_are_optional(void **state)
{
    (void)state;
    assert_reads_as("\u2b07\ufe0f\u2b07", "\x83\x83");
    assert_reads_as("\u2665\ufe0f\u2665", "\x87\x87");
}

static void other_bytes_stand_for_themselves(void **state)
{
    (void)state;
    assert_reads_as("é\x8b\xe2\x99", "é\x8b\xe2\x99");
    assert_reads_as("𝘢𝘻", "AZ");
}

static void no_control_character_is_written(void **state)
{
    (void)state;
    char *written;
    size_t size;
    FILE *stream = open_memstream(&written, &size);
    p8scii_write(stream, "\x1b[2J\r\x9b\a\t\n\0", 10);
    char *mixed = p8scii_mixed_to_utf8("é.p8: \x87\xc2\x9b");
    fputs(mixed, stream);
    free(mixed);
    fclose(stream);
    assert_string_equal(written, "•[2J␍い⁷\t\n␀é.p8: ♥るい");
    free(written);
}

static void names_are_defused(void **state)
{
    (void)state;
    char name[] = "é\x1b]0;\n\xc2\x9b\xe0\x80\x9b\xff♥";
    utf8_sanitise(name);
    assert_string_equal(name, "é?]0;???????♥");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_character_comes_back),
        cmocka_unit_test(variation_selectors_are_optional),
        cmocka_unit_test(other_bytes_stand_for_themselves),
        cmocka_unit_test(no_control_character_is_written),
        cmocka_unit_test(names_are_defused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
