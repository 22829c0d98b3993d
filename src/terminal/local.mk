libtp8_a_SOURCES += \
	src/terminal/button_display.c src/terminal/button_display.h \
	src/terminal/detection.c src/terminal/detection.h \
	src/terminal/diagnose.c src/terminal/diagnose.h \
	src/terminal/dispatch.c src/terminal/dispatch.h \
	src/terminal/guessing.c src/terminal/guessing.h \
	src/terminal/identity.c src/terminal/identity.h \
	src/terminal/lateness.c src/terminal/lateness.h \
	src/terminal/pacer.c src/terminal/pacer.h \
	src/terminal/page.c src/terminal/page.h \
	src/terminal/settings.c src/terminal/settings.h \
	src/terminal/signals.c src/terminal/signals.h \
	src/terminal/slow_link.c src/terminal/slow_link.h \
	src/terminal/sources.c src/terminal/sources.h \
	src/terminal/terminal.c src/terminal/terminal.h \
	src/terminal/tmux.c src/terminal/tmux.h \
	src/terminal/tmux_keys.c src/terminal/tmux_keys.h \
	src/terminal/view.c src/terminal/view.h \
	src/terminal/warnings.c src/terminal/warnings.h \
	src/terminal/zoom.c src/terminal/zoom.h \
	src/terminal/devices/gamepads.c src/terminal/devices/gamepads.h \
	src/terminal/devices/sdl_gamepads.c src/terminal/devices/sdl_gamepads.h \
	src/terminal/devices/user_devices.c src/terminal/devices/user_devices.h \
	src/terminal/devices/x11_keys.c src/terminal/devices/x11_keys.h \
	src/terminal/input/bindings.c src/terminal/input/bindings.h \
	src/terminal/input/decoder.c src/terminal/input/decoder.h \
	src/terminal/input/event.h \
	src/terminal/input/holds.c src/terminal/input/holds.h \
	src/terminal/input/input_state.c src/terminal/input/input_state.h \
	src/terminal/input/keys.c src/terminal/input/keys.h \
	src/terminal/input/names.c src/terminal/input/names.h \
	src/terminal/input/sequence.c src/terminal/input/sequence.h \
	src/terminal/input/x11_releases.c src/terminal/input/x11_releases.h \
	src/terminal/tty/curses_session.c src/terminal/tty/device.c src/terminal/tty/internal.h \
	src/terminal/tty/modes.c src/terminal/tty/queue.c src/terminal/tty/tty.h \
	src/terminal/tty/terminfo.c src/terminal/tty/terminfo.h

check_PROGRAMS += \
	tests/unit/detection_test \
	tests/unit/decoder_test \
	tests/unit/gamepads_test \
	tests/unit/x11_releases_test \
	tests/unit/input_test \
	tests/unit/pacer_test

STAGE_SUPPORT = tests/support/stage.c tests/support/stage.h $(SCREEN_SUPPORT)
check_PROGRAMS += tests/unit/live_input_test tests/unit/live_session_test tests/unit/live_window_test
tests_unit_live_window_test_SOURCES = tests/unit/live_window_test.c $(STAGE_SUPPORT)
tests_unit_live_input_test_SOURCES = tests/unit/live_input_test.c $(STAGE_SUPPORT)
tests_unit_live_session_test_SOURCES = tests/unit/live_session_test.c $(STAGE_SUPPORT)
check_PROGRAMS += tests/unit/live_guessing_test
tests_unit_live_guessing_test_SOURCES = tests/unit/live_guessing_test.c $(FRONT_SUPPORT)

TESTS += \
	tests/carts/input/arguments.p8 \
	tests/carts/input/flip_in_the_loop.p8 \
	tests/carts/input/held_across_run.p8 \
	tests/carts/input/idle_devkit.p8 \
	tests/carts/input/outside_the_loop.p8 \
	tests/carts/input/register.p8 \
	tests/carts/input/yield_in_the_game_loop.p8 \
	tests/carts/input/key_zero.p8 \
	tests/carts/input/repeats_at_30_fps.p8 \
	tests/carts/input/repeats_at_60_fps.p8 \
	tests/cli/releases_tmux.sh \
	tests/cli/releases_x11.sh \
	tests/cli/ssh.sh \
	tests/cli/tmux.sh
EXTRA_DIST += tests/support/remote.sh tests/support/real_keys.sh tests/support/sshd.sh
