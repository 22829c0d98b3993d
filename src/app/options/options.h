// The command line, read into the settings of each layer.
#ifndef TP8_APP_OPTIONS_OPTIONS_H
#define TP8_APP_OPTIONS_OPTIONS_H

#include <string.h>

#include "game/game.h"
#include "network/request.h"
#include "remote/sockets.h"
#include "terminal/settings.h"

// With EXIT_SUCCESS, and EXIT_FAILURE for a cart that fails to load or run.
enum { EXIT_USAGE = 2 }; // a wrong call or an unusable terminal

enum { FRAMES_UNLIMITED = -1 };

// The arguments of an option that may be given several times.
enum { MOST_REPEATS = 16 };
struct repeated_option {
    const char *texts[MOST_REPEATS];
    size_t count;
};

// Each string is NULL unless it was given.
struct options {
    struct host_settings host; // its cart_path may also be that of a folder
    struct replay_settings replay;
    struct terminal_settings terminal;

    int64_t frames;
    bool no_rollback;
    const char *share_name;
    struct guest_list guests;
    bool join, spectate, serve;
    const char *dump_path, *wav_path, *screenshot_path, *gif_path;
    bool diagnose, watch, check, splore;
    struct repeated_option imports, exports, libraries;
    char *const *more_carts; // for --check, ending in NULL
    const char *config_path, *bbs_url;
    struct network *network; // main() opens it, at bbs_url
    uint64_t given;          // a bit for each option that was on the command line
};

// Whether the cart has yet to be read from stdin.
static inline bool options_piped(const struct options *options)
{
    return options->host.cart_path && strcmp(options->host.cart_path, "-") == 0;
}

static inline bool options_publish(const struct options *options)
{
    return options->imports.count > 0 || options->exports.count > 0;
}

// Whether a folder, for the picker, would not do.
static inline bool options_need_cart(const struct options *options)
{
    return options->host.scripted || options->check || options->watch || options_publish(options);
}

// Returns only if there is something to do: it exits after --help, --version or a mistake.
struct options options_parse(int argc, char **argv);

// Sets an option unless the command line has. `value` may be changed, and must outlive `options`.
bool options_set_default(struct options *options, const char *name, char *value,
                         struct problem *problem);

#endif
