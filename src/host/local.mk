libtp8_a_SOURCES += \
	src/host/bbs_cache.c src/host/bbs_cache.h \
	src/host/cart_finder.c src/host/cart_finder.h \
	src/host/cart_loader.c src/host/cart_loader.h \
	src/host/cart_output.c src/host/cart_output.h \
	src/host/cartdata_file.c src/host/cartdata_file.h \
	src/host/cstore_overlay.c src/host/cstore_overlay.h \
	src/host/files.c src/host/files.h \
	src/host/log.c src/host/log.h \
	src/host/path.c src/host/path.h \
	src/host/recent_carts.c src/host/recent_carts.h \
	src/host/sandbox.c src/host/sandbox.h \
	src/host/save_cache.c src/host/save_cache.h \
	src/host/settings.h \
	src/host/system_host.c src/host/system_host.h
