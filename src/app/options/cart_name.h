// Finds the cart that a name on the command line means, as PICO-8 does.
#ifndef TP8_APP_OPTIONS_CART_NAME_H
#define TP8_APP_OPTIONS_CART_NAME_H

#include "app/options/options.h"
#include "host/path.h"

// Tries the name with .p8 and .p8.png, and then in -root_path. Returns `name` if that names a file
// as it is or if there is no such cart, and otherwise the text of `found`.
const char *cart_name_complete(const struct options *options, const char *name, struct path *found);

#endif
