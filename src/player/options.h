// The command line.
#ifndef TP8_PLAYER_OPTIONS_H
#define TP8_PLAYER_OPTIONS_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "cart/cart.h"
#include "terminal/settings.h"

// With EXIT_SUCCESS, and EXIT_FAILURE for a cart that fails to load or run.
enum { EXIT_USAGE = 2 }; // a wrong call or an unusable terminal

enum { FRAMES_UNLIMITED = -1 };

// Each string is NULL unless it was given.
struct options {
    const char *cart_path;              // or a folder's
    const struct cart_file *piped_cart; // what came from stdin, which cart_path then only names
    char *const *more_carts;            // for --check, ending in NULL
    const char *parameter;              // the first cart's stat(6)

    bool headless, real_cpu;
    int64_t frames;
    const char *input_path, *dump_path, *wav_path;

    const char *record_path, *screenshot_path, *gif_path;
    bool resume;

    bool mute;
    int32_t volume_percent;

    const char *home, *root_path;
    const char *serial_in_path, *serial_out_path;
    bool allow_writes, kiosk;

    struct terminal_settings terminal;
    bool diagnose, watch, check;

    const char *config_path;
    uint64_t given; // a bit for each option that was on the command line
};

// A scripted run repeats exactly: fixed seed and date, and saves that are thrown away.
static inline bool options_scripted(const struct options *options)
{
    return options->headless || options->input_path;
}

// Whether the cart has yet to be read from stdin.
static inline bool options_piped(const struct options *options)
{
    return options->cart_path && strcmp(options->cart_path, "-") == 0;
}

// Returns only if there is something to do: it exits after --help, --version or a mistake.
struct options options_parse(int argc, char **argv);

// Sets an option unless the command line has. `value` may be changed, and must outlive `options`.
bool options_set_default(struct options *options, const char *name, char *value,
                         struct problem *problem);

#endif
