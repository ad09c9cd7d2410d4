#include "view/guide/need.h"

#include "bot/fixtures.h"
#include "level/objects.h"
#include "sim/mission/waves.h"
#include "sim/query.h"

enum { MOST_COUNTED = 1000000 };

static bool is_named(const LevelObject *object, int name) {
    return name != NO_NAME && object->name == name;
}

static bool is_mortal_named(const World *world, const LevelObject *object, int name) {
    const int kind = object_enemy_kind(world->defs, object);
    if (name == NO_NAME)
        return kind != NO_KIND && world->defs->enemies[kind].boss;
    return (object->name == name && object_is_of_sort(world->defs, object, NAMES_MORTALS)) ||
           (object->wave == name && object->class == OBJECT_ENEMY &&
            !world->defs->enemies[kind].practice);
}

static bool drops_key(Drop drop, int color) {
    return drop.sort == DROP_PICKUP && drop.kind == PICKUP_KEY && drop.detail == color;
}

bool need_concerns(const World *world, Need need, int index) {
    const LevelObject *object = world_object(world, index);
    if (index == NO_OBJECT)
        return need.sort == NEED_SLAM && need.subject == NO_NAME;
    const FixtureTraits *traits = object_traits(world->defs, object);
    switch (need.sort) {
    case NEED_EXIT:
        return object->class == OBJECT_EXIT;
    case NEED_GOAL:
        return object_must_die(world->level, world->defs, object);
    case NEED_DEFEND:
        return traits->objective == OBJECTIVE_DEFEND;
    case NEED_KEY:
        return drops_key(object->drop, need.subject) ||
               (object->class == OBJECT_PICKUP && object->kind == PICKUP_KEY &&
                (int)object->color == need.subject);
    case NEED_PLATES:
        return traits->contact == CONTACT_PRESSED && object->opens == need.subject;
    case NEED_PRESS:
        return traits->contact == CONTACT_PRESSED && is_named(object, need.subject);
    case NEED_ENTER:
        return object->class == OBJECT_AREA && is_named(object, need.subject);
    case NEED_TAKE:
        return object->class == OBJECT_PICKUP && is_named(object, need.subject);
    case NEED_TOUCH: // never a secret
        return traits->revives && is_named(object, need.subject);
    case NEED_KILL:
    case NEED_WOUND:
        return is_mortal_named(world, object, need.subject);
    case NEED_SLAM:
        return need.subject == NO_NAME
                   ? object_enemy_kind(world->defs, object) != NO_KIND
                   : object->name == need.subject || object->wave == need.subject;
    default:
        return false;
    }
}

static void add_body(Targets *targets, Errand errand, const Body *body, bool from_afar) {
    LIST_PUSH(targets, (Target){errand, body->shape, vec2_sub(body->shape.center, body->previous),
                                from_afar});
}

static bool enemy_is_target(const World *world, Need need, const Enemy *enemy) {
    if (need.sort == NEED_GOAL)
        return enemy_is_required(world, enemy);
    if (need.sort == NEED_KEY)
        return drops_key(enemy_drop(world, enemy), need.subject);
    if (need.sort != NEED_SLAM && need.subject == NO_NAME && !enemy_def(world, enemy)->boss)
        return false;
    return need_concerns(world, need, enemy->object);
}

static void list_enemies(const World *world, Need need, Targets *targets) {
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        if (!enemy->alive || enemy->hp <= 0 || !enemy_is_target(world, need, enemy))
            continue;
        const EnemyDef *def = enemy_def(world, enemy);
        add_body(targets,
                 def->boss                                 ? ERRAND_BOSS
                 : need.sort == NEED_SLAM || def->practice ? ERRAND_SLAM
                                                           : ERRAND_KILL,
                 &enemy->body, true);
    }
}

static void list_obstacle(const World *world, Need need, const Obstacle *obstacle,
                          Targets *targets) {
    const FixtureTraits *traits = obstacle_traits(world, obstacle);
    const Body *body = &obstacle->body;
    if (need.sort == NEED_PLATES || need.sort == NEED_PRESS) {
        const bool springs = need.sort == NEED_PLATES && fixture_needs_weight(world, obstacle) &&
                             !fixture_opens_timed_gate(world, obstacle);
        if (springs && !fixture_is_weighted(world, obstacle, world->progress.leader))
            add_body(targets, ERRAND_WEIGH, body, false);
        else if (!obstacle->active)
            add_body(targets, ERRAND_PRESS, body, false);
    } else if (need.sort == NEED_TOUCH) {
        add_body(targets, ERRAND_GO, body, false);
    } else if (need.sort == NEED_PULSE) {
        add_body(targets, ERRAND_PULSE, body, true);
    } else if (need.sort == NEED_DEFEND || need.sort == NEED_WAIT) {
        add_body(targets, need.sort == NEED_WAIT ? ERRAND_WAIT : ERRAND_DEFEND, body, true);
    } else if (need.sort == NEED_SLAM || traits->breaks_by_slam) {
        if (traits->contact == CONTACT_SOLID)
            add_body(targets, ERRAND_SLAM, body, true);
    } else if (obstacle->max_hp > 0) {
        add_body(targets, ERRAND_DESTROY, body, true);
    }
}

static void list_pickups(const World *world, Need need, Targets *targets) {
    for (int i = 0; i < world->pickups.count; i++) {
        const Pickup *pickup = &world->pickups.items[i];
        if (pickup->alive &&
            (need.sort == NEED_KEY ? pickup->kind == PICKUP_KEY && pickup->detail == need.subject
                                   : need_concerns(world, need, pickup->object)))
            add_body(targets, need.sort == NEED_KEY ? ERRAND_KEY : ERRAND_TAKE, &pickup->body,
                     false);
    }
}

static void list_places(const World *world, Need need, Targets *targets) {
    for (int i = 0; i < world->level->objects.count; i++)
        if (need_concerns(world, need, i) && object_is_in_play(world, world_object(world, i)))
            LIST_PUSH(targets, (Target){.errand = need.sort == NEED_EXIT ? ERRAND_EXIT : ERRAND_GO,
                                        .shape = world_object(world, i)->shape});
}

void need_list_targets(const World *world, Need need, Targets *targets) {
    targets->count = 0;
    if (need.sort == NEED_NOTHING || need.sort == NEED_TIME)
        return;
    if (need.sort == NEED_EXIT || need.sort == NEED_ENTER) {
        list_places(world, need, targets);
        return;
    }
    if (need.sort == NEED_KEY || need.sort == NEED_TAKE)
        list_pickups(world, need, targets);
    list_enemies(world, need, targets);
    const bool by_slot =
        need.sort == NEED_WAIT || need.sort == NEED_PULSE || need.sort == NEED_BREAK;
    for (int i = 0; i < world->obstacles.count; i++) {
        const Obstacle *obstacle = &world->obstacles.items[i];
        if (obstacle->alive &&
            (by_slot ? i == need.subject : need_concerns(world, need, obstacle->object)))
            list_obstacle(world, need, obstacle, targets);
    }
}

bool need_has_dying(const World *world, Need need) {
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        if (enemy->alive && enemy->hp <= 0 && enemy_is_target(world, need, enemy))
            return true;
    }
    return false;
}

int need_count_coming(const World *world, Need need) {
    int count = 0;
    const ObjectIndices *in_waves = wave_objects(world);
    for (int i = 0; i < in_waves->count; i++) {
        const int object = in_waves->items[i];
        if (world->spawns[object].remaining > 0 && need_concerns(world, need, object))
            count = min_int(count + min_int(world->spawns[object].remaining, MOST_COUNTED),
                            MOST_COUNTED);
    }
    for (int i = 0; i < world->obstacles.count; i++) {
        const Obstacle *spawner = &world->obstacles.items[i];
        if (spawner->max_hp == 0 && obstacle_has_more_to_spawn(world, spawner) &&
            need_concerns(world, need, spawner->object)) {
            const int total = world_object(world, spawner->object)->brood.total;
            count = min_int(count + max_int(total - spawner->made, 1), MOST_COUNTED);
        }
    }
    return count;
}
