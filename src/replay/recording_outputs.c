#include "replay/recording_outputs.h"

#include <inttypes.h>

bool recording_outputs_open(struct recording_outputs *outputs, struct timeline *timeline,
                            const char *record_path, struct problem *problem)
{
    outputs->timeline = timeline;
    outputs->resume_writer.system = timeline->recorder.system;
    return !record_path || recording_file_open(&outputs->record_file, record_path, problem);
}

// Tells the files what has been rewound since they were written, and returns how they are to end.
static struct recording_end catch_up(struct recording_outputs *outputs)
{
    struct timeline *timeline = outputs->timeline;
    recording_file_invalidate(&outputs->record_file, timeline->unchanged_length);
    recording_file_invalidate(&outputs->resume_writer.file, timeline->unchanged_length);
    timeline->unchanged_length = SIZE_MAX;
    return timeline_recording_end(timeline);
}

void recording_outputs_update(struct recording_outputs *outputs)
{
    const struct recording_end end = catch_up(outputs);
    recording_file_update(&outputs->record_file, &outputs->timeline->recording, &end);
    if (!timeline_has_failed(outputs->timeline))
        resume_writer_update(&outputs->resume_writer, &outputs->timeline->recording, &end);
}

static void close_record_file(struct recording_outputs *outputs)
{
    const struct recording_end end = catch_up(outputs);
    struct problem problem;
    if (recording_file_close(&outputs->record_file, &outputs->timeline->recording, &end, &problem))
        return;
    log_problem(outputs->resume_writer.system->log, &problem);
    outputs->record_failed = true;
}

void recording_outputs_end_if_full(struct recording_outputs *outputs)
{
    struct timeline *timeline = outputs->timeline;
    if (!timeline->recording.full)
        return;
    const struct recording_end end = catch_up(outputs);
    if (outputs->record_file.stream || resume_writer_is_wanted(&outputs->resume_writer))
        log_warn(timeline->recorder.system->log,
                 "a recording holds %d MiB, so this run was recorded only up to frame %" PRId64,
                 RECORDING_LIMIT >> 20, end.frames);
    outputs->record_failed |= outputs->record_file.stream != NULL;
    close_record_file(outputs);
    resume_writer_end(&outputs->resume_writer, &timeline->recording, &end);
    timeline_clear_recording(timeline);
}

// A run that ended by failing, or by "quit" in the pause menu, is resumed from just before that.
bool recording_outputs_close(struct recording_outputs *outputs)
{
    struct timeline *timeline = outputs->timeline;
    struct resume_writer *writer = &outputs->resume_writer;
    if (!timeline)
        return true;
    close_record_file(outputs);
    if (resume_writer_is_wanted(writer) &&
        (timeline_has_failed(timeline) || writer->system->quitting))
        timeline_rewind(timeline, timeline->last_played);
    const struct recording_end end = catch_up(outputs);
    if (writer->file.stream || !timeline_has_failed(timeline))
        resume_writer_update(writer, &timeline->recording, &end);
    resume_writer_close(writer);
    return !outputs->record_failed;
}
