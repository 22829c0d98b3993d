libtp8_a_SOURCES += \
	src/remote/frame_codec.c src/remote/frame_codec.h \
	src/remote/link.c src/remote/link.h \
	src/remote/packet.c src/remote/packet.h \
	src/remote/receiver.c src/remote/receiver.h \
	src/remote/seat.c src/remote/seat.h \
	src/remote/server.c src/remote/server.h \
	src/remote/sockets.c src/remote/sockets.h \
	src/remote/ssh.c src/remote/ssh.h

check_PROGRAMS += tests/unit/live_together_test tests/unit/protocol_test
tests_unit_live_together_test_SOURCES = tests/unit/live_together_test.c $(FRONT_SUPPORT)
TESTS += tests/cli/together.sh
