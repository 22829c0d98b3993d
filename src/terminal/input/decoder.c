#include "terminal/input/decoder.h"

#include <ctype.h>
#include <string.h>

#include "terminal/input/keys.h"
#include "terminal/input/sequence.h"

enum { ESC = 033, BEL = 007, INTRODUCER_LENGTH = 2 };

// A slow link can delay the rest of a sequence, so a lone ESC waits before it counts as the key.
enum { ESCAPE_TIMEOUT = 300 * MILLISECOND, SEQUENCE_TIMEOUT = 2 * SECOND };

static const char paste_end[] = "\33[201~";

static void take(struct input_decoder *decoder, struct partial_event *token, char byte, micros now);

static void finish(struct input_decoder *decoder, struct partial_event *token, struct event event)
{
    token->length = 0;
    if (event.kind == EVENT_PASTE_BEGIN || event.kind == EVENT_PASTE_END) {
        token->pasting = event.kind == EVENT_PASTE_BEGIN;
        token->paste_place = PASTE_IN_TEXT;
    }
    if (event.kind != EVENT_NONE)
        decoder->emit(decoder->context, &event);
}

static void finish_key(struct input_decoder *decoder, struct partial_event *token, struct key key)
{
    finish(decoder, token, (struct event){.kind = EVENT_KEY, .key = key});
}

// An overlong token loses its middle.
static void append(struct partial_event *token, char byte)
{
    if (token->length == DECODER_TOKEN_SIZE - 1)
        token->length--;
    token->bytes[token->length++] = byte;
    token->bytes[token->length] = '\0';
}

static bool is_control(char byte)
{
    return (uint8_t)byte < ' ';
}

// `byte` cannot belong to the token, so it starts the next.
static void start_over(struct input_decoder *decoder, struct partial_event *token, char byte,
                       micros now)
{
    token->length = 0;
    take(decoder, token, byte, now);
}

// Only text extends a paste's deadline, so that Ctrl-C and reports work again if its end is lost.
static void extend_paste(struct partial_event *token, char byte, micros now)
{
    if (is_control(byte))
        token->paste_place = byte == ESC ? PASTE_AFTER_ESCAPE : PASTE_IN_TEXT;
    else if (token->paste_place == PASTE_IN_TEXT)
        token->deadline = now + SEQUENCE_TIMEOUT;
    else if (token->paste_place == PASTE_AFTER_ESCAPE)
        token->paste_place = byte == '[' || byte == 'O' ? PASTE_IN_SEQUENCE : PASTE_IN_TEXT;
    else if (byte >= '@')
        token->paste_place = PASTE_IN_TEXT;
}

// Late text still belongs to the paste: it may only have waited for a slow frame to end.
static bool ends_overdue_paste(const struct partial_event *token, char byte, micros now)
{
    return token->pasting && now >= token->deadline && is_control(byte) && !isspace(byte);
}

static void take_pasted(struct input_decoder *decoder, struct partial_event *token, char byte,
                        micros now)
{
    extend_paste(token, byte, now);
    if (byte != paste_end[token->length]) {
        for (size_t i = 0, held = token->length; i < held; i++)
            finish(decoder, token, (struct event){.kind = EVENT_PASTE_BYTE, .byte = paste_end[i]});
    }
    if (byte != paste_end[token->length])
        finish(decoder, token, (struct event){.kind = EVENT_PASTE_BYTE, .byte = byte});
    else if (++token->length == strlen(paste_end))
        finish(decoder, token, (struct event){.kind = EVENT_PASTE_END});
}

static void take_character(struct input_decoder *decoder, struct partial_event *token, char byte,
                           micros now)
{
    uint8_t lead = (uint8_t)token->bytes[0];
    if (((uint8_t)byte & 0xc0) != 0x80) {
        start_over(decoder, token, byte, now);
        return;
    }
    append(token, byte);
    if (token->length == (lead >= 0xf0 ? 4U : lead >= 0xe0 ? 3U : 2U)) {
        struct key key = {.code = K_OTHER};
        memcpy(key.text, token->bytes, token->length);
        finish_key(decoder, token, key);
    }
}

static void take_first(struct input_decoder *decoder, struct partial_event *token, char byte,
                       micros now)
{
    token->deadline = now + (byte == ESC ? ESCAPE_TIMEOUT : SEQUENCE_TIMEOUT);
    if (byte == ESC || (uint8_t)byte >= 0xc0)
        append(token, byte);
    else if ((uint8_t)byte < 0x80)
        finish_key(decoder, token, key_from_ascii(byte));
}

// True if terminfo has a key that starts with the token and `byte`.
static bool take_known_key(struct input_decoder *decoder, struct partial_event *token, char byte)
{
    for (const struct key_string *key = decoder->key_strings; key && key->bytes; key++) {
        if (byte == '\0' || strncmp(key->bytes, token->bytes, token->length) != 0 ||
            key->bytes[token->length] != byte)
            continue;
        append(token, byte);
        enum key_motion motion = key->bytes[1] == '[' ? MOTION_UNSTATED : MOTION_PLAIN;
        if (key->bytes[token->length] == '\0')
            finish_key(decoder, token, (struct key){.code = key->code, .motion = motion});
        return true;
    }
    return false;
}

static void take_after_escape(struct input_decoder *decoder, struct partial_event *token, char byte,
                              micros now)
{
    if (byte != '\0' && strchr("[OP_]", byte)) {
        append(token, byte);
    } else if (is_control(byte) || (uint8_t)byte >= 0x80) {
        finish_key(decoder, token, key_from_ascii(ESC));
        take(decoder, token, byte, now);
    } else {
        struct key key = key_from_ascii(byte);
        key.modifiers |= MOD_ALT;
        finish_key(decoder, token, key);
    }
}

static void take_in_sequence(struct input_decoder *decoder, struct partial_event *token, char byte,
                             micros now)
{
    if (is_control(byte) || (uint8_t)byte > '~') {
        start_over(decoder, token, byte, now);
        return;
    }
    append(token, byte);
    if (byte < '@')
        return;
    struct sequence sequence =
        sequence_parse(token->bytes + INTRODUCER_LENGTH, token->length - INTRODUCER_LENGTH);
    int32_t wrapped = token == &decoder->outer ? key_wrapped_byte(&sequence) : -1;
    if (wrapped < 0) {
        finish(decoder, token, sequence_event(&sequence));
    } else {
        token->length = 0;
        take(decoder, &decoder->wrapped, (char)wrapped, now);
    }
}

static void take_in_string(struct input_decoder *decoder, struct partial_event *token, char byte,
                           micros now)
{
    bool after_escape = token->bytes[token->length - 1] == ESC;
    if (byte == BEL || (after_escape && byte == '\\')) {
        finish(decoder, token, string_event(token->bytes + 1));
    } else if (after_escape) { // it was only Alt with a key, and now comes something else
        start_over(decoder, token, ESC, now);
        take(decoder, token, byte, now);
    } else if (is_control(byte) && byte != ESC) {
        start_over(decoder, token, byte, now);
    } else {
        append(token, byte);
    }
}

static void take(struct input_decoder *decoder, struct partial_event *token, char byte, micros now)
{
    if (ends_overdue_paste(token, byte, now))
        finish(decoder, token, (struct event){.kind = EVENT_PASTE_END});
    if (!token->pasting && token->length == 1 && token->bytes[0] == ESC)
        token->deadline = now + SEQUENCE_TIMEOUT;

    if (token->pasting)
        take_pasted(decoder, token, byte, now);
    else if (token->length == 0)
        take_first(decoder, token, byte, now);
    else if (token->bytes[0] != ESC)
        take_character(decoder, token, byte, now);
    else if (take_known_key(decoder, token, byte))
        return;
    else if (token->length == 1)
        take_after_escape(decoder, token, byte, now);
    else if (token->bytes[1] == '[' || token->bytes[1] == 'O')
        take_in_sequence(decoder, token, byte, now);
    else
        take_in_string(decoder, token, byte, now);
}

// The length of a text such as "98;5:3u" at the start of `bytes`, or 0. tmux writes it at once.
static size_t cut_release_length(const char *bytes, size_t length)
{
    size_t end = 0;
    while (end < length && bytes[end] >= '0' && bytes[end] <= ';')
        end++;
    return end < length && end >= strlen("1;1:3") && memcmp(bytes + end - 2, ":3", 2) == 0 ? end + 1
                                                                                           : 0;
}

void decoder_feed(struct input_decoder *decoder, const char *bytes, size_t length, micros now)
{
    struct partial_event *token = &decoder->outer;
    for (size_t i = 0; i < length;) {
        const bool may_be_cut = decoder->finds_cut_releases && !token->length && !token->pasting;
        const size_t cut = may_be_cut ? cut_release_length(bytes + i, length - i) : 0;
        if (cut)
            finish(decoder, token, (struct event){.kind = EVENT_CUT_RELEASE});
        else
            take(decoder, token, bytes[i], now);
        i += cut ? cut : 1;
    }
}

static micros token_deadline(const struct partial_event *token)
{
    return token->length > 0 || token->pasting ? token->deadline : NEVER;
}

static void expire(struct input_decoder *decoder, struct partial_event *token, micros now)
{
    if (now < token_deadline(token))
        return;
    if (token->pasting)
        finish(decoder, token, (struct event){.kind = EVENT_PASTE_END});
    else if (token->length == 1 && token->bytes[0] == ESC)
        finish_key(decoder, token, key_from_ascii(ESC));
    token->length = 0;
}

void decoder_expire(struct input_decoder *decoder, micros now)
{
    expire(decoder, &decoder->outer, now);
    expire(decoder, &decoder->wrapped, now);
}

micros decoder_deadline(const struct input_decoder *decoder)
{
    return earlier(token_deadline(&decoder->outer), token_deadline(&decoder->wrapped));
}
