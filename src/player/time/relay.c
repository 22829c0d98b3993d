#include "player/time/relay.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "machine/memory.h"
#include "os/quit_check.h"
#include "player/finder.h"
#include "player/overlay.h"

enum { RANDOM_SIZE = 8 };

static bool recall(struct relay *relay, struct entry *entry)
{
    return relay->source && playback_answer(relay->source, entry);
}

static void note(struct relay *relay, struct entry entry)
{
    entry.frame = relay->frame;
    if (relay->sink)
        tape_write(relay->sink, &entry);
}

static const struct fact *recorded_fact(const struct relay *relay, enum entry_kind kind)
{
    const struct fact *fact = relay->source ? &relay->source->next.conditions.facts[kind] : NULL;
    return fact && fact->known ? fact : NULL;
}

// `entry` is what the world says. Returns the values that are to hold.
static const int64_t *settle(struct relay *relay, struct entry entry)
{
    const struct fact *recorded = recorded_fact(relay, entry.kind);
    if (recorded)
        memcpy(entry.values, recorded->values, sizeof entry.values);
    entry.frame = relay->frame;
    if (relay->sink)
        tape_write_fact(relay->sink, &entry);
    struct fact *fact = &relay->facts[entry.kind];
    fact->known = true;
    return memcpy(fact->values, entry.values, sizeof entry.values);
}

static int64_t settle_value(struct relay *relay, enum entry_kind kind, int64_t value)
{
    return settle(relay, (struct entry){.kind = kind, .values = {value}})[0];
}

// Questions

static fixed seed(void *context)
{
    struct relay *relay = context;
    struct entry entry = {.kind = ENTRY_SEED};
    if (!recall(relay, &entry))
        entry.values[0] = (uint32_t)relay->world->host.seed(relay->world);
    note(relay, entry);
    return (fixed)(uint32_t)entry.values[0];
}

// The time stands still within a frame, so that one entry serves however often it is read.
static void date(void *context, bool local, int32_t fields[DATE_FIELDS])
{
    struct relay *relay = context;
    struct entry entry = {.kind = local ? ENTRY_LOCAL_DATE : ENTRY_DATE};
    const struct fact *fact = &relay->facts[entry.kind];
    if (!fact->known) {
        relay->world->host.date(relay->world, local, fields);
        for (size_t i = 0; i < DATE_FIELDS; i++)
            entry.values[i] = fields[i];
        settle(relay, entry);
    }
    for (size_t i = 0; i < DATE_FIELDS; i++)
        fields[i] = (int32_t)fact->values[i];
}

static struct loudness loudness(void *context)
{
    const int64_t *values = ((struct relay *)context)->facts[ENTRY_LOUDNESS].values;
    return (struct loudness){values[0], (int32_t)values[1]};
}

// What cstore() has written to a cart is a save, and goes into the recording. The rest stays in the
// cart's file, and a checksum vouches for it.
struct found_rom {
    bool found;
    uint8_t *rom; // may be NULL if it is not found
    struct span code;
    const char *path;
};

static int64_t checksum(const struct found_rom *cart)
{
    if (!cart->found || !cart->rom)
        return 0;
    const uLong sum = crc32_z(0, cart->rom, CART_ROM_SIZE);
    return (int64_t)crc32_z(sum, (const Bytef *)cart->code.text, cart->code.length);
}

// Returns whether the cart counts as found.
static bool pass_rom(struct relay *relay, struct found_rom cart)
{
    struct entry entry = {.kind = ENTRY_CART};
    struct rom_extent patch = {0};
    if (cart.rom && (relay->source || relay->sink))
        patch = overlay_extent(&relay->world->store, cart.path);
    if (recall(relay, &entry)) {
        cart.found = entry.values[0];
        const size_t address = (size_t)entry.values[2];
        if (cart.rom && address < CART_ROM_SIZE) {
            overlay_lift(&relay->world->store, cart.path, cart.rom);
            patch.address = address;
            patch.length = entry_text(&entry, cart.rom + address, CART_ROM_SIZE - address);
        }
        relay->cart_changed |= checksum(&cart) != entry.values[1];
    }
    if (relay->sink) {
        const struct span bytes = {cart.rom ? (char *)cart.rom + patch.address : "", patch.length};
        note(relay, (struct entry){.kind = ENTRY_CART,
                                   .values = {cart.found, checksum(&cart), (int64_t)patch.address},
                                   .text = bytes});
    }
    return cart.found;
}

static bool pass_cart(struct relay *relay, struct cart *cart)
{
    if (!cart)
        return pass_rom(relay, (struct found_rom){0});
    return pass_rom(
        relay, (struct found_rom){true, cart->rom, {cart->code, cart->code_length}, cart->path});
}

static struct cart *load(void *context, const char *from, const char *name)
{
    struct relay *relay = context;
    struct cart *cart = relay->world->host.load(relay->world, from, name);
    if (pass_cart(relay, cart))
        return cart;
    cart_free(cart);
    return NULL;
}

static bool read_rom(void *context, const char *from, const char *name, uint8_t rom[CART_ROM_SIZE])
{
    struct relay *relay = context;
    cart_blank_rom(rom);
    const bool found = relay->world->host.read_rom(relay->world, from, name, rom);
    if (!relay->source && !relay->sink)
        return found;
    struct path path;
    finder_find_cart(&relay->world->sandbox, from, name, &path);
    return pass_rom(relay, (struct found_rom){found, rom, {"", 0}, path.text});
}

// Returns the text with a terminator, in `*copy`, which it replaces; or NULL for want of memory.
static char *copy_text(const struct entry *entry, char **copy)
{
    free(*copy);
    *copy = calloc(entry->text.length + 1, 1);
    if (*copy)
        entry_text(entry, *copy, entry->text.length);
    return *copy;
}

// Only whole lines are passed on, as many as an entry holds.
static const char *list(void *context, const char *folder)
{
    struct relay *relay = context;
    struct entry entry = {.kind = ENTRY_LIST};
    if (recall(relay, &entry)) {
        copy_text(&entry, &relay->listing);
    } else {
        const char *names = relay->world->host.list(relay->world, folder);
        free(relay->listing);
        relay->listing = names ? strndup(names, ENTRY_LIST_LIMIT) : NULL;
        entry.values[0] = true;
    }
    char *names = entry.values[0] ? relay->listing : NULL;
    const char *last = names ? strrchr(names, '\n') : NULL;
    const size_t length = last ? (size_t)(last - names) + 1 : 0;
    if (names)
        names[length] = '\0';
    note(relay, (struct entry){0, ENTRY_LIST, {names != NULL}, {names, length}});
    return names;
}

static bool read_save(void *context, const char *id, uint8_t data[SAVE_SIZE])
{
    struct relay *relay = context;
    struct entry entry = {.kind = ENTRY_SAVE};
    memset(data, 0, SAVE_SIZE);
    if (recall(relay, &entry))
        entry_text(&entry, data, SAVE_SIZE);
    else
        entry.values[0] = relay->world->host.read_save(relay->world, id, data);
    entry.text = (struct span){(const char *)data, SAVE_SIZE};
    while (entry.text.length > 0 && data[entry.text.length - 1] == 0)
        entry.text.length--;
    note(relay, entry);
    return entry.values[0];
}

// A read that gave nothing has no entry. A source that knows of files speaks for them all.
static size_t receive(void *context, enum host_stream stream, uint8_t *bytes, size_t count)
{
    struct relay *relay = context;
    struct entry entry = {.kind = stream == STREAM_FILE ? ENTRY_INFILE : ENTRY_STDIN};
    if (recall(relay, &entry) || recorded_fact(relay, ENTRY_OUTFILE))
        count = entry_text(&entry, bytes, count);
    else
        count = relay->world->host.receive(relay->world, stream, bytes, count);
    entry.text = (struct span){(const char *)bytes, count};
    if (count > 0)
        note(relay, entry);
    return count;
}

// Effects

// Calls the world's function, unless the relay is quiet.
#define PASS_ON(context, function, ...)                             \
    do {                                                            \
        const struct relay *from_ = (context);                      \
        if (!from_->quiet)                                          \
            from_->world->host.function(from_->world, __VA_ARGS__); \
    } while (false)

static void log_line(void *context, const char *text, size_t length)
{
    PASS_ON(context, log, text, length);
}

static void notify(void *context, const char *text)
{
    PASS_ON(context, notify, text);
}

static void log_to_file(void *context, const char *name, const char *text, size_t length,
                        bool overwrite)
{
    PASS_ON(context, log_to_file, name, text, length, overwrite);
}

static void copy(void *context, const char *text, size_t length)
{
    PASS_ON(context, copy, text, length);
}

static void write_rom(void *context, const char *from, const char *name, size_t address,
                      const uint8_t *bytes, size_t count)
{
    PASS_ON(context, write_rom, from, name, address, bytes, count);
}

// Half a frame may have left half a save.
static void write_save(void *context, const char *id, const uint8_t data[SAVE_SIZE],
                       const bool written[SAVE_SIZE])
{
    if (!quit_check_has_fired())
        PASS_ON(context, write_save, id, data, written);
}

static void screenshot(void *context, const struct picture *picture, const char *name,
                       int32_t scale)
{
    PASS_ON(context, screenshot, picture, name, scale);
}

static void cue_video(void *context)
{
    const struct relay *relay = context;
    if (!relay->quiet)
        relay->world->host.cue_video(relay->world);
}

static void save_video(void *context, const char *name, int32_t scale)
{
    PASS_ON(context, save_video, name, scale);
}

// The cart is not told of a full disk: the user is, when the file is closed.
static size_t send(void *context, enum host_stream stream, const uint8_t *bytes, size_t count)
{
    const struct relay *relay = context;
    PASS_ON(context, send, stream, bytes, count);
    return stream == STREAM_STANDARD || relay->premises.has_outfile ? count : 0;
}

// The volume in a recording is only what its menu shows.
static void set_loudness(void *context, struct loudness wanted)
{
    struct relay *relay = context;
    relay->facts[ENTRY_LOUDNESS] = (struct fact){true, {wanted.muted, wanted.steps}};
    if (!recorded_fact(relay, ENTRY_LOUDNESS))
        PASS_ON(context, set_loudness, wanted);
}

static void quit(void *context)
{
    const struct relay *relay = context;
    if (!relay->quiet)
        relay->world->host.quit(relay->world);
}

static const struct host services = {
    .seed = seed,
    .date = date,
    .log = log_line,
    .notify = notify,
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

void relay_open(struct relay *relay, struct world *world)
{
    *relay = (struct relay){.host = services, .world = world};
    relay->host.context = relay;
}

void relay_close(struct relay *relay)
{
    free(relay->listing);
    free(relay->parameter);
}

static const char *pass_parameter(struct relay *relay)
{
    struct entry entry = {.kind = ENTRY_PARAMETER};
    const char *text = relay->world->host.parameter;
    if (recall(relay, &entry) && copy_text(&entry, &relay->parameter))
        text = relay->parameter;
    entry.text = (struct span){text, strnlen(text, INT16_MAX)};
    note(relay, entry);
    return text;
}

static enum cpu_mode cpu_mode(const struct options *options)
{
    if (options->real_cpu)
        return CPU_REAL;
    return options_scripted(options) ? CPU_SCRIPTED : CPU_GENEROUS;
}

void relay_assume(struct relay *relay, struct premises premises)
{
    relay->premises = premises;
    relay->host.interactive = premises.interactive;
}

struct premises relay_start(struct relay *relay, struct cart *cart)
{
    const struct world *world = relay->world;
    relay->frame = 0;
    if (relay->source)
        playback_advance(relay->source, 0);
    pass_cart(relay, cart);
    struct premises premises;
    premises.cpu_mode = (enum cpu_mode)settle_value(relay, ENTRY_CPU, cpu_mode(world->options));
    premises.has_clock = settle_value(relay, ENTRY_CLOCK, !world->options->headless);
    premises.interactive = settle_value(relay, ENTRY_INTERACTIVE, world->host.interactive);
    premises.has_outfile = settle_value(relay, ENTRY_OUTFILE, world->serial_out != NULL);
    relay_assume(relay, premises);
    relay->host.parameter = pass_parameter(relay);
    return premises;
}

const struct controls *relay_begin_frame(struct relay *relay, int64_t frame,
                                         const struct controls *controls)
{
    relay->frame = frame;
    if (relay->source) {
        if (frame > 0) // relay_start() has taken in the first
            playback_advance(relay->source, frame);
        controls = &relay->source->next.conditions.controls;
    }
    if (relay->sink)
        tape_write_controls(relay->sink, frame, controls);

    relay->facts[ENTRY_DATE].known = relay->facts[ENTRY_LOCAL_DATE].known = false;
    const struct loudness now = relay->world->host.loudness(relay->world);
    settle(relay, (struct entry){.kind = ENTRY_LOUDNESS, .values = {now.muted, now.steps}});
    return controls;
}

struct entry relay_check(int64_t frame, const struct machine *machine)
{
    uLong sum = crc32_z(0, &machine->ram[ADDR_SCREEN], BANK_SIZE);
    sum = crc32_z(sum, &machine->ram[ADDR_RANDOM], RANDOM_SIZE);
    return (struct entry){frame, ENTRY_CHECK, .values = {(int64_t)sum}};
}

enum verdict relay_end_frame(struct relay *relay, const struct machine *machine)
{
    struct entry recorded = {.kind = ENTRY_CHECK};
    const bool is_checked = recall(relay, &recorded);
    const bool is_due = relay->sink && (relay->frame + 1) % CHECK_INTERVAL == 0;
    if (!is_checked && !is_due)
        return VERDICT_NONE;
    const struct entry check = relay_check(relay->frame, machine);
    if (is_due)
        note(relay, check);
    if (!is_checked)
        return VERDICT_NONE;
    return check.values[0] == recorded.values[0] ? VERDICT_SAME : VERDICT_ASTRAY;
}
