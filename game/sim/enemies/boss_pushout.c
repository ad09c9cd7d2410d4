#include "sim/enemies/boss_pushout.h"

#include "base/math/angle.h"
#include "sim/contact/slam.h"
#include "sim/enemies/abilities/abilities.h"
#include "sim/enemies/boss.h"
#include "sim/enemies/enemy.h"
#include "sim/query.h"
#include "sim/state/emit.h"

#define LAST_HEALTH 0.03f // of the whole, so that the bar still shows some
#define DRIFT (9 * TILE)  // how far it floats on, if the pit has room
#define DRIFT_EASING 0.009f

enum { DRAG_EVERY_TICKS = 20 };

bool pushout_has_begun(const World *world, const Enemy *boss) {
    const EnemyDef *def = enemy_def(world, boss);
    return def->pushout && enemy_def_staggers(def) && !def->flies &&
           boss->phase + 1 >= def->phase_count;
}

// The nearest place to `point` at which the boss is as far inside the pit as it can be.
static Vec2 place_in_pit(const Enemy *boss, const Obstacle *pit, Vec2 point) {
    Shape inner = pit->body.shape;
    inner.half.x = max_float(inner.half.x - boss->body.shape.half.x, 1);
    inner.half.y = max_float(inner.half.y - boss->body.shape.half.y, 1);
    return shape_nearest(&inner, point);
}

Vec2 pushout_goal(const Enemy *boss, const Obstacle *pit) {
    return place_in_pit(boss, pit, boss->body.shape.center);
}

typedef bool WayTest(const World *world, const Shape *shape, Vec2 motion);

static bool is_open_now(const World *world, const Shape *shape, Vec2 motion) {
    const WallFilter walls = world_walls(world, BLOCKS_SHOVED);
    return walls_sweep(&walls, shape, motion, NULL) < 0;
}

// A mason's wall and a wall that is on the move will soon be out of the way.
static bool will_be_open(const World *world, const Shape *shape, Vec2 motion) {
    const WallFilter walls = world_fixed_walls(world, BLOCKS_SHOVED);
    for (int i = 0; i < world->obstacles.count; i++) {
        const Obstacle *wall = &world->obstacles.items[i];
        if (wall->alive && wall->stopped && obstacle_traits(world, wall)->follows_path &&
            shape_sweep(shape, motion, &wall->body.shape, &(Hit){0}))
            return false;
    }
    return walls_sweep(&walls, shape, motion, NULL) < 0;
}

static bool can_be_shoved_in(const World *world, const Enemy *boss, Vec2 from, const Obstacle *pit,
                             WayTest *is_open) {
    const Vec2 half = boss->body.shape.half, hole = pit->body.shape.half;
    if (hole.x < half.x || hole.y < half.y)
        return false;
    // A little smaller, or a wall that it leans on would count as being in the way.
    Shape swept = shape_at(boss->body.shape, from);
    swept.half = vec2_scale(half, 0.9f);
    return is_open(world, &swept, vec2_sub(place_in_pit(boss, pit, from), from));
}

static const Obstacle *pit_in_line(const World *world, const Enemy *boss, Vec2 from,
                                   WayTest *is_open) {
    if (!pushout_has_begun(world, boss))
        return NULL;
    const Obstacle *nearest = NULL;
    float least = INFINITY;
    for (int i = 0; i < world->obstacles.count; i++) {
        const Obstacle *pit = &world->obstacles.items[i];
        const bool fallen = obstacle_traits(world, pit)->falls && !pit->active;
        if (!pit->alive || (obstacle_def(world, pit)->role != ROLE_PIT && !fallen))
            continue;
        const float distance = vec2_distance(place_in_pit(boss, pit, from), from);
        if (distance < least && can_be_shoved_in(world, boss, from, pit, is_open)) {
            least = distance;
            nearest = pit;
        }
    }
    return nearest;
}

const Obstacle *pushout_pit(const World *world, const Enemy *boss) {
    return pit_in_line(world, boss, boss->body.shape.center, is_open_now);
}

const Obstacle *pushout_awaited_pit(const World *world, const Enemy *boss) {
    const Vec2 at = boss->body.shape.center;
    const Obstacle *pit = pit_in_line(world, boss, at, will_be_open);
    if (pit || boss->object == NO_OBJECT || !pushout_has_begun(world, boss))
        return pit;
    const Vec2 post = world_object(world, boss->object)->shape.center;
    const WallFilter walls = world_fixed_walls(world, BLOCKS_WALKERS);
    return walls_raycast(&walls, at, post, NULL) < 0 ? pit_in_line(world, boss, post, will_be_open)
                                                     : NULL;
}

float pushout_least_health(const World *world, const Enemy *boss) {
    return pushout_awaited_pit(world, boss) ? min_float(boss->hp, LAST_HEALTH * boss->max_hp) : 0;
}

void pushout_over_pit(World *world, Enemy *boss, const Obstacle *pit) {
    if (boss->staggered == 0 || !pushout_has_begun(world, boss))
        return;
    Body *body = &boss->body;
    const Vec2 way = vec2_normalize(body->velocity);
    boss->falling = true;
    boss->staggered = boss->burning = boss->warded = 0;
    boss->mark = place_in_pit(boss, pit, vec2_add_scaled(body->shape.center, way, DRIFT));
    enemy_wound(world, boss, (Damage){CAUSE_SLAM, boss->hp, body->shover, body->shape.center, way});
    enemy_set_state(boss, ENEMY_DYING, BOSS_FALL_TICKS);
    body->velocity = vec2(0, 0);
    boss_clear_attacks(world);
    emit_event(world, (Event){.type = EVENT_PUSHED_OUT,
                              .position = body->shape.center,
                              .direction = way,
                              .amount = body->shape.half.x,
                              .kind = boss->kind,
                              .player = body->shover});
}

// Everything in sight of it goes out too, as one last chain.
static void drag_helpers_after(World *world, const Enemy *boss) {
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *helper = &world->enemies.items[i];
        const Vec2 at = helper->body.shape.center;
        if (enemy_is_present(helper) && !enemy_def(world, helper)->boss &&
            world_line_is_clear(world, BLOCKS_FLYERS, at, boss->mark))
            abilities_scatter(world, enemy_ref(world, helper), vec2_direction(at, boss->mark), 1,
                              boss->attacker);
    }
}

// It comes apart as it goes. The explosions shrink with it.
static void explode_on_the_way(World *world, const Enemy *boss) {
    const float radius = boss->body.shape.half.x * (float)boss->timer / BOSS_FALL_TICKS;
    const Vec2 side = angle_vector(rng_float(&world->progress.rng, 0, 360));
    emit_event(world, (Event){.type = EVENT_EXPLOSION,
                              .position = vec2_add_scaled(boss->body.shape.center, side, radius),
                              .amount = 0.7f * radius,
                              .player = NO_PLAYER});
}

void pushout_update_fall(World *world, Enemy *boss) {
    slam_renew_flight(&boss->body); // or the pit's edge would push it back out
    body_displace(world, enemy_ref(world, boss),
                  vec2_scale(vec2_sub(boss->mark, boss->body.shape.center), DRIFT_EASING));
    if (--boss->timer <= 0) {
        enemy_fall(world, boss);
    } else if (boss->timer % DRAG_EVERY_TICKS == 0) {
        drag_helpers_after(world, boss);
        explode_on_the_way(world, boss);
    }
}
