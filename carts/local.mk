# The carts that come with tp8, and their tests.

cartsdir = $(pkgdatadir)/carts
dist_carts_DATA = carts/cube.p8 carts/draw.p8 carts/maze.p8 carts/mode7.p8 carts/turf.p8

check_PROGRAMS += tests/unit/paint_cart_test
tests_unit_paint_cart_test_SOURCES = tests/unit/paint_cart_test.c $(STAGE_SUPPORT)

TESTS += \
	tests/carts/showcase/cube_menu.p8 \
	tests/carts/showcase/draw_checks_pastes.p8 \
	tests/carts/showcase/maze_keeps_best.p8 \
	tests/carts/showcase/mazes_are_solvable.p8 \
	tests/carts/showcase/paint_stands_alone.p8 \
	tests/carts/showcase/turf_rules.p8 \
	tests/carts/showcase/turf_seats.p8 \
	tests/cli/showcase.sh
EXTRA_DIST += tests/cli/showcase.sh
