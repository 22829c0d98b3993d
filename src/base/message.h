// A line or two of text for the user, which can be passed by value.
#ifndef TP8_BASE_MESSAGE_H
#define TP8_BASE_MESSAGE_H

#include <stdarg.h>

struct message {
    char text[1024]; // UTF-8, and safe to show on a terminal
};

struct message message_format(const char *format, ...) __attribute__((format(printf, 1, 2)));
struct message message_format_list(const char *format, va_list arguments)
    __attribute__((format(printf, 1, 0)));

#endif
