#include "app/options/overwrite_check.h"

#include <string.h>

#include "host/archive/archive.h"
#include "host/cart_loader.h"

struct include_search {
    const char *wanted;
    bool found;
};

static void compare_include(void *context, const char *path)
{
    struct include_search *search = context;
    search->found |= file_is_same(path, search->wanted);
}

// A cart that cannot be read stops the run later on.
static bool is_included(const struct host_settings *host, const char *path)
{
    struct problem ignored;
    struct include_search search = {path, false};
    struct host_settings listening = *host;
    listening.listener = (struct file_listener){.on_read = compare_include, .context = &search};
    if (host->cart_path && (host->piped_cart || file_kind(host->cart_path) == S_IFREG))
        cart_free(cart_loader_read_source(&listening, &ignored));
    return search.found;
}

// Any text could be code, so text counts only by its name or by a cart's own marks.
static bool is_cart(const char *path)
{
    if (path_ends_with(path, ".p8") || path_ends_with(path, ".p8.png") ||
        path_ends_with(path, ".p8.rom") || path_ends_with(path, ".lua"))
        return true;
    struct file_contents file;
    struct problem ignored;
    const enum archive_outcome outcome = archive_look(path, NULL, &ignored);
    if (outcome == ARCHIVE_ONE_GAME || outcome == ARCHIVE_SEVERAL_GAMES)
        return true;
    if (!file_read(path, &file, &ignored))
        return false;
    static const char png[] = "\x89PNG", code[] = "\n__lua__";
    const bool is_png = file.size >= strlen(png) && memcmp(file.bytes, png, strlen(png)) == 0;
    struct cart *cart = is_png ? cart_read(&file, NULL, &ignored) : NULL;
    const bool found = cart || memmem(file.bytes, file.size, code, strlen(code));
    cart_free(cart);
    file_contents_free(&file);
    return found;
}

// What would be overwritten by writing to `path`, or NULL.
static const char *find_loss(const struct options *options, const char *path)
{
    struct stat status;
    if (!path || stat(path, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size == 0)
        return NULL;
    if (file_is_same(path, options->host.cart_path) || is_cart(path))
        return "a cart";
    const struct path config =
        path_format("%s/config.ini", path_xdg("XDG_CONFIG_HOME", ".config").text);
    const char *const inputs[] = {config.text, options->replay.input_path,
                                  options->host.serial_in_path, options->config_path, "/dev/stdin"};
    for (size_t i = 0; i < sizeof inputs / sizeof *inputs; i++)
        if (file_is_same(path, inputs[i]))
            return "an input of this run";
    return is_included(&options->host, path) ? "a file that the cart includes" : NULL;
}

bool overwrite_check(const struct options *options, struct problem *problem)
{
    const struct {
        const char *option, *path;
    } outputs[] = {
        {"--record", options->replay.record_path},   {"--gif", options->gif_path},
        {"--screenshot", options->screenshot_path},  {"--dump", options->dump_path},
        {"--profile", options->replay.profile_path}, {"--wav", options->wav_path},
        {"-o", options->host.serial_out_path},
    };
    for (size_t i = 0; i < sizeof outputs / sizeof *outputs; i++) {
        const char *loss = find_loss(options, outputs[i].path);
        if (loss)
            return problem_set(problem, "tp8: %s would overwrite %s, %s; name a file to write",
                               outputs[i].option, outputs[i].path, loss);
    }
    return true;
}
