#include "session/death/trace.h"

#include "base/memory.h"
#include "collision/contact.h"
#include "collision/sweep.h"
#include "sim/enemies/enemy.h"
#include "sim/query.h"
#include "sim/weapons/bullets.h"

// This bounds the memory. Past it, a trace may begin later than its bullet did.
enum { SIGHTINGS_PER_MOMENT = 1024 };

#define STRAY 1.0f           // how far a step may be from the one foreseen, besides half its length
#define OTHER_KIND_MISS 0.1f // so that a bullet is itself rather than a forebear in the same place

static Vec2 nearest_on_line(Vec2 from, Vec2 reach, Vec2 point) {
    if (vec2_is_zero(reach))
        return from;
    const float along = vec2_dot(vec2_sub(point, from), reach) / vec2_length_squared(reach);
    return vec2_add_scaled(from, reach, clamp_float(along, 0, 1));
}

static Shape victim_in(const Tracer *tracer, const World *world) {
    const Defeat *defeat = tracer->defeat;
    if (defeat->player != NO_PLAYER)
        return shape_at(defeat->blow.struck, world->players[defeat->player].body.shape.center);
    return tracer->trace->core >= 0 ? world->obstacles.items[tracer->trace->core].body.shape
                                    : world->players[0].body.shape;
}

// A bullet names the slot of its enemy, which another may have taken since.
static Handle owner_of(const World *world, const BulletInfo *bullet) {
    if (bullet->owner < 0 || bullet->owner >= world->enemies.count)
        return (Handle){0};
    const Enemy *enemy = &world->enemies.items[bullet->owner];
    return enemy->alive && enemy->kind == bullet->shooter ? enemy_handle(world, enemy)
                                                          : (Handle){0};
}

static void watch_bullets(Tracer *tracer, const World *world, int moment) {
    const Bullets *bullets = &world->enemy_bullets;
    const int most = tracer->sightings.count + SIGHTINGS_PER_MOMENT;
    for (int i = 0; i < bullets->count && tracer->sightings.count < most; i++)
        if (culprit_may_be(world, &tracer->trace->culprit, i))
            LIST_PUSH(&tracer->sightings,
                      (Sighting){moment, bullets->info[i].kind,
                                 shape_circle(bullet_position(bullets, i), bullets->radius[i]),
                                 bullet_velocity(bullets, i), culprit_next_step(world, i),
                                 owner_of(world, &bullets->info[i])});
}

// Call when the culprit has just appeared.
static Handle enemy_behind(const World *world, const Culprit *culprit) {
    if (culprit->type != CULPRIT_HAZARD)
        return culprit->type == CULPRIT_ENEMY ? culprit->handle : (Handle){0};
    const Hazard *hazard = &world->hazards.items[culprit->handle.slot];
    return hazard->type == HAZARD_BEAM
               ? hazard->owner
               : culprit_nearest_enemy(world, hazard->shooter, hazard->from);
}

void tracer_watch(Tracer *tracer, const World *world, int moment) {
    DeathTrace *trace = tracer->trace;
    DeathMoment *now = &trace->moments[moment];
    now->victim = victim_in(tracer, world);
    if (trace->culprit.type == CULPRIT_BULLET)
        watch_bullets(tracer, world, moment);
    if (!culprit_threat(world, &trace->culprit, &tracer->defeat->blow, &now->threat))
        trace->threat_from = moment + 1;
    else if (moment == trace->threat_from)
        trace->enemy = enemy_behind(world, &trace->culprit);
}

// How far `seen` is from being the bullet that was `next` a tick later. A whole step leads straight
// back to it. A wall ends a step early, so `next` may then lie anywhere along it.
static float miss_of(const Sighting *seen, const Sighting *next) {
    const Vec2 from = seen->shape.center, to = next->shape.center;
    return min_float(vec2_distance(from, vec2_sub(to, next->velocity)),
                     vec2_distance(nearest_on_line(from, seen->next_step, to), to)) +
           (seen->kind == next->kind ? 0 : OTHER_KIND_MISS);
}

// The bullet that led to `next`, or NULL before it was fired.
static const Sighting *sighting_before(const Tracer *tracer, const Sighting *next) {
    const Sighting *best = NULL;
    float least = STRAY + vec2_length(next->velocity) / 2;
    for (int i = 0; i < tracer->sightings.count; i++) {
        const Sighting *seen = &tracer->sightings.items[i];
        if (seen->moment == next->moment - 1 && miss_of(seen, next) < least) {
            best = seen;
            least = miss_of(seen, next);
        }
    }
    return best;
}

static void follow_bullet_back(const Tracer *tracer) {
    DeathTrace *trace = tracer->trace;
    const Blow *blow = &tracer->defeat->blow;
    // Where its last step would have ended.
    Sighting next = {trace->length, trace->culprit.bullet.kind,
                     shape_at(blow->shape, vec2_add(blow->shape.center, blow->path)),
                     .velocity = blow->path};
    for (int moment = trace->length - 1; moment >= 0; moment--) {
        const Sighting *seen = sighting_before(tracer, &next);
        const Shape muzzle = shape_at(next.shape, vec2_sub(next.shape.center, next.velocity));
        trace->moments[moment].threat = (Threat){.shape = seen ? seen->shape : muzzle};
        trace->threat_from = moment;
        if (!seen)
            return;
        trace->enemy = seen->owner;
        next = *seen;
    }
}

// A bullet stops where it first touches. A beam has its whole length at once.
static Threat threat_at_contact(const Blow *blow) {
    Hit hit;
    if (blow->harm != HARM_BULLET)
        return (Threat){blow->shape, blow->path};
    const float flown = shape_sweep(&blow->shape, blow->path, &blow->struck, &hit) ? hit.t : 1;
    return (Threat){
        .shape = shape_at(blow->shape, vec2_add_scaled(blow->shape.center, blow->path, flown))};
}

void tracer_finish(Tracer *tracer, const World *world) {
    DeathTrace *trace = tracer->trace;
    const Blow *blow = &tracer->defeat->blow;
    if (blow->harm == HARM_NONE) {
        trace->moments[trace->length] = trace->moments[trace->length - 1];
        trace->threat_from = trace->length + 1;
        return;
    }
    trace->moments[trace->length] = (DeathMoment){blow->struck, threat_at_contact(blow)};
    if (trace->culprit.type == CULPRIT_NONE)
        trace->enemy = culprit_nearest_enemy(world, blow->enemy, blow->shape.center);
    if (blow->harm == HARM_BULLET)
        follow_bullet_back(tracer);
}

void tracer_free(Tracer *tracer) {
    free(tracer->sightings.items);
}

static Shape shape_between(Shape from, Shape to, float t) {
    return shape_at(to, vec2_lerp(from.center, to.center, t));
}

DeathMoment trace_at(const DeathTrace *trace, float time) {
    const int moment = clamp_int(floor_int(time), 0, trace->length);
    const DeathMoment *from = &trace->moments[moment];
    const DeathMoment *to = &trace->moments[min_int(moment + 1, trace->length)];
    const float t = time - (float)moment;
    return (DeathMoment){shape_between(from->victim, to->victim, t),
                         {shape_between(from->threat.shape, to->threat.shape, t),
                          vec2_lerp(from->threat.reach, to->threat.reach, t)}};
}

Vec2 threat_nearest(const Threat *threat, Vec2 point) {
    const Shape nearest =
        shape_at(threat->shape, nearest_on_line(threat->shape.center, threat->reach, point));
    return shape_nearest(&nearest, point);
}
