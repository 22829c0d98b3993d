#include "support/optimiser_check.h"

#include <fenv.h>
#include <stdlib.h>
#include <string.h>

#include "runtime/state.h"
#include "support/random_program.h"

static fixed constant_seed(void *context)
{
    (void)context;
    return FIXED_ONE;
}

static void log_line(void *context, const char *text, size_t length)
{
    fprintf(context, "%.*s\n", (int)length, text);
}

enum variant { PLAIN, OPTIMISED, ROUNDING_BY_CALLS, EDITABLE, VARIANT_COUNT };

// Returns NULL if the program does not run to its end.
static char *output_of(const struct file_contents *file, enum variant variant)
{
    char *output;
    size_t size;
    const struct host host = {
        .context = open_memstream(&output, &size), .seed = constant_seed, .log = log_line};
    struct problem problem;
    struct cart *cart = cart_read(file, NULL, &problem);
    struct runtime *runtime = runtime_new(&host, CPU_SCRIPTED, &problem);
    if (!cart || !runtime)
        abort();

    runtime->unoptimised = variant == PLAIN;
    runtime->compiles_editable = variant == EDITABLE;
    runtime->rounding =
        variant == OPTIMISED || variant == EDITABLE ? runtime->rounding : FE_TONEAREST;
    runtime_insert_cart(runtime, cart);
    const bool ended = runtime_run_frame(runtime, &(struct controls){0}) == RUNTIME_STOPPED;
    if (!ended)
        fprintf(stderr, "%s fails: %s\n", file->path, runtime_error(runtime)->cause);
    runtime_free(runtime);
    fclose(host.context);
    if (ended)
        return output;
    free(output);
    return NULL;
}

bool optimiser_check(uint32_t seed)
{
    char name[32], *text;
    snprintf(name, sizeof name, "seed %u", seed);
    struct file_contents file = {.path = name};
    FILE *out = open_memstream(&text, &file.size);
    random_program_write(seed, out);
    fputs("printh(tostr(stat(1),1))\n", out);
    fclose(out);
    file.bytes = (uint8_t *)text;

    char *plain = output_of(&file, PLAIN);
    bool agrees = plain;
    for (enum variant variant = OPTIMISED; agrees && variant < VARIANT_COUNT; variant++) {
        char *optimised = output_of(&file, variant);
        agrees = optimised && strcmp(plain, optimised) == 0;
        if (optimised && !agrees)
            fprintf(stderr, "%s prints\n%sbut unoptimised\n%s", name, optimised, plain);
        free(optimised);
    }
    free(plain);
    free(text);
    return agrees;
}
