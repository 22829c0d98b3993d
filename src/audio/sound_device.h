// The child process that holds the sound device, and plays what speaker.c sends it.
#ifndef TP8_AUDIO_SOUND_DEVICE_H
#define TP8_AUDIO_SOUND_DEVICE_H

enum { SOUND_PACKET_SAMPLES = 1024 }; // at most

enum sound_status { SOUND_WORKS, SOUND_NO_DEVICE, SOUND_NO_LIBRARY, SOUND_NOT_BUILT };

// Plays the packets of samples that arrive on `socket` until it is closed. Returns early if there
// is no device to play them on.
enum sound_status sound_device_serve(int socket);

#endif
