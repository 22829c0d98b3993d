libtp8_a_SOURCES += \
	src/base/angle.c src/base/angle.h \
	src/base/base64.c src/base/base64.h \
	src/base/bbs_id.c src/base/bbs_id.h \
	src/base/box.h \
	src/base/bytes.h \
	src/base/clock.h \
	src/base/controls.c src/base/controls.h \
	src/base/fixed.c src/base/fixed.h \
	src/base/lines.c src/base/lines.h \
	src/base/message.c src/base/message.h \
	src/base/numeral.c src/base/numeral.h \
	src/base/p8scii.c src/base/p8scii.h \
	src/base/picture.c src/base/picture.h \
	src/base/printed.c src/base/printed.h \
	src/base/problem.c src/base/problem.h \
	src/base/rom.h \
	src/base/rounding.h
