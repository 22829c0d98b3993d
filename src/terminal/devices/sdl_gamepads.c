// The few calls are declared here, so that building tp8 does not need SDL's headers and the many
// packages that come with them.
#include "terminal/devices/sdl_gamepads.h"

#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "os/library.h"

enum { INIT_GAMECONTROLLER = 0x2000, AXIS_LEFT_X = 0, AXIS_LEFT_Y = 1 };
enum { PAD_A, PAD_B, PAD_X, PAD_Y, PAD_START = 6, PAD_UP = 11, PAD_DOWN, PAD_LEFT, PAD_RIGHT };

enum { READ_EVERY_MS = 4, SEARCH_EVERY_MS = 500 }; // with a pad plugged in, and with none
enum { DEAD_ZONE = 12540 }; // sin 22.5°, so that eight directions share a stick's rim equally

struct sdl_pad;

struct sdl {
    int (*Init)(uint32_t systems);
    int (*NumJoysticks)(void);
    int (*JoystickEventState)(int is_on);
    int (*GameControllerEventState)(int is_on);
    void (*GameControllerUpdate)(void);
    struct sdl_pad *(*GameControllerOpen)(int index);
    void (*GameControllerClose)(struct sdl_pad *pad);
    int (*GameControllerGetAttached)(struct sdl_pad *pad);
    uint8_t (*GameControllerGetButton)(struct sdl_pad *pad, int button);
    int16_t (*GameControllerGetAxis)(struct sdl_pad *pad, int axis);

    struct sdl_pad *pads[PLAYER_COUNT];
};

static bool load(struct sdl *sdl)
{
    void *library = library_open("SDL2-2.0", 0);
#define FIND(name) library_find(library, "SDL_" #name, (void *)&sdl->name)
    return library && FIND(Init) && FIND(NumJoysticks) && FIND(JoystickEventState) &&
           FIND(GameControllerEventState) && FIND(GameControllerUpdate) &&
           FIND(GameControllerOpen) && FIND(GameControllerClose) &&
           FIND(GameControllerGetAttached) && FIND(GameControllerGetButton) &&
           FIND(GameControllerGetAxis);
}

// PLAYER_COUNT if no player has `pad`.
static size_t player_with(const struct sdl *sdl, const struct sdl_pad *pad)
{
    size_t player = 0;
    while (player < PLAYER_COUNT && sdl->pads[player] != pad)
        player++;
    return player;
}

// A pad keeps its player until it is unplugged, and a new one takes the first who has none.
static void assign_players(struct sdl *sdl)
{
    for (size_t player = 0; player < PLAYER_COUNT; player++) {
        if (sdl->pads[player] && !sdl->GameControllerGetAttached(sdl->pads[player])) {
            sdl->GameControllerClose(sdl->pads[player]);
            sdl->pads[player] = NULL;
        }
    }
    for (int index = 0; index < sdl->NumJoysticks(); index++) {
        struct sdl_pad *pad = sdl->GameControllerOpen(index); // counts a reference, if it is open
        const size_t vacant = player_with(sdl, NULL);
        if (vacant < PLAYER_COUNT && player_with(sdl, pad) == PLAYER_COUNT)
            sdl->pads[vacant] = pad;
        else if (pad)
            sdl->GameControllerClose(pad);
    }
}

static uint8_t held_buttons(const struct sdl *sdl, struct sdl_pad *pad)
{
    static const uint8_t buttons[][2] = {
        {PAD_LEFT, BUTTON_LEFT}, {PAD_RIGHT, BUTTON_RIGHT}, {PAD_UP, BUTTON_UP},
        {PAD_DOWN, BUTTON_DOWN}, {PAD_A, BUTTON_O},         {PAD_Y, BUTTON_O},
        {PAD_B, BUTTON_X},       {PAD_X, BUTTON_X},         {PAD_START, BUTTON_PAUSE},
    };
    const int16_t x = sdl->GameControllerGetAxis(pad, AXIS_LEFT_X);
    const int16_t y = sdl->GameControllerGetAxis(pad, AXIS_LEFT_Y);
    int32_t held = (x < -DEAD_ZONE) << BUTTON_LEFT | (x > DEAD_ZONE) << BUTTON_RIGHT |
                   (y < -DEAD_ZONE) << BUTTON_UP | (y > DEAD_ZONE) << BUTTON_DOWN;
    for (size_t i = 0; i < sizeof buttons / sizeof *buttons; i++)
        held |= sdl->GameControllerGetButton(pad, buttons[i][0]) << buttons[i][1];
    return (uint8_t)held;
}

static struct gamepad_state read_state(struct sdl *sdl)
{
    struct gamepad_state state = {0};
    sdl->GameControllerUpdate();
    assign_players(sdl);
    for (size_t player = 0; player < PLAYER_COUNT; player++) {
        if (sdl->pads[player]) {
            state.plugged |= (uint8_t)(1 << player);
            state.held[player] = held_buttons(sdl, sdl->pads[player]);
        }
    }
    return state;
}

int sdl_gamepads_serve(int socket, const void *context)
{
    (void)context;
    setenv("SDL_NO_SIGNAL_HANDLERS", "1", true);
    struct sdl sdl = {0};
    if (!load(&sdl) || sdl.Init(INIT_GAMECONTROLLER) != 0)
        return EXIT_FAILURE;
    sdl.JoystickEventState(false); // nothing would empty the queue
    sdl.GameControllerEventState(false);

    struct gamepad_state state = read_state(&sdl);
    while (write(socket, &state, sizeof state) == sizeof state) {
        const struct gamepad_state sent = state;
        for (; memcmp(&sent, &state, sizeof state) == 0; state = read_state(&sdl))
            if (poll(&(struct pollfd){.fd = socket, .events = POLLIN}, 1,
                     state.plugged ? READ_EVERY_MS : SEARCH_EVERY_MS) > 0)
                return EXIT_SUCCESS;
    }
    return EXIT_FAILURE;
}
