#include "host/cstore_overlay.h"

#include <string.h>

// The file is two ROMs: as written, and as the cart then was. Only the bytes that differ are laid
// over the cart, so that the rest follow its author's edits.
enum { ORIGINAL = CART_ROM_SIZE, OVERLAY_SIZE = 2 * CART_ROM_SIZE };

static bool decode(const struct file_contents *file, uint8_t *data)
{
    if (file->size != OVERLAY_SIZE)
        return false;
    memcpy(data, file->bytes, OVERLAY_SIZE);
    return true;
}

static void encode(const uint8_t *data, uint8_t *bytes)
{
    memcpy(bytes, data, OVERLAY_SIZE);
}

static const struct save_format format = {OVERLAY_SIZE, OVERLAY_SIZE, decode, encode, true};

struct path overlay_name(const struct save_cache *saves, const char *cart_path)
{
    return path_format("cstore/%s.overlay", cart_storage_name(saves->sandbox, cart_path).text);
}

static const uint8_t *find(struct save_cache *saves, const char *cart_path)
{
    return save_cache_get(saves, overlay_name(saves, cart_path).text, &format);
}

static bool changes(const uint8_t *overlay, size_t address)
{
    return overlay[address] != overlay[ORIGINAL + address];
}

// `side` is 0 or ORIGINAL.
static bool copy_changed(const uint8_t *overlay, size_t side, uint8_t *rom)
{
    for (size_t i = 0; overlay && i < CART_ROM_SIZE; i++)
        if (changes(overlay, i))
            rom[i] = overlay[side + i];
    return overlay != NULL;
}

bool overlay_apply(struct save_cache *saves, const char *cart_path, uint8_t rom[CART_ROM_SIZE])
{
    return copy_changed(find(saves, cart_path), 0, rom);
}

void overlay_remove(struct save_cache *saves, const char *cart_path, uint8_t rom[CART_ROM_SIZE])
{
    copy_changed(find(saves, cart_path), ORIGINAL, rom);
}

bool overlay_reconcile_and_apply(struct save_cache *saves, const char *cart_path,
                                 uint8_t rom[CART_ROM_SIZE])
{
    const uint8_t *overlay = find(saves, cart_path);
    if (!overlay)
        return false;
    static const uint8_t unchanged[OVERLAY_SIZE];
    bool edited[OVERLAY_SIZE], loses_data = false;
    for (size_t i = 0; i < CART_ROM_SIZE; i++) {
        edited[i] = edited[ORIGINAL + i] = changes(overlay, i) && rom[i] != overlay[ORIGINAL + i];
        loses_data |= edited[i] && rom[i] != overlay[i];
    }
    const struct path name = overlay_name(saves, cart_path);
    if (loses_data)
        save_cache_back_up(saves, name.text, &format);
    if (loses_data && save_cache_is_on_disk(saves))
        log_warn(saves->log,
                 "%s has been edited where cstore had written: the edit wins, and the old data "
                 "is kept in %s/" BACKUP_FOLDER,
                 path_name(cart_path), saves->sandbox->data_folder.text);
    save_cache_put(saves, name.text, &format, unchanged, edited);
    return overlay_apply(saves, cart_path, rom);
}

struct rom_extent overlay_extent(struct save_cache *saves, const char *cart_path)
{
    const uint8_t *overlay = find(saves, cart_path);
    size_t start = 0, end = overlay ? CART_ROM_SIZE : 0;
    while (end > 0 && !changes(overlay, end - 1))
        end--;
    while (start < end && !changes(overlay, start))
        start++;
    return (struct rom_extent){start, end - start};
}

void overlay_write(struct save_cache *saves, const char *cart_path, struct rom_extent part,
                   const uint8_t original[CART_ROM_SIZE], const uint8_t written[CART_ROM_SIZE])
{
    uint8_t overlay[OVERLAY_SIZE];
    memcpy(overlay, written, CART_ROM_SIZE);
    memcpy(overlay + ORIGINAL, original, CART_ROM_SIZE);
    bool in_part[OVERLAY_SIZE] = {false};
    memset(in_part + part.address, true, part.length);
    memset(in_part + ORIGINAL + part.address, true, part.length);
    save_cache_put(saves, overlay_name(saves, cart_path).text, &format, overlay, in_part);
}
