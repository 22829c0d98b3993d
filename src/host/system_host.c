#include "host/system_host.h"

#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <time.h>
#include <unistd.h>

#include "base/p8scii.h"
#include "capture/screenshot.h"
#include "host/cart_finder.h"
#include "host/cart_loader.h"
#include "host/cartdata_file.h"

static fixed seed(void *context)
{
    const struct system_host *system = context;
    fixed value = FIXED_ONE;
    if (!system->sandbox.settings->scripted && getentropy(&value, sizeof value) != 0)
        value = (fixed)time(NULL);
    return value;
}

static void date(void *context, bool local, int32_t fields[DATE_FIELDS])
{
    const struct system_host *system = context;
    struct tm now = {.tm_year = 2024 - 1900, .tm_mday = 2, .tm_hour = 3, .tm_min = 4, .tm_sec = 5};
    if (!system->sandbox.settings->scripted)
        (local ? localtime_r : gmtime_r)(&(time_t){time(NULL)}, &now);
    const int32_t values[DATE_FIELDS] = {now.tm_year + 1900, now.tm_mon + 1, now.tm_mday,
                                         now.tm_hour,        now.tm_min,     now.tm_sec};
    memcpy(fields, values, sizeof values);
}

static void notify(void *context, const char *text)
{
    struct system_host *system = context;
    log_note(system->log, "%s", text);
}

static void log_line(void *context, const char *text, size_t length)
{
    struct system_host *system = context;
    log_printh(system->log, text, length);
}

static void log_to_file(void *context, const char *name, const char *text, size_t length,
                        bool overwrite)
{
    struct system_host *system = context;
    cart_output_log(&system->output, name, text, length, overwrite);
}

static void copy(void *context, const char *text, size_t length)
{
    struct system_host *system = context;
    free(system->clipboard);
    system->clipboard = p8scii_to_utf8(text, length);
}

static struct cart *load(void *context, const char *from, const char *name)
{
    struct system_host *system = context;
    return cart_loader_load(&system->saves, from, name);
}

static bool read_rom(void *context, const char *from, const char *name, uint8_t rom[CART_ROM_SIZE])
{
    struct system_host *system = context;
    return cart_loader_read_rom(&system->saves, from, name, rom);
}

static void write_rom(void *context, const char *from, const char *name, size_t address,
                      const uint8_t *bytes, size_t count)
{
    struct system_host *system = context;
    cart_loader_write_rom(&system->saves, from, name, address, bytes, count);
}

static const char *list(void *context, const char *folder)
{
    struct system_host *system = context;
    const struct path path =
        sandbox_locate(&system->sandbox, system->sandbox.settings->cart_path, folder);
    struct problem problem;
    if (!sandbox_may_read(&system->sandbox, path.text, &problem)) {
        log_warn(system->log, "cannot list %s", problem_text(&problem).text);
        return NULL;
    }
    free(system->listing);
    system->listing = list_carts(path.text);
    return system->listing;
}

static bool read_save(void *context, const char *id, uint8_t data[SAVE_SIZE])
{
    struct system_host *system = context;
    return cartdata_file_read(&system->saves, id, data);
}

static void write_save(void *context, const char *id, const uint8_t data[SAVE_SIZE],
                       const bool written[SAVE_SIZE])
{
    struct system_host *system = context;
    cartdata_file_write(&system->saves, id, data, written);
}

// In a live run stdin is the keyboard's.
static size_t receive(void *context, enum host_stream stream, uint8_t *bytes, size_t count)
{
    const struct system_host *system = context;
    FILE *standard = system->sandbox.settings->headless && !isatty(STDIN_FILENO) ? stdin : NULL;
    FILE *source = stream == STREAM_FILE ? system->serial_in : standard;
    return source ? fread(bytes, 1, count, source) : 0;
}

static size_t send(void *context, enum host_stream stream, const uint8_t *bytes, size_t count)
{
    struct system_host *system = context;
    if (stream == STREAM_FILE)
        return system->serial_out ? fwrite(bytes, 1, count, system->serial_out) : 0;
    log_bytes(system->log, (const char *)bytes, count);
    return count;
}

static void screenshot(void *context, const struct picture *picture, const char *name,
                       int32_t scale)
{
    struct system_host *system = context;
    size_t size;
    void *png = screenshot_encode(picture, scale, &size);
    if (png)
        cart_output_capture(&system->output, name, ".png", png, size);
    free(png);
}

static void cue_video(void *context)
{
    struct system_host *system = context;
    if (!system->sandbox.settings->kiosk && frame_ring_open(&system->frames))
        system->video_start = system->frames.count;
}

// One video for each picture at most, so that a loop of such calls cannot hold up the frame.
static void save_video(void *context, const char *name, int32_t scale)
{
    struct system_host *system = context;
    if (system->count_at_last_video == system->frames.count)
        return;
    system->count_at_last_video = system->frames.count;
    size_t size;
    void *gif = frame_ring_encode(&system->frames, system->video_start, scale, &size);
    if (gif)
        cart_output_capture(&system->output, name, ".gif", gif, size);
    free(gif);
}

static struct loudness loudness(void *context)
{
    const struct system_host *system = context;
    const int32_t steps = (system->volume_percent * VOLUME_STEPS + VOLUME_FULL / 2) / VOLUME_FULL;
    return (struct loudness){system->muted, steps};
}

static void set_loudness(void *context, struct loudness wanted)
{
    struct system_host *system = context;
    if (wanted.steps != loudness(system).steps)
        system->volume_percent = wanted.steps * VOLUME_FULL / VOLUME_STEPS;
    system->muted = wanted.muted;
}

static void quit(void *context)
{
    struct system_host *system = context;
    system->quitting = true;
}

static const struct host services = {
    .seed = seed,
    .date = date,
    .notify = notify,
    .log = log_line,
    .log_to_file = log_to_file,
    .copy = copy,
    .load = load,
    .read_rom = read_rom,
    .write_rom = write_rom,
    .list = list,
    .read_save = read_save,
    .write_save = write_save,
    .receive = receive,
    .send = send,
    .screenshot = screenshot,
    .cue_video = cue_video,
    .save_video = save_video,
    .loudness = loudness,
    .set_loudness = set_loudness,
    .quit = quit,
};

bool system_host_open(struct system_host *system, const struct host_settings *settings,
                      struct log *log, struct problem *problem)
{
    *system = (struct system_host){
        .host = services,
        .sandbox.settings = settings,
        .log = log,
        .saves = {.sandbox = &system->sandbox, .log = log},
        .output = {.sandbox = &system->sandbox, .log = log},
        .parameter = strdup(settings->parameter ? settings->parameter : ""),
        .muted = settings->mute,
        .volume_percent = settings->volume_percent,
    };
    char *parameter = system->parameter;
    if (!parameter)
        return problem_set(problem, "out of memory");
    parameter[p8scii_from_utf8(parameter, parameter, strlen(parameter))] = '\0';
    system->host.context = system;
    system->host.parameter = parameter;
    system->host.interactive = !settings->scripted;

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
    free(system->listing);
    free(system->parameter);
    free(system->clipboard);
    return complete;
}
