// The key decoder, and all that its events go to. An input's first byte says how many bytes each
// read brings, and its second how many milliseconds lie between reads.
#include <ctype.h>

#include "fuzz/fuzz.h"
#include "terminal/detection.h"
#include "terminal/input/decoder.h"
#include "terminal/input/input_state.h"

struct listener {
    struct input input;
    struct detection detection;
    micros now;
};

static void on_report(struct listener *listener, const struct report *report)
{
    for (const char *text = report->text; *text; text++)
        require(isprint((uint8_t)*text), "a terminal's name is printable");
    detection_learn(&listener->detection, report);
    detection_capabilities(&listener->detection);
}

static void on_event(void *context, const struct event *event)
{
    struct listener *listener = context;
    struct input *input = &listener->input;
    switch (event->kind) {
    case EVENT_FOCUS_GAINED:
    case EVENT_CUT_RELEASE:
    case EVENT_NONE: break;
    case EVENT_KEY:
        require(event->key.code < K_COUNT, "a key has a known code");
        input_key(input, &event->key, listener->now);
        break;
    case EVENT_POINTER: input_pointer(input, &event->pointer); break;
    case EVENT_REPORT: on_report(listener, &event->report); break;
    case EVENT_FOCUS_LOST: input_release_all(input); break;
    case EVENT_PASTE_BEGIN: input_paste_begin(input); break;
    case EVENT_PASTE_BYTE: input_paste_byte(input, event->byte); break;
    case EVENT_PASTE_END: input_paste_end(input); break;
    }
}

static void take_frame(struct listener *listener)
{
    struct controls controls;
    input_sample(&listener->input, &controls, listener->now);
    require(controls.typed_count <= TYPED_PER_FRAME, "what is typed fits its frame");
    require(controls.paste.offset + controls.paste.length <= CLIPBOARD_SIZE,
            "a paste fits the clipboard");
}

void fuzz(struct sample sample)
{
    static const struct key_string terminfo[] = {{"\33[[A", K_F1}, {"\33OB", K_DOWN}, {NULL, 0}};
    struct listener listener = {.input.bindings = default_bindings, .now = SECOND};
    struct input_decoder decoder = {
        .emit = on_event, .context = &listener, .key_strings = terminfo};
    const size_t read_size = (size_t)sample_byte(&sample) + 1;
    const micros pause = (micros)sample_byte(&sample) * MILLISECOND;
    while (sample.size > 0) {
        const struct sample read = sample_take(&sample, read_size);
        decoder_feed(&decoder, (const char *)read.bytes, read.size, listener.now);
        listener.now += pause;
        if (listener.now >= decoder_deadline(&decoder))
            decoder_expire(&decoder, listener.now);
        take_frame(&listener);
    }
}
