// Notes, their effects and their instruments. The figures were fitted to PICO-8 0.2.7's output.
#include "machine/sound/tone.h"

#include "base/fixed.h"
#include "machine/sound/sfx.h"

enum {
    OCTAVE = 12,
    MIDDLE_PITCH = 24, // an sfx instrument plays as written at this pitch
    LOWEST_STEP = 8,
    HIGHEST_STEP = 1 << 15,
    TABLE_FLAG = 0x80, // in the loop start of a waveform instrument
    BASS_FLAG = 0x01,  // in its speed
};

// A place in an sfx.
struct sfx_position {
    const struct sfx *sfx;
    struct note note, before;
    int32_t tick, speed;
    int32_t index, elapsed; // the note's number, and the ticks since it began
};

static struct sfx_position position_at(const struct sfx *sfx, int32_t tick)
{
    const int32_t speed = sfx_speed(sfx);
    return (struct sfx_position){
        .sfx = sfx,
        .note = sfx_note(sfx, tick / speed),
        .tick = tick,
        .speed = speed,
        .index = tick / speed,
        .elapsed = tick % speed,
    };
}

// The value that goes evenly from `from` to `to` in the course of the note.
static int32_t ramp(const struct sfx_position *now, int32_t from, int32_t to)
{
    return (from * (now->speed - now->elapsed) + to * now->elapsed) / now->speed;
}

static int32_t step_of_pitch(fixed pitch)
{
    enum { TABLE_OCTAVE = 3 };
    static const int32_t hertz[OCTAVE + 1] = {523, 554, 587, 622, 659, 698, 740,
                                              784, 831, 880, 932, 984, 1046};
    const int32_t raised = fixed_to_int(pitch) + 4 * OCTAVE; // an instrument can go below zero
    const int32_t octave = raised / OCTAVE - 4 - TABLE_OCTAVE;
    const int32_t *pair = &hertz[raised % OCTAVE];
    const int32_t fraction = pitch & (FIXED_ONE - 1);
    int32_t step = (pair[0] * (FIXED_ONE - fraction) + pair[1] * fraction) / SOUND_RATE_HZ;
    step = octave < 0 ? step >> -octave : step << octave;
    return step < LOWEST_STEP ? LOWEST_STEP : step > HIGHEST_STEP ? HIGHEST_STEP : step;
}

static fixed arpeggio_pitch(const struct sfx_position *now)
{
    int32_t ticks = now->note.effect == EFFECT_FAST_ARPEGGIO ? 4 : 8;
    if (now->speed <= 8)
        ticks /= 2;
    return fixed_from_int(sfx_note(now->sfx, (now->index & ~3) + now->tick / ticks % 4).pitch);
}

static void slide(const struct sfx_position *now, struct tone *tone)
{
    struct note before = {.pitch = MIDDLE_PITCH, .volume = now->note.volume};
    if (now->index > 0)
        before = now->before;
    tone->pitch = ramp(now, fixed_from_int(before.pitch), tone->pitch);
    tone->volume = ramp(now, before.volume * VOLUME_UNIT, tone->volume);
}

// A note's tone after the effects that work on pitch and volume. Its `step` is not yet set.
static struct tone plain_tone(const struct sfx_position *now)
{
    struct tone tone = {
        .wave = now->note.wave,
        .written_pitch = now->note.pitch,
        .filters = sfx_filters(now->sfx),
        .pitch = fixed_from_int(now->note.pitch),
        .volume = now->note.volume * VOLUME_UNIT,
    };
    switch (now->note.effect) {
    case EFFECT_SLIDE: slide(now, &tone); break;
    case EFFECT_FADE_IN: tone.volume = ramp(now, 0, tone.volume); break;
    case EFFECT_FADE_OUT: tone.volume = ramp(now, tone.volume, 0); break;
    case EFFECT_FAST_ARPEGGIO:
    case EFFECT_SLOW_ARPEGGIO: tone.pitch = arpeggio_pitch(now); break;
    default: break;
    }
    tone.crackle = tone.volume;
    return tone;
}

// Applies the effects that work on frequency, vibrato and drop, to a phase step.
static int32_t bend(const struct sfx_position *now, int32_t step)
{
    static const int32_t vibrato[] = {128, 129, 130, 129, 128, 127, 126, 127};
    switch (now->note.effect) {
    case EFFECT_VIBRATO: return step * vibrato[now->tick / 2 % 8] / 128;
    case EFFECT_DROP: return ramp(now, step, 0);
    default: return step;
    }
}

static bool is_table(const struct machine *machine, struct note note)
{
    return note.custom && sfx_at(machine, note.wave)->loop_start & TABLE_FLAG;
}

// The tone of a note that uses a built-in wave or a waveform instrument, and not an sfx instrument.
static struct tone simple_tone(const struct machine *machine, const struct sfx_position *now)
{
    struct tone tone = plain_tone(now);
    if (!is_table(machine, now->note))
        return tone;
    const struct sfx *instrument = sfx_at(machine, now->note.wave);
    tone.wave = WAVE_TABLE;
    tone.table = now->note.wave;
    tone.filters = sfx_filters(instrument); // even in place of an sfx instrument's
    tone.instrument_filters = tone.filters;
    if (instrument->speed & BASS_FLAG)
        tone.pitch -= fixed_from_int(OCTAVE);
    return tone;
}

// An sfx instrument plays on through slides and notes of one pitch. Drop inverts the pitch rule.
static bool restarts_instrument(const struct sfx_position *now, bool finished)
{
    const struct note note = now->note, before = now->before;
    if (now->elapsed > 0)
        return false;
    if (finished || before.wave != note.wave || note.effect == EFFECT_FADE_IN)
        return true;
    if (note.effect == EFFECT_DROP)
        return note.pitch == before.pitch;
    return note.effect != EFFECT_SLIDE && (now->index == 0 || note.pitch != before.pitch);
}

static bool has_finished(const struct sfx *instrument, int32_t tick)
{
    return !sfx_loops(instrument) && tick >= sfx_length(instrument) * sfx_speed(instrument);
}

static struct tone instrument_tone(const struct machine *machine, const struct sfx_position *now,
                                   struct voice *voice)
{
    enum { UNBENT = 256 };
    const struct sfx *instrument = sfx_at(machine, now->note.wave);
    int32_t *tick = &voice->instrument_tick;
    *tick = sfx_next_tick(instrument, *tick);
    if (restarts_instrument(now, has_finished(instrument, *tick)))
        *tick = 0;
    struct sfx_position inner = position_at(instrument, *tick);
    if (inner.elapsed == inner.speed - 1) // so a slide in here arrives a tick early
        voice->instrument_note_before = inner.note;
    inner.before = voice->instrument_note_before;
    if (has_finished(instrument, *tick))
        inner.note = (struct note){0};

    const struct tone outer = plain_tone(now);
    struct tone tone = simple_tone(machine, &inner);
    tone.pitch += outer.pitch - fixed_from_int(MIDDLE_PITCH);
    tone.written_pitch += outer.written_pitch - MIDDLE_PITCH;
    if (inner.note.volume) // only the inner note's effect weakens the crackle; the volumes do not
        tone.crackle = tone.volume * FULL_VOLUME / (inner.note.volume * VOLUME_UNIT);
    tone.volume = tone.volume * outer.volume / FULL_VOLUME;
    tone.instrument_filters = tone.filters;
    tone.filters = join_filters(tone.filters, outer.filters);
    inner.tick = now->tick; // its vibrato keeps the outer sfx's time
    int32_t bent = bend(&inner, UNBENT);
    if (now->note.effect != EFFECT_DROP)
        bent = bend(now, bent);
    tone.step = step_of_pitch(tone.pitch) * bent / UNBENT;
    return tone;
}

static struct tone note_tone(const struct machine *machine, const struct sfx_position *now,
                             struct voice *voice)
{
    if (now->note.custom && !is_table(machine, now->note))
        return instrument_tone(machine, now, voice);
    if (!now->note.custom)
        voice->instrument_tick = 0;
    struct tone tone = simple_tone(machine, now);
    tone.filters = join_filters(tone.filters, sfx_filters(now->sfx));
    tone.step = bend(now, step_of_pitch(tone.pitch));
    return tone;
}

struct tone tone_of_track(struct machine *machine, int32_t index)
{
    const struct track *track = &machine->sound.sequencer.tracks[index];
    if (!track->playing)
        return (struct tone){0};
    struct voice *voice = &machine->sound.voices[index];
    struct sfx_position now = position_at(sfx_at(machine, track->sfx), track->tick);
    if (now.elapsed == 0)
        voice->note_before = voice->note;
    voice->note = now.note;
    now.before = voice->note_before;
    struct tone tone = note_tone(machine, &now, voice);
    if (index >= FIRST_MUSIC_TRACK)
        tone.volume = tone.volume * (machine->sound.fade.volume >> 8) >> 8;
    return tone;
}
