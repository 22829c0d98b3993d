// Plain text put straight on the displayed picture, for what the console itself has to say.
#ifndef TP8_MACHINE_TEXT_STAMP_H
#define TP8_MACHINE_TEXT_STAMP_H

#include "base/picture.h"
#include "base/printed.h"

// It is added to `printed` too. `at` is not negative. A control code leaves a gap.
void stamp_text(struct picture *picture, struct printed_text *printed, const char *text,
                struct point at, uint8_t colour);

#endif
