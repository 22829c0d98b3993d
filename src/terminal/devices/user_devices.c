#include "terminal/devices/user_devices.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_FORWARDED_DISPLAY = 10 }; // sshd's X11DisplayOffset

static bool is_set(pid_t process, const char *variable)
{
    return environment_get(process, variable).text[0] != '\0';
}

// sshd forwards a display over TCP, as in "localhost:10.0".
static bool is_forwarded(const char *display)
{
    const char *colon = strrchr(display, ':');
    return colon && colon != display && strncmp(display, "unix", strlen("unix")) != 0 &&
           strtol(colon + 1, NULL, 10) >= FIRST_FORWARDED_DISPLAY;
}

struct user_devices user_devices_find(pid_t tmux_client)
{
    // Every client has a TERM, unless its environment cannot be read.
    const pid_t process = is_set(tmux_client, "TERM") ? tmux_client : THIS_PROCESS;
    const bool is_remote = is_set(process, "SSH_CONNECTION") || is_set(process, "SSH_TTY");
    struct user_devices devices = {
        .display = environment_get(process, "DISPLAY"),
        .authority = environment_get(process, "XAUTHORITY"),
        .is_wayland = is_set(process, "WAYLAND_DISPLAY"),
        .has_gamepads = !is_remote,
    };
    // A path is a socket of macOS's, where to connect would launch XQuartz.
    if (devices.display.text[0] == '/' || (is_remote && !is_forwarded(devices.display.text)))
        devices.display.text[0] = '\0';
    return devices;
}
