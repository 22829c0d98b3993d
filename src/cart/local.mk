libtp8_a_SOURCES += \
	src/cart/brackets.c src/cart/brackets.h \
	src/cart/cart.c src/cart/cart.h \
	src/cart/code.c src/cart/code.h \
	src/cart/foreign.c src/cart/foreign.h \
	src/cart/image.c src/cart/image.h \
	src/cart/lines.c src/cart/lines.h \
	src/cart/rows.c src/cart/rows.h \
	src/cart/sections.c src/cart/sections.h \
	src/cart/unpack.c src/cart/unpack.h \
	src/cart/upgrade.c src/cart/upgrade.h

check_PROGRAMS += tests/unit/cart_image_test tests/unit/cart_text_test tests/unit/p8scii_test
