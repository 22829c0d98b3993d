// cartdata() in PICO-8's own file, cdata/ID.p8d.txt: 64 numbers of eight hexadecimal digits each,
// eight to a line.
#ifndef TP8_PLAYER_SAVES_H
#define TP8_PLAYER_SAVES_H

#include "player/store.h"
#include "runtime/host.h"

// The id must be one that cartdata() accepts, which cannot lead out of the folder.
bool saves_read(struct store *store, const char *id, uint8_t data[SAVE_SIZE]);
void saves_write(struct store *store, const char *id, const uint8_t data[SAVE_SIZE],
                 const bool written[SAVE_SIZE]);

#endif
