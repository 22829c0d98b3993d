// Tracks the save that cartdata() maps into memory at ADDR_CARTDATA.
#ifndef TP8_RUNTIME_CARTDATA_H
#define TP8_RUNTIME_CARTDATA_H

#include "runtime/host.h"

struct runtime;

enum { CARTDATA_SLOTS = 4 }; // observed: a cart may switch among this many

struct cartdata {
    char ids[CARTDATA_SLOTS][SAVE_ID_LIMIT + 1];
    size_t id_count, open; // `open` indexes `ids`, once there is any
};

// Hands the save to the host if the cart has written to it.
void cartdata_sync(struct runtime *runtime);

#endif
