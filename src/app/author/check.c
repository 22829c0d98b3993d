#include "app/author/check.h"

#include <stdio.h>
#include <stdlib.h>

#include "app/author/editor_column.h"
#include "base/p8scii.h"
#include "compiler/compiler.h"
#include "host/archive/archive.h"
#include "host/cart_loader.h"

// An editor needs a column with every line. Returns false.
static bool report(const struct problem *problem)
{
    if (problem->line > 0)
        fprintf(stderr, "%s:%d:1: %s\n", problem->file.text, problem->line, problem->cause.text);
    else
        fprintf(stderr, "%s\n", problem_text(problem).text);
    return false;
}

static void report_error(const struct options *options, const struct cart *cart,
                         const struct compile_error *error)
{
    const struct cart_place place = cart_locate(cart, error->line);
    const int32_t column = editor_column(&options->host, place, error->column);
    fputs(message_format("%s:%d:%d: ", place.file, place.line, column).text, stderr);
    for (const char *at = error->cause; *at; at++) // a quoted string may have several lines
        p8scii_write(stderr, *at == '\n' ? " " : at, 1);
    fputc('\n', stderr);
}

static bool is_within_limit(const struct cart *cart, const char *what, size_t count, size_t limit)
{
    if (count <= limit)
        return true;
    struct problem problem;
    problem_set_at(&problem, cart->path, 1, "too many %s: %zu, which is %zu over PICO-8's limit",
                   what, count, count - limit);
    return report(&problem);
}

// Observed: PICO-8 does not count the end of the last line.
static size_t count_characters(const struct cart *cart)
{
    const size_t length = cart->code_length;
    return length - (length > 0 && cart->code[length - 1] == '\n');
}

// Observed: in a file that stops without one, PICO-8 has room for a character less.
static bool has_needed_line_end(const struct cart *cart)
{
    if (!cart->ends_mid_line || count_characters(cart) != CHARACTER_LIMIT)
        return true;
    struct problem problem;
    problem_set_at(&problem, cart->path, 1,
                   "PICO-8 loads %d characters only if a newline follows them", CHARACTER_LIMIT);
    return report(&problem);
}

static bool measure(const struct cart *cart, size_t tokens)
{
    const size_t characters = count_characters(cart);
    puts(message_format("%s: %zu/%d tokens, %zu/%d characters", cart->path, tokens, TOKEN_LIMIT,
                        characters, CHARACTER_LIMIT)
             .text);
    fflush(stdout);
    const bool tokens_fit = is_within_limit(cart, "tokens", tokens, TOKEN_LIMIT);
    return is_within_limit(cart, "characters", characters, CHARACTER_LIMIT) &&
           has_needed_line_end(cart) && tokens_fit;
}

static bool check_cart(const struct options *options)
{
    struct problem problem;
    struct cart *cart = cart_loader_read_source(&options->host, NULL, &problem);
    if (!cart)
        return report(&problem);
    struct program program;
    struct compile_error error;
    bool passed =
        compile(cart->code, cart->code_length, &(struct compile_options){0}, &program, &error);
    if (passed)
        passed = measure(cart, (size_t)program.tokens);
    else
        report_error(options, cart, &error);
    program_free(&program);
    cart_free(cart);
    return passed;
}

// Every cart of an archive is checked, unless the path names one of them.
static bool check_file(struct options options)
{
    const char *path = options.host.cart_path;
    struct archive archive;
    struct problem problem;
    bool passed = archive_open(&archive, &options.host, &problem) != ARCHIVE_FAILED;
    if (!passed) {
        report(&problem);
    } else if (archive.count == 0 || archive_is_above(&archive, path)) {
        passed = check_cart(&options);
    } else {
        options.host.archive = &archive;
        for (size_t i = 0; i < archive.count; i++) {
            options.host.cart_path = archive.members[i].file.path;
            passed &= archive.members[i].role == MEMBER_INCLUDE || check_cart(&options);
        }
    }
    archive_free(&archive);
    return passed;
}

int check_carts(const struct options *options)
{
    bool passed = check_file(*options);
    struct options next = *options;
    next.host.piped_cart = NULL;
    for (char *const *path = options->more_carts; (next.host.cart_path = *path); path++)
        passed &= check_file(next);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
