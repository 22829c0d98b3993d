// A cartridge: its ROM, its code, and where each line of the code came from.
#ifndef TP8_CART_CART_H
#define TP8_CART_CART_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/bbs_id.h"
#include "base/picture.h"
#include "base/problem.h"
#include "base/rom.h"

enum {
    CART_ROM_SIZE = ADDR_USER,
    CART_FILE_LIMIT = 4 << 20, // bytes in a cart or an included file
    CART_CODE_LIMIT = 1 << 20, // characters, includes and all; PICO-8's own limit is 65535
    CART_INCLUDE_LIMIT = 1024,
    CART_INCLUDED_LIMIT = 32 << 20, // bytes in all the files that it includes
};

struct cart {
    uint8_t rom[CART_ROM_SIZE];
    char *code; // P8SCII, with every #include expanded, and a terminator after its length
    size_t code_length;
    bool ends_mid_line;   // its file stops in a line of code, which has been given a line ending
    struct picture label; // black if it has none
    struct bbs_id bbs_id; // for stat(101); the host sets it if the cart has come from the BBS
    char *path;
    struct origin *origins;
    size_t origin_count;
    size_t shares; // owners beside the first
};

// A file in memory.
struct file_contents {
    char *path;
    uint8_t *bytes;
    size_t size;
};

// Fetches what `#include name` means in the cart at `cart_path`. The reader frees the file.
struct cart_includer {
    void *context;
    bool (*fetch)(void *context, const char *cart_path, const char *name,
                  struct file_contents *file, struct problem *problem);
};

// A line as an editor counts it.
struct cart_place {
    const char *file;
    int32_t line;
};

// A line as PICO-8's editor counts it: from 1 in each tab, with the tabs counted from 0.
struct cart_tab_place {
    int32_t tab, line;
};

// Reads a .p8, .p8.png, .p8.rom or plain code, told apart by content, or returns NULL. Without an
// includer, #include lines stay as they are.
struct cart *cart_read(const struct file_contents *file, const struct cart_includer *includer,
                       struct problem *problem);

// Gives the cart one more owner, who is to free it too.
struct cart *cart_share(struct cart *cart);

// Frees the cart once its last owner has called this.
void cart_free(struct cart *cart);

void file_contents_free(struct file_contents *file);

// Where line `code_line` of the code, counted from 1, was written.
struct cart_place cart_locate(const struct cart *cart, int32_t code_line);
struct cart_tab_place cart_locate_in_tabs(const struct cart *cart, int32_t code_line);

// The ROM of a new cart, which is not all zeroes.
void cart_blank_rom(uint8_t rom[CART_ROM_SIZE]);

#endif
