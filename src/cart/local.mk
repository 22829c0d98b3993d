libtp8_a_SOURCES += \
	src/cart/cart.c src/cart/cart.h \
	src/cart/decompress.c src/cart/decompress.h \
	src/cart/file_type.c src/cart/file_type.h \
	src/cart/long_brackets.c src/cart/long_brackets.h \
	src/cart/old_versions.c src/cart/old_versions.h \
	src/cart/p8_code.c src/cart/p8_code.h \
	src/cart/p8_data.c src/cart/p8_data.h \
	src/cart/p8_png.c src/cart/p8_png.h \
	src/cart/p8_sections.c src/cart/p8_sections.h

check_PROGRAMS += tests/unit/cart_image_test tests/unit/cart_text_test tests/unit/p8scii_test
