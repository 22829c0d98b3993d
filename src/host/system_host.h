// All that a cart can reach outside itself: the files, the log, the clock and the sound's volume.
#ifndef TP8_HOST_SYSTEM_HOST_H
#define TP8_HOST_SYSTEM_HOST_H

#include "capture/frame_ring.h"
#include "host/bbs_loader.h"
#include "host/cart_output.h"
#include "host/save_cache.h"
#include "runtime/host.h"

// The struct must not move while it is open.
struct system_host {
    struct sandbox sandbox;
    struct log *log;
    struct save_cache saves;
    struct cart_output output;
    struct downloader downloader;
    struct frame_ring frames;     // for extcmd("video"); the game adds each frame
    int64_t video_start;          // the picture in `frames` that the next video is to start with
    int64_t count_at_last_video;  // of the pictures in `frames`
    FILE *serial_in, *serial_out; // -i and -o, or NULL
    char *parameter;              // P8SCII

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

// Each serves the function of that name in struct host. The caller frees a list.
fixed system_host_seed(const struct system_host *system);
void system_host_date(const struct system_host *system, bool local, int32_t fields[DATE_FIELDS]);
void system_host_copy(struct system_host *system, const char *text, size_t length);
char *system_host_list(struct system_host *system, const char *folder);
size_t system_host_receive(const struct system_host *system, enum host_stream stream,
                           uint8_t *bytes, size_t count);
void system_host_send(struct system_host *system, enum host_stream stream, const uint8_t *bytes,
                      size_t count);
void system_host_screenshot(struct system_host *system, const struct picture *picture,
                            const char *name, int32_t scale);
void system_host_mark_video_start(struct system_host *system);
void system_host_save_video(struct system_host *system, const char *name, int32_t scale);
struct loudness system_host_loudness(const struct system_host *system);
void system_host_set_loudness(struct system_host *system, struct loudness wanted);

#endif
