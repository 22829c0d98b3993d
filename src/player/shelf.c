#include "player/shelf.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "cart/rows.h"
#include "cart/sections.h"
#include "player/finder.h"
#include "player/overlay.h"

static const struct cart_file *piped_file(const struct sandbox *sandbox, const char *path)
{
    const struct cart_file *file = sandbox->options->piped_cart;
    return file && strcmp(path, file->path) == 0 ? file : NULL;
}

static struct path label_with(const char *name, const void *bytes, size_t size)
{
    return path_format("%.200s-%08lx", name, crc32_z(0, bytes, size));
}

// A checksum of the folder keeps apart two games that each have a data.p8.
struct path shelf_label_in(const char *real_folder, const char *name)
{
    return label_with(name, real_folder, strlen(real_folder));
}

struct path shelf_label(const struct sandbox *sandbox, const char *path)
{
    const struct cart_file *piped = piped_file(sandbox, path);
    if (piped)
        return label_with(path_name(path), piped->bytes, piped->size);
    struct path folder;
    if (!realpath(path_folder(path).text, folder.text))
        folder = path_folder(path);
    return shelf_label_in(folder.text, path_name(path));
}

bool shelf_read_include(const struct sandbox *sandbox, const char *path, const char *name,
                        struct cart_file *file, struct problem *problem)
{
    return sandbox_may_include(sandbox, path, name, problem) && file_read(path, file, problem);
}

static bool fetch_include(void *context, const char *cart_path, const char *name,
                          struct cart_file *file, struct problem *problem)
{
    const struct store *store = context;
    const struct path path = finder_find_include(store->sandbox, cart_path, name);
    return shelf_read_include(store->sandbox, path.text, name, file, problem);
}

struct cart *shelf_read(const struct sandbox *sandbox, const char *path,
                        const struct cart_includer *includer, struct problem *problem)
{
    if (piped_file(sandbox, path))
        return cart_read(piped_file(sandbox, path), includer, problem);
    struct cart_file file;
    if (!file_read(path, &file, problem))
        return NULL;
    struct cart *cart = cart_read(&file, includer, problem);
    cart_file_free(&file);
    return cart;
}

struct cart *shelf_open(struct store *store, const char *path, struct problem *problem)
{
    struct cart *cart =
        shelf_read(store->sandbox, path, &(struct cart_includer){store, fetch_include}, problem);
    if (cart)
        overlay_apply_to_latest(store, path, cart->rom);
    return cart;
}

// The first cart may itself be a link to somewhere else.
static bool may_read(const struct store *store, const char *path, struct problem *problem)
{
    return strcmp(path, store->sandbox->options->cart_path) == 0 ||
           sandbox_may_read(store->sandbox, path, problem);
}

struct cart *shelf_load(struct store *store, const char *from, const char *name)
{
    struct path path = path_format("%s", name);
    if (from && !finder_find_cart(store->sandbox, from, name, &path) && name[0] == '#') {
        journal_say(store->journal, "cannot load %s: download it from the BBS to %s.png", name,
                    path.text);
        return NULL;
    }
    struct problem problem;
    struct cart *cart =
        may_read(store, path.text, &problem) ? shelf_open(store, path.text, &problem) : NULL;
    if (!cart)
        journal_say(store->journal, "cannot load %s", problem_text(&problem).text);
    return cart;
}

// The ROM as its file has it, which is a blank one if there is no file.
static bool read_original(const struct store *store, const char *path, bool exists,
                          uint8_t rom[CART_ROM_SIZE], struct problem *problem)
{
    if (!exists) {
        cart_blank_rom(rom);
        return true;
    }
    struct cart *cart =
        may_read(store, path, problem) ? shelf_read(store->sandbox, path, NULL, problem) : NULL;
    if (!cart)
        return false;
    memcpy(rom, cart->rom, CART_ROM_SIZE);
    cart_free(cart);
    return true;
}

// A cart that is missing is not reported: a game that saves with cstore() starts that way.
bool shelf_read_rom(struct store *store, const char *from, const char *name,
                    uint8_t rom[CART_ROM_SIZE])
{
    struct path path;
    const bool exists = finder_find_cart(store->sandbox, from, name, &path);
    struct problem problem;
    if (read_original(store, path.text, exists, rom, &problem))
        return overlay_apply_to_latest(store, path.text, rom) || exists;
    journal_say(store->journal, "cannot reload from %s", problem_text(&problem).text);
    return false;
}

static bool replace_rom(const struct cart_file *file, const char *path, const uint8_t *rom,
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
    rows_rewrite(stream, file, rom);
    const bool written =
        fclose(stream) == 0 ? file_replace(path, text, size, problem) : file_fail(path, problem);
    free(text);
    return written;
}

static bool rewrite_cart(const struct sandbox *sandbox, const char *path, bool exists,
                         const uint8_t *rom, struct problem *problem)
{
    struct cart_file file = {0};
    const bool written = sandbox_may_cstore(sandbox, path, problem) &&
                         (!exists || file_read(path, &file, problem)) &&
                         replace_rom(&file, path, rom, problem);
    cart_file_free(&file);
    return written;
}

// A running cart that is no .p8 file, such as a picture, still gets to save.
static bool writes_in_place(const struct sandbox *sandbox, const char *from, const char *path)
{
    struct problem ignored;
    if (!sandbox->options->allow_writes)
        return false;
    return strcmp(path, from) != 0 ||
           (path_ends_with(path, ".p8") && sandbox_may_cstore(sandbox, path, &ignored));
}

static void say_where_data_went(const struct store *store, const char *path)
{
    const char *advice = store->sandbox->options->allow_writes
                             ? "only an ordinary .p8 file can be written"
                             : "--allow-writes writes a .p8 file itself";
    if (store_is_on_disk(store))
        journal_mention(store->journal, "cstore to %s went to %s/%s; %s", path,
                        store->sandbox->home.text, overlay_name(store, path).text, advice);
    else if (!store->sandbox->options->kiosk)
        journal_mention(store->journal, "cstore to %s lasts only for this scripted run; %s", path,
                        advice);
}

static bool write_rom(struct store *store, const char *from, const char *name,
                      struct rom_extent part, const uint8_t *bytes, struct problem *problem)
{
    const struct sandbox *sandbox = store->sandbox;
    struct path path = path_format("%s", from);
    const bool exists = !name || finder_find_cart(sandbox, from, name, &path);
    uint8_t original[CART_ROM_SIZE], written[CART_ROM_SIZE];
    if ((!exists && !sandbox_may_read(sandbox, path_folder(path.text).text, problem)) ||
        !read_original(store, path.text, exists, original, problem))
        return false;

    memcpy(written, original, CART_ROM_SIZE);
    const bool had_overlay = overlay_apply_to_latest(store, path.text, written);
    memcpy(written + part.address, bytes, part.length);
    if (!writes_in_place(sandbox, from, path.text)) {
        overlay_write(store, path.text, part, original, written);
        say_where_data_went(store, path.text);
        return true;
    }
    // Writing a cart that would not change would only make --watch start it again.
    const bool changes = !exists || memcmp(written, original, CART_ROM_SIZE) != 0;
    if (changes && !rewrite_cart(sandbox, path.text, exists, written, problem))
        return false;
    if (had_overlay)
        overlay_write(store, path.text, (struct rom_extent){0, CART_ROM_SIZE}, written, written);
    return true;
}

void shelf_write_rom(struct store *store, const char *from, const char *name, size_t address,
                     const uint8_t *bytes, size_t count)
{
    struct problem problem;
    if (write_rom(store, from, name, (struct rom_extent){address, count}, bytes, &problem))
        return;
    journal_say(store->journal, "cannot cstore to %s", problem_text(&problem).text);
    store->has_failed = true;
}
