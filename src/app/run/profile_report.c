#include "app/run/profile_report.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#include "base/p8scii.h"

enum { LONGEST_QUOTE = 60 }; // characters of a line of code

enum ranking { BY_FUNCTION, BY_LINE, BY_RECENT_FUNCTION };

struct row {
    double cycles, built_in_cycles;
    const struct cart *cart; // NULL for the game loop
    int32_t line;
    const char *code; // from the start of that line
};

static int costliest_first(const void *a, const void *b)
{
    const struct row *first = a, *second = b;
    if (first->cycles != second->cycles)
        return first->cycles < second->cycles ? 1 : -1;
    return first->line - second->line;
}

static struct row row_of(const struct tally *tally, enum ranking ranking)
{
    return (struct row){ranking == BY_RECENT_FUNCTION ? tally->recent_cycles : tally->cycles,
                        .built_in_cycles = tally->built_in_cycles};
}

// The rows end with one that has no cycles. The caller frees them.
static struct row *rank(const struct profile *profile, enum ranking ranking)
{
    size_t room = 2, count = 0;
    for (const struct profiled_cart *cart = profile->carts; cart; cart = cart->next)
        room += (size_t)cart->tally_count;
    struct row *rows = calloc(room, sizeof *rows);
    if (!rows)
        return NULL;
    rows[count++] = row_of(&profile->unplaced, ranking);
    for (const struct profiled_cart *cart = profile->carts; cart; cart = cart->next) {
        const struct tally *tallies = ranking == BY_LINE ? cart->lines : cart->functions;
        const char *code = cart->cart->code;
        for (int32_t line = 0; line < cart->tally_count; line++) {
            struct row row = row_of(&tallies[line], ranking);
            if (row.cycles > 0)
                rows[count++] =
                    (struct row){row.cycles, row.built_in_cycles, cart->cart, line, code};
            if (line > 0 && strchr(code, '\n'))
                code = strchr(code, '\n') + 1;
        }
    }
    qsort(rows, count, sizeof *rows, costliest_first);
    return rows;
}

static bool is_in_name(char character)
{
    return isalnum((unsigned char)character) || character == '_' || character == '.' ||
           character == ':' || (character & 0x80);
}

// In P8SCII. The name is read from the code, since Lua knows none for a callback or a tail call.
static struct message function_name(const struct row *row)
{
    static const char keyword[] = "function";
    if (row->line == 0)
        return message_format("%s", row->cart ? "(top level)" : "(game loop)");
    const char *found = memmem(row->code, strcspn(row->code, "\n"), keyword, strlen(keyword));
    const char *start = found ? found + strlen(keyword) : row->code;
    start += strspn(start, " \t");
    const char *end = start;
    while (is_in_name(*end))
        end++;
    if (found && end == start) { // it may be NAME = function
        for (end = found; end > row->code && strchr(" \t=", end[-1]);)
            end--;
        const bool is_assigned = memchr(end, '=', (size_t)(found - end));
        for (start = end; is_assigned && start > row->code && is_in_name(start[-1]);)
            start--;
    }
    if (end == start)
        return message_format("(function at %d)", cart_locate(row->cart, row->line).line);
    struct message name = {""};
    memcpy(name.text, start, MIN((size_t)(end - start), LONGEST_QUOTE));
    return name;
}

static void write_row(FILE *stream, const struct profile *profile, const struct row *row,
                      enum ranking ranking)
{
    fprintf(stream, "%12.0f %5.1f%% %8.0f%%  ", row->cycles,
            100 * row->cycles / profile->all.cycles, 100 * row->built_in_cycles / row->cycles);
    if (row->line > 0) {
        const struct cart_place place = cart_locate(row->cart, row->line);
        fputs(message_format("%s:%d: ", place.file, place.line).text, stream);
    }
    if (ranking == BY_LINE && row->line > 0) {
        const char *code = row->code + strspn(row->code, " \t");
        p8scii_write(stream, code, MIN(strcspn(code, "\r\n"), LONGEST_QUOTE));
    } else {
        const struct message name = function_name(row);
        p8scii_write(stream, name.text, strlen(name.text));
    }
    fputc('\n', stream);
}

static bool write_table(FILE *stream, const struct profile *profile, enum ranking ranking)
{
    struct row *rows = rank(profile, ranking);
    if (!rows)
        return false;
    fprintf(stream, "\n      cycles  share built-ins  %s\n",
            ranking == BY_LINE ? "line" : "function");
    for (const struct row *row = rows; row->cycles > 0; row++)
        write_row(stream, profile, row, ranking);
    free(rows);
    return true;
}

static void write_frame(FILE *stream, const char *title, struct frame_load load)
{
    if (load.cpu_share > 0)
        fprintf(stream, "%s: frame %" PRId64 ", CPU %.1f%%\n", title, load.frame,
                100 * load.cpu_share);
}

bool profile_write_report(FILE *stream, const struct profile *profile)
{
    fprintf(stream, "total: %.0f cycles in %" PRId64 " frames, mean CPU %.1f%%\n",
            profile->all.cycles, profile->frames,
            100 * profile->cpu_share / (double)MAX(profile->frames, 1));
    write_frame(stream, "start-up", profile->start_up);
    write_frame(stream, "worst", profile->worst);
    return write_table(stream, profile, BY_FUNCTION) && write_table(stream, profile, BY_LINE);
}

struct message profile_top_functions(const struct profile *profile, double cpu_share, size_t width)
{
    struct message line = message_format("CPU %3.0f%%:", 100 * cpu_share);
    struct row *rows = rank(profile, BY_RECENT_FUNCTION);
    for (const struct row *row = rows; row && row->cycles > 0; row++) {
        const struct message name = function_name(row);
        const double percent = 100 * cpu_share * row->cycles / profile->all.recent_cycles;
        const struct message longer =
            message_format("%s  %s %.*f%%", line.text, name.text, percent < 10, percent);
        if (strlen(longer.text) > width)
            break;
        line = longer;
    }
    free(rows);
    return line;
}
