// Reports the keys that go down and up on an X display, through XInput 2. It runs in a child
// process, since Xlib waits for the server, and exits if the connection breaks.
#ifndef TP8_TERMINAL_DEVICES_X11_KEYS_H
#define TP8_TERMINAL_DEVICES_X11_KEYS_H

#include "terminal/input/event.h"

// Each byte pair on the socket. The first has the code K_NONE, and says that the display is open.
struct x11_key {
    uint8_t code; // a key_code
    uint8_t is_down;
};

// For child_start(), with a struct user_devices. Returns at once if the display cannot be used.
int x11_keys_serve(int socket, const void *user_devices);

#endif
