#include "terminal/picture/subimage.h"

#include <string.h>
#include <sys/param.h>

struct box subimage_bounds(const struct picture *picture, const struct picture *last)
{
    struct box box = {PICTURE_SIZE, PICTURE_SIZE, 0, 0};
    for (int32_t y = 0; y < PICTURE_SIZE; y++) {
        const uint8_t *now = picture->pixels[y];
        const uint8_t *before = last->pixels[y];
        if (memcmp(now, before, PICTURE_SIZE) == 0)
            continue;
        int32_t left = 0;
        int32_t right = PICTURE_SIZE;
        while (left < box.left && now[left] == before[left])
            left++;
        while (right > box.right && now[right - 1] == before[right - 1])
            right--;
        box = (struct box){left, MIN(box.top, y), right, y + 1};
    }
    return box;
}

void subimage_cut(struct subimage *image, struct box box, const struct picture *picture,
                  const struct picture *last)
{
    bool used[SUBIMAGE_CLEAR + 1] = {false};
    for (int32_t y = box.top; y < box.bottom; y++)
        for (int32_t x = box.left; x < box.right; x++) {
            const uint8_t pixel = picture->pixels[y][x];
            image->indices[y][x] = last && last->pixels[y][x] == pixel ? SUBIMAGE_CLEAR : pixel;
            used[image->indices[y][x]] = true;
        }

    uint8_t index_of[SUBIMAGE_CLEAR + 1] = {0};
    image->box = box;
    image->colour_count = 0;
    for (int32_t colour = SUBIMAGE_CLEAR; colour >= 0; colour--)
        if (used[colour]) {
            index_of[colour] = (uint8_t)image->colour_count;
            image->colours[image->colour_count++] = (uint8_t)colour;
        }
    for (int32_t y = box.top; y < box.bottom; y++)
        for (int32_t x = box.left; x < box.right; x++)
            image->indices[y][x] = index_of[image->indices[y][x]];
}
