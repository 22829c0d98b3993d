// cartdata() in PICO-8's own file, cdata/ID.p8d.txt: 64 numbers of eight hexadecimal digits each,
// eight to a line.
#ifndef TP8_HOST_CARTDATA_FILE_H
#define TP8_HOST_CARTDATA_FILE_H

#include "host/save_cache.h"
#include "runtime/host.h"

// The id must be one that cartdata() accepts, which cannot lead out of the folder.
bool cartdata_file_read(struct save_cache *saves, const char *id, uint8_t data[SAVE_SIZE]);
void cartdata_file_write(struct save_cache *saves, const char *id, const uint8_t data[SAVE_SIZE],
                         const bool written[SAVE_SIZE]);

#endif
