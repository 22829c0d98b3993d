// The terminal's current colours, and the shortest SGR sequence that changes them.
#include "terminal/picture/pen.h"

enum { MAX_CODES = 4 }; // reset, reverse video and two colours

struct change {
    const struct colour_code *codes[MAX_CODES];
    int32_t count, cost;
    struct pen result;
};

static const struct colour_code reset = {"0", 1};
static const struct colour_code reverse_on = {"7", 1};
static const struct colour_code reverse_off = {"27", 2};

static void include(struct change *change, const struct colour_code *code)
{
    change->cost += code->length + (change->count == 0 ? (int32_t)strlen("\33[m") : 1);
    change->codes[change->count++] = code;
}

static struct change change_to(const struct pen *pen, const struct colours *colours, int32_t ink,
                               int32_t paper, bool reversed)
{
    struct change change = {.result = {pen->ink, pen->paper, reversed, true}};
    if (!pen->known)
        include(&change, &reset);
    if (reversed != pen->reversed) {
        include(&change, reversed ? &reverse_on : &reverse_off);
        change.result.ink = pen->paper;
        change.result.paper = pen->ink;
    }
    if (ink != NO_COLOUR && ink != change.result.ink) {
        include(&change, &colours->codes[reversed ? BACKGROUND : FOREGROUND][ink]);
        change.result.ink = ink;
    }
    if (paper != change.result.paper) {
        include(&change, &colours->codes[reversed ? FOREGROUND : BACKGROUND][paper]);
        change.result.paper = paper;
    }
    return change;
}

static struct change cheapest_change(const struct pen *pen, const struct colours *colours,
                                     int32_t ink, int32_t paper)
{
    const struct change plain = change_to(pen, colours, ink, paper, false);
    const struct change reversed = change_to(pen, colours, ink, paper, true);
    return reversed.cost < plain.cost ? reversed : plain;
}

static void apply(struct pen *pen, struct change change, struct bytes *bytes)
{
    for (int32_t i = 0; i < change.count; i++) {
        bytes_add_text(bytes, i == 0 ? "\33[" : ";");
        bytes_add(bytes, change.codes[i]->text, (size_t)change.codes[i]->length);
    }
    if (change.count > 0)
        bytes_add_char(bytes, 'm');
    *pen = change.result;
}

int32_t pen_cost(const struct pen *pen, const struct colours *colours, int32_t ink, int32_t paper)
{
    return cheapest_change(pen, colours, ink, paper).cost;
}

void pen_set(struct pen *pen, const struct colours *colours, int32_t ink, int32_t paper,
             struct bytes *bytes)
{
    apply(pen, cheapest_change(pen, colours, ink, paper), bytes);
}

void pen_set_upright(struct pen *pen, const struct colours *colours, int32_t ink, int32_t paper,
                     struct bytes *bytes)
{
    apply(pen, change_to(pen, colours, ink, paper, false), bytes);
}

void pen_set_eraser(struct pen *pen, const struct colours *colours, int32_t colour,
                    struct bytes *bytes)
{
    if (colour == NO_COLOUR && (pen->paper != NO_COLOUR || pen->reversed))
        *pen = PEN_UNKNOWN; // which makes the change a reset
    pen_set_upright(pen, colours, NO_COLOUR, colour, bytes);
}
