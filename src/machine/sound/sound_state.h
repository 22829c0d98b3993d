// What the sequencer and the synthesizer remember. Only src/machine/sound/ looks inside.
#ifndef TP8_MACHINE_SOUND_SOUND_STATE_H
#define TP8_MACHINE_SOUND_SOUND_STATE_H

#include <stdbool.h>
#include <stdint.h>

#include "base/rom.h"

enum {
    // Each channel has a track for sfx() and one for music, which runs muted while an sfx plays.
    SOUND_TRACKS = 2 * SOUND_CHANNELS,
    FIRST_MUSIC_TRACK = SOUND_CHANNELS,
    TICK_SAMPLES = 183, // a note lasts a whole number of ticks, in which nothing changes
    HISTORY_TICKS = 5,  // the present one, and enough for the longest echo
    PCM_CAPACITY = 1 << 16,
};

// One sfx in progress.
struct track {
    bool playing;
    bool released;          // it will not repeat its loop
    bool instrument_echoed; // its instrument had reverb in the last tick
    uint8_t sfx;
    int32_t tick;
    int32_t note;       // where its last tick left it, at the speed that it had then
    int32_t ticks_left; // for sfx() only; music counts in struct music_channel
};

// One channel's place in the song. The four move in step, unless some are clocked at half speed.
struct music_channel {
    bool active;  // true even in a pattern that gives it nothing to play
    bool vacated; // its sfx was stopped or moved, and it has left the channel to sfx()
    uint8_t pattern;
    int32_t tick, pattern_ticks;
};

struct sequencer {
    struct track tracks[SOUND_TRACKS];
    uint8_t samples_left[SOUND_TRACKS]; // in each track's present tick
    struct music_channel music[SOUND_CHANNELS];
    uint8_t reserved_channels; // a bit for each
    int8_t pattern;            // the latest that a channel began, or -1 if that one stopped
    bool pattern_ended;        // in this frame
    int32_t patterns_played;
};

struct fade {
    int32_t volume, from, to; // of the music, in 16.16
    int32_t length_ms;
    int64_t start_ms;
};

struct note {
    uint8_t pitch, wave, volume, effect;
    bool custom; // `wave` is the number of an sfx, which serves as the instrument
};

struct filters {
    bool noiz, buzz;
    uint8_t detune, reverb, dampen; // 0 to 2
};

// What an oscillator is to play for one tick.
struct tone {
    uint8_t wave;
    uint8_t table; // the sfx that holds the samples of WAVE_TABLE
    struct filters filters;
    struct filters instrument_filters; // those of `filters` that come from a custom instrument
    int32_t written_pitch;
    int32_t pitch;   // semitones, in 16.16
    int32_t volume;  // 256 for each step of a note's volume
    int32_t crackle; // the strength of noise's leaps, on the scale of volume
    int32_t step;    // how far a sample moves the phase
};

struct oscillator {
    int32_t phase, second_phase;
    struct {
        int32_t level;
        bool resting; // the level changes only on every other sample
    } brown;
    struct {
        int32_t level, next, age;
    } white;
};

// The synthesizer's state for one track.
struct voice {
    struct tone tone;
    struct filters filters; // the channel's, which decide its reverb and dampening
    struct oscillator oscillator;
    struct note note, note_before; // as played, which after a loop or an offset is not as written
    struct note instrument_note_before;
    int32_t instrument_tick;
    uint8_t newest;
    int16_t history[HISTORY_TICKS][TICK_SAMPLES]; // a ring of its output
};

struct pcm {
    uint8_t queue[PCM_CAPACITY];
    uint32_t first, count;
    int32_t level, age; // the level of the byte that is playing, and its samples so far
};

struct sound {
    int64_t samples_played;
    int64_t paused_until; // a count of samples
    struct sequencer sequencer;
    struct sequencer heard; // as it stood when the last frame was mixed
    struct fade fade;
    struct voice voices[SOUND_TRACKS];
    uint32_t noise[2]; // the state of a random generator
    struct pcm pcm;
};

#endif
