// Writes sound to a stream as a WAV file: mono, 16-bit, at the console's rate.
#ifndef TP8_CAPTURE_WAV_H
#define TP8_CAPTURE_WAV_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

void wav_begin(FILE *stream);
void wav_write(FILE *stream, const int16_t *samples, size_t count);

// Puts the length in the header, if the stream can seek. False, with errno set, if the sound is too
// long for the format or could not be written.
bool wav_finish(FILE *stream);

#endif
