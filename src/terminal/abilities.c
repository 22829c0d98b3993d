// Detection. What differs between terminals is asked of them, or else is known by
// their identity.
#include "terminal/abilities.h"

#include <stdlib.h>
#include <string.h>

#include "terminal/picture/palette.h"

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
// and whether an octant takes a cell, which in tmux depends on the C library.
const char abilities_probe[] = "\33[?u"       // the kitty keyboard's flags
                               "\33[>c\33[>q" // model and name
                               "\33[c\33[16t" // sixel, and the size of a cell
                               "\33[?1016$p\33[?2026$p\33[?9001$p"
                               "\33[2H\33[8m\303\251\33[6n"
                               "\342\226\200\33[2b\360\234\264\200\33[6n\33[m\33[1J\33[H";

// A multiplexer would spell the palette's colours out again, and so save the link nothing.
const char *abilities_string_probe(const struct abilities *abilities)
{
    return abilities->identity.traits & (TRAIT_NO_STRINGS | TRAIT_MULTIPLEXER)
               ? ""
               : "\33_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\33\\" PALETTE_PROBE;
}

static bool variable_starts(const char *name, const char *start)
{
    const char *value = getenv(name);
    return value && *value && strncmp(value, start, strlen(start)) == 0;
}

// Inside a multiplexer these date from when it was started, so only a desktop's own count as local.
static bool seems_local(void)
{
    static const char *const desktop[] = {"DISPLAY", "WAYLAND_DISPLAY", "TERM_SESSION_ID",
                                          "WT_SESSION"};
    bool local = false;
    for (size_t i = 0; i < sizeof desktop / sizeof *desktop; i++)
        local |= variable_starts(desktop[i], "");
    return local && !variable_starts("SSH_CONNECTION", "");
}

struct abilities abilities_presume(const struct surroundings *surroundings)
{
    return (struct abilities){
        .identity = identity_from_environment(THIS_PROCESS),
        .claims_24_bit =
            variable_starts("COLORTERM", "truecolor") || variable_starts("COLORTERM", "24bit"),
        .terminfo_erases_in_colour = surroundings->terminfo_erases_in_colour,
        .terminfo_has_256_colours = surroundings->terminfo_has_256_colours,
        .local = seems_local(),
        .utf8 = surroundings->utf8_locale,
    };
}

static void learn_mode(struct abilities *abilities, int32_t mode, int32_t state)
{
    bool known = state == MODE_SET || state == MODE_RESET;
    switch (mode) {
    case MODE_PIXEL_MOUSE: abilities->pixel_mouse = known; break;
    case MODE_SYNCHRONISED: abilities->synchronised = known; break;
    case MODE_WIN32_INPUT: abilities->win32_keyboard = state == MODE_SET; break;
    default: break;
    }
}

// The terminal's word outranks the locale, which is often lost on the way to a server.
static void learn_cursor(struct abilities *abilities, int32_t row, int32_t column)
{
    if (abilities->cursor_reports == PROBE_CURSOR_REPORTS)
        return;
    bool first = ++abilities->cursor_reports == 1;
    if (row != PROBE_ROW || column < 2)
        return;
    if (first) {
        abilities->utf8 = column == 2;
    } else {
        abilities->repeats_glyphs = abilities->utf8 && (column == 5 || column == 6);
        abilities->counts_octants = abilities->utf8 && (column == 4 || column == 6);
    }
}

void abilities_learn(struct abilities *abilities, const struct report *report)
{
    const int32_t *values = report->values;
    struct self_report *self = &abilities->self_report;
    switch (report->kind) {
    case REPORT_CURSOR: learn_cursor(abilities, values[0], values[1]); break;
    case REPORT_MODEL:
        self->model = values[0];
        self->version = values[1];
        break;
    case REPORT_NAME: memcpy(self->name, report->text, sizeof self->name); break;
    case REPORT_PALETTE:
        abilities->sets_palette =
            values[0] == PALETTE_FIRST_ENTRY && values[1] == PALETTE_PROBE_RGB;
        break;
    case REPORT_MODE: learn_mode(abilities, values[0], values[1]); break;
    case REPORT_KITTY_GRAPHICS: abilities->kitty_graphics = true; break;
    case REPORT_KITTY_KEYBOARD:
        abilities->kitty_keyboard =
            (values[0] & KITTY_RELEASES_OF_ALL_KEYS) == KITTY_RELEASES_OF_ALL_KEYS;
        break;
    case REPORT_ATTRIBUTES:
        self->level = values[0];
        for (size_t i = 1; i < REPORT_VALUES; i++)
            abilities->sixel |= values[i] == ATTRIBUTE_SIXEL;
        break;
    case REPORT_CELL_SIZE:
        if (values[0] <= LARGEST_CELL_PX && values[1] <= LARGEST_CELL_PX) {
            abilities->cell_height_px = values[0];
            abilities->cell_width_px = values[1];
        }
        break;
    }
    identity_learn(&abilities->identity, self);
}

bool abilities_have_win32_keyboard(const struct abilities *abilities)
{
    return abilities->win32_keyboard && !(abilities->identity.traits & TRAIT_CLAIMS_WIN32);
}

// Those of the terminal that the user sees.
static uint32_t outermost_traits(const struct abilities *abilities)
{
    return abilities->identity.traits & TRAIT_TMUX ? abilities->outer.identity.traits
                                                   : abilities->identity.traits;
}

bool abilities_may_copy(const struct abilities *abilities)
{
    return !(outermost_traits(abilities) & TRAIT_NO_CLIPBOARD);
}

// COLORTERM rarely survives SSH, so 24 bits are assumed of any terminal not known to lack them.
static enum colour_depth colour_depth(const struct abilities *abilities)
{
    const uint32_t traits = abilities->identity.traits;
    if (abilities->claims_24_bit && !(traits & TRAIT_MULTIPLEXER))
        return COLOURS_24_BIT;
    // GNU screen would fold 256 colours into the few that it believes in, and not keep them apart.
    if (traits & TRAIT_16_COLOURS ||
        (traits & TRAIT_256_COLOURS && !abilities->terminfo_has_256_colours))
        return COLOURS_16;
    return traits & TRAIT_256_COLOURS ? COLOURS_256 : COLOURS_24_BIT;
}

struct canvas abilities_canvas(const struct abilities *abilities)
{
    const uint32_t traits = abilities->identity.traits, outermost = outermost_traits(abilities);
    // A multiplexer claims graphics whether or not the terminal outside it has them. Even where it
    // has, tmux 3.5a loses parts of a sixel picture that keeps changing.
    const bool direct = !(traits & TRAIT_MULTIPLEXER), in_tmux = traits & TRAIT_TMUX;
    const int32_t tmux_image = in_tmux && outermost & TRAIT_PLACEHOLDERS && abilities->utf8
                                   ? abilities->outer.image_id
                                   : 0;
    return (struct canvas){
        .cell_width_px = abilities->cell_width_px,
        .cell_height_px = abilities->cell_height_px,
        .depth = colour_depth(abilities),
        .tmux_image = tmux_image,
        .utf8 = abilities->utf8,
        .quadrants = !((traits | outermost) & TRAIT_16_COLOURS),
        .draws_blocks = outermost & TRAIT_BLOCKS,
        .sextants = outermost & TRAIT_SEXTANTS,
        .octants = outermost & TRAIT_OCTANTS && abilities->counts_octants,
        .sets_palette = abilities->sets_palette && direct,
        .kitty_graphics = (abilities->kitty_graphics && direct) || tmux_image,
        .sixel = abilities->sixel && direct,
        .stacks_images = traits & TRAIT_STACKS_IMAGES,
        .layers_sixels = traits & TRAIT_LAYERS_SIXELS,
        .repeats_ascii = abilities->repeats_glyphs || traits & TRAIT_REPEATS_ASCII,
        .repeats_glyphs = abilities->repeats_glyphs,
        .repeats_later = traits & TRAIT_REPEATS_LATER,
        .erases_in_colour =
            traits & TRAIT_ERASES_IN_COLOUR || (abilities->terminfo_erases_in_colour && direct),
        .shifts_columns = traits & TRAIT_SHIFTS_COLUMNS,
        .synchronised = abilities->synchronised,
    };
}
