#include "app/author/publish.h"

#include <stdlib.h>

#include "host/cart_loader.h"
#include "host/export.h"
#include "host/import.h"

// Imports go into the exported files if there are any, and otherwise into the cart's own.
static bool publish(const struct options *options, struct cart *cart, struct log *log,
                    struct problem *problem)
{
    const struct exporter exporter = {&options->host, log, NULL};
    struct export_request request;
    for (size_t i = 0; i < options->imports.count; i++)
        if (!export_request_parse(&request, options->imports.texts[i], problem) ||
            !import_picture(cart, &request, log, problem))
            return false;
    for (size_t i = 0; i < options->exports.count; i++)
        if (!export_request_parse(&request, options->exports.texts[i], problem) ||
            !export_cart(&exporter, cart, &request, problem))
            return false;
    if (options->exports.count > 0)
        return true;
    const struct p8_changes changes = {.rom = cart->rom, .label = &cart->label};
    if (!export_update(&exporter, cart->path, changes, problem))
        return false;
    log_note(log, "imported into %s", cart->path);
    return true;
}

int publish_cart(const struct options *options)
{
    struct log log;
    log_open(&log, false); // which holds nothing back, and so cannot fail
    struct problem problem;
    struct cart *cart = cart_loader_read_source(&options->host, &problem);
    const bool is_done = cart && publish(options, cart, &log, &problem);
    if (!is_done)
        log_set_failure(&log, &problem);
    cart_free(cart);
    log_close(&log);
    return is_done ? EXIT_SUCCESS : EXIT_FAILURE;
}
