// Each fast way of drawing gives the pixels that the plain way does, on seeded random machines;
// and drawing stays on the screen, and costs what it should.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdlib.h>

#include <cmocka.h>

#include "machine/draw/display.h"
#include "machine/draw/draw_cost.h"
#include "machine/draw/map.h"
#include "machine/draw/shape.h"
#include "machine/draw/sprite.h"
#include "machine/draw/tiles.h"

enum { TRIALS = 2000 };

struct rig {
    struct machine fast, plain;
    unsigned short seed[3];
};

static int32_t between(struct rig *rig, int32_t low, int32_t high)
{
    return low + (int32_t)(nrand48(rig->seed) % (high - low + 1));
}

static bool one_in(struct rig *rig, int32_t count)
{
    return between(rig, 1, count) == 1;
}

static void scramble(struct rig *rig, size_t first, size_t end)
{
    for (size_t address = first; address < end; address++)
        rig->fast.ram[address] = (uint8_t)between(rig, 0, UINT8_MAX);
}

static struct point point_between(struct rig *rig, int32_t low, int32_t high)
{
    const int32_t x = between(rig, low, high);
    return (struct point){x, between(rig, low, high)};
}

static struct box random_box(struct rig *rig)
{
    const struct point size = point_between(rig, 0, one_in(rig, 2) ? 20 : 150);
    return box_at(point_between(rig, -30, 135), size.x, size.y);
}

static int set_up(void **state)
{
    struct rig *const rig = calloc(1, sizeof *rig);
    *state = rig;
    if (!rig)
        return -1;
    scramble(rig, 0, MEMORY_SIZE);
    memcpy(rig->fast.shared_map, &rig->fast.ram[ADDR_SHARED_MAP], SHARED_MAP_SIZE);
    return 0;
}

static int tear_down(void **state)
{
    free(*state);
    return 0;
}

// Gives both machines the same memory, with a new draw state poked into it.
static void start_trial(struct rig *rig)
{
    machine_reset_registers(&rig->fast);
    if (one_in(rig, 2))
        palette_set_transparency(&rig->fast, (uint16_t)(1 << between(rig, 0, COLOUR_COUNT)));
    for (int32_t left = one_in(rig, 2) ? between(rig, 1, 30) : 0; left > 0; left--)
        rig->fast.ram[ADDR_DRAW_PALETTE + between(rig, 0, 15)] =
            (uint8_t)between(rig, 0, left % 4 ? 0x17 : UINT8_MAX);
    if (one_in(rig, 3))
        scramble(rig, ADDR_CLIP, ADDR_CLIP + 4);
    if (one_in(rig, 4))
        scramble(rig, ADDR_BIT_PLANES, ADDR_BIT_PLANES + 1);
    if (one_in(rig, 3))
        scramble(rig, ADDR_FILL_PATTERN, ADDR_FILL_FLAGS + 1);
    scramble(rig, ADDR_PEN, ADDR_PEN + 1);
    if (one_in(rig, 8))
        rig->fast.ram[ADDR_SPRITES_PAGE] = ADDR_SCREEN >> 8;
    rig->plain = rig->fast;
}

// The same, with the map anywhere, of any width, and with many tiles of sprite 0.
static void start_map_trial(struct rig *rig)
{
    start_trial(rig);
    scramble(rig, ADDR_CHIPSET, ADDR_CHIPSET + 1);
    scramble(rig, ADDR_MGET_OUTSIDE, ADDR_MGET_OUTSIDE + 1);
    if (one_in(rig, 2))
        scramble(rig, ADDR_MAP_PAGE, ADDR_MAP_WIDTH + 1);
    for (int32_t i = 0; i < 50; i++)
        map_set(&rig->fast, point_between(rig, 0, 140),
                (uint8_t)greater(between(rig, -255, 255), 0));
    rig->plain = rig->fast;
}

static void assert_same_memory(const struct rig *rig)
{
    assert_int_equal(memcmp(rig->fast.ram, rig->plain.ram, MEMORY_SIZE), 0);
}

static void copy_both_ways(struct rig *rig, const struct blit *blit)
{
    struct sprite_sheet fast;
    struct sprite_sheet plain;
    sheet_open(&fast, &rig->fast);
    sheet_open(&plain, &rig->plain);
    const struct machine before = rig->plain;
    plain.pixels = &before.ram[memory_sprites(&before)];
    assert_int_equal(sheet_copy(&fast, blit), sheet_copy_plainly(&plain, blit));
    assert_same_memory(rig);
}

static void test_sprites_match_plain_copy(void **state)
{
    struct rig *const rig = *state;
    for (int32_t trial = 0; trial < 2 * TRIALS; trial++) {
        start_trial(rig);
        struct blit blit = {.from = random_box(rig), .flip_x = trial & 1, .flip_y = trial & 2};
        blit.to = random_box(rig);
        if (trial & 4) {
            blit.to.right = blit.to.left + blit.from.right - blit.from.left;
            blit.to.bottom = blit.to.top + blit.from.bottom - blit.from.top;
        }
        if (one_in(rig, 4))
            blit.to.right = blit.to.left + 1;
        else if (one_in(rig, 3))
            blit.to.bottom = blit.to.top + 1;
        if (one_in(rig, 8))
            blit.to = blit.from;
        copy_both_ways(rig, &blit);
    }
}

static int32_t copy_sprite_plainly(const struct sprite_sheet *sheet, int32_t sprite,
                                   struct point to)
{
    const struct blit blit = {.from = box_at(sprite_corner(sprite), SPRITE_SIZE, SPRITE_SIZE),
                              .to = box_at(to, SPRITE_SIZE, SPRITE_SIZE)};
    return sheet_copy_plainly(sheet, &blit);
}

static void assert_same_drawing(struct rig *rig, int32_t plain_pixels)
{
    charge(&rig->plain, SPRITE_PIXEL_CYCLES * plain_pixels);
    assert_int_equal(rig->fast.system_cycles, rig->plain.system_cycles);
    assert_same_memory(rig);
}

static void test_single_sprites_match_plain_copy(void **state)
{
    struct rig *const rig = *state;
    for (int32_t trial = 0; trial < TRIALS; trial++) {
        start_trial(rig);
        const int32_t sprite = between(rig, 0, SPRITE_COUNT - 1);
        const struct point to = point_between(rig, -10, 130);
        struct sprite_sheet plain;
        sheet_open(&plain, &rig->plain);
        plain.pixels = &rig->fast.ram[memory_sprites(&rig->fast)];
        const int32_t pixels = copy_sprite_plainly(&plain, sprite, to);
        draw_sprite(&rig->fast, sprite, to, (struct point){SPRITE_SIZE, SPRITE_SIZE}, false, false);
        assert_same_drawing(rig, pixels);
    }
}

static void test_maps_match_plain_copy(void **state)
{
    struct rig *const rig = *state;
    for (int32_t trial = 0; trial < TRIALS / 2; trial++) {
        start_map_trial(rig);
        const struct point size = point_between(rig, 0, 20), to = point_between(rig, -40, 100);
        const struct box part =
            box_at(point_between(rig, -5, trial % 2 ? 60 : 130), size.x, size.y);
        const int32_t layers = one_in(rig, 2) ? between(rig, 1, UINT8_MAX) : 0;
        draw_map(&rig->fast, part, to, layers);

        struct sprite_sheet plain;
        sheet_open(&plain, &rig->plain);
        int32_t pixels = 0;
        for (int32_t y = 0; y < size.y; y++) {
            for (int32_t x = 0; x < size.x; x++) {
                const uint8_t sprite =
                    map_get(&rig->plain, (struct point){part.left + x, part.top + y});
                const struct point at = {to.x + x * SPRITE_SIZE, to.y + y * SPRITE_SIZE};
                if (sprite_is_drawn(&rig->plain, sprite, layers))
                    pixels += copy_sprite_plainly(&plain, sprite, at);
            }
        }
        assert_same_drawing(rig, pixels);
    }
}

// An empty pattern for sprites changes nothing if the second palette is the draw palette's twin,
// but is painted the plain way.
static void test_textured_lines_match_patterned(void **state)
{
    struct rig *const rig = *state;
    for (int32_t trial = 0; trial < 2 * TRIALS; trial++) {
        start_map_trial(rig);
        uint8_t *const ram = rig->fast.ram;
        memset(&ram[ADDR_FILL_PATTERN], 0, ADDR_FILL_FLAGS + 1 - ADDR_FILL_PATTERN);
        memcpy(&ram[ADDR_SECOND_PALETTE], &ram[ADDR_DRAW_PALETTE], COLOUR_COUNT);
        if (one_in(rig, 3))
            scramble(rig, ADDR_TLINE_WRAP, ADDR_TLINE_OFFSET + 2);
        rig->fast.draw.tline_fraction_bits = TLINE_DEFAULT_BITS;
        rig->plain = rig->fast;
        rig->plain.ram[ADDR_FILL_FLAGS] = FILL_SPRITES;

        const struct box line = random_box(rig);
        const struct point from = {line.left, line.bottom};
        const struct point to = {trial % 3 == 0 ? from.x : line.right,
                                 trial % 3 == 1 ? from.y : line.top};
        const struct point start = point_between(rig, 0, fixed_from_int(70));
        const struct point step = point_between(rig, -FIXED_ONE, FIXED_ONE);
        const struct texture texture = {start.x, start.y, step.x, step.y, trial % 2 ? trial : 0};
        draw_textured_line(&rig->fast, from, to, &texture);
        draw_textured_line(&rig->plain, from, to, &texture);
        rig->plain.ram[ADDR_FILL_FLAGS] = 0;
        assert_same_memory(rig);
    }
}

static void test_boxes_match_single_pixels(void **state)
{
    struct rig *const rig = *state;
    for (int32_t trial = 0; trial < TRIALS; trial++) {
        start_trial(rig);
        const struct box box = random_box(rig);
        struct brush brush;
        brush_load(&brush, &rig->fast);
        brush_box(&brush, box);
        for (int32_t y = box.top; y < box.bottom; y++)
            for (int32_t x = box.left; x < box.right; x++)
                draw_pixel(&rig->plain, (struct point){x, y});
        assert_same_memory(rig);
    }
}

static void draw_shapes(struct machine *machine, struct box oval, enum shape_style style,
                        struct box line)
{
    draw_oval(machine, (struct point){oval.left, oval.top}, (struct point){oval.right, oval.bottom},
              style);
    draw_line(machine, (struct point){line.left, line.bottom},
              (struct point){line.right, line.top});
}

// A pattern of two equal colours changes nothing, but is painted the plain way.
static void test_solid_shapes_match_patterned(void **state)
{
    struct rig *const rig = *state;
    for (int32_t trial = 0; trial < TRIALS; trial++) {
        start_trial(rig);
        rig->fast.ram[ADDR_PEN] = rig->plain.ram[ADDR_PEN] = (uint8_t)word_of((uint32_t)trial);
        memset(&rig->fast.ram[ADDR_FILL_PATTERN], 0, ADDR_FILL_FLAGS + 1 - ADDR_FILL_PATTERN);
        rig->plain.ram[ADDR_FILL_PATTERN] = 0x5a;
        rig->plain.ram[ADDR_FILL_FLAGS] = 0;
        rig->plain.system_cycles = rig->fast.system_cycles;
        const struct box oval = random_box(rig), line = random_box(rig);
        const enum shape_style style = one_in(rig, 2) ? SHAPE_OUTLINE : SHAPE_FILLED;
        draw_shapes(&rig->fast, oval, style, line);
        draw_shapes(&rig->plain, oval, style, line);
        assert_int_equal(rig->fast.system_cycles, rig->plain.system_cycles);
        memset(&rig->plain.ram[ADDR_FILL_PATTERN], 0, 2);
        assert_same_memory(rig);
    }
}

static void test_transparency_matches_single_colours(void **state)
{
    struct rig *const rig = *state;
    for (int32_t trial = 0; trial < TRIALS; trial++) {
        start_trial(rig);
        const int32_t bits = between(rig, 0, UINT16_MAX);
        int32_t old = 0;
        for (int32_t colour = 0; colour < COLOUR_COUNT; colour++)
            old = old << 1 | palette_set_transparent(&rig->plain, colour, bits << colour & 0x8000);
        assert_int_equal(palette_set_transparency(&rig->fast, (uint16_t)bits), old);
        assert_same_memory(rig);
    }
}

// A high-colour mode that marks no row changes nothing, but is shown a pixel at a time.
static void test_display_matches_rows_shown_singly(void **state)
{
    struct rig *const rig = *state;
    for (int32_t trial = 0; trial < 20; trial++) {
        start_trial(rig);
        if (trial % 2)
            scramble(rig, ADDR_SCREEN_PALETTE, ADDR_SCREEN_PALETTE + COLOUR_COUNT);
        struct picture fast;
        struct picture plain;
        display_render(&rig->fast, &fast);
        rig->fast.ram[ADDR_HIGH_COLOUR] = 0x10;
        display_render(&rig->fast, &plain);
        assert_memory_equal(&fast, &plain, sizeof fast);
    }
}

// Cycles spent since the last time of asking.
static int64_t spent(struct machine *machine)
{
    const int64_t cycles = machine->system_cycles;
    machine->system_cycles = 0;
    return cycles;
}

// The figures are those of stat(1) on PICO-8 0.2.7.
static void test_drawing_costs_what_it_does_on_pico8(void **state)
{
    struct rig *const rig = *state;
    struct machine *const machine = &rig->fast;
    const struct point origin = {0, 0};
    const struct point middle = {64, 64};
    machine_reset_registers(machine);
    spent(machine);

    draw_clear(machine, 0);
    assert_int_equal(spent(machine), 2048);
    draw_rectangle(machine, (struct point){-100, -100}, (struct point){63, 63}, SHAPE_FILLED);
    assert_int_equal(spent(machine), 512);
    draw_rectangle(machine, origin, (struct point){127, 127}, SHAPE_OUTLINE);
    assert_int_equal(spent(machine), 62);
    draw_line(machine, (struct point){0, -100}, (struct point){127, 10});
    assert_int_equal(spent(machine), 12);
    draw_circle(machine, origin, fixed_from_int(60), SHAPE_OUTLINE);
    assert_int_equal(spent(machine), 426);
    draw_circle(machine, middle, fixed_from_int(60), SHAPE_FILLED);
    assert_int_equal(spent(machine), 1522);
    draw_circle(machine, middle, fixed_from_int(200), SHAPE_OUTLINE);
    assert_int_equal(spent(machine), 2);
    draw_rounded_rectangle(machine, origin, (struct point){100, 100}, 20, SHAPE_FILLED);
    assert_int_equal(spent(machine), 1230);
    draw_sprite(machine, 1, (struct point){-4, 0}, (struct point){8, 8}, false, false);
    assert_int_equal(spent(machine), 64);
    memory_fill(machine, ADDR_MAP, 1, 0x800);
    draw_map(machine, (struct box){0, 0, 16, 16}, (struct point){4, 4}, 0);
    assert_int_equal(spent(machine), 30752);
    draw_textured_line(machine, (struct point){-100, 0}, (struct point){227, 0},
                       &(struct texture){0});
    assert_int_equal(spent(machine), 512);
}

static struct point wild_point(struct rig *rig)
{
    return one_in(rig, 2) ? point_between(rig, INT16_MIN, INT16_MAX)
                          : point_between(rig, -200, 200);
}

static void draw_wildly(struct rig *rig)
{
    struct machine *const machine = &rig->fast;
    const struct point a = wild_point(rig);
    const struct point b = wild_point(rig);
    const struct point c = wild_point(rig);
    const enum shape_style style = (enum shape_style)between(rig, 0, SHAPE_INVERTED);
    machine->draw.tline_fraction_bits = c.x;
    draw_pixel(machine, a);
    draw_line(machine, a, b);
    draw_rectangle(machine, a, b, style);
    draw_oval(machine, a, b, style);
    draw_rounded_rectangle(machine, a, b, c.x, style);
    draw_circle(machine, a, fixed_from_int(c.x), style);
    draw_sprite(machine, c.x, a, b, c.y & 1, c.y & 2);
    draw_stretched(machine, box_at(c, a.x, a.y), a, b, c.y & 1, false);
    draw_map(machine, box_at(c, b.x, b.y), a, 0);
    draw_textured_line(machine, a, b, &(struct texture){c.x * b.x, c.y * a.y, b.y * a.x, c.x, 0});
}

static void test_wild_calls_touch_only_the_screen(void **state)
{
    struct rig *const rig = *state;
    for (int32_t trial = 0; trial < TRIALS; trial++) {
        scramble(rig, ADDR_DRAW_PALETTE, ADDR_GPIO);
        rig->fast.ram[ADDR_SCREEN_PAGE] &= 0xe0;
        rig->fast.ram[ADDR_SPRITES_PAGE] &= 0xe0;
        if (trial % 2) {
            bytes_store(&rig->fast.ram[ADDR_CAMERA], 4, 0);
            bytes_store(&rig->fast.ram[ADDR_CLIP], 2, 0);
        }
        rig->plain = rig->fast;
        draw_wildly(rig);
        const size_t screen = memory_screen(&rig->fast);
        memcpy(&rig->plain.ram[screen], &rig->fast.ram[screen], BANK_SIZE);
        assert_same_memory(rig);
        assert_int_equal(memcmp(rig->fast.rom, rig->plain.rom, ADDR_USER), 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_sprites_match_plain_copy),
        cmocka_unit_test(test_single_sprites_match_plain_copy),
        cmocka_unit_test(test_maps_match_plain_copy),
        cmocka_unit_test(test_textured_lines_match_patterned),
        cmocka_unit_test(test_boxes_match_single_pixels),
        cmocka_unit_test(test_solid_shapes_match_patterned),
        cmocka_unit_test(test_transparency_matches_single_colours),
        cmocka_unit_test(test_display_matches_rows_shown_singly),
        cmocka_unit_test(test_drawing_costs_what_it_does_on_pico8),
        cmocka_unit_test(test_wild_calls_touch_only_the_screen),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
