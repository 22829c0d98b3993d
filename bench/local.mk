# Benchmarks: "make bench [SECTIONS='drawing encoders'] [PEER=command]". See docs/performance.md.

EXTRA_DIST += bench/built-ins.txt bench/drawing.txt bench/run

BENCH_TOOLS = bench/measure$(EXEEXT) bench/pack$(EXEEXT) bench/paint$(EXEEXT) bench/seats$(EXEEXT)
EXTRA_PROGRAMS += bench/measure bench/pack bench/paint bench/seats
bench_measure_SOURCES = bench/measure.c bench/user.c bench/user.h $(SCREEN_SUPPORT)
bench_pack_LDADD = $(PROGRAM_LIBS)
bench_paint_LDADD = $(PROGRAM_LIBS)
bench_seats_LDADD =

bench: tp8$(EXEEXT) $(BENCH_TOOLS)
	@$(AM_TESTS_ENVIRONMENT) PEER='$(PEER)' $(srcdir)/bench/run $(SECTIONS)

.PHONY: bench
