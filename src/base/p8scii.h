// P8SCII, the console's character set, to and from UTF-8.
#ifndef TP8_BASE_P8SCII_H
#define TP8_BASE_P8SCII_H

#include <stddef.h>
#include <stdio.h>

enum { P8SCII_MAX_UTF8 = 7 }; // the most bytes that one character takes

// Converts `length` bytes into at most as many, and returns how many; `out` may be `utf8` itself.
// A glyph needs no variation selector. Bytes that spell no glyph stand for themselves.
size_t p8scii_from_utf8(char *out, const char *utf8, size_t length);

// `text` as a new, terminated UTF-8 string, or NULL for want of memory. Control codes become their
// glyphs, so the only control characters in it are tab, line feed and carriage return.
char *p8scii_to_utf8(const char *text, size_t length);

// Writes `text` as UTF-8 that a terminal can only print: its lines and tabs stay, and a carriage
// return, which could hide what came before, is shown as a symbol.
void p8scii_write(FILE *stream, const char *text, size_t length);

// The same as a new string, or NULL, for a message that also has files' names in it: what reads as
// UTF-8 stays so.
char *p8scii_mixed_to_utf8(const char *text);

// A file's name, or other text that claims to be UTF-8, made as safe: each control character and
// each byte that is not UTF-8 becomes '?'. It works in place.
void utf8_sanitise(char *text);

#endif
