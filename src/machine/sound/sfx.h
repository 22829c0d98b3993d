// Reads a sound effect (sfx) in memory. It is read at every tick, since carts poke it as it plays.
#ifndef TP8_MACHINE_SOUND_SFX_H
#define TP8_MACHINE_SOUND_SFX_H

#include "machine/machine.h"

enum effect {
    EFFECT_NONE,
    EFFECT_SLIDE,
    EFFECT_VIBRATO,
    EFFECT_DROP,
    EFFECT_FADE_IN,
    EFFECT_FADE_OUT,
    EFFECT_FAST_ARPEGGIO,
    EFFECT_SLOW_ARPEGGIO,
};

struct sfx {
    uint8_t notes[SFX_NOTES][2];
    uint8_t filters, speed, loop_start, loop_end;
};

static inline const struct sfx *sfx_at(const struct machine *machine, int32_t number)
{
    return (const struct sfx *)&machine->ram[ADDR_SFX + number * SFX_SIZE];
}

// The ticks that each note lasts.
static inline int32_t sfx_speed(const struct sfx *sfx)
{
    return sfx->speed ? sfx->speed : 1;
}

static inline bool sfx_loops(const struct sfx *sfx)
{
    return sfx->loop_end > sfx->loop_start;
}

// How many notes an sfx has, not counting repeats of its loop.
static inline int32_t sfx_length(const struct sfx *sfx)
{
    return sfx->loop_start > 0 && sfx->loop_end == 0 ? sfx->loop_start : SFX_NOTES;
}

// An `index` past the last note gives a silent note.
struct note sfx_note(const struct sfx *sfx, int32_t index);
struct filters sfx_filters(const struct sfx *sfx);

// Takes the stronger setting of each filter.
struct filters join_filters(struct filters a, struct filters b);

// The tick after `tick`, which at the end of the loop is the loop's start.
int32_t sfx_next_tick(const struct sfx *sfx, int32_t tick);

#endif
