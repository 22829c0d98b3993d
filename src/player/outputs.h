// Keeps the files that options name for output from replacing what the user cannot get back.
#ifndef TP8_PLAYER_OUTPUTS_H
#define TP8_PLAYER_OUTPUTS_H

#include "base/problem.h"
#include "player/options.h"

// False if one of them is a cart, a file that the cart includes, or an input of this run.
bool outputs_are_safe(const struct options *options, struct problem *problem);

#endif
