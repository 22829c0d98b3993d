libtp8_a_SOURCES += \
	src/terminal/picture/align.c src/terminal/picture/align.h \
	src/terminal/picture/buffer.h \
	src/terminal/picture/cell.h \
	src/terminal/picture/colour_order.c src/terminal/picture/colour_order.h \
	src/terminal/picture/colours.c src/terminal/picture/colours.h \
	src/terminal/picture/cursor_moves.c src/terminal/picture/cursor_moves.h \
	src/terminal/picture/dirty_runs.c src/terminal/picture/dirty_runs.h \
	src/terminal/picture/dither.c src/terminal/picture/dither.h \
	src/terminal/picture/glyph_writer.c src/terminal/picture/glyph_writer.h \
	src/terminal/picture/glyphs.c src/terminal/picture/glyphs.h \
	src/terminal/picture/graphics_painter.c src/terminal/picture/graphics_painter.h \
	src/terminal/picture/grid.c src/terminal/picture/grid.h \
	src/terminal/picture/kitty.c src/terminal/picture/kitty.h \
	src/terminal/picture/light.h \
	src/terminal/picture/paint_runs.c src/terminal/picture/paint_runs.h \
	src/terminal/picture/painter.c src/terminal/picture/painter.h \
	src/terminal/picture/palette_entries.c src/terminal/picture/palette_entries.h \
	src/terminal/picture/placeholders.c src/terminal/picture/placeholders.h \
	src/terminal/picture/placement.c src/terminal/picture/placement.h \
	src/terminal/picture/repaint.c src/terminal/picture/repaint.h \
	src/terminal/picture/scaler.c src/terminal/picture/scaler.h \
	src/terminal/picture/scroll.c src/terminal/picture/scroll.h \
	src/terminal/picture/sgr.c src/terminal/picture/sgr.h \
	src/terminal/picture/shift.c src/terminal/picture/shift.h \
	src/terminal/picture/sixel.c src/terminal/picture/sixel.h \
	src/terminal/picture/subimage.c src/terminal/picture/subimage.h \
	src/terminal/picture/text_painter.c src/terminal/picture/text_painter.h \
	src/terminal/picture/text_output.h \
	src/terminal/picture/vector_loops.h

# For the _SOURCES of any test that reads a terminal's screen.
SCREEN_SUPPORT = tests/support/screen.c tests/support/screen.h
ANIMATION_SUPPORT = tests/support/animation.c tests/support/animation.h

check_PROGRAMS += \
	tests/unit/painter_graphics_test \
	tests/unit/painter_layout_test \
	tests/unit/painter_text_test
tests_unit_painter_graphics_test_SOURCES = tests/unit/painter_graphics_test.c $(ANIMATION_SUPPORT) \
	tests/support/image_screen.c tests/support/image_screen.h
tests_unit_painter_text_test_SOURCES = tests/unit/painter_text_test.c $(ANIMATION_SUPPORT) \
	$(SCREEN_SUPPORT)
