// Fuzzes every built-in, with any arguments, on any memory. An input is a list of actions, most of
// them calls, which a small cart fetches and makes one by one.
#include <stdlib.h>

#include "fuzz/console.h"
#include "runtime/api/api.h"

enum { FRAME_LIMIT = 24, ARGUMENT_LIMIT = 12, SHORT_TEXT = 64 };

// Each call is a coroutine, so that its error ends nothing else. The coroutine and its result are
// kept, to be the arguments of later calls. A confined call is made from a __len, where nothing can
// yield.
static const char driver[] =
    "local functions={} "
    "for _,value in pairs(_ENV) do "
    " if type(value)=='function' then add(functions,value) end "
    "end "
    "local meta={__len=function() return 40 end,__eq=rawequal,__index=max,__call=flip,"
    " __tostring=function() flip() return '\\^1x' end,__pairs=next} "
    "local values={{},{1,2,3,4},{[0]=7,a=8,[0.5]='9'},meta,setmetatable({},meta),yield,flip,cls,"
    " 'screen','pause','reset','go_back','set_filename','@clip','#','0x1.8',cocreate(yield)} "
    "local made=#values "
    "local function call(confined,action,...) "
    " if not action then return flip() end "
    " local thread,arguments=cocreate(action),pack(...) "
    " local function make() "
    "  local _,result=coresume(thread,unpack(arguments,1,arguments.n)) "
    "  values[made+1],values[made+2]=result or false,values[made+1] or false "
    " end "
    " if confined then coresume(cocreate(count),setmetatable({},{__len=make})) else make() end "
    " if costatus(thread)!='dead' then values[made]=thread end "
    "end "
    "while not rawget(_ENV,'next_call') do flip() end "
    "while true do call(next_call(functions,values)) end";

struct session {
    struct fuzz_console console; // first, so that the host's context leads here
    struct sample actions;
    struct controls controls;
};

enum action {
    ACTION_FLIP,
    ACTION_PRESS,
    ACTION_WRITE,
    ACTION_SET_REGISTER,
    ACTION_SCRAMBLE,
    ACTION_CONFINED
};
enum { ACTION_KINDS = 16 }; // the rest are plain calls

enum argument {
    ARGUMENT_DIGIT,
    ARGUMENT_BYTE,
    ARGUMENT_EDGE,
    ARGUMENT_NUMBER,
    ARGUMENT_TEXT,
    ARGUMENT_BOOLEAN,
    ARGUMENT_NIL,
    ARGUMENT_VALUE,
    ARGUMENT_KINDS
};

enum { FUNCTIONS = 1, VALUES };

static void push_item(lua_State *lua, int list, struct sample *actions)
{
    lua_rawgeti(lua, list, (int)(sample_byte(actions) % lua_rawlen(lua, list)) + 1);
}

static void push_argument(lua_State *lua, struct sample *actions)
{
    static const int32_t edges[] = {INT16_MIN, INT16_MAX, -1, 0, 128, 256, 0x808, 0x5f00};
    const uint8_t choice = sample_byte(actions), detail = choice / ARGUMENT_KINDS;
    fixed number = 0;
    struct sample text;
    switch (choice % ARGUMENT_KINDS) {
    case ARGUMENT_DIGIT: push_int(lua, detail - 4); break;
    case ARGUMENT_BYTE: push_int(lua, sample_byte(actions) - 2 * detail); break;
    case ARGUMENT_EDGE: // or the number just below it
        push_fixed(lua, (fixed)((uint32_t)fixed_from_int(edges[detail / 4]) - detail % 2));
        break;
    case ARGUMENT_NUMBER:
        sample_fill(actions, &number, sizeof number);
        push_fixed(lua, number);
        break;
    case ARGUMENT_TEXT:
        text = sample_take(actions, sample_byte(actions) % SHORT_TEXT);
        lua_pushlstring(lua, (const char *)text.bytes, text.size);
        break;
    case ARGUMENT_BOOLEAN: push_bool(lua, detail % 2); break;
    case ARGUMENT_NIL: lua_pushnil(lua); break;
    default: push_item(lua, VALUES, actions);
    }
}

static int push_call(lua_State *lua, struct sample *actions)
{
    push_item(lua, FUNCTIONS, actions);
    const int count = sample_byte(actions) % ARGUMENT_LIMIT;
    for (int i = 0; i < count; i++)
        push_argument(lua, actions);
    return 1 + count;
}

// Overwrites some bytes of memory, with the input's own or with noise.
static void overwrite(uint8_t *ram, struct sample *actions, bool with_noise)
{
    uint16_t address = 0;
    sample_fill(actions, &address, sizeof address);
    const size_t size = sample_byte(actions);
    unsigned seed = address;
    for (size_t i = 0; i < (with_noise ? size * size : size % SHORT_TEXT); i++)
        ram[address++] = with_noise ? (uint8_t)rand_r(&seed) : sample_byte(actions);
}

// Returns whether the call is confined, its function and its arguments; or nothing for a flip.
static int next_call(lua_State *lua)
{
    struct session *session = api_host(lua)->context;
    struct sample *actions = &session->actions;
    uint8_t *ram = api_machine(lua)->ram;
    for (;;) {
        const uint8_t action = sample_byte(actions) % ACTION_KINDS;
        switch (action) {
        case ACTION_FLIP: return 0;
        case ACTION_PRESS:
            session->controls.held[0] = sample_byte(actions) % (1 << BUTTON_COUNT);
            break;
        case ACTION_WRITE:
        case ACTION_SCRAMBLE: overwrite(ram, actions, action == ACTION_SCRAMBLE); break;
        case ACTION_SET_REGISTER: {
            uint8_t *place = &ram[ADDR_DRAW_PALETTE + sample_byte(actions) / 2];
            *place = sample_byte(actions);
            break;
        }
        default: push_bool(lua, action == ACTION_CONFINED); return 1 + push_call(lua, actions);
        }
    }
}

void fuzz(struct sample sample)
{
    struct session session = {.actions = sample};
    struct fuzz_console *console = &session.console;
    fuzz_console_open(console, (struct sample){(const uint8_t *)driver, sizeof driver - 1});
    for (int32_t frame = 0; frame < FRAME_LIMIT && (frame == 0 || session.actions.size > 0);
         frame++) {
        const struct controls controls = session.controls;
        if (!fuzz_console_play(console, &controls)) {
            require(frame > 0, "the driver starts");
            break;
        }
        lua_register(console->runtime->lua, "next_call", next_call);
        if (runtime_is_paused(console->runtime))
            session.controls.held[0] = sample_byte(&session.actions) % (1 << BUTTON_COUNT);
    }
    fuzz_console_close(console);
}
