// What Tab does at the prompt.
#ifndef TP8_APP_PLAY_PROMPT_COMPLETION_H
#define TP8_APP_PLAY_PROMPT_COMPLETION_H

#include "app/play/prompt/line_editor.h"
#include "app/play/prompt/prompt_page.h"
#include "game/game.h"

// Extends the name before the cursor as far as all the cart's names that begin so agree. If that
// adds nothing, it lists them.
void complete_name(struct line_editor *editor, struct game *game, struct scrollback *scrollback);

#endif
