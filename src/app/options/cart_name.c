#include "app/options/cart_name.h"

#include "host/files.h"

const char *cart_name_complete(const struct options *options, const char *name, struct path *found)
{
    static const char *const endings[] = {"", ".p8", ".p8.png"};
    if (!name || strcmp(name, "-") == 0)
        return name;
    const mode_t kind = file_kind(name);
    if (kind && (kind != S_IFDIR || !options_need_cart(options)))
        return name;
    const char *const roots[] = {"", options->host.root_path};
    for (size_t root = 0; root < sizeof roots / sizeof *roots && roots[root]; root++) {
        for (size_t i = 0; i < sizeof endings / sizeof *endings; i++) {
            *found = path_format("%s%s%s%s", roots[root], root > 0 ? "/" : "", name, endings[i]);
            if (file_kind(found->text) == S_IFREG)
                return found->text;
        }
    }
    return name;
}
