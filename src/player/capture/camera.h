// The pictures and GIFs that the user asks for, by an option or by a key.
#ifndef TP8_PLAYER_CAPTURE_CAMERA_H
#define TP8_PLAYER_CAPTURE_CAMERA_H

#include "player/world.h"

struct camera {
    struct world *world;
    FILE *screenshot, *gif; // those of the options, or NULL
};

// Close it even if this fails.
bool camera_open(struct camera *camera, struct world *world, const struct cart *cart,
                 struct problem *problem);

// `last` is NULL if there has been no frame. False, having told the journal, if a file is not
// whole.
bool camera_close(struct camera *camera, const struct picture *last);

// Each writes a new file in the data folder, and says in `outcome` where it is or what went wrong.
void camera_save_screenshot(const struct camera *camera, const struct picture *picture,
                            struct message *outcome);
void camera_save_gif(const struct camera *camera, struct message *outcome);

#endif
