#include "compiler/knowledge.h"

#include "compiler/effects.h"

// Where the latest of the lessons in `set` is kept.
static uint32_t first_of(const struct knowledge *knowledge, uint64_t set)
{
    return (knowledge->state.latest - (uint32_t)__builtin_ctzll(set)) % LESSONS_REMEMBERED;
}

const struct lesson *knowledge_find(const struct knowledge *knowledge, struct recipe recipe)
{
    for (uint64_t rest = knowledge->state.holding; rest; rest &= rest - 1) {
        const struct lesson *lesson = &knowledge->lessons[first_of(knowledge, rest)];
        if (lesson->recipe.a == recipe.a && lesson->recipe.b == recipe.b &&
            lesson->recipe.method == recipe.method)
            return lesson;
    }
    return NULL;
}

const struct lesson *knowledge_of(const struct knowledge *knowledge, struct value value)
{
    const uint32_t age = knowledge->state.latest - value.lesson;
    const bool holds =
        value.lesson && age < LESSONS_REMEMBERED && knowledge->state.holding >> age & 1;
    return holds ? &knowledge->lessons[value.lesson % LESSONS_REMEMBERED] : NULL;
}

struct value knowledge_learn(struct knowledge *knowledge, const struct lesson *lesson)
{
    knowledge->state.holding = knowledge->state.holding << 1 | 1;
    struct lesson *kept = &knowledge->lessons[++knowledge->state.latest % LESSONS_REMEMBERED];
    *kept = *lesson;
    kept->value.lesson = knowledge->state.latest;
    return kept->value;
}

void knowledge_forget(struct knowledge *knowledge, struct effects effects)
{
    if (effects_are_none(effects))
        return;
    for (uint64_t rest = knowledge->state.holding; rest; rest &= rest - 1)
        if (effects_overlap(knowledge->lessons[first_of(knowledge, rest)].undone_by, effects))
            knowledge->state.holding ^= rest & -rest;
}

void knowledge_enter_loop(struct knowledge *knowledge, struct effects effects)
{
    knowledge_forget(knowledge, effects);
    for (uint64_t rest = knowledge->state.holding; rest; rest &= rest - 1)
        knowledge->lessons[first_of(knowledge, rest)].value.invariant = true;
}

static uint64_t holding_as_of(struct state state, uint32_t latest)
{
    return latest - state.latest < LESSONS_REMEMBERED ? state.holding << (latest - state.latest)
                                                      : 0;
}

void knowledge_return_to(struct knowledge *knowledge, struct state state)
{
    knowledge->state.holding = holding_as_of(state, knowledge->state.latest);
}

struct state state_common(struct state a, struct state b)
{
    const uint32_t latest = a.latest > b.latest ? a.latest : b.latest;
    return (struct state){holding_as_of(a, latest) & holding_as_of(b, latest), latest};
}
