#include "host/cart_loader.h"

#include <stdlib.h>
#include <string.h>

#include "cart/p8_sections.h"
#include "cart/p8_writer.h"
#include "host/cart_finder.h"
#include "host/cstore_overlay.h"

static void announce_read(const struct sandbox *sandbox, const char *path)
{
    const struct file_listener *listener = &sandbox->settings->listener;
    if (listener->on_read)
        listener->on_read(listener->context, path);
}

static bool fetch_include(void *context, const char *cart_path, const char *name,
                          struct file_contents *file, struct problem *problem)
{
    const struct sandbox *sandbox = context;
    const struct path path = find_include(sandbox, cart_path, name);
    announce_read(sandbox, path.text);
    return sandbox_may_include(sandbox, path.text, name, problem) &&
           sandbox_read(sandbox, path.text, file, problem);
}

// Without `includes`, #include lines stay as they are.
static struct cart *read_cart(const struct sandbox *sandbox, const char *path, bool includes,
                              struct problem *problem)
{
    const struct file_contents *piped = sandbox_piped_cart(sandbox, path);
    struct file_contents file = {0};
    if (!piped && !sandbox_read(sandbox, path, &file, problem))
        return NULL;
    const struct cart_includer includer = {(void *)sandbox, fetch_include};
    struct cart *cart = cart_read(piped ? piped : &file, includes ? &includer : NULL, problem);
    file_contents_free(&file);
    return cart;
}

struct cart *cart_loader_read_source(const struct host_settings *settings, struct problem *problem)
{
    struct sandbox sandbox;
    return sandbox_init(&sandbox, settings, problem)
               ? read_cart(&sandbox, settings->cart_path, true, problem)
               : NULL;
}

struct cart *cart_loader_open(struct save_cache *saves, const char *path, struct problem *problem)
{
    struct cart *cart = read_cart(saves->sandbox, path, true, problem);
    if (cart)
        overlay_reconcile_and_apply(saves, path, cart->rom);
    return cart;
}

// The first cart may itself be a link to somewhere else.
static bool may_read(const struct save_cache *saves, const char *path, struct problem *problem)
{
    return strcmp(path, saves->sandbox->settings->cart_path) == 0 ||
           sandbox_may_read(saves->sandbox, path, problem);
}

struct cart *cart_loader_load(struct save_cache *saves, const char *from, const char *name)
{
    struct path path = path_format("%s", name);
    if (from)
        find_cart(saves->sandbox, from, name, &path);
    announce_read(saves->sandbox, path.text);
    struct problem problem;
    struct cart *cart =
        may_read(saves, path.text, &problem) ? cart_loader_open(saves, path.text, &problem) : NULL;
    if (!cart)
        log_warn(saves->log, "cannot load %s", problem_text(&problem).text);
    return cart;
}

// The ROM as its file has it, which is a blank one if there is no file.
static bool read_original(const struct save_cache *saves, const char *path, bool exists,
                          uint8_t rom[CART_ROM_SIZE], struct problem *problem)
{
    if (!exists) {
        cart_blank_rom(rom);
        return true;
    }
    struct cart *cart =
        may_read(saves, path, problem) ? read_cart(saves->sandbox, path, false, problem) : NULL;
    if (!cart)
        return false;
    memcpy(rom, cart->rom, CART_ROM_SIZE);
    cart_free(cart);
    return true;
}

// A cart that is missing is not reported: a game that saves with cstore() starts that way.
bool cart_loader_read_rom(struct save_cache *saves, const char *from, const char *name,
                          uint8_t rom[CART_ROM_SIZE])
{
    struct path path;
    const bool exists = find_cart(saves->sandbox, from, name, &path);
    announce_read(saves->sandbox, path.text);
    struct problem problem;
    if (read_original(saves, path.text, exists, rom, &problem))
        return overlay_reconcile_and_apply(saves, path.text, rom) || exists;
    log_warn(saves->log, "cannot reload from %s", problem_text(&problem).text);
    return false;
}

static bool replace_rom(const struct file_contents *file, const char *path, const uint8_t *rom,
                        struct problem *problem)
{
    if (file->size > 0 ? !sections_recognise(file) : !path_ends_with(path, ".p8"))
        return problem_set_at(problem, path, 0,
                              "only a .p8 file as PICO-8 saves it can be written");
    char *text;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    if (!stream)
        return file_fail(path, problem);
    p8_write(stream, file, (struct p8_changes){.rom = rom});
    const bool written =
        fclose(stream) == 0 ? file_replace(path, text, size, problem) : file_fail(path, problem);
    free(text);
    return written;
}

static bool rewrite_cart(const struct sandbox *sandbox, const char *path, bool exists,
                         const uint8_t *rom, struct problem *problem)
{
    struct file_contents file = {0};
    const bool written = sandbox_may_cstore(sandbox, path, problem) &&
                         (!exists || file_read(path, &file, problem)) &&
                         replace_rom(&file, path, rom, problem);
    file_contents_free(&file);
    const struct file_listener *listener = &sandbox->settings->listener;
    if (written && listener->on_write)
        listener->on_write(listener->context, path);
    return written;
}

// A running cart that is no .p8 file, such as a picture, still gets to save.
static bool writes_in_place(const struct sandbox *sandbox, const char *from, const char *path)
{
    struct problem ignored;
    if (!sandbox->settings->allow_writes)
        return false;
    return strcmp(path, from) != 0 ||
           (path_ends_with(path, ".p8") && sandbox_may_cstore(sandbox, path, &ignored));
}

static void say_where_data_went(const struct save_cache *saves, const char *path)
{
    const struct host_settings *settings = saves->sandbox->settings;
    const char *advice = settings->allow_writes || settings->archive
                             ? "only an ordinary .p8 file can be written"
                             : "--allow-writes writes a .p8 file itself";
    if (save_cache_is_on_disk(saves))
        log_note(saves->log, "cstore to %s went to %s/%s; %s", path,
                 saves->sandbox->data_folder.text, overlay_name(saves, path).text, advice);
    else if (!settings->kiosk)
        log_note(saves->log, "cstore to %s lasts only for this scripted run; %s", path, advice);
}

static bool write_rom(struct save_cache *saves, const char *from, const char *name,
                      struct rom_extent part, const uint8_t *bytes, struct problem *problem)
{
    const struct sandbox *sandbox = saves->sandbox;
    struct path path = path_format("%s", from);
    const bool exists = !name || find_cart(sandbox, from, name, &path);
    uint8_t original[CART_ROM_SIZE], written[CART_ROM_SIZE];
    if ((!exists && !sandbox_may_read(sandbox, path_folder(path.text).text, problem)) ||
        !read_original(saves, path.text, exists, original, problem))
        return false;

    memcpy(written, original, CART_ROM_SIZE);
    const bool had_overlay = overlay_reconcile_and_apply(saves, path.text, written);
    memcpy(written + part.address, bytes, part.length);
    if (!writes_in_place(sandbox, from, path.text)) {
        overlay_write(saves, path.text, part, original, written);
        say_where_data_went(saves, path.text);
        return true;
    }
    // Writing a cart that would not change would only change its date.
    const bool changes = !exists || memcmp(written, original, CART_ROM_SIZE) != 0;
    if (changes && !rewrite_cart(sandbox, path.text, exists, written, problem))
        return false;
    if (had_overlay)
        overlay_write(saves, path.text, (struct rom_extent){0, CART_ROM_SIZE}, written, written);
    return true;
}

void cart_loader_write_rom(struct save_cache *saves, const char *from, const char *name,
                           size_t address, const uint8_t *bytes, size_t count)
{
    struct problem problem;
    if (write_rom(saves, from, name, (struct rom_extent){address, count}, bytes, &problem))
        return;
    log_warn(saves->log, "cannot cstore to %s", problem_text(&problem).text);
    saves->has_failed = true;
}
