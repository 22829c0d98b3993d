// A WAV file with the plain 44-byte header.
#include "capture/wav.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#include "machine/sound/sound.h"

enum { SAMPLE_BYTES = 2, HEADER_BYTES = 44, FORMAT_BYTES = 16, FORMAT_PCM = 1 };

// The format's sizes have 32 bits, which is 27 hours of sound.
static const uint32_t most_data_bytes = UINT32_MAX - HEADER_BYTES - 1;

struct wav {
    FILE *file;
    uint32_t data_bytes;
    int error; // the first errno
};

static void put_number(FILE *file, uint32_t value, int bytes)
{
    for (int i = 0; i < bytes; i++)
        putc((uint8_t)(value >> 8 * i), file);
}

static void put_header(FILE *file, uint32_t data_bytes)
{
    fputs("RIFF", file);
    put_number(file, HEADER_BYTES - 8 + data_bytes, 4);
    fputs("WAVEfmt ", file);
    put_number(file, FORMAT_BYTES, 4);
    put_number(file, FORMAT_PCM, 2);
    put_number(file, 1, 2); // channels
    put_number(file, SOUND_RATE_HZ, 4);
    put_number(file, SOUND_RATE_HZ * SAMPLE_BYTES, 4);
    put_number(file, SAMPLE_BYTES, 2);
    put_number(file, SAMPLE_BYTES * 8, 2);
    fputs("data", file);
    put_number(file, data_bytes, 4);
}

struct wav *wav_open(const char *path)
{
    struct wav *wav = calloc(1, sizeof *wav);
    if (!wav)
        return NULL;
    wav->file = fopen(path, "wbe");
    if (!wav->file) {
        free(wav);
        return NULL;
    }
    // Until the length is known it is the greatest, so that a pipe or a cut-off file plays to its
    // end.
    put_header(wav->file, most_data_bytes);
    return wav;
}

void wav_write(struct wav *wav, const int16_t *samples, size_t count)
{
    if (!wav->error && count > (most_data_bytes - wav->data_bytes) / SAMPLE_BYTES)
        wav->error = EFBIG;
    if (wav->error)
        return;
    for (size_t i = 0; i < count; i++)
        put_number(wav->file, (uint16_t)samples[i], SAMPLE_BYTES);
    wav->data_bytes += (uint32_t)count * SAMPLE_BYTES;
    if (ferror(wav->file))
        wav->error = errno;
}

bool wav_close(struct wav *wav)
{
    int error = wav->error;
    if (fflush(wav->file) != 0 && !error)
        error = errno;
    if (fseek(wav->file, 0, SEEK_SET) == 0)
        put_header(wav->file, wav->data_bytes);
    if (fclose(wav->file) != 0 && !error)
        error = errno;
    free(wav);
    errno = error;
    return !error;
}
