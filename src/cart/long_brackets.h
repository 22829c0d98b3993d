// Follows code a line at a time, to tell which lines start inside a comment or a string. Its rules
// are those of compiler/parse/lexer.c, which cannot run until the code has been gathered.
#ifndef TP8_CART_LONG_BRACKETS_H
#define TP8_CART_LONG_BRACKETS_H

#include "base/lines.h"

// All zeroes at the start of the code.
struct brackets {
    size_t long_length; // of the [[ or [=[ that is open, or 0
    char quote;         // of the quoted string that is open, or 0
    bool skips_space;   // that string has had only white space since a \z
};

void brackets_follow(struct brackets *brackets, struct span line);

// Whether the next line starts inside a comment or a string.
bool brackets_are_open(const struct brackets *brackets);

#endif
