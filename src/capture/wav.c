// A WAV file with the plain 44-byte header.
#include "capture/wav.h"

#include <errno.h>

#include "machine/sound/sound.h"

enum { SAMPLE_BYTES = 2, HEADER_BYTES = 44, FORMAT_BYTES = 16, FORMAT_PCM = 1 };

// The format's sizes have 32 bits, which is 27 hours of sound.
static const uint32_t most_data_bytes = UINT32_MAX - HEADER_BYTES - 1;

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

// Until the length is known it is the greatest, so that a pipe or a cut-off file plays to its end.
void wav_begin(FILE *stream)
{
    put_header(stream, most_data_bytes);
}

void wav_write(FILE *stream, const int16_t *samples, size_t count)
{
    for (size_t i = 0; i < count; i++)
        put_number(stream, (uint16_t)samples[i], SAMPLE_BYTES);
}

bool wav_finish(FILE *stream)
{
    if (fflush(stream) != 0)
        return false;
    const int64_t data_bytes = ftello(stream) - HEADER_BYTES;
    if (data_bytes > most_data_bytes) {
        errno = EFBIG;
        return false;
    }
    if (data_bytes >= 0 && fseek(stream, 0, SEEK_SET) == 0)
        put_header(stream, (uint32_t)data_bytes);
    return true;
}
