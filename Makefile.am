# One non-recursive build. Each part lists its own sources and tests in a local.mk.

# Newer clangs' -Wconversion objects to enum constants beside doubles, which in C are plain ints.
WARNINGS = -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes \
	-Wmissing-prototypes -Wwrite-strings -Wformat=2 -Wvla -Wno-enum-float-conversion
AM_CPPFLAGS = -include config.h -I$(srcdir)/src -I$(srcdir)/tests \
	$(LUA_CFLAGS) $(CURSES_CFLAGS) $(INI_CFLAGS) $(PNG_CFLAGS) $(CHECK_CFLAGS)
AM_CFLAGS = -std=c11 $(WARNINGS) $(FLOAT_CFLAGS) $(LTO_CFLAGS)
AM_LDFLAGS = $(NO_LTO_LDFLAGS)

# All but main() goes into a library, which the tests link as the program does.
ARFLAGS = cr
noinst_LIBRARIES = libtp8.a
libtp8_a_SOURCES =
PROGRAM_LIBS = libtp8.a $(LUA_LIBS) $(CURSES_LIBS) $(INI_LIBS) $(PNG_LIBS) -lm
LDADD = $(PROGRAM_LIBS) $(CHECK_LIBS)

bin_PROGRAMS = tp8
tp8_SOURCES = src/app/main.c
tp8_LDFLAGS = $(STATIC_LDFLAGS)
tp8_LDADD = $(PROGRAM_LIBS)

check_PROGRAMS =
CLEANFILES =
TESTS = $(check_PROGRAMS)
TEST_EXTENSIONS = .p8 .sh
P8_LOG_COMPILER = $(srcdir)/tests/run-cart
SH_LOG_COMPILER = $(SHELL)
# A sanitizer's own status would be 1, which tests expect of a cart that fails. No server can have
# port 0, so a test that names no BBS of its own reaches none.
AM_TESTS_ENVIRONMENT = export TP8_BBS=http://127.0.0.1:0/bbs no_proxy='*' TP8_SOCKETS=/nonexistent; \
	export TP8='$(abs_builddir)/tp8' TP8_SOURCE='$(abs_srcdir)' \
	XDG_CONFIG_HOME=/nonexistent ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99:halt_on_error=1;

EXTRA_DIST = README.md bootstrap docs tests/carts tests/cli tests/data tests/run-cart

# Those folders are taken whole, and tests leave their results in them.
dist-hook:
	find $(distdir)/tests -type d -exec chmod u+w {} + -o \
		\( -name '*.log' -o -name '*.trs' \) -exec rm -f {} +

installcheck-local:
	TP8='$(DESTDIR)$(bindir)/tp8' TP8_SOURCE='$(abs_srcdir)' $(SHELL) $(srcdir)/tests/cli/installed.sh

include src/base/local.mk
include src/os/local.mk
include src/cart/local.mk
include src/compiler/local.mk
include src/machine/local.mk
include src/machine/draw/local.mk
include src/machine/sound/local.mk
include src/machine/text/local.mk
include src/runtime/local.mk
include src/lettering/local.mk
include src/terminal/local.mk
include src/terminal/picture/local.mk
include src/capture/local.mk
include src/host/local.mk
include src/network/local.mk
include src/replay/local.mk
include src/game/local.mk
include src/audio/local.mk
include src/remote/local.mk
include src/app/local.mk
include carts/local.mk
include completions/local.mk
include tests/local.mk
include tests/fuzz/local.mk
include bench/local.mk
