// The built-ins that read and write memory.
#include "machine/memory.h"
#include "machine/draw/draw_cost.h"
#include "runtime/api/api.h"

enum { VALUE_CYCLES = 2, COPIED_BYTES_PER_CYCLE = 2 };

__attribute__((always_inline)) static inline uint16_t arg_address(lua_State *lua, int index)
{
    return (uint16_t)arg_int(lua, index, 0);
}

// The first two values that a call moves cost nothing more than the call.
static void charge_values(struct machine *machine, int32_t count)
{
    if (count > 2)
        machine->system_cycles += VALUE_CYCLES * (count - 2);
}

__attribute__((always_inline)) static inline int peek_values(lua_State *lua, size_t size)
{
    struct machine *const machine = api_machine(lua);
    uint16_t address = arg_address(lua, 1);
    const int32_t count = arg_int(lua, 2, 1);
    if (count <= 0)
        return 0;
    if (count > LUA_MINSTACK && !lua_checkstack(lua, count))
        return api_error(lua, "stack overflow");
    for (int32_t i = 0; i < count; i++, address = (uint16_t)(address + size))
        push_peeked(lua, address, size);
    charge_values(machine, count);
    return count;
}

// Observed: with no value poke() writes a zero, and it always returns 0.
__attribute__((always_inline)) static inline int poke_values(lua_State *lua, size_t size)
{
    struct machine *const machine = api_machine(lua);
    uint16_t address = arg_address(lua, 1);
    const int count = arg_count(lua) > 1 ? arg_count(lua) - 1 : 1;
    for (int i = 0; i < count; i++, address = (uint16_t)(address + size)) {
        const fixed value = arg_fixed(lua, 2 + i, 0);
        memory_store(machine, address, size, (uint32_t)(size == 4 ? value : fixed_to_int(value)));
    }
    charge_values(machine, count);
    return api_return_or_interrupt(lua, push_int(lua, 0));
}

static int api_peek(lua_State *lua)
{
    return peek_values(lua, 1);
}

static int api_peek2(lua_State *lua)
{
    return peek_values(lua, 2);
}

static int api_peek4(lua_State *lua)
{
    return peek_values(lua, 4);
}

static int api_poke(lua_State *lua)
{
    return poke_values(lua, 1);
}

static int api_poke2(lua_State *lua)
{
    return poke_values(lua, 2);
}

static int api_poke4(lua_State *lua)
{
    return poke_values(lua, 4);
}

// Returns a block's length, and charges its cycles. Observed: 0x8000 and above are negative, and do
// nothing.
__attribute__((always_inline)) static inline size_t arg_length_and_charge(lua_State *lua,
                                                                          struct machine *machine)
{
    const int32_t length = arg_int(lua, 3, 0);
    if (length <= 0)
        return 0;
    charge(machine, (length + 1) / COPIED_BYTES_PER_CYCLE);
    return (size_t)length;
}

static int api_memcpy(lua_State *lua)
{
    struct machine *const machine = api_machine(lua);
    memory_copy(machine, arg_address(lua, 1), arg_address(lua, 2),
                arg_length_and_charge(lua, machine));
    return api_return_or_interrupt(lua, 0);
}

static int api_memset(lua_State *lua)
{
    struct machine *const machine = api_machine(lua);
    memory_fill(machine, arg_address(lua, 1), (uint8_t)arg_int(lua, 2, 0),
                arg_length_and_charge(lua, machine));
    return api_return_or_interrupt(lua, 0);
}

const luaL_Reg api_memory[] = {
    {"memcpy", api_memcpy}, {"memset", api_memset}, {"peek", api_peek},
    {"peek2", api_peek2},   {"peek4", api_peek4},   {"poke", api_poke},
    {"poke2", api_poke2},   {"poke4", api_poke4},   {NULL, NULL},
};
