// Puts a profile into words: the report of --profile, and a line for the status line.
#ifndef TP8_APP_RUN_PROFILE_REPORT_H
#define TP8_APP_RUN_PROFILE_REPORT_H

#include <stdio.h>

#include "runtime/profile.h"

// False for want of memory.
bool profile_write_report(FILE *stream, const struct profile *profile);

// The functions that have lately cost most, each with its part of `cpu_share`.
struct message profile_top_functions(const struct profile *profile, double cpu_share, size_t width);

#endif
