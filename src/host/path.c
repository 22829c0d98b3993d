#include "host/path.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

struct path path_format(const char *format, ...)
{
    struct path path;
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(path.text, sizeof path.text, format, arguments);
    va_end(arguments);
    if (length < 0 || (size_t)length >= sizeof path.text)
        path.text[0] = '\0';
    return path;
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

struct path path_beside(const char *path, const char *name)
{
    return path_format("%.*s%s", (int)(path_name(path) - path), path, name);
}

struct path path_folder(const char *path)
{
    return path_beside(path, ".");
}

struct path path_with_slashes(const char *name)
{
    struct path portable = path_format("%s", name);
    for (char *slash = portable.text; (slash = strchr(slash, '\\'));)
        *slash = '/';
    return portable;
}

struct path path_xdg(const char *variable, const char *usual)
{
    const char *base = getenv(variable), *home = getenv("HOME");
    if (base && base[0] == '/') // the specification has any other ignored
        return path_format("%s/tp8", base);
    return home && home[0] ? path_format("%s/%s/tp8", home, usual) : (struct path){""};
}

bool path_ends_with(const char *path, const char *ending)
{
    const size_t length = strlen(path), ending_length = strlen(ending);
    return length >= ending_length && strcasecmp(path + length - ending_length, ending) == 0;
}

size_t path_stem_length(const char *name)
{
    static const char *const endings[] = {".p8", ".p8.png", ".p8.rom", ".png"};
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++)
        if (path_ends_with(name, endings[i]))
            return strlen(name) - strlen(endings[i]);
    return strlen(name);
}

size_t path_length_without_revision(const char *name)
{
    const size_t stem = path_stem_length(name);
    size_t length = stem;
    while (length > 0 && isdigit((uint8_t)name[length - 1]))
        length--;
    return length > 0 && length < stem && name[length - 1] == '-' ? length - 1 : stem;
}

bool path_names_cart(const char *name)
{
    return path_stem_length(name) < strlen(name);
}

bool path_is_within(const char *path, const char *folder)
{
    const size_t length = strcmp(folder, "/") == 0 ? 0 : strlen(folder);
    return folder[0] && strncmp(path, folder, length) == 0 &&
           (path[length] == '/' || path[length] == '\0');
}
