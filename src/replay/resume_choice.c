#include "replay/resume_choice.h"

#include <string.h>

#include "replay/input_script.h"
#include "replay/resume_files.h"

// A second recording host judges the recording's first cart, so that the game is not disturbed.
static bool fits_cart(struct system_host *system, struct cart cart, const struct script *opening)
{
    struct playback playback = {.recording = &opening->recording};
    struct recording_host recorder;
    recording_host_open(&recorder, system, false);
    recorder.source = &playback;
    recording_host_start(&recorder, &cart);
    const bool fits = !recorder.cart_changed;
    recording_host_close(&recorder);
    return fits;
}

static const char unreadable[] = "its recording cannot be read";

const char *resume_obstacle(struct system_host *system, const struct cart *cart, const char *path)
{
    struct script opening = {0};
    struct problem ignored;
    const char *obstacle = NULL;
    if (!script_read_opening(&opening, path, &ignored) || !opening.is_recording)
        obstacle = unreadable;
    else if (!fits_cart(system, *cart, &opening))
        obstacle = "the cart has changed";
    script_free(&opening);
    return obstacle;
}

static const char *find_obstacle(const struct timeline *timeline, const struct kept_run *run)
{
    if (run->frames == 0)
        return unreadable;
    const struct path folder = resume_folder(&timeline->recorder.system->sandbox);
    struct cart cart = *timeline->first_cart;
    memcpy(cart.rom, timeline->first_rom, CART_ROM_SIZE);
    return resume_obstacle(timeline->recorder.system, &cart,
                           path_format("%s/%s", folder.text, run->name).text);
}

static struct run_choice choose_before(const struct recording_outputs *playing,
                                       const struct run_list *list, int64_t serial)
{
    const char *played = path_name(playing->resume_writer.file.path.text);
    struct run_choice choice = {0};
    for (size_t i = 0; i < list->count; i++) {
        const struct kept_run *run = &list->runs[i];
        const char *obstacle = find_obstacle(playing->timeline, run);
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

struct run_choice resume_choose(const struct recording_outputs *playing)
{
    const struct kept_run *source = &playing->resume_writer.source;
    struct run_list list = resume_list_runs(&playing->resume_writer.system->sandbox);
    struct run_choice choice = {0};
    if (source->name[0])
        choice = choose_before(playing, &list, source->serial);
    if (!choice.is_found)
        choice = choose_before(playing, &list, INT64_MAX);
    run_list_free(&list);
    return choice;
}
