libtp8_a_SOURCES += \
	src/host/archive/archive.c src/host/archive/archive.h \
	src/host/archive/binary_export.c src/host/archive/binary_export.h \
	src/host/archive/first_cart.c src/host/archive/first_cart.h \
	src/host/archive/html_export.c src/host/archive/html_export.h \
	src/host/archive/members.c src/host/archive/members.h \
	src/host/archive/zip_reader.c src/host/archive/zip_reader.h \
	src/host/backup.c src/host/backup.h \
	src/host/bbs_cache.c src/host/bbs_cache.h \
	src/host/bbs_loader.c src/host/bbs_loader.h \
	src/host/cart_commands.c src/host/cart_commands.h \
	src/host/cart_finder.c src/host/cart_finder.h \
	src/host/cart_loader.c src/host/cart_loader.h \
	src/host/cart_output.c src/host/cart_output.h \
	src/host/cart_text.c src/host/cart_text.h \
	src/host/cartdata_file.c src/host/cartdata_file.h \
	src/host/cstore_overlay.c src/host/cstore_overlay.h \
	src/host/export.c src/host/export.h \
	src/host/export_request.c src/host/export_request.h \
	src/host/files.c src/host/files.h \
	src/host/import.c src/host/import.h \
	src/host/log.c src/host/log.h \
	src/host/path.c src/host/path.h \
	src/host/recent_carts.c src/host/recent_carts.h \
	src/host/sandbox.c src/host/sandbox.h \
	src/host/save_cache.c src/host/save_cache.h \
	src/host/settings.h \
	src/host/system_host.c src/host/system_host.h
