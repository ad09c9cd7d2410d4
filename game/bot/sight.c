#include "bot/sight.h"

#include "base/math/angle.h"
#include "bot/fixtures.h"
#include "sim/contact/body.h"
#include "sim/fixtures/crusher.h"
#include "sim/query.h"

#define VIEW_RANGE (18 * TILE)
#define BULLET_BERTH 11.0f // inside the graze ring, so that near misses charge the pulse
#define ENEMY_BERTH 30.0f
#define BLAST_BERTH 14.0f
#define MINE_REACH 31.0f // beyond its radius
#define CLOSE_FOR_PULSE (3 * TILE)

// How long an enemy is trusted to hold its course, and a blast is feared either side of its time.
enum { COURSE_TICKS = 18, BLAST_SLACK_TICKS = 4 };

typedef struct {
    Sight *sight;
    const World *world;
    Vec2 position;
    float horizon;
} SightContext;

static void add_mover(const SightContext *look, Mover mover) {
    const float span = min_float(mover.until, look->horizon) - mover.from;
    if (span < 0)
        return;
    const Vec2 offset = vec2_sub(look->position, mover.position);
    const float speed_squared = max_float(vec2_length_squared(mover.velocity), 1e-6f);
    const float nearest = clamp_float(vec2_dot(offset, mover.velocity) / speed_squared, 0, span);
    const float miss =
        vec2_length(vec2_add_scaled(offset, mover.velocity, -nearest)) - mover.radius;
    if (miss > PLAYER_SPEED * look->horizon + mover.berth)
        return;
    mover.urgency = miss + nearest;

    Sight *sight = look->sight;
    int place = sight->mover_count;
    if (place == MAX_MOVERS) {
        if (mover.urgency >= sight->movers[--place].urgency)
            return;
    } else {
        sight->mover_count++;
    }
    for (; place > 0 && sight->movers[place - 1].urgency > mover.urgency; place--)
        sight->movers[place] = sight->movers[place - 1];
    sight->movers[place] = mover;
}

static void add_blast(const SightContext *look, Vec2 center, float radius, int ticks) {
    add_mover(look, (Mover){.type = MOVER_BLAST,
                            .position = center,
                            .radius = radius,
                            .berth = BLAST_BERTH,
                            .from = min_float((float)(ticks - BLAST_SLACK_TICKS), FORESIGHT - 1),
                            .until = (float)(ticks + BLAST_SLACK_TICKS)});
}

static void see_bullets(const SightContext *look) {
    const Bullets *bullets = &look->world->enemy_bullets;
    for (int i = 0; i < bullets->count; i++) {
        const Vec2 position = {bullets->x[i], bullets->y[i]};
        const Vec2 velocity = {bullets->vx[i], bullets->vy[i]};
        const Vec2 offset = vec2_sub(position, look->position);
        const float reach = (PLAYER_SPEED + fabsf(velocity.x) + fabsf(velocity.y)) * look->horizon;
        const float distance_squared = vec2_length_squared(offset);
        if (distance_squared > reach * reach)
            continue;
        look->sight->bullets_in_pulse += distance_squared < PULSE_RADIUS * PULSE_RADIUS / 2;
        add_mover(look, (Mover){.position = position,
                                .velocity = velocity,
                                .radius = bullets->radius[i],
                                .berth = BULLET_BERTH,
                                .until = (float)bullets->info[i].life,
                                .type = MOVER_BULLET});
    }
}

static float travel_time(const World *world, uint32_t layers, const Mover *mover, float most) {
    const WallFilter walls = world_walls(world, layers);
    const Vec2 end = vec2_add_scaled(mover->position, mover->velocity, most);
    Hit hit;
    return walls_raycast(&walls, mover->position, end, &hit) < 0 ? most : hit.t * most;
}

// Done last, so that only the bullets that were kept cost a ray.
static void stop_bullets_at_walls(const SightContext *look) {
    for (int i = 0; i < look->sight->mover_count; i++) {
        Mover *mover = &look->sight->movers[i];
        if (mover->type == MOVER_BULLET)
            mover->until = travel_time(look->world, BLOCKS_SHOTS, mover,
                                       min_float(mover->until, look->horizon));
    }
}

static void add_foe(Sight *sight, Foe foe) {
    int place = sight->foe_count;
    if (place == MAX_FOES) {
        if (foe.distance >= sight->foes[--place].distance)
            return;
    } else {
        sight->foe_count++;
    }
    for (; place > 0 && sight->foes[place - 1].distance > foe.distance; place--)
        sight->foes[place] = sight->foes[place - 1];
    sight->foes[place] = foe;
}

static void see_body(const SightContext *look, const Enemy *enemy, Vec2 velocity) {
    const EnemyDef *def = enemy_def(look->world, enemy);
    if (def->touch_damage == 0 && !BEHAVIOUR_TRAITS[def->behaviour].rushes)
        return;
    for (int part = 0; part < def->part_count; part++) {
        if (!enemy_has_part(look->world, enemy, part) && !enemy->spawning)
            continue;
        const Shape shape = enemy_part_shape(look->world, enemy, part);
        Mover mover = {.position = shape.center,
                       .velocity = velocity,
                       .radius = shape.type == SHAPE_RECT ? vec2_length(shape.half) : shape.half.x,
                       .berth = ENEMY_BERTH,
                       .from = (float)enemy->spawning,
                       .until = look->horizon - FORESIGHT + COURSE_TICKS};
        if (def->mass == 0 || def->mass >= HEAVY_MASS) // the ship's whole body meets these
            mover.radius += 1.25f * SHIP_HALF - HURT_RADIUS;
        if (enemy->spawning || enemy->state == ENEMY_ATTACKING || def->boss)
            mover.until = look->horizon;
        add_mover(look, mover);
        if (enemy->telegraph == TELEGRAPH_RUSH) {
            mover.velocity = vec2_scale(angle_vector(enemy->facing), def->shot_speed);
            mover.from = (float)enemy->timer;
            mover.until = mover.from + travel_time(look->world, BLOCKS_WALKERS, &mover, FORESIGHT);
            add_mover(look, mover);
        }
    }
}

static void see_enemies(const SightContext *look) {
    for (int slot = 0; slot < look->world->enemies.count; slot++) {
        const Enemy *enemy = &look->world->enemies.items[slot];
        if (!enemy->alive)
            continue;
        const Vec2 position = enemy->body.shape.center;
        const float distance = vec2_distance(position, look->position);
        if (distance > VIEW_RANGE)
            continue;
        const Vec2 velocity = vec2_sub(position, enemy->body.previous);
        see_body(look, enemy, velocity);
        if (!enemy_is_present(enemy))
            continue;
        add_foe(look->sight, (Foe){slot, enemy->generation, position, velocity, distance});
        look->sight->foes_in_pulse +=
            distance < CLOSE_FOR_PULSE && enemy_def(look->world, enemy)->mass > 0;
    }
}

static bool is_exposed_to(const SightContext *look, Vec2 source) {
    return vec2_distance(source, look->position) < 2 * VIEW_RANGE &&
           world_line_is_clear(look->world, BLOCKS_SHOTS, source, look->position);
}

// One that turns will reach the ship unless the ship is behind cover.
static float beam_length(const SightContext *look, const Hazard *beam) {
    const bool exposed = beam->spin != 0 && is_exposed_to(look, beam->from);
    return exposed ? 2 * VIEW_RANGE : vec2_distance(beam->from, beam->to);
}

static void see_hazards(const SightContext *look) {
    Sight *sight = look->sight;
    for (int slot = 0; slot < look->world->hazards.count; slot++) {
        const Hazard *hazard = &look->world->hazards.items[slot];
        if (!hazard->alive)
            continue;
        if (hazard->type == HAZARD_BLAST)
            add_blast(look, hazard->to, hazard->radius, hazard->warning);
        else if (sight->beam_count < MAX_BEAMS && (float)hazard->warning < look->horizon)
            sight->beams[sight->beam_count++] =
                (Beam){.origin = hazard->from,
                       .degrees = angle_of(vec2_sub(hazard->to, hazard->from)),
                       .spin = hazard->spin,
                       .length = beam_length(look, hazard),
                       .radius = hazard->radius,
                       .from = (float)hazard->warning - 2,
                       .until = (float)(hazard->warning + hazard->active) + 2};
    }
}

Press press_of(const World *world, const Obstacle *crusher) {
    const LevelObject *object = world_object(world, crusher->object);
    const Vec2 direction = angle_vector(object->facing);
    const Vec2 moved = vec2_sub(crusher->body.shape.center, object->shape.center);
    const WallFilter walls = world_walls(world, BLOCKS_SHOVED);
    Hit hit;
    const bool cut_short =
        walls_sweep(&walls, &object->shape, vec2_scale(direction, object->travel), &hit) >= 0;
    return (Press){.home = object->shape,
                   .direction = direction,
                   .out = vec2_dot(moved, direction),
                   .travel = object->travel * (cut_short ? hit.t : 1),
                   .speed = max_float(object->speed, 0.01f),
                   .pause = (float)crusher->timer,
                   .outward = crusher->active};
}

Shape press_shape_at(const Press *press, float ticks) {
    float out = press->out, left = ticks - press->pause;
    for (bool outward = press->outward; left > 0; outward = !outward) {
        const float to_go = outward ? press->travel - out : out;
        const float speed = press->speed * (outward ? 1 : CRUSHER_RETURN_SHARE);
        out += (outward ? 1.0f : -1.0f) * min_float(to_go, left * speed);
        left -= to_go / speed + (float)(outward ? CRUSHER_HOLD_TICKS : CRUSHER_REST_TICKS);
    }
    return shape_at(press->home, vec2_add_scaled(press->home.center, press->direction, out));
}

Shape press_lane(const Press *press) {
    const Vec2 half_stroke = vec2_scale(press->direction, press->travel / 2);
    return shape_rect(vec2_add(press->home.center, half_stroke),
                      vec2_add(press->home.half, vec2(fabsf(half_stroke.x), fabsf(half_stroke.y))));
}

static void see_crusher(const SightContext *look, const Obstacle *crusher) {
    const Shape *shape = &crusher->body.shape;
    if (vec2_distance(shape_nearest(shape, look->position), look->position) > VIEW_RANGE)
        return;
    const Press press = press_of(look->world, crusher);
    const Shape lane = press_lane(&press);
    const float distance = vec2_distance(shape_nearest(&lane, look->position), look->position);
    if (distance < PLAYER_SPEED * look->horizon + TILE && look->sight->press_count < MAX_PRESSES)
        look->sight->presses[look->sight->press_count++] = press;
}

static void see_obstacles(const SightContext *look) {
    for (int slot = 0; slot < look->world->obstacles.count; slot++) {
        const Obstacle *obstacle = &look->world->obstacles.items[slot];
        if (!obstacle->alive)
            continue;
        const ObstacleDef *def = obstacle_def(look->world, obstacle);
        const Shape *shape = &obstacle->body.shape;
        if (obstacle_def_traits(def)->moving_wall)
            see_crusher(look, obstacle);
        else if (fixture_blast(look->world, obstacle) > 0 && obstacle->fuse > 0)
            add_blast(look, shape->center, def->blast_radius, obstacle->fuse);
        else if (fixture_blast(look->world, obstacle) > 0 && obstacle->burning > 0)
            add_blast(look, shape->center, def->blast_radius, FORESIGHT);
        else if (obstacle_def_traits(def)->trap && is_exposed_to(look, shape->center))
            add_mover(look, (Mover){.type = MOVER_MINE,
                                    .position = shape->center,
                                    .radius = shape->half.x + MINE_REACH,
                                    .berth = BLAST_BERTH,
                                    .until = look->horizon});
    }
}

void sight_take(Sight *sight, const World *world, Vec2 position, int lag) {
    sight->mover_count = sight->beam_count = sight->press_count = sight->foe_count = 0;
    sight->bullets_in_pulse = sight->foes_in_pulse = 0;
    const SightContext look = {sight, world, position, (float)(FORESIGHT + lag)};
    see_enemies(&look);
    see_hazards(&look);
    see_obstacles(&look);
    see_bullets(&look);
    stop_bullets_at_walls(&look);
}
