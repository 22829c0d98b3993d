// Strokes that may be painted in any order, and a search for the order with the shortest moves.
#ifndef TP8_TERMINAL_PICTURE_ROUTE_H
#define TP8_TERMINAL_PICTURE_ROUTE_H

#include "terminal/picture/cursor.h"
#include "terminal/picture/glyphs.h"
#include "terminal/picture/layout.h"

// What the order of strokes depends on.
struct stroke_ends {
    struct cursor from, to;
    const struct glyph *first_glyph, *last_glyph;
    int16_t first_count, first_bytes; // of the run that it starts with
    int16_t saving; // if that is written as REP alone, after a stroke that ends with its glyph
};

// Cells painted along a row without moving the cursor otherwise.
struct stroke {
    struct stroke *before, *after;
    struct stroke *next_in_row;
    struct stroke_ends ends;
    int32_t approach; // the cost of the move to it, less any saving; route_shorten works it out
    int32_t start, length; // of its bytes, among the route's
};

struct route {
    // The first stands for where the cursor starts. There is room for one more for each cell.
    struct stroke *strokes;
    int32_t count;
    struct bytes bytes;
};

// False if memory is short. It must be closed either way.
bool route_open(struct route *route, size_t cells);
void route_close(struct route *route);

void route_start(struct route *route, struct cursor cursor);

// Adds a stroke made of the route's bytes since the last one.
void route_add(struct route *route, const struct stroke_ends *ends);

// Changes the order of the strokes, where that saves bytes. Among many it looks less far, though
// with `thorough` it takes more to be many.
void route_shorten(const struct route *route, bool thorough);

// Writes the strokes, and the moves between them. Returns where that leaves the cursor.
struct cursor route_finish(struct route *route, struct bytes *bytes);

#endif
