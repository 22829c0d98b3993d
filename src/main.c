// tp8: plays PICO-8 carts in a terminal.
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "author/check.h"
#include "front/play.h"
#include "picker/picker.h"
#include "player/config_file.h"
#include "player/files.h"
#include "player/headless.h"
#include "player/outputs.h"
#include "player/speaker.h"
#include "terminal/diagnose.h"

static int fail(int status, const char *text)
{
    fprintf(stderr, "%s\n", text);
    return status;
}

static int play_given_cart(struct front *front)
{
    return play_cart(front, front->options);
}

static int run(const struct options *options)
{
    if (options->check)
        return check_carts(options);
    if (options->headless)
        return headless_play(options);
    const bool is_one_cart = options->piped_cart || options_scripted(options) ||
                             (options->cart_path && file_kind(options->cart_path) != S_IFDIR);
    return front_run(options, is_one_cart ? play_given_cart : picker_run);
}

static int run_piped(struct options options)
{
    if (isatty(STDIN_FILENO))
        return fail(EXIT_USAGE, "tp8: - reads the cart from stdin, but that is the terminal");
    struct cart_file file;
    struct problem problem;
    if (!file_read_stream(stdin, "stdin", CART_FILE_LIMIT, &file, &problem))
        return fail(EXIT_FAILURE, problem_text(&problem).text);
    options.piped_cart = &file;
    options.cart_path = file.path;
    const int status = run(&options);
    cart_file_free(&file);
    return status;
}

int main(int argc, char **argv)
{
    signal(SIGXFSZ, SIG_IGN); // so that a limit on file size is reported, as a full disk is
    struct options options = options_parse(argc, argv);
    struct config config;
    if (!config_apply(&config, &options))
        return EXIT_USAGE;
    if (options.diagnose)
        return diagnose(&options.terminal, speaker_diagnose(&options)) ? EXIT_SUCCESS : EXIT_USAGE;
    struct problem problem;
    if (!outputs_are_safe(&options, &problem)) // a forgotten file name would lead to the picker
        return fail(EXIT_USAGE, problem_text(&problem).text);
    return options_piped(&options) ? run_piped(options) : run(&options);
}
