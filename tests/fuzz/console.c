#include "fuzz/console.h"

#include <stdlib.h>
#include <string.h>

#include <zlib.h>

enum { SAMPLES_PER_FRAME = SOUND_RATE_HZ / 30, FILLER = 0xa5 };

static void checksum_bytes(void *context, const void *bytes, size_t count)
{
    struct fuzz_console *console = context;
    console->checksum = (uint32_t)crc32_z(console->checksum, bytes, count);
}

static void checksum_line(void *context, const char *text, size_t length)
{
    require(memchr(text, '\0', length) == NULL, "a line has no zero in it");
    checksum_bytes(context, text, length);
}

// Pretends that half of all names, those of odd length, exist.
static bool exists(const char *name)
{
    return !name || strlen(name) % 2 == 1;
}

static fixed seed(void *context)
{
    (void)context;
    return FIXED_ONE;
}

static void date(void *context, bool local, int32_t fields[DATE_FIELDS])
{
    (void)context;
    memset(fields, local, DATE_FIELDS * sizeof *fields);
}

static void notify(void *context, const char *text)
{
    checksum_bytes(context, text, strlen(text));
}

static void log_to_file(void *context, const char *name, const char *text, size_t length,
                        bool overwrite)
{
    checksum_bytes(context, name, strlen(name) + overwrite);
    checksum_line(context, text, length);
}

static struct cart *new_cart(const struct fuzz_console *console)
{
    struct cart *cart = calloc(1, sizeof *cart);
    cart->path = strdup("cart");
    cart->code = strndup((const char *)console->code.bytes, console->code.size);
    cart->code_length = strlen(cart->code);
    for (size_t i = 0; i < CART_ROM_SIZE; i++)
        cart->rom[i] = (uint8_t)(i * i / 7);
    return cart;
}

static struct cart *load(void *context, const char *from, const char *name)
{
    (void)from;
    return exists(name) ? new_cart(context) : NULL;
}

static bool read_rom(void *context, const char *from, const char *name, uint8_t rom[CART_ROM_SIZE])
{
    (void)context, (void)from;
    memset(rom, FILLER, CART_ROM_SIZE);
    return exists(name);
}

static void write_rom(void *context, const char *from, const char *name, size_t address,
                      const uint8_t *bytes, size_t count)
{
    (void)from, (void)name;
    require(address < CART_ROM_SIZE && count <= CART_ROM_SIZE - address, "a write is to the ROM");
    checksum_bytes(context, bytes, count);
}

static const char *list(void *context, const char *folder)
{
    (void)context;
    return exists(folder) ? "folder/\ncart.p8\n" : NULL;
}

static bool read_save(void *context, const char *id, uint8_t data[SAVE_SIZE])
{
    (void)context;
    require(strlen(id) <= SAVE_ID_LIMIT && !strpbrk(id, "./"), "a save's id is a plain name");
    memset(data, exists(id) ? FILLER : 0, SAVE_SIZE);
    return exists(id);
}

static void write_save(void *context, const char *id, const uint8_t data[SAVE_SIZE],
                       const bool written[SAVE_SIZE])
{
    checksum_bytes(context, id, strlen(id));
    checksum_bytes(context, data, SAVE_SIZE);
    checksum_bytes(context, written, SAVE_SIZE);
}

static size_t receive(void *context, enum host_stream stream, uint8_t *bytes, size_t count)
{
    (void)context, (void)stream;
    memset(bytes, FILLER, count);
    return count;
}

static size_t send(void *context, enum host_stream stream, const uint8_t *bytes, size_t count)
{
    (void)stream;
    checksum_bytes(context, bytes, count);
    return count;
}

// Instrumenting each iteration of this function's loop would take most of a frame's time.
__attribute__((no_sanitize("coverage", "address", "undefined"))) static void
require_colours(const struct picture *picture)
{
    uint8_t all = 0;
    for (size_t y = 0; y < PICTURE_SIZE; y++)
        for (size_t x = 0; x < PICTURE_SIZE; x++)
            all |= picture->pixels[y][x];
    require(all < PICTURE_COLOURS, "every pixel has one of the palette's colours");
}

static void screenshot(void *context, const struct picture *picture, const char *name,
                       int32_t scale)
{
    (void)scale;
    checksum_bytes(context, name, strlen(name));
    require_colours(picture);
}

static void save_video(void *context, const char *name, int32_t scale)
{
    (void)scale;
    checksum_bytes(context, name, strlen(name));
}

static struct loudness loudness(void *context)
{
    (void)context;
    return (struct loudness){.steps = VOLUME_STEPS};
}

static void set_loudness(void *context, struct loudness wanted)
{
    (void)context;
    require(wanted.steps >= 0 && wanted.steps <= VOLUME_STEPS, "the volume is in range");
}

static void do_nothing(void *context)
{
    (void)context;
}

static void export_cart(void *context, const struct cart *cart, const char *request)
{
    (void)cart;
    checksum_bytes(context, request, strlen(request));
}

static bool import_picture(void *context, struct cart *cart, const char *request)
{
    export_cart(context, cart, request);
    return request[0] != '\0';
}

static const struct host fuzz_host = {
    .interactive = true,
    .seed = seed,
    .date = date,
    .notify = notify,
    .log = checksum_line,
    .log_to_file = log_to_file,
    .copy = checksum_line,
    .load = load,
    .read_rom = read_rom,
    .write_rom = write_rom,
    .export_cart = export_cart,
    .save_cart = export_cart,
    .import_picture = import_picture,
    .list = list,
    .read_save = read_save,
    .write_save = write_save,
    .receive = receive,
    .send = send,
    .screenshot = screenshot,
    .mark_video_start = do_nothing,
    .save_video = save_video,
    .loudness = loudness,
    .set_loudness = set_loudness,
    .quit = do_nothing,
};

void fuzz_console_open(struct fuzz_console *console, struct sample code)
{
    *console = (struct fuzz_console){.host = fuzz_host, .code = code};
    console->host.context = console;
    console->runtime = runtime_new(&console->host, CPU_REAL, &(struct problem){0});
    require(console->runtime, "there is memory for a runtime");
    runtime_machine(console->runtime)->print_log.is_kept = true;
    console->lettering = lettering_new(48, 24, &(struct charset){true, {[BUTTON_X] = "Space"}});
    require(console->lettering, "there is memory for lettering");
    runtime_insert_cart(console->runtime, new_cart(console));
}

void fuzz_console_close(struct fuzz_console *console)
{
    lettering_free(console->lettering);
    runtime_free(console->runtime);
}

bool fuzz_console_play(struct fuzz_console *console, const struct controls *controls)
{
    const enum runtime_status status = runtime_run_frame(console->runtime, controls);
    if (status == RUNTIME_FAILED) {
        require(runtime_error(console->runtime)->place.file, "a failure names its file");
        return false;
    }
    struct picture picture;
    static struct printed_text printed;
    runtime_render(console->runtime, &picture, &printed);
    require_colours(&picture);
    require_colours(&lettering_apply(console->lettering, &picture, &printed)->picture);
    int16_t samples[SAMPLES_PER_FRAME];
    sound_mix(runtime_machine(console->runtime), samples, SAMPLES_PER_FRAME);
    return status == RUNTIME_RUNNING;
}
