// Shortens the moves between strokes. Going always to the nearest stroke passes some by, and ends
// with long jumps back to them. So wherever a move is long, the few strokes that follow it are
// tried after each stroke that is nearer: the travelling salesman's "Or-opt".
#include "terminal/picture/route.h"

enum { MAX_STROKE_BYTES_A_CELL = 4 };

// How far the search goes. Going further takes more time than the bytes are worth.
enum {
    LONG_MOVE = 4,    // bytes, before the strokes that are carried
    BREAK_MOVE = 2,   // and after them
    MAX_CARRIED = 12, // strokes
    ROWS_ABOVE = 3,
    ROWS_BELOW = 2,
    MANY_STROKES = 64,
    VERY_MANY_STROKES = 256,
    COLUMNS_AMONG_MANY = 4,
    LONG_AMONG_MANY = 6,
};

// The strokes of each row from `top` to `bottom`, both included.
struct rows {
    int32_t top, bottom;
    struct stroke *lists[LAYOUT_MAX_ROWS];
};

// Moving the strokes from some first one to `last`, so that they come after `host`.
struct transfer {
    struct stroke *last, *host;
    int32_t gain;
};

bool route_open(struct route *route, size_t cells)
{
    route->strokes = calloc(cells + 1, sizeof *route->strokes);
    route->bytes.capacity = cells * MAX_STROKE_BYTES_A_CELL;
    route->bytes.data = malloc(route->bytes.capacity);
    return route->strokes && route->bytes.data;
}

void route_close(struct route *route)
{
    free(route->strokes);
    free(route->bytes.data);
}

static int32_t saving(const struct stroke *from, const struct stroke *to)
{
    return from->ends.last_glyph == to->ends.first_glyph ? to->ends.saving : 0;
}

static inline int32_t move_cost(const struct stroke *from, const struct stroke *to)
{
    return to ? cursor_move_cost(from->ends.to, to->ends.from) - saving(from, to) : 0;
}

static int32_t onward_cost(const struct stroke *stroke)
{
    return stroke->after ? stroke->after->approach : 0;
}

static void join(struct stroke *before, struct stroke *after)
{
    before->after = after;
    if (after) {
        after->before = before;
        after->approach = move_cost(before, after);
    }
}

void route_start(struct route *route, struct cursor cursor)
{
    route->strokes[0] = (struct stroke){.ends.to = cursor};
    route->count = 1;
    route->bytes.length = 0;
}

void route_add(struct route *route, const struct stroke_ends *ends)
{
    struct stroke *last = &route->strokes[route->count++ - 1];
    const int32_t start = last->start + last->length;
    last[1] = (struct stroke){
        .ends = *ends, .start = start, .length = (int32_t)route->bytes.length - start};
    last->after = last + 1;
    last[1].before = last;
}

static void try_host(struct stroke *first, struct stroke *host, struct transfer *best)
{
    const int32_t nearer = first->approach - move_cost(host, first);
    struct stroke *last = first;
    for (int32_t count = 0; nearer > 0 && count < MAX_CARRIED && last && last != host; count++) {
        if (!last->after || last->after->approach >= BREAK_MOVE) {
            const int32_t gain = nearer + onward_cost(host) - move_cost(last, host->after) +
                                 onward_cost(last) - move_cost(first->before, last->after);
            if (gain > best->gain)
                *best = (struct transfer){last, host, gain};
        }
        last = last->after;
    }
}

static void carry(struct stroke *first, struct transfer transfer)
{
    struct stroke *after_host = transfer.host->after;
    join(first->before, transfer.last->after);
    join(transfer.host, first);
    join(transfer.last, after_host);
}

static void sort_by_row(struct rows *rows, const struct route *route)
{
    struct stroke *const end = route->strokes + route->count;
    rows->top = INT32_MAX;
    rows->bottom = 0;
    for (const struct stroke *stroke = route->strokes + 1; stroke < end; stroke++) {
        rows->top = MIN(rows->top, stroke->ends.from.row);
        rows->bottom = MAX(rows->bottom, stroke->ends.from.row);
    }
    for (int32_t row = rows->top; row <= rows->bottom; row++)
        rows->lists[row - rows->top] = NULL;
    for (struct stroke *stroke = route->strokes + 1; stroke < end; stroke++) {
        struct stroke **list = &rows->lists[stroke->ends.from.row - rows->top];
        stroke->next_in_row = *list;
        *list = stroke;
    }
}

static struct transfer best_transfer(const struct rows *rows, struct stroke *first, int32_t reach)
{
    const struct cursor at = first->ends.from;
    const int32_t last_row = MIN(at.row + ROWS_BELOW, rows->bottom);
    struct transfer best = {.gain = 0};
    for (int32_t row = MAX(at.row - ROWS_ABOVE, rows->top); row <= last_row; row++)
        for (struct stroke *host = rows->lists[row - rows->top]; host; host = host->next_in_row)
            if (abs(host->ends.to.column - at.column) <= reach)
                try_host(first, host, &best);
    return best;
}

void route_shorten(const struct route *route, bool thorough)
{
    struct rows rows;
    sort_by_row(&rows, route);
    for (struct stroke *stroke = route->strokes; stroke->after; stroke++)
        join(stroke, stroke->after);
    const bool many = route->count > (thorough ? VERY_MANY_STROKES : MANY_STROKES);
    const int32_t reach = many ? COLUMNS_AMONG_MANY : INT32_MAX;
    for (struct stroke *first = route->strokes + 1; first < route->strokes + route->count; first++)
        if (first->approach >= (many ? LONG_AMONG_MANY : LONG_MOVE)) {
            const struct transfer transfer = best_transfer(&rows, first, reach);
            if (transfer.gain > 0)
                carry(first, transfer);
        }
}

struct cursor route_finish(struct route *route, struct bytes *bytes)
{
    struct cursor cursor = route->strokes[0].ends.to;
    for (const struct stroke *stroke = route->strokes[0].after; stroke; stroke = stroke->after) {
        cursor_move(&cursor, stroke->ends.from, bytes);
        int32_t skipped = 0;
        if (saving(stroke->before, stroke) > 0) {
            csi_add(bytes, stroke->ends.first_count, "b");
            skipped = stroke->ends.first_bytes;
        }
        bytes_add(bytes, route->bytes.data + stroke->start + skipped,
                  (size_t)(stroke->length - skipped));
        cursor = stroke->ends.to;
    }
    return cursor;
}
