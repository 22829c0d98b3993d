#include "app/play/capture_keys.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "capture/screenshot.h"

enum { KEY_GIF_SECONDS = 8 }; // as in PICO-8

// Takes the first number that is free, even if another tp8 is after it too.
static FILE *create_numbered(const struct host_settings *host, const char *ending,
                             struct path *path, struct problem *problem)
{
    const struct path game = cart_output_game_name(host->cart_path);
    for (int32_t number = 0;; number++) {
        *path = path_format("%s/captures/%s_%d%s", sandbox_data_folder(host).text, game.text,
                            number, ending);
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
    if (!sandbox_data_folder(host).text[0])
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
static struct message save(const struct run *run, const char *ending, void *bytes, size_t size)
{
    struct path path;
    struct problem problem;
    const bool written = write_new(&run->options->host, ending, bytes, size, &path, &problem);
    free(bytes);
    if (!written)
        return message_format("Not saved: %s", problem_text(&problem).text);
    log_note(run->log, "your pictures are in %s", path_beside(path.text, "").text);
    return message_format("Saved %s", path.text);
}

struct message capture_screenshot(const struct run *run)
{
    size_t size = 0;
    void *png = screenshot_encode(game_picture(run->game), 0, &size);
    return save(run, ".png", png, size);
}

struct message capture_gif(const struct run *run)
{
    size_t size = 0;
    void *gif = game_encode_gif(run->game, KEY_GIF_SECONDS, &size);
    return save(run, ".gif", gif, size);
}
