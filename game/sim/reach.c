#include "sim/reach.h"

#include <string.h>

#include "sim/enemy.h"
#include "sim/goal.h"
#include "sim/query.h"
#include "sim/report.h"
#include "sim/scratch.h"
#include "sim/triggers.h"

enum { MAX_ROUNDS = 12, LOOK_TICKS = 90, STRAY_TICKS = 10 * TICKS_PER_SECOND };

// What could still weigh down a plate, besides the ship that has to go through.
static int count_weights(const World *world) {
    int weights = world->setup.player_count - 1;
    for (int i = 0; i < world->obstacles.count; i++)
        weights += world->obstacles.items[i].alive &&
                   obstacle_def(world, &world->obstacles.items[i])->mass > 0;
    for (int i = 0; i < world->enemies.count; i++)
        weights +=
            world->enemies.items[i].alive && enemy_def(world, &world->enemies.items[i])->mass > 0;
    for (int i = 0; i < world->level->triggers.count; i++) {
        const Trigger *trigger = &world->level->triggers.items[i];
        for (int a = 0; a < trigger->action_count && trigger_is_live(world, i); a++) {
            const Action *action = &world->level->actions.items[trigger->first_action + a];
            if (action->verb == DO_SPAWN && action->name != NO_NAME &&
                !world->names[action->name].stopped)
                return LEVEL_MAX_OBJECTS;
        }
    }
    for (int i = 0; i < world->scratch->wave_objects.count; i++)
        weights += world->spawns[world->scratch->wave_objects.items[i]].remaining > 0;
    return weights;
}

static void note_openings(World *world, const Trigger *trigger) {
    for (int i = 0; i < trigger->action_count; i++) {
        const Action *action = &world->level->actions.items[trigger->first_action + i];
        if (action->verb == DO_OPEN && action->name != NO_NAME)
            world->scratch->openable[action->name] = true;
    }
}

// Fills scratch->openable: by name, whether a trigger or plates might still open it. `cut_off`, by
// name, tells of enemies that cannot be got at, whose death is then not counted on; it may be NULL.
static void find_openable(World *world, const bool *cut_off) {
    const Level *level = world->level;
    bool *openable = world->scratch->openable;
    int *weights_needed = world->scratch->living; // free until the next census
    memset(openable, 0, (size_t)level->names.count * sizeof *openable);
    memset(weights_needed, 0, (size_t)level->names.count * sizeof *weights_needed);
    const int weights = count_weights(world);
    for (HitboxCursor at = {0}; group_next(world, GROUP_PLATE, &at);) {
        const LevelObject *plate =
            world_object(world, world->obstacles.items[at.hitbox.slot].object);
        if (plate->opens != NO_NAME) {
            weights_needed[plate->opens] += plate->hold;
            openable[plate->opens] = weights_needed[plate->opens] <= weights;
        }
    }
    for (int i = 0; i < level->triggers.count; i++) {
        const Trigger *trigger = &level->triggers.items[i];
        const bool in_vain = cut_off && trigger->when == WHEN_DEAD && trigger->name != NO_NAME &&
                             cut_off[trigger->name];
        if (trigger_is_live(world, i) && !in_vain)
            note_openings(world, trigger);
    }
}

typedef enum { GATES_AS_THEY_ARE, GATES_THAT_MIGHT_OPEN, GATES_ALL_OPEN } Gates;

// Floods from the leading ship, through doors and all that can be broken. Returns whether a gate
// stood in the way anywhere.
static bool flood(World *world, Gates gates) {
    Scratch *scratch = world->scratch;
    bool sealed = false;
    memcpy(scratch->passable, scratch->absent, (size_t)scratch->wall_list.count * sizeof(bool));
    for (int i = 0; i < world->obstacles.count; i++) {
        const Obstacle *obstacle = &world->obstacles.items[i];
        if (!obstacle->alive || obstacle->wall < 0 || obstacle->active)
            continue;
        const ObstacleRole role = obstacle_def(world, obstacle)->role;
        const int name = world_object(world, obstacle->object)->name;
        const bool opens = gates == GATES_ALL_OPEN || (gates == GATES_THAT_MIGHT_OPEN &&
                                                       name != NO_NAME && scratch->openable[name]);
        sealed = sealed || (role == ROLE_GATE && !opens);
        scratch->passable[obstacle->wall] =
            role == ROLE_GATE ? opens : role == ROLE_DOOR || obstacle->max_hp > 0;
    }
    const Aabb ship = aabb_of_point(world->players[world->progress.leader].body.shape.center);
    nav_set_absent(scratch->probe, scratch->passable);
    nav_set_sources(scratch->probe, &ship, 1);
    return sealed;
}

static bool in_reach(const World *world, const Shape *shape) {
    return nav_reaches(world->scratch->probe, shape_bounds(shape));
}

void reach_survey(World *world) {
    find_openable(world, NULL);
    flood(world, GATES_THAT_MIGHT_OPEN);
    for (int i = 0; i < world->level->objects.count; i++)
        world->scratch->attainable[i] = in_reach(world, &world_object(world, i)->shape);
}

static bool is_lost(const World *world, int object, const Shape *shape) {
    return object != NO_OBJECT && world->scratch->attainable[object] && !in_reach(world, shape);
}

// One that was knocked or has flown to where no ship can follow starts again from its spot.
static void recall_strays(World *world) {
    for (int i = 0; i < world->enemies.count; i++) {
        Enemy *enemy = &world->enemies.items[i];
        const Shape *home = &world_object(world, enemy->object)->shape;
        const WallFilter walls = world_walls(world, BLOCKS_WALKERS);
        const Shape body = shape_at(enemy->body.shape, home->center);
        if (enemy_is_present(enemy) && !enemy->sees &&
            is_lost(world, enemy->object, &enemy->body.shape) && in_reach(world, home) &&
            !walls_overlap(&walls, &body)) {
            enemy->body = body_make(body);
            enemy->spawning = SPAWN_TICKS;
            report_at(world, EVENT_SPAWN_WARNING, home->center, enemy->kind);
        }
    }
}

static bool goal_is_out_of_reach(const World *world) {
    int exits = 0;
    int lost_exits = 0;
    for (HitboxCursor at = {0}; group_next(world, GROUP_ZONE, &at);) {
        if (world_object(world, at.hitbox.slot)->class == OBJECT_EXIT &&
            world->scratch->attainable[at.hitbox.slot]) {
            exits++;
            lost_exits += is_lost(world, at.hitbox.slot, &at.hitbox.shape);
        }
    }
    if (exits > 0 && lost_exits == exits)
        return true;
    // Targets might still be shot from afar, so those count only once the fighting has died down.
    if (world->progress.quiet < STRAY_TICKS || world->progress.exit_open)
        return false;
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        if (enemy_is_present(enemy) && !enemy->sees && enemy_is_required(world, enemy) &&
            is_lost(world, enemy->object, &enemy->body.shape))
            return true;
    }
    for (int i = 0; i < world->obstacles.count && world->level->goal == GOAL_DESTROY; i++) {
        const Obstacle *target = &world->obstacles.items[i];
        if (target->alive && obstacle_def(world, target)->role == ROLE_TARGET &&
            is_lost(world, target->object, &target->body.shape))
            return true;
    }
    return false;
}

// Notes the waves and names of the enemies that the last flood did not reach. Returns how many.
static int find_cut_off(World *world, bool *cut_off) {
    int count = 0;
    memset(cut_off, 0, (size_t)world->level->names.count * sizeof *cut_off);
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        const LevelObject *object = world_object(world, enemy->object);
        if (!enemy_is_present(enemy) || enemy->sees || enemy_def(world, enemy)->practice ||
            !is_lost(world, enemy->object, &enemy->body.shape))
            continue;
        count++;
        if (object->wave != NO_NAME)
            cut_off[object->wave] = true;
        if (object->name != NO_NAME)
            cut_off[object->name] = true;
    }
    return count;
}

static bool flood_hopefully(World *world) {
    find_openable(world, NULL);
    return flood(world, GATES_THAT_MIGHT_OPEN);
}

// For when the fighting has died down. A gate that waits for the death of something behind it will
// never open, so hope is built up from what is in reach now.
static bool flood_from_what_is_in_reach(World *world) {
    bool *cut_off = world->scratch->cut_off;
    flood(world, GATES_AS_THEY_ARE);
    recall_strays(world);
    int before = find_cut_off(world, cut_off);
    for (int round = 0; round < MAX_ROUNDS; round++) {
        find_openable(world, cut_off);
        const bool sealed = flood(world, GATES_THAT_MIGHT_OPEN);
        const int now = find_cut_off(world, cut_off);
        if (now == before)
            return sealed;
        before = now;
    }
    return flood_hopefully(world);
}

void reach_update(World *world) {
    Progress *progress = &world->progress;
    progress->quiet++;
    if (progress->tick % LOOK_TICKS != 0 || progress->outcome != OUTCOME_UNFINISHED ||
        world->level->goal == GOAL_NONE)
        return;
    const bool sealed = progress->quiet >= STRAY_TICKS ? flood_from_what_is_in_reach(world)
                                                       : flood_hopefully(world);
    if (!sealed || !goal_is_out_of_reach(world))
        return;
    // The flood is coarser than the ship's movement. Believe it only when the gates are the cause.
    flood(world, GATES_ALL_OPEN);
    if (!goal_is_out_of_reach(world))
        goal_lose(world, LOSS_IMPOSSIBLE);
}
