// Replays the insertions on a model of a Lua 5.2 table: an array for 1 to n, and a hash part for
// the rest. Both are resized (a rehash) whenever the hash part is full.
#include "runtime/key_order.h"

#include <stdlib.h>

enum { NONE = -1, FEWEST_NODES_THAT_DIFFER = 4 };

struct model_node {
    bool used;
    int16_t next;
    fixed key;
};

struct table_model {
    int32_t array_size, size;
    int32_t unsearched; // every node from this index up is in use
    struct model_node nodes[KEY_ORDER_MAX];
};

static bool fits_array(fixed key, int32_t array_size)
{
    return key == fixed_floor(key) && key > 0 && fixed_to_int(key) <= array_size;
}

// Observed on PICO-8 0.2.7.
static int16_t main_position(const struct table_model *model, fixed key)
{
    return (int16_t)(fixed_magnitude(key) % (uint32_t)((model->size - 1) | 1));
}

static void clear(struct table_model *model, int32_t array_size, int32_t size)
{
    model->array_size = array_size;
    model->size = model->unsearched = size;
    for (int32_t i = 0; i < size; i++)
        model->nodes[i].used = false;
}

// If the key's main position is taken, the key goes to a spare node; but an occupant that belongs
// elsewhere is moved there instead. Returns false if there is no room.
static bool insert(struct table_model *model, fixed key)
{
    if (fits_array(key, model->array_size) || model->size == 0)
        return fits_array(key, model->array_size);
    struct model_node *nodes = model->nodes;
    const int16_t position = main_position(model, key);
    if (nodes[position].used) {
        while (model->unsearched > 0 && nodes[model->unsearched - 1].used)
            model->unsearched--;
        if (model->unsearched == 0)
            return false;
        const int16_t spare = (int16_t)--model->unsearched;
        int16_t before = main_position(model, nodes[position].key);
        if (before == position) {
            nodes[spare] = (struct model_node){true, nodes[position].next, key};
            nodes[position].next = spare;
            return true;
        }
        while (nodes[before].next != position)
            before = nodes[before].next;
        nodes[before].next = spare;
        nodes[spare] = nodes[position];
    }
    nodes[position] = (struct model_node){true, NONE, key};
    return true;
}

// Makes room for all of `keys`, and reinserts the keys that the model held. The array is the
// largest power of two that would be more than half full.
static void rehash(struct table_model *model, const fixed *keys, int32_t count)
{
    int32_t array_size = 0, in_array = 0;
    for (int32_t size = 1; size < 2 * count; size *= 2) {
        int32_t within = 0;
        for (int32_t i = 0; i < count; i++)
            within += fits_array(keys[i], size);
        if (within > size / 2) {
            array_size = size;
            in_array = within;
        }
    }
    int32_t size = count > in_array;
    while (size < count - in_array)
        size *= 2;

    const struct table_model old = *model;
    clear(model, array_size, size);
    for (int32_t i = old.size - 1; i >= 0; i--)
        if (old.nodes[i].used)
            insert(model, old.nodes[i].key);
}

static void insert_all(struct table_model *model, const fixed *keys, int32_t count)
{
    for (int32_t i = 0; i < count; i++)
        if (!insert(model, keys[i])) {
            rehash(model, keys, i + 1);
            insert(model, keys[i]);
        }
}

static int compare_keys(const void *a, const void *b)
{
    const fixed first = *(const fixed *)a, second = *(const fixed *)b;
    return (first > second) - (first < second);
}

// Copies the table's keys and returns their count, or 0 unless all are numbers and they fit.
static int32_t collect_keys(const struct lua_table *table, int32_t size, fixed keys[KEY_ORDER_MAX])
{
    int32_t count = 0;
    for (int32_t i = 0; i < size; i++) {
        const struct lua_value *key = lua_table_node_key(table, i);
        if (!key)
            continue;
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
    const bool worthwhile = size >= FEWEST_NODES_THAT_DIFFER && size <= KEY_ORDER_MAX;
    const int32_t count = worthwhile ? collect_keys(table, size, keys) : 0;
    if (count == 0)
        return 0;
    qsort(keys, (size_t)count, sizeof *keys, compare_keys);

    // A table that cannot have grown this way was given its size by a constructor.
    struct table_model model = {0};
    insert_all(&model, keys, count);
    if (model.array_size != lua_table_array_size(table) || model.size != size) {
        clear(&model, lua_table_array_size(table), size);
        insert_all(&model, keys, count);
    }

    int32_t placed = 0;
    for (int32_t i = 0; i < count; i++)
        if (fits_array(keys[i], model.array_size))
            keys[placed++] = keys[i];
    for (int32_t i = 0; i < model.size; i++)
        if (model.nodes[i].used)
            keys[placed++] = model.nodes[i].key;
    return count;
}
