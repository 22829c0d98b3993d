// The real struct host: it serves a cart from the settings, the files and the clock.
#ifndef TP8_HOST_SYSTEM_HOST_H
#define TP8_HOST_SYSTEM_HOST_H

#include "capture/frame_ring.h"
#include "host/cart_output.h"
#include "host/save_cache.h"
#include "runtime/host.h"

// The struct must not move while it is open.
struct system_host {
    struct host host;
    struct sandbox sandbox;
    struct log *log;
    struct save_cache saves;
    struct cart_output output;
    struct frame_ring frames;     // for extcmd("video"); the game adds each frame
    int64_t video_start;          // the picture in `frames` that the next video is to start with
    int64_t count_at_last_video;  // of the pictures in `frames`
    FILE *serial_in, *serial_out; // -i and -o, or NULL
    char *listing, *parameter;

    // What the cart or its pause menu has asked for.
    char *clipboard; // UTF-8, or NULL
    bool muted, quitting;
    int32_t volume_percent;
};

// Close the host even if this fails.
bool system_host_open(struct system_host *system, const struct host_settings *settings,
                      struct log *log, struct problem *problem);

// False if something that should have been written was not.
bool system_host_close(struct system_host *system);

#endif
