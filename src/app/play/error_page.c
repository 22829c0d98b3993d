#include "app/play/error_page.h"

#include <stdlib.h>
#include <sys/param.h>

#include "app/play/text_page.h"
#include "base/lines.h"
#include "base/p8scii.h"

enum { CONTEXT_LINES = 2, LONGEST_QUOTE = 200 };

// The line of the cart's code that came from the problem's file and line, or 0.
static int32_t line_blamed(const struct cart *cart, const struct problem *problem)
{
    struct lines lines = lines_of(cart->code, cart->code_length);
    for (struct span line; lines_next(&lines, &line);) {
        const struct cart_place place = cart_locate(cart, lines.number);
        if (place.line == problem->line && strcmp(place.file, problem->file.text) == 0)
            return lines.number;
    }
    return 0;
}

static void quote_code(FILE *stream, const struct cart *cart, int32_t blamed)
{
    const char *file = cart_locate(cart, blamed).file;
    struct lines lines = lines_of(cart->code, cart->code_length);
    fputc('\n', stream);
    for (struct span line; lines_next(&lines, &line);) {
        const struct cart_place place = cart_locate(cart, lines.number);
        if (abs(lines.number - blamed) > CONTEXT_LINES || strcmp(place.file, file) != 0)
            continue;
        fprintf(stream, "%c%5d | ", lines.number == blamed ? '>' : ' ', place.line);
        p8scii_write(stream, line.text, MIN(line.length, LONGEST_QUOTE));
        fputs(line.length > LONGEST_QUOTE ? "...\n" : "\n", stream);
    }
}

static char *describe(const struct log *log, const struct cart *cart)
{
    char *text = NULL;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    if (!stream)
        return NULL;
    fprintf(stream, "%s\n", problem_text(&log->failure).text);
    const int32_t blamed = cart ? line_blamed(cart, &log->failure) : 0;
    if (blamed)
        quote_code(stream, cart, blamed);
    if (log->traceback)
        fprintf(stream, "\n%s", log->traceback);
    fclose(stream);
    return text;
}

void error_page_show(struct ui *ui, const struct cart *cart)
{
    char *text = describe(&ui->log, cart);
    const struct key_list advice =
        ui_hint(ui, COMMAND_QUIT, "Save a fix, and it starts again. ", " quits.");
    const struct document document = {"The cart has failed",
                                      text ? text : ui->log.failure.cause.text,
                                      .advice = ui->watch ? advice.text : NULL};
    text_page_show(ui, &document);
    free(text);
}
