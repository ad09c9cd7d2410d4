// Keeps its distance and shields ("wards") the allies that it can see, so that only slams hurt
// them.
#include "sim/enemies/tactics.h"
#include "sim/enemies/ward.h"

void warden_think(World *world, Enemy *enemy, const EnemyTarget *target) {
    tactics_keep_range(world, enemy, target, 0.6f);
    tactics_face(world, enemy, target->direction);
    if (enemy->timer == 0 || enemy->timer > WARD_RENEW_TICKS)
        ward_renew(enemy);
}
