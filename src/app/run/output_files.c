#include "app/run/output_files.h"

#include <stdlib.h>

#include "app/run/profile_report.h"
#include "capture/screenshot.h"
#include "capture/wav.h"

bool output_files_open(struct output_files *files, const struct options *options,
                       struct problem *problem)
{
    if (!file_open(options->dump_path, "wbe", &files->dump, problem) ||
        !file_open(options->wav_path, "wbe", &files->wav, problem) ||
        !file_open(options->screenshot_path, "wbe", &files->screenshot, problem) ||
        !file_open(options->replay.profile_path, "we", &files->profile, problem) ||
        !file_open(options->gif_path, "wbe", &files->gif, problem))
        return false;
    if (files->wav)
        wav_begin(files->wav);
    return !files->gif ||
           (frame_ring_open(&files->gif_frames) &&
            (files->gif_frames.whole = gif_open(files->gif, options->host.capture.gif_scale))) ||
           problem_set(problem, "out of memory");
}

// The second sixteen colours go by PICO-8's numbers for them, 128-143.
static void dump_picture(FILE *stream, struct picture picture)
{
    for (size_t y = 0; y < PICTURE_SIZE; y++)
        for (size_t x = 0; x < PICTURE_SIZE; x++)
            if (picture.pixels[y][x] >= 16)
                picture.pixels[y][x] += 128 - 16;
    fwrite(&picture, sizeof picture, 1, stream);
}

void output_files_add(struct output_files *files, struct game *game, const int16_t *samples,
                      size_t count)
{
    if (files->dump)
        dump_picture(files->dump, *game_picture(game));
    if (files->gif)
        frame_ring_add(&files->gif_frames, game_picture(game), count);
    if (files->wav)
        wav_write(files->wav, samples, count);
}

// A game that has played no frame gives a black picture.
static bool write_screenshot(FILE *stream, struct game *game, int32_t scale)
{
    size_t size;
    void *png = screenshot_encode(
        game_status(game).frames > 0 ? game_picture(game) : &(struct picture){0}, scale, &size);
    const bool written = png && fwrite(png, 1, size, stream) == size;
    free(png);
    return written;
}

static bool close_file(const char *path, FILE *stream, bool written, struct log *log)
{
    struct problem problem;
    const bool complete =
        file_close(path, stream, &problem) && (written || file_fail(path, &problem));
    if (!complete)
        log_problem(log, &problem);
    return complete;
}

bool output_files_close(struct output_files *files, const struct options *options,
                        struct game *game, struct log *log)
{
    bool complete = close_file(options->dump_path, files->dump, true, log);
    complete &=
        close_file(options->wav_path, files->wav, !files->wav || wav_finish(files->wav), log);
    complete &=
        close_file(options->screenshot_path, files->screenshot,
                   !files->screenshot || write_screenshot(files->screenshot, game,
                                                          options->host.capture.screenshot_scale),
                   log);
    complete &= close_file(
        options->replay.profile_path, files->profile,
        !files->profile || profile_write_report(files->profile, game_profile(game)), log);
    return close_file(options->gif_path, files->gif, frame_ring_close(&files->gif_frames), log) &&
           complete;
}
