#include "terminal/picture/sgr.h"

enum { MAX_CODES = 4 }; // reset, reverse video and two colours

struct sgr_change {
    const struct colour_code *codes[MAX_CODES];
    int32_t count, cost;
    struct sgr_state result;
};

static const struct colour_code reset = {"0", 1};
static const struct colour_code reverse_on = {"7", 1};
static const struct colour_code reverse_off = {"27", 2};

static void include(struct sgr_change *change, const struct colour_code *code)
{
    change->cost += code->length + (change->count == 0 ? (int32_t)strlen("\33[m") : 1);
    change->codes[change->count++] = code;
}

static struct sgr_change change_to(const struct sgr_state *sgr, const struct colours *colours,
                                   int32_t ink, int32_t paper, bool reversed)
{
    struct sgr_change change = {.result = {sgr->ink, sgr->paper, reversed, true}};
    if (!sgr->known)
        include(&change, &reset);
    if (reversed != sgr->reversed) {
        include(&change, reversed ? &reverse_on : &reverse_off);
        change.result.ink = sgr->paper;
        change.result.paper = sgr->ink;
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

static struct sgr_change cheapest_change(const struct sgr_state *sgr, const struct colours *colours,
                                         int32_t ink, int32_t paper)
{
    const struct sgr_change plain = change_to(sgr, colours, ink, paper, false);
    const struct sgr_change reversed = change_to(sgr, colours, ink, paper, true);
    return reversed.cost < plain.cost ? reversed : plain;
}

static void apply(struct sgr_state *sgr, struct sgr_change change, struct buffer *bytes)
{
    for (int32_t i = 0; i < change.count; i++) {
        buffer_add_text(bytes, i == 0 ? "\33[" : ";");
        buffer_add(bytes, change.codes[i]->text, (size_t)change.codes[i]->length);
    }
    if (change.count > 0)
        buffer_add_char(bytes, 'm');
    *sgr = change.result;
}

int32_t sgr_cost(const struct sgr_state *sgr, const struct colours *colours, int32_t ink,
                 int32_t paper)
{
    return cheapest_change(sgr, colours, ink, paper).cost;
}

void sgr_set(struct sgr_state *sgr, const struct colours *colours, int32_t ink, int32_t paper,
             struct buffer *bytes)
{
    apply(sgr, cheapest_change(sgr, colours, ink, paper), bytes);
}

void sgr_set_unreversed(struct sgr_state *sgr, const struct colours *colours, int32_t ink,
                        int32_t paper, struct buffer *bytes)
{
    apply(sgr, change_to(sgr, colours, ink, paper, false), bytes);
}

void sgr_set_erase_colour(struct sgr_state *sgr, const struct colours *colours, int32_t colour,
                          struct buffer *bytes)
{
    if (colour == NO_COLOUR && (sgr->paper != NO_COLOUR || sgr->reversed))
        *sgr = SGR_UNKNOWN; // which makes the change a reset
    sgr_set_unreversed(sgr, colours, NO_COLOUR, colour, bytes);
}
