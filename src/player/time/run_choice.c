#include "player/time/run_choice.h"

#include <string.h>

#include "player/time/attic.h"

// A relay of its own judges the recording's first cart, so that the game is not disturbed.
static bool fits_cart(struct world *world, struct cart cart, const struct script *opening)
{
    struct playback playback = {.tape = &opening->tape};
    struct relay relay;
    relay_open(&relay, world);
    relay.source = &playback;
    relay_start(&relay, &cart);
    const bool fits = !relay.cart_changed;
    relay_close(&relay);
    return fits;
}

static const char unreadable[] = "its recording cannot be read";

const char *run_obstacle(struct world *world, const struct cart *cart, const char *path)
{
    struct script opening = {0};
    struct problem ignored;
    const char *obstacle = NULL;
    if (!script_read_opening(&opening, path, &ignored) || !opening.is_recording)
        obstacle = unreadable;
    else if (!fits_cart(world, *cart, &opening))
        obstacle = "the cart has changed";
    script_free(&opening);
    return obstacle;
}

static const char *find_obstacle(const struct timeline *timeline, const struct kept_run *run)
{
    if (run->frames == 0)
        return unreadable;
    const struct path folder = attic_runs_folder(&timeline->world->sandbox);
    struct cart cart = *timeline->first_cart;
    memcpy(cart.rom, timeline->first_rom, CART_ROM_SIZE);
    return run_obstacle(timeline->world, &cart, path_format("%s/%s", folder.text, run->name).text);
}

static struct run_choice choose_before(const struct timeline *timeline, const struct run_list *list,
                                       int64_t serial)
{
    const char *played = path_name(timeline->run_file.file.path.text);
    struct run_choice choice = {0};
    for (size_t i = 0; i < list->count; i++) {
        const struct kept_run *run = &list->runs[i];
        const char *obstacle = find_obstacle(timeline, run);
        if (!obstacle && run->is_outdated) { // and so is every run before it
            choice.obstacle = "the game was saved after its recording filled";
            break;
        }
        if (run->serial >= serial || strcmp(run->name, played) == 0)
            continue;
        if (!choice.obstacle)
            choice.obstacle = obstacle;
        if (!obstacle && run->frames > choice.run.frames)
            choice = (struct run_choice){.is_found = true, .run = *run};
        if (!kept_run_is_short(&choice.run))
            break;
    }
    return choice;
}

struct run_choice run_choose(const struct timeline *timeline)
{
    const struct kept_run *source = &timeline->run_file.source;
    struct run_list list = attic_list_runs(&timeline->world->sandbox);
    struct run_choice choice = {0};
    if (source->name[0])
        choice = choose_before(timeline, &list, source->serial);
    if (!choice.is_found)
        choice = choose_before(timeline, &list, INT64_MAX);
    run_list_free(&list);
    return choice;
}
