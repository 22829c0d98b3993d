#include "app/author/check.h"

#include <stdio.h>
#include <stdlib.h>

#include "app/author/editor_column.h"
#include "app/author/limits.h"
#include "app/options/cart_name.h"
#include "base/p8scii.h"
#include "cart/compress.h"
#include "cart/p8_mistakes.h"
#include "cart/p8_sections.h"
#include "compiler/compiler.h"
#include "host/archive/archive.h"
#include "host/cart_loader.h"
#include "host/cart_text.h"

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

static void warn_of_joined_lines(const struct cart *cart, const struct program *program)
{
    for (int32_t i = 0; i < program->joined_line_count; i++) {
        const struct cart_place place = cart_locate(cart, program->joined_lines[i]);
        struct problem problem;
        problem_set_at(&problem, place.file, place.line,
                       "warning: PICO-8 joins this line to the one-line 'if' or 'while' above; "
                       "remove the space or comment at the end of that line");
        report(&problem);
    }
}

static bool measure(const struct cart *cart, size_t tokens)
{
    const struct code_measure code = limits_measure(cart, tokens);
    struct message compressed = {""};
    if (code.is_compressed)
        compressed =
            message_format(", %zu/%d compressed bytes", code.compressed_size, COMPRESSED_LIMIT);
    puts(message_format("%s: %zu/%d tokens, %zu/%d characters%s", cart->path, tokens, TOKEN_LIMIT,
                        code.characters, CHARACTER_LIMIT, compressed.text)
             .text);
    fflush(stdout);
    for (size_t i = 0; i < code.excess_count; i++)
        report(&code.excesses[i]);
    return code.excess_count == 0;
}

static bool check_text(const struct file_contents *file)
{
    struct problem problem;
    if (!path_ends_with(file->path, ".p8") || sections_of(file).layout.has_heading)
        return !p8_report_mistakes(stderr, file);
    problem_set_at(
        &problem, file->path, 1,
        "this code has no heading or __lua__ line, which PICO-8 needs; --export adds them");
    return report(&problem);
}

static bool check_cart(const struct options *options)
{
    struct file_contents text = cart_text_read(&options->host, options->host.cart_path);
    const bool is_well_formed = text.size == 0 || check_text(&text);
    file_contents_free(&text);
    struct problem problem;
    struct cart *cart = cart_loader_read_source(&options->host, &problem);
    if (!cart)
        return report(&problem);
    struct program program;
    struct compile_error error;
    bool passed =
        compile(cart->code, cart->code_length, &(struct compile_options){0}, &program, &error);
    warn_of_joined_lines(cart, &program);
    if (passed)
        passed = measure(cart, (size_t)program.tokens);
    else
        report_error(options, cart, &error);
    program_free(&program);
    cart_free(cart);
    return passed && is_well_formed;
}

// Every cart of an archive is checked, unless the path names one of them.
static bool check_file(struct options options)
{
    const char *path = options.host.cart_path;
    struct archive archive;
    struct problem problem;
    bool passed = archive_open(&archive, &options.host, &problem) < ARCHIVE_NO_GAME;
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
    for (char *const *path = options->more_carts; *path; path++) {
        struct path found;
        next.host.cart_path = cart_name_complete(options, *path, &found);
        passed &= check_file(next);
    }
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
