// Writes a cart, or a part of one, to a file in the format that the file's name asks for.
#ifndef TP8_HOST_EXPORT_H
#define TP8_HOST_EXPORT_H

#include "cart/p8_writer.h"
#include "host/export_request.h"
#include "host/log.h"
#include "host/sandbox.h"

struct exporter {
    const struct host_settings *settings;
    struct log *log;               // is told of each file that is written
    const struct sandbox *sandbox; // if a cart is asking; NULL if the user is
};

// `request->name` is the path. It never replaces the cart's own file or one that the cart includes.
bool export_cart(const struct exporter *exporter, const struct cart *cart,
                 const struct export_request *request, struct problem *problem);

// Whether the cart is a .p8 file as PICO-8 saves it, which is all that export_update() can change.
bool export_can_update(const struct host_settings *settings, const char *cart_path);

// Makes the changes in the cart's own file.
bool export_update(const struct exporter *exporter, const char *cart_path,
                   struct p8_changes changes, struct problem *problem);

#endif
