// Colours are the nodes of a graph and pairs are its edges. As in Warnsdorff's rule, the walk takes
// the edge with the fewest onward edges, so that few are left unreachable. Each byte that it takes
// to move the cursor to a pair counts as one more edge.
#include "terminal/picture/colour_order.h"

enum {
    DEAD_END = 2 * COLOUR_LIMIT,
    MOST_CHOICES = 8, // of a colour's pairs; in a scaled picture it can have hundreds
};

struct pair_choice {
    struct colour_pair *pair;
    int32_t rank;
};

// Painted pairs are unlinked from a colour's list only when this search comes across them.
static void consider_pairs(struct dirty_runs *dirty, struct cell_position cursor, int32_t colour,
                           struct pair_choice *best)
{
    struct colour_pair **link = &dirty->work[colour].pairs;
    for (int32_t seen = 0; *link && seen < MOST_CHOICES;) {
        struct colour_pair *pair = *link;
        struct colour_pair **onward = &pair->next[pair->colours[1] == colour];
        if (pair->is_painted) {
            *link = *onward;
            continue;
        }
        const int32_t onward_edges = dirty->work[pair->colours[0]].pairs_pending +
                                     dirty->work[pair->colours[1]].pairs_pending - 2;
        int32_t rank = onward_edges == 0 ? DEAD_END : onward_edges;
        if (rank < best->rank)
            rank += cursor_move_cost(cursor, pair->first);
        if (rank < best->rank)
            *best = (struct pair_choice){pair, rank};
        link = onward;
        seen++;
    }
}

struct colour_pair *colour_order_next(struct dirty_runs *dirty, const struct text_output *output)
{
    const struct sgr_state *sgr = &output->sgr;
    while (dirty->first_pending < dirty->pair_count &&
           dirty->pairs[dirty->first_pending].is_painted)
        dirty->first_pending++;
    if (dirty->first_pending == dirty->pair_count)
        return NULL;
    struct pair_choice best = {dirty_runs_pair(dirty, sgr->paper, sgr->ink), 0};
    if (!best.pair || best.pair->is_painted) {
        best = (struct pair_choice){&dirty->pairs[dirty->first_pending], INT32_MAX};
        consider_pairs(dirty, output->cursor, sgr->paper, &best);
        consider_pairs(dirty, output->cursor, sgr->ink, &best);
    }
    best.pair->is_painted = true;
    dirty->work[best.pair->colours[0]].pairs_pending--;
    dirty->work[best.pair->colours[1]].pairs_pending--;
    return best.pair;
}
