// Sends the sound to a child process, which plays it. Sound libraries are slow to load, write to
// stderr and can hang on a dead server; over there, none of that reaches the game.
#include "player/speaker.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "player/sound_device.h"

enum { CLOSING_PATIENCE_MS = 100, DESCRIPTORS_TO_CLOSE = 256 };

struct speaker {
    pid_t child;
    int socket;
    int32_t volume;
    bool gone; // the child found no device, or lost it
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
        _exit(EXIT_FAILURE);
    dup2(null, STDOUT_FILENO);
    dup2(null, STDERR_FILENO);
    for (int descriptor = STDERR_FILENO + 1; descriptor < DESCRIPTORS_TO_CLOSE; descriptor++)
        close(descriptor);
    sound_device_serve(STDIN_FILENO);
    _exit(EXIT_SUCCESS);
}

struct speaker *speaker_open(int32_t volume)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0)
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
    *speaker = (struct speaker){.child = child, .socket = ends[0], .volume = volume};
    return speaker;
}

void speaker_close(struct speaker *speaker)
{
    if (!speaker)
        return;
    shutdown(speaker->socket, SHUT_WR);
    poll(&(struct pollfd){.fd = speaker->socket, .events = POLLIN}, 1, CLOSING_PATIENCE_MS);
    kill(speaker->child, SIGKILL);
    while (waitpid(speaker->child, NULL, 0) < 0 && errno == EINTR)
        continue;
    close(speaker->socket);
    free(speaker);
}

bool speaker_is_audible(const struct speaker *speaker)
{
    return speaker && !speaker->gone && speaker->volume > 0;
}

void speaker_set_volume(struct speaker *speaker, int32_t volume)
{
    if (speaker)
        speaker->volume = volume;
}

void speaker_play(struct speaker *speaker, const int16_t *samples, size_t count)
{
    while (count > 0 && speaker_is_audible(speaker)) {
        int16_t packet[SOUND_PACKET_SAMPLES];
        const size_t length = count < SOUND_PACKET_SAMPLES ? count : SOUND_PACKET_SAMPLES;
        for (size_t i = 0; i < length; i++)
            packet[i] = (int16_t)(samples[i] * speaker->volume / VOLUME_FULL);
        // What a stalled child has no room for is dropped.
        if (send(speaker->socket, packet, length * sizeof *packet, MSG_DONTWAIT | MSG_NOSIGNAL) < 0)
            speaker->gone = errno == EPIPE || errno == ECONNRESET;
        samples += length;
        count -= length;
    }
}
