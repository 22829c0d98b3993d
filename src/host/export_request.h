// The one string that PICO-8's export and import take: a file's name, with switches around it.
#ifndef TP8_HOST_EXPORT_REQUEST_H
#define TP8_HOST_EXPORT_REQUEST_H

#include "base/box.h"
#include "base/problem.h"
#include "host/path.h"

enum { NO_SOUND_CHOSEN = -1 };

struct export_request {
    struct path name;
    bool label;         // -l: the label, in place of the sprite sheet
    bool code_only;     // -t: a .p8.rom of only the compressed code
    int32_t sfx, music; // -sfx N and -music N
    struct point at;    // -x N and -y N
    int32_t shrink;     // -s N
};

// It refuses a request for HTML or binaries.
bool export_request_parse(struct export_request *request, const char *text,
                          struct problem *problem);

#endif
