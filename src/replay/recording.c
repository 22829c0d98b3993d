#include "replay/recording.h"

#include <stdlib.h>
#include <string.h>

// Only the pages that are written on cost any memory.
bool recording_open(struct recording *recording)
{
    *recording = (struct recording){.text = malloc(RECORDING_LIMIT)};
    return recording->text != NULL;
}

void recording_close(struct recording *recording)
{
    free(recording->text);
}

void recording_write(struct recording *recording, const struct entry *entry)
{
    recording->full |= entry_max_size(entry) > RECORDING_LIMIT - recording->end.offset;
    if (!recording->full)
        recording->end.offset += entry_format(entry, recording->text + recording->end.offset);
}

static void update_state(struct recorded_state *current, const struct entry *entry)
{
    struct state_value *state = &current->states[entry->kind];
    state->known = true;
    memcpy(state->values, entry->values, sizeof state->values);
}

void recording_write_state(struct recording *recording, const struct entry *entry)
{
    const struct state_value *state = &recording->end.current.states[entry->kind];
    if (state->known && memcmp(state->values, entry->values, sizeof state->values) == 0)
        return;
    update_state(&recording->end.current, entry);
    recording_write(recording, entry);
}

static void write_buttons(struct recording *recording, struct entry entry, const uint8_t *before,
                          const uint8_t *now)
{
    for (int32_t player = 0; player < PLAYER_COUNT; player++) {
        entry.values[0] = player;
        entry.values[1] = now[player];
        if (now[player] != before[player])
            recording_write(recording, &entry);
    }
}

static void write_keys(struct recording *recording, int64_t frame, const uint8_t *keys)
{
    char held[SCANCODE_COUNT];
    size_t count = 0;
    for (size_t code = 0; code < SCANCODE_COUNT; code++)
        if (keys[code / 8] >> code % 8 & 1)
            held[count++] = (char)code;
    recording_write(recording, &(struct entry){frame, ENTRY_KEYS, .text = {held, count}});
}

static void write_devkit(struct recording *recording, int64_t frame, const struct controls *before,
                         const struct controls *now)
{
    const struct mouse *mouse = &now->mouse;
    const struct entry moved = {
        frame, ENTRY_MOUSE,
        .values = {mouse->x, mouse->y, mouse->buttons, mouse->dx, mouse->dy, mouse->wheel}};
    if (memcmp(mouse, &before->mouse, sizeof *mouse) != 0)
        recording_write(recording, &moved);
    if (memcmp(now->keys, before->keys, sizeof now->keys) != 0)
        write_keys(recording, frame, now->keys);
    if (now->typed_count > 0)
        recording_write(recording,
                        &(struct entry){frame, ENTRY_TYPED, {0}, {now->typed, now->typed_count}});

    const struct paste *paste = &now->paste;
    const struct entry pasted = {
        frame, ENTRY_PASTE, {paste->offset, paste->complete}, {paste->text, paste->length}};
    if (paste->length > 0 || paste->complete)
        recording_write(recording, &pasted);
}

void recording_write_controls(struct recording *recording, int64_t frame,
                              const struct controls *controls)
{
    struct controls *before = &recording->end.current.controls;
    controls_clear_events(before);
    struct entry entry = {.frame = frame, .kind = ENTRY_HELD};
    write_buttons(recording, entry, before->held, controls->held);
    entry.kind = ENTRY_PRESSED;
    write_buttons(recording, entry, before->pressed, controls->pressed);
    entry.kind = ENTRY_GUESSED;
    write_buttons(recording, entry, before->guessed, controls->guessed);
    entry.kind = ENTRY_REPEATED;
    write_buttons(recording, entry, before->repeated, controls->repeated);
    write_devkit(recording, frame, before, controls);
    *before = *controls;
}

static void read_keys(const struct entry *entry, uint8_t *keys)
{
    uint8_t held[SCANCODE_COUNT];
    memset(keys, 0, SCANCODE_COUNT / 8);
    for (size_t i = entry_text(entry, held, sizeof held); i-- > 0;)
        keys[held[i] / 8] |= (uint8_t)(1 << held[i] % 8);
}

static void read_controls(const struct entry *entry, struct controls *controls)
{
    const int64_t *values = entry->values;
    switch (entry->kind) {
    case ENTRY_HELD: controls->held[values[0]] = (uint8_t)values[1]; break;
    case ENTRY_PRESSED: controls->pressed[values[0]] = (uint8_t)values[1]; break;
    case ENTRY_GUESSED: controls->guessed[values[0]] = (uint8_t)values[1]; break;
    case ENTRY_REPEATED: controls->repeated[values[0]] = (uint8_t)values[1]; break;
    case ENTRY_MOUSE:
        controls->mouse = (struct mouse){(int16_t)values[0], (int16_t)values[1], (int16_t)values[3],
                                         (int16_t)values[4], (uint8_t)values[2], (int8_t)values[5]};
        break;
    case ENTRY_KEYS: read_keys(entry, controls->keys); break;
    case ENTRY_TYPED:
        controls->typed_count = (uint8_t)entry_text(entry, controls->typed, TYPED_PER_FRAME);
        break;
    case ENTRY_PASTE:
        controls->paste.offset = (uint16_t)values[0];
        controls->paste.complete = values[1];
        controls->paste.length =
            (uint16_t)entry_text(entry, controls->paste.text, PASTED_PER_FRAME);
        break;
    default: break;
    }
}

// Reads the entry at `offset`, and returns where the next begins.
static size_t read_entry(const struct recording *recording, size_t offset, struct entry *entry)
{
    const char *line = recording->text + offset;
    const size_t length =
        (size_t)((char *)memchr(line, '\n', recording->end.offset - offset) - line);
    entry_parse((struct span){line, length}, entry);
    return offset + length + 1;
}

void playback_advance(struct playback *playback, int64_t frame)
{
    struct recording_position *next = &playback->next;
    frame -= playback->delay;
    controls_clear_events(&next->current.controls);
    for (size_t kind = 0; kind < ENTRY_KINDS; kind++)
        playback->answers[kind] = SIZE_MAX;

    // The frame alone is looked at first, since a long line may be next for many frames.
    while (next->offset < playback->recording->end.offset &&
           strtoll(playback->recording->text + next->offset, NULL, 10) <= frame) {
        struct entry entry;
        const size_t start = next->offset;
        next->offset = read_entry(playback->recording, start, &entry);
        if (entry.kind < STATE_KINDS)
            update_state(&next->current, &entry);
        read_controls(&entry, &next->current.controls);
        if (entry.frame < frame)
            controls_clear_events(&next->current.controls);
        else if (playback->answers[entry.kind] == SIZE_MAX)
            playback->answers[entry.kind] = start;
    }
}

bool playback_answer(struct playback *playback, struct entry *entry)
{
    for (size_t *at = &playback->answers[entry->kind]; *at < playback->next.offset;) {
        struct entry found;
        *at = read_entry(playback->recording, *at, &found);
        if (found.kind == entry->kind) {
            *entry = found;
            return true;
        }
    }
    return false;
}
