#include "app/play/status_line.h"

#include <math.h>

#include "app/run/profile_report.h"
#include "host/path.h"

enum { MEASURING_TIME = 500 * MILLISECOND, PROFILE_WIDTH = 78 };

void status_line_next_view(struct status_line *status, struct terminal *terminal, bool may_profile)
{
    status->view = (status->view + 1) % (may_profile ? STATUS_VIEW_COUNT : STATUS_PROFILE);
    terminal_set_status(terminal, status->view == STATUS_HIDDEN ? "" : "measuring...");
}

void status_line_restart(struct status_line *status)
{
    status->started_at = 0;
}

struct message status_line_unfinished_frame(struct cpu_load load)
{
    return message_format("CPU %.0f%% and the frame is not over, at %s:%d", 100 * load.share,
                          path_name(load.place.file), load.place.line);
}

static struct message figures(const struct status_line *status, const struct terminal *terminal,
                              struct cpu_load load, micros now)
{
    const double frames = status->frames;
    if (!status->has_flipped)
        return status_line_unfinished_frame(load);
    return message_format("%2.0f fps   CPU %3.0f%%   memory %4.0f KiB   %5.0f bytes a frame",
                          frames * SECOND / (double)(now - status->started_at),
                          100 * status->most_cpu, status->least_memory_kib,
                          (double)(terminal_bytes_painted(terminal) - status->bytes_before) /
                              frames);
}

// A measurement has the busiest frame's CPU, and the memory when it held least garbage: collecting
// it, as stat(0) does, could change the run.
void status_line_count_frame(struct status_line *status, struct terminal *terminal,
                             struct game *game)
{
    game_set_profiling(game, status->view == STATUS_PROFILE);
    if (status->view == STATUS_HIDDEN)
        return;
    const micros now = clock_now();
    const struct usage usage = game_usage(game);
    if (status->started_at) {
        status->frames++;
        status->most_cpu = fmax(status->most_cpu, usage.cpu.share);
        status->total_cpu += usage.cpu.share;
        status->least_memory_kib = fmin(status->least_memory_kib, usage.memory_kib);
        status->has_flipped |= usage.cpu.place.line == 0;
        if (now - status->started_at < MEASURING_TIME)
            return;
        struct message text =
            status->view == STATUS_FIGURES
                ? figures(status, terminal, usage.cpu, now)
                : profile_top_functions(game_profile(game), status->total_cpu / status->frames,
                                        PROFILE_WIDTH);
        for (char *at = text.text; *at; at++) // a name may be more than ASCII
            if (*at & 0x80)
                *at = '?';
        terminal_set_status(terminal, text.text);
    }
    profile_forget_recent(game_profile(game));
    *status = (struct status_line){.view = status->view,
                                   .started_at = now,
                                   .bytes_before = terminal_bytes_painted(terminal),
                                   .most_cpu = usage.cpu.share,
                                   .least_memory_kib = usage.memory_kib};
}
