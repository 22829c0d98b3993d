// Reads the environment variables of this process, or of another that has the same user.
#ifndef TP8_OS_ENVIRONMENT_H
#define TP8_OS_ENVIRONMENT_H

#include <sys/types.h>

enum { THIS_PROCESS = 0 };

// The start of a variable's value. It is "" if the variable is not set, or cannot be read.
struct environment_value {
    char text[64];
};

struct environment_value environment_get(pid_t process, const char *name);

#endif
