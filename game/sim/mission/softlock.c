#include "sim/mission/softlock.h"

#include "sim/contact/groups.h"
#include "sim/mission/goal.h"
#include "sim/mission/outcome.h"
#include "sim/mission/reachability.h"
#include "sim/mission/recall.h"
#include "sim/mission/waves.h"
#include "sim/query.h"

enum { CHECK_EVERY_TICKS = 90, QUIET_TICKS = 10 * TICKS_PER_SECOND };

typedef struct Softlock {
    bool cautious_test_applies; // see softlock_calibrate
} Softlock;

void softlock_create(World *world) {
    world->scratch.softlock = NEW(Softlock);
}

void softlock_free(World *world) {
    free(world->scratch.softlock);
}

static bool exits_are_lost(const World *world) {
    bool any = false;
    for (HitboxCursor at = {0}; group_next(world, GROUP_ZONE, &at);) {
        if (world_object(world, at.hitbox.slot)->class != OBJECT_EXIT ||
            !reachable_at_start(world, at.hitbox.slot))
            continue;
        if (!reachability_has_lost_place(world, at.hitbox.slot))
            return false;
        any = true;
    }
    return any;
}

static bool a_target_is_lost(const World *world) {
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        if (reachability_may_be_stuck(enemy) && enemy_is_required(world, enemy) &&
            reachability_is_out_of_range(world, enemy->object, &enemy->body.shape))
            return true;
    }
    for (int i = 0; i < world->obstacles.count; i++) {
        const Obstacle *target = &world->obstacles.items[i];
        if (target->alive && obstacle_is_required(world, target) &&
            reachability_is_out_of_range(world, target->object, &target->body.shape))
            return true;
    }
    for (int i = 0; i < wave_objects(world)->count; i++) {
        const int index = wave_objects(world)->items[i];
        if (goal_awaits(world, index) && world->spawns[index].remaining == 0 &&
            !reachability_wave_can_come(world, world_object(world, index)->wave))
            return true;
    }
    return false;
}

static bool goal_is_lost(const World *world, bool cautious) {
    return exits_are_lost(world) ||
           (cautious && !world->progress.exit_open && a_target_is_lost(world));
}

static bool is_softlocked(World *world, bool cautious) {
    return reachability_has_shut_gates(world) &&
           reachability_flood(world, cautious ? GATES_CAUTIOUS : GATES_OPTIMISTIC) > 0 &&
           goal_is_lost(world, cautious);
}

void softlock_calibrate(World *world) {
    world->scratch.softlock->cautious_test_applies = !is_softlocked(world, true);
}

void softlock_update(World *world) {
    Progress *progress = &world->progress;
    progress->quiet++;
    if (progress->tick % CHECK_EVERY_TICKS != 0 || progress->outcome != OUTCOME_UNFINISHED ||
        world->level->goal == GOAL_NONE || progress->returning > 0)
        return;
    // During a fight too much is moving for the cautious test.
    const bool quiet = progress->quiet >= QUIET_TICKS;
    if (quiet)
        recall_strays(world);
    if (is_softlocked(world, quiet && world->scratch.softlock->cautious_test_applies))
        outcome_lose(world, LOSS_IMPOSSIBLE);
}
