// The frame that is wanted, as cells, and the terminal that is to show it.
#include "terminal/picture/scene.h"

#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

enum { LONG_RUN = 8 }; // cells; a longer run takes hardly more bytes to paint

static bool frame_open(struct frame *frame, const struct scene *scene)
{
    const int32_t cells = (int32_t)scene_row(scene, scene_unknown_row(scene) + 1) + FRAME_SLACK;
    frame->looks = calloc((size_t)cells, sizeof *frame->looks);
    frame->alike = calloc((size_t)cells, sizeof *frame->alike);
    if (frame->looks)
        cells_fill(frame->looks, cells, CELL_UNKNOWN);
    return frame->looks && frame->alike;
}

bool scene_open(struct scene *scene, const struct canvas *canvas, const struct placement *placement)
{
    scene->canvas = *canvas;
    scene->placement = *placement;
    scene->columns = placement->exact ? PICTURE_SIZE : placement->columns;
    scene->column_width = placement->columns / scene->columns;
    colours_init(&scene->colours, canvas->depth);
    glyphs_init(&scene->glyphs, placement->mode);
    mosaic_init(&scene->mosaic, placement->mode, scene->columns, placement->rows);
    memset(&scene->picture, UINT8_MAX, sizeof scene->picture); // unlike any picture
    return frame_open(&scene->wanted, scene) && frame_open(&scene->former, scene);
}

void scene_close(struct scene *scene)
{
    free(scene->wanted.looks);
    free(scene->wanted.alike);
    free(scene->former.looks);
    free(scene->former.alike);
}

// The colour with the most solid runs, where long ones count for more.
static cell commonest_solid(const struct scene *scene)
{
    int32_t counts[PICTURE_COLOURS] = {0};
    for (int32_t row = 0; row < scene->placement.rows; row += scene->column_width) {
        const cell *looks = scene->wanted.looks + scene_row(scene, row);
        const int16_t *alike = scene->wanted.alike + scene_row(scene, row);
        for (int32_t x = 0; x < scene->columns; x += alike[x])
            counts[cell_base(looks[x])] +=
                cell_is_solid(looks[x]) * MIN(alike[x] * scene->column_width, LONG_RUN);
    }
    int32_t best = 0;
    for (int32_t colour = 1; colour < PICTURE_COLOURS; colour++)
        if (counts[colour] > counts[best])
            best = colour;
    return cell_solid(best);
}

bool scene_set_picture(struct scene *scene, const struct picture *picture)
{
    const size_t count = (size_t)scene_row(scene, scene->placement.rows);
    memcpy(scene->former.looks, scene->wanted.looks, count * sizeof *scene->wanted.looks);
    memcpy(scene->former.alike, scene->wanted.alike, count * sizeof *scene->wanted.alike);
    bool changed[PICTURE_SIZE];
    for (int32_t y = 0; y < PICTURE_SIZE; y++) {
        uint8_t line[PICTURE_SIZE];
        memcpy(line, picture->pixels[y], sizeof line);
        if (scene->canvas.depth == COLOURS_16)
            for (int32_t x = 0; x < PICTURE_SIZE; x++)
                line[x] = scene->colours.stand_in[line[x]];
        changed[y] = memcmp(scene->picture.pixels[y], line, sizeof line) != 0;
        memcpy(scene->picture.pixels[y], line, sizeof line);
    }
    const int32_t columns = scene->columns;
    for (int32_t row = 0; row < scene->placement.rows; row++) {
        cell *cells = scene->wanted.looks + scene_row(scene, row);
        int16_t *alike = scene->wanted.alike + scene_row(scene, row);
        if (!mosaic_row_is_stale(&scene->mosaic, changed, row))
            continue;
        if (mosaic_repeats_row(&scene->mosaic, row)) {
            memcpy(cells, cells - columns, (size_t)columns * sizeof *cells);
            memcpy(alike, alike - columns, (size_t)columns * sizeof *alike);
        } else {
            mosaic_lay_row(&scene->mosaic, &scene->picture, row, cells);
            cells_count_alike(cells, columns, alike);
        }
    }
    // Erasing reaches the edge of the window, and must not colour what is beside the picture.
    const bool coloured = scene->canvas.erases_in_colour && scene_reaches_right_edge(scene);
    scene->blank = coloured ? commonest_solid(scene) : CELL_UNKNOWN;
    return memcmp(scene->former.looks, scene->wanted.looks, count * sizeof(cell)) != 0;
}
