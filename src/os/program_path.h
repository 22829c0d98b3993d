// Finds the file that this process is running.
#ifndef TP8_OS_PROGRAM_PATH_H
#define TP8_OS_PROGRAM_PATH_H

#include <limits.h>
#include <stdbool.h>

// The real path, with every link followed. False if the system does not tell.
bool program_path(char path[PATH_MAX]);

#endif
