// Writes pictures, as they come, to a GIF that loops.
#ifndef TP8_CAPTURE_GIF_H
#define TP8_CAPTURE_GIF_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "base/picture.h"

enum { GIF_FPS = 30 }; // browsers slow down a GIF that is much faster

struct gif;

// NULL for want of memory. A `scale` under 1 means the usual one.
struct gif *gif_open(FILE *stream, int32_t scale);

void gif_add(struct gif *gif, const struct picture *picture);

// The stream stays open. False if anything could not be written.
bool gif_close(struct gif *gif);

#endif
