// The map is drawn a row of tiles at a time: their sprites are gathered side by side, and then
// painted in whole blocks.
#include "machine/draw/map.h"

#include <string.h>

#include "machine/draw/cost.h"
#include "machine/draw/sheet.h"
#include "machine/draw/tiles.h"

// Observed: a map in low memory is taken to be as large as it would be if it had not been moved.
struct point map_size(const struct machine *machine)
{
    const struct tiles tiles = tiles_open(machine);
    const int32_t count = tiles.start < ADDR_UPPER ? LOW_MAP_END - ADDR_MAP : tiles.count;
    return (struct point){tiles.width, count / tiles.width};
}

uint8_t map_get(const struct machine *machine, struct point tile)
{
    const struct tiles tiles = tiles_open(machine);
    return tiles_sprite(machine, &tiles, tile.x, tile.y);
}

void map_set(struct machine *machine, struct point tile, uint8_t sprite)
{
    const struct tiles tiles = tiles_open(machine);
    if (!tiles_hold(&tiles, tile.x, tile.y))
        return;
    const int32_t index = tile.y * tiles.width + tile.x;
    const int32_t address = tiles.start + index;
    if (is_shared_map(address))
        machine->shared_map[address - SHARED_MAP_ALIAS] = sprite;
    else
        machine->ram[address] = sprite;

    // Observed: the sprites get their copy as if a map in low memory had not been moved.
    if (tiles.start < ADDR_UPPER && index >= ADDR_SHARED_MAP)
        machine->ram[memory_sprites(machine) + (size_t)index] = sprite;
}

// The tiles that touch the clip, if tile (0, 0) is at `origin` on the screen.
static struct box tiles_in_view(struct box clip, struct point origin)
{
    return (struct box){(clip.left - origin.x) >> 3, (clip.top - origin.y) >> 3,
                        (clip.right - origin.x + 7) >> 3, (clip.bottom - origin.y + 7) >> 3};
}

// One call's drawing.
struct view {
    struct sheet sheet;
    struct tiles tiles;
    int32_t layers;
    struct point origin; // where tile (0, 0) is on the screen
    struct box part;     // the tiles that are seen
};

// The plain way, a sprite at a time. Returns how many pixels they cover, as copy_in_bands() does.
__attribute__((noinline)) static int32_t copy_singly(const struct view *view)
{
    const struct sheet *const sheet = &view->sheet;
    int32_t painted = 0;
    for (int32_t y = view->part.top; y < view->part.bottom; y++) {
        for (int32_t x = view->part.left; x < view->part.right; x++) {
            const uint8_t sprite = tiles_sprite(sheet->machine, &view->tiles, x, y);
            if (!sprite_is_drawn(sheet->machine, sprite, view->layers))
                continue;
            const struct point at = {view->origin.x + x * SPRITE_SIZE,
                                     view->origin.y + y * SPRITE_SIZE};
            const struct blit blit = {.from =
                                          box_at(sprite_corner(sprite), SPRITE_SIZE, SPRITE_SIZE),
                                      .to = box_at(at, SPRITE_SIZE, SPRITE_SIZE)};
            painted += sheet_is_screen(sheet) ? sheet_copy_plainly(sheet, &blit)
                                              : sheet_copy(sheet, &blit);
        }
    }
    return painted;
}

enum { BAND_TILES = SCREEN_SIZE / SPRITE_SIZE + 1, BAND_PITCH = SCREEN_PITCH + BLOCK_BYTES };

// The sprites of a row of tiles, side by side. It starts up to a tile left of the screen.
struct band {
    _Alignas(BLOCK_BYTES) uint8_t rows[SPRITE_SIZE][BAND_PITCH]; // anything, where none is drawn
    uint8_t drawn[BAND_PITCH];                                   // a mask
};

// The sprites of a row of tiles, in the map itself if they are side by side there.
__attribute__((always_inline)) static inline const uint8_t *
read_row(const struct view *view, int32_t y, uint8_t spare[BAND_TILES])
{
    const struct machine *const machine = view->sheet.machine;
    const struct tiles *const tiles = &view->tiles;
    const int32_t left = view->part.left, last = view->part.right - 1;
    const int32_t start = tiles->start + y * tiles->width;
    if (tiles_hold(tiles, left, y) && last < tiles->width &&
        is_shared_map(start + left) == is_shared_map(start + last))
        return tiles_locate(machine, tiles, y * tiles->width + left);
    for (int32_t x = left; x <= last; x++)
        spare[x - left] = tiles_sprite(machine, tiles, x, y);
    return spare;
}

// Puts them in the band, from its pixel `left` on. Returns how many are drawn.
static inline int32_t gather(struct band *restrict band, const struct view *view,
                             const uint8_t *sprites, int32_t left)
{
    const struct machine *const machine = view->sheet.machine;
    int32_t count = 0;
    memset(band->drawn, 0, sizeof band->drawn);
    for (ptrdiff_t i = 0; i < view->part.right - view->part.left; i++) {
        if (!sprite_is_drawn(machine, sprites[i], view->layers))
            continue;
        const uint8_t *const source = view->sheet.pixels + sprite_offset(sprites[i]);
        const ptrdiff_t place = (left >> 1) + i * SPRITE_BYTES;
#pragma GCC unroll 8
        for (ptrdiff_t y = 0; y < SPRITE_SIZE; y++)
            memcpy(&band->rows[y][place], source + y * SCREEN_PITCH, SPRITE_BYTES);
        memset(&band->drawn[place], 0xff, SPRITE_BYTES);
        count++;
    }
    return count;
}

// `corner` is where the band starts on the screen.
static inline void paint_band(const struct band *band, const struct canvas *canvas,
                              const struct recolouring *recolouring, struct point corner,
                              struct box shown)
{
    for (int32_t x = block_start(shown.left); x < shown.right; x += BLOCK_PIXELS) {
        const block drawn =
            block_at(band->drawn, x - corner.x) & block_between(x, shown.left, shown.right);
        if (!(drawn[0] | drawn[1]))
            continue;
        for (ptrdiff_t y = shown.top; y < shown.bottom; y++) {
            const struct block_ink ink =
                recolour(recolouring, block_at(band->rows[y - corner.y], x - corner.x));
            canvas_blend_block(canvas, x, y, ink.colours, ink.mask & drawn);
        }
    }
}

static int32_t copy_in_bands(const struct view *view)
{
    const struct canvas canvas = view->sheet.canvas;
    const struct recolouring recolouring = recolouring_open(view->sheet.machine);
    const int32_t left = view->origin.x + view->part.left * SPRITE_SIZE;
    const int32_t right = view->origin.x + view->part.right * SPRITE_SIZE;
    struct band band;
    uint8_t spare[BAND_TILES] = {0};
    int32_t painted = 0;
    for (int32_t y = view->part.top; y < view->part.bottom; y++) {
        const struct point corner = {-(-left & (SPRITE_SIZE - 1)),
                                     view->origin.y + y * SPRITE_SIZE};
        const int32_t count = gather(&band, view, read_row(view, y, spare), left - corner.x);
        if (count == 0)
            continue;
        const struct box shown =
            box_intersect((struct box){left, corner.y, right, corner.y + SPRITE_SIZE}, canvas.clip);
        paint_band(&band, &canvas, &recolouring, corner, shown);
        // Only the first and the last tile can have lost columns to the clip.
        const int32_t cut_left = band.drawn[(left - corner.x) / 2] ? shown.left - left : 0;
        const int32_t cut_right = band.drawn[(right - corner.x) / 2 - 1] ? right - shown.right : 0;
        painted += (count * SPRITE_SIZE - cut_left - cut_right) * (shown.bottom - shown.top);
    }
    return painted;
}

void draw_map(struct machine *machine, struct box part, struct point to, int32_t layers)
{
    struct view view = {.tiles = tiles_open(machine), .layers = layers};
    sheet_open(&view.sheet, machine);
    const struct point corner = canvas_point(&view.sheet.canvas, to);
    view.origin =
        (struct point){corner.x - part.left * SPRITE_SIZE, corner.y - part.top * SPRITE_SIZE};
    view.part = box_intersect(part, tiles_in_view(view.sheet.canvas.clip, view.origin));

    int32_t painted = 0;
    if (!box_is_empty(view.sheet.canvas.clip) && !box_is_empty(view.part))
        painted = view.sheet.patterned || sheet_is_screen(&view.sheet) ? copy_singly(&view)
                                                                       : copy_in_bands(&view);
    charge(machine, SPRITE_PIXEL_CYCLES * painted);
}
