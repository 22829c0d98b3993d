#include "lettering/erase.h"

#include <string.h>

enum { NOTHING = UINT8_MAX, GLYPH_RUN = 3 }; // a longer run of holes is an outline or a shadow

// The nearest pixel, in one direction, that is not a hole (a pixel of an erased letter).
struct neighbour {
    uint8_t colour; // NOTHING at the picture's edge
    int32_t distance;
};

struct holes {
    bool at[PICTURE_SIZE][PICTURE_SIZE];
    bool in_row[PICTURE_SIZE];
};

static struct neighbour find_neighbour(const struct picture *picture, const struct holes *holes,
                                       struct point from, struct point step)
{
    for (int32_t distance = 1;; distance++) {
        const int32_t x = from.x + distance * step.x, y = from.y + distance * step.y;
        if (x < 0 || x >= PICTURE_SIZE || y < 0 || y >= PICTURE_SIZE)
            return (struct neighbour){NOTHING, 2 * PICTURE_SIZE};
        if (!holes->at[y][x])
            return (struct neighbour){picture->pixels[y][x], distance};
    }
}

static struct neighbour nearer(struct neighbour one, struct neighbour other)
{
    return one.distance <= other.distance ? one : other;
}

// A colour that is on both sides of a hole most likely runs on behind it.
static uint8_t guess_colour(const struct picture *picture, const struct holes *holes,
                            struct point at, struct neighbour left, struct neighbour right)
{
    const bool sides_agree = left.colour == right.colour && left.colour != NOTHING;
    if (sides_agree && left.distance + right.distance <= GLYPH_RUN + 1)
        return left.colour;
    const struct neighbour above = find_neighbour(picture, holes, at, (struct point){0, -1});
    const struct neighbour below = find_neighbour(picture, holes, at, (struct point){0, 1});
    if (above.colour == below.colour && above.colour != NOTHING)
        return above.colour;
    const uint8_t colour = nearer(nearer(above, below), nearer(left, right)).colour;
    return sides_agree ? left.colour : colour == NOTHING ? 0 : colour;
}

// Fills the holes from `at` rightwards, and returns the column after the last.
static int32_t fill_run(struct picture *picture, const struct holes *holes, struct point at)
{
    struct neighbour left = find_neighbour(picture, holes, at, (struct point){-1, 0});
    struct neighbour right = find_neighbour(picture, holes, at, (struct point){1, 0});
    for (; at.x < PICTURE_SIZE && holes->at[at.y][at.x]; at.x++, left.distance++, right.distance--)
        picture->pixels[at.y][at.x] = guess_colour(picture, holes, at, left, right);
    return at.x;
}

void erase_letters(struct picture *picture, const struct letters *letters)
{
    static const uint16_t no_owners[PICTURE_SIZE];
    struct holes holes = {0};
    for (int32_t y = 0; y < PICTURE_SIZE; y++) {
        holes.in_row[y] = memcmp(letters->owners[y], no_owners, sizeof no_owners) != 0;
        for (int32_t x = 0; holes.in_row[y] && x < PICTURE_SIZE; x++)
            holes.at[y][x] = letters_show_pixel(letters, x, y);
    }
    for (int32_t y = 0; y < PICTURE_SIZE; y++)
        for (int32_t x = 0; holes.in_row[y] && x < PICTURE_SIZE; x++)
            if (holes.at[y][x])
                x = fill_run(picture, &holes, (struct point){x, y});
}
