// A drawing made with the mouse in carts/draw.p8 survives copy and paste through a terminal.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "base/base64.h"
#include "support/stage.h"

enum { NAVY = 1, RED = 8, YELLOW = 10, BLUE = 12 };
enum { TOOLBAR_TOP = 102, STATUS_TOP = 122, TEXT_SIZE = 256 };

// Their rows are even, since a terminal reports cells.
static const struct point BOX_BUTTON = {20, 106}, TRIANGLE_BUTTON = {60, 106};
static const struct point COPY_BUTTON = {44, 116}, NEW_BUTTON = {60, 116};

static const char CTRL_Y[] = "\31";
static const char DRAWING[] = "rectfill,1,0,0,0,127,127,rectfill,8,0,10,20,40,50,"
                              "trifill,12,0,20,60,50,70,30,90,mirror";

static struct picture shown(const struct stage *stage)
{
    struct picture picture;
    screen_read_picture(&stage->screen, 0, 0, &picture);
    return picture;
}

static void await_pixel(struct stage *stage, struct point at, uint8_t colour)
{
    STAGE_AWAIT(stage, shown(stage).pixels[at.y][at.x] == colour);
}

// The cart's messages are the only yellow on its bottom line.
static bool shows_message(const struct stage *stage)
{
    struct picture picture = shown(stage);
    return memchr(picture.pixels[STATUS_TOP], YELLOW, PICTURE_SIZE);
}

static bool shows_canvas(const struct stage *stage, const struct picture *wanted)
{
    struct picture picture = shown(stage);
    return memcmp(picture.pixels, wanted->pixels, sizeof *picture.pixels * TOOLBAR_TOP) == 0;
}

enum { LEFT_BUTTON = 0, DRAGGING = 32, HOVERING = 35, PRESS = 'M', RELEASE = 'm' };

static void report_mouse(struct stage *stage, int32_t code, struct point at, char action)
{
    char report[TEXT_SIZE];
    snprintf(report, sizeof report, "\33[<%d;%d;%d%c", code, at.x + 1, (at.y / 2) + 1, action);
    stage_type(stage, report);
}

// Waits for the white tips of the pointer's cross, so that no two reports share a frame.
static void move_to(struct stage *stage, int32_t code, struct point at)
{
    enum { WHITE = 7, BLACK = 0 };
    report_mouse(stage, code, at, PRESS);
    await_pixel(stage, (struct point){at.x, at.y - 3}, WHITE);
    await_pixel(stage, (struct point){at.x - 1, at.y - 2}, BLACK);
    await_pixel(stage, (struct point){at.x + 1, at.y + 2}, BLACK);
}

// The pointer then moves on, which shows that the cart has seen the button come up.
static void click(struct stage *stage, struct point at)
{
    move_to(stage, LEFT_BUTTON, at);
    report_mouse(stage, LEFT_BUTTON, at, RELEASE);
    move_to(stage, HOVERING, (struct point){at.x, at.y - 8});
}

static struct point swatch(int32_t colour)
{
    return (struct point){65 + (colour * 4), 116};
}

static struct stage *start_cart(void)
{
    const char *source = getenv("TP8_SOURCE");
    char *cart = NULL;
    assert_true(asprintf(&cart, "%s/carts/draw.p8", source ? source : ".") > 0);
    struct stage *stage = stage_start((struct scene){.options = (const char *[]){cart, NULL}});
    free(cart);
    stage_await_text(stage, &stage->sent, "\33[?1006h");
    await_pixel(stage, swatch(RED), RED);
    return stage;
}

// Clears the picture, drags out a box, and clicks a triangle's three corners.
static void draw_with_the_mouse(struct stage *stage)
{
    click(stage, swatch(NAVY));
    click(stage, NEW_BUTTON);

    click(stage, swatch(RED));
    click(stage, BOX_BUTTON);
    move_to(stage, LEFT_BUTTON, (struct point){10, 20});
    move_to(stage, DRAGGING, (struct point){40, 50});
    report_mouse(stage, LEFT_BUTTON, (struct point){40, 50}, RELEASE);
    await_pixel(stage, swatch(RED), RED); // the toolbar is back

    click(stage, swatch(BLUE));
    click(stage, TRIANGLE_BUTTON);
    move_to(stage, LEFT_BUTTON, (struct point){20, 60});
    report_mouse(stage, LEFT_BUTTON, (struct point){20, 60}, RELEASE);
    move_to(stage, HOVERING, (struct point){22, 60});
    click(stage, (struct point){50, 70});
    click(stage, (struct point){30, 90});
}

static void paste(struct stage *stage, const char *text)
{
    stage_type(stage, "\33[200~");
    stage_type(stage, text);
    stage_type(stage, "\33[201~");
}

static void expect_copy_to_give(struct stage *stage, const char *text)
{
    char encoded[TEXT_SIZE] = {0};
    char sequence[2 * TEXT_SIZE];
    base64_encode(encoded, text, strlen(text));
    snprintf(sequence, sizeof sequence, "\33]52;c;%s\33\\", encoded);
    report_mouse(stage, LEFT_BUTTON, COPY_BUTTON, PRESS);
    STAGE_AWAIT(stage, stage_shows_text(stage, "Ctrl-Y"));
    stage_type(stage, CTRL_Y);
    stage_await_text(stage, &stage->sent, sequence);
}

static void a_drawing_survives_copy_and_paste(void **state)
{
    (void)state;
    struct stage *first = start_cart();
    draw_with_the_mouse(first);
    move_to(first, HOVERING, swatch(BLUE));
    struct picture drawn = shown(first);
    paste(first, "rectfill,1,0,0,0,127,127,reset"); // refused, so nothing is lost
    STAGE_AWAIT(first, shows_message(first));
    expect_copy_to_give(first, DRAWING);
    stage_finish(first);
    assert_int_equal(drawn.pixels[30][100], RED);
    assert_int_equal(drawn.pixels[72][94], BLUE);

    struct stage *second = start_cart();
    move_to(second, HOVERING, swatch(BLUE));
    paste(second, DRAWING);
    STAGE_AWAIT(second, shows_canvas(second, &drawn));
    expect_copy_to_give(second, DRAWING);
    stage_finish(second);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_drawing_survives_copy_and_paste)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
