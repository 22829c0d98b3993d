libtp8_a_SOURCES += \
	src/game/game.c src/game/game.h \
	src/game/game_private.h \
	src/game/game_prompt.c src/game/game_prompt.h \
	src/game/moved_game.c src/game/moved_game.h \
	src/game/time_travel.c
