#include "terminal/slow_link.h"

enum {
    SLOWEST_PICTURE = 50 * MILLISECOND,  // 20 a second are still playable
    LONGEST_COUNTED = 250 * MILLISECOND, // so that a cut to a new scene does not decide it alone
    MOST_BEHIND = 600 * MILLISECOND,
    RECOVERY = 3, // the gain in speed that undoes the change; less would make the form flicker
};

bool slow_link_count(struct slow_link *link, const struct pacer *pacer, size_t bytes)
{
    const size_t speed = pacer_bytes_in(pacer, SECOND) + 1;
    if (link->is_slow) {
        if (speed / RECOVERY >= link->slow_speed)
            *link = (struct slow_link){0};
        return !link->is_slow;
    }
    const micros time = earlier((micros)bytes * SECOND / (micros)speed, LONGEST_COUNTED);
    link->behind = later(link->behind + time - SLOWEST_PICTURE, 0);
    link->slow_speed = speed;
    return link->is_slow = link->behind > MOST_BEHIND;
}
