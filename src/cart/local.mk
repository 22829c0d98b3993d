libtp8_a_SOURCES += \
	src/cart/cart.c src/cart/cart.h \
	src/cart/compress.c src/cart/compress.h \
	src/cart/decompress.c src/cart/decompress.h \
	src/cart/file_type.c src/cart/file_type.h \
	src/cart/long_brackets.c src/cart/long_brackets.h \
	src/cart/old_versions.c src/cart/old_versions.h \
	src/cart/p8_code.c src/cart/p8_code.h \
	src/cart/p8_data.c src/cart/p8_data.h \
	src/cart/p8_mistakes.c src/cart/p8_mistakes.h \
	src/cart/p8_png.c src/cart/p8_png.h \
	src/cart/p8_sections.c src/cart/p8_sections.h \
	src/cart/p8_writer.c src/cart/p8_writer.h \
	src/cart/title.c src/cart/title.h

check_PROGRAMS += tests/unit/cart_image_test tests/unit/cart_text_test tests/unit/p8scii_test
check_PROGRAMS += tests/unit/compress_test
