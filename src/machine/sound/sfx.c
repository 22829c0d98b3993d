// Unpacks the notes and settings of an sfx.
#include "machine/sound/sfx.h"

#include "base/box.h"

#include <assert.h>

static_assert(sizeof(struct sfx) == SFX_SIZE, "struct sfx must match the console's memory");

struct note sfx_note(const struct sfx *sfx, int32_t index)
{
    if (index >= SFX_NOTES)
        return (struct note){0};
    const int32_t bits = sfx->notes[index][0] | sfx->notes[index][1] << 8;
    return (struct note){
        .pitch = bits & 63,
        .wave = bits >> 6 & 7,
        .volume = bits >> 9 & 7,
        .effect = bits >> 12 & 7,
        .custom = bits >> 15,
    };
}

// Bit 0 belongs to the editor, bits 1 and 2 are switches, and the rest are three digits in base 3.
struct filters sfx_filters(const struct sfx *sfx)
{
    return (struct filters){
        .noiz = sfx->filters & 2,
        .buzz = sfx->filters & 4,
        .detune = sfx->filters / 8 % 3,
        .reverb = sfx->filters / 24 % 3,
        .dampen = sfx->filters / 72 % 3,
    };
}

struct filters join_filters(struct filters a, struct filters b)
{
    return (struct filters){
        a.noiz || b.noiz, a.buzz || b.buzz, (uint8_t)greater(a.detune, b.detune),
        (uint8_t)greater(a.reverb, b.reverb), (uint8_t)greater(a.dampen, b.dampen)};
}

int32_t sfx_next_tick(const struct sfx *sfx, int32_t tick)
{
    if (sfx_loops(sfx) && tick + 1 >= sfx->loop_end * sfx_speed(sfx))
        return sfx->loop_start * sfx_speed(sfx);
    return tick + 1;
}
