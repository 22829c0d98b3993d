libtp8_a_SOURCES += \
	src/os/child.c src/os/child.h \
	src/os/cpu_timer.c src/os/cpu_timer.h \
	src/os/environment.c src/os/environment.h \
	src/os/file_version.h \
	src/os/huge_pages.h \
	src/os/library.c src/os/library.h \
	src/os/mapping.c src/os/mapping.h \
	src/os/nonblocking_pipe.h \
	src/os/peer_user.c src/os/peer_user.h \
	src/os/program_path.c src/os/program_path.h \
	src/os/quit_check.c src/os/quit_check.h \
	src/os/scratch_file.c src/os/scratch_file.h \
	src/os/signal_defaults.h \
	src/os/wait.c src/os/wait.h
