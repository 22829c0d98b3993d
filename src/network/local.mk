libtp8_a_SOURCES += \
	src/network/bbs_list.c src/network/bbs_list.h \
	src/network/cart_url.c src/network/cart_url.h \
	src/network/download.c src/network/download.h \
	src/network/http.c src/network/http.h \
	src/network/reply.c src/network/reply.h \
	src/network/request.c src/network/request.h
