// Reads control sequences, as xterm's ctlseqs and kitty's protocol documents define them.
#include "terminal/input/sequence.h"

#include <stdlib.h>
#include <string.h>

#include "base/controls.h"
#include "terminal/input/keys.h"

enum { LARGEST_PART = 0x10ffff, PASTE_BEGIN = 200, PASTE_END = 201, WINDOW_CELL_SIZE = 6 };

// The first field of an SGR mouse report.
enum { SGR_BUTTON = 3, SGR_MOVED = 32, SGR_WHEEL = 64, SGR_EXTRA = 128, SGR_LEFT_WINDOW = 256 };

struct sequence sequence_parse(const char *bytes, size_t length)
{
    struct sequence sequence = {.final = bytes[length - 1]};
    int32_t field = 0;
    int32_t part = 0;
    bool negative = false; // a pointer dragged out of the window; it reads as 0
    for (size_t i = 0; i + 1 < length && field < REPORT_VALUES; i++) {
        char byte = bytes[i];
        if (byte >= '<' && byte <= '?') {
            sequence.prefix = byte;
            continue;
        }
        sequence.field_count = field + 1;
        if (byte == ';') {
            field++;
            part = 0;
            negative = false;
        } else if (byte == ':') {
            part++;
        } else if (byte == '-') {
            negative = true;
        } else if (byte >= '0' && byte <= '9' && part < SEQUENCE_PARTS && !negative) {
            int32_t *value = &sequence.fields[field][part];
            if (*value <= LARGEST_PART)
                *value = *value * 10 + byte - '0';
        }
    }
    return sequence;
}

static struct event report(enum report_kind kind, const struct sequence *sequence, int32_t first)
{
    struct event event = {.kind = EVENT_REPORT, .report = {.kind = kind}};
    for (int32_t i = first; i < sequence->field_count; i++)
        event.report.values[i - first] = sequence->fields[i][0];
    return event;
}

static struct event pointer_event(const struct sequence *sequence)
{
    static const uint8_t buttons[] = {MOUSE_LEFT, MOUSE_MIDDLE, MOUSE_RIGHT, 0};
    static const int8_t notches[] = {1, -1, 0, 0};

    int32_t flags = sequence->fields[0][0];
    if (flags & SGR_LEFT_WINDOW)
        return (struct event){.kind = EVENT_NONE};
    struct pointer pointer = {
        .x = sequence->fields[1][0] - 1,
        .y = sequence->fields[2][0] - 1,
        .down = sequence->final == 'M',
    };
    if (!(flags & (SGR_MOVED | SGR_WHEEL | SGR_EXTRA)))
        pointer.button = buttons[flags & SGR_BUTTON];
    else if (flags & SGR_WHEEL && pointer.down)
        pointer.wheel = notches[flags & SGR_BUTTON];
    return (struct event){.kind = EVENT_POINTER, .pointer = pointer};
}

static struct event private_event(const struct sequence *sequence)
{
    static const struct {
        char prefix, final;
        enum report_kind kind;
    } reports[] = {
        {'?', 'c', REPORT_ATTRIBUTES},
        {'>', 'c', REPORT_MODEL},
        {'?', 'y', REPORT_MODE},
        {'?', 'u', REPORT_KITTY_KEYBOARD},
    };
    if (sequence->prefix == '<' && (sequence->final == 'M' || sequence->final == 'm'))
        return pointer_event(sequence);
    for (size_t i = 0; i < sizeof reports / sizeof *reports; i++)
        if (reports[i].prefix == sequence->prefix && reports[i].final == sequence->final)
            return report(reports[i].kind, sequence, 0);
    return (struct event){.kind = EVENT_NONE};
}

struct event sequence_event(const struct sequence *sequence)
{
    char final = sequence->final;
    int32_t first = sequence->fields[0][0];
    if (sequence->prefix)
        return private_event(sequence);
    // F3 with a modifier has the same bytes, and is taken for a cursor report.
    if (final == 'R' && sequence->field_count == 2 && !sequence->fields[1][1])
        return report(REPORT_CURSOR, sequence, 0);
    if (final == 't' && first == WINDOW_CELL_SIZE)
        return report(REPORT_CELL_SIZE, sequence, 1);
    if (final == 'O' || final == 'I')
        return (struct event){.kind = final == 'O' ? EVENT_FOCUS_LOST : EVENT_FOCUS_GAINED};
    if (final == '~' && (first == PASTE_BEGIN || first == PASTE_END))
        return (struct event){.kind = first == PASTE_BEGIN ? EVENT_PASTE_BEGIN : EVENT_NONE};

    struct key key = key_from_sequence(sequence);
    return (struct event){.kind = key.code == K_NONE ? EVENT_NONE : EVENT_KEY, .key = key};
}

// "64;rgb:1d1d/2b2b/5353", where a channel has from one to four digits.
static struct event palette_event(const char *text)
{
    char *end;
    struct report report = {REPORT_PALETTE, .values = {(uint8_t)strtoul(text, &end, 10)}};
    for (int32_t channel = 0; channel < 3; channel++) {
        const char *lead = channel == 0 ? ";rgb:" : "/";
        if (strncmp(end, lead, strlen(lead)) != 0)
            return (struct event){.kind = EVENT_NONE};
        const char *digits = end + strlen(lead);
        const unsigned long level = strtoul(digits, &end, 16);
        if (end == digits || end - digits > 4)
            return (struct event){.kind = EVENT_NONE};
        report.values[1] = report.values[1] << 8 | (uint8_t)(level << 8 >> 4 * (end - digits));
    }
    return (struct event){.kind = EVENT_REPORT, .report = report};
}

struct event string_event(const char *text)
{
    static const char name_start[] = "P>|";
    struct event event = {.kind = EVENT_REPORT, .report = {.kind = REPORT_NAME}};
    if (strncmp(text, name_start, strlen(name_start)) == 0) {
        const char *name = text + strlen(name_start);
        for (size_t i = 0; i + 1 < REPORT_TEXT_SIZE && name[i] >= ' ' && name[i] <= '~'; i++)
            event.report.text[i] = name[i];
    } else if (text[0] == '_' && text[1] == 'G' && strstr(text, ";OK")) {
        event.report.kind = REPORT_KITTY_GRAPHICS;
    } else if (strncmp(text, "]4;", strlen("]4;")) == 0) {
        event = palette_event(text + strlen("]4;"));
    } else {
        event.kind = EVENT_NONE;
    }
    return event;
}
