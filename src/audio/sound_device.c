// Plays on the default device through PortAudio. The library is loaded here and not linked, since
// with all that it brings (ALSA, JACK, libstdc++) it would slow every start, silent or not.
#include "audio/sound_device.h"

#if defined HAVE_PORTAUDIO_H && !defined STATIC_BUILD

#include <poll.h>
#include <portaudio.h>
#include <sys/socket.h>

#include "audio/sound_queue.h"
#include "os/library.h"

enum { IDLE_MS = 2000 }; // the device rests after this long without samples
static const PaTime latency_seconds = 0.04;

#define PORTAUDIO_CALLS(X)    \
    X(Initialize)             \
    X(Terminate)              \
    X(GetDefaultOutputDevice) \
    X(GetDeviceInfo) X(OpenStream) X(StartStream) X(AbortStream) X(IsStreamActive)

struct portaudio {
#define DECLARE(name) __typeof__(Pa_##name) *(name);
    PORTAUDIO_CALLS(DECLARE)
};

static bool load(struct portaudio *pa)
{
    void *library = library_open("portaudio", 2);
#define FIND(name) &&library_find(library, "Pa_" #name, (void *)&pa->name)
    return library PORTAUDIO_CALLS(FIND);
}

static int fill_buffer(const void *input, void *output, unsigned long count,
                       const PaStreamCallbackTimeInfo *time, PaStreamCallbackFlags flags,
                       void *queue)
{
    (void)input, (void)time, (void)flags;
    sound_queue_pull(queue, output, count);
    return paContinue;
}

static PaStream *open_stream(const struct portaudio *pa, struct sound_queue *queue)
{
    const PaStreamParameters output = {
        .device = pa->GetDefaultOutputDevice(),
        .channelCount = 1,
        .sampleFormat = paInt16,
        .suggestedLatency = latency_seconds,
    };
    const PaDeviceInfo *device = pa->GetDeviceInfo(output.device);
    if (!device)
        return NULL;
    sound_queue_init(queue, (int32_t)device->defaultSampleRate);
    PaStream *stream = NULL;
    const PaError error =
        pa->OpenStream(&stream, NULL, &output, device->defaultSampleRate,
                       paFramesPerBufferUnspecified, paNoFlag, fill_buffer, queue);
    return error == paNoError ? stream : NULL;
}

static void play_packets(const struct portaudio *pa, PaStream *stream, struct sound_queue *queue,
                         int socket)
{
    for (;;) {
        if (poll(&(struct pollfd){.fd = socket, .events = POLLIN}, 1, IDLE_MS) == 0)
            pa->AbortStream(stream);
        int16_t packet[SOUND_PACKET_SAMPLES];
        const ssize_t bytes = recv(socket, packet, sizeof packet, 0);
        if (bytes <= 0)
            return;
        sound_queue_push(queue, packet, (size_t)bytes / sizeof *packet);
        if (pa->IsStreamActive(stream) != 1 && pa->StartStream(stream) != paNoError)
            return;
    }
}

enum sound_status sound_device_serve(int socket)
{
    struct portaudio pa;
    if (!load(&pa))
        return SOUND_NO_LIBRARY;
    if (pa.Initialize() != paNoError)
        return SOUND_NO_DEVICE;
    struct sound_queue queue;
    PaStream *stream = open_stream(&pa, &queue);
    if (stream)
        play_packets(&pa, stream, &queue, socket);
    pa.Terminate();
    return stream ? SOUND_WORKS : SOUND_NO_DEVICE;
}

#else

enum sound_status sound_device_serve(int socket)
{
    (void)socket;
    return SOUND_NOT_BUILT;
}

#endif
