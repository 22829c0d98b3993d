libtp8_a_SOURCES += \
	src/picker/catalogue.c src/picker/catalogue.h \
	src/picker/list.c src/picker/list.h \
	src/picker/picker.c src/picker/picker.h \
	src/picker/preview.c src/picker/preview.h

check_PROGRAMS += tests/unit/live_picker_test
tests_unit_live_picker_test_SOURCES = tests/unit/live_picker_test.c $(FRONT_SUPPORT)

# Where the carts are. It is checked at every make, so that a change of prefix takes effect. The
# source's folder is named from the program's, so that a package holds no path of its build.
FOLDERS = printf '\#define %s "%s"\n' INSTALLED_CARTS '$(cartsdir)' SOURCE_CARTS '$(srcdir)/carts'
folders.h: FORCE
	@$(FOLDERS) | cmp -s - $@ || $(FOLDERS) >$@
FORCE:
src/picker/picker.$(OBJEXT): folders.h
CLEANFILES += folders.h
