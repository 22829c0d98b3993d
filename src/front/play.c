#include "front/play.h"

#include <stdlib.h>

#include "author/source.h"
#include "front/fault.h"
#include "front/live.h"
#include "os/quit_check.h"
#include "player/files.h"
#include "player/recent.h"

// The terminal is not touched for a cart that cannot be read.
static int play_once(struct front *front, const struct options *options)
{
    int status;
    journal_begin_run(&front->journal);
    struct player *player = player_open(options, &front->journal, &status);
    if (!player)
        return status;
    if (!front_take_terminal(front)) {
        player_close(player);
        return EXIT_USAGE;
    }
    terminal_forget_cart(front->terminal);
    gauge_restart(&front->gauge);
    live_play(front, options, player);
    recent_note(options);
    status = player_close(player);
    quit_check_install(NULL, NULL);
    return status;
}

static int play_and_show_fault(struct front *front, const struct options *options)
{
    struct problem ignored; // the player will come to the same one
    struct cart *cart = source_read(options, front->watch, &ignored);
    int status = play_once(front, options);
    if (front->journal.has_failure && !front_take_terminal(front))
        status = EXIT_USAGE;
    else if (front->journal.has_failure)
        fault_show(front, cart);
    cart_free(cart);
    return status;
}

static int play_and_watch(struct front *front, const struct options *options)
{
    struct watch watch = {0};
    front->watch = &watch;
    int status;
    for (bool again = true; again; watch_clear(&watch)) {
        status = play_and_show_fault(front, options);
        again = watch.has_changed && !terminal_is_ending(front->terminal);
    }
    front->watch = NULL;
    return status;
}

int play_cart(struct front *front, const struct options *options)
{
    if (options->watch && file_kind(options->cart_path) == S_IFREG)
        return play_and_watch(front, options);
    return front->terminal ? play_and_show_fault(front, options) : play_once(front, options);
}
