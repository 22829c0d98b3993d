// The outline of a .p8 file: its heading, and the section that each line is in. Text that was
// copied from a web page is read too: it may have a title, a fence or an indent, or be only code.
#ifndef TP8_CART_P8_SECTIONS_H
#define TP8_CART_P8_SECTIONS_H

#include "base/lines.h"
#include "cart/cart.h"
#include "cart/long_brackets.h"

#define P8_HEADING "pico-8 cartridge"

enum section {
    SECTION_OTHER, // the heading, __meta:...__ and any that is unknown
    SECTION_LUA,
    SECTION_LABEL,
    SECTION_GFX, // this and the rest make up the ROM
    SECTION_GFF,
    SECTION_MAP,
    SECTION_SFX,
    SECTION_MUSIC,
    SECTION_COUNT
};

// How a file differs from a .p8 that PICO-8 would write.
struct paste_layout {
    bool is_clean;    // it does not differ at all
    bool has_heading; // or at least a __lua__ line; without either, it starts with its code
    bool has_fence;   // it has no heading, and its code is between Markdown's fences
    size_t indent;    // of the first marker, and so of every line
};

struct sections {
    struct lines lines;
    struct paste_layout layout;
    enum section section;     // of the line last read
    bool at_marker;           // that line is the one that names the section, or a fence
    bool past_heading;        // there has been a marker
    struct brackets brackets; // what the code so far has left open
};

extern const char *const section_markers[SECTION_COUNT];

// True for a clean .p8, which is the only kind that may be rewritten.
bool sections_recognise(const struct file_contents *file);

// The version of the file format; very high if the heading does not say.
int32_t sections_version(const struct file_contents *file);

// The section whose marker starts the line, or SECTION_COUNT.
enum section section_of_marker(struct span line);

// __name__ and nothing else.
bool section_looks_like_marker(struct span line);

struct sections sections_of(const struct file_contents *file);

// False at the end. The line comes without the indent that the whole file has.
bool sections_next(struct sections *sections, struct span *line);

#endif
