#include "app/play/watch_warnings.h"

#include <inttypes.h>
#include <math.h>

#include "app/author/limits.h"
#include "compiler/compiler.h"

// In frames' worth of cycles. A start-up may well be slow, but beyond this it may be endless.
enum { LONGEST_START_UP = 150 };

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
    const bool is_unfinished = load.place.line > 0;
    if (load.share <= 1 || (load.is_start_up && (!is_unfinished || load.share < LONGEST_START_UP)))
        return;
    ui->watch->has_warned_of_cpu = true;
    if (is_unfinished) {
        terminal_warn(ui->terminal, status_line_unfinished_frame(load).text);
        return;
    }
    terminal_warn(ui->terminal,
                  message_format("CPU %.0f%% in frame %" PRId64 ": PICO-8 would slow down.%s",
                                 ceil(100 * load.share), game_status(game).frames - 1,
                                 ui_hint(ui, COMMAND_STATUS, " ", " twice shows why.").text)
                      .text);
}
