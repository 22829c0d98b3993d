// The files that a cart makes with printh() and extcmd(). They go under plain names into
// files/CART/ in the data folder, or with --allow-writes into the cart's own folder.
#ifndef TP8_HOST_CART_OUTPUT_H
#define TP8_HOST_CART_OUTPUT_H

#include <stdint.h>

#include "host/log.h"
#include "host/sandbox.h"

enum {
    CART_OUTPUT_BYTE_LIMIT = 16 << 20,
    CART_OUTPUT_FILE_LIMIT = 256
}; // for each cart, over all its runs

struct cart_output {
    const struct sandbox *sandbox;
    struct log *log;
    bool measured; // the counts below have been taken
    int64_t byte_count, file_count;
    int64_t desktop_byte_count, desktop_file_count;
    bool has_failed; // something could not be written
};

// Serves log_to_file() of struct host.
void cart_output_log(struct cart_output *output, const char *name, const char *text, size_t length,
                     bool overwrite);

// Writes a picture or a video. An empty name stands for the game's name and a number.
void cart_output_capture(struct cart_output *output, const char *name, const char *ending,
                         const void *bytes, size_t size);

// A game's name, from the path of its first cart. The game's other carts share that name.
struct path cart_output_game_name(const char *cart_path);

#endif
