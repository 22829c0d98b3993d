// Replays the insertions on a model of a Lua 5.2 table: an array for 1 to n, and a chained scatter
// table for the rest, both sized afresh whenever the second is full.
#include "runtime/key_order.h"

#include <stdlib.h>

enum { NONE = -1, SMALLEST_THAT_DIFFERS = 4 };

struct slot {
    bool used;
    int16_t next;
    fixed key;
};

struct model {
    int32_t array_size, size;
    int32_t unsearched; // every slot from here up is in use
    struct slot slots[KEY_ORDER_MAX];
};

static bool is_within(fixed key, int32_t array_size)
{
    return key == fixed_floor(key) && key > 0 && fixed_to_int(key) <= array_size;
}

// Observed on PICO-8 0.2.7.
static int16_t home_of(const struct model *model, fixed key)
{
    return (int16_t)(fixed_magnitude(key) % (uint32_t)((model->size - 1) | 1));
}

static void clear(struct model *model, int32_t array_size, int32_t size)
{
    model->array_size = array_size;
    model->size = model->unsearched = size;
    for (int32_t i = 0; i < size; i++)
        model->slots[i].used = false;
}

// A key that finds its home taken goes to a spare slot, unless the one there is only a lodger.
// False if there is no room.
static bool insert(struct model *model, fixed key)
{
    if (is_within(key, model->array_size) || model->size == 0)
        return is_within(key, model->array_size);
    struct slot *slots = model->slots;
    const int16_t home = home_of(model, key);
    if (slots[home].used) {
        while (model->unsearched > 0 && slots[model->unsearched - 1].used)
            model->unsearched--;
        if (model->unsearched == 0)
            return false;
        const int16_t spare = (int16_t)--model->unsearched;
        int16_t before = home_of(model, slots[home].key);
        if (before == home) {
            slots[spare] = (struct slot){true, slots[home].next, key};
            slots[home].next = spare;
            return true;
        }
        while (slots[before].next != home)
            before = slots[before].next;
        slots[before].next = spare;
        slots[spare] = slots[home];
    }
    slots[home] = (struct slot){true, NONE, key};
    return true;
}

// Makes room for all of `keys`, and puts back those that it held. The array is the largest power
// of two that would be more than half full.
static void regrow(struct model *model, const fixed *keys, int32_t count)
{
    int32_t array_size = 0, in_array = 0;
    for (int32_t size = 1; size < 2 * count; size *= 2) {
        int32_t within = 0;
        for (int32_t i = 0; i < count; i++)
            within += is_within(keys[i], size);
        if (within > size / 2) {
            array_size = size;
            in_array = within;
        }
    }
    int32_t size = count > in_array;
    while (size < count - in_array)
        size *= 2;

    const struct model old = *model;
    clear(model, array_size, size);
    for (int32_t i = old.size - 1; i >= 0; i--)
        if (old.slots[i].used)
            insert(model, old.slots[i].key);
}

static void replay(struct model *model, const fixed *keys, int32_t count)
{
    for (int32_t i = 0; i < count; i++)
        if (!insert(model, keys[i])) {
            regrow(model, keys, i + 1);
            insert(model, keys[i]);
        }
}

static int rising(const void *a, const void *b)
{
    const fixed first = *(const fixed *)a, second = *(const fixed *)b;
    return (first > second) - (first < second);
}

// Returns 0 unless all the keys are numbers, and few enough.
static int32_t collect(const struct lua_table *table, int32_t size, fixed keys[KEY_ORDER_MAX])
{
    int32_t count = 0;
    for (int32_t i = 0; i < size; i++) {
        if (lua_value_is_nil(lua_table_node_value(table, i)))
            continue;
        const struct lua_value *key = lua_table_node_key(table, i);
        if (!lua_value_is_number(key))
            return 0;
        keys[count++] = fixed_from_double(lua_value_number(key));
    }
    if (count < 2 || lua_table_array_size(table) > KEY_ORDER_MAX - count)
        return 0;
    for (int32_t i = 0; i < lua_table_array_size(table); i++)
        if (!lua_value_is_nil(&lua_table_array(table)[i]))
            keys[count++] = fixed_from_int(i + 1);
    return count;
}

int32_t key_order(const struct lua_table *table, fixed keys[KEY_ORDER_MAX])
{
    const int32_t size = lua_table_node_count(table);
    const bool worthwhile = size >= SMALLEST_THAT_DIFFERS && size <= KEY_ORDER_MAX;
    const int32_t count = worthwhile ? collect(table, size, keys) : 0;
    if (count == 0)
        return 0;
    qsort(keys, (size_t)count, sizeof *keys, rising);

    // A table that cannot have grown this way was given its size by a constructor.
    struct model model = {0};
    replay(&model, keys, count);
    if (model.array_size != lua_table_array_size(table) || model.size != size) {
        clear(&model, lua_table_array_size(table), size);
        replay(&model, keys, count);
    }

    int32_t placed = 0;
    for (int32_t i = 0; i < count; i++)
        if (is_within(keys[i], model.array_size))
            keys[placed++] = keys[i];
    for (int32_t i = 0; i < model.size; i++)
        if (model.slots[i].used)
            keys[placed++] = model.slots[i].key;
    return count;
}
