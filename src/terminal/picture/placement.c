#include "terminal/picture/placement.h"

#include <sys/param.h>

#include "terminal/picture/placeholders.h"

enum { CELL_ASPECT = 2 }; // text takes a cell to be twice as high as it is wide

static struct placement centred(struct placement placement, int32_t columns, int32_t rows)
{
    placement.column = (columns - placement.columns) / 2;
    placement.row = (rows - placement.rows) / 2;
    return placement;
}

static struct placement in_cells(const struct capabilities *caps, struct placement placement)
{
    placement.width_px = placement.columns * caps->cell_width_px;
    placement.height_px = placement.rows * caps->cell_height_px;
    return centred(placement, caps->columns, caps->rows);
}

// Exact if there is room, and then finer dots than half-blocks would add nothing.
static struct placement as_text(const struct capabilities *caps, enum display_mode mode)
{
    // The narrowest square in which each pixel has a cell's width and whole dots of its height.
    const int32_t unit = mode == DISPLAY_ASCII ? CELL_ASPECT * PICTURE_SIZE : PICTURE_SIZE;
    const int32_t room = MIN(caps->columns, CELL_ASPECT * caps->rows);
    const bool exact = room >= unit;
    const int32_t columns = exact ? MIN(room / unit * unit, PLACEMENT_MAX_COLUMNS) : room;
    return in_cells(caps, (struct placement){
                              .mode = exact && mode != DISPLAY_ASCII ? DISPLAY_HALF_BLOCKS : mode,
                              .columns = columns,
                              .rows = MAX(columns / CELL_ASPECT, 1),
                              .shown = {PICTURE_SIZE, PICTURE_SIZE},
                              .exact = exact,
                          });
}

// For zoom: as many pixels as fit, each at the least size at which it is exact.
static struct placement as_detail(const struct capabilities *caps, bool has_blocks)
{
    const int32_t pixel_columns = has_blocks ? 1 : MIN(CELL_ASPECT, caps->columns);
    const int32_t row_pixels = has_blocks ? CELL_ASPECT : 1;
    const struct point shown = {MIN(caps->columns / pixel_columns, PICTURE_SIZE),
                                MIN(caps->rows * row_pixels, PICTURE_SIZE)};
    return in_cells(caps, (struct placement){
                              .mode = has_blocks ? DISPLAY_HALF_BLOCKS : DISPLAY_ASCII,
                              .columns = shown.x * pixel_columns,
                              .rows = shown.y / row_pixels,
                              .shown = shown,
                              .exact = true,
                          });
}

// The result is not `exact` if there is no room for an image.
static struct placement as_graphics(const struct capabilities *caps, enum display_mode mode,
                                    bool has_caption)
{
    // Sixels on the window's last row would scroll the screen.
    const int32_t rows = caps->rows - (mode == DISPLAY_SIXEL && !has_caption);
    const int32_t usable_rows = caps->tmux_image ? MIN(rows, PLACEHOLDER_MAX_ROWS) : rows;
    const int32_t room_px =
        MIN(caps->columns * caps->cell_width_px, usable_rows * caps->cell_height_px);
    const int32_t most =
        mode == DISPLAY_SIXEL ? PLACEMENT_MAX_SIXEL_SCALE : PLACEMENT_MAX_KITTY_SCALE;
    const int32_t side_px = MIN(room_px / PICTURE_SIZE, most) * PICTURE_SIZE;
    if (side_px <= 0)
        return (struct placement){.exact = false};
    const struct placement placement = {
        .mode = mode,
        .columns = howmany(side_px, caps->cell_width_px),
        .rows = howmany(side_px, caps->cell_height_px),
        .width_px = side_px,
        .height_px = side_px,
        .shown = {PICTURE_SIZE, PICTURE_SIZE},
        .exact = true,
    };
    return centred(placement, caps->columns, rows);
}

static enum display_mode finest_text(const struct capabilities *caps)
{
    return !caps->utf8       ? DISPLAY_ASCII
           : caps->octants   ? DISPLAY_OCTANTS
           : caps->sextants  ? DISPLAY_SEXTANTS
           : caps->quadrants ? DISPLAY_QUADRANTS
                             : DISPLAY_HALF_BLOCKS;
}

static struct placement best_form(const struct capabilities *caps,
                                  const struct presentation *presentation)
{
    const struct placement text = as_text(caps, finest_text(caps));
    enum display_mode mode = presentation->mode;
    if (mode == DISPLAY_AUTO) {
        if (text.exact || presentation->low_bandwidth || !(caps->kitty_graphics || caps->sixel))
            return text;
        mode = caps->kitty_graphics ? DISPLAY_KITTY : DISPLAY_SIXEL;
    }
    if (mode != DISPLAY_KITTY && mode != DISPLAY_SIXEL)
        return as_text(caps, mode);
    const struct placement graphics = as_graphics(caps, mode, presentation->has_caption);
    return graphics.exact ? graphics : text;
}

struct placement placement_choose(const struct capabilities *caps,
                                  const struct presentation *presentation)
{
    struct capabilities room = *caps;
    room.columns -= caps->left;
    room.rows -= caps->top + presentation->has_caption;
    struct placement placement = best_form(&room, presentation);
    if (presentation->is_zoomed && !placement.exact)
        placement = as_detail(&room, placement.mode != DISPLAY_ASCII);
    placement.column += caps->left;
    placement.row += caps->top;
    return placement;
}
