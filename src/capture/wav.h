// Writes sound to a WAV file: mono, 16-bit, at the console's rate.
#ifndef TP8_CAPTURE_WAV_H
#define TP8_CAPTURE_WAV_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct wav;

// Returns NULL, with errno set, if the file cannot be made.
struct wav *wav_open(const char *path);

// A failure is remembered, for wav_close() to report.
void wav_write(struct wav *wav, const int16_t *samples, size_t count);

// Completes the file and frees `wav`. Returns false, with errno set, if any of it was lost.
bool wav_close(struct wav *wav);

#endif
