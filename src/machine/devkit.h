// PICO-8's "devkit mode": the mouse, keyboard and clipboard, as stat() reports them.
#ifndef TP8_MACHINE_DEVKIT_H
#define TP8_MACHINE_DEVKIT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/controls.h"

struct machine;

// The bits of ADDR_DEVKIT.
enum { DEVKIT_ON = 1, DEVKIT_MOUSE_AS_BUTTONS = 2, DEVKIT_POINTER_LOCK = 4 };

enum { DEVKIT_QUEUE_SIZE = 64 };

struct devkit {
    struct mouse mouse;
    uint8_t keys[SCANCODE_COUNT / 8];
    uint8_t typed_count;
    char typed[DEVKIT_QUEUE_SIZE]; // unread, oldest first
    uint16_t clipboard_length;
    char clipboard[CLIPBOARD_SIZE];
};

// Whether the cart has set all of `flags` in ADDR_DEVKIT.
bool devkit_has(const struct machine *machine, uint8_t flags);

void devkit_feed(struct machine *machine, const struct controls *controls);

bool devkit_key_held(const struct devkit *devkit, int32_t scancode);

// Takes the oldest character typed, if there is one.
bool devkit_take_typed(struct devkit *devkit, char *character);

// Sets the text that stat(4) returns, as printh(text, "@clip") does.
void devkit_set_clipboard(struct devkit *devkit, const char *text, size_t length);

#endif
