#include "host/system_host.h"

#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <time.h>
#include <unistd.h>

#include "base/p8scii.h"
#include "capture/screenshot.h"
#include "host/cart_finder.h"

fixed system_host_seed(const struct system_host *system)
{
    fixed value = FIXED_ONE;
    if (!system->sandbox.settings->scripted && getentropy(&value, sizeof value) != 0)
        value = (fixed)time(NULL);
    return value;
}

void system_host_date(const struct system_host *system, bool local, int32_t fields[DATE_FIELDS])
{
    struct tm now = {.tm_year = 2024 - 1900, .tm_mday = 2, .tm_hour = 3, .tm_min = 4, .tm_sec = 5};
    if (!system->sandbox.settings->scripted)
        (local ? localtime_r : gmtime_r)(&(time_t){time(NULL)}, &now);
    const int32_t values[DATE_FIELDS] = {now.tm_year + 1900, now.tm_mon + 1, now.tm_mday,
                                         now.tm_hour,        now.tm_min,     now.tm_sec};
    memcpy(fields, values, sizeof values);
}

void system_host_copy(struct system_host *system, const char *text, size_t length)
{
    free(system->clipboard);
    system->clipboard = p8scii_to_utf8(text, length);
}

char *system_host_list(struct system_host *system, const char *folder)
{
    const struct path path =
        sandbox_locate(&system->sandbox, system->sandbox.settings->cart_path, folder);
    struct problem problem;
    if (!sandbox_may_read(&system->sandbox, path.text, &problem)) {
        log_warn(system->log, "cannot list %s", problem_text(&problem).text);
        return NULL;
    }
    return list_carts(system->sandbox.settings->archive, path.text);
}

// In a live run stdin is the keyboard's.
size_t system_host_receive(const struct system_host *system, enum host_stream stream,
                           uint8_t *bytes, size_t count)
{
    FILE *standard = system->sandbox.settings->headless && !isatty(STDIN_FILENO) ? stdin : NULL;
    FILE *source = stream == STREAM_FILE ? system->serial_in : standard;
    return source ? fread(bytes, 1, count, source) : 0;
}

void system_host_send(struct system_host *system, enum host_stream stream, const uint8_t *bytes,
                      size_t count)
{
    if (stream == STREAM_STANDARD)
        log_bytes(system->log, (const char *)bytes, count);
    else if (system->serial_out)
        fwrite(bytes, 1, count, system->serial_out);
}

void system_host_screenshot(struct system_host *system, const struct picture *picture,
                            const char *name, int32_t scale)
{
    size_t size;
    void *png = screenshot_encode(
        picture, scale > 0 ? scale : system->sandbox.settings->capture.screenshot_scale, &size);
    if (png)
        cart_output_capture(&system->output, name, ".png", png, size);
    free(png);
}

void system_host_mark_video_start(struct system_host *system)
{
    if (!system->sandbox.settings->kiosk && frame_ring_open(&system->frames))
        system->video_start = system->frames.count;
}

// One video for each picture at most, so that a loop of such calls cannot hold up the frame.
void system_host_save_video(struct system_host *system, const char *name, int32_t scale)
{
    if (system->count_at_last_video == system->frames.count)
        return;
    system->count_at_last_video = system->frames.count;
    size_t size;
    void *gif =
        frame_ring_encode(&system->frames, system->video_start,
                          scale > 0 ? scale : system->sandbox.settings->capture.gif_scale, &size);
    if (gif)
        cart_output_capture(&system->output, name, ".gif", gif, size);
    free(gif);
}

struct loudness system_host_loudness(const struct system_host *system)
{
    const int32_t steps = (system->volume_percent * VOLUME_STEPS + VOLUME_FULL / 2) / VOLUME_FULL;
    return (struct loudness){system->muted, steps};
}

void system_host_set_loudness(struct system_host *system, struct loudness wanted)
{
    if (wanted.steps != system_host_loudness(system).steps)
        system->volume_percent = wanted.steps * VOLUME_FULL / VOLUME_STEPS;
    system->muted = wanted.muted;
}

bool system_host_open(struct system_host *system, const struct host_settings *settings,
                      struct log *log, struct problem *problem)
{
    *system = (struct system_host){
        .sandbox.settings = settings,
        .log = log,
        .saves = {.sandbox = &system->sandbox, .log = log},
        .output = {.sandbox = &system->sandbox, .log = log},
        .frames.seconds = settings->capture.gif_seconds,
        .parameter = strdup(settings->parameter ? settings->parameter : ""),
        .muted = settings->mute,
        .volume_percent = settings->volume_percent,
    };
    char *parameter = system->parameter;
    if (!parameter)
        return problem_set(problem, "out of memory");
    parameter[p8scii_from_utf8(parameter, parameter, strlen(parameter))] = '\0';

    return sandbox_init(&system->sandbox, settings, problem) &&
           file_open(settings->serial_in_path, "rbe", &system->serial_in, problem) &&
           file_open(settings->serial_out_path, "wbe", &system->serial_out, problem);
}

bool system_host_close(struct system_host *system)
{
    bool complete =
        save_cache_flush(&system->saves) && !system->saves.has_failed && !system->output.has_failed;
    struct problem problem;
    if (system->serial_out &&
        !file_close(system->sandbox.settings->serial_out_path, system->serial_out, &problem)) {
        log_problem(system->log, &problem);
        complete = false;
    }
    if (system->serial_in)
        fclose(system->serial_in);
    save_cache_free(&system->saves);
    frame_ring_close(&system->frames);
    free(system->parameter);
    free(system->clipboard);
    return complete;
}
