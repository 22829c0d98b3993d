#include "base/problem.h"

bool problem_set(struct problem *problem, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    *problem = (struct problem){.cause = message_format_list(format, arguments)};
    va_end(arguments);
    return false;
}

bool problem_set_at(struct problem *problem, const char *file, int32_t line, const char *format,
                    ...)
{
    va_list arguments;
    va_start(arguments, format);
    *problem =
        (struct problem){message_format("%s", file), line, message_format_list(format, arguments)};
    va_end(arguments);
    return false;
}

struct message problem_text(const struct problem *problem)
{
    const char *file = problem->file.text, *cause = problem->cause.text;
    if (problem->line > 0)
        return message_format("%s:%d: %s", file, problem->line, cause);
    return message_format("%s%s%s", file, file[0] ? ": " : "", cause);
}
