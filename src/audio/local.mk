libtp8_a_SOURCES += \
	src/audio/sound_device.c src/audio/sound_device.h \
	src/audio/sound_queue.c src/audio/sound_queue.h \
	src/audio/speaker.c src/audio/speaker.h
