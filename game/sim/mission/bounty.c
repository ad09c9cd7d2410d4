#include "sim/mission/bounty.h"

#include "sim/query.h"

Worth bounty_for_birth(Enemy *parent, int batch) {
    if (parent->worth != WORTH_FULL || parent->paid_births >= PAID_BATCHES * batch)
        return WORTH_NOTHING;
    parent->paid_births++;
    return WORTH_ITSELF;
}

bool level_is_endless(const Level *level, const WavePlan *plans) {
    for (int i = 0; i < level->objects.count && level->goal == GOAL_NONE; i++) {
        const LevelObject *object = &level->objects.items[i];
        if (object->grow > 0 && object->wave != NO_NAME && plans[object->wave].endless)
            return true;
    }
    return false;
}

bool bounty_for_copy(const World *world, int index, WavePlan plan) {
    if (!plan.endless || world_ticks_left(world) > 0)
        return true;
    const LevelObject *object = world_object(world, index);
    int paid = 0;
    for (int earlier = 0; earlier < PAID_COMINGS; earlier++)
        paid += object->class == OBJECT_ENEMY
                    ? wave_copies(world->defs, object, earlier, world->setup.player_count)
                    : 1;
    return world->spawns[index].placed < paid;
}

// A bullet that outlives its enemy is charged to whatever has that slot, whose pay is limited too.
bool bounty_for_graze(World *world, const BulletInfo *bullet) {
    if (bullet->shooter == NO_KIND || bullet->owner >= world->enemies.count)
        return true;
    Enemy *shooter = &world->enemies.items[bullet->owner];
    const int paid = enemy_def(world, shooter)->boss ? PAID_BOSS_GRAZES : PAID_GRAZES;
    if (shooter->worth == WORTH_NOTHING || shooter->paid_grazes >= paid)
        return false;
    shooter->paid_grazes++;
    return true;
}
