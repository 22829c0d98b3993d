// Plays a cart's sfx or music into a WAV file, without running the cart.
#ifndef TP8_CAPTURE_SOUND_EXPORT_H
#define TP8_CAPTURE_SOUND_EXPORT_H

#include <stdio.h>

#include "cart/cart.h"

bool sound_export_has_music(const uint8_t rom[CART_ROM_SIZE], int32_t pattern);

// Both are false if the file is incomplete. An sfx that loops is played for 32 notes, and music
// until it ends or would repeat.
bool sound_export_sfx(FILE *stream, const uint8_t rom[CART_ROM_SIZE], int32_t sfx);
bool sound_export_music(FILE *stream, const uint8_t rom[CART_ROM_SIZE], int32_t pattern);

#endif
