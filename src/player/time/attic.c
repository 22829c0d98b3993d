#include "player/time/attic.h"

#include <inttypes.h>

#include "player/shelf.h"

bool attic_is_open(const struct sandbox *sandbox)
{
    return !options_scripted(sandbox->options) && !sandbox->options->kiosk && sandbox->home.text[0];
}

bool attic_offers_runs(const struct sandbox *sandbox)
{
    return attic_is_open(sandbox) && !sandbox->options->watch;
}

bool attic_has_run_to_offer(const struct options *options, const char *cart_path)
{
    struct options for_cart = *options;
    for_cart.cart_path = cart_path;
    const struct sandbox sandbox = {.options = &for_cart, .home = sandbox_data_folder(options)};
    if (!attic_offers_runs(&sandbox))
        return false;
    struct run_list list = attic_list_runs(&sandbox);
    const bool has_run = list.count > 0 && !list.runs[0].is_outdated;
    run_list_free(&list);
    return has_run;
}

static struct path label_of(const struct sandbox *sandbox)
{
    return shelf_label(sandbox, sandbox->options->cart_path);
}

static struct path in_home(const struct sandbox *sandbox, const char *name)
{
    return sandbox->home.text[0] ? path_format("%s/%s", sandbox->home.text, name)
                                 : (struct path){""};
}

struct path attic_runs_folder(const struct sandbox *sandbox)
{
    return in_home(sandbox, "resume");
}

struct path attic_run_path(const struct sandbox *sandbox, int64_t serial)
{
    return in_home(
        sandbox,
        path_format("resume/%s.%" PRId64 ATTIC_ENDING, label_of(sandbox).text, serial).text);
}

struct path attic_quick_save_path(const struct sandbox *sandbox)
{
    return in_home(sandbox, path_format("quick/%s" ATTIC_ENDING, label_of(sandbox).text).text);
}

struct run_list attic_list_runs(const struct sandbox *sandbox)
{
    return run_list_read(attic_runs_folder(sandbox).text, label_of(sandbox).text);
}
