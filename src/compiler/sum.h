// Inline sums and negations, which carry a bias from one term to the next; see finish.h.
#ifndef TP8_COMPILER_SUM_H
#define TP8_COMPILER_SUM_H

#include "compiler/guard.h"

struct operand lower_sum(struct operation *operation);
struct operand lower_negation(struct operation *operation);

#endif
