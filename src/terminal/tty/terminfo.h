// Reads the terminal's entry in the terminfo database, or else an entry that is built in.
#ifndef TP8_TERMINAL_TTY_TERMINFO_H
#define TP8_TERMINAL_TTY_TERMINFO_H

#include "terminal/detection.h"
#include "terminal/input/decoder.h"

// The type to start curses with, or NULL if the terminal cannot move its cursor.
const char *terminfo_type(int fd);

// These need curses to have started. A string that the terminal lacks is "".
const char *terminfo_string(const char *name);
const struct key_string *terminfo_key_strings(void);
struct initial_hints terminfo_hints(void);

#endif
