// paint [FORM FRAMES INPUT CART...]
// Plays each cart with that --input, and encodes its frames for one kind of terminal. Prints the
// geometric mean of the carts' bytes a frame, then the mean and the 99th percentile of the CPU time
// that encoding a frame takes, in ms. Without arguments it lists the forms.
#include <err.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "app/run/run.h"
#include "game/game_private.h"
#include "terminal/picture/painter.h"

enum {
    CURSOR_REPORT_BYTES = 4, // asked for after each frame that has changed
    INSTANT_BYTES_AT_1_MBIT = 1000,
    MOST_FRAMES = 1 << 18,
};

#define WINDOW(across, down)                                                        \
    .columns = (across), .rows = (down), .cell_width_px = 10, .cell_height_px = 20, \
    .depth = COLOURS_24_BIT, .utf8 = true
#define TMUX .repeats_ascii = true, .erases_in_colour = true, .quadrants = true
#define DIRECT TMUX, .repeats_glyphs = true, .sets_palette = true
#define XTERM DIRECT, .tab_width = 8
#define VTE DIRECT, .draws_blocks = true
#define KITTY \
    VTE, .tab_width = 8, .repeats_later = true, .stacks_images = true, .synchronised = true
#define LIBVTERM XTERM, .repeats_later = true, .shifts_columns = true

static const struct form {
    const char *name;
    enum display_mode mode;
    struct capabilities caps;
    bool slow_link;
} forms[] = {
    {"halves-libvterm-128x64", DISPLAY_HALF_BLOCKS, {WINDOW(128, 64), LIBVTERM}, false},
    {"halves-libvterm-128x64-1Mbit", DISPLAY_HALF_BLOCKS, {WINDOW(128, 64), LIBVTERM}, true},
    {"halves-kitty-128x64", DISPLAY_HALF_BLOCKS, {WINDOW(128, 64), KITTY}, false},
    {"halves-xterm-200x70", DISPLAY_HALF_BLOCKS, {WINDOW(200, 70), XTERM}, false},
    {"halves-xterm-256x128", DISPLAY_HALF_BLOCKS, {WINDOW(256, 128), XTERM}, false},
    {"halves-xterm-384x192", DISPLAY_HALF_BLOCKS, {WINDOW(384, 192), XTERM}, false},
    {"halves-xterm-512x256", DISPLAY_HALF_BLOCKS, {WINDOW(512, 256), XTERM}, false},
    {"halves-tmux-128x64", DISPLAY_HALF_BLOCKS, {WINDOW(128, 64), TMUX}, false},
    {"quadrants-xterm-80x24", DISPLAY_QUADRANTS, {WINDOW(80, 24), XTERM}, false},
    {"quadrants-xterm-80x24-1Mbit", DISPLAY_QUADRANTS, {WINDOW(80, 24), XTERM}, true},
    {"quadrants-xterm-160x45", DISPLAY_QUADRANTS, {WINDOW(160, 45), XTERM}, false},
    {"quadrants-xterm-160x45-1Mbit", DISPLAY_QUADRANTS, {WINDOW(160, 45), XTERM}, true},
    {"sextants-vte-160x45", DISPLAY_SEXTANTS, {WINDOW(160, 45), VTE}, false},
    {"octants-vte-80x24", DISPLAY_OCTANTS, {WINDOW(80, 24), VTE}, false},
    {"octants-vte-160x45", DISPLAY_OCTANTS, {WINDOW(160, 45), VTE}, false},
    {"octants-vte-200x63", DISPLAY_OCTANTS, {WINDOW(200, 63), VTE}, false},
    {"spaces-xterm-120x40", DISPLAY_ASCII, {WINDOW(120, 40), XTERM}, false},
    {"spaces-xterm-256x128", DISPLAY_ASCII, {WINDOW(256, 128), XTERM}, false},
    {"kitty-3x", DISPLAY_KITTY, {WINDOW(80, 24), KITTY}, false},
    {"kitty-8x", DISPLAY_KITTY, {WINDOW(120, 60), KITTY}, false},
    {"kitty-unstacked-3x", DISPLAY_KITTY, {WINDOW(80, 24)}, false},
    {"kitty-unstacked-8x", DISPLAY_KITTY, {WINDOW(120, 60)}, false},
    {"sixel-layered-6x", DISPLAY_SIXEL, {WINDOW(120, 40), .layers_sixels = true}, false},
    {"sixel-7x", DISPLAY_SIXEL, {WINDOW(120, 60)}, false},
};

enum { FORM_COUNT = sizeof forms / sizeof *forms };

struct times {
    size_t count;
    double total_ms;
    double frames_ms[MOST_FRAMES];
};

static double cpu_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

// Returns the mean of the bytes a frame.
static double paint_cart(const struct form *form, const struct options *options,
                         struct times *times)
{
    struct log log;
    log_open(&log, false);
    struct run run;
    const int status = run_open(&run, options, &log);
    struct painter *painter = painter_new(
        &form->caps, &(struct presentation){form->mode, .low_bandwidth = form->slow_link});
    if (status != 0 || !painter || times->count + (size_t)options->frames > MOST_FRAMES)
        errx(EXIT_FAILURE, "%s cannot be played for so many frames", options->host.cart_path);
    runtime_machine(run.game->timeline.console.runtime)->print_log.is_kept = true;
    size_t bytes = 0;
    for (int64_t frame = 0; frame < options->frames; frame++) {
        run_step(&run, &(struct controls){0}, false);
        const struct picture *picture = game_picture(run.game);
        size_t length;
        const double start = cpu_ms();
        painter_paint(painter, picture, game_printed(run.game),
                      form->slow_link ? INSTANT_BYTES_AT_1_MBIT : SIZE_MAX, &length);
        times->total_ms += times->frames_ms[times->count++] = cpu_ms() - start;
        bytes += length > 0 ? length + CURSOR_REPORT_BYTES : 0;
    }
    painter_free(painter);
    run_close(&run);
    log_close(&log);
    return (double)bytes / (double)options->frames;
}

static int rising(const void *a, const void *b)
{
    const double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

static void report(const struct form *form, struct options options, char *const *paths, int count)
{
    struct times *times = calloc(1, sizeof *times);
    if (!times)
        err(EXIT_FAILURE, "calloc");
    double logarithms = 0;
    for (int i = 0; i < count; i++) {
        options.host.cart_path = paths[i];
        logarithms += log(paint_cart(form, &options, times));
    }
    qsort(times->frames_ms, times->count, sizeof *times->frames_ms, rising);
    printf("%.0f %.2f %.2f\n", exp(logarithms / count), times->total_ms / (double)times->count,
           times->frames_ms[times->count * 99 / 100]);
    free(times);
}

int main(int argc, char **argv)
{
    for (const struct form *form = forms; form < forms + FORM_COUNT; form++) {
        if (argc == 1) {
            puts(form->name);
        } else if (argc > 4 && strcmp(form->name, argv[1]) == 0) {
            const struct options options = {.host = {.scripted = true, .headless = true},
                                            .frames = strtol(argv[2], NULL, 10),
                                            .replay.input_path = argv[3]};
            report(form, options, argv + 4, argc - 4);
            return EXIT_SUCCESS;
        }
    }
    if (argc > 1)
        errx(EXIT_FAILURE, "usage: paint [FORM FRAMES INPUT CART...]");
    return EXIT_SUCCESS;
}
