libtp8_a_SOURCES += \
	src/replay/checkpoints.c src/replay/checkpoints.h \
	src/replay/console.c src/replay/console.h \
	src/replay/held_effects.c src/replay/held_effects.h \
	src/replay/input_script.c src/replay/input_script.h \
	src/replay/recording.c src/replay/recording.h \
	src/replay/recording_file.c src/replay/recording_file.h \
	src/replay/recording_format.c src/replay/recording_format.h \
	src/replay/recording_host.c src/replay/recording_host.h \
	src/replay/recording_outputs.c src/replay/recording_outputs.h \
	src/replay/resume.c src/replay/resume.h \
	src/replay/resume_choice.c src/replay/resume_choice.h \
	src/replay/resume_files.c src/replay/resume_files.h \
	src/replay/resume_list.c src/replay/resume_list.h \
	src/replay/resume_prune.c src/replay/resume_prune.h \
	src/replay/resume_writer.c src/replay/resume_writer.h \
	src/replay/rollback.c src/replay/rollback.h \
	src/replay/timeline.c src/replay/timeline.h
