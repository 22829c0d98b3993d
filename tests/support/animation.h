// Seeded sequences of pictures that do what games do, for testing encoders.
#ifndef TP8_TESTS_SUPPORT_ANIMATION_H
#define TP8_TESTS_SUPPORT_ANIMATION_H

#include "base/picture.h"

struct animation {
    uint32_t random;
    int32_t colours; // it uses this many, from `first_colour`
    int32_t first_colour;
    struct picture picture;
};

struct animation animation_start(uint32_t seed);

// Changes the picture: by a scroll, sprites, parallax, specks, noise or a cut to another scene.
void animation_advance(struct animation *animation);

// From `low` to `high`, both included.
int32_t animation_random(struct animation *animation, int32_t low, int32_t high);

#endif
