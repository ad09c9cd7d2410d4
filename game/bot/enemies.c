#include "bot/enemies.h"

#include "base/math/angle.h"
#include "sim/contact/slam.h"
#include "sim/enemies/abilities/abilities.h"
#include "sim/enemies/plating.h"

#define TURN_MARGIN 18.0f // degrees

enum { STUN_MARGIN_TICKS = 10 }; // a dash may take that long to arrive

bool enemy_is_light(const World *world, const Enemy *enemy) {
    const float mass = body_mass(world, enemy_ref(world, enemy));
    return mass > 0 && mass <= HEAVY_MASS && !enemy_def(world, enemy)->boss;
}

bool enemy_bristles_at(const World *world, const Enemy *enemy, Vec2 from) {
    const float arc = enemy_abilities(world, enemy)->spikes;
    return arc > 0 && enemy->body.shoved == 0 && enemy->stunned <= STUN_MARGIN_TICKS &&
           fabsf(angle_wrap(angle_of(vec2_sub(from, enemy->body.shape.center)) - enemy->facing)) <
               arc / 2 + TURN_MARGIN;
}

bool enemy_needs_slam(const World *world, const Enemy *enemy) {
    for (int part = 0; enemy->plating > 0 && part < enemy_def(world, enemy)->part_count; part++)
        if (enemy_has_part(world, enemy, part) && !plating_stops(world, enemy, part, CAUSE_SHOT))
            return false;
    return enemy->plating > 0;
}

bool enemy_needs_missile(const World *world, const Enemy *enemy) {
    return enemy_needs_slam(world, enemy) && !enemy->chained &&
           slam_shove_speed(world, enemy_ref(world, enemy), 1, NO_PLAYER) == 0;
}
