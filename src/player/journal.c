#include "player/journal.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/p8scii.h"

bool journal_open(struct journal *journal, bool terminal_is_taken)
{
    *journal = (struct journal){
        .log = stdout,
        .log_is_terminal = isatty(STDOUT_FILENO),
        .holds_notices = terminal_is_taken && isatty(STDERR_FILENO),
    };
    if (terminal_is_taken && journal->log_is_terminal)
        journal->log = open_memstream(&journal->held, &journal->held_size);
    return journal->log != NULL;
}

static void print_notice(const struct message *notice)
{
    fflush(stdout);
    fprintf(stderr, "tp8: %s\n", notice->text);
}

void journal_close(struct journal *journal)
{
    if (journal->log && journal->log != stdout) {
        fclose(journal->log);
        fwrite(journal->held, 1, journal->held_size, stdout);
        free(journal->held);
    }
    fflush(stdout);
    for (size_t i = 0; journal->holds_notices && i < journal->notice_count; i++)
        print_notice(&journal->notices[i].notice);
    if (journal->has_failure)
        fprintf(stderr, "%s\n", problem_text(&journal->failure).text);
    if (journal->traceback)
        fprintf(stderr, "%s\n", journal->traceback);
    free(journal->traceback);
}

// Keeps the latest whole lines.
static void trim_held(struct journal *journal)
{
    if (journal->log == stdout || fflush(journal->log) != 0 ||
        journal->held_size <= JOURNAL_HELD_LIMIT)
        return;
    const char *end = journal->held + journal->held_size;
    const char *cut = memchr(end - JOURNAL_HELD_LIMIT / 2, '\n', JOURNAL_HELD_LIMIT / 2);
    const size_t kept = cut ? (size_t)(end - cut - 1) : 0;
    memmove(journal->held, end - kept, kept);
    fseek(journal->log, (long)kept, SEEK_SET);
}

void journal_log(struct journal *journal, const char *p8scii, size_t length)
{
    p8scii_write(journal->log, p8scii, length);
    fputc('\n', journal->log);
    trim_held(journal);
}

void journal_log_raw(struct journal *journal, const char *bytes, size_t count)
{
    if (journal->log_is_terminal)
        p8scii_write(journal->log, bytes, count);
    else
        fwrite(bytes, 1, count, journal->log);
    trim_held(journal);
}

const char *journal_held_log(struct journal *journal)
{
    if (journal->log == stdout || fflush(journal->log) != 0)
        return NULL;
    journal->held[journal->held_size] = '\0'; // trimming leaves older text beyond the end
    return journal->held;
}

void journal_flush(struct journal *journal)
{
    fflush(journal->log);
}

static void add_notice(struct journal *journal, const struct message *notice, bool is_warning)
{
    const struct journal_entry entry = {*notice, is_warning, true};
    for (size_t i = 0; i < journal->notice_count; i++) {
        if (strcmp(journal->notices[i].notice.text, notice->text) != 0)
            continue;
        if (!journal->notices[i].is_of_this_run)
            journal->notices[i] = entry;
        return;
    }
    // Once the list is full its last place is reused, so that a late failure to save is not lost.
    if (journal->notice_count < JOURNAL_NOTICE_LIMIT)
        journal->notice_count++;
    journal->notices[journal->notice_count - 1] = entry;
    if (!journal->holds_notices)
        print_notice(notice);
}

void journal_notice(struct journal *journal, const struct problem *problem)
{
    journal_mention(journal, "%s", problem_text(problem).text);
}

void journal_mention(struct journal *journal, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const struct message notice = message_format_list(format, arguments);
    va_end(arguments);
    add_notice(journal, &notice, false);
}

void journal_say(struct journal *journal, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const struct message notice = message_format_list(format, arguments);
    va_end(arguments);
    add_notice(journal, &notice, true);
}

const char *journal_take_warning(struct journal *journal)
{
    for (size_t i = 0; i < journal->notice_count; i++) {
        if (journal->notices[i].awaits_showing) {
            journal->notices[i].awaits_showing = false;
            return journal->notices[i].notice.text;
        }
    }
    return NULL;
}

void journal_begin_run(struct journal *journal)
{
    free(journal->traceback);
    journal->traceback = NULL;
    journal->has_failure = false;
    for (size_t i = 0; i < journal->notice_count; i++)
        journal->notices[i].is_of_this_run = false;
}

void journal_set_failure(struct journal *journal, const struct problem *problem)
{
    journal->failure = *problem;
    journal->has_failure = true;
}

void journal_set_runtime_error(struct journal *journal, const struct runtime_error *error)
{
    char *cause = p8scii_mixed_to_utf8(error->cause);
    problem_set_at(&journal->failure, error->place.file, error->place.line, "%s",
                   cause ? cause : error->cause);
    free(cause);
    journal->has_failure = true;
    free(journal->traceback);
    journal->traceback = error->traceback[0] ? p8scii_mixed_to_utf8(error->traceback) : NULL;
}
