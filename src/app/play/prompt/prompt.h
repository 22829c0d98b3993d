// The prompt, at which a stopped cart is looked at, changed, stepped and rewound.
#ifndef TP8_APP_PLAY_PROMPT_PROMPT_H
#define TP8_APP_PLAY_PROMPT_PROMPT_H

#include "app/play/ui.h"
#include "app/run/run.h"

// Whether the command line allows a prompt.
bool prompt_is_offered(const struct options *options);

// Whether the last frame has called stop(), or has failed under --watch, and the prompt is to open.
bool prompt_is_due(const struct ui *ui, const struct run *run);

// Each returns whether the run goes on. Under --watch, a restart ends it as a save does.
bool prompt_show(struct ui *ui, struct run *run);
bool prompt_restart_cart(struct ui *ui, struct run *run);

#endif
