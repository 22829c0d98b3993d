#include "replay/held_effects.h"

#include <stdlib.h>
#include <string.h>

#include "host/cartdata_file.h"

enum { MOST_HELD_BYTES = 1 << 20 };

struct held_save {
    char id[SAVE_ID_LIMIT + 1];
    uint8_t data[SAVE_SIZE];
    bool written[SAVE_SIZE];
};

struct held_effect {
    struct held_effect *next;
    int64_t frame;
    bool is_save;
    size_t length;
    char bytes[]; // a line, or a struct held_save
};

static bool add(struct held_effects *held, int64_t frame, bool is_save, const void *bytes,
                size_t length)
{
    const size_t size = sizeof(struct held_effect) + length;
    struct held_effect *effect = held->size + size <= MOST_HELD_BYTES ? malloc(size) : NULL;
    if (!effect)
        return false;
    *effect = (struct held_effect){NULL, frame, is_save, length};
    memcpy(effect->bytes, bytes, length);
    *(held->first ? &held->last->next : &held->first) = effect;
    held->last = effect;
    held->size += size;
    return true;
}

bool held_effects_add_line(struct held_effects *held, int64_t frame, const char *text,
                           size_t length)
{
    return add(held, frame, false, text, length);
}

bool held_effects_add_save(struct held_effects *held, int64_t frame, const char *id,
                           const uint8_t data[SAVE_SIZE], const bool written[SAVE_SIZE])
{
    struct held_save save;
    snprintf(save.id, sizeof save.id, "%s", id);
    memcpy(save.data, data, SAVE_SIZE);
    memcpy(save.written, written, SAVE_SIZE);
    return add(held, frame, true, &save, sizeof save);
}

static void remove_first(struct held_effects *held)
{
    struct held_effect *effect = held->first;
    held->first = effect->next;
    held->size -= sizeof *effect + effect->length;
    free(effect);
}

void held_effects_release(struct held_effects *held, struct system_host *system, int64_t end_frame)
{
    for (; held->first && held->first->frame < end_frame; remove_first(held)) {
        if (held->first->is_save) {
            struct held_save save;
            memcpy(&save, held->first->bytes, sizeof save);
            cartdata_file_write(&system->saves, save.id, save.data, save.written);
        } else {
            log_printh(system->log, held->first->bytes, held->first->length);
        }
    }
}

void held_effects_discard(struct held_effects *held)
{
    while (held->first)
        remove_first(held);
}
