#include "sim/query.h"

#include "base/math/angle.h"
#include "level/objects.h"
#include "sim/mission/difficulty.h"

const char *const OUTCOME_NAMES[OUTCOME_COUNT] = {"unfinished", "won", "lost"};

const LevelObject *world_object(const World *world, int object) {
    static const LevelObject nothing = {.name = NO_NAME,
                                        .wave = NO_NAME,
                                        .opens = NO_NAME,
                                        .path = NO_NAME,
                                        .to = NO_NAME,
                                        .count = 1,
                                        .text = ""};
    return object == NO_OBJECT ? &nothing : &world->level->objects.items[object];
}

float enemy_rush_speed(const World *world, const Enemy *enemy) {
    return scaled_shot_speed(world, enemy_phase(world, enemy)->shot_speed);
}

Shape player_hurt_shape(const Player *player) {
    return shape_circle(player->body.shape.center, HURT_RADIUS);
}

Shape player_graze_shape(const World *world, int player) {
    return shape_circle(world->players[player].body.shape.center,
                        ship_stat(world, player, STAT_GRAZE_RADIUS));
}

Shape enemy_part_shape(const World *world, const Enemy *enemy, int part) {
    if (part == 0)
        return enemy->body.shape;
    const Shape shape = enemy_def(world, enemy)->parts[part].shape;
    return shape_at(shape,
                    vec2_add(enemy->body.shape.center, vec2_rotate(shape.center, enemy->facing)));
}

bool enemy_is_original(const World *world, const Enemy *enemy) {
    return enemy->parent.generation == 0 &&
           object_enemy_kind(world->defs, world_object(world, enemy->object)) == enemy->kind;
}

Drop enemy_drop(const World *world, const Enemy *enemy) {
    const LevelObject *object = world_object(world, enemy->object);
    const bool placed = object->class == OBJECT_ENEMY && enemy_is_original(world, enemy);
    return placed ? object->drop : (Drop){.sort = DROP_USUAL};
}

bool obstacle_has_more_to_spawn(const World *world, const Obstacle *obstacle) {
    if (!obstacle->alive || !obstacle_traits(world, obstacle)->spawns ||
        obstacle->object == NO_OBJECT)
        return false;
    const int total = world_object(world, obstacle->object)->brood.total;
    return total == 0 || obstacle->made < total;
}

static bool goal_names(const World *world, const Enemy *enemy, const LevelObject *object) {
    const EnemyDef *def = enemy_def(world, enemy);
    switch (world->level->goal) {
    case GOAL_CLEAR:
        return !def->practice;
    case GOAL_DEFEND:
        return !def->practice && world->level->time == 0;
    case GOAL_DESTROY: // a target's children share its object, but are not targets
        return !def->practice && object->target && object->kind == enemy->kind;
    case GOAL_BOSS:
        return def->boss;
    default:
        return false;
    }
}

bool enemy_is_required(const World *world, const Enemy *enemy) {
    const LevelObject *object = world_object(world, enemy->object);
    return goal_names(world, enemy, object) && !object_spawns_for_ever(world->defs, object);
}

bool obstacle_is_required(const World *world, const Obstacle *obstacle) {
    if (world->level->goal == GOAL_DESTROY)
        return obstacle_traits(world, obstacle)->objective == OBJECTIVE_DESTROY;
    return obstacle->max_hp > 0 && obstacle_has_more_to_spawn(world, obstacle) &&
           object_must_die(world->level, world->defs, world_object(world, obstacle->object));
}

const Enemy *world_enemy(const World *world, Handle handle) {
    if (handle.slot < 0 || handle.slot >= world->enemies.count)
        return NULL;
    const Enemy *enemy = &world->enemies.items[handle.slot];
    return enemy->alive && enemy->generation == handle.generation ? enemy : NULL;
}

const Enemy *world_boss(const World *world) {
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        if (enemy_is_present(enemy) && !enemy->asleep && enemy_def(world, enemy)->boss)
            return enemy;
    }
    return NULL;
}

int world_nearest_player(const World *world, Vec2 position) {
    int nearest = NO_PLAYER;
    float least = INFINITY;
    for (int i = 0; i < world->setup.player_count; i++) {
        const Player *player = &world->players[i];
        const float distance = vec2_length_squared(vec2_sub(player->body.shape.center, position));
        if (player_is_up(player) && distance < least) {
            least = distance;
            nearest = i;
        }
    }
    return nearest;
}

int world_ticks(const World *world) {
    const Progress *progress = &world->progress;
    return progress->outcome == OUTCOME_UNFINISHED ? progress->tick : progress->end_tick;
}

int world_ticks_left(const World *world) {
    const Level *level = world->level;
    const bool timed =
        level->goal == GOAL_SURVIVE || (level->goal == GOAL_DEFEND && level->time > 0);
    return timed ? max_int(0, level->time - world_ticks(world)) : -1;
}
