// The built-ins that set the draw state and the sprites' flags. Most return what they replace.
#include "machine/draw/canvas.h"
#include "machine/draw/palette.h"
#include "machine/draw/pen.h"
#include "machine/draw/sprite_sheet.h"
#include "machine/random.h"
#include "runtime/api/api.h"

enum { SCRIPTED_CLOCK = 0x65938a70 };
enum { RESET_CYCLES = 48, TABLE_ENTRY_CYCLES = 4, FLAG_COUNT = 8 };

// Observed: reset() seeds the generator with the date in seconds plus the player's age in
// milliseconds. Here the date is the cart's first seed, offset so that a scripted run, whose seed
// is 1, agrees with PICO-8 0.2.7 on the scripted date.
static fixed seed_from_clock(const struct runtime *runtime)
{
    const uint64_t age_ms = (uint64_t)runtime->age_ticks * 1000 / TICKS_PER_SECOND;
    return fixed_add(runtime->seed, (fixed)(uint32_t)(SCRIPTED_CLOCK - FIXED_ONE + age_ms));
}

static int api_reset(lua_State *lua)
{
    struct machine *const machine = api_machine(lua);
    machine_reset_registers(machine);
    random_seed(machine, seed_from_clock(runtime_of(lua)));
    machine->system_cycles += RESET_CYCLES;
    return 0;
}

static int api_color(lua_State *lua)
{
    struct machine *const machine = api_machine(lua);
    const uint8_t old = machine->ram[ADDR_PEN];
    pen_set(machine, arg_fixed(lua, 1, fixed_from_int(PEN_DEFAULT)));
    return push_int(lua, old);
}

static int api_camera(lua_State *lua)
{
    struct machine *const machine = api_machine(lua);
    const struct canvas old = canvas_open(machine);
    bytes_store(&machine->ram[ADDR_CAMERA], 2, (uint16_t)arg_int(lua, 1, 0));
    bytes_store(&machine->ram[ADDR_CAMERA + 2], 2, (uint16_t)arg_int(lua, 2, 0));
    return push_int(lua, old.camera_x) + push_int(lua, old.camera_y);
}

// Each edge is clamped separately, so a box that is inside out stays so.
static struct box confine(struct box box, struct box bounds)
{
    return (struct box){
        clamp(box.left, bounds.left, bounds.right), clamp(box.top, bounds.top, bounds.bottom),
        clamp(box.right, bounds.left, bounds.right), clamp(box.bottom, bounds.top, bounds.bottom)};
}

static int api_clip(lua_State *lua)
{
    struct machine *const machine = api_machine(lua);
    const uint8_t *const edges = &machine->ram[ADDR_CLIP];
    const struct box old = {edges[0], edges[1], edges[2], edges[3]};
    struct box clip = WHOLE_SCREEN;
    if (arg_count(lua) >= 4) {
        const struct point corner = {arg_int(lua, 1, 0), arg_int(lua, 2, 0)};
        clip = box_at(corner, arg_int(lua, 3, 0), arg_int(lua, 4, 0));
    }
    canvas_set_clip(machine, confine(arg_bool(lua, 5) ? confine(clip, old) : clip, WHOLE_SCREEN));
    push_int(lua, old.left);
    push_int(lua, old.top);
    push_int(lua, old.right - old.left);
    push_int(lua, old.bottom - old.top);
    return 4;
}

static bool is_palette(int32_t number)
{
    return number >= 0 && number < PALETTE_COUNT;
}

// pal(table, [palette]). Observed: a key must be a number, and any value will do.
static void set_colours(lua_State *lua, struct machine *machine)
{
    const int32_t palette = arg_int(lua, 2, PALETTE_DRAW);
    if (!is_palette(palette))
        return;
    lua_settop(lua, 1);
    for (lua_pushnil(lua); table_next(lua, 1); lua_pop(lua, 1)) {
        machine->system_cycles += TABLE_ENTRY_CYCLES;
        if (arg_type(lua, 2) == LUA_TNUMBER)
            palette_set(machine, (enum palette)palette, arg_int(lua, 2, 0),
                        (uint8_t)arg_int(lua, 3, 0));
    }
}

// pal([palette]). Observed: -1, or any non-number, resets every palette.
static void reset_colours(lua_State *lua, struct machine *machine)
{
    const int32_t palette = arg_type(lua, 1) == LUA_TNUMBER ? arg_int(lua, 1, 0) : -1;
    if (palette == -1)
        palette_reset_all(machine);
    else if (is_palette(palette))
        palette_reset(machine, (enum palette)palette);
}

static int api_pal(lua_State *lua)
{
    struct machine *const machine = api_machine(lua);
    if (arg_type(lua, 1) == LUA_TTABLE) {
        set_colours(lua, machine);
        return 0;
    }
    if (arg_count(lua) < 2) {
        reset_colours(lua, machine);
        return 0;
    }
    const int32_t palette = arg_int(lua, 3, PALETTE_DRAW);
    if (!is_palette(palette))
        return push_int(lua, 0);
    return push_int(lua, palette_set(machine, (enum palette)palette, arg_int(lua, 1, 0),
                                     (uint8_t)arg_int(lua, 2, 0)));
}

// palt(colour, transparent), or palt([bits]) with colour 0 in the highest of 16 bits.
static int api_palt(lua_State *lua)
{
    struct machine *const machine = api_machine(lua);
    if (arg_count(lua) >= 2)
        return push_bool(lua,
                         palette_set_transparent(machine, arg_int(lua, 1, 0), arg_bool(lua, 2)));
    const uint16_t bits = (uint16_t)arg_int(lua, 1, 1 << (COLOUR_COUNT - 1));
    return push_int(lua, palette_set_transparency(machine, bits));
}

// The pattern is the whole part of the number, and the flags are the first bits of its fraction.
// Observed: the result leaves out the third flag.
static int api_fillp(lua_State *lua)
{
    enum { TRANSPARENT = 0x8000, SPRITES = 0x4000, SECOND_PALETTE = 0x2000 };
    uint8_t *const ram = api_machine(lua)->ram;
    const fixed old = fixed_from_int((int32_t)bytes_load(&ram[ADDR_FILL_PATTERN], 2)) |
                      (ram[ADDR_FILL_FLAGS] & FILL_TRANSPARENT ? TRANSPARENT : 0) |
                      (ram[ADDR_FILL_FLAGS] & FILL_SPRITES ? SPRITES : 0);
    const fixed fill = arg_fixed(lua, 1, 0);
    bytes_store(&ram[ADDR_FILL_PATTERN], 2, (uint16_t)fixed_to_int(fill));
    ram[ADDR_FILL_FLAGS] = (uint8_t)((fill & TRANSPARENT ? FILL_TRANSPARENT : 0) |
                                     (fill & SPRITES ? FILL_SPRITES : 0) |
                                     (fill & SECOND_PALETTE ? FILL_SECOND_PALETTE : 0));
    return push_fixed(lua, old);
}

// The flags of the sprite that the first argument names, or NULL if there is none.
static inline uint8_t *arg_flags(lua_State *lua)
{
    const int32_t sprite = arg_int(lua, 1, 0);
    if (sprite < 0 || sprite >= SPRITE_COUNT)
        return NULL;
    return &api_machine(lua)->ram[ADDR_SPRITE_FLAGS + sprite];
}

// The bit of the flag that the second argument names, or 0.
static inline int32_t arg_flag_bit(lua_State *lua)
{
    const int32_t flag = arg_int(lua, 2, 0);
    return flag >= 0 && flag < FLAG_COUNT ? 1 << flag : 0;
}

static int api_fget(lua_State *lua)
{
    const int count = arg_count(lua);
    if (count == 0)
        return 0;
    const uint8_t *const flags = arg_flags(lua);
    const uint8_t all = flags ? *flags : 0;
    return count == 1 ? push_int(lua, all) : push_bool(lua, all & arg_flag_bit(lua));
}

static int api_fset(lua_State *lua)
{
    uint8_t *const flags = arg_flags(lua);
    if (!flags || arg_count(lua) < 2)
        return 0;
    if (arg_count(lua) == 2)
        *flags = (uint8_t)arg_int(lua, 2, 0);
    else if (arg_bool(lua, 3))
        *flags |= (uint8_t)arg_flag_bit(lua);
    else
        *flags &= (uint8_t)~arg_flag_bit(lua);
    return 0;
}

const luaL_Reg api_draw_state[] = {
    {"camera", api_camera}, {"clip", api_clip}, {"color", api_color}, {"fget", api_fget},
    {"fillp", api_fillp},   {"fset", api_fset}, {"pal", api_pal},     {"palt", api_palt},
    {"reset", api_reset},   {NULL, NULL},
};
