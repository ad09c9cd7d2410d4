#include "sim/mission/reachability.h"

#include <string.h>

#include "base/math/angle.h"
#include "sim/mission/triggers.h"
#include "sim/mission/waves.h"
#include "sim/query.h"
#include "sim/ships/inventory.h"
#include "sim/state/scratch.h"

#define SIGHTING_STEP (TILE / 2)

enum { SIGHTINGS = 90, MAX_PASSES = 32, PLENTY = LEVEL_MAX_OBJECTS };

bool prospects_is_lost(const World *world, int object, const Shape *shape) {
    return object != NO_OBJECT && world->scratch->attainable[object] &&
           !nav_reaches(world->scratch->probe, shape_bounds(shape));
}

bool prospects_is_out_of_range(const World *world, int object, const Shape *shape) {
    if (!prospects_is_lost(world, object, shape))
        return false;
    const Scratch *scratch = world->scratch;
    const WallFilter walls = {scratch->walls, BLOCKS_SHOTS, scratch->passable};
    const float range = world->defs->weapons[FALLBACK_WEAPON].range;
    for (int i = 0; i < SIGHTINGS; i++) {
        const Vec2 way = angle_vector(360 * (float)i / SIGHTINGS);
        const Vec2 end = vec2_add_scaled(shape->center, way, range);
        Hit hit;
        const float clear =
            range * (walls_raycast(&walls, shape->center, end, &hit) < 0 ? 1 : hit.t);
        // A step short of the wall, since a spot beside a thin one counts as being on both sides.
        for (int step = 1; (float)(step + 1) * SIGHTING_STEP <= clear; step++) {
            const Vec2 spot = vec2_add_scaled(shape->center, way, (float)step * SIGHTING_STEP);
            if (nav_reaches(scratch->probe, aabb_of_point(spot)) &&
                !walls_overlap(&walls, &(Shape){SHAPE_CIRCLE, spot, {HURT_RADIUS, HURT_RADIUS}}))
                return false;
        }
    }
    return true;
}

static bool is_at_hand(const World *world, Outlook outlook, int object, const Shape *shape) {
    return outlook == OUTLOOK_HOPEFUL || !prospects_is_lost(world, object, shape);
}

static void note_cut_off(World *world, const Enemy *enemy, int name) {
    if (name != NO_NAME && !world->scratch->prospects[name].cut_off)
        world->scratch->prospects[name].cut_off =
            prospects_is_out_of_range(world, enemy->object, &enemy->body.shape);
}

static void note_what_is_at_hand(World *world) {
    for (int i = 0; i < world->level->objects.count; i++) {
        const LevelObject *object = world_object(world, i);
        if (object->name != NO_NAME && !prospects_is_lost(world, i, &object->shape))
            world->scratch->prospects[object->name].at_hand = true;
    }
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        if (enemy_is_present(enemy) && !enemy->sees && !enemy_def(world, enemy)->practice) {
            note_cut_off(world, enemy, world_object(world, enemy->object)->wave);
            note_cut_off(world, enemy, world_object(world, enemy->object)->name);
        }
    }
}

static bool can_happen(const World *world, int index) {
    const Trigger *trigger = &world->level->triggers.items[index];
    if (trigger->name == NO_NAME || world->triggers[index].countdown > 0)
        return true;
    const Prospect *subject = &world->scratch->prospects[trigger->name];
    if (trigger->when != WHEN_DEAD)
        return subject->at_hand;
    const bool awaited =
        world->scratch->expected[trigger->name] && world->names[trigger->name].spawned == 0;
    return !subject->cut_off && (!awaited || subject->comes);
}

// True when it brings a wave that nothing else was known to.
static bool note_actions(World *world, const Trigger *trigger) {
    bool news = false;
    for (int i = 0; i < trigger->action_count; i++) {
        const Action *action = &world->level->actions.items[trigger->first_action + i];
        if (action->name == NO_NAME)
            continue;
        Prospect *prospect = &world->scratch->prospects[action->name];
        prospect->opens |= action->verb == DO_OPEN;
        if (action->verb == DO_SPAWN && !prospect->comes && !world->names[action->name].stopped)
            news = prospect->comes = true;
    }
    return news;
}

// One wave's death brings the next, in any order of lines. Too long a chain is taken on trust.
static void weigh_triggers(World *world, Outlook outlook) {
    bool news = true;
    for (int pass = 0; news; pass++) {
        const bool trusting = outlook == OUTLOOK_HOPEFUL || pass == MAX_PASSES;
        news = false;
        for (int i = 0; i < world->level->triggers.count; i++)
            if (trigger_is_live(world, i) && (trusting || can_happen(world, i)))
                news |= note_actions(world, &world->level->triggers.items[i]) && !trusting;
    }
}

static bool may_yet_come(const World *world, int index) {
    return world->spawns[index].remaining > 0 ||
           world->scratch->prospects[world_object(world, index)->wave].comes;
}

static int weight_of_enemy(const EnemyDef *def) {
    return def->spawns != NO_KIND || def->lays != NO_KIND ? PLENTY : def->mass > 0 && !def->flies;
}

// What could still hold down a plate, besides the ship that has to go through.
static int count_weights(const World *world, Outlook outlook) {
    int weights = world->setup.player_count - 1;
    for (int i = 0; i < world->obstacles.count; i++) {
        const Obstacle *obstacle = &world->obstacles.items[i];
        const ObstacleDef *def = obstacle_def(world, obstacle);
        weights += obstacle->alive && (def->mass > 0 || def->role == ROLE_CRUSHER) &&
                   is_at_hand(world, outlook, obstacle->object, &obstacle->body.shape);
    }
    for (int i = 0; i < world->enemies.count && weights < PLENTY; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        if (enemy->alive && is_at_hand(world, outlook, enemy->object, &enemy->body.shape))
            weights += weight_of_enemy(enemy_def(world, enemy));
    }
    for (int i = 0; i < world->scratch->wave_objects.count; i++) {
        const int index = world->scratch->wave_objects.items[i];
        const LevelObject *object = world_object(world, index);
        if (object->class != OBJECT_PICKUP && may_yet_come(world, index) &&
            is_at_hand(world, outlook, index, &object->shape))
            return PLENTY;
    }
    return weights;
}

static void weigh_plates(World *world, Outlook outlook) {
    Prospect *prospects = world->scratch->prospects;
    for (HitboxCursor at = {0}; group_next(world, GROUP_PLATE, &at);) {
        const Obstacle *plate = &world->obstacles.items[at.hitbox.slot];
        const LevelObject *object = world_object(world, plate->object);
        if (object->opens == NO_NAME)
            continue;
        Prospect *gate = &prospects[object->opens];
        const bool at_hand = is_at_hand(world, outlook, plate->object, &at.hitbox.shape);
        gate->has_a_lever |= object->hold || !plate->active;
        gate->jammed |= !at_hand && !plate->active;
        gate->weights_needed += at_hand && object->hold;
    }
    const int weights = count_weights(world, outlook);
    for (int name = 0; name < world->level->names.count; name++) {
        Prospect *gate = &prospects[name];
        gate->opens |= gate->has_a_lever && !gate->jammed && gate->weights_needed <= weights;
    }
}

static int keys_to_be_had(const World *world) {
    int keys = world->progress.keys;
    for (int i = 0; i < world->level->objects.count; i++) {
        const LevelObject *key = world_object(world, i);
        if (key->class == OBJECT_PICKUP && key->kind == PICKUP_KEY &&
            object_is_in_play(world, key) && !prospects_is_lost(world, i, &key->shape) &&
            (key->wave == NO_NAME || world->names[key->wave].spawned > 0 || may_yet_come(world, i)))
            keys |= 1 << key->color;
    }
    return keys;
}

void prospects_weigh(World *world, Outlook outlook) {
    Scratch *scratch = world->scratch;
    memset(scratch->prospects, 0, (size_t)world->level->names.count * sizeof *scratch->prospects);
    if (outlook == OUTLOOK_WARY)
        note_what_is_at_hand(world);
    weigh_triggers(world, outlook);
    weigh_plates(world, outlook);
    scratch->keys_in_prospect =
        outlook == OUTLOOK_WARY ? keys_to_be_had(world) : (1 << KEY_COLOR_COUNT) - 1;
}
