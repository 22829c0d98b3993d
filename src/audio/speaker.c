// Sends the sound to a child process, which plays it. Sound libraries are slow to load, write to
// stderr and can hang on a dead server; over there, none of that reaches the game.
#include "audio/speaker.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "audio/sound_device.h"

enum { CLOSING_PATIENCE_MS = 100, DIAGNOSING_PATIENCE_MS = 5000, DESCRIPTORS_TO_CLOSE = 256 };

struct speaker {
    pid_t child;
    int socket;
    bool is_gone; // the child found no device, or lost it
};

static bool is_set(const char *variable)
{
    const char *value = getenv(variable);
    return value && *value;
}

bool speaker_is_near_user(void)
{
    return is_set("PULSE_SERVER") || !(is_set("SSH_CONNECTION") || is_set("SSH_TTY"));
}

// Leaves the child with nothing of the game's: not its terminal, its files or its signal handlers.
static _Noreturn void run_child(int socket)
{
    setsid();
    for (int number = 1; number < NSIG; number++)
        signal(number, SIG_DFL);
    dup2(socket, STDIN_FILENO);
    const int null = open("/dev/null", O_WRONLY);
    if (null < 0)
        _exit(SOUND_NO_DEVICE);
    dup2(null, STDOUT_FILENO);
    dup2(null, STDERR_FILENO);
    for (int descriptor = STDERR_FILENO + 1; descriptor < DESCRIPTORS_TO_CLOSE; descriptor++)
        close(descriptor);
    _exit((int)sound_device_serve(STDIN_FILENO));
}

struct speaker *speaker_open(void)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return NULL;
    struct speaker *speaker = malloc(sizeof *speaker);
    const pid_t child = speaker ? fork() : -1;
    if (child == 0)
        run_child(ends[1]);
    close(ends[1]);
    if (child < 0) {
        close(ends[0]);
        free(speaker);
        return NULL;
    }
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    *speaker = (struct speaker){.child = child, .socket = ends[0]};
    return speaker;
}

// Ends the child and frees the speaker. Returns what the child had found, if it ended in time.
static enum sound_status stop_child(struct speaker *speaker, int patience_ms)
{
    if (!speaker)
        return SOUND_NO_DEVICE;
    shutdown(speaker->socket, SHUT_WR);
    poll(&(struct pollfd){.fd = speaker->socket, .events = POLLIN}, 1, patience_ms);
    kill(speaker->child, SIGKILL);
    int status = 0;
    while (waitpid(speaker->child, &status, 0) < 0 && errno == EINTR)
        continue;
    close(speaker->socket);
    free(speaker);
    return WIFEXITED(status) ? (enum sound_status)WEXITSTATUS(status) : SOUND_NO_DEVICE;
}

void speaker_close(struct speaker *speaker)
{
    stop_child(speaker, CLOSING_PATIENCE_MS);
}

bool speaker_is_gone(const struct speaker *speaker)
{
    return !speaker || speaker->is_gone;
}

const char *speaker_diagnose(void)
{
    switch (stop_child(speaker_open(), DIAGNOSING_PATIENCE_MS)) {
    case SOUND_WORKS: return "on the default device";
    case SOUND_NO_LIBRARY: return "none: PortAudio (libportaudio) is not installed";
    case SOUND_NOT_BUILT: return "none: tp8 was built without PortAudio";
    default: return "none: no device could be opened";
    }
}

// A local socket takes a packet this small whole or not at all, so no sample is ever cut in two.
// What a stalled child has no room for is dropped.
void speaker_play(struct speaker *speaker, const int16_t *samples, size_t count, int32_t percent)
{
    while (count > 0 && !speaker_is_gone(speaker)) {
        int16_t packet[SOUND_PACKET_SAMPLES];
        const size_t length = count < SOUND_PACKET_SAMPLES ? count : SOUND_PACKET_SAMPLES;
        for (size_t i = 0; i < length; i++)
            packet[i] = (int16_t)(samples[i] * percent / 100);
        if (send(speaker->socket, packet, length * sizeof *packet, MSG_NOSIGNAL) < 0)
            speaker->is_gone = errno == EPIPE || errno == ECONNRESET;
        samples += length;
        count -= length;
    }
}
