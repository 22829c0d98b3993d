#include "host/cart_commands.h"

#include "host/export.h"
#include "host/import.h"

static bool is_allowed(const struct cart_output *output, const char *call)
{
    if (!output->sandbox->settings->allow_writes)
        log_note(output->log, "%s() does nothing without --allow-writes", call);
    return output->sandbox->settings->allow_writes;
}

static bool fail(struct cart_output *output, const char *call, const struct problem *problem)
{
    log_warn(output->log, "cannot %s: %s", call, problem_text(problem).text);
    output->has_failed = true;
    return false;
}

static struct exporter exporter_of(const struct cart_output *output)
{
    return (struct exporter){output->sandbox->settings, output->log, output->sandbox};
}

static bool parse(const struct cart_output *output, const struct cart *cart, const char *text,
                  struct export_request *request, struct problem *problem)
{
    if (!export_request_parse(request, text, problem))
        return false;
    request->name = sandbox_locate(output->sandbox, cart->path, request->name.text);
    return true;
}

void cart_command_export(struct cart_output *output, const struct cart *cart, const char *text)
{
    const struct exporter exporter = exporter_of(output);
    struct export_request request;
    struct problem problem;
    if (is_allowed(output, "export") && !(parse(output, cart, text, &request, &problem) &&
                                          export_cart(&exporter, cart, &request, &problem)))
        fail(output, "export", &problem);
}

// Whatever its ending, save() writes a cart.
static struct path saved_name(const char *name)
{
    if (path_ends_with(name, ".png"))
        return path_format("%.*s.p8.png", (int)path_stem_length(name), name);
    return path_format("%s%s", name, path_names_cart(name) ? "" : ".p8");
}

void cart_command_save(struct cart_output *output, const struct cart *cart, const char *name)
{
    if (!is_allowed(output, "save"))
        return;
    const struct exporter exporter = exporter_of(output);
    const struct export_request request = {
        .name = sandbox_locate(output->sandbox, cart->path, saved_name(name).text)};
    const struct p8_changes changes = {.rom = cart->rom, .label = &cart->label};
    struct problem problem;
    if (!(!name[0] || file_is_same(request.name.text, cart->path)
              ? export_update(&exporter, cart->path, changes, &problem)
              : export_cart(&exporter, cart, &request, &problem)))
        fail(output, "save", &problem);
}

bool cart_command_import(struct cart_output *output, struct cart *cart, const char *text,
                         bool was_allowed)
{
    struct export_request request;
    struct problem problem;
    if (!was_allowed && !is_allowed(output, "import"))
        return false;
    return (parse(output, cart, text, &request, &problem) &&
            sandbox_may_read(output->sandbox, request.name.text, &problem) &&
            import_picture(cart, &request, output->log, &problem)) ||
           fail(output, "import", &problem);
}
