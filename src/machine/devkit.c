// The behaviour follows PICO-8's manual. The size of the queue of typed characters is a guess.
#include "machine/devkit.h"

#include <string.h>

#include "machine/machine.h"

enum { TYPED_CTRL_V = TYPED_CTRL_A + 'v' - 'a' };

static size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

bool devkit_has(const struct machine *machine, uint8_t flags)
{
    return (machine->ram[ADDR_DEVKIT] & flags) == flags;
}

static void queue_typed(struct devkit *devkit, char character)
{
    if (devkit->typed_count < DEVKIT_QUEUE_SIZE)
        devkit->typed[devkit->typed_count++] = character;
}

// The clipboard is empty until the last piece, so that a cart never sees half a paste.
static void take_paste(struct devkit *devkit, const struct paste *paste)
{
    size_t offset = smaller(paste->offset, CLIPBOARD_SIZE);
    size_t length = smaller(smaller(paste->length, PASTED_PER_FRAME), CLIPBOARD_SIZE - offset);
    memcpy(devkit->clipboard + offset, paste->text, length);
    devkit->clipboard_length = paste->complete ? (uint16_t)(offset + length) : 0;
}

void devkit_feed(struct machine *machine, const struct controls *controls)
{
    struct devkit *devkit = &machine->buttons.devkit;
    devkit->mouse = controls->mouse;
    memcpy(devkit->keys, controls->keys, sizeof devkit->keys);
    if (controls->paste.length || controls->paste.complete)
        take_paste(devkit, &controls->paste);

    if (!devkit_has(machine, DEVKIT_ON))
        return;
    for (size_t i = 0; i < smaller(controls->typed_count, TYPED_PER_FRAME); i++)
        queue_typed(devkit, controls->typed[i]);
    if (controls->paste.complete)
        queue_typed(devkit, (char)TYPED_CTRL_V);
}

bool devkit_key_held(const struct devkit *devkit, int32_t scancode)
{
    return scancode >= 0 && scancode < SCANCODE_COUNT &&
           devkit->keys[scancode / 8] >> scancode % 8 & 1;
}

bool devkit_take_typed(struct devkit *devkit, char *character)
{
    if (devkit->typed_count == 0)
        return false;
    *character = devkit->typed[0];
    memmove(devkit->typed, devkit->typed + 1, --devkit->typed_count);
    return true;
}

void devkit_set_clipboard(struct devkit *devkit, const char *text, size_t length)
{
    devkit->clipboard_length = (uint16_t)smaller(length, CLIPBOARD_SIZE);
    memcpy(devkit->clipboard, text, devkit->clipboard_length);
}
