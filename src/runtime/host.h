// The host is the only way out of the sandbox: every request that a cart can make of the system. A
// run may depend on the host's files, but on no other state of it. The host tells the user of any
// request that it refuses.
//
// Text and names are P8SCII, as the cart gave them. `from` is the path of the running cart.
#ifndef TP8_RUNTIME_HOST_H
#define TP8_RUNTIME_HOST_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/fixed.h"
#include "cart/cart.h"

enum { SAVE_SIZE = 256, SAVE_ID_LIMIT = 64, VOLUME_STEPS = 8 };

enum { VIDEO_SECONDS = 16 }; // observed: the longest video that a cart can save

enum { DATE_FIELDS = 6 }; // year, month, day, hour, minute, second

enum host_stream { STREAM_STANDARD, STREAM_FILE }; // stdin and stdout; the files of -i and -o

struct loudness {
    bool muted;
    int32_t steps; // up to VOLUME_STEPS
};

struct host {
    void *context;
    const char *parameter; // the first cart's stat(6), or NULL
    bool interactive;      // someone is there to choose "quit" from the pause menu

    // A seed for the random generator, each time a cart starts.
    fixed (*seed)(void *context);
    void (*date)(void *context, bool local, int32_t fields[DATE_FIELDS]);

    // Tells the user of something other than an error: why the cart has stopped, or a call that had
    // no effect.
    void (*notify)(void *context, const char *text);

    // printh(): a line for the log, a line for a file, and text for the clipboard.
    void (*log)(void *context, const char *text, size_t length);
    void (*log_to_file)(void *context, const char *name, const char *text, size_t length,
                        bool overwrite);
    void (*copy)(void *context, const char *text, size_t length);

    // The cart that `name` or "#id" means, with all that cstore() has written to it; or NULL.
    // Without `from`, the name is the path of a cart that was loaded before.
    struct cart *(*load)(void *context, const char *from, const char *name);
    bool (*read_rom)(void *context, const char *from, const char *name, uint8_t rom[CART_ROM_SIZE]);
    // With a NULL name, writes to the running cart.
    void (*write_rom)(void *context, const char *from, const char *name, size_t address,
                      const uint8_t *bytes, size_t count);
    // export(), save() and import(), each with its one argument. An import changes the cart's ROM
    // or label, and returns whether it did.
    void (*export_cart)(void *context, const struct cart *cart, const char *request);
    void (*save_cart)(void *context, const struct cart *cart, const char *name);
    bool (*import_picture)(void *context, struct cart *cart, const char *request);
    // The carts and folders in a folder, a line each, valid until the next call; or NULL.
    const char *(*list)(void *context, const char *folder);

    // Returns false, with `data` all zeroes, if there is no such save.
    bool (*read_save)(void *context, const char *id, uint8_t data[SAVE_SIZE]);
    // `written` marks the bytes that the cart has written since the last call.
    void (*write_save)(void *context, const char *id, const uint8_t data[SAVE_SIZE],
                       const bool written[SAVE_SIZE]);

    // serial(). Each returns how many bytes it moved.
    size_t (*receive)(void *context, enum host_stream stream, uint8_t *bytes, size_t count);
    size_t (*send)(void *context, enum host_stream stream, const uint8_t *bytes, size_t count);

    // Saves a picture. An empty name, or a `scale` of 0, leaves the choice to the host.
    void (*screenshot)(void *context, const struct picture *picture, const char *name,
                       int32_t scale);

    // Marks where the next video is to start, and saves the video; see screenshot().
    void (*mark_video_start)(void *context);
    void (*save_video)(void *context, const char *name, int32_t scale);

    struct loudness (*loudness)(void *context);
    void (*set_loudness)(void *context, struct loudness loudness);
    void (*quit)(void *context);
};

#endif
