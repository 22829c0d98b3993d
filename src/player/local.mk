libtp8_a_SOURCES += \
	src/player/config_file.c src/player/config_file.h \
	src/player/files.c src/player/files.h \
	src/player/finder.c src/player/finder.h \
	src/player/headless.c src/player/headless.h \
	src/player/journal.c src/player/journal.h \
	src/player/moved_game.c src/player/moved_game.h \
	src/player/options.c src/player/options.h \
	src/player/outbox.c src/player/outbox.h \
	src/player/outputs.c src/player/outputs.h \
	src/player/overlay.c src/player/overlay.h \
	src/player/player.c src/player/player.h \
	src/player/recent.c src/player/recent.h \
	src/player/sandbox.c src/player/sandbox.h \
	src/player/saves.c src/player/saves.h \
	src/player/shelf.c src/player/shelf.h \
	src/player/sound_device.c src/player/sound_device.h \
	src/player/sound_queue.c src/player/sound_queue.h \
	src/player/speaker.c src/player/speaker.h \
	src/player/store.c src/player/store.h \
	src/player/wav.c src/player/wav.h \
	src/player/world.c src/player/world.h

dist_man_MANS = man/tp8.1

check_PROGRAMS += tests/unit/live_saves_test tests/unit/player_test
tests_unit_live_saves_test_SOURCES = tests/unit/live_saves_test.c $(FRONT_SUPPORT)
TESTS += \
	tests/carts/system/bad_log_name.p8 \
	tests/carts/system/banner.p8 \
	tests/carts/system/breadcrumb.p8 \
	tests/carts/system/cartdata.p8 \
	tests/carts/system/dget_too_soon.p8 \
	tests/carts/system/fifth_cartdata.p8 \
	tests/carts/system/menu_globals.p8 \
	tests/carts/system/menu_pace.p8 \
	tests/carts/system/time_at_other_rates.p8 \
	tests/carts/system/menu_items.p8 \
	tests/carts/system/menu_picture.p8 \
	tests/carts/system/printh.p8 \
	tests/carts/system/reload.p8 \
	tests/carts/system/restarts_for_ever.p8 \
	tests/carts/system/stat.p8 \
	tests/carts/system/stop.p8 \
	tests/cli/config.sh \
	tests/cli/finding_carts.sh \
	tests/cli/options.sh \
	tests/cli/outputs.sh \
	tests/cli/sandbox.sh \
	tests/cli/stdin.sh
