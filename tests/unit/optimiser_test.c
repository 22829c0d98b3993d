// Whatever the compiler proves and puts inline, a program must print what it prints when every
// operator is a call, and take the same CPU time.
#include <fenv.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "runtime/state.h"
#include "support/random_program.h"

enum { DEFAULT_PROGRAMS = 300 };

static fixed constant_seed(void *context)
{
    (void)context;
    return FIXED_ONE;
}

static void log_line(void *context, const char *text, size_t length)
{
    fprintf(context, "%.*s\n", (int)length, text);
}

static char *output_of(const struct file_contents *file, bool unoptimised, bool rounds_down)
{
    char *output;
    size_t size;
    const struct host host = {
        .context = open_memstream(&output, &size), .seed = constant_seed, .log = log_line};
    struct problem problem;
    struct cart *cart = cart_read(file, NULL, &problem);
    struct runtime *runtime = runtime_new(&host, CPU_SCRIPTED, &problem);
    assert_non_null(cart);
    assert_non_null(runtime);

    runtime->unoptimised = unoptimised;
    runtime->rounding = rounds_down ? runtime->rounding : FE_TONEAREST;
    runtime_insert_cart(runtime, cart);
    if (runtime_run_frame(runtime, &(struct controls){0}) != RUNTIME_STOPPED)
        fail_msg("%s", runtime_error(runtime)->cause);
    runtime_free(runtime);
    fclose(host.context);
    return output;
}

// TP8_PROGRAMS asks for a longer search.
static void optimised_code_agrees_with_plain_code(void **state)
{
    (void)state;
    const char *asked = getenv("TP8_PROGRAMS");
    const uint32_t count = asked ? (uint32_t)strtoul(asked, NULL, 10) : DEFAULT_PROGRAMS;
    for (uint32_t seed = 1; seed <= count; seed++) {
        char name[32], *text;
        snprintf(name, sizeof name, "seed %u", seed);
        struct file_contents file = {.path = name};
        FILE *out = open_memstream(&text, &file.size);
        random_program_write(seed, out);
        fputs("printh(tostr(stat(1),1))\n", out);
        fclose(out);
        file.bytes = (uint8_t *)text;

        char *plain = output_of(&file, true, false);
        for (int rounds_down = false; rounds_down <= true; rounds_down++) {
            char *optimised = output_of(&file, false, rounds_down);
            if (strcmp(plain, optimised) != 0)
                fail_msg("%s prints\n%sbut unoptimised\n%s", name, optimised, plain);
            free(optimised);
        }
        free(plain);
        free(text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(optimised_code_agrees_with_plain_code)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
