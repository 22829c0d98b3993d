#include "terminal/slow_link.h"

enum {
    SLOWEST_PICTURE = 50 * MILLISECOND,  // that still makes a game: 20 a second
    LONGEST_COUNTED = 250 * MILLISECOND, // so that a cut to a new scene does not decide it alone
    PATIENCE = 600 * MILLISECOND,
    RECOVERY = 3, // times the speed. Changing form with each scene would be worse than either form.
};

bool slow_link_count(struct slow_link *link, const struct pacer *pacer, size_t bytes)
{
    const size_t speed = pacer_bytes_in(pacer, SECOND) + 1;
    if (link->is_frugal) {
        if (speed / RECOVERY >= link->speed_then)
            *link = (struct slow_link){0};
        return !link->is_frugal;
    }
    const micros time = earlier((micros)bytes * SECOND / (micros)speed, LONGEST_COUNTED);
    link->behind = later(link->behind + time - SLOWEST_PICTURE, 0);
    link->speed_then = speed;
    return link->is_frugal = link->behind > PATIENCE;
}
