libtp8_a_SOURCES += \
	src/capture/cartridge.c src/capture/cartridge.h \
	src/capture/frame_ring.c src/capture/frame_ring.h \
	src/capture/gif.c src/capture/gif.h \
	src/capture/png_import.c src/capture/png_import.h \
	src/capture/screenshot.c src/capture/screenshot.h \
	src/capture/settings.h \
	src/capture/sound_export.c src/capture/sound_export.h \
	src/capture/wav.c src/capture/wav.h
