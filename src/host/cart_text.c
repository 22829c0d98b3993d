#include "host/cart_text.h"

#include <stdlib.h>
#include <string.h>

#include "cart/file_type.h"
#include "host/sandbox.h"

struct file_contents cart_text_read(const struct host_settings *settings, const char *path)
{
    struct sandbox sandbox;
    struct problem ignored;
    struct file_contents file = {0};
    if (!sandbox_init(&sandbox, settings, &ignored))
        return file;
    const struct file_contents *piped = sandbox_piped_cart(&sandbox, path);
    if (piped) {
        file = (struct file_contents){strdup(path), malloc(piped->size + 1), piped->size};
        if (file.bytes)
            memcpy(file.bytes, piped->bytes, piped->size);
    } else if (file_kind(path) != S_IFIFO && file_kind(path) != S_IFCHR) {
        sandbox_read(&sandbox, path, &file, &ignored);
    }
    if (!file.path || !file.bytes || !file_type_accept_text(&file, &ignored))
        file_contents_free(&file);
    return file;
}
