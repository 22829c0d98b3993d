// Refuses an output file that would overwrite something that the user cannot get back.
#ifndef TP8_APP_OPTIONS_OVERWRITE_CHECK_H
#define TP8_APP_OPTIONS_OVERWRITE_CHECK_H

#include "app/options/options.h"
#include "base/problem.h"

// False if an output file is a cart, a file that the cart includes, or an input of this run.
bool overwrite_check(const struct options *options, struct problem *problem);

#endif
