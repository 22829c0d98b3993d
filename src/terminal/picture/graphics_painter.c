// A whole picture is sent, then a stack of subimages with what has changed, then a whole picture
// again, so that the terminal need not keep many images. Kitty images are stacked only where that
// is known to work. Elsewhere each image is whole, and the one before it is deleted.
#include "terminal/picture/graphics_painter.h"

#include "terminal/picture/cursor_moves.h"
#include "terminal/picture/kitty.h"
#include "terminal/picture/placeholders.h"
#include "terminal/picture/sixel.h"

enum {
    MAX_STACK_HEIGHT = 16, // xterm forgets older images, and could not redraw them
    IDS_A_STACK = 100,
    FOUR_BIT_COLOURS = 16,
};

struct graphics_painter {
    struct capabilities caps;
    struct placement placement;
    int32_t scale;
    int32_t stack, height; // the next picture is sent whole if the height is 0
    bool has_placeholders; // on the screen
    struct picture last;
    struct subimage image;
    struct buffer bytes;
};

struct graphics_painter *graphics_painter_new(const struct capabilities *caps,
                                              const struct placement *placement)
{
    const int32_t scale = placement->width_px / PICTURE_SIZE;
    const size_t capacity = placement->mode == DISPLAY_KITTY
                                ? kitty_most_bytes(scale) + placeholders_most_bytes(placement)
                                : sixel_most_bytes(scale);
    struct graphics_painter *painter = calloc(1, sizeof *painter + capacity);
    if (!painter)
        return NULL;
    painter->caps = *caps;
    painter->placement = *placement;
    painter->scale = scale;
    painter->bytes = (struct buffer){(char *)(painter + 1), 0, capacity};
    memset(&painter->last, UINT8_MAX, sizeof painter->last); // unlike any picture
    return painter;
}

// Moves the cursor to the cell that holds a point of the scaled picture.
static void move_to(struct graphics_painter *painter, int32_t x_px, int32_t y_px)
{
    struct cell_position cursor = {CURSOR_UNKNOWN, CURSOR_UNKNOWN};
    const struct cell_position to = {painter->placement.row + y_px / painter->caps.cell_height_px,
                                     painter->placement.column +
                                         x_px / painter->caps.cell_width_px};
    cursor_move(&cursor, to, NO_TABS, &painter->bytes);
}

// There are two stacks, 0 and 1. One is deleted once a whole picture has started the other.
static struct kitty_place stack_place(const struct graphics_painter *painter, int32_t stack)
{
    const struct capabilities *caps = &painter->caps;
    if (caps->tmux_image)
        return (struct kitty_place){caps->tmux_image, .columns = painter->placement.columns,
                                    .rows = painter->placement.rows};
    // Konsole drops an image that is put under another.
    return (struct kitty_place){stack * IDS_A_STACK + 1, .z = caps->stacks_images ? stack + 1 : 1};
}

static void delete_stack(const struct graphics_painter *painter, int32_t stack,
                         struct buffer *bytes)
{
    struct kitty_place place = stack_place(painter, stack);
    if (painter->caps.stacks_images)
        place.id = 0;
    kitty_delete(bytes, place);
}

static bool paint_kitty(struct graphics_painter *painter, struct box box,
                        const struct picture *picture, const struct picture *beneath)
{
    const int32_t x_px = box.left * painter->scale;
    const int32_t y_px = box.top * painter->scale;
    const int32_t stack = beneath ? painter->stack : !painter->stack;
    struct kitty_place place = stack_place(painter, stack);
    place.id += painter->height;
    place.x_px = x_px % painter->caps.cell_width_px;
    place.y_px = y_px % painter->caps.cell_height_px;
    subimage_cut(&painter->image, box, picture, beneath);
    if (painter->image.colour_count > FOUR_BIT_COLOURS) // transparency would double its size
        subimage_cut(&painter->image, box, picture, NULL);
    move_to(painter, x_px, y_px);
    if (!kitty_add_image(&painter->bytes, &painter->image, painter->scale, place))
        return false;
    if (painter->caps.tmux_image && !painter->has_placeholders)
        placeholders_add(&painter->bytes, &painter->placement, place.id);
    else if (!painter->caps.tmux_image && stack != painter->stack)
        delete_stack(painter, painter->stack, &painter->bytes);
    painter->has_placeholders = true;
    painter->stack = stack;
    return true;
}

// Sixels come in strips six pixels high, and some terminals blank the rest of the last strip.
static int32_t sixel_bottom(const struct graphics_painter *painter, int32_t top_px,
                            int32_t least_px)
{
    const int32_t height = painter->caps.cell_height_px;
    int32_t bottom_px = howmany(least_px, height) * height;
    while (!painter->caps.layers_sixels && (bottom_px - top_px) % SIXEL_STRIP_PX != 0)
        bottom_px += height;
    return MIN(bottom_px, painter->placement.height_px);
}

// Sixels start at the corner of a cell, and in some terminals replace all of the cells they touch.
static void paint_sixel(struct graphics_painter *painter, struct box box,
                        const struct picture *picture, const struct picture *beneath)
{
    const int32_t scale = painter->scale;
    const int32_t width = painter->caps.cell_width_px;
    const int32_t height = painter->caps.cell_height_px;
    const int32_t top_px = box.top * scale / height * height;
    const struct box box_px = {
        box.left * scale / width * width,
        top_px,
        MIN(howmany(box.right * scale, width) * width, painter->placement.width_px),
        sixel_bottom(painter, top_px, box.bottom * scale),
    };
    const struct box covering = {box_px.left / scale, box_px.top / scale,
                                 howmany(box_px.right, scale), howmany(box_px.bottom, scale)};
    subimage_cut(&painter->image, covering, picture, painter->caps.layers_sixels ? beneath : NULL);
    move_to(painter, box_px.left, box_px.top);
    sixel_add_image(&painter->bytes, &painter->image, scale, box_px);
}

const struct buffer *graphics_painter_paint(struct graphics_painter *painter,
                                            const struct picture *picture)
{
    painter->bytes.length = 0;
    struct box box = subimage_bounds(picture, &painter->last);
    if (box.bottom == 0)
        return &painter->bytes;

    const struct picture *beneath = painter->height > 0 ? &painter->last : NULL;
    if (!beneath)
        box = (struct box){0, 0, PICTURE_SIZE, PICTURE_SIZE};
    if (painter->placement.mode == DISPLAY_SIXEL)
        paint_sixel(painter, box, picture, beneath);
    else if (!paint_kitty(painter, box, picture, beneath))
        return &painter->bytes; // the next picture makes up for it
    if (painter->placement.mode == DISPLAY_SIXEL || painter->caps.stacks_images)
        painter->height = (painter->height + 1) % MAX_STACK_HEIGHT;
    painter->last = *picture;
    return &painter->bytes;
}

void graphics_painter_remove(const struct graphics_painter *painter, struct buffer *bytes)
{
    if (painter->placement.mode == DISPLAY_KITTY)
        delete_stack(painter, painter->stack, bytes);
}
