// The runtime's side of the prompt: it runs a line in the cart between two frames, and tells what
// the cart's variables hold. All text is P8SCII, except for the names of files.
#ifndef TP8_RUNTIME_PROMPT_PROMPT_H
#define TP8_RUNTIME_PROMPT_PROMPT_H

#include "runtime/runtime.h"

enum { PROMPT_LINE_LIMIT = 1000, REPLY_SIZE = 16384 };

// Two lines that are not Lua. The first goes on from a call of stop(), and the second restarts.
#define PROMPT_RESUME "resume"
#define PROMPT_RUN "run"

struct reply {
    char text[REPLY_SIZE]; // whole lines, and "..." in place of what does not fit
    size_t length;
    bool restarts; // the line has asked for this cart or another to be started
};

// Whether there is a cart to ask. There is none if it did not compile, or if the watchdog fired.
bool prompt_is_possible(const struct runtime *runtime);

bool prompt_is_at_stop(const struct runtime *runtime);

// Usually the compiler relies on seeing every assignment, so a line's change may not reach all of
// the code. Each cart that starts after this call, or after any line of Lua, is compiled without
// that.
void prompt_make_editable(struct runtime *runtime);
bool prompt_is_editable(const struct runtime *runtime);

// The line costs the cart no cycles. A cart that has failed stays so.
enum runtime_status prompt_run_line(struct runtime *runtime, const char *line, struct reply *reply);

// The next two leave the runtime exactly as it was, so a recording need not hold them.

// The calls that the cart is in, the innermost last, each with its locals.
void prompt_write_stack(struct runtime *runtime, struct reply *reply);

// The names that could end `path`, such as "pl" or "player.pos.x", a line each. Some may repeat.
void prompt_list_names(struct runtime *runtime, const char *path, struct reply *reply);

#endif
