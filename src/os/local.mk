libtp8_a_SOURCES += \
	src/os/environment.c src/os/environment.h \
	src/os/mapping.c src/os/mapping.h \
	src/os/nonblocking_pipe.h \
	src/os/scratch_file.c src/os/scratch_file.h \
	src/os/signal_defaults.h \
	src/os/wait.c src/os/wait.h
