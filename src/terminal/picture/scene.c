// The frame that is wanted, as cells, and the terminal that is to show it.
#include "terminal/picture/scene.h"

#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

enum {
    LONG_RUN = 8,      // cells; a longer run takes hardly more bytes to paint
    LOWER_HALF = 2,    // as a pattern
    GOOD_CONTRAST = 80 // in brightness, between a letter and its paper
};

static bool frame_open(struct frame *frame, const struct scene *scene)
{
    const int32_t cells = (int32_t)scene_row(scene, scene_unknown_row(scene) + 1) + FRAME_SLACK;
    frame->looks = calloc((size_t)cells, sizeof *frame->looks);
    frame->alike = calloc((size_t)cells, sizeof *frame->alike);
    if (frame->looks)
        cells_fill(frame->looks, cells, CELL_UNKNOWN);
    return frame->looks && frame->alike;
}

bool scene_open(struct scene *scene, const struct canvas *canvas,
                const struct presentation *presentation, const struct placement *placement,
                const struct colours *colours)
{
    *scene = (struct scene){*canvas, *placement, .colours = colours};
    scene->columns = placement->exact ? placement->shown.x : placement->columns;
    scene->column_width = placement->columns / scene->columns;
    glyphs_init(&scene->glyphs, placement->mode);
    for (int32_t upper = 0; upper < PICTURE_COLOURS; upper++)
        for (int32_t lower = 0; lower < PICTURE_COLOURS; lower++)
            scene->halves[upper][lower] =
                colours_cell(colours, colours->stand_in[upper], colours->stand_in[lower],
                             LOWER_HALF, scene->glyphs.full, 0);
    memset(&scene->picture, UINT8_MAX, sizeof scene->picture); // unlike any picture

    struct spelling spelling = presentation->spelling;
    spelling.has_symbols = placement->mode != DISPLAY_ASCII && canvas->quadrants;
    const bool has_lettering = !placement->exact && !presentation->hides_lettering;
    if (has_lettering)
        scene->lettering = lettering_new(placement->columns, placement->rows, &spelling);
    if (!placement->exact)
        scene->scaler = scaler_new(placement, colours);
    return (scene->lettering || !has_lettering) && (scene->scaler || placement->exact) &&
           frame_open(&scene->wanted, scene) && frame_open(&scene->former, scene);
}

void scene_close(struct scene *scene)
{
    lettering_free(scene->lettering);
    free(scene->scaler);
    free(scene->wanted.looks);
    free(scene->wanted.alike);
    free(scene->former.looks);
    free(scene->former.alike);
}

// The colour with the most solid runs, where long ones count for more.
static cell commonest_solid(const struct scene *scene)
{
    int32_t counts[COLOUR_LIMIT] = {0};
    for (int32_t row = 0; row < scene->placement.rows; row += scene->column_width) {
        const cell *looks = scene->wanted.looks + scene_row(scene, row);
        const int16_t *alike = scene->wanted.alike + scene_row(scene, row);
        for (int32_t x = 0; x < scene->columns; x += alike[x])
            counts[cell_paper(looks[x])] +=
                cell_is_solid(looks[x]) * MIN(alike[x] * scene->column_width, LONG_RUN);
    }
    int32_t best = 0;
    for (int32_t colour = 1; colour < scene->colours->count; colour++)
        if (counts[colour] > counts[best])
            best = colour;
    return cell_solid(best);
}

static void lay_exactly(struct scene *scene, const bool changed[PICTURE_SIZE])
{
    const int32_t rows = scene->placement.rows, lines = scene->placement.shown.y;
    const int32_t columns = scene->columns;
    for (int32_t row = 0; row < rows; row++) {
        const int32_t upper = row * lines / rows, lower = (2 * row + 1) * lines / (2 * rows);
        if (!changed[upper] && !changed[lower])
            continue;
        cell *cells = scene->wanted.looks + scene_row(scene, row);
        for (int32_t x = 0; x < columns; x++)
            cells[x] =
                scene->halves[scene->picture.pixels[upper][x]][scene->picture.pixels[lower][x]];
        cells_count_alike(cells, columns, scene->wanted.alike + scene_row(scene, row));
    }
}

static int32_t contrast(const struct colours *colours, int32_t one, int32_t other)
{
    return abs(colours->brightness[one] - colours->brightness[other]);
}

// A letter stands on the picture, unless it would be harder to read there than the cart had it.
static cell letter_cell(const struct scene *scene, const struct lettered_cell *letter)
{
    const struct colours *colours = scene->colours;
    const int32_t ink = colours->stand_in[letter->ink];
    const int32_t backdrop = colours->stand_in[letter->backdrop];
    int32_t paper = scaler_average(scene->scaler, letter->column, letter->top, letter->bottom);
    if (contrast(colours, ink, paper) < MIN(contrast(colours, ink, backdrop), GOOD_CONTRAST) ||
        paper == ink)
        paper = backdrop;
    return letter->sign == ' ' ? cell_solid(paper)
                               : cell_make(paper, ink, CELL_PATTERNS + letter->sign);
}

static void lay_scaled(struct scene *scene, const bool changed[PICTURE_SIZE],
                       const struct lettered *lettered)
{
    cell *looks = memcpy(scene->wanted.looks, scaler_scale(scene->scaler, &scene->picture, changed),
                         (size_t)scene_row(scene, scene->placement.rows) * sizeof(cell));
    for (int32_t i = 0; lettered && i < lettered->count; i++) {
        const struct lettered_cell *letter = &lettered->cells[i];
        looks[scene_row(scene, letter->row) + letter->column] = letter_cell(scene, letter);
    }
    for (int32_t row = 0; row < scene->placement.rows; row++)
        cells_count_alike(looks + scene_row(scene, row), scene->columns,
                          scene->wanted.alike + scene_row(scene, row));
}

bool scene_set_picture(struct scene *scene, const struct picture *picture,
                       const struct printed_text *printed)
{
    const size_t count = (size_t)scene_row(scene, scene->placement.rows);
    memcpy(scene->former.looks, scene->wanted.looks, count * sizeof *scene->wanted.looks);
    memcpy(scene->former.alike, scene->wanted.alike, count * sizeof *scene->wanted.alike);
    const struct lettered *lettered =
        scene->lettering ? lettering_apply(scene->lettering, picture, printed) : NULL;
    if (lettered)
        picture = &lettered->picture;
    bool changed[PICTURE_SIZE];
    for (int32_t y = 0; y < PICTURE_SIZE; y++)
        changed[y] = memcmp(scene->picture.pixels[y], picture->pixels[y], PICTURE_SIZE) != 0;
    scene->picture = *picture;
    if (scene->scaler)
        lay_scaled(scene, changed, lettered);
    else
        lay_exactly(scene, changed);

    // Erasing reaches the edge of the window, so beside a narrower picture it must be the
    // surround's.
    scene->blank = !scene->canvas.erases_in_colour   ? CELL_UNKNOWN
                   : scene_reaches_right_edge(scene) ? commonest_solid(scene)
                                                     : cell_solid(surround_colour(&scene->canvas));
    return memcmp(scene->former.looks, scene->wanted.looks, count * sizeof(cell)) != 0;
}
