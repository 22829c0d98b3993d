#include "terminal/tmux.h"

#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    CLIENTS,
    CLIENT_PID,
    CLIENT_TTY,
    PANE,
    FOCUS,
    PREFIX_HAS_MODIFIER,
    PASSTHROUGH,
    FEATURES,
    REPORTED_NAME,
    FIELD_COUNT
};
enum { LINE_SIZE = 512 };

#define THIS_PANE " -t \"$TMUX_PANE\" "
#define QUIETLY " </dev/null 2>/dev/null"

// A format, and its value when keys come to this pane.
#define FOCUS_FORMAT \
    "#{session_attached}#{window_active}#{pane_active}#{pane_in_mode}#{client_prefix}"
#define HAS_FOCUS "11100"

// ORDER FIELD. Before 3.3, tmux has no option for passthrough, and always allows it.
static const char question[] =
    "exec tmux display-message -p" THIS_PANE "'#{session_attached}|#{client_pid}|#{client_tty}|"
    "#{pane_id}|" FOCUS_FORMAT "|#{m/r:^[CM]-.* ([CM]-|None),#{prefix} #{prefix2}}|"
    "#{allow-passthrough}|#{client_termfeatures}|#{client_termtype}'" QUIETLY;

// tmux tells a pane of the focus only with an option of the whole server, so it is asked. One
// process asks 32 times, 30 ms apart.
static const char focus_questions[] =
    "set -- display-message -p" THIS_PANE "'" FOCUS_FORMAT " #{client_pid}' \\; run -d 0.03 \\;\n"
    "for doubling in 1 2 3 4 5; do set -- \"$@\" \"$@\"; done; exec tmux \"$@\"" QUIETLY;

static const char passthrough_script[] =
    "was=$(tmux show -pqv" THIS_PANE "allow-passthrough)\n"
    "tmux set -p" THIS_PANE "allow-passthrough on" QUIETLY " && echo >&0 && read -r ended\n"
    "tmux set -p $([ \"$was\" ] || echo -u)" THIS_PANE "allow-passthrough $was" QUIETLY;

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
        .client =
            {
                .pid = client,
                .allows_passthrough = strcmp(fields[PASSTHROUGH], "off") != 0 &&
                                      strcmp(fields[PASSTHROUGH], "0") != 0,
                .is_on_this_pane = strcmp(fields[FOCUS], HAS_FOCUS) == 0,
                // The guard needs `run -d`, which is only a little older than the option.
                .suits_kitty_keys = fields[PASSTHROUGH][0] &&
                                    fields[PREFIX_HAS_MODIFIER][0] == '1' &&
                                    access(fields[CLIENT_TTY], W_OK) == 0,
            },
        .identity = client > 0 ? identity_from_environment(client) : (struct identity){.traits = 0},
        .may_lack_rgb = !strstr(fields[FEATURES], "RGB"),
    };
    snprintf(outer.client.tty, sizeof outer.client.tty, "%s", fields[CLIENT_TTY]);
    struct self_report report = {.level = 0};
    const char *name = fields[REPORTED_NAME];
    for (size_t i = 0; i + 1 < sizeof report.name && name[i] >= ' ' && name[i] <= '~'; i++)
        report.name[i] = name[i];
    identity_learn(&outer.identity, &report);
    if (outer.client.allows_passthrough)
        outer.image_id =
            UINT8_MAX -
            (int32_t)(strtoul(fields[PANE] + strspn(fields[PANE], "%"), NULL, 10) % 128);
    return outer;
}

bool tmux_await_focus_loss(const struct tmux_client *client, int fd)
{
    for (bool has_answered = true; has_answered;) {
        FILE *answers = popen(focus_questions, "r");
        if (!answers)
            return true;
        setvbuf(answers, NULL, _IONBF, 0); // so that poll() sees every line
        struct pollfd fds[] = {{.fd = fd, .events = POLLIN},
                               {.fd = fileno(answers), .events = POLLIN}};
        has_answered = false;
        for (char line[LINE_SIZE]; poll(fds, 2, -1) > 0; has_answered = true) {
            if (fds[0].revents)
                return true;
            if (!fgets(line, sizeof line, answers))
                break;
            const bool is_attached = strtol(line + strcspn(line, " "), NULL, 10) == client->pid;
            if (!is_attached || strncmp(line, HAS_FOCUS, strlen(HAS_FOCUS)) != 0)
                return is_attached;
        }
        pclose(answers);
    }
    return false;
}

void tmux_await_prefixed_key(void)
{
    FILE *output = popen("exec tmux switch-client -T prefix" QUIETLY, "r");
    if (output)
        pclose(output);
}

int tmux_serve_passthrough(int socket, const void *context)
{
    (void)socket, (void)context;
    return execl("/bin/sh", "sh", "-c", passthrough_script, (char *)NULL);
}
