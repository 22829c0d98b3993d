// Encodes a picture as a PNG file.
#ifndef TP8_CAPTURE_SCREENSHOT_H
#define TP8_CAPTURE_SCREENSHOT_H

#include <stddef.h>
#include <stdint.h>

#include "base/picture.h"

// The file's bytes, which the caller frees; or NULL. A `scale` under 1 means the usual one.
void *screenshot_encode(const struct picture *picture, int32_t scale, size_t *size);

#endif
