#include "compiler/optimise/available_expressions.h"

// The index in `entries` of the newest entry in `bits`.
static uint32_t slot_of_newest(const struct available *available, uint64_t bits)
{
    return (available->set.latest - (uint32_t)__builtin_ctzll(bits)) % MAX_AVAILABLE;
}

const struct available_value *available_find(const struct available *available,
                                             struct value_key key)
{
    for (uint64_t rest = available->set.valid; rest; rest &= rest - 1) {
        const struct available_value *entry = &available->entries[slot_of_newest(available, rest)];
        if (entry->key.a == key.a && entry->key.b == key.b && entry->key.operation == key.operation)
            return entry;
    }
    return NULL;
}

const struct available_value *available_entry(const struct available *available, struct value value)
{
    const uint32_t age = available->set.latest - value.entry;
    const bool holds = value.entry && age < MAX_AVAILABLE && available->set.valid >> age & 1;
    return holds ? &available->entries[value.entry % MAX_AVAILABLE] : NULL;
}

struct value available_add(struct available *available, const struct available_value *entry)
{
    available->set.valid = available->set.valid << 1 | 1;
    struct available_value *stored = &available->entries[++available->set.latest % MAX_AVAILABLE];
    *stored = *entry;
    stored->value.entry = available->set.latest;
    return stored->value;
}

void available_kill(struct available *available, struct effects effects)
{
    if (effects_are_none(effects))
        return;
    for (uint64_t rest = available->set.valid; rest; rest &= rest - 1)
        if (effects_overlap(available->entries[slot_of_newest(available, rest)].killed_by, effects))
            available->set.valid ^= rest & -rest;
}

void available_enter_loop(struct available *available, struct effects effects)
{
    available_kill(available, effects);
    for (uint64_t rest = available->set.valid; rest; rest &= rest - 1)
        available->entries[slot_of_newest(available, rest)].value.invariant = true;
}

static uint64_t valid_as_of(struct available_set set, uint32_t latest)
{
    return latest - set.latest < MAX_AVAILABLE ? set.valid << (latest - set.latest) : 0;
}

void available_restore(struct available *available, struct available_set set)
{
    available->set.valid = valid_as_of(set, available->set.latest);
}

struct available_set available_in_both(struct available_set a, struct available_set b)
{
    const uint32_t latest = a.latest > b.latest ? a.latest : b.latest;
    return (struct available_set){valid_as_of(a, latest) & valid_as_of(b, latest), latest};
}
