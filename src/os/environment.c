#include "os/environment.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LARGEST_ENVIRONMENT = 1 << 20 };

// read_environment() fills `block` with NAME=VALUE strings, and returns their length in all.
#if defined __APPLE__ || defined __FreeBSD__
#include <sys/sysctl.h>

static size_t read_environment(pid_t process, char *block)
{
#ifdef __APPLE__
    int request[] = {CTL_KERN, KERN_PROCARGS2, process}; // the arguments come first, harmlessly
#else
    int request[] = {CTL_KERN, KERN_PROC, KERN_PROC_ENV, process};
#endif
    size_t length = LARGEST_ENVIRONMENT;
    return sysctl(request, sizeof request / sizeof *request, block, &length, NULL, 0) ? 0 : length;
}
#else
static size_t read_environment(pid_t process, char *block)
{
    char path[sizeof "/proc/-2147483648/environ"];
    snprintf(path, sizeof path, "/proc/%d/environ", (int)process);
    FILE *file = fopen(path, "re");
    if (!file)
        return 0;
    const size_t length = fread(block, 1, LARGEST_ENVIRONMENT, file);
    fclose(file);
    return length;
}
#endif

struct environment_value environment_get(pid_t process, const char *name)
{
    const char *text = process == THIS_PROCESS ? getenv(name) : NULL;
    char *block = process == THIS_PROCESS ? NULL : calloc(1, LARGEST_ENVIRONMENT + 1);
    const size_t length = block ? read_environment(process, block) : 0, prefix = strlen(name);
    for (size_t at = 0; at < length && !text; at += strlen(block + at) + 1)
        if (strncmp(block + at, name, prefix) == 0 && block[at + prefix] == '=')
            text = block + at + prefix + 1;
    struct environment_value value;
    snprintf(value.text, sizeof value.text, "%s", text ? text : "");
    free(block);
    return value;
}
