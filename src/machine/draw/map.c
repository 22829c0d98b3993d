// The map is drawn a row of tiles at a time: their sprites are gathered side by side, and then
// painted in whole vectors.
#include "machine/draw/map.h"

#include <string.h>

#include "machine/draw/draw_cost.h"
#include "machine/draw/sprite_sheet.h"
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

// The state of one call of map().
struct map_call {
    struct sprite_sheet sheet;
    struct tiles tiles;
    int32_t layers;
    struct point origin; // where tile (0, 0) is on the screen
    struct box part;     // the tiles that are seen
};

// The slow path, a sprite at a time. Returns how many pixels the sprites cover.
__attribute__((noinline)) static int32_t copy_by_sprites(const struct map_call *call)
{
    const struct sprite_sheet *const sheet = &call->sheet;
    int32_t painted = 0;
    for (int32_t y = call->part.top; y < call->part.bottom; y++) {
        for (int32_t x = call->part.left; x < call->part.right; x++) {
            const uint8_t sprite = tiles_sprite(sheet->machine, &call->tiles, x, y);
            if (!sprite_is_drawn(sheet->machine, sprite, call->layers))
                continue;
            const struct point at = {call->origin.x + x * SPRITE_SIZE,
                                     call->origin.y + y * SPRITE_SIZE};
            const struct blit blit = {.from =
                                          box_at(sprite_corner(sprite), SPRITE_SIZE, SPRITE_SIZE),
                                      .to = box_at(at, SPRITE_SIZE, SPRITE_SIZE)};
            painted += sheet_is_screen(sheet) ? sheet_copy_plainly(sheet, &blit)
                                              : sheet_copy(sheet, &blit);
        }
    }
    return painted;
}

enum { ROW_TILES = SCREEN_SIZE / SPRITE_SIZE + 1, ROW_PITCH = SCREEN_PITCH + VECTOR_BYTES };

// The pixels of a row of tiles, side by side. The row starts up to a tile left of the screen.
struct row_buffer {
    _Alignas(
        VECTOR_BYTES) uint8_t rows[SPRITE_SIZE][ROW_PITCH]; // undefined where no sprite is drawn
    uint8_t drawn[ROW_PITCH];                               // a mask of the sprites that are
};

// The sprite numbers of row `y`: in the map itself if they are contiguous, or else in `spare`.
__attribute__((always_inline)) static inline const uint8_t *
read_row(const struct map_call *call, int32_t y, uint8_t spare[ROW_TILES])
{
    const struct machine *const machine = call->sheet.machine;
    const struct tiles *const tiles = &call->tiles;
    const int32_t left = call->part.left, last = call->part.right - 1;
    const int32_t start = tiles->start + y * tiles->width;
    if (tiles_hold(tiles, left, y) && last < tiles->width &&
        is_shared_map(start + left) == is_shared_map(start + last))
        return tiles_locate(machine, tiles, y * tiles->width + left);
    for (int32_t x = left; x <= last; x++)
        spare[x - left] = tiles_sprite(machine, tiles, x, y);
    return spare;
}

// Copies the sprites into the buffer, from its pixel `left` on. Returns how many are drawn.
static inline int32_t gather_sprites(struct row_buffer *restrict buffer,
                                     const struct map_call *call, const uint8_t *sprites,
                                     int32_t left)
{
    const struct machine *const machine = call->sheet.machine;
    int32_t count = 0;
    memset(buffer->drawn, 0, sizeof buffer->drawn);
    for (ptrdiff_t i = 0; i < call->part.right - call->part.left; i++) {
        if (!sprite_is_drawn(machine, sprites[i], call->layers))
            continue;
        const uint8_t *const source = call->sheet.pixels + sprite_offset(sprites[i]);
        const ptrdiff_t place = (left >> 1) + i * SPRITE_BYTES;
#pragma GCC unroll 8
        for (ptrdiff_t y = 0; y < SPRITE_SIZE; y++)
            memcpy(&buffer->rows[y][place], source + y * SCREEN_PITCH, SPRITE_BYTES);
        memset(&buffer->drawn[place], 0xff, SPRITE_BYTES);
        count++;
    }
    return count;
}

// `corner` is where the row buffer starts on the screen.
static inline void paint_buffer(const struct row_buffer *buffer, const struct canvas *canvas,
                                const struct recolouring *recolouring, struct point corner,
                                struct box shown)
{
    for (int32_t x = vector_start(shown.left); x < shown.right; x += VECTOR_PIXELS) {
        const pixel_vector drawn =
            vector_at(buffer->drawn, x - corner.x) & vector_between(x, shown.left, shown.right);
        if (!(drawn[0] | drawn[1]))
            continue;
        for (ptrdiff_t y = shown.top; y < shown.bottom; y++) {
            const struct vector_ink ink =
                recolour(recolouring, vector_at(buffer->rows[y - corner.y], x - corner.x));
            canvas_blend_vector(canvas, x, y, ink.colours, ink.mask & drawn);
        }
    }
}

static int32_t copy_by_rows(const struct map_call *call)
{
    const struct canvas canvas = call->sheet.canvas;
    const struct recolouring recolouring = recolouring_open(call->sheet.machine);
    const int32_t left = call->origin.x + call->part.left * SPRITE_SIZE;
    const int32_t right = call->origin.x + call->part.right * SPRITE_SIZE;
    struct row_buffer buffer;
    uint8_t spare[ROW_TILES] = {0};
    int32_t painted = 0;
    for (int32_t y = call->part.top; y < call->part.bottom; y++) {
        const struct point corner = {-(-left & (SPRITE_SIZE - 1)),
                                     call->origin.y + y * SPRITE_SIZE};
        const int32_t count =
            gather_sprites(&buffer, call, read_row(call, y, spare), left - corner.x);
        if (count == 0)
            continue;
        const struct box shown =
            box_intersect((struct box){left, corner.y, right, corner.y + SPRITE_SIZE}, canvas.clip);
        paint_buffer(&buffer, &canvas, &recolouring, corner, shown);
        // Only the first and the last tile can have lost columns to the clip.
        const int32_t cut_left = buffer.drawn[(left - corner.x) / 2] ? shown.left - left : 0;
        const int32_t cut_right =
            buffer.drawn[(right - corner.x) / 2 - 1] ? right - shown.right : 0;
        painted += (count * SPRITE_SIZE - cut_left - cut_right) * (shown.bottom - shown.top);
    }
    return painted;
}

void draw_map(struct machine *machine, struct box part, struct point to, int32_t layers)
{
    struct map_call call = {.tiles = tiles_open(machine), .layers = layers};
    sheet_open(&call.sheet, machine);
    const struct point corner = canvas_point(&call.sheet.canvas, to);
    call.origin =
        (struct point){corner.x - part.left * SPRITE_SIZE, corner.y - part.top * SPRITE_SIZE};
    call.part = box_intersect(part, tiles_in_view(call.sheet.canvas.clip, call.origin));

    int32_t painted = 0;
    if (!box_is_empty(call.sheet.canvas.clip) && !box_is_empty(call.part))
        painted = call.sheet.patterned || sheet_is_screen(&call.sheet) ? copy_by_sprites(&call)
                                                                       : copy_by_rows(&call);
    charge(machine, SPRITE_PIXEL_CYCLES * painted);
}
