#include "replay/recording_host.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "host/bbs_cache.h"
#include "host/cart_commands.h"
#include "host/cart_finder.h"
#include "host/cart_loader.h"
#include "host/cartdata_file.h"
#include "host/cstore_overlay.h"
#include "machine/memory.h"
#include "os/quit_check.h"

enum { RANDOM_SIZE = 8 };

static bool read_entry(struct recording_host *recorder, struct entry *entry)
{
    return recorder->source && playback_answer(recorder->source, entry);
}

static void write_entry(struct recording_host *recorder, struct entry entry)
{
    entry.frame = recorder->frame;
    if (recorder->sink)
        recording_write(recorder->sink, &entry);
}

static const struct state_value *recorded_state(const struct recording_host *recorder,
                                                enum entry_kind kind)
{
    const struct state_value *state =
        recorder->source ? &recorder->source->next.current.states[kind] : NULL;
    return state && state->known ? state : NULL;
}

// `entry` has the system's values for a state. Returns the source's instead, if it has any.
static const int64_t *resolve_state(struct recording_host *recorder, struct entry entry)
{
    const struct state_value *recorded = recorded_state(recorder, entry.kind);
    if (recorded)
        memcpy(entry.values, recorded->values, sizeof entry.values);
    entry.frame = recorder->frame;
    if (recorder->sink)
        recording_write_state(recorder->sink, &entry);
    struct state_value *state = &recorder->states[entry.kind];
    state->known = true;
    return memcpy(state->values, entry.values, sizeof entry.values);
}

static int64_t resolve_value(struct recording_host *recorder, enum entry_kind kind, int64_t value)
{
    return resolve_state(recorder, (struct entry){.kind = kind, .values = {value}})[0];
}

// The system, for something that settles this frame and all before it.
static struct system_host *settle(struct recording_host *recorder)
{
    recorder->is_final = true;
    recorder->is_provisional = false;
    held_effects_release(&recorder->held, recorder->system, INT64_MAX);
    return recorder->system;
}

// What the cart asks

static fixed seed(void *context)
{
    struct recording_host *recorder = context;
    struct entry entry = {.kind = ENTRY_SEED};
    if (!read_entry(recorder, &entry))
        entry.values[0] = (uint32_t)system_host_seed(settle(recorder));
    write_entry(recorder, entry);
    return (fixed)(uint32_t)entry.values[0];
}

// The time stands still within a frame, so that one entry serves however often it is read.
static void date(void *context, bool local, int32_t fields[DATE_FIELDS])
{
    struct recording_host *recorder = context;
    struct entry entry = {.kind = local ? ENTRY_LOCAL_DATE : ENTRY_DATE};
    const struct state_value *state = &recorder->states[entry.kind];
    if (!state->known) {
        system_host_date(recorder->system, local, fields);
        for (size_t i = 0; i < DATE_FIELDS; i++)
            entry.values[i] = fields[i];
        resolve_state(recorder, entry);
    }
    for (size_t i = 0; i < DATE_FIELDS; i++)
        fields[i] = (int32_t)state->values[i];
}

static struct loudness loudness(void *context)
{
    const int64_t *values = ((struct recording_host *)context)->states[ENTRY_LOUDNESS].values;
    return (struct loudness){values[0], (int32_t)values[1]};
}

// What cstore() has written to a cart is a save, and goes into the recording. The rest stays in the
// cart's file, and a checksum stands for it.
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
static bool record_rom(struct recording_host *recorder, struct found_rom cart)
{
    struct entry entry = {.kind = ENTRY_CART};
    struct rom_extent patch = {0};
    if (cart.rom && (recorder->source || recorder->sink))
        patch = overlay_extent(&recorder->system->saves, cart.path);
    if (read_entry(recorder, &entry)) {
        cart.found = entry.values[0];
        const size_t address = (size_t)entry.values[2];
        if (cart.rom && address < CART_ROM_SIZE) {
            overlay_remove(&recorder->system->saves, cart.path, cart.rom);
            patch.address = address;
            patch.length = entry_text(&entry, cart.rom + address, CART_ROM_SIZE - address);
        }
        recorder->cart_changed |= checksum(&cart) != entry.values[1];
    }
    if (recorder->sink) {
        const struct span bytes = {cart.rom ? (char *)cart.rom + patch.address : "", patch.length};
        write_entry(recorder,
                    (struct entry){.kind = ENTRY_CART,
                                   .values = {cart.found, checksum(&cart), (int64_t)patch.address},
                                   .text = bytes});
    }
    return cart.found;
}

static bool record_cart(struct recording_host *recorder, struct cart *cart)
{
    if (!cart)
        return record_rom(recorder, (struct found_rom){0});
    return record_rom(
        recorder, (struct found_rom){true, cart->rom, {cart->code, cart->code_length}, cart->path});
}

static void record_bbs_id(struct recording_host *recorder, struct cart *cart)
{
    struct bbs_id *id = &cart->bbs_id;
    *id = (struct bbs_id){""};
    if (recorder->run_settings.version_1_rules)
        return;
    struct entry entry = {.kind = ENTRY_BBS};
    if (read_entry(recorder, &entry))
        entry_text(&entry, id->text, BBS_ID_LIMIT);
    else
        *id = bbs_cache_id_of(recorder->system->sandbox.data_folder.text, cart->path);
    entry.text = (struct span){id->text, strlen(id->text)};
    write_entry(recorder, entry);
}

// A replay downloads nothing: what was downloaded the first time is in the cache.
static struct cart *load(void *context, const char *from, const char *name)
{
    struct recording_host *recorder = context;
    struct system_host *system = settle(recorder);
    const struct downloader downloader =
        recorder->source ? (struct downloader){0} : system->downloader;
    struct cart *cart = recorder->run_settings.version_1_rules
                            ? cart_loader_load(&system->saves, from, name)
                            : bbs_loader_load(&system->saves, downloader, from, name);
    if (!record_cart(recorder, cart) || !cart) {
        cart_free(cart);
        return NULL;
    }
    record_bbs_id(recorder, cart);
    return cart;
}

static bool read_rom(void *context, const char *from, const char *name, uint8_t rom[CART_ROM_SIZE])
{
    struct recording_host *recorder = context;
    cart_blank_rom(rom);
    const bool found = cart_loader_read_rom(&settle(recorder)->saves, from, name, rom);
    if (!recorder->source && !recorder->sink)
        return found;
    struct path path;
    find_cart(&recorder->system->sandbox, from, name, &path);
    return record_rom(recorder, (struct found_rom){found, rom, {"", 0}, path.text});
}

// As with a cart, the picture stays in its file, and a checksum of the result stands for it.
static bool import_picture(void *context, struct cart *cart, const char *request)
{
    struct recording_host *recorder = context;
    struct entry entry = {.kind = ENTRY_CART};
    const bool is_recorded = read_entry(recorder, &entry);
    const bool found = (!is_recorded || entry.values[0]) &&
                       cart_command_import(&recorder->system->output, cart, request, is_recorded);
    const int64_t sum = checksum(&(struct found_rom){found, cart->rom, {"", 0}, cart->path});
    recorder->cart_changed |= is_recorded && sum != entry.values[1];
    write_entry(recorder,
                (struct entry){.kind = ENTRY_CART, .values = {found, sum}, .text = {"", 0}});
    return found;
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
    struct recording_host *recorder = context;
    struct entry entry = {.kind = ENTRY_LIST};
    if (read_entry(recorder, &entry)) {
        copy_text(&entry, &recorder->listing);
    } else {
        free(recorder->listing);
        recorder->listing = system_host_list(settle(recorder), folder);
        if (recorder->listing)
            recorder->listing[strnlen(recorder->listing, ENTRY_LIST_LIMIT)] = '\0';
        entry.values[0] = true;
    }
    char *names = entry.values[0] ? recorder->listing : NULL;
    const char *last = names ? strrchr(names, '\n') : NULL;
    const size_t length = last ? (size_t)(last - names) + 1 : 0;
    if (names)
        names[length] = '\0';
    write_entry(recorder, (struct entry){0, ENTRY_LIST, {names != NULL}, {names, length}});
    return names;
}

static bool read_save(void *context, const char *id, uint8_t data[SAVE_SIZE])
{
    struct recording_host *recorder = context;
    struct entry entry = {.kind = ENTRY_SAVE};
    memset(data, 0, SAVE_SIZE);
    if (read_entry(recorder, &entry))
        entry_text(&entry, data, SAVE_SIZE);
    else
        entry.values[0] = cartdata_file_read(&settle(recorder)->saves, id, data);
    entry.text = (struct span){(const char *)data, SAVE_SIZE};
    while (entry.text.length > 0 && data[entry.text.length - 1] == 0)
        entry.text.length--;
    write_entry(recorder, entry);
    return entry.values[0];
}

// A read that gave nothing has no entry. So under a recording, unlike a plain script, the system is
// never asked.
static size_t receive(void *context, enum host_stream stream, uint8_t *bytes, size_t count)
{
    struct recording_host *recorder = context;
    struct entry entry = {.kind = stream == STREAM_FILE ? ENTRY_INFILE : ENTRY_STDIN};
    if (read_entry(recorder, &entry) || recorded_state(recorder, ENTRY_OUTFILE))
        count = entry_text(&entry, bytes, count);
    else
        count = system_host_receive(settle(recorder), stream, bytes, count);
    entry.text = (struct span){(const char *)bytes, count};
    if (count > 0)
        write_entry(recorder, entry);
    return count;
}

// What the cart does

// Makes a call in which `system` is the recorder's, unless effects are suppressed.
#define EFFECT(context, call)                                                                  \
    do {                                                                                       \
        struct recording_host *recorder_ = (context);                                          \
        struct system_host *system = recorder_->suppresses_effects ? NULL : settle(recorder_); \
        if (system)                                                                            \
            (call);                                                                            \
    } while (false)

// Whether an effect that can be held is to be carried out now. It then settles nothing by itself.
static bool acts_at_once(const struct recording_host *recorder)
{
    return !recorder->suppresses_effects && !recorder->is_provisional;
}

static void log_line(void *context, const char *text, size_t length)
{
    struct recording_host *recorder = context;
    if (recorder->is_provisional &&
        !held_effects_add_line(&recorder->held, recorder->frame, text, length))
        settle(recorder);
    if (acts_at_once(recorder))
        log_printh(recorder->system->log, text, length);
}

static void notify(void *context, const char *text)
{
    EFFECT(context, log_note(system->log, "%s", text));
}

static void log_to_file(void *context, const char *name, const char *text, size_t length,
                        bool overwrite)
{
    EFFECT(context, cart_output_log(&system->output, name, text, length, overwrite));
}

static void copy(void *context, const char *text, size_t length)
{
    EFFECT(context, system_host_copy(system, text, length));
}

static void write_rom(void *context, const char *from, const char *name, size_t address,
                      const uint8_t *bytes, size_t count)
{
    EFFECT(context, cart_loader_write_rom(&system->saves, from, name, address, bytes, count));
}

static void export_cart(void *context, const struct cart *cart, const char *request)
{
    EFFECT(context, cart_command_export(&system->output, cart, request));
}

static void save_cart(void *context, const struct cart *cart, const char *name)
{
    EFFECT(context, cart_command_save(&system->output, cart, name));
}

// A frame that was cut short may have written only half of a save.
static void write_save(void *context, const char *id, const uint8_t data[SAVE_SIZE],
                       const bool written[SAVE_SIZE])
{
    struct recording_host *recorder = context;
    if (quit_check_has_fired())
        return;
    if (recorder->is_provisional &&
        !held_effects_add_save(&recorder->held, recorder->frame, id, data, written))
        settle(recorder);
    if (acts_at_once(recorder))
        cartdata_file_write(&recorder->system->saves, id, data, written);
}

static void screenshot(void *context, const struct picture *picture, const char *name,
                       int32_t scale)
{
    EFFECT(context, system_host_screenshot(system, picture, name, scale));
}

static void mark_video_start(void *context)
{
    EFFECT(context, system_host_mark_video_start(system));
}

static void save_video(void *context, const char *name, int32_t scale)
{
    EFFECT(context, system_host_save_video(system, name, scale));
}

// The cart is not told of a full disk: the user is, when the file is closed.
static size_t send(void *context, enum host_stream stream, const uint8_t *bytes, size_t count)
{
    const struct recording_host *recorder = context;
    EFFECT(context, system_host_send(system, stream, bytes, count));
    return stream == STREAM_STANDARD || recorder->run_settings.has_outfile ? count : 0;
}

// The volume in a recording is only what its menu shows.
static void set_loudness(void *context, struct loudness wanted)
{
    struct recording_host *recorder = context;
    recorder->states[ENTRY_LOUDNESS] = (struct state_value){true, {wanted.muted, wanted.steps}};
    if (!recorded_state(recorder, ENTRY_LOUDNESS))
        EFFECT(context, system_host_set_loudness(system, wanted));
}

static void quit(void *context)
{
    EFFECT(context, system->quitting = true);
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
    .export_cart = export_cart,
    .save_cart = save_cart,
    .import_picture = import_picture,
    .list = list,
    .read_save = read_save,
    .write_save = write_save,
    .receive = receive,
    .send = send,
    .screenshot = screenshot,
    .mark_video_start = mark_video_start,
    .save_video = save_video,
    .loudness = loudness,
    .set_loudness = set_loudness,
    .quit = quit,
};

void recording_host_open(struct recording_host *recorder, struct system_host *system, bool real_cpu)
{
    *recorder = (struct recording_host){.host = services, .system = system, .real_cpu = real_cpu};
    recorder->host.context = recorder;
}

void recording_host_close(struct recording_host *recorder)
{
    free(recorder->listing);
    free(recorder->parameter);
}

static const char *record_parameter(struct recording_host *recorder)
{
    struct entry entry = {.kind = ENTRY_PARAMETER};
    const char *text = recorder->system->parameter;
    if (read_entry(recorder, &entry) && copy_text(&entry, &recorder->parameter))
        text = recorder->parameter;
    entry.text = (struct span){text, strnlen(text, INT16_MAX)};
    write_entry(recorder, entry);
    return text;
}

static enum cpu_mode cpu_mode(const struct recording_host *recorder)
{
    if (recorder->real_cpu)
        return CPU_REAL;
    return recorder->system->sandbox.settings->scripted ? CPU_SCRIPTED : CPU_GENEROUS;
}

void recording_host_restore_settings(struct recording_host *recorder, struct run_settings settings)
{
    recorder->run_settings = settings;
    recorder->host.interactive = settings.interactive;
}

struct run_settings recording_host_start(struct recording_host *recorder, struct cart *cart)
{
    const struct system_host *system = recorder->system;
    recorder->frame = 0;
    if (recorder->source)
        playback_advance(recorder->source, 0);
    record_cart(recorder, cart);
    struct run_settings settings;
    settings.version_1_rules = recorder->source && recorder->source->recording->is_version_1;
    settings.cpu_mode = (enum cpu_mode)resolve_value(recorder, ENTRY_CPU, cpu_mode(recorder));
    settings.is_real_time =
        resolve_value(recorder, ENTRY_CLOCK, !system->sandbox.settings->headless);
    settings.interactive =
        resolve_value(recorder, ENTRY_INTERACTIVE, !system->sandbox.settings->scripted);
    settings.has_outfile = resolve_value(recorder, ENTRY_OUTFILE, system->serial_out != NULL);
    const struct state_value *editable = recorded_state(recorder, ENTRY_EDITABLE);
    settings.editable = recorder->starts_editable || (editable && editable->values[0]);
    if (settings.editable)
        write_entry(recorder, (struct entry){.kind = ENTRY_EDITABLE, .values = {true}});
    recording_host_restore_settings(recorder, settings);
    record_bbs_id(recorder, cart);
    recorder->host.parameter = record_parameter(recorder);
    return settings;
}

const struct controls *recording_host_begin_frame(struct recording_host *recorder, int64_t frame,
                                                  const struct controls *controls)
{
    recorder->frame = frame;
    if (recorder->source) {
        if (frame > 0) // recording_host_start() has taken in the first
            playback_advance(recorder->source, frame);
        controls = &recorder->source->next.current.controls;
    }
    if (recorder->sink)
        recording_write_controls(recorder->sink, frame, controls);

    recorder->states[ENTRY_DATE].known = recorder->states[ENTRY_LOCAL_DATE].known = false;
    const struct loudness now = system_host_loudness(recorder->system);
    resolve_state(recorder,
                  (struct entry){.kind = ENTRY_LOUDNESS, .values = {now.muted, now.steps}});
    return controls;
}

bool recording_host_prompt_line(struct recording_host *recorder, const char *typed,
                                char line[PROMPT_LINE_LIMIT + 1])
{
    struct entry entry = {.kind = ENTRY_PROMPT};
    if (read_entry(recorder, &entry))
        line[entry_text(&entry, line, PROMPT_LINE_LIMIT)] = '\0';
    else if (typed)
        snprintf(line, PROMPT_LINE_LIMIT + 1, "%s", typed);
    else
        return false;
    write_entry(recorder, (struct entry){.kind = ENTRY_PROMPT, .text = {line, strlen(line)}});
    return true;
}

struct entry recording_host_checksum_entry(int64_t frame, const struct machine *machine)
{
    uLong sum = crc32_z(0, &machine->ram[ADDR_SCREEN], BANK_SIZE);
    sum = crc32_z(sum, &machine->ram[ADDR_RANDOM], RANDOM_SIZE);
    return (struct entry){frame, ENTRY_CHECK, .values = {(int64_t)sum}};
}

enum check_result recording_host_end_frame(struct recording_host *recorder,
                                           const struct machine *machine)
{
    struct entry recorded = {.kind = ENTRY_CHECK};
    const bool is_checked = read_entry(recorder, &recorded);
    const bool is_due = recorder->sink && (recorder->frame + 1) % CHECK_INTERVAL == 0;
    if (!is_checked && !is_due)
        return CHECK_NONE;
    const struct entry check = recording_host_checksum_entry(recorder->frame, machine);
    if (is_due)
        write_entry(recorder, check);
    if (!is_checked)
        return CHECK_NONE;
    return check.values[0] == recorded.values[0] ? CHECK_PASSED : CHECK_FAILED;
}
