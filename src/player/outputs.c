#include "player/outputs.h"

#include <string.h>

#include "player/finder.h"
#include "player/shelf.h"

struct include_search {
    const struct sandbox *sandbox;
    const char *wanted;
    bool found;
};

static bool fetch_include(void *context, const char *cart_path, const char *name,
                          struct cart_file *file, struct problem *problem)
{
    struct include_search *search = context;
    const struct path path = finder_find_include(search->sandbox, cart_path, name);
    search->found |= file_is_same(path.text, search->wanted);
    return shelf_read_include(search->sandbox, path.text, name, file, problem);
}

// A cart that cannot be read stops the run later on.
static bool is_included(const struct options *options, const char *path)
{
    struct sandbox sandbox;
    struct problem ignored;
    struct include_search search = {&sandbox, path, false};
    if (options->cart_path && (options->piped_cart || file_kind(options->cart_path) == S_IFREG) &&
        sandbox_init(&sandbox, options, &ignored))
        cart_free(shelf_read(&sandbox, options->cart_path,
                             &(struct cart_includer){&search, fetch_include}, &ignored));
    return search.found;
}

// Any text could be code, so text counts only by its name or by a cart's own marks.
static bool is_cart(const char *path)
{
    if (path_ends_with(path, ".p8") || path_ends_with(path, ".p8.png") ||
        path_ends_with(path, ".p8.rom") || path_ends_with(path, ".lua"))
        return true;
    struct cart_file file;
    struct problem ignored;
    if (!file_read(path, &file, &ignored))
        return false;
    static const char png[] = "\x89PNG", code[] = "\n__lua__";
    const bool is_png = file.size >= strlen(png) && memcmp(file.bytes, png, strlen(png)) == 0;
    struct cart *cart = is_png ? cart_read(&file, NULL, &ignored) : NULL;
    const bool found = cart || memmem(file.bytes, file.size, code, strlen(code));
    cart_free(cart);
    cart_file_free(&file);
    return found;
}

// What would be lost by writing to `path`, or NULL.
static const char *find_loss(const struct options *options, const char *path)
{
    struct stat status;
    if (!path || stat(path, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size == 0)
        return NULL;
    if (file_is_same(path, options->cart_path) || is_cart(path))
        return "a cart";
    const struct path config =
        path_format("%s/config.ini", path_xdg("XDG_CONFIG_HOME", ".config").text);
    const char *const inputs[] = {config.text, options->input_path, options->serial_in_path,
                                  options->config_path, "/dev/stdin"};
    for (size_t i = 0; i < sizeof inputs / sizeof *inputs; i++)
        if (file_is_same(path, inputs[i]))
            return "an input of this run";
    return is_included(options, path) ? "a file that the cart includes" : NULL;
}

bool outputs_are_safe(const struct options *options, struct problem *problem)
{
    const struct {
        const char *option, *path;
    } outputs[] = {
        {"--record", options->record_path},
        {"--gif", options->gif_path},
        {"--screenshot", options->screenshot_path},
        {"--dump", options->dump_path},
        {"--wav", options->wav_path},
        {"-o", options->serial_out_path},
    };
    for (size_t i = 0; i < sizeof outputs / sizeof *outputs; i++) {
        const char *loss = find_loss(options, outputs[i].path);
        if (loss)
            return problem_set(problem, "tp8: %s would overwrite %s, %s; name a file to write",
                               outputs[i].option, outputs[i].path, loss);
    }
    return true;
}
