// What the printer promises beyond its pixels, which the carts in tests/carts/text hold.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "machine/text/print_fast.h"
#include "machine/text/printer.h"

static int switch_on(void **state)
{
    static const uint8_t blank_rom[ADDR_USER];
    struct machine *const machine = calloc(1, sizeof *machine);
    if (!machine)
        return -1;
    machine_load_rom(machine, blank_rom);
    *state = machine;
    return 0;
}

static int switch_off(void **state)
{
    free(*state);
    return 0;
}

static int32_t frames_to_finish(struct printer *printer, struct machine *machine)
{
    int32_t frames = 0;
    while (!printer_run(printer, machine))
        frames++;
    return frames;
}

static void a_copy_carries_on_alike(void **state)
{
    struct machine *const machine = *state;
    static struct machine snapshot;
    static const char text[] = "\6d2\6wa\0013b\n\f8c";
    struct printer printer;
    printer_start(&printer, machine, text, strlen(text), true);
    for (int32_t frame = 0; frame < 3; frame++)
        assert_false(printer_run(&printer, machine));
    struct printer copy = printer;
    snapshot = *machine;

    assert_int_equal(frames_to_finish(&printer, machine), 7);
    assert_memory_not_equal(snapshot.ram, machine->ram, MEMORY_SIZE);
    assert_int_equal(frames_to_finish(&copy, &snapshot), 7);
    assert_memory_equal(snapshot.ram, machine->ram, MEMORY_SIZE);
}

// Returns the right edge of the text.
static int32_t print(struct machine *machine, const char *text, size_t length)
{
    struct printer printer;
    printer_start(&printer, machine, text, length, true);
    frames_to_finish(&printer, machine);
    return printer.reach.x;
}

static void a_delay_holds_back_what_follows(void **state)
{
    struct machine *const machine = *state;
    static const char text[] = "a\0063b";
    const uint8_t *const screen = &machine->ram[ADDR_SCREEN];
    struct printer printer;
    cursor_place(machine, 10, 20);
    printer_start(&printer, machine, text, strlen(text), false);
    for (int32_t frame = 0; frame < 4; frame++) {
        assert_false(printer_run(&printer, machine));
        assert_int_equal(pixel_at(screen, 10, 20), 6);
        assert_int_equal(pixel_at(screen, 14, 20), 0);
    }
    assert_true(printer_run(&printer, machine));
    assert_int_equal(pixel_at(screen, 14, 20), 6);
}

static void the_longest_line_does_not_overflow(void **state)
{
    struct machine *const machine = *state;
    static const char piece[] = "\16\6w\1\377a";
    enum { PIECE = sizeof piece - 1, LENGTH = PIECE * 30000 };
    static char text[LENGTH];
    for (size_t i = 0; i < LENGTH; i++)
        text[i] = piece[i % PIECE];
    machine->ram[ADDR_FONT] = UINT8_MAX;
    assert_true(print(machine, text, LENGTH) > INT16_MAX);
    assert_int_equal(cursor_get(machine).x, 0);
}

// Each text has an allocation of its own size, where a sanitizer sees any read past its end.
static void any_bytes_keep_within_the_clip(void **state)
{
    struct machine *const machine = *state;
    static const char alphabet[] = "\1\2\3\4\5\6\6\6\6\b\t\n\v\f\r\16\17wtipou#$.,:;cjrxy-09fz\200";
    const struct box clip = {21, 30, 101, 90};
    uint32_t seed = 1;
    canvas_set_clip(machine, clip);
    memset(&machine->ram[ADDR_SCREEN], 0x33, BANK_SIZE);
    for (size_t i = 0; i < 20000; i++) {
        const size_t length = 1 + i % 24;
        char *const text = malloc(length);
        assert_non_null(text);
        for (size_t j = 0; j < length; j++) {
            seed = seed * 1664525 + 1013904223;
            text[j] = alphabet[(seed >> 16) % (sizeof alphabet - 1)];
        }
        machine->ram[ADDR_FONT + i % 8] = (uint8_t)(seed >> 24) >> i % 7;
        machine->ram[ADDR_FONT + 8 + i % 2040] = (uint8_t)(seed >> 16);
        cursor_place(machine, (int32_t)(i % 151) - 12, (int32_t)(i % 149) - 12);
        print(machine, text, length);
        free(text);
    }
    for (int32_t y = 0; y < SCREEN_SIZE; y++)
        for (int32_t x = 0; x < SCREEN_SIZE; x++)
            assert_true(box_holds(clip, x, y) || pixel_at(&machine->ram[ADDR_SCREEN], x, y) == 3);
}

static int32_t between(unsigned short seed[3], int32_t low, int32_t high)
{
    return low + (int32_t)(nrand48(seed) % (high - low + 1));
}

// Now and then it sets one of the registers that rule out the fast path.
static void poke_at_random(struct machine *machine, unsigned short seed[3])
{
    static const uint16_t registers[] = {
        ADDR_CLIP,    ADDR_CLIP + 1,      ADDR_CLIP + 2,          ADDR_CLIP + 3,
        ADDR_CAMERA,  ADDR_CAMERA + 2,    ADDR_BIT_PLANES,        ADDR_FILL_PATTERN,
        ADDR_CHIPSET, ADDR_TEXT_DEFAULTS, ADDR_TEXT_DEFAULTS + 3, ADDR_DRAW_PALETTE + 6};
    machine_reset_registers(machine);
    for (size_t i = 0; i < sizeof registers / sizeof *registers; i++)
        if (between(seed, 0, 5) == 0)
            machine->ram[registers[i]] = (uint8_t)between(seed, 0, UINT8_MAX);
    memset(&machine->ram[ADDR_SCREEN], between(seed, 0, UINT8_MAX), BANK_SIZE);
}

static void the_fast_path_matches_the_printer(void **state)
{
    struct machine *const machine = *state;
    static struct machine plain;
    unsigned short seed[3] = {0};
    int32_t fast_count = 0;
    for (int32_t trial = 0; trial < 6000; trial++) {
        poke_at_random(machine, seed);
        char text[40];
        const size_t length = (size_t)between(seed, 0, sizeof text);
        for (size_t i = 0; i < length; i++)
            text[i] =
                (char)(between(seed, 0, 15) ? between(seed, FIRST_PRINTABLE - 1, UINT8_MAX) : '\n');
        if (!can_print_fast(machine, text, length))
            continue;
        fast_count++;
        const int32_t x = between(seed, -60, 140), y = between(seed, -15, 140);
        plain = *machine;
        const struct point reach = print_fast(machine, text, length, (struct point){x, y});
        struct printer printer;
        cursor_place(&plain, x, y);
        printer_start(&printer, &plain, text, length, false);
        assert_true(printer_run(&printer, &plain));
        assert_memory_equal(&reach, &printer.reach, sizeof reach);
        assert_memory_equal(&machine->cursor, &plain.cursor, sizeof plain.cursor);
        assert_int_equal(machine->system_cycles, plain.system_cycles);
        assert_int_equal(memcmp(machine->ram, plain.ram, MEMORY_SIZE), 0);
    }
    assert_in_range(fast_count, 3000, 5000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_copy_carries_on_alike, switch_on, switch_off),
        cmocka_unit_test_setup_teardown(a_delay_holds_back_what_follows, switch_on, switch_off),
        cmocka_unit_test_setup_teardown(the_longest_line_does_not_overflow, switch_on, switch_off),
        cmocka_unit_test_setup_teardown(any_bytes_keep_within_the_clip, switch_on, switch_off),
        cmocka_unit_test_setup_teardown(the_fast_path_matches_the_printer, switch_on, switch_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
