// The mathematical built-ins. An argument that is missing or is not a number counts as 0.
#include "base/angle.h"
#include "base/box.h"
#include "machine/random.h"
#include "runtime/api/api.h"

// What these functions cost beyond an ordinary call, as measured on PICO-8 0.2.7.
enum { SQRT_CYCLES = 28, RND_CYCLES = 8, SRAND_CYCLES = 16 };

static inline fixed operand(lua_State *lua, int index)
{
    return arg_fixed(lua, index, 0);
}

static inline int apply(lua_State *lua, fixed (*operation)(fixed, fixed))
{
    return push_fixed(lua, operation(operand(lua, 1), operand(lua, 2)));
}

static int api_flr(lua_State *lua)
{
    return push_fixed(lua, fixed_floor(operand(lua, 1)));
}

static int api_ceil(lua_State *lua)
{
    return push_fixed(lua, fixed_ceil(operand(lua, 1)));
}

static int api_abs(lua_State *lua)
{
    return push_fixed(lua, fixed_abs(operand(lua, 1)));
}

static int api_sgn(lua_State *lua)
{
    return push_int(lua, operand(lua, 1) < 0 ? -1 : 1);
}

static int api_min(lua_State *lua)
{
    return apply(lua, lesser);
}

static int api_max(lua_State *lua)
{
    return apply(lua, greater);
}

static int api_mid(lua_State *lua)
{
    const fixed a = operand(lua, 1), b = operand(lua, 2), c = operand(lua, 3);
    return push_fixed(lua, greater(lesser(a, b), lesser(greater(a, b), c)));
}

static int api_sqrt(lua_State *lua)
{
    api_charge(lua, SQRT_CYCLES);
    return push_fixed(lua, fixed_sqrt(operand(lua, 1)));
}

static int api_sin(lua_State *lua)
{
    return push_fixed(lua, angle_sin(operand(lua, 1)));
}

static int api_cos(lua_State *lua)
{
    return push_fixed(lua, angle_cos(operand(lua, 1)));
}

static int api_atan2(lua_State *lua)
{
    return apply(lua, angle_atan2);
}

// rnd([limit]) or rnd(table). Observed: a table's __len is ignored, but not its __index.
static int api_rnd(lua_State *lua)
{
    struct machine *machine = api_machine(lua);
    machine->system_cycles += RND_CYCLES;
    if (arg_type(lua, 1) != LUA_TTABLE)
        return push_fixed(lua, random_below(machine, arg_fixed(lua, 1, FIXED_ONE)));
    push_int(lua, (int32_t)random_index(machine, (uint32_t)lua_rawlen(lua, 1)) + 1);
    lua_gettable(lua, 1);
    return 1;
}

// Observed: srand() returns 0.
static int api_srand(lua_State *lua)
{
    struct machine *const machine = api_machine(lua);
    machine->system_cycles += SRAND_CYCLES;
    random_seed(machine, operand(lua, 1));
    return push_int(lua, 0);
}

static int api_band(lua_State *lua)
{
    return push_fixed(lua, operand(lua, 1) & operand(lua, 2));
}

static int api_bor(lua_State *lua)
{
    return push_fixed(lua, operand(lua, 1) | operand(lua, 2));
}

static int api_bxor(lua_State *lua)
{
    return push_fixed(lua, operand(lua, 1) ^ operand(lua, 2));
}

static int api_bnot(lua_State *lua)
{
    return push_fixed(lua, ~operand(lua, 1));
}

static int api_shl(lua_State *lua)
{
    return apply(lua, fixed_shl);
}

static int api_shr(lua_State *lua)
{
    return apply(lua, fixed_shr);
}

static int api_lshr(lua_State *lua)
{
    return apply(lua, fixed_lshr);
}

static int api_rotl(lua_State *lua)
{
    return apply(lua, fixed_rotl);
}

static int api_rotr(lua_State *lua)
{
    return apply(lua, fixed_rotr);
}

const luaL_Reg api_maths[] = {
    {"flr", api_flr},     {"ceil", api_ceil}, {"abs", api_abs},     {"sgn", api_sgn},
    {"min", api_min},     {"max", api_max},   {"mid", api_mid},     {"sqrt", api_sqrt},
    {"sin", api_sin},     {"cos", api_cos},   {"atan2", api_atan2}, {"rnd", api_rnd},
    {"srand", api_srand}, {"band", api_band}, {"bor", api_bor},     {"bxor", api_bxor},
    {"bnot", api_bnot},   {"shl", api_shl},   {"shr", api_shr},     {"lshr", api_lshr},
    {"rotl", api_rotl},   {"rotr", api_rotr}, {NULL, NULL},
};
