#include "bot/enemies.h"

#include "sim/contact/slam.h"
#include "sim/enemies/plating.h"

bool enemy_is_light(const World *world, const Enemy *enemy) {
    const float mass = body_mass(world, enemy_ref(world, enemy));
    return mass > 0 && mass <= HEAVY_MASS && !enemy_def(world, enemy)->boss;
}

bool enemy_needs_slam(const World *world, const Enemy *enemy) {
    for (int part = 0; enemy->plating > 0 && part < enemy_def(world, enemy)->part_count; part++)
        if (enemy_has_part(world, enemy, part) && !plating_stops(world, enemy, part, CAUSE_SHOT))
            return false;
    return enemy->plating > 0;
}

bool enemy_needs_missile(const World *world, const Enemy *enemy) {
    return enemy_needs_slam(world, enemy) &&
           slam_shove_speed(world, enemy_ref(world, enemy), 1, NO_PLAYER) == 0;
}
