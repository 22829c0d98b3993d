// The manual says little of when text wraps and scrolls. All of it is as observed on PICO-8 0.2.7.
#include "machine/text/layout.h"

#include "machine/draw/cost.h"

// However far it goes, so that text scrolls by at no more than 64 lines a second.
enum { SCROLL_CYCLES = CYCLES_PER_SECOND / 64 };

struct layout layout_start(const struct machine *machine, const struct style *style, bool scrolls)
{
    const struct cursor cursor = cursor_get(machine);
    return (struct layout){
        .at = {cursor.x, cursor.y},
        .home = {cursor.home_x, cursor.y},
        .last_width = style->width,
        .wrap_x = lesser(machine->ram[ADDR_CLIP + 2], SCREEN_SIZE),
        .scrolls = scrolls && !(machine->ram[ADDR_CHIPSET] & CHIPSET_NO_SCROLL),
    };
}

void layout_save_cursor(const struct layout *layout, struct machine *machine)
{
    cursor_set(machine, (struct cursor){layout->at.x, layout->at.y, cursor_get(machine).home_x});
}

void layout_load_cursor(struct layout *layout, const struct machine *machine)
{
    const struct cursor cursor = cursor_get(machine);
    layout->at = (struct point){cursor.x, cursor.y};
}

// Sets each row within the clip to the one `rows` further down, or past the bottom to `colour`.
static void pull_up(const struct page *page, int32_t rows, uint8_t colour)
{
    const struct canvas canvas = page->canvas;
    for (int32_t x = 0; x < SCREEN_SIZE; x += STRIP_PIXELS) {
        const strip mask = strip_between(canvas.clip.left - x, canvas.clip.right - x);
        for (int32_t y = canvas.clip.top; y < canvas.clip.bottom; y++) {
            strip pixels = strip_of(colour);
            if (y + rows < SCREEN_SIZE)
                pixels = bytes_load(&canvas.pixels[(y + rows) * SCREEN_PITCH + x / 2], STRIP_BYTES);
            canvas_blend(&canvas, x / STRIP_PIXELS, y, pixels, mask);
        }
    }
}

void layout_clear(struct layout *layout, const struct page *page, uint8_t colour)
{
    pull_up(page, SCREEN_SIZE, colour);
    layout->at = (struct point){0, 0};
    charge(page->machine, box_area(WHOLE_SCREEN) / FILLED_PIXELS_PER_CYCLE);
}

// How far `height` rows at the cursor would run off the bottom of a screen that scrolls.
static int32_t overhang(const struct layout *layout, const struct page *page, int32_t height)
{
    return layout->scrolls ? layout->at.y - page->canvas.camera_y + height - SCREEN_SIZE : 0;
}

static void scroll(struct layout *layout, const struct page *page, int32_t rows)
{
    pull_up(page, rows, 0);
    if (page_is_logged(page))
        print_log_scroll(&page->machine->print_log, rows);
    layout->at.y -= rows;
    charge(page->machine, SCROLL_CYCLES);
}

static void start_line(struct layout *layout, const struct style *style)
{
    layout->at.x = layout->home.x;
    layout->at.y += layout->line_height != 0 ? layout->line_height : style->height;
    layout->line_height = 0;
}

// It scrolls by a line of the built-in font at most, whatever the style.
void layout_new_line(struct layout *layout, const struct page *page, const struct style *style)
{
    start_line(layout, style);
    if (overhang(layout, page, FONT_HEIGHT) > 0)
        scroll(layout, page, FONT_HEIGHT);
}

void layout_tab(struct layout *layout, const struct style *style)
{
    const int32_t width = style_tab_width(style);
    const int32_t origin = style->tabs_from_home ? layout->home.x : 0;
    layout->at.x = origin + (layout->at.x - origin + width) / width * width;
}

void layout_decorate(struct layout *layout, struct point offset)
{
    const struct point place = {layout->last.x + offset.x, layout->last.y + offset.y};
    layout->last = layout->at;
    layout->at = place;
    layout->decorating = true;
}

// A character wraps by its single width, even when it is doubled.
static void make_room(struct layout *layout, const struct page *page, const struct style *style,
                      const struct glyph *glyph)
{
    if (style->flags & STYLE_WRAPPED && layout->at.x + glyph->width > layout->wrap_x)
        start_line(layout, style);
    const int32_t hidden_rows =
        overhang(layout, page, style->offset_y + glyph->height * style_scale_y(style));
    if (hidden_rows > 0)
        scroll(layout, page, hidden_rows);
}

void layout_put(struct layout *layout, const struct page *page, const struct style *style,
                const struct glyph *glyph)
{
    if (layout->decorating) {
        glyph_draw(page, style, glyph, layout->at);
        layout->at = layout->last;
        layout->decorating = false;
    } else {
        layout->last = layout->at;
        make_room(layout, page, style, glyph);
        glyph_draw(page, style, glyph, layout->at);
        layout->last_width = glyph->width * style_scale_x(style);
        layout->at.x += layout->last_width;
    }
    layout->line_height = greater(layout->line_height, glyph->height * style_scale_y(style));
}
