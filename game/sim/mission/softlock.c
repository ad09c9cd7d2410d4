#include "sim/mission/softlock.h"

#include <string.h>

#include "sim/enemies/enemy.h"
#include "sim/mission/goal.h"
#include "sim/mission/reachability.h"
#include "sim/mission/recall.h"
#include "sim/query.h"
#include "sim/state/emit.h"
#include "sim/state/scratch.h"

enum { MAX_ROUNDS = 12, LOOK_TICKS = 90, STRAY_TICKS = 10 * TICKS_PER_SECOND };

typedef enum { GATES_AS_THEY_ARE, GATES_IN_PROSPECT, GATES_ALL_OPEN } Gates;

static bool opens(const World *world, const Obstacle *gate, Gates gates) {
    const Scratch *scratch = world->scratch;
    const LevelObject *object = world_object(world, gate->object);
    const bool hoped = gates == GATES_IN_PROSPECT;
    const int keys = hoped ? scratch->keys_in_prospect : world->progress.keys;
    return gates == GATES_ALL_OPEN ||
           (hoped && object->name != NO_NAME && scratch->prospects[object->name].opens) ||
           (obstacle_def(world, gate)->role == ROLE_DOOR && (keys >> object->color & 1));
}

// Floods from the leading ship, through all that can be broken. Returns how many gates and doors
// stay shut.
static int flood(World *world, Gates gates) {
    Scratch *scratch = world->scratch;
    int shut = 0;
    memcpy(scratch->passable, scratch->absent, (size_t)scratch->wall_list.count * sizeof(bool));
    for (int i = 0; i < world->obstacles.count; i++) {
        const Obstacle *obstacle = &world->obstacles.items[i];
        if (!obstacle->alive || obstacle->wall < 0 || obstacle->active)
            continue;
        const ObstacleRole role = obstacle_def(world, obstacle)->role;
        const bool doorway = role == ROLE_GATE || role == ROLE_DOOR;
        const bool passable = obstacle->max_hp > 0 || (doorway && opens(world, obstacle, gates));
        scratch->passable[obstacle->wall] = passable;
        shut += doorway && !passable;
    }
    const Aabb ship = aabb_of_point(world->players[world->progress.leader].body.shape.center);
    nav_set_absent(scratch->probe, scratch->passable);
    nav_set_sources(scratch->probe, &ship, 1);
    return shut;
}

static int flood_hopefully(World *world) {
    prospects_weigh(world, OUTLOOK_HOPEFUL);
    return flood(world, GATES_IN_PROSPECT);
}

// A gate that waits for something behind it will never open, so hope is built up from what is in
// reach now.
static int flood_warily(World *world) {
    int shut = flood(world, GATES_AS_THEY_ARE);
    for (int round = 0; round < MAX_ROUNDS; round++) {
        const int before = shut;
        prospects_weigh(world, OUTLOOK_WARY);
        shut = flood(world, GATES_IN_PROSPECT);
        if (shut == before)
            return shut;
    }
    return flood_hopefully(world);
}

static bool in_reach(const World *world, const Shape *shape) {
    return nav_reaches(world->scratch->probe, shape_bounds(shape));
}

static bool exits_are_lost(const World *world) {
    bool any = false;
    for (HitboxCursor at = {0}; group_next(world, GROUP_ZONE, &at);) {
        if (world_object(world, at.hitbox.slot)->class != OBJECT_EXIT ||
            !world->scratch->attainable[at.hitbox.slot])
            continue;
        if (in_reach(world, &at.hitbox.shape))
            return false;
        any = true;
    }
    return any;
}

static bool a_target_is_lost(const World *world) {
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        if (enemy_is_present(enemy) && !enemy->sees && enemy_is_required(world, enemy) &&
            prospects_is_out_of_range(world, enemy->object, &enemy->body.shape))
            return true;
    }
    for (int i = 0; i < world->obstacles.count && world->level->goal == GOAL_DESTROY; i++) {
        const Obstacle *target = &world->obstacles.items[i];
        if (target->alive && obstacle_def(world, target)->role == ROLE_TARGET &&
            prospects_is_out_of_range(world, target->object, &target->body.shape))
            return true;
    }
    for (int i = 0; i < world->scratch->wave_objects.count; i++) {
        const int index = world->scratch->wave_objects.items[i];
        if (goal_awaits(world, index) && world->spawns[index].remaining == 0 &&
            !world->scratch->prospects[world_object(world, index)->wave].comes)
            return true;
    }
    return false;
}

static bool goal_is_lost(const World *world, Outlook outlook) {
    return exits_are_lost(world) ||
           (outlook == OUTLOOK_WARY && !world->progress.exit_open && a_target_is_lost(world));
}

static bool is_hopeless(World *world, Outlook outlook) {
    if (flood(world, GATES_AS_THEY_ARE) == 0)
        return false;
    const int shut = outlook == OUTLOOK_WARY ? flood_warily(world) : flood_hopefully(world);
    if (shut == 0 || !goal_is_lost(world, outlook))
        return false;
    // The flood is coarser than the ship's movement. Believe it only when the gates are the cause.
    flood(world, GATES_ALL_OPEN);
    prospects_weigh(world, outlook);
    return !goal_is_lost(world, outlook);
}

void reach_survey(World *world) {
    flood_hopefully(world);
    for (int i = 0; i < world->level->objects.count; i++)
        world->scratch->attainable[i] = in_reach(world, &world_object(world, i)->shape);
}

void reach_calibrate(World *world) {
    world->scratch->wary_look_holds = !is_hopeless(world, OUTLOOK_WARY);
}

// One that was knocked or has flown to where no ship can follow starts again from its spot.
static void recall_strays(World *world) {
    flood(world, GATES_AS_THEY_ARE);
    for (int i = 0; i < world->enemies.count; i++) {
        Enemy *enemy = &world->enemies.items[i];
        const Shape *home = &world_object(world, enemy->object)->shape;
        const WallFilter walls = world_walls(world, BLOCKS_WALKERS);
        const Shape body = shape_at(enemy->body.shape, home->center);
        if (enemy_is_present(enemy) && !enemy->sees &&
            prospects_is_lost(world, enemy->object, &enemy->body.shape) && in_reach(world, home) &&
            !walls_overlap(&walls, &body)) {
            enemy->body = body_make(body);
            enemy->spawning = SPAWN_TICKS;
            emit_event_at(world, EVENT_SPAWN_WARNING, home->center, enemy->kind);
        }
    }
}

void reach_update(World *world) {
    Progress *progress = &world->progress;
    progress->quiet++;
    if (progress->tick % LOOK_TICKS != 0 || progress->outcome != OUTCOME_UNFINISHED ||
        world->level->goal == GOAL_NONE)
        return;
    // While there is fighting, too much is on the move for a wary look.
    const bool quiet = progress->quiet >= STRAY_TICKS;
    if (quiet) {
        recall_strays(world);
        weights_recall(world);
    }
    if (is_hopeless(world,
                    quiet && world->scratch->wary_look_holds ? OUTLOOK_WARY : OUTLOOK_HOPEFUL))
        goal_lose(world, LOSS_IMPOSSIBLE);
}
