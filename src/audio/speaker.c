// Sends the sound to a child process, which plays it. Sound libraries are slow to load, write to
// stderr and can hang on a dead server; over there, none of that reaches the game.
#include "audio/speaker.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/socket.h>

#include "audio/sound_device.h"
#include "os/child.h"

enum { CLOSING_PATIENCE_MS = 100, DIAGNOSING_PATIENCE_MS = 5000 };

struct speaker {
    struct child child;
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

static int serve(int socket, const void *context)
{
    (void)context;
    return (int)sound_device_serve(socket);
}

struct speaker *speaker_open(void)
{
    struct speaker *speaker = calloc(1, sizeof *speaker);
    if (speaker) {
        speaker->child = child_start(serve, NULL);
        speaker->is_gone = !speaker->child.pid;
    }
    return speaker;
}

// Ends the child and frees the speaker. Returns what the child had found, if it ended in time.
static enum sound_status stop_child(struct speaker *speaker, int32_t patience_ms)
{
    const int status = speaker ? child_stop(&speaker->child, patience_ms) : -1;
    free(speaker);
    return status < 0 ? SOUND_NO_DEVICE : (enum sound_status)status;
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
        if (send(speaker->child.socket, packet, length * sizeof *packet, MSG_NOSIGNAL) < 0)
            speaker->is_gone = errno == EPIPE || errno == ECONNRESET;
        samples += length;
        count -= length;
    }
}
