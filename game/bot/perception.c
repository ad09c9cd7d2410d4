#include "bot/perception.h"

#include "base/math/angle.h"
#include "bot/bullet_forecast.h"
#include "bot/fixtures.h"
#include "sim/contact/body.h"
#include "sim/enemies/abilities/abilities.h"
#include "sim/query.h"

#define ENEMY_CLEARANCE 30.0f
#define PURSUIT_RANGE (4 * TILE)
#define PURSUIT_COSINE 0.6f
#define BLAST_CLEARANCE 14.0f
#define MINE_REACH 31.0f           // beyond its radius
#define CLOSE_FOR_PULSE (3.0f / 7) // of the pulse's radius

// How long an enemy is assumed to hold its course, and how long before and after its due time a
// blast counts as a threat.
enum { COURSE_TICKS = 18, BLAST_SLACK_TICKS = 4 };

// In a thicker cloud than this, the further bullets are taken to fly straight.
enum { MAX_FORECASTS = 512 };

typedef struct {
    Perception *perception;
    const World *world;
    Vec2 position, velocity;
    float horizon;
    const float *stats; // of its ship
} Observer;

static void add_threat(const Observer *observer, MovingThreat threat) {
    const float span = min_float(threat.until, observer->horizon) - threat.from;
    if (span < 0)
        return;
    const Vec2 offset = vec2_sub(observer->position, threat.position);
    const float speed_squared = max_float(vec2_length_squared(threat.velocity), 1e-6f);
    const float nearest = clamp_float(vec2_dot(offset, threat.velocity) / speed_squared, 0, span);
    const float miss =
        vec2_length(vec2_add_scaled(offset, threat.velocity, -nearest)) - threat.radius;
    if (miss > observer->stats[STAT_SPEED] * observer->horizon + threat.clearance)
        return;
    threat.urgency = miss + nearest + (threat.type == THREAT_BULLET ? threat.from : 0);

    Perception *perception = observer->perception;
    int place = perception->threat_count;
    if (place == MAX_THREATS) {
        if (threat.urgency >= perception->threats[--place].urgency)
            return;
    } else {
        perception->threat_count++;
    }
    for (; place > 0 && perception->threats[place - 1].urgency > threat.urgency; place--)
        perception->threats[place] = perception->threats[place - 1];
    perception->threats[place] = threat;
}

static MovingThreat blast_threat(Vec2 center, float radius, int ticks) {
    return (MovingThreat){.type = THREAT_BLAST,
                          .position = center,
                          .radius = radius,
                          .clearance = BLAST_CLEARANCE,
                          .from =
                              min_float((float)(ticks - BLAST_SLACK_TICKS), PREDICTION_TICKS - 1),
                          .until = (float)(ticks + BLAST_SLACK_TICKS)};
}

static void add_blast(const Observer *observer, Vec2 center, float radius, int ticks) {
    add_threat(observer, blast_threat(center, radius, ticks));
}

static void see_forecast(const Observer *observer, int bullet) {
    const BulletForecast forecast = bullet_forecast(observer->world, bullet, observer->horizon);
    for (int i = 0; i < forecast.count; i++)
        add_threat(observer, forecast.threats[i]);
}

static void see_bullets(const Observer *observer) {
    const Bullets *bullets = &observer->world->enemy_bullets;
    int forecasts = 0;
    for (int i = 0; i < bullets->count; i++) {
        const Vec2 position = {bullets->x[i], bullets->y[i]};
        const Vec2 velocity = {bullets->vx[i], bullets->vy[i]};
        const Vec2 offset = vec2_sub(position, observer->position);
        const float reach = (observer->stats[STAT_SPEED] + fabsf(velocity.x) + fabsf(velocity.y)) *
                            observer->horizon;
        const float distance_squared = vec2_length_squared(offset);
        if (distance_squared > reach * reach)
            continue;
        observer->perception->bullets_in_pulse +=
            distance_squared <
            observer->stats[STAT_PULSE_RADIUS] * observer->stats[STAT_PULSE_RADIUS] / 2;
        if (bullet_needs_forecast(observer->world, i) && forecasts++ < MAX_FORECASTS) {
            see_forecast(observer, i);
            continue;
        }
        add_threat(observer, (MovingThreat){.position = position,
                                            .velocity = velocity,
                                            .radius = bullets->radius[i],
                                            .clearance = BULLET_CLEARANCE,
                                            .until = (float)bullets->info[i].life,
                                            .type = THREAT_BULLET});
    }
}

static float travel_time(const World *world, uint32_t layers, const MovingThreat *threat,
                         float most) {
    const WallFilter walls = world_walls(world, layers);
    const Vec2 end = vec2_add_scaled(threat->position, threat->velocity, most);
    Hit hit;
    return walls_raycast(&walls, threat->position, end, &hit) < 0 ? most : hit.t * most;
}

// This runs last, so that only the bullets that were kept need a raycast.
static void stop_bullets_at_walls(const Observer *observer) {
    for (int i = 0; i < observer->perception->threat_count; i++) {
        MovingThreat *threat = &observer->perception->threats[i];
        if (threat->type == THREAT_BULLET)
            threat->until = threat->from +
                            travel_time(observer->world, BLOCKS_SHOTS, threat,
                                        min_float(threat->until, observer->horizon) - threat->from);
    }
}

static void add_enemy(Perception *perception, SeenEnemy seen) {
    int place = perception->enemy_count;
    if (place == MAX_SEEN_ENEMIES) {
        if (seen.distance >= perception->enemies[--place].distance)
            return;
    } else {
        perception->enemy_count++;
    }
    for (; place > 0 && perception->enemies[place - 1].distance > seen.distance; place--)
        perception->enemies[place] = perception->enemies[place - 1];
    perception->enemies[place] = seen;
}

// An enemy that is close and flying at the ship will turn to follow it.
static Vec2 likely_course(const Observer *observer, const Enemy *enemy, Vec2 velocity) {
    const Vec2 offset = vec2_sub(observer->position, enemy->body.shape.center);
    if (enemy->state != ENEMY_MOVING || vec2_length(offset) > PURSUIT_RANGE ||
        vec2_dot(vec2_normalize(offset), vec2_normalize(velocity)) < PURSUIT_COSINE)
        return velocity;
    const Vec2 ahead =
        vec2_add_scaled(offset, observer->velocity, observer->horizon - PREDICTION_TICKS);
    return vec2_scale(vec2_normalize(ahead), vec2_length(velocity));
}

static void see_body(const Observer *observer, const Enemy *enemy, Vec2 velocity) {
    const EnemyDef *def = enemy_def(observer->world, enemy);
    if ((def->touch_damage == 0 && !def->rushes) || enemy->staggered > 0)
        return;
    if (body_is_in_flight(observer->world, enemy_ref(observer->world, enemy)))
        return; // it is harmless until it has come to rest
    for (int part = 0; part < def->part_count; part++) {
        if (!enemy_has_part(observer->world, enemy, part) && !enemy->spawning)
            continue;
        const Shape shape = enemy_part_shape(observer->world, enemy, part);
        MovingThreat threat = {.position = shape.center,
                               .velocity = velocity,
                               .radius = shape.type == SHAPE_RECT ? vec2_length(shape.half)
                                                                  : shape.half.x,
                               .clearance = ENEMY_CLEARANCE,
                               .from = (float)enemy->spawning,
                               .until = observer->horizon - PREDICTION_TICKS + COURSE_TICKS};
        if (def->mass == 0 || def->mass >= HEAVY_MASS) // these collide with the ship's whole body
            threat.radius += 1.25f * SHIP_HALF - HURT_RADIUS;
        if (enemy->spawning || enemy->state == ENEMY_ATTACKING || def->boss)
            threat.until = observer->horizon;
        add_threat(observer, threat);
        if (enemy->telegraph == TELEGRAPH_RUSH) {
            threat.velocity =
                vec2_scale(angle_vector(enemy->facing), enemy_rush_speed(observer->world, enemy));
            threat.from = (float)enemy->timer;
            threat.until = threat.from +
                           travel_time(observer->world, BLOCKS_WALKERS, &threat, PREDICTION_TICKS);
            add_threat(observer, threat);
        }
    }
}

// It goes on following the ship while its fuse burns.
static void see_fuse(const Observer *observer, const Enemy *enemy, Vec2 velocity) {
    const float walk = vec2_length(velocity) * min_float((float)enemy->timer, PREDICTION_TICKS);
    MovingThreat blast = blast_threat(
        vec2_approach(enemy->body.shape.center, observer->position, walk / 2),
        enemy_abilities(observer->world, enemy)->blast_radius + walk / 2, enemy->timer);
    blast.fused = enemy;
    add_threat(observer, blast);
}

static void see_link(const Observer *observer, const Enemy *enemy, const Enemy *far_end) {
    Perception *perception = observer->perception;
    const Vec2 origin = enemy->body.shape.center;
    const Vec2 span = vec2_sub(far_end->body.shape.center, origin);
    const float length = max_float(vec2_length(span), 1);
    const float along =
        clamp_float(vec2_dot(vec2_sub(observer->position, origin), span) / (length * length), 0, 1);
    if (perception->beam_count == MAX_BEAMS || (float)enemy->link_warning >= observer->horizon ||
        vec2_distance(vec2_add_scaled(origin, span, along), observer->position) >
            observer->stats[STAT_SPEED] * observer->horizon + 2 * TILE)
        return;
    const float degrees = angle_of(span);
    perception->beams[perception->beam_count++] =
        (Beam){.origin = origin,
               .drift = vec2_sub(origin, enemy->body.previous),
               .degrees = degrees,
               .spin = angle_wrap(degrees -
                                  angle_of(vec2_sub(far_end->body.previous, enemy->body.previous))),
               .length = length,
               .radius = LINK_RADIUS,
               .from = (float)enemy->link_warning - 2,
               .until = observer->horizon};
}

static void see_abilities(const Observer *observer, const Enemy *enemy, Vec2 velocity,
                          float distance) {
    const World *world = observer->world;
    const Abilities *abilities = enemy_abilities(world, enemy);
    const Vec2 position = enemy->body.shape.center;
    const Enemy *far_end = enemy->linked ? link_far_end(world, enemy) : NULL;
    if (far_end)
        see_link(observer, enemy, far_end);
    if (abilities->blast_radius > 0 && enemy->state == ENEMY_WINDUP)
        see_fuse(observer, enemy, velocity);
    if (abilities->pulls > 0 && distance < abilities->reach && enemy->body.shoved == 0 &&
        aura_is_on(world, enemy) &&
        world_line_is_clear(world, BLOCKS_FLYERS, position, observer->position)) {
        Vec2 *pull = &observer->perception->pull;
        *pull = vec2_limit(
            vec2_add_scaled(*pull, vec2_direction(observer->position, position), abilities->pulls),
            abilities->pulls);
    }
}

static void see_enemies(const Observer *observer) {
    for (int slot = 0; slot < observer->world->enemies.count; slot++) {
        const Enemy *enemy = &observer->world->enemies.items[slot];
        if (!enemy->alive || enemy_is_hulk(enemy))
            continue;
        const Vec2 position = enemy->body.shape.center;
        const float distance = vec2_distance(position, observer->position);
        const Vec2 velocity = vec2_sub(position, enemy->body.previous);
        see_abilities(observer, enemy, velocity, distance);
        if (distance > VIEW_RANGE)
            continue;
        see_body(observer, enemy, likely_course(observer, enemy, velocity));
        if (!enemy_is_present(enemy))
            continue;
        add_enemy(observer->perception,
                  (SeenEnemy){slot, enemy->generation, position, velocity, distance});
        observer->perception->enemies_in_pulse +=
            distance < CLOSE_FOR_PULSE * observer->stats[STAT_PULSE_RADIUS] &&
            enemy_def(observer->world, enemy)->mass > 0;
    }
}

static bool is_exposed_to(const Observer *observer, Vec2 source) {
    return vec2_distance(source, observer->position) < 2 * VIEW_RANGE &&
           world_line_is_clear(observer->world, BLOCKS_SHOTS, source, observer->position);
}

// A turning beam is assumed to reach the ship, unless the ship is behind cover.
static float beam_length(const Observer *observer, const Hazard *beam) {
    const bool exposed = beam->spin != 0 && is_exposed_to(observer, beam->from);
    return exposed ? 2 * VIEW_RANGE : vec2_distance(beam->from, beam->to);
}

static void see_hazards(const Observer *observer) {
    Perception *perception = observer->perception;
    for (int slot = 0; slot < observer->world->hazards.count; slot++) {
        const Hazard *hazard = &observer->world->hazards.items[slot];
        if (!hazard->alive)
            continue;
        if (hazard->type == HAZARD_BLAST)
            add_blast(observer, hazard->to, hazard->radius, hazard->warning);
        else if (perception->beam_count < MAX_BEAMS && (float)hazard->warning < observer->horizon)
            perception->beams[perception->beam_count++] =
                (Beam){.origin = hazard->from,
                       .degrees = angle_of(vec2_sub(hazard->to, hazard->from)),
                       .spin = hazard->spin,
                       .length = beam_length(observer, hazard),
                       .radius = hazard->radius,
                       .from = (float)hazard->warning - 2,
                       .until = (float)(hazard->warning + hazard->active) + 2};
    }
}

static void see_crusher(const Observer *observer, const Obstacle *crusher) {
    const Shape *shape = &crusher->body.shape;
    if (observer->perception->crusher_count == MAX_CRUSHERS ||
        vec2_distance(shape_nearest(shape, observer->position), observer->position) > VIEW_RANGE)
        return;
    const WallMotion motion = wall_motion_of(observer->world, crusher);
    const Shape lane = wall_motion_lane(&motion);
    const float distance =
        vec2_distance(shape_nearest(&lane, observer->position), observer->position);
    if (distance < observer->stats[STAT_SPEED] * observer->horizon + TILE)
        observer->perception->crushers[observer->perception->crusher_count++] = motion;
}

static void see_obstacles(const Observer *observer) {
    for (int slot = 0; slot < observer->world->obstacles.count; slot++) {
        const Obstacle *obstacle = &observer->world->obstacles.items[slot];
        if (!obstacle->alive)
            continue;
        const ObstacleDef *def = obstacle_def(observer->world, obstacle);
        const Shape *shape = &obstacle->body.shape;
        if (wall_is_moving(observer->world, obstacle))
            see_crusher(observer, obstacle);
        else if (fixture_blast_radius(observer->world, obstacle) > 0 && obstacle->fuse > 0)
            add_blast(observer, shape->center, def->blast_radius, obstacle->fuse);
        else if (fixture_blast_radius(observer->world, obstacle) > 0 && obstacle->burning > 0)
            add_blast(observer, shape->center, def->blast_radius, PREDICTION_TICKS);
        else if (obstacle_def_traits(def)->trap && is_exposed_to(observer, shape->center))
            add_threat(observer, (MovingThreat){.type = THREAT_MINE,
                                                .position = shape->center,
                                                .radius = shape->half.x + MINE_REACH,
                                                .clearance = BLAST_CLEARANCE,
                                                .until = observer->horizon});
    }
}

void perception_update(Perception *perception, const World *world, int player, int lag) {
    const Vec2 position = world->players[player].body.shape.center;
    perception->threat_count = perception->beam_count = perception->crusher_count =
        perception->enemy_count = 0;
    perception->bullets_in_pulse = perception->enemies_in_pulse = 0;
    perception->pull = vec2(0, 0);
    const Observer observer = {
        perception,
        world,
        position,
        vec2_limit(world->players[player].body.velocity, world->builds[player]->stats[STAT_SPEED]),
        (float)(PREDICTION_TICKS + lag),
        world->builds[player]->stats};
    see_hazards(&observer);
    see_enemies(&observer);
    see_obstacles(&observer);
    see_bullets(&observer);
    stop_bullets_at_walls(&observer);
}

void perception_narrow(Perception *perception, int most_others, int most_bodies) {
    int kept = 0;
    for (int i = 0; i < perception->threat_count; i++) {
        int *room = perception->threats[i].type == THREAT_BODY ? &most_bodies : &most_others;
        if ((*room)-- > 0)
            perception->threats[kept++] = perception->threats[i];
    }
    perception->threat_count = kept;
}
