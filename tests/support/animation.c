// Seeded sequences of pictures that do what games do, for testing encoders.
#include "support/animation.h"

#include <sys/param.h>

enum { LAST = PICTURE_SIZE - 1 };

struct area {
    int32_t left, top, right, bottom;
};

int32_t animation_random(struct animation *animation, int32_t low, int32_t high)
{
    animation->random = animation->random * 1664525U + 1013904223U;
    return low + (int32_t)((uint64_t)animation->random * (uint32_t)(high - low + 1) >> 32);
}

static uint8_t any_colour(struct animation *animation)
{
    return (uint8_t)(animation->first_colour +
                     animation_random(animation, 0, animation->colours - 1));
}

static struct area any_area(struct animation *animation, int32_t largest)
{
    const int32_t left = animation_random(animation, -largest / 2, LAST);
    const int32_t top = animation_random(animation, -largest / 2, LAST);
    const int32_t right = left + animation_random(animation, 1, largest);
    const int32_t bottom = top + animation_random(animation, 1, largest);
    return (struct area){MAX(left, 0), MAX(top, 0), MIN(right, PICTURE_SIZE),
                         MIN(bottom, PICTURE_SIZE)};
}

// One pixel in `rarity` has a colour of its own.
static void fill(struct animation *animation, struct area area, int32_t rarity)
{
    const uint8_t colour = any_colour(animation);
    for (int32_t y = area.top; y < area.bottom; y++)
        for (int32_t x = area.left; x < area.right; x++)
            animation->picture.pixels[y][x] =
                animation_random(animation, 1, rarity) == 1 ? any_colour(animation) : colour;
}

// What leaves the picture comes back on the other side.
static void slide(struct animation *animation, struct area area, int32_t right, int32_t down)
{
    const struct picture before = animation->picture;
    for (int32_t y = area.top; y < area.bottom; y++)
        for (int32_t x = area.left; x < area.right; x++)
            animation->picture.pixels[y][x] = before.pixels[(y - down) & LAST][(x - right) & LAST];
}

static void slide_any_way(struct animation *animation, struct area area, int32_t reach)
{
    const int32_t right =
        animation_random(animation, 0, 2) ? animation_random(animation, -reach, reach) : 0;
    const int32_t down =
        animation_random(animation, 0, 1) ? 2 * animation_random(animation, -3, 3) : 0;
    slide(animation, area, right, down + (animation_random(animation, 0, 7) == 0));
}

static void cut(struct animation *animation)
{
    fill(animation, (struct area){0, 0, PICTURE_SIZE, PICTURE_SIZE}, 200);
    for (int32_t count = animation_random(animation, 5, 60); count > 0; count--) {
        const struct area area = any_area(animation, 32);
        fill(animation, area, animation_random(animation, 2, 60));
    }
}

static void parallax(struct animation *animation)
{
    for (int32_t top = 0, bottom = 0; top < PICTURE_SIZE; top = bottom) {
        bottom = top + 2 * animation_random(animation, 1, 16);
        bottom = MIN(bottom, PICTURE_SIZE);
        slide(animation, (struct area){0, top, PICTURE_SIZE, bottom},
              animation_random(animation, -5, 5), 0);
    }
}

struct animation animation_start(uint32_t seed)
{
    struct animation animation = {.random = seed * 2654435761U};
    animation.colours =
        animation_random(&animation, 2, animation_random(&animation, 0, 3) ? 8 : PICTURE_COLOURS);
    animation.first_colour = animation_random(&animation, 0, PICTURE_COLOURS - animation.colours);
    cut(&animation);
    return animation;
}

void animation_advance(struct animation *animation)
{
    const int32_t status_bar = animation_random(animation, 0, 20);
    switch (animation_random(animation, 0, 9)) {
    case 0: cut(animation); break;
    case 1: fill(animation, any_area(animation, 80), 1); break;
    case 2: fill(animation, any_area(animation, 3), 2); break;
    case 3: parallax(animation); break;
    case 4:
    case 5:
        for (int32_t count = animation_random(animation, 1, 12); count > 0; count--)
            slide_any_way(animation, any_area(animation, 60), 4);
        break;
    case 6:
        slide_any_way(animation, (struct area){0, status_bar, PICTURE_SIZE, LAST - status_bar}, 3);
        break;
    default: slide_any_way(animation, (struct area){0, 0, PICTURE_SIZE, PICTURE_SIZE}, 18); break;
    }
}
