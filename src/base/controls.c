#include "base/controls.h"

#include <string.h>

void controls_clear_events(struct controls *controls)
{
    memset(controls->pressed, 0, PLAYER_COUNT);
    memset(controls->repeated, 0, PLAYER_COUNT);
    controls->mouse.dx = controls->mouse.dy = 0;
    controls->mouse.wheel = 0;
    controls->typed_count = 0;
    controls->paste.offset = controls->paste.length = 0;
    controls->paste.complete = false;
}

static bool devkit_changes(const struct controls *before, const struct controls *now)
{
    const struct mouse *mouse = &now->mouse;
    return mouse->x != before->mouse.x || mouse->y != before->mouse.y || mouse->dx || mouse->dy ||
           mouse->buttons != before->mouse.buttons || mouse->wheel ||
           memcmp(now->keys, before->keys, sizeof now->keys) != 0 || now->typed_count > 0 ||
           now->paste.length > 0 || now->paste.complete;
}

uint8_t controls_changed_players(const struct controls *before, const struct controls *now)
{
    uint8_t players = devkit_changes(before, now);
    for (int32_t player = 0; player < PLAYER_COUNT; player++)
        if (now->held[player] != before->held[player] || now->pressed[player] ||
            now->guessed[player] != before->guessed[player])
            players |= (uint8_t)(1 << player);
    return players;
}

void controls_copy_player(struct controls *to, const struct controls *from, int32_t player)
{
    to->held[player] = from->held[player];
    to->pressed[player] = from->pressed[player];
    to->guessed[player] = from->guessed[player];
    if (player > 0)
        return;
    to->mouse = from->mouse;
    memcpy(to->keys, from->keys, sizeof to->keys);
    to->typed_count = from->typed_count;
    memcpy(to->typed, from->typed, sizeof to->typed);
    to->paste = from->paste;
}
