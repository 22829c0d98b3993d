libtp8_a_SOURCES += \
	src/lettering/alignment.c src/lettering/alignment.h \
	src/lettering/erase.c src/lettering/erase.h \
	src/lettering/lettering.c src/lettering/lettering.h \
	src/lettering/letters.c src/lettering/letters.h \
	src/lettering/ocr.c src/lettering/ocr.h \
	src/lettering/phrases.c src/lettering/phrases.h \
	src/lettering/charset.c src/lettering/charset.h \
	src/lettering/typeset.c src/lettering/typeset.h

check_PROGRAMS += tests/unit/lettering_test tests/unit/live_lettering_test
tests_unit_live_lettering_test_SOURCES = tests/unit/live_lettering_test.c $(STAGE_SUPPORT)
