// Loads a shared library at run time, so that tp8 starts quickly and runs without it.
#ifndef TP8_OS_LIBRARY_H
#define TP8_OS_LIBRARY_H

#include <stdbool.h>

// `name` is without "lib" and the ending. NULL if it is not installed, and always in a static
// build.
void *library_open(const char *name, int major_version);

// Stores the address of `symbol` in `*function_pointer`. False if the library lacks it.
bool library_find(void *library, const char *symbol, void *function_pointer);

#endif
