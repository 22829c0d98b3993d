// The reader of scripts and recordings. What it accepts is wound through, and its first frames are
// played to a cart that asks every question that a recording can answer.
#include <sys/mman.h>
#include <unistd.h>

#include "fuzz/fuzz.h"
#include "player/files.h"
#include "player/player.h"
#include "player/time/script.h"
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
    struct cart_file cart =
        sample_file((struct sample){(const uint8_t *)inquirer, sizeof inquirer - 1}, "cart");
    const struct options options = {.cart_path = cart.path,
                                    .piped_cart = &cart,
                                    .input_path = path.text,
                                    .frames = FRAMES_PLAYED,
                                    .headless = true,
                                    .kiosk = true};
    struct journal journal = {.log = stdout, .holds_notices = true};
    int status;
    struct player *player = player_open(&options, &journal, &status);
    require(player, "a script that parses can be played");
    while (player_step(player, &(struct controls){0}) != PLAYER_DONE)
        player_picture(player);
    player_close(player);
    require(!journal.has_failure, "no recording makes the cart fail");
    cart_file_free(&cart);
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
    struct cart_file file = sample_file(sample, "script");
    struct script script;
    struct problem problem = {0};
    if (script_parse(&script, &file, &problem)) {
        struct playback playback = {.tape = &script.tape};
        for (int64_t frame = 0; frame <= INT32_MAX; frame += 1 + frame / 2)
            play_frame(&playback, frame);
        if (script.is_recording)
            play_to_cart(sample);
    } else {
        require_printable(&problem);
    }
    script_free(&script);
    cart_file_free(&file);
}
