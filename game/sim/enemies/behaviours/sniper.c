// Shows a ray that follows its target, holds it still for a moment, and then fires along it.
#include "sim/enemies/hazard.h"
#include "sim/enemies/tactics.h"

#define BEAM_RADIUS 3.0f

enum { BEAM_TICKS = 6 };

void sniper_think(World *world, Enemy *enemy, const EnemyTarget *target) {
    if (enemy->state == ENEMY_MOVING) {
        tactics_keep_range(world, enemy, target, 0.4f);
        tactics_face(world, enemy, enemy->sees ? target->direction : enemy->body.velocity);
    } else {
        tactics_halt(enemy);
    }
    if (tactics_wind_up(world, enemy, enemy->sees))
        hazard_beam(world, enemy,
                    (Hazard){.radius = BEAM_RADIUS,
                             .warning = enemy->timer,
                             .active = BEAM_TICKS,
                             .follows_facing = true});
    const int held_ticks = by_difficulty(world, 40, 26, 24);
    if (enemy->state == ENEMY_WINDUP && enemy->timer > held_ticks) {
        const bool leads = world->setup.difficulty == DIFFICULTY_HARD && enemy->volley % 2 == 1;
        enemy->mark = tactics_lead(target, leads ? (float)held_ticks : 0);
        tactics_face(world, enemy, vec2_sub(enemy->mark, enemy->body.shape.center));
    }
    if (tactics_is_wound_up(enemy))
        enemy_set_state(enemy, ENEMY_ATTACKING, BEAM_TICKS);
    else if (enemy->state == ENEMY_ATTACKING && enemy->timer == 0)
        tactics_reload(world, enemy);
}
