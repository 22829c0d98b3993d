#include "os/library.h"

#include <dlfcn.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

#ifdef __APPLE__
#define FILE_NAME "lib%s.%d.dylib"
#else
#define FILE_NAME "lib%s.so.%d"
#endif

void *library_open(const char *name, int major_version)
{
    char file[NAME_MAX];
    snprintf(file, sizeof file, FILE_NAME, name, major_version);
#if defined STATIC_BUILD
    return NULL;
#elif defined __APPLE__
    // On Apple's own processors, Homebrew's folder is not among those that dlopen() searches.
    char in_homebrew[PATH_MAX];
    snprintf(in_homebrew, sizeof in_homebrew, "/opt/homebrew/lib/%s", file);
    void *library = dlopen(file, RTLD_LAZY);
    return library ? library : dlopen(in_homebrew, RTLD_LAZY);
#else
    return dlopen(file, RTLD_LAZY);
#endif
}

bool library_find(void *library, const char *symbol, void *function_pointer)
{
    const void *address = dlsym(library, symbol);
    memcpy(function_pointer, (const void *)&address, sizeof address);
    return address != NULL;
}
