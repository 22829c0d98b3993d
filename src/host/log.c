#include "host/log.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/p8scii.h"

bool log_open(struct log *log, bool terminal_is_taken)
{
    *log = (struct log){
        .output = stdout,
        .output_is_terminal = isatty(STDOUT_FILENO),
        .holds_notices = terminal_is_taken && isatty(STDERR_FILENO),
    };
    if (terminal_is_taken && log->output_is_terminal)
        log->output = open_memstream(&log->held, &log->held_size);
    return log->output != NULL;
}

static void print_notice(const struct message *notice)
{
    fflush(stdout);
    fprintf(stderr, "tp8: %s\n", notice->text);
}

void log_close(struct log *log)
{
    if (log->output && log->output != stdout) {
        fclose(log->output);
        fwrite(log->held, 1, log->held_size, stdout);
        free(log->held);
    }
    fflush(stdout);
    for (size_t i = 0; log->holds_notices && i < log->notice_count; i++)
        print_notice(&log->notices[i].notice);
    if (log->has_failure)
        fprintf(stderr, "%s\n", problem_text(&log->failure).text);
    if (log->traceback)
        fprintf(stderr, "%s\n", log->traceback);
    free(log->traceback);
}

// Keeps the latest whole lines.
static void trim_held(struct log *log)
{
    if (log->output == stdout || fflush(log->output) != 0 || log->held_size <= LOG_HELD_LIMIT)
        return;
    const char *end = log->held + log->held_size;
    const char *cut = memchr(end - LOG_HELD_LIMIT / 2, '\n', LOG_HELD_LIMIT / 2);
    const size_t kept = cut ? (size_t)(end - cut - 1) : 0;
    memmove(log->held, end - kept, kept);
    fseek(log->output, (long)kept, SEEK_SET);
}

void log_printh(struct log *log, const char *p8scii, size_t length)
{
    p8scii_write(log->output, p8scii, length);
    fputc('\n', log->output);
    trim_held(log);
}

void log_bytes(struct log *log, const char *bytes, size_t count)
{
    if (log->output_is_terminal)
        p8scii_write(log->output, bytes, count);
    else
        fwrite(bytes, 1, count, log->output);
    trim_held(log);
}

const char *log_held_output(struct log *log)
{
    if (log->output == stdout || fflush(log->output) != 0)
        return NULL;
    log->held[log->held_size] = '\0'; // trimming leaves older text beyond the end
    return log->held;
}

void log_flush(struct log *log)
{
    fflush(log->output);
}

static void add_notice(struct log *log, const struct message *notice, bool is_warning)
{
    const struct log_entry entry = {*notice, is_warning, true};
    for (size_t i = 0; i < log->notice_count; i++) {
        if (strcmp(log->notices[i].notice.text, notice->text) != 0)
            continue;
        if (!log->notices[i].is_of_this_run)
            log->notices[i] = entry;
        return;
    }
    // Once the list is full its last place is reused, so that a late failure to save is not lost.
    if (log->notice_count < LOG_NOTICE_LIMIT)
        log->notice_count++;
    log->notices[log->notice_count - 1] = entry;
    if (!log->holds_notices)
        print_notice(notice);
}

void log_problem(struct log *log, const struct problem *problem)
{
    log_note(log, "%s", problem_text(problem).text);
}

void log_note(struct log *log, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const struct message notice = message_format_list(format, arguments);
    va_end(arguments);
    add_notice(log, &notice, false);
}

void log_warn(struct log *log, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const struct message notice = message_format_list(format, arguments);
    va_end(arguments);
    add_notice(log, &notice, true);
}

const char *log_take_warning(struct log *log)
{
    for (size_t i = 0; i < log->notice_count; i++) {
        if (log->notices[i].awaits_showing) {
            log->notices[i].awaits_showing = false;
            return log->notices[i].notice.text;
        }
    }
    return NULL;
}

void log_begin_run(struct log *log)
{
    free(log->traceback);
    log->traceback = NULL;
    log->has_failure = false;
    for (size_t i = 0; i < log->notice_count; i++)
        log->notices[i].is_of_this_run = false;
}

void log_set_failure(struct log *log, const struct problem *problem)
{
    log->failure = *problem;
    log->has_failure = true;
}

void log_set_runtime_error(struct log *log, const struct runtime_error *error)
{
    char *cause = p8scii_mixed_to_utf8(error->cause);
    problem_set_at(&log->failure, error->place.file, error->place.line, "%s",
                   cause ? cause : error->cause);
    free(cause);
    log->has_failure = true;
    free(log->traceback);
    log->traceback = error->traceback[0] ? p8scii_mixed_to_utf8(error->traceback) : NULL;
}
