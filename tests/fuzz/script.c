// The reader of scripts and recordings. What it accepts is wound through, and its first frames are
// played to a cart that asks every question that a recording can answer.
#include <sys/mman.h>
#include <unistd.h>

#include "app/run/run.h"
#include "fuzz/fuzz.h"
#include "host/files.h"
#include "replay/input_script.h"
#include "runtime/host.h"

enum { FRAMES_PLAYED = 4 };

static const char inquirer[] =
    "pico-8 cartridge\n__lua__\n"
    "poke(0x5f2d,7) function _update() cartdata'id' ls() reload(0,0,0x4300,'other')\n"
    "serial(0x806,0x4300,99) btn() btnp() stat(28,4) stat(4) stat(6) stat(80) stat(90)\n"
    "for i=30,39 do stat(i) end if (btn(4)) load'other'\nend\n";

static void play_to_cart(struct sample sample)
{
    const int descriptor = memfd_create("script", 0);
    require(write(descriptor, sample.bytes, sample.size) >= 0, "the script is written");
    const struct path path = path_format("/dev/fd/%d", descriptor);
    struct file_contents cart =
        sample_file((struct sample){(const uint8_t *)inquirer, sizeof inquirer - 1}, "cart");
    const struct options options = {.host = {.cart_path = cart.path,
                                             .piped_cart = &cart,
                                             .scripted = true,
                                             .headless = true,
                                             .kiosk = true},
                                    .replay.input_path = path.text,
                                    .frames = FRAMES_PLAYED};
    struct log log = {.output = stdout, .holds_notices = true};
    struct run run;
    require(run_open(&run, &options, &log) == 0, "a script that parses can be played");
    while (run_step(&run, &(struct controls){0}, false))
        game_picture(run.game);
    run_close(&run);
    require(!log.has_failure, "no recording makes the cart fail");
    file_contents_free(&cart);
    close(descriptor);
}

static void play_frame(struct playback *playback, int64_t frame)
{
    playback_advance(playback, frame);
    for (enum entry_kind kind = ENTRY_PARAMETER; kind < ENTRY_KINDS; kind++) {
        uint8_t bytes[SAVE_SIZE];
        for (struct entry entry = {.kind = kind}; playback_answer(playback, &entry);)
            entry_text(&entry, bytes, sizeof bytes);
    }
}

void fuzz(struct sample sample)
{
    struct file_contents file = sample_file(sample, "script");
    struct script script;
    struct problem problem = {0};
    if (script_parse(&script, &file, &problem)) {
        struct playback playback = {.recording = &script.recording};
        for (int64_t frame = 0; frame <= INT32_MAX; frame += 1 + frame / 2)
            play_frame(&playback, frame);
        if (script.is_recording)
            play_to_cart(sample);
    } else {
        require_printable(&problem);
    }
    script_free(&script);
    file_contents_free(&file);
}
