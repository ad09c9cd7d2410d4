#include "sim/weapons/enemy_bullets.h"

#include "base/math/angle.h"
#include "sim/enemies/enemy.h"
#include "sim/mission/difficulty.h"
#include "sim/query.h"
#include "sim/state/emit.h"
#include "sim/weapons/bullets.h"

// The widest fan that leaves a wall with all of its bullets.
#define WALL_SPREAD 150.0f

static BulletLaunch launch_of(const World *world, const BulletInfo *info) {
    return (BulletLaunch){info->launch_speed, scaled_shot_speed(world, 1)};
}

// One event is enough for a volley.
static void emit_sound(World *world, int kind, Vec2 from) {
    const Events *events = &world->events;
    const Event *last = &events->items[max_int(events->count - 1, 0)];
    if (events->count == 0 || last->type != EVENT_BULLET_SOUND || last->kind != kind)
        emit_event_at(world, EVENT_BULLET_SOUND, from, kind);
}

// `info` says whose it is, its kind, its birth and its speed.
static void launch(World *world, BulletInfo info, Vec2 from, float degrees) {
    const BulletDef *def = enemy_bullet_def(world, &info);
    info.launch_speed = clamp_float(info.launch_speed, MIN_BULLET_SPEED, MAX_BULLET_SPEED);
    info.life = bullet_def_life(def, launch_of(world, &info));
    info.damage = (float)def->damage;
    info.weapon = NO_KIND;
    info.bounces = def->bounces;
    const Vec2 heading = angle_vector(degrees + bullet_def_turn_at(def, 0));
    bullets_add(&world->enemy_bullets, from, vec2_scale(heading, info.launch_speed), def->radius,
                info);
    world->scratch.bullets_steer |= def->steered;
    if (def->sound[0])
        emit_sound(world, info.kind, from);
}

void enemy_bullet_fire(World *world, const Enemy *enemy, int kind, Vec2 from, float degrees,
                       float speed) {
    const BulletInfo info = {.kind = kind,
                             .owner = enemy_handle(world, enemy).slot,
                             .shooter = enemy->kind,
                             .born = world->progress.tick,
                             .launch_speed = speed};
    launch(world, info, from, degrees);
}

// `otherwise` when no ship is up.
static float degrees_to_ship(const World *world, Vec2 from, float otherwise) {
    const int player = world_nearest_player(world, from);
    return player == NO_PLAYER ? otherwise
                               : angle_of(vec2_sub(world->players[player].body.shape.center, from));
}

// Where a bullet's children start, and how they fan out.
typedef struct {
    Vec2 from;
    float degrees, spread;
    int born;
} Burst;

static int children_of(const World *world, const BulletSplit *split) {
    return by_difficulty(world, split->counts[0], split->counts[1], split->counts[2]);
}

// Children start at their parent's centre, which is on this side of every wall.
static void split_bullet(World *world, int bullet, Burst burst) {
    Bullets *bullets = &world->enemy_bullets;
    BulletInfo child = bullets->info[bullet];
    const BulletSplit *split = &enemy_bullet_def(world, &child)->split;
    const float own_speed = world->defs->bullets[split->kind].speed;
    bullets->info[bullet].life = 0;
    emit_event(world, (Event){.type = EVENT_BULLET_SPLIT,
                              .position = burst.from,
                              .kind = child.kind,
                              .player = NO_PLAYER});
    child.kind = split->kind;
    child.born = burst.born;
    child.grazed &= split->becomes;
    if (own_speed > 0)
        child.launch_speed = scaled_shot_speed(world, own_speed);

    const int count = children_of(world, split);
    const bool ring = burst.spread == 360;
    const float step = burst.spread / (float)max_int(ring ? count : count - 1, 1);
    const float middle =
        split->aimed ? degrees_to_ship(world, burst.from, burst.degrees) : burst.degrees;
    const float first = middle + split->turn - (ring ? 0 : step * (float)(count - 1) / 2);
    for (int i = 0; i < count && bullets->count < bullets->capacity; i++)
        launch(world, child, burst.from, first + step * (float)i);
}

// One child glances off as its parent would. More fan out from the surface.
void enemy_bullet_strikes(World *world, int bullet, const Hit *hit) {
    const Bullets *bullets = &world->enemy_bullets;
    const BulletSplit *split = &enemy_bullet_def(world, &bullets->info[bullet])->split;
    if (!split->at_wall)
        return;
    const Vec2 glance = vec2_reflect(bullet_velocity(bullets, bullet), hit->normal);
    // This tick's sweep has passed them by, so their first step is on the next.
    split_bullet(world, bullet,
                 (Burst){bullet_position_at(bullets, bullet, hit->t),
                         angle_of(children_of(world, split) == 1 ? glance : hit->normal),
                         min_float(split->spread, WALL_SPREAD), world->progress.tick + 1});
}

// The speed is worked out afresh from the age, so rounding cannot build up in it.
Vec2 enemy_bullet_steered(const World *world, const BulletInfo *info, int age, Vec2 position,
                          Vec2 velocity) {
    const BulletDef *def = enemy_bullet_def(world, info);
    float turn = bullet_def_turn_at(def, age);
    if (def->homing > 0 && age <= def->homing_time) {
        const float heading = angle_of(velocity);
        const float wanted = angle_wrap(degrees_to_ship(world, position, heading) - heading);
        turn += clamp_float(wanted, -def->homing, def->homing);
    }
    return vec2_scale(vec2_rotate(vec2_normalize(velocity), turn),
                      bullet_def_speed_at(def, launch_of(world, info), age));
}

static int steps_until_split(const BulletSplit *split, int age, int life) {
    const int timed = max_int(split->after - age, 0), last = life - 1;
    if (split->after > 0 && timed <= last)
        return timed;
    return split->at_end ? last : -1;
}

int enemy_bullet_fuse(const World *world, const BulletInfo *info) {
    return steps_until_split(&enemy_bullet_def(world, info)->split,
                             world->progress.tick + 1 - info->born, info->life);
}

static void steer(World *world, int bullet) {
    Bullets *bullets = &world->enemy_bullets;
    const BulletInfo *info = &bullets->info[bullet];
    const BulletSplit *split = &enemy_bullet_def(world, info)->split;
    const int age = world->progress.tick - info->born;
    const Vec2 position = bullet_position(bullets, bullet);
    const Vec2 velocity = bullet_velocity(bullets, bullet);
    if (steps_until_split(split, age, info->life) == 0) {
        split_bullet(world, bullet,
                     (Burst){position, angle_of(velocity), split->spread, world->progress.tick});
    } else if (age > 0) {
        const Vec2 steered = enemy_bullet_steered(world, info, age, position, velocity);
        bullets->vx[bullet] = steered.x;
        bullets->vy[bullet] = steered.y;
    }
}

// Children join the end of the list, and are met in turn.
void enemy_bullets_steer(World *world) {
    const Bullets *bullets = &world->enemy_bullets;
    if (!world->scratch.bullets_steer)
        return;
    bool any = false;
    for (int i = 0; i < bullets->count; i++) {
        if (bullets->info[i].life > 0 && enemy_bullet_def(world, &bullets->info[i])->steered) {
            any = true;
            steer(world, i);
        }
    }
    world->scratch.bullets_steer = any;
}
