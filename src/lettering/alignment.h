// Guesses whether the cart meant each phrase to be flush left, centred or flush right.
#ifndef TP8_LETTERING_ALIGNMENT_H
#define TP8_LETTERING_ALIGNMENT_H

#include "lettering/phrases.h"

// Sets each phrase's `alignment`, and its `previous` from among the last picture's phrases.
void alignment_guess(struct phrases *phrases, const struct phrases *old);

#endif
