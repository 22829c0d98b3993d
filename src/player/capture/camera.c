#include "player/capture/camera.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "player/capture/screenshot.h"

enum { KEY_GIF_SECONDS = 8 }; // as in PICO-8

// Filming means rendering every frame, which a headless run spares itself if it can.
static bool needs_film(const struct options *options, const struct cart *cart)
{
    static const char command[] = "video";
    return !options->kiosk && (!options->headless || options->gif_path ||
                               memmem(cart->code, cart->code_length, command, strlen(command)));
}

bool camera_open(struct camera *camera, struct world *world, const struct cart *cart,
                 struct problem *problem)
{
    const struct options *options = world->options;
    *camera = (struct camera){.world = world};
    if (!file_open(options->screenshot_path, "wbe", &camera->screenshot, problem) ||
        !file_open(options->gif_path, "wbe", &camera->gif, problem))
        return false;
    if ((needs_film(options, cart) && !film_load(&world->film)) ||
        (camera->gif && !(world->film.whole = gif_open(camera->gif, 0))))
        return problem_set(problem, "out of memory");
    return true;
}

static bool write_screenshot(FILE *stream, const struct picture *picture)
{
    size_t size;
    void *png = screenshot_encode(picture, 0, &size);
    const bool written = png && fwrite(png, 1, size, stream) == size;
    free(png);
    return written;
}

static bool close_file(const struct camera *camera, const char *path, FILE *stream, bool written)
{
    struct problem problem;
    const bool complete =
        file_close(path, stream, &problem) && (written || file_fail(path, &problem));
    if (!complete)
        journal_notice(camera->world->journal, &problem);
    return complete;
}

bool camera_close(struct camera *camera, const struct picture *last)
{
    if (!camera->world)
        return true;
    const struct options *options = camera->world->options;
    const bool shot = !camera->screenshot ||
                      write_screenshot(camera->screenshot, last ? last : &(struct picture){0});
    const bool complete = close_file(camera, options->screenshot_path, camera->screenshot, shot);
    const bool filmed = film_close(&camera->world->film);
    return close_file(camera, options->gif_path, camera->gif, filmed) && complete;
}

// Takes the first number that is free, even if another tp8 is after it too.
static FILE *create_numbered(const struct sandbox *sandbox, const char *ending, struct path *path,
                             struct problem *problem)
{
    const struct path game = outbox_game_name(sandbox);
    for (int32_t number = 0;; number++) {
        *path = path_format("%s/captures/%s_%d%s", sandbox->home.text, game.text, number, ending);
        FILE *stream = NULL;
        if ((number == 0 && !file_make_folders(path->text, problem)) ||
            file_open(path->text, "wbxe", &stream, problem) || errno != EEXIST)
            return stream;
    }
}

static bool write_new(const struct sandbox *sandbox, const char *ending, const void *bytes,
                      size_t size, struct path *path, struct problem *problem)
{
    if (sandbox->options->kiosk)
        return problem_set(problem, "nothing is written for a guest");
    if (!sandbox->home.text[0])
        return problem_set(problem, "there is no data folder; set HOME or give --home DIR");
    if (!bytes)
        return problem_set(problem, "out of memory");
    FILE *stream = create_numbered(sandbox, ending, path, problem);
    if (!stream)
        return false;
    fwrite(bytes, 1, size, stream);
    if (file_close(path->text, stream, problem))
        return true;
    unlink(path->text);
    return false;
}

// Takes over `bytes`.
static void save(const struct camera *camera, const char *ending, void *bytes, size_t size,
                 struct message *outcome)
{
    struct path path;
    struct problem problem;
    if (write_new(&camera->world->sandbox, ending, bytes, size, &path, &problem)) {
        *outcome = message_format("Saved %s", path.text);
        journal_mention(camera->world->journal, "your pictures are in %s",
                        path_beside(path.text, "").text);
    } else {
        *outcome = message_format("Not saved: %s", problem_text(&problem).text);
    }
    free(bytes);
}

void camera_save_screenshot(const struct camera *camera, const struct picture *picture,
                            struct message *outcome)
{
    size_t size = 0;
    void *png = screenshot_encode(picture, 0, &size);
    save(camera, ".png", png, size, outcome);
}

void camera_save_gif(const struct camera *camera, struct message *outcome)
{
    size_t size = 0;
    const struct film *film = &camera->world->film;
    void *gif = film_encode(film, film->count - KEY_GIF_SECONDS * GIF_FPS, 0, &size);
    save(camera, ".gif", gif, size, outcome);
}
