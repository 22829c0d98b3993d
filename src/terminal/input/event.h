// The events that a terminal can send: keys, the mouse, pastes, and reports that answer queries.
#ifndef TP8_TERMINAL_INPUT_EVENT_H
#define TP8_TERMINAL_INPUT_EVENT_H

#include <stdbool.h>
#include <stdint.h>

// A key is its unshifted ASCII character, or one of these. (Curses has taken the prefix KEY_.)
enum key_code {
    K_NONE,
    K_TAB = '\t',
    K_ENTER = '\r',
    K_ESCAPE = 27,
    K_BACKSPACE = 127,
    K_OTHER, // a key that has no code of its own

    // ORDER USB: from here on they follow their usage numbers, in two runs.
    K_F1,
    K_F2,
    K_F3,
    K_F4,
    K_F5,
    K_F6,
    K_F7,
    K_F8,
    K_F9,
    K_F10,
    K_F11,
    K_F12,
    K_PRINT,
    K_SCROLL_LOCK,
    K_PAUSE,
    K_INSERT,
    K_HOME,
    K_PAGE_UP,
    K_DELETE,
    K_END,
    K_PAGE_DOWN,
    K_RIGHT,
    K_LEFT,
    K_DOWN,
    K_UP,

    K_LEFT_CTRL,
    K_LEFT_SHIFT,
    K_LEFT_ALT,
    K_LEFT_SUPER,
    K_RIGHT_CTRL,
    K_RIGHT_SHIFT,
    K_RIGHT_ALT,
    K_RIGHT_SUPER,
    K_COUNT
};

enum { MOD_SHIFT = 1, MOD_ALT = 2, MOD_CTRL = 4, MOD_SUPER = 8 };

enum key_motion {
    MOTION_PLAIN,    // pressed or repeating, and no release will follow
    MOTION_UNSTATED, // the same, but a release will follow under the kitty protocol
    MOTION_DOWN,     // pressed or repeating, and a release will follow
    MOTION_UP,
};

enum { KEY_TEXT_SIZE = 8 };

struct key {
    uint8_t code; // a key_code
    uint8_t modifiers;
    enum key_motion motion;
    char text[KEY_TEXT_SIZE]; // the printable character that it types, in UTF-8, or ""
};

struct pointer {
    int32_t x, y;   // from 0, in cells or pixels as the terminal was asked
    uint8_t button; // the button that changed, as in struct mouse, or 0
    bool down;      // which way it went
    int8_t wheel;
};

enum report_kind {
    REPORT_CURSOR,         // row, column
    REPORT_ATTRIBUTES,     // DA1: the class, then each feature
    REPORT_MODEL,          // DA2: the model, the version
    REPORT_NAME,           // XTVERSION, in `text`
    REPORT_MODE,           // DECRPM: the mode, its state
    REPORT_KITTY_KEYBOARD, // the flags in force
    REPORT_KITTY_GRAPHICS, // it accepted an image
    REPORT_CELL_SIZE,      // height, width
    REPORT_PALETTE,        // an entry, its colour as 0xRRGGBB
};

enum { REPORT_VALUES = 24, REPORT_TEXT_SIZE = 48 };

struct report {
    enum report_kind kind;
    int32_t values[REPORT_VALUES]; // 0 where there is none
    char text[REPORT_TEXT_SIZE];   // printable ASCII
};

enum event_kind {
    EVENT_NONE,
    EVENT_KEY,
    EVENT_POINTER,
    EVENT_FOCUS_LOST,
    EVENT_FOCUS_GAINED,
    EVENT_CUT_RELEASE, // a release without its "ESC [", which tmux took for a key after its prefix
    EVENT_PASTE_BEGIN,
    EVENT_PASTE_BYTE,
    EVENT_PASTE_END,
    EVENT_REPORT,
};

struct event {
    enum event_kind kind;
    union {
        struct key key;
        struct pointer pointer;
        char byte;
        struct report report;
    };
};

#endif
