#include "sim/contact/slam.h"

#include "sim/enemies/abilities/abilities.h"
#include "sim/enemies/boss_stagger.h"
#include "sim/enemies/hulk.h"
#include "sim/mission/census.h"
#include "sim/query.h"
#include "sim/ships/cues.h"
#include "sim/state/emit.h"

#define SHOVE_SPEED 15.0f // for a mass of 1
#define MAX_SHOVE_SPEED 22.0f
#define WIND_FORCE 0.2f // the share of the wind's velocity that a shoved body gains in a tick
#define MAX_WIND_FORCE 1.0f
#define LIVE_WALL_FACTOR 2.0f
#define DAMAGE_PER_SPEED 1.1f
#define PASSED_ON 0.7f // the share of the speed that goes to a crate or a heavy enemy that is hit

// In a crowd the speed is not shared out but nearly doubled, so that one shove spreads like a break
// in billiards. It is the damage that fades from hit to hit, which leaves the killing to the walls.
#define PASSED_ON_IN_CROWD 0.95f
#define KEPT_IN_CROWD 0.92f
#define CLIP_SHARE 0.9f  // even a glancing hit counts as this share of the speed, for what flies on
#define DEFLECTION 0.55f // the share of its speed along the normal that turns the flier aside
#define FOLLOW_THROUGH 0.3f // how far what is hit goes the flier's way, and not along the normal
#define DAMAGE_LEFT_BY_KNOCK 0.7f

enum { MOST_KNOCKS = 4 };

// A heavy body is shoved more slowly by this factor, and does more damage by it.
static float mass_factor(const World *world, BodyRef entity) {
    const bool scales =
        entity.list == LIST_ENEMIES && !enemy_def(world, &world->enemies.items[entity.slot])->boss;
    return sqrtf(max_float(body_mass(world, entity), 0.7f) *
                 (scales ? crew_stat(world, STAT_ENEMY_MASS) : 1));
}

// A stat of the ship that shoved the body, or else its usual value.
static float shover_stat(const World *world, const Body *body, Stat stat) {
    return body->shover == NO_PLAYER ? STAT_QUANTITIES[stat].standard
                                     : ship_stat(world, body->shover, stat);
}

static void launch(Body *body, Vec2 velocity, int player) {
    body->velocity = vec2_limit(velocity, MAX_SHOVE_SPEED);
    body->shoved = MAX_FLIGHT_TICKS;
    body->shover = player;
}

float slam_shove_speed(const World *world, BodyRef entity, float strength, int player) {
    if (player != NO_PLAYER)
        strength *= ship_stat(world, player, STAT_SHOVE);
    const float speed = SHOVE_SPEED * strength / mass_factor(world, entity);
    // Being shoved interrupts an attack, so a weak shove is ignored. Otherwise repeated dashes
    // could keep a boss from ever firing.
    return body_mass(world, entity) == 0 || speed < MIN_SHOVE_SPEED || body_is_braced(world, entity)
               ? 0
               : min_float(speed, MAX_SHOVE_SPEED);
}

void slam_shove(World *world, BodyRef entity, Vec2 direction, float strength, int player) {
    const float speed = slam_shove_speed(world, entity, strength, player);
    Body *body = body_of(world, entity);
    if (body_is_braced(world, entity))
        emit_event(world, (Event){.type = EVENT_BLOCKED,
                                  .position = contact_point(&body->shape, direction),
                                  .direction = vec2_negate(direction),
                                  .kind = world->enemies.items[entity.slot].kind,
                                  .player = player});
    if (speed == 0)
        return;
    rebound_on_shove(world, entity);
    launch(body, vec2_scale(direction, speed), player);
    body->bounces = body->knocks = 0;
    emit_event(world, (Event){.type = EVENT_SHOVE,
                              .position = contact_point(&body->shape, direction),
                              .direction = direction,
                              .player = player});
}

void slam_renew_flight(Body *body) {
    body->shoved = MAX_FLIGHT_TICKS;
}

static void tell_triggers(World *world, BodyRef entity) {
    if (entity.list != LIST_SHIPS)
        census_note_slam(world, entity.list == LIST_ENEMIES
                                    ? world->enemies.items[entity.slot].object
                                    : world->obstacles.items[entity.slot].object);
}

Damage slam_damage(const World *world, BodyRef flier, Vec2 normal, float speed) {
    const Body *body = body_view(world, flier);
    const float factor = shover_stat(world, body, STAT_SLAM_DAMAGE);
    return (Damage){CAUSE_SLAM, speed * DAMAGE_PER_SPEED * mass_factor(world, flier) * factor,
                    body->shover, contact_point(&body->shape, normal), normal};
}

static void emit_slam(World *world, EventType type, SlamSort sort, Damage damage) {
    emit_event(world, (Event){.type = type,
                              .position = damage.position,
                              .direction = damage.normal,
                              .amount = damage.amount,
                              .kind = (int)sort,
                              .player = damage.player});
}

static void announce(World *world, BodyRef flier, SlamSort sort, Damage damage) {
    emit_slam(world, EVENT_SLAM, sort, damage);
    cue_about(world, CUE_SLAM, damage.player, flier, damage.normal);
    tell_triggers(world, flier);
}

// Damages the flying body, and returns the damage for what it hit.
static Damage slam(World *world, BodyRef flier, SlamSort sort, Vec2 normal, float speed) {
    const Damage damage = slam_damage(world, flier, normal, speed);
    announce(world, flier, sort, damage);
    Damage own = damage;
    own.normal = vec2_negate(normal);
    if (body_is_staggered(world, flier))
        stagger_take_blow(world, &world->enemies.items[flier.slot], damage);
    else
        body_damage(world, flier, own);
    return damage;
}

static void strike_fixture(World *world, BodyRef fixture, Damage damage) {
    tell_triggers(world, fixture);
    body_damage(world, fixture, damage);
}

Damage slam_through(World *world, BodyRef flier, BodyRef wall, Vec2 normal, float speed) {
    const Damage damage = slam_damage(world, flier, normal, speed);
    announce(world, flier, SLAM_HARD, damage);
    strike_fixture(world, wall, damage);
    return damage;
}

static bool is_hulk(const World *world, BodyRef entity) {
    return entity.list == LIST_ENEMIES && enemy_is_hulk(&world->enemies.items[entity.slot]);
}

static void burst_if_hulk(World *world, BodyRef entity) {
    if (is_hulk(world, entity))
        hulk_burst(world, &world->enemies.items[entity.slot]);
}

static void slam_into_wall(World *world, BodyRef flier, const WallContact *met, float speed) {
    const int owner = solids_owner(world, met->wall);
    Obstacle *fixture = owner < 0 ? NULL : &world->obstacles.items[owner];
    const bool live =
        fixture && obstacle_traits(world, fixture)->doubles_slams && !fixture->stopped;
    cue_about(world, CUE_WALL_SLAM, body_of(world, flier)->shover, flier, met->contact.normal);
    const float factor =
        shover_stat(world, body_of(world, flier), STAT_WALL_DAMAGE) * (live ? LIVE_WALL_FACTOR : 1);
    const Damage damage = slam(world, flier, SLAM_HARD, met->contact.normal, speed * factor);
    if (is_hulk(world, flier))
        hulk_meets_wall(world, &world->enemies.items[flier.slot], met->contact.normal, speed);
    rebound_on_hard_slam(world, flier, met->contact.normal);
    if (fixture)
        strike_fixture(world, obstacle_ref(world, fixture), damage);
    if (live)
        fixture->flash = LIVE_WALL_FLASH_TICKS;
    if (factor >= LIVE_WALL_FACTOR)
        emit_slam(world, EVENT_LIVE_SLAM, SLAM_HARD, damage);
}

bool slam_rolls(const World *world, BodyRef entity) {
    return entity.list == LIST_ENEMIES &&
           enemy_abilities(world, &world->enemies.items[entity.slot])->rolls;
}

bool slam_slides_anywhere(const World *world, BodyRef entity) {
    return body_is_staggered(world, entity) || crew_stat(world, STAT_SHOVE_SLIDES) > 0 ||
           crew_stat(world, STAT_ICE) > 0;
}

float slam_drag(const World *world, BodyRef entity, bool on_ice, bool knocked) {
    if (on_ice || slam_slides_anywhere(world, entity))
        return ICE_DRAG;
    return slam_rolls(world, entity) ? ROLL_DRAG : knocked ? SCATTER_DRAG : SHOVE_DRAG;
}

Vec2 slam_blown(Vec2 velocity, Vec2 wind) {
    if (vec2_is_zero(wind))
        return velocity;
    const Vec2 gust = vec2_limit(vec2_scale(wind, WIND_FORCE), MAX_WIND_FORCE);
    return vec2_limit(vec2_add(velocity, gust), MAX_SHOVE_SPEED);
}

// On ice a flight lasts up to twice as long, as a ball's or a staggered boss's does anywhere.
// Nothing slows a hulk.
static void fly_on(World *world, BodyRef entity) {
    Body *body = body_of(world, entity);
    const bool slides =
        body->on_ice || slam_slides_anywhere(world, entity) || slam_rolls(world, entity);
    if (!is_hulk(world, entity))
        body->velocity =
            vec2_scale(body->velocity, slam_drag(world, entity, body->on_ice, body->knocks > 0));
    body->velocity = slam_blown(body->velocity, body->wind);
    if (vec2_length(body->velocity) < MIN_SHOVE_SPEED)
        body->shoved = 0;
    else if (!slides || world->progress.tick % 2 == 0)
        body->shoved--;
}

static void land_if_slow(Body *body) {
    if (vec2_length(body->velocity) < MIN_SHOVE_SPEED)
        body->shoved = 0;
}

void slam_after_travel(World *world, BodyRef entity, const Move *move, Vec2 velocity) {
    Body *body = body_of(world, entity);
    const WallContact *hardest = NULL;
    float speed = MIN_SLAM_SPEED;
    for (int i = 0; i < move->contact_count; i++) {
        const Vec2 closing = vec2_sub(solids_velocity(world, move->contacts[i].wall), velocity);
        const float into = vec2_dot(closing, move->contacts[i].contact.normal);
        if (into > speed) {
            speed = into;
            hardest = &move->contacts[i];
        }
    }
    if (hardest) {
        // Before the damage, which may free the slot for something else.
        const float carried =
            vec2_dot(solids_velocity(world, hardest->wall), hardest->contact.normal);
        const bool rolls = slam_rolls(world, entity);
        const float kept = rolls ? 1 : shover_stat(world, body, STAT_WALL_BOUNCE);
        body->velocity = vec2_add_scaled(body->velocity, hardest->contact.normal,
                                         speed * kept + max_float(0, carried));
        if (rolls)
            body->velocity = vec2_limit(vec2_scale(body->velocity, ROLL_REBOUND), MAX_SHOVE_SPEED);
        // One that the wall may turn into a bouncing hulk has to be in flight when it dies.
        const bool may_bounce =
            entity.list == LIST_ENEMIES && shover_stat(world, body, STAT_HULK_BOUNCES) > 0;
        if (!may_bounce)
            land_if_slow(body);
        slam_into_wall(world, entity, hardest, speed);
        if (may_bounce && world->enemies.items[entity.slot].rebound == REBOUND_READY)
            land_if_slow(body);
    } else {
        fly_on(world, entity);
    }
}

static float speed_into(const Body *body, Vec2 normal) {
    return body->shoved > 0 ? -vec2_dot(body->velocity, normal) : 0;
}

static bool is_of_crowd(const World *world, BodyRef entity) {
    const float mass = body_mass(world, entity);
    return entity.list == LIST_ENEMIES && mass > 0 && mass < HEAVY_MASS &&
           !body_is_braced(world, entity);
}

// Only a ship moves such a boss, or the last of a break would spend the stagger that it caused.
static bool can_be_staggered(const World *world, BodyRef entity) {
    return entity.list == LIST_ENEMIES &&
           enemy_def_staggers(enemy_def(world, &world->enemies.items[entity.slot]));
}

Vec2 slam_passed_on(const World *world, BodyRef flier, BodyRef victim, Vec2 velocity, Vec2 normal) {
    if (body_mass(world, victim) == 0 || body_is_braced(world, victim) ||
        can_be_staggered(world, victim))
        return vec2(0, 0);
    float speed = -vec2_dot(velocity, normal), share = PASSED_ON;
    Vec2 way = vec2_negate(normal);
    if (is_of_crowd(world, victim)) {
        speed = max_float(speed, CLIP_SHARE * vec2_length(velocity));
        share = PASSED_ON_IN_CROWD;
        way = vec2_normalize(vec2_lerp(way, vec2_normalize(velocity), FOLLOW_THROUGH));
    }
    share = min_float(share * mass_factor(world, flier) / mass_factor(world, victim), 1);
    return vec2_scale(way, speed * share);
}

// The flier ploughs on, turned aside. Returns the share of the usual damage that the hit does.
static float bowl_over(World *world, BodyRef flier, Body *struck, Vec2 normal, float speed) {
    Body *flying = body_of(world, flier);
    const float kept = is_hulk(world, flier) ? 1 : KEPT_IN_CROWD;
    const Vec2 way = vec2_normalize(vec2_add_scaled(flying->velocity, normal, speed * DEFLECTION));
    flying->velocity = vec2_scale(way, vec2_length(flying->velocity) * kept);
    float share = 1;
    for (int i = 0; i < flying->knocks; i++)
        share *= DAMAGE_LEFT_BY_KNOCK;
    struck->knocks = flying->knocks = min_int(flying->knocks + 1, MOST_KNOCKS);
    return share;
}

bool slam_scatter_together(const Body *a, const Body *b) {
    return a->shoved > 0 && a->knocks > 0 && b->shoved > 0 && b->knocks > 0;
}

bool slam_ploughs_through(const World *world, BodyRef flier, BodyRef victim) {
    return body_is_staggered(world, flier) && !can_be_staggered(world, victim) &&
           slam_shove_speed(world, victim, 1, NO_PLAYER) > 0;
}

// What it hits goes to the nearer side of its path, so that nothing is wedged against the wall.
static void plough_through(World *world, BodyRef flier, BodyRef victim, Vec2 normal, float speed) {
    const Body *flying = body_view(world, flier);
    const Vec2 left = vec2_perp(vec2_normalize(flying->velocity));
    const Vec2 way = vec2_sub(vec2_scale(left, vec2_dot(left, normal) > 0 ? -1 : 1), normal);
    const Damage damage = slam_damage(world, flier, normal, speed);
    slam_shove(world, victim, vec2_normalize(way), 1, flying->shover);
    body_of(world, victim)->knocks = body_of(world, flier)->knocks = 1;
    announce(world, flier, SLAM_IN_CROWD, damage);
    tell_triggers(world, victim);
    body_damage(world, victim, damage);
}

void slam_between(World *world, BodyRef a, BodyRef b, Vec2 normal) {
    const Vec2 opposite = vec2_negate(normal);
    const bool a_flies =
        speed_into(body_of(world, a), normal) >= speed_into(body_of(world, b), opposite);
    const BodyRef flier = a_flies ? a : b;
    const BodyRef victim = a_flies ? b : a;
    const Vec2 out = a_flies ? normal : opposite;
    Body *flying = body_of(world, flier);
    Body *struck = body_of(world, victim);

    // Bodies that fly side by side, as after a pulse, collide at the difference of their speeds.
    float speed = speed_into(flying, out) - max_float(0, speed_into(struck, out));
    if (victim.list == LIST_OBSTACLES && flying->shoved > 0) // it may be a moving wall
        speed += vec2_dot(solids_velocity(world, world->obstacles.items[victim.slot].wall), out);
    const SlamSort sort = is_of_crowd(world, victim) ? SLAM_IN_CROWD : SLAM_HARD;
    if (speed <= MIN_SLAM_SPEED || (sort == SLAM_IN_CROWD && slam_scatter_together(flying, struck)))
        return;
    if (slam_ploughs_through(world, flier, victim)) {
        plough_through(world, flier, victim, out, speed);
        return;
    }
    const Vec2 closing = sort == SLAM_IN_CROWD ? flying->velocity : vec2_scale(out, -speed);
    const Vec2 passed = slam_passed_on(world, flier, victim, closing, out);
    if (sort == SLAM_IN_CROWD) {
        speed *= bowl_over(world, flier, struck, out, speed) *
                 shover_stat(world, flying, STAT_CROWD_DAMAGE);
    } else {
        flying->velocity = vec2_add_scaled(flying->velocity, out, speed);
        struck->knocks = 0;
    }
    if (!vec2_is_zero(passed)) {
        launch(struck, passed, flying->shover);
        // Or two bodies could take turns at the bumpers for ever.
        struck->bounces = max_int(struck->bounces, flying->bounces);
        struck->bounce_timer = max_int(struck->bounce_timer, flying->bounce_timer);
    }
    tell_triggers(world, victim);
    const float factor = sort == SLAM_HARD ? rebound_strike_factor(world, flier) : 1;
    Damage damage = slam(world, flier, sort, out, speed);
    damage.amount *= factor;
    body_damage(world, victim, damage);
    if (sort == SLAM_HARD) {
        burst_if_hulk(world, flier);
        rebound_on_hard_slam(world, flier, out);
    }
}
