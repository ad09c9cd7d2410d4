// Keeps its distance and shields ("wards") the allies that it can see, so that only slams hurt
// them. It cannot ward a warden or a boss, so there is always an enemy that can be shot.
#include "sim/enemies/tactics.h"

#define WARD_RANGE (8 * TILE)

enum { RENEW_TICKS = 10 };

static void ward_allies(World *world, const Enemy *warden) {
    const Vec2 from = warden->body.shape.center;
    int wards = by_difficulty(world, 2, 4, 7);
    for (int i = 0; i < world->enemies.count && wards > 0; i++) {
        Enemy *ally = &world->enemies.items[i];
        const EnemyDef *def = enemy_def(world, ally);
        if (!enemy_is_present(ally) || BEHAVIOUR_TRAITS[def->behaviour].wards || def->boss ||
            def->practice || vec2_distance(from, ally->body.shape.center) > WARD_RANGE ||
            !world_line_is_clear(world, BLOCKS_SIGHT, from, ally->body.shape.center))
            continue;
        ally->warded = RENEW_TICKS + 2;
        ally->warden = enemy_handle(world, warden);
        wards--;
    }
}

void warden_think(World *world, Enemy *enemy, const EnemyTarget *target) {
    tactics_keep_range(world, enemy, target, 0.6f);
    tactics_face(world, enemy, target->direction);
    if (enemy->timer == 0 || enemy->timer > RENEW_TICKS) {
        ward_allies(world, enemy);
        enemy_set_state(enemy, ENEMY_MOVING, RENEW_TICKS);
    }
}
