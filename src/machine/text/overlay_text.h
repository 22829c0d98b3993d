// Draws plain text over the displayed picture, for the pause menu and the banner.
#ifndef TP8_MACHINE_TEXT_OVERLAY_TEXT_H
#define TP8_MACHINE_TEXT_OVERLAY_TEXT_H

#include "base/picture.h"
#include "base/printed.h"

// Also adds the glyphs to `printed`. `at` is not negative. A control code leaves a gap.
void overlay_text(struct picture *picture, struct printed_text *printed, const char *text,
                  struct point at, uint8_t colour);

#endif
