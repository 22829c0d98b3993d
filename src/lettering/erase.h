// Takes letters out of a picture, and guesses what was behind them from the pixels around.
#ifndef TP8_LETTERING_ERASE_H
#define TP8_LETTERING_ERASE_H

#include "lettering/letters.h"

// Erases only the letters that are shown as text.
void erase_letters(struct picture *picture, const struct letters *letters);

#endif
