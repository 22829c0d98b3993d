#include "compiler/compiler.h"

#include <string.h>

#include "compiler/analyse/cycle_charges.h"
#include "compiler/analyse/infer.h"
#include "compiler/emit/generate.h"
#include "compiler/optimise/optimise.h"
#include "compiler/parse/features.h"
#include "compiler/parse/parser.h"

static void run_passes(struct unit *unit, const char *code, size_t length, struct program *program)
{
    struct function *cart = parse(unit, code, length, &program->tokens);
    note_builtins(unit);
    infer(unit, cart);
    plan_cycle_charges(unit, cart);
    if (unit->options->editable) { // only now, so that the cart is charged the same cycles
        note_editing(unit);
        infer(unit, cart);
    }
    promote_globals(unit);
    number_values(unit, cart);
    const struct code *generated = generate_function(unit, NULL, cart);
    program->chunk = dump_chunk(generated, &program->chunk_size);
    program->sites = unit->sites.items ? unit->sites.items : "";
    program->sites_size = (size_t)unit->sites.count;
    program->joined_lines = unit->joined_lines.items;
    program->joined_line_count = unit->joined_lines.count;
}

bool compile(const char *code, size_t length, const struct compile_options *options,
             struct program *program, struct compile_error *error)
{
    *error = (struct compile_error){1, 1, "out of memory"};
    *program = (struct program){.unit = unit_new(length, options, error)};
    if (!program->unit)
        return false;
    if (setjmp(program->unit->on_error)) {
        // Temporaries must not crowd out a function that would fit without them.
        const bool tries_again = program->unit->ran_out_of_registers && !options->no_temporaries;
        struct compile_options without_temporaries = *options;
        without_temporaries.no_temporaries = true;
        program_free(program);
        return tries_again && compile(code, length, &without_temporaries, program, error);
    }
    run_passes(program->unit, code, length, program);
    return true;
}

const char *upvalue_name(const char *name)
{
    const size_t length = sizeof UPVALUE_GLOBAL - 1;
    return strncmp(name, UPVALUE_GLOBAL, length) == 0 ? name + length : name;
}

void program_free(struct program *program)
{
    if (program->unit)
        unit_free(program->unit);
    *program = (struct program){0};
}
