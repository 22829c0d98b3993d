#include "app/play/capture_keys.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "capture/screenshot.h"
#include "host/export.h"

enum { KEY_GIF_SECONDS = 8 }; // as in PICO-8

// Takes the first number that is free, even if another tp8 is after it too.
static FILE *create_numbered(const struct host_settings *host, const char *ending,
                             struct path *path, struct problem *problem)
{
    const struct path game = cart_output_game_name(host->cart_path);
    const struct path folder = host->capture.folder
                                   ? path_format("%s", host->capture.folder)
                                   : path_format("%s/captures", sandbox_data_folder(host).text);
    for (int32_t number = 0;; number++) {
        *path = path_format("%s/%s_%d%s", folder.text, game.text, number, ending);
        FILE *stream = NULL;
        if ((number == 0 && !file_make_folders(path->text, problem)) ||
            file_open(path->text, "wbxe", &stream, problem) || errno != EEXIST)
            return stream;
    }
}

static bool write_new(const struct host_settings *host, const char *ending, const void *bytes,
                      size_t size, struct path *path, struct problem *problem)
{
    if (host->kiosk)
        return problem_set(problem, "nothing is written for a guest");
    if (!host->capture.folder && !sandbox_data_folder(host).text[0])
        return problem_set(problem, "there is no data folder; set HOME or give --home DIR");
    if (!bytes)
        return problem_set(problem, "out of memory");
    FILE *stream = create_numbered(host, ending, path, problem);
    if (!stream)
        return false;
    fwrite(bytes, 1, size, stream);
    if (file_close(path->text, stream, problem))
        return true;
    unlink(path->text);
    return false;
}

// Takes over `bytes`.
static struct message save(const struct host_settings *host, struct log *log, const char *ending,
                           void *bytes, size_t size)
{
    struct path path;
    struct problem problem;
    const bool written = write_new(host, ending, bytes, size, &path, &problem);
    free(bytes);
    if (!written)
        return message_format("Not saved: %s", problem_text(&problem).text);
    log_note(log, "your pictures are in %s", path_beside(path.text, "").text);
    return message_format("Saved %s", path.text);
}

struct message capture_screenshot(const struct host_settings *host, struct log *log,
                                  const struct picture *picture)
{
    size_t size = 0;
    void *png = screenshot_encode(picture, host->capture.screenshot_scale, &size);
    return save(host, log, ".png", png, size);
}

struct message capture_gif(const struct run *run)
{
    size_t size = 0;
    const int32_t seconds = run->options->host.capture.gif_seconds;
    void *gif = game_encode_gif(run->game, seconds > 0 ? seconds : KEY_GIF_SECONDS, &size);
    return save(&run->options->host, run->log, ".gif", gif, size);
}

struct message capture_label(const struct run *run)
{
    const struct host_settings *host = &run->options->host;
    if (host->kiosk || !export_can_update(host, host->cart_path)) {
        size_t size = 0;
        void *png = screenshot_encode(game_picture(run->game), 1, &size);
        return save(host, run->log, "_label.png", png, size);
    }
    const struct exporter exporter = {host, run->log, NULL};
    const struct p8_changes changes = {.label = game_picture(run->game)};
    struct problem problem;
    return export_update(&exporter, host->cart_path, changes, &problem)
               ? message_format("Saved the label in %s", host->cart_path)
               : message_format("Not saved: %s", problem_text(&problem).text);
}
