// A snapshot is a copy of the runtime and its heap, taken between two frames. It holds addresses,
// so it can be restored only to the runtime that it was taken from.
#ifndef TP8_RUNTIME_SNAPSHOT_H
#define TP8_RUNTIME_SNAPSHOT_H

#include "runtime/runtime.h"

struct snapshot;

// The bytes that a snapshot would keep in use, if it were taken now.
size_t snapshot_size(const struct runtime *runtime);

// Returns NULL if there is not enough memory.
struct snapshot *snapshot_take(const struct runtime *runtime);
void snapshot_restore(const struct snapshot *snapshot, struct runtime *runtime);
void snapshot_free(struct snapshot *snapshot);

#endif
