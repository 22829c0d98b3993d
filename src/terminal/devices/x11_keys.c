#include "terminal/devices/x11_keys.h"

#include <stdlib.h>

#if defined HAVE_X11_EXTENSIONS_XINPUT2_H && !defined STATIC_BUILD

#include <X11/extensions/XInput2.h>
#include <X11/keysym.h>
#include <poll.h>
#include <unistd.h>

#include "os/library.h"
#include "terminal/devices/user_devices.h"
#include "terminal/input/keys.h"

#define XLIB_CALLS(X)      \
    X(XOpenDisplay)        \
    X(XQueryExtension)     \
    X(XDisplayKeycodes)    \
    X(XGetKeyboardMapping) \
    X(XFree)               \
    X(XPending) X(XNextEvent) X(XGetEventData) X(XFreeEventData) X(XIQueryVersion) X(XISelectEvents)

struct keyboard {
#define DECLARE(name) __typeof__(name) *(name);
    XLIB_CALLS(DECLARE)
    Display *display;
    KeySym *symbols; // for each key from the first to the last
    int first_key, last_key, symbols_per_key;
};

// libXi brings libX11 with it.
static bool load(struct keyboard *x)
{
    void *library = library_open("Xi", 6);
#define FIND(name) &&library_find(library, #name, (void *)&x->name)
    return library XLIB_CALLS(FIND);
}

// The code that the decoder gives to what a terminal sends for the symbol, or K_NONE.
static uint8_t code_of(KeySym symbol)
{
    static const struct {
        KeySym symbol, on_keypad;
        uint8_t code;
    } named[] = {
        {XK_Left, XK_KP_Left, K_LEFT},
        {XK_Right, XK_KP_Right, K_RIGHT},
        {XK_Up, XK_KP_Up, K_UP},
        {XK_Down, XK_KP_Down, K_DOWN},
        {XK_Home, XK_KP_Home, K_HOME},
        {XK_End, XK_KP_End, K_END},
        {XK_Page_Up, XK_KP_Page_Up, K_PAGE_UP},
        {XK_Page_Down, XK_KP_Page_Down, K_PAGE_DOWN},
        {XK_Insert, XK_KP_Insert, K_INSERT},
        {XK_Delete, XK_KP_Delete, K_DELETE},
        {XK_Return, XK_KP_Enter, K_ENTER},
        {XK_Tab, XK_KP_Tab, K_TAB},
        {XK_Escape, XK_Escape, K_ESCAPE},
        {XK_BackSpace, XK_BackSpace, K_BACKSPACE},
        {XK_Shift_L, XK_Shift_L, K_LEFT_SHIFT},
        {XK_Shift_R, XK_Shift_R, K_RIGHT_SHIFT},
    };
    if (symbol >= XK_space && symbol <= XK_asciitilde)
        return key_from_ascii((char)symbol).code;
    if (symbol >= XK_KP_Multiply && symbol <= XK_KP_9)
        return (uint8_t)(symbol - XK_KP_0 + '0');
    if (symbol >= XK_F1 && symbol <= XK_F12)
        return (uint8_t)(symbol - XK_F1 + K_F1);
    for (size_t i = 0; i < sizeof named / sizeof *named; i++)
        if (symbol == named[i].symbol || symbol == named[i].on_keypad)
            return named[i].code;
    return K_NONE;
}

static void read_layout(struct keyboard *x)
{
    if (x->symbols)
        x->XFree(x->symbols);
    x->XDisplayKeycodes(x->display, &x->first_key, &x->last_key);
    x->symbols = x->XGetKeyboardMapping(x->display, (KeyCode)x->first_key,
                                        x->last_key - x->first_key + 1, &x->symbols_per_key);
}

// Raw events come whichever window has the focus, and have no repeats. From version 2.1 on they
// also come during a grab.
static bool select_keys(struct keyboard *x)
{
    int opcode = 0, first_event = 0, first_error = 0, major = 2, minor = 1;
    if (!x->XQueryExtension(x->display, "XInputExtension", &opcode, &first_event, &first_error) ||
        x->XIQueryVersion(x->display, &major, &minor) != Success)
        return false;
    unsigned char bits[XIMaskLen(XI_RawKeyRelease)] = {0};
    XISetMask(bits, XI_RawKeyPress);
    XISetMask(bits, XI_RawKeyRelease);
    x->XISelectEvents(x->display, DefaultRootWindow(x->display),
                      &(XIEventMask){XIAllMasterDevices, sizeof bits, bits}, 1);
    read_layout(x);
    return true;
}

static bool send_key(int socket, struct x11_key key)
{
    return write(socket, &key, sizeof key) == sizeof key;
}

// Which symbol the terminal sends depends on the modifiers and the layout, so each is reported.
static void send_symbols(const struct keyboard *x, const XIRawEvent *event, int socket)
{
    if (!x->symbols || event->detail < x->first_key || event->detail > x->last_key)
        return;
    bool is_sent[K_COUNT] = {[K_NONE] = true};
    for (int i = 0; i < x->symbols_per_key; i++) {
        const uint8_t code =
            code_of(x->symbols[(event->detail - x->first_key) * x->symbols_per_key + i]);
        if (!is_sent[code])
            is_sent[code] =
                send_key(socket, (struct x11_key){code, event->evtype == XI_RawKeyPress});
    }
}

static void take_event(struct keyboard *x, int socket)
{
    XEvent event;
    x->XNextEvent(x->display, &event);
    if (event.type == MappingNotify) {
        read_layout(x);
    } else if (event.type == GenericEvent && x->XGetEventData(x->display, &event.xcookie)) {
        send_symbols(x, event.xcookie.data, socket);
        x->XFreeEventData(x->display, &event.xcookie);
    }
}

int x11_keys_serve(int socket, const void *user_devices)
{
    const struct user_devices *devices = user_devices;
    if (devices->authority.text[0])
        setenv("XAUTHORITY", devices->authority.text, true);
    setenv("XKB_DISABLE", "1", true); // so that each change of layout comes as a MappingNotify
    struct keyboard x = {0};
    x.display = load(&x) ? x.XOpenDisplay(devices->display.text) : NULL;
    if (!x.display || !select_keys(&x) || !send_key(socket, (struct x11_key){K_NONE, false}))
        return EXIT_FAILURE;
    struct pollfd fds[] = {{.fd = socket, .events = POLLIN},
                           {.fd = ConnectionNumber(x.display), .events = POLLIN}};
    do {
        while (x.XPending(x.display))
            take_event(&x, socket);
    } while (poll(fds, 2, -1) > 0 && !fds[0].revents);
    return EXIT_SUCCESS;
}

#else

int x11_keys_serve(int socket, const void *user_devices)
{
    (void)socket, (void)user_devices;
    return EXIT_FAILURE;
}

#endif
