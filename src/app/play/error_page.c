#include "app/play/error_page.h"

#include <stdlib.h>
#include <sys/param.h>

#include "app/play/text_page.h"
#include "base/lines.h"
#include "base/p8scii.h"

enum { CONTEXT_LINES = 2, LONGEST_QUOTE = 200 };

// The line of the cart's code that came from `wanted`, or 0.
static int32_t line_blamed(const struct cart *cart, struct cart_place wanted)
{
    struct lines lines = lines_of(cart->code, cart->code_length);
    for (struct span line; lines_next(&lines, &line);) {
        const struct cart_place place = cart_locate(cart, lines.number);
        if (place.line == wanted.line && strcmp(place.file, wanted.file) == 0)
            return lines.number;
    }
    return 0;
}

char *error_page_quote(const struct cart *cart, struct cart_place wanted)
{
    const int32_t blamed = line_blamed(cart, wanted);
    char *text = NULL;
    size_t size;
    FILE *stream = blamed ? open_memstream(&text, &size) : NULL;
    if (!stream)
        return NULL;
    struct lines lines = lines_of(cart->code, cart->code_length);
    for (struct span line; lines_next(&lines, &line);) {
        const struct cart_place place = cart_locate(cart, lines.number);
        if (abs(lines.number - blamed) > CONTEXT_LINES || strcmp(place.file, wanted.file) != 0)
            continue;
        fprintf(stream, "%c%5d | ", lines.number == blamed ? '>' : ' ', place.line);
        p8scii_write(stream, line.text, MIN(line.length, LONGEST_QUOTE));
        fputs(line.length > LONGEST_QUOTE ? "...\n" : "\n", stream);
    }
    fclose(stream);
    return text;
}

static char *describe(const struct log *log, const struct cart *cart)
{
    char *text = NULL;
    size_t size;
    FILE *stream = open_memstream(&text, &size);
    if (!stream)
        return NULL;
    fprintf(stream, "%s\n", problem_text(&log->failure).text);
    const struct cart_place place = {log->failure.file.text, log->failure.line};
    char *code = cart ? error_page_quote(cart, place) : NULL;
    if (code)
        fprintf(stream, "\n%s", code);
    free(code);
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
