// export(), save() and import() as a cart calls them, which takes --allow-writes. Each serves its
// function of struct host, and tells the log why it fails.
#ifndef TP8_HOST_CART_COMMANDS_H
#define TP8_HOST_CART_COMMANDS_H

#include "host/cart_output.h"

void cart_command_export(struct cart_output *output, const struct cart *cart, const char *text);
void cart_command_save(struct cart_output *output, const struct cart *cart, const char *name);

// A replay of an import `was_allowed` when it was recorded.
bool cart_command_import(struct cart_output *output, struct cart *cart, const char *text,
                         bool was_allowed);

#endif
