libtp8_a_SOURCES += \
	src/capture/frame_ring.c src/capture/frame_ring.h \
	src/capture/gif.c src/capture/gif.h \
	src/capture/screenshot.c src/capture/screenshot.h \
	src/capture/wav.c src/capture/wav.h
