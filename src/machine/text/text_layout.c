// The manual says little of when text wraps and scrolls. All of it is as observed on PICO-8 0.2.7.
#include "machine/text/text_layout.h"

#include "machine/draw/draw_cost.h"

// A scroll of any distance costs this, so text scrolls by at no more than 64 lines a second.
enum { SCROLL_CYCLES = CYCLES_PER_SECOND / 64 };

struct text_layout layout_start(const struct machine *machine, const struct style *style,
                                bool scrolls)
{
    const struct cursor cursor = cursor_get(machine);
    return (struct text_layout){
        .at = {cursor.x, cursor.y},
        .home = {cursor.home_x, cursor.y},
        .last_width = style->width,
        .wrap_x = lesser(machine->ram[ADDR_CLIP + 2], SCREEN_SIZE),
        .scrolls = scrolls && !(machine->ram[ADDR_CHIPSET] & CHIPSET_NO_SCROLL),
    };
}

void layout_save_cursor(const struct text_layout *layout, struct machine *machine)
{
    cursor_set(machine, (struct cursor){layout->at.x, layout->at.y, cursor_get(machine).home_x});
}

void layout_load_cursor(struct text_layout *layout, const struct machine *machine)
{
    const struct cursor cursor = cursor_get(machine);
    layout->at = (struct point){cursor.x, cursor.y};
}

// Sets each row within the clip to the one `rows` further down, or past the bottom to `colour`.
static void move_rows_up(const struct text_target *target, int32_t rows, uint8_t colour)
{
    const struct canvas canvas = target->canvas;
    for (int32_t x = 0; x < SCREEN_SIZE; x += WORD_PIXELS) {
        const pixel_word mask = word_between(canvas.clip.left - x, canvas.clip.right - x);
        for (int32_t y = canvas.clip.top; y < canvas.clip.bottom; y++) {
            pixel_word pixels = word_of(colour);
            if (y + rows < SCREEN_SIZE)
                pixels = bytes_load(&canvas.pixels[(y + rows) * SCREEN_PITCH + x / 2], WORD_BYTES);
            canvas_blend_word(&canvas, x / WORD_PIXELS, y, pixels, mask);
        }
    }
}

void layout_clear(struct text_layout *layout, const struct text_target *target, uint8_t colour)
{
    move_rows_up(target, SCREEN_SIZE, colour);
    layout->at = (struct point){0, 0};
    charge(target->machine, box_area(WHOLE_SCREEN) / FILLED_PIXELS_PER_CYCLE);
}

// How far `height` rows at the cursor would run off the bottom of a screen that scrolls.
static int32_t overhang(const struct text_layout *layout, const struct text_target *target,
                        int32_t height)
{
    return layout->scrolls ? layout->at.y - target->canvas.camera_y + height - SCREEN_SIZE : 0;
}

static void scroll(struct text_layout *layout, const struct text_target *target, int32_t rows)
{
    move_rows_up(target, rows, 0);
    if (target_is_logged(target))
        print_log_scroll(&target->machine->print_log, rows);
    layout->at.y -= rows;
    charge(target->machine, SCROLL_CYCLES);
}

static void start_line(struct text_layout *layout, const struct style *style)
{
    layout->at.x = layout->home.x;
    layout->at.y += layout->line_height != 0 ? layout->line_height : style->height;
    layout->line_height = 0;
}

// A newline scrolls by at most one line of the built-in font, whatever the style.
void layout_new_line(struct text_layout *layout, const struct text_target *target,
                     const struct style *style)
{
    start_line(layout, style);
    if (overhang(layout, target, FONT_HEIGHT) > 0)
        scroll(layout, target, FONT_HEIGHT);
}

void layout_tab(struct text_layout *layout, const struct style *style)
{
    const int32_t width = style_tab_width(style);
    const int32_t origin = style->tabs_from_home ? layout->home.x : 0;
    layout->at.x = origin + (layout->at.x - origin + width) / width * width;
}

void layout_decorate(struct text_layout *layout, struct point offset)
{
    const struct point place = {layout->last.x + offset.x, layout->last.y + offset.y};
    layout->last = layout->at;
    layout->at = place;
    layout->decorating = true;
}

// A character wraps by its single width, even when it is doubled.
static void make_room(struct text_layout *layout, const struct text_target *target,
                      const struct style *style, const struct text_glyph *glyph)
{
    if (style->flags & STYLE_WRAPPED && layout->at.x + glyph->width > layout->wrap_x)
        start_line(layout, style);
    const int32_t hidden_rows =
        overhang(layout, target, style->offset_y + glyph->height * style_scale_y(style));
    if (hidden_rows > 0)
        scroll(layout, target, hidden_rows);
}

void layout_put(struct text_layout *layout, const struct text_target *target,
                const struct style *style, const struct text_glyph *glyph)
{
    if (layout->decorating) {
        glyph_draw(target, style, glyph, layout->at);
        layout->at = layout->last;
        layout->decorating = false;
    } else {
        layout->last = layout->at;
        make_room(layout, target, style, glyph);
        glyph_draw(target, style, glyph, layout->at);
        layout->last_width = glyph->width * style_scale_x(style);
        layout->at.x += layout->last_width;
    }
    layout->line_height = greater(layout->line_height, glyph->height * style_scale_y(style));
}
