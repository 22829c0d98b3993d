#include "terminal/tmux.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CLIENTS, CLIENT_PID, PANE, PASSTHROUGH, FEATURES, REPORTED_NAME, FIELD_COUNT };
enum { LINE_SIZE = 512 };

// ORDER FIELD. Before 3.3, tmux has no option for passthrough, and always allows it.
static const char question[] =
    "exec tmux display-message -p -t \"$TMUX_PANE\" '#{session_attached}|#{client_pid}|#{pane_id}|"
    "#{allow-passthrough}|#{client_termfeatures}|#{client_termtype}' </dev/null 2>/dev/null";

static bool ask(char line[LINE_SIZE], const char *fields[FIELD_COUNT])
{
    FILE *answer = getenv("TMUX") && getenv("TMUX_PANE") ? popen(question, "r") : NULL;
    if (!answer)
        return false;
    char *rest = fgets(line, LINE_SIZE, answer);
    pclose(answer);
    for (size_t i = 0; i < FIELD_COUNT; i++)
        fields[i] = strsep(&rest, "|\n");
    return fields[FIELD_COUNT - 1];
}

struct outer_terminal tmux_outer_terminal(void)
{
    char line[LINE_SIZE];
    const char *fields[FIELD_COUNT];
    if (!ask(line, fields) || strcmp(fields[CLIENTS], "1") != 0)
        return (struct outer_terminal){.image_id = 0};

    // The environment of tmux's client, unlike ours, comes from the terminal that is attached now.
    const pid_t client = (pid_t)strtol(fields[CLIENT_PID], NULL, 10);
    struct outer_terminal outer = {
        .identity = client > 0 ? identity_from_environment(client) : (struct identity){.traits = 0},
        .may_lack_rgb = !strstr(fields[FEATURES], "RGB"),
    };
    struct self_report report = {.level = 0};
    const char *name = fields[REPORTED_NAME];
    for (size_t i = 0; i + 1 < sizeof report.name && name[i] >= ' ' && name[i] <= '~'; i++)
        report.name[i] = name[i];
    identity_learn(&outer.identity, &report);
    if (strcmp(fields[PASSTHROUGH], "off") != 0 && strcmp(fields[PASSTHROUGH], "0") != 0)
        outer.image_id =
            UINT8_MAX -
            (int32_t)(strtoul(fields[PANE] + strspn(fields[PANE], "%"), NULL, 10) % 128);
    return outer;
}
