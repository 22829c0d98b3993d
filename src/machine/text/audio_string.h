// Audio strings: the notes that follow "\a" in printed text.
#ifndef TP8_MACHINE_TEXT_AUDIO_STRING_H
#define TP8_MACHINE_TEXT_AUDIO_STRING_H

#include "machine/machine.h"
#include "machine/text/text_reader.h"

// Reads an audio string, writes it into a sound effect and plays that.
void audio_string_play(struct machine *machine, struct text_reader *reader);

#endif
