// A rush that ploughs throws lighter allies out of its lane, and is not slowed by them.
#include "base/math/angle.h"
#include "sim/contact/slam.h"
#include "sim/enemies/abilities/abilities.h"
#include "sim/enemies/enemy.h"

#define FORWARD_SHARE 0.6f // how far a body goes the rush's way, for each unit that it goes aside

// The speed tells a rush from its other attacks.
static bool is_ploughing(const World *world, const Enemy *enemy) {
    return enemy->state == ENEMY_ATTACKING && enemy_abilities(world, enemy)->ploughs &&
           enemy_def(world, enemy)->rushes && enemy_can_act(enemy) &&
           vec2_dot(enemy->body.velocity, angle_vector(enemy->facing)) >
               enemy_rush_speed(world, enemy) / 2;
}

bool plough_aside(World *world, const Enemy *rusher, const Enemy *ally) {
    if (!is_ploughing(world, rusher))
        return false;
    const BodyRef victim = enemy_ref(world, ally);
    if (enemy_def(world, ally)->boss ||
        enemy_def(world, ally)->mass >= enemy_def(world, rusher)->mass ||
        slam_shove_speed(world, victim, 1, NO_PLAYER) == 0)
        return false;
    const Vec2 at = rusher->body.shape.center, ahead = angle_vector(rusher->facing);
    const Vec2 offset = vec2_sub(ally->body.shape.center, at), left = vec2_perp(ahead);
    if (ally->body.shoved == 0 && vec2_dot(offset, ahead) > 0 &&
        world_line_is_clear(world, BLOCKS_FLYERS, at, ally->body.shape.center)) {
        const Vec2 aside = vec2_dot(offset, left) < 0 ? vec2_negate(left) : left;
        // The nearest ship has baited the rush, so the slams are its own.
        abilities_scatter(world, victim,
                          vec2_normalize(vec2_add_scaled(aside, ahead, FORWARD_SHARE)), 1,
                          world_nearest_player(world, at));
    }
    return true;
}
