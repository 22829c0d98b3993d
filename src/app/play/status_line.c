#include "app/play/status_line.h"

#include <math.h>

enum { MEASURING_TIME = 500 * MILLISECOND };

void status_line_toggle(struct status_line *status, struct terminal *terminal)
{
    status->is_shown = !status->is_shown;
    terminal_set_status(terminal, status->is_shown ? "measuring..." : "");
}

void status_line_restart(struct status_line *status)
{
    status->started_at = 0;
}

static void show_figures(const struct status_line *status, struct terminal *terminal, micros now)
{
    const double frames = status->frames;
    char text[NOTICE_SIZE];
    snprintf(text, sizeof text, "%2.0f fps   CPU %3.0f%%   memory %4.0f KiB   %5.0f bytes a frame",
             frames * SECOND / (double)(now - status->started_at), 100 * status->usage.cpu_share,
             status->usage.memory_kib,
             (double)(terminal_bytes_painted(terminal) - status->bytes_before) / frames);
    terminal_set_status(terminal, text);
}

// A measurement has the busiest frame's CPU, and the memory when it held least garbage: collecting
// it, as stat(0) does, could change the run.
void status_line_count_frame(struct status_line *status, struct terminal *terminal,
                             const struct game *game)
{
    if (!status->is_shown)
        return;
    const micros now = clock_now();
    const struct usage usage = game_usage(game);
    if (status->started_at) {
        status->frames++;
        status->usage.cpu_share = fmax(status->usage.cpu_share, usage.cpu_share);
        status->usage.memory_kib = fmin(status->usage.memory_kib, usage.memory_kib);
        if (now - status->started_at < MEASURING_TIME)
            return;
        show_figures(status, terminal, now);
    }
    *status = (struct status_line){.is_shown = true,
                                   .started_at = now,
                                   .bytes_before = terminal_bytes_painted(terminal),
                                   .usage = usage};
}
