# Fuzz targets, for a build made with "./configure --enable-fuzzing CC=clang".

EXTRA_DIST += tests/fuzz/run tests/fuzz/seeds tests/fuzz/words

FUZZ_TARGETS = api archive cart compiler keys library protocol reply script unpack
FUZZ_OPTIONS = -max_total_time=900
FUZZ = tests/fuzz/fuzz.c tests/fuzz/fuzz.h
FUZZ_CONSOLE = $(FUZZ) tests/fuzz/console.c tests/fuzz/console.h

if FUZZING
FUZZ_LINK = $(LINK) -fsanitize=fuzzer
noinst_PROGRAMS = tests/fuzz/api tests/fuzz/archive tests/fuzz/cart tests/fuzz/compiler \
	tests/fuzz/keys tests/fuzz/library tests/fuzz/protocol tests/fuzz/reply \
	tests/fuzz/script tests/fuzz/unpack
tests_fuzz_api_SOURCES = tests/fuzz/api.c $(FUZZ_CONSOLE)
tests_fuzz_api_LINK = $(FUZZ_LINK)
tests_fuzz_archive_SOURCES = tests/fuzz/archive.c $(FUZZ)
tests_fuzz_archive_LINK = $(FUZZ_LINK)
tests_fuzz_cart_SOURCES = tests/fuzz/cart.c $(FUZZ)
tests_fuzz_cart_LINK = $(FUZZ_LINK)
tests_fuzz_compiler_SOURCES = tests/fuzz/compiler.c $(FUZZ_CONSOLE) $(OPTIMISER_CHECK)
tests_fuzz_compiler_LINK = $(FUZZ_LINK)
tests_fuzz_keys_SOURCES = tests/fuzz/keys.c $(FUZZ)
tests_fuzz_keys_LINK = $(FUZZ_LINK)
tests_fuzz_library_SOURCES = tests/fuzz/library.c $(FUZZ)
tests_fuzz_library_LINK = $(FUZZ_LINK)
tests_fuzz_reply_SOURCES = tests/fuzz/reply.c $(FUZZ)
tests_fuzz_reply_LINK = $(FUZZ_LINK)
tests_fuzz_protocol_SOURCES = tests/fuzz/protocol.c $(FUZZ)
tests_fuzz_protocol_LINK = $(FUZZ_LINK)
tests_fuzz_script_SOURCES = tests/fuzz/script.c $(FUZZ)
tests_fuzz_script_LINK = $(FUZZ_LINK)
tests_fuzz_unpack_SOURCES = tests/fuzz/unpack.c $(FUZZ)
tests_fuzz_unpack_LINK = $(FUZZ_LINK)

fuzz: $(noinst_PROGRAMS)
	for target in $(FUZZ_TARGETS); do \
		$(srcdir)/tests/fuzz/run $$target $(FUZZ_OPTIONS) || exit; \
	done
else
fuzz:
	@echo "'make fuzz' needs a build made with: configure --enable-fuzzing CC=clang" >&2; false
endif

.PHONY: fuzz
