#include "player/world.h"

#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <time.h>
#include <unistd.h>

#include "base/p8scii.h"
#include "player/capture/screenshot.h"
#include "player/finder.h"
#include "player/saves.h"
#include "player/shelf.h"
#include "player/speaker.h"

static fixed seed(void *context)
{
    const struct world *world = context;
    fixed value = FIXED_ONE;
    if (!options_scripted(world->options) && getentropy(&value, sizeof value) != 0)
        value = (fixed)time(NULL);
    return value;
}

static void date(void *context, bool local, int32_t fields[DATE_FIELDS])
{
    const struct world *world = context;
    struct tm now = {.tm_year = 2024 - 1900, .tm_mday = 2, .tm_hour = 3, .tm_min = 4, .tm_sec = 5};
    if (!options_scripted(world->options))
        (local ? localtime_r : gmtime_r)(&(time_t){time(NULL)}, &now);
    const int32_t values[DATE_FIELDS] = {now.tm_year + 1900, now.tm_mon + 1, now.tm_mday,
                                         now.tm_hour,        now.tm_min,     now.tm_sec};
    memcpy(fields, values, sizeof values);
}

static void notify(void *context, const char *text)
{
    struct world *world = context;
    journal_mention(world->journal, "%s", text);
}

static void log_line(void *context, const char *text, size_t length)
{
    struct world *world = context;
    journal_log(world->journal, text, length);
}

static void log_to_file(void *context, const char *name, const char *text, size_t length,
                        bool overwrite)
{
    struct world *world = context;
    outbox_log(&world->outbox, name, text, length, overwrite);
}

static void copy(void *context, const char *text, size_t length)
{
    struct world *world = context;
    free(world->clipboard);
    world->clipboard = p8scii_to_utf8(text, length);
}

static struct cart *load(void *context, const char *from, const char *name)
{
    struct world *world = context;
    return shelf_load(&world->store, from, name);
}

static bool read_rom(void *context, const char *from, const char *name, uint8_t rom[CART_ROM_SIZE])
{
    struct world *world = context;
    return shelf_read_rom(&world->store, from, name, rom);
}

static void write_rom(void *context, const char *from, const char *name, size_t address,
                      const uint8_t *bytes, size_t count)
{
    struct world *world = context;
    shelf_write_rom(&world->store, from, name, address, bytes, count);
}

static const char *list(void *context, const char *folder)
{
    struct world *world = context;
    const struct path path = sandbox_locate(&world->sandbox, world->options->cart_path, folder);
    struct problem problem;
    if (!sandbox_may_read(&world->sandbox, path.text, &problem)) {
        journal_say(world->journal, "cannot list %s", problem_text(&problem).text);
        return NULL;
    }
    free(world->listing);
    world->listing = finder_list(path.text);
    return world->listing;
}

static bool read_save(void *context, const char *id, uint8_t data[SAVE_SIZE])
{
    struct world *world = context;
    return saves_read(&world->store, id, data);
}

static void write_save(void *context, const char *id, const uint8_t data[SAVE_SIZE],
                       const bool written[SAVE_SIZE])
{
    struct world *world = context;
    saves_write(&world->store, id, data, written);
}

// In a live run stdin is the keyboard's.
static size_t receive(void *context, enum host_stream stream, uint8_t *bytes, size_t count)
{
    const struct world *world = context;
    FILE *standard = world->options->headless && !isatty(STDIN_FILENO) ? stdin : NULL;
    FILE *source = stream == STREAM_FILE ? world->serial_in : standard;
    return source ? fread(bytes, 1, count, source) : 0;
}

static size_t send(void *context, enum host_stream stream, const uint8_t *bytes, size_t count)
{
    struct world *world = context;
    if (stream == STREAM_FILE)
        return world->serial_out ? fwrite(bytes, 1, count, world->serial_out) : 0;
    journal_log_raw(world->journal, (const char *)bytes, count);
    return count;
}

static void screenshot(void *context, const struct picture *picture, const char *name,
                       int32_t scale)
{
    struct world *world = context;
    size_t size;
    void *png = screenshot_encode(picture, scale, &size);
    if (png)
        outbox_capture(&world->outbox, name, ".png", png, size);
    free(png);
}

static void cue_video(void *context)
{
    struct world *world = context;
    if (!world->options->kiosk && film_load(&world->film))
        world->film.cue = world->film.count;
}

// One for each picture at most, so that a loop of such calls cannot hold up the frame.
static void save_video(void *context, const char *name, int32_t scale)
{
    struct world *world = context;
    if (world->filmed_count == world->film.count)
        return;
    world->filmed_count = world->film.count;
    size_t size;
    void *gif = film_encode(&world->film, world->film.cue, scale, &size);
    if (gif)
        outbox_capture(&world->outbox, name, ".gif", gif, size);
    free(gif);
}

static struct loudness loudness(void *context)
{
    const struct world *world = context;
    const int32_t steps = (world->volume_percent * VOLUME_STEPS + VOLUME_FULL / 2) / VOLUME_FULL;
    return (struct loudness){world->muted, steps};
}

static void set_loudness(void *context, struct loudness wanted)
{
    struct world *world = context;
    if (wanted.steps != loudness(world).steps)
        world->volume_percent = wanted.steps * VOLUME_FULL / VOLUME_STEPS;
    world->muted = wanted.muted;
}

static void quit(void *context)
{
    struct world *world = context;
    world->quitting = true;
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

bool world_open(struct world *world, const struct options *options, struct journal *journal,
                struct problem *problem)
{
    *world = (struct world){
        .host = services,
        .options = options,
        .journal = journal,
        .store = {.sandbox = &world->sandbox, .journal = journal},
        .outbox = {.sandbox = &world->sandbox, .journal = journal},
        .parameter = strdup(options->parameter ? options->parameter : ""),
        .muted = options->mute,
        .volume_percent = options->volume_percent,
    };
    char *parameter = world->parameter;
    if (!parameter)
        return problem_set(problem, "out of memory");
    parameter[p8scii_from_utf8(parameter, parameter, strlen(parameter))] = '\0';
    world->host.context = world;
    world->host.parameter = parameter;
    world->host.interactive = !options_scripted(options);

    return sandbox_init(&world->sandbox, options, problem) &&
           file_open(options->serial_in_path, "rbe", &world->serial_in, problem) &&
           file_open(options->serial_out_path, "wbe", &world->serial_out, problem);
}

bool world_close(struct world *world)
{
    bool complete =
        store_flush(&world->store) && !world->store.has_failed && !world->outbox.has_failed;
    struct problem problem;
    if (world->serial_out &&
        !file_close(world->options->serial_out_path, world->serial_out, &problem)) {
        journal_notice(world->journal, &problem);
        complete = false;
    }
    if (world->serial_in)
        fclose(world->serial_in);
    store_free(&world->store);
    free(world->listing);
    free(world->parameter);
    free(world->clipboard);
    return complete;
}
