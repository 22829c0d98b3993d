// The bytes that terminals send, against the events that they mean.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "terminal/input/decoder.h"
#include "terminal/input/keys.h"

enum { LOG_SIZE = 1 << 16 };

// The events so far, as text.
struct transcript {
    struct input_decoder decoder;
    char text[LOG_SIZE];
    FILE *stream;
};

static const struct key_string linux_keys[] = {{"\33[[A", K_F1}, {"\33OB", K_DOWN}, {NULL, 0}};

static void write_key(FILE *stream, const struct key *key)
{
    static const char *const names[K_COUNT] = {
        [K_TAB] = "tab",
        [K_ENTER] = "enter",
        [K_ESCAPE] = "escape",
        [K_BACKSPACE] = "backspace",
        [K_OTHER] = "other",
        [K_F1] = "f1",
        [K_F1 + 2] = "f3",
        [K_HOME] = "home",
        [K_RIGHT] = "right",
        [K_LEFT] = "left",
        [K_DOWN] = "down",
        [K_UP] = "up",
        [K_F12] = "f12",
        [K_LEFT_SHIFT] = "lshift",
        [K_RIGHT_SHIFT] = "rshift",
    };
    static const char *const motions[] = {"", "", "+", "-"};
    fprintf(stream, "%s%s%s%s", motions[key->motion], key->modifiers & MOD_CTRL ? "C-" : "",
            key->modifiers & MOD_ALT ? "A-" : "", key->modifiers & MOD_SHIFT ? "S-" : "");
    if (names[key->code])
        fputs(names[key->code], stream);
    else
        fputc(key->code, stream);
    fprintf(stream, key->text[0] ? "(%s) " : "%s ", key->text);
}

static void write_event(void *context, const struct event *event)
{
    static const char *const reports[] = {"cursor", "attributes", "model",    "name",
                                          "mode",   "keyboard",   "graphics", "cell"};
    FILE *stream = ((struct transcript *)context)->stream;
    const struct pointer *pointer = &event->pointer;
    switch (event->kind) {
    case EVENT_NONE: fail(); break;
    case EVENT_KEY: write_key(stream, &event->key); break;
    case EVENT_FOCUS_LOST: fputs("blur ", stream); break;
    case EVENT_FOCUS_GAINED: fputs("focus ", stream); break;
    case EVENT_CUT_RELEASE: fputs("cut ", stream); break;
    case EVENT_PASTE_BEGIN: fputs("<", stream); break;
    case EVENT_PASTE_BYTE: fputc(event->byte ? event->byte : '0', stream); break;
    case EVENT_PASTE_END: fputs("> ", stream); break;
    case EVENT_POINTER:
        fprintf(stream, "%d,%d:%c%d:%d ", pointer->x, pointer->y, pointer->down ? '+' : '-',
                pointer->button, pointer->wheel);
        break;
    case EVENT_REPORT:
        fprintf(stream, "%s:%d,%d%s ", reports[event->report.kind], event->report.values[0],
                event->report.values[1], event->report.text);
        break;
    }
}

static void begin(struct transcript *log)
{
    log->decoder = (struct input_decoder){write_event, log, .key_strings = linux_keys};
    log->text[0] = '\0';
    log->stream = fmemopen(log->text, sizeof log->text, "w");
    assert_non_null(log->stream);
}

static void feed(struct transcript *log, const char *bytes, micros now)
{
    decoder_expire(&log->decoder, now);
    decoder_feed(&log->decoder, bytes, strlen(bytes), now);
}

static void end(struct transcript *log, const char *expected)
{
    fclose(log->stream);
    assert_string_equal(log->text, expected);
}

// Whole, and then cut at each place by a pause such as a slow link makes.
static void expect(const char *bytes, const char *expected)
{
    struct transcript log;
    for (size_t cut = 0; cut < strlen(bytes); cut++) {
        begin(&log);
        decoder_feed(&log.decoder, bytes, cut, 0);
        feed(&log, bytes + cut, 200 * MILLISECOND);
        end(&log, expected);
    }
}

static void plain_keys(void **state)
{
    (void)state;
    expect("zX1 ", "z(z) S-x(X) 1(1)  ( ) ");
    expect("\3\21\r\n\t\177\b", "C-c C-q enter enter tab backspace backspace ");
    expect("\303\251\343\201\202", "other(\303\251) other(\343\201\202) ");
    expect("\33z", "A-z(z) ");
}

static void keys_with_sequences(void **state)
{
    (void)state;
    expect("\33[A\33OB\33OC\33[1;5D", "up down right C-left ");
    expect("\33[1~\33[H\33[24;2~\33[Z", "home home S-f12 tab ");
    expect("\33[[A", "f1 "); // only terminfo can tell that this does not end at the second [
}

static void kitty_keys(void **state)
{
    (void)state;
    expect("\33[122;;122u\33[122;1:2;122u\33[122;1:3u", "z(z) +z(z) -z ");
    expect("\33[C\33[1;1:3C\33[1;1:3R", "right -right -f3 ");
    expect("\33[99;5u\33[99;197u", "C-c C-c "); // with Caps Lock and Num Lock on
    expect("\33[49:33;2u\33[57441;2u\33[57417u", "S-1(!) S-lshift left ");
    expect("\33[1103::122;1:3u", "-z "); // a Russian layout
}

static void win32_keys(void **state)
{
    (void)state;
    expect("\33[90;44;122;1;0;1_\33[90;44;122;0;0;1_", "+z(z) -z ");
    expect("\33[39;77;0;1;256;1_\33[67;46;3;1;8;1_\33[16;54;0;1;16;1_", "+right +C-c +S-rshift ");
    expect("\33[81;16;64;1;9;1_", "+q(@) "); // AltGr is not Ctrl-Q
    expect("\33[;;27;1_\33[;;91;1_\33[;;50;1_\33[;;59;1_\33[;;51;1_\33[;;82;1_", "cursor:2,3 ");
}

static void the_mouse(void **state)
{
    (void)state;
    expect("\33[<0;5;7M\33[<0;5;7m", "4,6:+1:0 4,6:-1:0 ");
    expect("\33[<2;1;1M\33[<17;1;1M", "0,0:+2:0 0,0:+4:0 ");
    expect("\33[<35;300;2M\33[<32;-9;2M", "299,1:+0:0 -1,1:+0:0 ");
    expect("\33[<64;1;1M\33[<65;1;1M\33[<66;1;1M", "0,0:+0:1 0,0:+0:-1 0,0:+0:0 ");
}

static void a_release_whose_start_tmux_took_types_nothing(void **state)
{
    (void)state;
    struct transcript log;
    begin(&log);
    log.decoder.finds_cut_releases = true;
    feed(&log, "98;5:3u1:3z", 0);
    end(&log, "cut 1(1) :(:) 3(3) z(z) ");
}

static void pastes_and_focus(void **state)
{
    (void)state;
    expect("\33[200~a\3\33[Ab\33[20\33\33[201~z", "<a\3\33[Ab\33[20\33> z(z) ");
    expect("\33[I\33[O\33[201~", "focus blur ");
}

static void reports(void **state)
{
    (void)state;
    expect("\33[1;2R\33[?62;4c\33[>84;0;0c", "cursor:1,2 attributes:62,4 model:84,0 ");
    expect("\33[?2026;2$y\33[?31u\33[6;17;8t", "mode:2026,2 keyboard:31,0 cell:17,8 ");
    expect("\33P>|XTerm(379)\33\\", "name:0,0XTerm(379) ");
    expect("\33_Gi=31;OK\33\\\33_Gi=31;EINVAL\33\\\33]11;rgb:0/0/0\a", "graphics:0,0 ");
}

static void nothing_swallows_the_key_that_quits(void **state)
{
    (void)state;
    expect("\33[12;\3", "C-c ");
    expect("\33Pabc\3", "C-c ");
    expect("\33\3", "escape C-c ");
    expect("\343\3", "C-c ");
    expect("\33_\33[99;5u", "C-c ");
}

static void waiting_ends(void **state)
{
    (void)state;
    struct transcript log;
    begin(&log);
    feed(&log, "\33", 0);
    assert_true(decoder_deadline(&log.decoder) <= SECOND / 2);
    feed(&log, "[\33[1;", SECOND);
    feed(&log, "z\33[200~ab", 4 * SECOND);
    feed(&log, "\3", 5 * SECOND);
    feed(&log, "\3", 7 * SECOND);
    assert_true(decoder_deadline(&log.decoder) == NEVER);
    end(&log, "escape [([) z(z) <ab\3> C-c ");
}

static void only_text_keeps_a_paste_open(void **state)
{
    (void)state;
    struct transcript log;
    begin(&log);
    feed(&log, "\33[200~a", 0);
    const micros deadline = decoder_deadline(&log.decoder);
    feed(&log, "\33[1;1R\33OA\33[99;5u", deadline - 1);
    assert_true(decoder_deadline(&log.decoder) == deadline);
    decoder_feed(&log.decoder, "\rb", 2, deadline);
    assert_true(decoder_deadline(&log.decoder) > deadline);
    decoder_feed(&log.decoder, "\3", 1, decoder_deadline(&log.decoder));
    end(&log, "<a\33[1;1R\33OA\33[99;5u\rb> C-c ");
}

static void noise_decodes_the_same_however_it_is_cut(void **state)
{
    (void)state;
    static const char alphabet[] = "\33\33\33[[[;;::0199999<>?_~uMRPO\\\a\3z\303\251\360";
    unsigned seed = 1;
    for (int round = 0; round < 300; round++) {
        char bytes[400];
        for (size_t i = 0; i < sizeof bytes; i++) {
            size_t pick = (size_t)rand_r(&seed) % sizeof alphabet;
            bytes[i] = round % 10 == 0 && i % 300 > 1 ? "9;"[pick % 2] : alphabet[pick];
        }
        struct transcript whole;
        struct transcript cut;
        begin(&whole);
        begin(&cut);
        decoder_feed(&whole.decoder, bytes, sizeof bytes, 0);
        fclose(whole.stream);
        for (size_t at = 0, length = 0; at < sizeof bytes; at += length) {
            length = 1 + (size_t)rand_r(&seed) % (sizeof bytes - at) % 7;
            decoder_feed(&cut.decoder, bytes + at, length, 0);
        }
        end(&cut, whole.text);
    }
}

static void scancodes(void **state)
{
    (void)state;
    static const uint8_t pairs[][2] = {
        {'a', 4},  {'1', 30},  {'!', 30},     {K_ENTER, 40}, {' ', 44},    {';', 51},
        {'/', 56}, {K_F1, 58}, {K_RIGHT, 79}, {K_UP, 82},    {K_OTHER, 0}, {K_LEFT_SHIFT, 225},
    };
    for (size_t i = 0; i < sizeof pairs / sizeof *pairs; i++)
        assert_int_equal(key_scancode(pairs[i][0]), pairs[i][1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(plain_keys),
        cmocka_unit_test(keys_with_sequences),
        cmocka_unit_test(kitty_keys),
        cmocka_unit_test(win32_keys),
        cmocka_unit_test(the_mouse),
        cmocka_unit_test(pastes_and_focus),
        cmocka_unit_test(a_release_whose_start_tmux_took_types_nothing),
        cmocka_unit_test(reports),
        cmocka_unit_test(nothing_swallows_the_key_that_quits),
        cmocka_unit_test(waiting_ends),
        cmocka_unit_test(noise_decodes_the_same_however_it_is_cut),
        cmocka_unit_test(scancodes),
        cmocka_unit_test(only_text_keeps_a_paste_open),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
