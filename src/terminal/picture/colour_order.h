// Puts the pairs of colours that a frame needs in an order that changes one colour at a time.
#ifndef TP8_TERMINAL_PICTURE_COLOUR_ORDER_H
#define TP8_TERMINAL_PICTURE_COLOUR_ORDER_H

#include "terminal/picture/dirty_runs.h"

// Picks the pair to paint after the current colours, and marks it as painted. NULL if all are.
struct colour_pair *colour_order_next(struct dirty_runs *dirty, const struct text_output *output);

#endif
