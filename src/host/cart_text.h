// Reads a cart's own text again, for what needs more of it than its ROM and code.
#ifndef TP8_HOST_CART_TEXT_H
#define TP8_HOST_CART_TEXT_H

#include "host/settings.h"

// The caller frees it. It is empty if the cart is not text, or cannot be read a second time.
struct file_contents cart_text_read(const struct host_settings *settings, const char *path);

#endif
