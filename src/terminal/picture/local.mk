libtp8_a_SOURCES += \
	src/terminal/picture/align.c src/terminal/picture/align.h \
	src/terminal/picture/brush.c src/terminal/picture/brush.h \
	src/terminal/picture/bytes.h \
	src/terminal/picture/cell.h \
	src/terminal/picture/colours.c src/terminal/picture/colours.h \
	src/terminal/picture/cursor.c src/terminal/picture/cursor.h \
	src/terminal/picture/dither.c src/terminal/picture/dither.h \
	src/terminal/picture/draft.h \
	src/terminal/picture/glyphs.c src/terminal/picture/glyphs.h \
	src/terminal/picture/graphics.c src/terminal/picture/graphics.h \
	src/terminal/picture/itinerary.c src/terminal/picture/itinerary.h \
	src/terminal/picture/kitty.c src/terminal/picture/kitty.h \
	src/terminal/picture/lanes.h \
	src/terminal/picture/layout.c src/terminal/picture/layout.h \
	src/terminal/picture/light.h \
	src/terminal/picture/overlay.c src/terminal/picture/overlay.h \
	src/terminal/picture/painter.c src/terminal/picture/painter.h \
	src/terminal/picture/palette.c src/terminal/picture/palette.h \
	src/terminal/picture/patches.c src/terminal/picture/patches.h \
	src/terminal/picture/pen.c src/terminal/picture/pen.h \
	src/terminal/picture/placeholders.c src/terminal/picture/placeholders.h \
	src/terminal/picture/repaint.c src/terminal/picture/repaint.h \
	src/terminal/picture/scaler.c src/terminal/picture/scaler.h \
	src/terminal/picture/scene.c src/terminal/picture/scene.h \
	src/terminal/picture/scroll.c src/terminal/picture/scroll.h \
	src/terminal/picture/shift.c src/terminal/picture/shift.h \
	src/terminal/picture/sixel.c src/terminal/picture/sixel.h \
	src/terminal/picture/text.c src/terminal/picture/text.h \
	src/terminal/picture/tour.c src/terminal/picture/tour.h

# For the _SOURCES of any test that reads a terminal's screen.
SCREEN_SUPPORT = tests/support/screen.c tests/support/screen.h
FILM_SUPPORT = tests/support/film.c tests/support/film.h

check_PROGRAMS += \
	tests/unit/painter_graphics_test \
	tests/unit/painter_layout_test \
	tests/unit/painter_text_test
tests_unit_painter_graphics_test_SOURCES = tests/unit/painter_graphics_test.c $(FILM_SUPPORT) \
	tests/support/image_screen.c tests/support/image_screen.h
tests_unit_painter_text_test_SOURCES = tests/unit/painter_text_test.c $(FILM_SUPPORT) \
	$(SCREEN_SUPPORT)
