#include "player/time/run_file.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/param.h>
#include <unistd.h>

#include "player/time/attic.h"
#include "player/time/run_prune.h"

bool run_file_is_wanted(const struct run_file *run)
{
    return attic_is_open(&run->world->sandbox) && !run->has_ended;
}

// Makes an empty file with the cart's next serial, which no other tp8 can then take.
static bool reserve_name(const struct sandbox *sandbox, struct path *path, struct problem *problem)
{
    struct run_list list = attic_list_runs(sandbox);
    int64_t serial = list.count ? MAX(list.runs[0].serial, 0) : 0;
    run_list_free(&list);
    for (;;) {
        *path = attic_run_path(sandbox, ++serial);
        const int descriptor =
            open(path->text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, DEFFILEMODE);
        if (descriptor >= 0) {
            close(descriptor);
            return true;
        }
        if (errno != EEXIST)
            return file_fail(path->text, problem);
    }
}

static bool give_name(struct run_file *run, struct problem *problem)
{
    struct path path;
    if (!reserve_name(&run->world->sandbox, &path, problem))
        return false;
    if (rename(run->file.path.text, path.text) != 0) {
        file_fail(path.text, problem);
        unlink(path.text);
        return false;
    }
    run->file.path = path;
    return true;
}

// The file begins as a draft, or half of a copy would pass for a later run than its source. A draft
// that a kill leaves behind is pruned like any run.
static bool create(struct run_file *run, const char *folder, const struct tape *tape,
                   const struct ending *ending, struct problem *problem)
{
    const struct path draft = path_format("%s/draft-%ld" ATTIC_ENDING, folder, (long)getpid());
    if (!file_make_folders(draft.text, problem) || !tape_file_open(&run->file, draft.text, problem))
        return false;
    const int descriptor = fileno(run->file.stream);
    flock(descriptor, LOCK_EX | LOCK_NB);
    const bool written = tape_file_update(&run->file, tape, ending) &&
                         (!run->replaces_source || fsync(descriptor) == 0);
    if (written ? give_name(run, problem) : file_fail(folder, problem))
        return true;
    unlink(draft.text);
    run_file_close(run);
    return false;
}

void run_file_update(struct run_file *run, const struct tape *tape, const struct ending *ending)
{
    if (!run_file_is_wanted(run) || ending->frames == 0)
        return;
    const struct path folder = attic_runs_folder(&run->world->sandbox);
    const bool is_new = !run->file.stream, is_long = ending->frames >= SHORT_RUN_FRAMES;
    struct problem problem;
    const bool written =
        is_new ? create(run, folder.text, tape, ending, &problem)
               : tape_file_update(&run->file, tape, ending) || file_fail(folder.text, &problem);
    if (!written) {
        journal_say(run->world->journal, "cannot keep this run for resuming: %s",
                    problem_text(&problem).text);
        return;
    }
    if (is_new && run->replaces_source)
        kept_run_remove(folder.text, &run->source);
    if (is_new || (is_long && !run->is_long))
        run_prune(folder.text, path_name(run->file.path.text));
    run->is_long |= is_long;
}

void run_file_end(struct run_file *run, const struct tape *tape, const struct ending *ending)
{
    run_file_update(run, tape, ending);
    run->has_ended = true;
}

static bool has_unwritten_save(const struct store *store)
{
    for (size_t i = 0; i < store->count; i++)
        if (store->files[i].has_unsaved)
            return true;
    return false;
}

// A mark that cannot be written is tried again with the next save.
void run_file_watch_saves(struct run_file *run)
{
    if (!run->has_ended || run->is_outdated || !run->file.stream ||
        !has_unwritten_save(&run->world->store))
        return;
    struct problem problem;
    run->is_outdated = file_append(run->file.path.text, RUN_OUTDATED_LINE,
                                   strlen(RUN_OUTDATED_LINE), false, &problem);
    if (!run->is_outdated)
        journal_say(run->world->journal, "resuming this run may undo a save: %s",
                    problem_text(&problem).text);
}

void run_file_continue(struct run_file *run, const struct kept_run *source, bool replaces_source)
{
    run_file_close(run);
    *run = (struct run_file){run->world, .source = *source, .replaces_source = replaces_source};
}

// Each update has been flushed, and its failure reported.
void run_file_close(struct run_file *run)
{
    if (run->file.stream)
        fclose(run->file.stream);
    run->file = (struct tape_file){0};
}
