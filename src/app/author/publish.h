// --import and --export: converts a cart, or moves its pictures and sounds in and out.
#ifndef TP8_APP_AUTHOR_PUBLISH_H
#define TP8_APP_AUTHOR_PUBLISH_H

#include "app/options/options.h"

// Nothing is run. Returns the exit status.
int publish_cart(const struct options *options);

#endif
