#include "app/play/watch_warnings.h"

#include <inttypes.h>
#include <math.h>

#include "app/author/limits.h"
#include "compiler/compiler.h"

void watch_warn_of_limits(struct ui *ui, const struct cart *cart)
{
    if (!ui->watch || !cart)
        return;
    struct program program;
    struct compile_error error; // the run will meet it too
    if (compile(cart->code, cart->code_length, &(struct compile_options){0}, &program, &error)) {
        const struct code_measure measure = limits_measure(cart, (size_t)program.tokens);
        for (size_t i = 0; i < measure.excess_count; i++)
            terminal_warn(ui->terminal, measure.excesses[i].cause.text);
    }
    program_free(&program);
}

void watch_warn_of_cpu(struct ui *ui, const struct game *game)
{
    if (!ui->watch || ui->watch->has_warned_of_cpu)
        return;
    const struct cpu_load load = game_usage(game).cpu;
    if (load.share <= 1 || load.is_start_up)
        return;
    ui->watch->has_warned_of_cpu = true;
    terminal_warn(ui->terminal,
                  message_format("CPU %.0f%% in frame %" PRId64 ": PICO-8 would slow down.%s",
                                 ceil(100 * load.share), game_status(game).frames - 1,
                                 ui_hint(ui, COMMAND_STATUS, " ", " twice shows why.").text)
                      .text);
}
