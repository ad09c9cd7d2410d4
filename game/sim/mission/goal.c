#include "sim/mission/goal.h"

#include "level/objects.h"
#include "sim/contact/groups.h"
#include "sim/fixtures/checkpoint.h"
#include "sim/mission/outcome.h"
#include "sim/mission/waves.h"
#include "sim/query.h"
#include "sim/state/emit.h"

enum { MOST_COUNTED = 999999999 };

bool goal_awaits(const World *world, int index) {
    const LevelObject *object = world_object(world, index);
    return object->class == OBJECT_ENEMY && object_is_to_come(world, index) &&
           enemy_is_required(world, &(Enemy){.kind = object->kind, .object = index});
}

// How many enemies and obstacles the goal still asks for. Sets `more` when some have yet to spawn.
static int count_remaining(const World *world, bool *more) {
    const ObjectIndices *in_waves = wave_objects(world);
    int remaining = 0;
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        remaining += enemy->alive && enemy_is_required(world, enemy);
    }
    for (int i = 0; i < world->obstacles.count; i++) {
        const Obstacle *obstacle = &world->obstacles.items[i];
        const LevelObject *object = world_object(world, obstacle->object);
        if (obstacle->alive && obstacle_is_required(world, obstacle))
            remaining++;
        else if (obstacle_has_more_to_spawn(world, obstacle) &&
                 object_must_die(world->level, world->defs, object))
            remaining = min_int(remaining + object->brood.total - obstacle->made, MOST_COUNTED);
    }
    *more = false;
    for (int i = 0; i < in_waves->count; i++) {
        const int index = in_waves->items[i];
        if (goal_awaits(world, index)) {
            remaining = min_int(remaining + world->spawns[index].remaining, MOST_COUNTED);
            *more = true;
        }
    }
    return remaining;
}

void goal_init(World *world) {
    bool more;
    world->progress.remaining = count_remaining(world, &more);
    world->progress.exit_open = world->level->goal == GOAL_EXIT;
}

static void open_exits(World *world) {
    for (HitboxCursor at = {0}; group_next(world, GROUP_ZONE, &at);) {
        if (world_object(world, at.hitbox.slot)->class == OBJECT_EXIT) {
            world->progress.exit_open = true;
            emit_event_at(world, EVENT_EXIT_OPENED, at.hitbox.shape.center, NO_KIND);
        }
    }
}

void goal_update(World *world) {
    Progress *progress = &world->progress;
    if (progress->outcome != OUTCOME_UNFINISHED)
        return;
    bool more;
    progress->remaining = count_remaining(world, &more);
    const int ticks_left = world_ticks_left(world);
    const bool met = ticks_left >= 0 ? ticks_left == 0 : progress->remaining == 0 && !more;
    if (world_nearest_player(world, vec2(0, 0)) == NO_PLAYER) {
        if (!checkpoint_rescues(world))
            outcome_lose(world, LOSS_DESTROYED);
    } else if (met && !progress->exit_open && world->level->goal != GOAL_NONE &&
               world->level->goal != GOAL_SCRIPT) {
        open_exits(world);
        if (!progress->exit_open)
            outcome_win(world);
    }
}
