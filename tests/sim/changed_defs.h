// Lets a test change a kind's definition, as a user's .def file would. The change holds for the
// arenas that the test opens afterwards, and ends with the test's process.
#pragma once

#include "sim/arena.h"

static inline Defs *changed_defs(void) {
    return (Defs *)(uintptr_t)arena_open(SANDBOX)->world->defs; // NOLINT(performance-no-int-to-ptr)
}

static inline EnemyDef *changed_enemy(const char *kind) {
    Defs *defs = changed_defs();
    return &defs->enemies[defs_find_enemy(defs, kind)];
}

static inline int enemy_kind(const char *kind) {
    return defs_find_enemy(changed_defs(), kind);
}
