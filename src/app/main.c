// tp8: plays PICO-8 carts in a terminal.
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "app/author/check.h"
#include "app/author/publish.h"
#include "app/options/cart_name.h"
#include "app/options/config_file.h"
#include "app/options/overwrite_check.h"
#include "app/picker/picker.h"
#include "app/play/play.h"
#include "app/run/first_download.h"
#include "app/run/headless.h"
#include "app/run/run.h"
#include "app/together/gateway.h"
#include "app/together/join.h"
#include "app/together/ssh_client.h"
#include "host/archive/archive.h"
#include "host/files.h"
#include "network/download.h"
#include "remote/ssh.h"
#include "terminal/diagnose.h"

static int fail(int status, const char *text)
{
    fprintf(stderr, "%s\n", text);
    return status;
}

static int play_given_cart(struct ui *ui)
{
    return join_offer_games(ui) ? play_cart(ui, ui->options) : EXIT_SUCCESS;
}

static int pick_carts(struct ui *ui)
{
    return join_offer_games(ui) ? picker_run(ui) : EXIT_SUCCESS;
}

static int run_opened(const struct options *options)
{
    if (options_publish(options))
        return publish_cart(options);
    if (options->host.headless)
        return headless_play(options);
    const bool is_one_cart =
        options->host.piped_cart || options->host.scripted ||
        (options->host.cart_path && file_kind(options->host.cart_path) != S_IFDIR);
    return ui_run(options, is_one_cart ? play_given_cart : pick_carts);
}

// The picker lists an archive of several games, as it does a folder.
static int run_mode(const struct options *given)
{
    if (given->check)
        return check_carts(given);
    struct options options = *given;
    struct archive archive;
    struct problem problem;
    const enum archive_outcome outcome = archive_open(&archive, &options.host, &problem);
    const bool can_pick =
        !options.host.scripted && !options_publish(&options) && !options.host.piped_cart;
    int status;
    if (outcome == ARCHIVE_NONE || outcome == ARCHIVE_ONE_GAME)
        status = run_opened(&options);
    else if (outcome == ARCHIVE_SEVERAL_GAMES && can_pick)
        status = ui_run(&options, picker_run);
    else
        status = fail(EXIT_FAILURE, problem_text(&problem).text);
    archive_free(&archive);
    return status;
}

static int run_piped(struct options options)
{
    if (isatty(STDIN_FILENO))
        return fail(EXIT_USAGE, "tp8: - reads the cart from stdin, but that is the terminal");
    struct file_contents file;
    struct problem problem;
    if (!file_read_stream(stdin, "stdin", ARCHIVE_SIZE_LIMIT, &file, &problem))
        return fail(EXIT_FAILURE, problem_text(&problem).text);
    options.host.piped_cart = &file;
    options.host.cart_path = file.path;
    const bool fits = archive_recognise(&file) ||
                      file_is_within_limit(file.path, file.size, CART_FILE_LIMIT, &problem);
    const int status = fits ? run_mode(&options) : fail(EXIT_FAILURE, problem_text(&problem).text);
    file_contents_free(&file);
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
        return diagnose(&options.terminal, run_diagnose_sound(&options)) ? EXIT_SUCCESS
                                                                         : EXIT_USAGE;
    struct path cart;
    if (!options.join)
        options.host.cart_path = cart_name_complete(&options, options.host.cart_path, &cart);
    if (options.serve || gateway_is_forced(&options))
        return gateway_run(&options);
    if (ssh_is_address(options.host.cart_path))
        return ui_run(&options, ssh_client_run);
    if (options.join)
        return options.host.cart_path ? ui_run(&options, join_named_game) : join_list_games();
    struct problem problem;
    if (!overwrite_check(&options, &problem)) // a forgotten file name would lead to the picker
        return fail(EXIT_USAGE, problem_text(&problem).text);
    struct network network = network_open(options.bbs_url);
    options.network = &network;
    struct path downloaded;
    if (options.host.cart_path && !options.check &&
        download_is_needed_for(options.host.cart_path)) {
        if (!first_download(&options, &downloaded))
            return EXIT_FAILURE;
        options.host.cart_path = downloaded.text;
    }
    return options_piped(&options) ? run_piped(options) : run_mode(&options);
}
