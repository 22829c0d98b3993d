#include "replay/resume_writer.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/param.h>
#include <unistd.h>

#include "replay/resume_files.h"
#include "replay/resume_prune.h"

bool resume_writer_is_wanted(const struct resume_writer *writer)
{
    return may_keep_runs(&writer->system->sandbox) && !writer->has_ended;
}

// Makes an empty file with the cart's next serial, which no other tp8 can then take.
static bool reserve_name(const struct sandbox *sandbox, struct path *path, struct problem *problem)
{
    struct run_list list = resume_list_runs(sandbox);
    int64_t serial = list.count ? MAX(list.runs[0].serial, 0) : 0;
    run_list_free(&list);
    for (;;) {
        *path = resume_run_path(sandbox, ++serial);
        const int descriptor =
            open(path->text, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, NEW_FILE_MODE);
        if (descriptor >= 0) {
            close(descriptor);
            return true;
        }
        if (errno != EEXIST)
            return file_fail(path->text, problem);
    }
}

static bool give_name(struct resume_writer *writer, struct problem *problem)
{
    struct path path;
    if (!reserve_name(&writer->system->sandbox, &path, problem))
        return false;
    if (rename(writer->file.path.text, path.text) != 0) {
        file_fail(path.text, problem);
        unlink(path.text);
        return false;
    }
    writer->file.path = path;
    return true;
}

// The file begins as a draft, or half of a copy would pass for a later run than its source. A draft
// that a kill leaves behind is pruned like any run.
static bool create(struct resume_writer *writer, const char *folder,
                   const struct recording *recording, const struct recording_end *end,
                   struct problem *problem)
{
    const struct path draft = path_format("%s/draft-%ld" RUN_ENDING, folder, (long)getpid());
    if (!file_make_folders(draft.text, problem) ||
        !recording_file_open(&writer->file, draft.text, problem))
        return false;
    const int descriptor = fileno(writer->file.stream);
    flock(descriptor, LOCK_EX | LOCK_NB);
    const bool written = recording_file_update(&writer->file, recording, end) &&
                         (!writer->replaces_source || fsync(descriptor) == 0);
    if (written ? give_name(writer, problem) : file_fail(folder, problem))
        return true;
    unlink(draft.text);
    resume_writer_close(writer);
    return false;
}

void resume_writer_update(struct resume_writer *writer, const struct recording *recording,
                          const struct recording_end *end)
{
    if (!resume_writer_is_wanted(writer) || end->frames == 0)
        return;
    const struct path folder = resume_folder(&writer->system->sandbox);
    const bool is_new = !writer->file.stream, is_long = end->frames >= SHORT_RUN_FRAMES;
    struct problem problem;
    const bool written = is_new ? create(writer, folder.text, recording, end, &problem)
                                : recording_file_update(&writer->file, recording, end) ||
                                      file_fail(folder.text, &problem);
    if (!written) {
        log_warn(writer->system->log, "cannot keep this run for resuming: %s",
                 problem_text(&problem).text);
        return;
    }
    if (is_new && writer->replaces_source)
        kept_run_remove(folder.text, &writer->source);
    if (is_new || (is_long && !writer->is_long))
        resume_prune(folder.text, path_name(writer->file.path.text));
    writer->is_long |= is_long;
}

void resume_writer_end(struct resume_writer *writer, const struct recording *recording,
                       const struct recording_end *end)
{
    resume_writer_update(writer, recording, end);
    writer->has_ended = true;
}

static bool has_unwritten_save(const struct save_cache *saves)
{
    for (size_t i = 0; i < saves->count; i++)
        if (saves->files[i].has_unsaved)
            return true;
    return false;
}

// A position that cannot be written is tried again with the next save.
void resume_writer_watch_saves(struct resume_writer *writer)
{
    if (!writer->has_ended || writer->is_outdated || !writer->file.stream ||
        !has_unwritten_save(&writer->system->saves))
        return;
    struct problem problem;
    writer->is_outdated = file_append(writer->file.path.text, RUN_OUTDATED_LINE,
                                      strlen(RUN_OUTDATED_LINE), false, &problem);
    if (!writer->is_outdated)
        log_warn(writer->system->log, "resuming this run may undo a save: %s",
                 problem_text(&problem).text);
}

void resume_writer_continue(struct resume_writer *writer, const struct kept_run *source,
                            bool replaces_source)
{
    resume_writer_close(writer);
    *writer = (struct resume_writer){writer->system, .source = *source,
                                     .replaces_source = replaces_source};
}

// Each update has been flushed, and its failure reported.
void resume_writer_close(struct resume_writer *writer)
{
    if (writer->file.stream)
        fclose(writer->file.stream);
    writer->file = (struct recording_file){0};
}
