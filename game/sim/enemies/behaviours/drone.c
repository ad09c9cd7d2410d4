// Circles its target, flying over crates, pillars and pits, and fires needles where the target is
// heading.
#include "sim/enemies/tactics.h"

#define NEEDLE_STEP 11.0f

void drone_think(World *world, Enemy *enemy, const EnemyTarget *target) {
    const EnemyDef *def = enemy_def(world, enemy);
    const Vec2 from = enemy->body.shape.center;
    tactics_keep_range(world, enemy, target, 1);
    const float lead_share = (float)by_difficulty(world, 0, 6, 6) / 10;
    enemy->mark = tactics_lead(target, lead_share * target->distance / def->shot_speed);
    tactics_face(world, enemy, enemy->sees ? vec2_sub(enemy->mark, from) : enemy->body.velocity);
    tactics_wind_up(world, enemy, enemy->sees);
    if (tactics_is_wound_up(enemy)) {
        tactics_fire(world, enemy,
                     (Volley){.count = def->shots + by_difficulty(world, 0, 0, 2),
                              .degrees = enemy->facing,
                              .step = NEEDLE_STEP,
                              .style = BULLET_NEEDLE});
        tactics_reload(world, enemy);
    }
}
