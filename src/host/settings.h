// Which cart to run, and what it may reach outside itself.
#ifndef TP8_HOST_SETTINGS_H
#define TP8_HOST_SETTINGS_H

#include "capture/settings.h"
#include "cart/cart.h"

enum { VOLUME_FULL = 100 };

// Hears of each cart or included file that is about to be read, even one that is missing, and of
// each cart that cstore() has written.
struct file_listener {
    void (*on_read)(void *context, const char *path); // either may be NULL
    void (*on_write)(void *context, const char *path);
    void *context;
};

// Each string is NULL unless the user gave it.
struct host_settings {
    const char *cart_path;
    const struct file_contents *piped_cart; // what came from stdin; cart_path then only names it
    const struct archive *archive;          // the zip or export that holds the cart, if any
    const char *parameter;                  // the first cart's stat(6)
    const char *home, *root_path;
    const char *serial_in_path, *serial_out_path;
    bool scripted; // the run repeats exactly: it has a fixed seed and date, and no lasting saves
    bool headless; // it is scripted, and has no terminal or clock either
    bool allow_writes, kiosk;
    bool keeps_saves; // even in a kiosk
    bool mute;
    int32_t volume_percent;
    struct capture_settings capture;
    struct file_listener listener;
};

// Whether saves, recordings and the list of recent carts are kept in the data folder.
static inline bool settings_keep_progress(const struct host_settings *settings)
{
    return !settings->scripted && !settings->kiosk;
}

#endif
