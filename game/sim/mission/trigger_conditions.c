// The conditions that trigger events watch.
#include "sim/mission/census.h"
#include "sim/mission/trigger_hooks.h"
#include "sim/mission/waves.h"

bool level_has_started(const World *world, int name) {
    (void)world;
    (void)name;
    return true;
}

bool area_has_ship(const World *world, int name) {
    return census_of(world, name)->entered;
}

// The wave must have started, even if this difficulty leaves it empty.
bool all_are_dead(const World *world, int name) {
    return census_of(world, name)->living == 0 && !wave_is_awaited(world, name);
}

bool plate_is_down(const World *world, int name) {
    return census_of(world, name)->pressed;
}

bool pickup_was_taken(const World *world, int name) {
    return world->names[name].taken;
}
