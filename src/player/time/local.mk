libtp8_a_SOURCES += \
	src/player/time/attic.c src/player/time/attic.h \
	src/player/time/comeback.c src/player/time/comeback.h \
	src/player/time/console.c src/player/time/console.h \
	src/player/time/entry.c src/player/time/entry.h \
	src/player/time/history.c src/player/time/history.h \
	src/player/time/relay.c src/player/time/relay.h \
	src/player/time/run_choice.c src/player/time/run_choice.h \
	src/player/time/run_file.c src/player/time/run_file.h \
	src/player/time/run_list.c src/player/time/run_list.h \
	src/player/time/run_prune.c src/player/time/run_prune.h \
	src/player/time/script.c src/player/time/script.h \
	src/player/time/tape.c src/player/time/tape.h \
	src/player/time/tape_file.c src/player/time/tape_file.h \
	src/player/time/timeline.c src/player/time/timeline.h

check_PROGRAMS += tests/unit/live_time_test tests/unit/rewind_test
tests_unit_live_time_test_SOURCES = tests/unit/live_time_test.c $(FRONT_SUPPORT)
tests_unit_rewind_test_SOURCES = tests/unit/rewind_test.c $(FRONT_SUPPORT)
TESTS += tests/cli/recording.sh
