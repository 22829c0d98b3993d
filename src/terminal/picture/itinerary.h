// Puts the pairs of colours that a frame needs in an order that changes one colour at a time.
#ifndef TP8_TERMINAL_PICTURE_ITINERARY_H
#define TP8_TERMINAL_PICTURE_ITINERARY_H

#include "terminal/picture/patches.h"

// The pair to paint after this pen's, which it marks as painted; NULL if all are.
struct pair *itinerary_next(struct patches *patches, const struct pen *pen);

#endif
