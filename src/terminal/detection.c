#include "terminal/detection.h"

#include <stdlib.h>
#include <string.h>

#include "terminal/picture/cursor_moves.h"
#include "terminal/picture/palette_entries.h"

enum {
    MODE_PIXEL_MOUSE = 1016,
    MODE_SYNCHRONISED = 2026,
    MODE_WIN32_INPUT = 9001,
    MODE_SET = 1,
    MODE_RESET = 2,
    ATTRIBUTE_SIXEL = 4,
    KITTY_RELEASES_OF_ALL_KEYS = 2 | 8,
    PROBE_ROW = 2, // on row 1, a cursor report could be taken for F3
    LARGEST_CELL_PX = 512,
};

// Where the cursor ends up shows whether "é" is one character; and then whether REP repeats "▀",
// and whether an octant takes a cell, which in tmux depends on the C library. Last, it shows
// whether the tab stops are the usual ones. A tty that turns tabs into spaces miscounts CUF, and so
// fails that test too.
const char detection_probe[] = "\33[?u"       // the kitty keyboard's flags
                               "\33[>c\33[>q" // model and name
                               "\33[c\33[16t" // sixel, and the size of a cell
                               "\33[?1016$p\33[?2026$p\33[?9001$p"
                               "\33[2H\33[8m\303\251\33[6n"
                               "\342\226\200\33[2b\360\234\264\200\33[6n"
                               "\r\33[C\t\t\33[6n\33[m\33[1J\33[H";

// A multiplexer would spell the palette's colours out again, and so save the link nothing.
const char *detection_string_probe(const struct detection *detection)
{
    return detection->identity.traits & (TRAIT_NO_STRINGS | TRAIT_MULTIPLEXER)
               ? ""
               : "\33_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\33\\" PALETTE_PROBE;
}

static bool variable_starts(const char *name, const char *start)
{
    const char *value = getenv(name);
    return value && *value && strncmp(value, start, strlen(start)) == 0;
}

// A multiplexer's variables may be stale, so only a desktop's own variables prove a local link.
static bool seems_local(void)
{
    static const char *const desktop[] = {"DISPLAY", "WAYLAND_DISPLAY", "TERM_SESSION_ID",
                                          "WT_SESSION"};
    bool local = false;
    for (size_t i = 0; i < sizeof desktop / sizeof *desktop; i++)
        local |= variable_starts(desktop[i], "");
    return local && !variable_starts("SSH_CONNECTION", "");
}

struct detection detection_start(const struct initial_hints *hints)
{
    return (struct detection){
        .identity = identity_from_environment(THIS_PROCESS),
        .claims_24_bit =
            variable_starts("COLORTERM", "truecolor") || variable_starts("COLORTERM", "24bit"),
        .terminfo_erases_in_colour = hints->terminfo_erases_in_colour,
        .terminfo_has_256_colours = hints->terminfo_has_256_colours,
        .local = seems_local(),
        .reports_awaited = PROBE_CURSOR_REPORTS,
        .utf8 = hints->utf8_locale,
    };
}

static void learn_mode(struct detection *detection, int32_t mode, int32_t state)
{
    bool known = state == MODE_SET || state == MODE_RESET;
    switch (mode) {
    case MODE_PIXEL_MOUSE: detection->pixel_mouse = known; break;
    case MODE_SYNCHRONISED: detection->synchronised = known; break;
    case MODE_WIN32_INPUT: detection->win32_keyboard = state == MODE_SET; break;
    default: break;
    }
}

// The measured width of "é" outranks the locale, which is often lost on the way to a server.
static void learn_cursor(struct detection *detection, int32_t row, int32_t column)
{
    if (detection->reports_awaited == 0)
        return;
    const int32_t answered = PROBE_CURSOR_REPORTS - detection->reports_awaited--;
    if (row != PROBE_ROW || column < 2)
        return;
    if (answered == 0) {
        detection->utf8 = column == 2;
    } else if (answered == 1) {
        detection->repeats_glyphs = detection->utf8 && (column == 5 || column == 6);
        detection->counts_octants = detection->utf8 && (column == 4 || column == 6);
    } else {
        detection->has_usual_tab_stops = column == 1 + 2 * TAB_WIDTH;
    }
}

void detection_learn(struct detection *detection, const struct report *report)
{
    const int32_t *values = report->values;
    struct self_report *self = &detection->self_report;
    switch (report->kind) {
    case REPORT_CURSOR: learn_cursor(detection, values[0], values[1]); break;
    case REPORT_MODEL:
        self->model = values[0];
        self->version = values[1];
        break;
    case REPORT_NAME: memcpy(self->name, report->text, sizeof self->name); break;
    case REPORT_PALETTE:
        detection->sets_palette =
            values[0] == PALETTE_FIRST_ENTRY && values[1] == PALETTE_PROBE_RGB;
        break;
    case REPORT_MODE: learn_mode(detection, values[0], values[1]); break;
    case REPORT_KITTY_GRAPHICS: detection->kitty_graphics = true; break;
    case REPORT_KITTY_KEYBOARD:
        detection->kitty_keyboard =
            (values[0] & KITTY_RELEASES_OF_ALL_KEYS) == KITTY_RELEASES_OF_ALL_KEYS;
        break;
    case REPORT_ATTRIBUTES:
        self->level = values[0];
        for (size_t i = 1; i < REPORT_VALUES; i++)
            detection->sixel |= values[i] == ATTRIBUTE_SIXEL;
        break;
    case REPORT_CELL_SIZE:
        if (values[0] <= LARGEST_CELL_PX && values[1] <= LARGEST_CELL_PX) {
            detection->cell_height_px = values[0];
            detection->cell_width_px = values[1];
        }
        break;
    }
    identity_learn(&detection->identity, self);
}

bool detection_has_win32_keyboard(const struct detection *detection)
{
    return detection->win32_keyboard && !(detection->identity.traits & TRAIT_CLAIMS_WIN32);
}

// The traits of the terminal that the user sees, which may be outside tmux.
static uint32_t outermost_traits(const struct detection *detection)
{
    return detection->identity.traits & TRAIT_TMUX ? detection->outer.identity.traits
                                                   : detection->identity.traits;
}

bool detection_may_copy(const struct detection *detection)
{
    return !(outermost_traits(detection) & TRAIT_NO_CLIPBOARD);
}

// COLORTERM rarely survives SSH, so 24 bits are assumed of any terminal not known to lack them.
static enum colour_depth colour_depth(const struct detection *detection)
{
    const uint32_t traits = detection->identity.traits;
    if (detection->claims_24_bit && !(traits & TRAIT_MULTIPLEXER))
        return COLOURS_24_BIT;
    // GNU screen would fold 256 colours into the few that it believes in, and not keep them apart.
    if (traits & TRAIT_16_COLOURS ||
        (traits & TRAIT_256_COLOURS && !detection->terminfo_has_256_colours))
        return COLOURS_16;
    return traits & TRAIT_256_COLOURS ? COLOURS_256 : COLOURS_24_BIT;
}

struct capabilities detection_capabilities(const struct detection *detection)
{
    const uint32_t traits = detection->identity.traits, outermost = outermost_traits(detection);
    // A multiplexer claims graphics whether or not the terminal outside it has them. Even where it
    // has, tmux 3.5a loses parts of a sixel picture that keeps changing.
    const bool direct = !(traits & TRAIT_MULTIPLEXER), in_tmux = traits & TRAIT_TMUX;
    const int32_t tmux_image = in_tmux && outermost & TRAIT_PLACEHOLDERS && detection->utf8
                                   ? detection->outer.image_id
                                   : 0;
    return (struct capabilities){
        .cell_width_px = detection->cell_width_px,
        .cell_height_px = detection->cell_height_px,
        .depth = colour_depth(detection),
        .tmux_image = tmux_image,
        .utf8 = detection->utf8,
        .quadrants = !((traits | outermost) & TRAIT_16_COLOURS),
        .draws_blocks = outermost & TRAIT_BLOCKS,
        .sextants = outermost & TRAIT_SEXTANTS,
        .octants = outermost & TRAIT_OCTANTS && detection->counts_octants,
        .sets_palette = detection->sets_palette && direct,
        .kitty_graphics = (detection->kitty_graphics && direct) || tmux_image,
        .sixel = detection->sixel && direct,
        .stacks_images = traits & TRAIT_STACKS_IMAGES,
        .layers_sixels = traits & TRAIT_LAYERS_SIXELS,
        .repeats_ascii = detection->repeats_glyphs || traits & TRAIT_REPEATS_ASCII,
        .repeats_glyphs = detection->repeats_glyphs,
        .repeats_later = traits & TRAIT_REPEATS_LATER,
        .erases_in_colour =
            traits & TRAIT_ERASES_IN_COLOUR || (detection->terminfo_erases_in_colour && direct),
        .shifts_columns = traits & TRAIT_SHIFTS_COLUMNS,
        .tab_width = traits & TRAIT_HARMLESS_TABS && detection->has_usual_tab_stops ? TAB_WIDTH : 0,
        .synchronised = detection->synchronised,
    };
}
