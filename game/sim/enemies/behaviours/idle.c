// Does nothing, and comes to rest when it has been knocked.
#include "sim/enemies/tactics.h"

void idle_think(World *world, Enemy *enemy, const EnemyTarget *target) {
    (void)world;
    (void)target;
    tactics_halt(enemy);
}
