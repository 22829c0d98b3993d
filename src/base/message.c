#include "base/message.h"

#include <stdio.h>

#include "base/p8scii.h"

struct message message_format_list(const char *format, va_list arguments)
{
    struct message message;
    vsnprintf(message.text, sizeof message.text, format, arguments);
    utf8_sanitise(message.text);
    return message;
}

struct message message_format(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const struct message message = message_format_list(format, arguments);
    va_end(arguments);
    return message;
}
