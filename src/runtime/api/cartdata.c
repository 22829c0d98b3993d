// The built-ins for saved games: cartdata(), dget() and dset().
#include "runtime/cartdata.h"

#include <string.h>

#include "machine/memory.h"
#include "runtime/api/api.h"
#include "runtime/halt.h"

enum { NUMBER_SIZE = 4, NUMBER_COUNT = SAVE_SIZE / NUMBER_SIZE };

void cartdata_sync(struct runtime *runtime)
{
    const struct cartdata *save = &runtime->progress.cartdata;
    bool *written = runtime->machine.cartdata_written;
    if (!memchr(written, true, SAVE_SIZE))
        return;
    if (save->id_count > 0)
        runtime->host->write_save(runtime->host->context, save->ids[save->open],
                                  &runtime->machine.ram[ADDR_CARTDATA], written);
    memset(written, false, SAVE_SIZE);
}

// Observed: an id that is too long is ignored, and an id with an unlisted character is an error.
static int api_cartdata_open(lua_State *lua)
{
    char scratch[NUMERAL_SIZE];
    size_t length;
    const char *id = arg_text(lua, 1, scratch, &length);
    if (!id || length > SAVE_ID_LIMIT)
        return 0;
    if (length == 0 || strspn(id, "abcdefghijklmnopqrstuvwxyz0123456789_-") != length)
        return halt_cart(
            lua, (struct halt){.message = length ? "cart data id: bad char" : "bad cart data id",
                               .advice = "an id is made of a-z, 0-9, _ and -"});

    struct runtime *runtime = runtime_of(lua);
    struct cartdata *save = &runtime->progress.cartdata;
    cartdata_sync(runtime);
    size_t slot = 0;
    while (slot < save->id_count && strcmp(save->ids[slot], id) != 0)
        slot++;
    if (slot == CARTDATA_SLOTS)
        return halt_cart(lua, (struct halt){.message = "too many cartdata() slots",
                                            .advice = "a cart may use four ids"});
    save->id_count += slot == save->id_count;
    save->open = slot;
    memcpy(save->ids[slot], id, length + 1);

    uint8_t *data = &runtime->machine.ram[ADDR_CARTDATA];
    return push_bool(lua, runtime->host->read_save(runtime->host->context, id, data));
}

static bool is_open(lua_State *lua)
{
    return runtime_of(lua)->progress.cartdata.id_count > 0;
}

static int halt_unopened(lua_State *lua, const char *message)
{
    return halt_cart(lua, (struct halt){.message = message, .advice = "no save is open"});
}

// Finds the saved number that the first argument indexes. False if the index is out of range.
static bool arg_address(lua_State *lua, uint16_t *address)
{
    const int32_t index = arg_int(lua, 1, 0);
    *address = (uint16_t)(ADDR_CARTDATA + index * NUMBER_SIZE);
    return index >= 0 && index < NUMBER_COUNT;
}

static int api_dget(lua_State *lua)
{
    if (!is_open(lua))
        return halt_unopened(lua, "dget called before cartdata()");
    uint16_t address;
    const bool valid = arg_address(lua, &address);
    return push_fixed(lua, valid ? memory_peek4(api_machine(lua), address) : 0);
}

static int api_dset(lua_State *lua)
{
    if (!is_open(lua))
        return halt_unopened(lua, "dset called before cartdata()");
    uint16_t address;
    if (arg_address(lua, &address))
        memory_store(api_machine(lua), address, NUMBER_SIZE, (uint32_t)arg_fixed(lua, 2, 0));
    return 0;
}

const luaL_Reg api_cartdata[] = {
    {"cartdata", api_cartdata_open},
    {"dget", api_dget},
    {"dset", api_dset},
    {NULL, NULL},
};
