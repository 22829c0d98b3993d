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

enum { CLOSING_PATIENCE_MS = 100, DIAGNOSING_PATIENCE_MS = 5000, DESCRIPTORS_TO_CLOSE = 256 };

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
        _exit(SOUND_NO_DEVICE);
    dup2(null, STDOUT_FILENO);
    dup2(null, STDERR_FILENO);
    for (int descriptor = STDERR_FILENO + 1; descriptor < DESCRIPTORS_TO_CLOSE; descriptor++)
        close(descriptor);
    _exit((int)sound_device_serve(STDIN_FILENO));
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

// Ends the child and frees the speaker. Returns what the child had found, if it ended in time.
static enum sound_fault dismiss(struct speaker *speaker, int patience_ms)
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
    return WIFEXITED(status) ? (enum sound_fault)WEXITSTATUS(status) : SOUND_NO_DEVICE;
}

void speaker_close(struct speaker *speaker)
{
    dismiss(speaker, CLOSING_PATIENCE_MS);
}

bool speaker_is_audible(const struct speaker *speaker)
{
    return speaker && !speaker->gone && speaker->volume > 0;
}

const char *speaker_silence(const struct speaker *speaker, const struct options *options)
{
    if (options_scripted(options))
        return NULL;
    if (options->kiosk)
        return "no (kiosk)";
    if (!speaker_is_near_user())
        return "no (ssh)";
    return speaker && speaker->gone ? "no device" : NULL;
}

const char *speaker_diagnose(const struct options *options)
{
    if (options->kiosk)
        return "none under --kiosk";
    if (!speaker_is_near_user())
        return "none over SSH, unless PULSE_SERVER says where to play";
    if (options->mute || options->volume_percent == 0)
        return "muted, by an option or by config.ini";
    switch (dismiss(speaker_open(0), DIAGNOSING_PATIENCE_MS)) {
    case SOUND_WORKS: return "on the default device";
    case SOUND_NO_LIBRARY: return "none: PortAudio (libportaudio.so.2) is not installed";
    case SOUND_NOT_BUILT: return "none: tp8 was built without PortAudio";
    default: return "none: no device could be opened";
    }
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
