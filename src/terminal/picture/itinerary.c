// Colours are the nodes of a graph and pairs its edges. Like a knight's tour by Warnsdorff's rule,
// the walk takes the edge with the fewest ways on, so that few are left stranded.
#include "terminal/picture/itinerary.h"

enum {
    DEAD_END = 2 * COLOUR_LIMIT,
    MOST_CHOICES = 8, // of a colour's pairs; in a scaled picture it can have hundreds
};

struct choice {
    struct pair *pair;
    int32_t rank;
};

// Painted pairs leave a colour's list only when this comes across them.
static void consider_pairs(struct patches *patches, int32_t colour, struct choice *best)
{
    struct pair **link = &patches->work[colour].pairs;
    for (int32_t seen = 0; *link && seen < MOST_CHOICES;) {
        struct pair *pair = *link;
        struct pair **onward = &pair->next[pair->colours[1] == colour];
        if (pair->is_painted) {
            *link = *onward;
            continue;
        }
        const int32_t ways_on = patches->work[pair->colours[0]].pairs_pending +
                                patches->work[pair->colours[1]].pairs_pending - 2;
        const int32_t rank = ways_on == 0 ? DEAD_END : ways_on;
        if (rank < best->rank)
            *best = (struct choice){pair, rank};
        link = onward;
        seen++;
    }
}

struct pair *itinerary_next(struct patches *patches, const struct pen *pen)
{
    while (patches->first_pending < patches->pair_count &&
           patches->pairs[patches->first_pending].is_painted)
        patches->first_pending++;
    if (patches->first_pending == patches->pair_count)
        return NULL;
    struct choice best = {patches_pair(patches, pen->paper, pen->ink), 0};
    if (!best.pair || best.pair->is_painted) {
        best = (struct choice){&patches->pairs[patches->first_pending], INT32_MAX};
        consider_pairs(patches, pen->paper, &best);
        consider_pairs(patches, pen->ink, &best);
    }
    best.pair->is_painted = true;
    patches->work[best.pair->colours[0]].pairs_pending--;
    patches->work[best.pair->colours[1]].pairs_pending--;
    return best.pair;
}
