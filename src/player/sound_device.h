// The far end of the speaker: the process that holds the sound device.
#ifndef TP8_PLAYER_SOUND_DEVICE_H
#define TP8_PLAYER_SOUND_DEVICE_H

enum { SOUND_PACKET_SAMPLES = 1024 }; // at most

enum sound_fault { SOUND_WORKS, SOUND_NO_DEVICE, SOUND_NO_LIBRARY, SOUND_NOT_BUILT };

// Plays the packets of samples that arrive on `socket` until it is closed. Returns early if there
// is no device to play them on.
enum sound_fault sound_device_serve(int socket);

#endif
