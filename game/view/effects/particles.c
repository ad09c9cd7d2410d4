#include "view/effects/particles.h"

#include "base/math/angle.h"

static const float DENSITY[EFFECTS_LEVEL_COUNT] = {0.35f, 0.65f, 1};
static const int BUDGET[EFFECTS_LEVEL_COUNT] = {500, 1400, MAX_PARTICLES};

#define BOUNCE 0.4f
#define DEBRIS_DIMMING 0.5f // settled debris must not be mistaken for a pickup

static bool is_near(const Particles *particles, Vec2 point, float reach) {
    return aabb_overlap(particles->near, aabb_grown(aabb_of_point(point), reach));
}

void particles_add(Particles *particles, Particle particle) {
    if (particle.size.y == 0)
        particle.size.y = particle.size.x;
    if (particle.grow == 0)
        particle.grow = 1;
    if (particle.end.a == 0)
        particle.end = particle.color;
    if (particles->count < BUDGET[particles->level] && particle.color.a > 0 &&
        is_near(particles, particle.position, particle.size.x * max_float(particle.grow, 1) / 2))
        particles->items[particles->count++] = particle;
}

void particles_burst(Particles *particles, Particle particle, Burst burst) {
    // Bursts stop short of the budget, to leave room for flashes and rings, which matter more.
    if (!is_near(particles, particle.position, 0) ||
        particles->count > BUDGET[particles->level] * 4 / 5)
        return;
    Rng *rng = &particles->rng;
    const float heading = angle_of(burst.direction);
    const float spread = vec2_is_zero(burst.direction) ? 180 : burst.spread;
    const int count =
        floor_int((float)burst.count * DENSITY[particles->level] + rng_float(rng, 0, 1));
    for (int i = 0; i < count; i++) {
        Particle one = particle;
        const Vec2 way = angle_vector(heading + rng_float(rng, -spread, spread));
        one.position = vec2_add_scaled(one.position, way, rng_float(rng, 0, burst.scatter));
        one.velocity = vec2_add_scaled(one.velocity, way, burst.speed * rng_float(rng, 0.25f, 1));
        one.size = vec2_scale(one.size, rng_float(rng, 0.6f, 1.2f));
        one.life = max_int(round_int((float)one.life * rng_float(rng, 0.6f, 1.15f)), 1);
        one.age -= rng_int(rng, 0, burst.stagger);
        if (one.spin != 0) {
            one.degrees = rng_float(rng, 0, 360);
            one.spin *= rng_float(rng, -1, 1);
        }
        particles_add(particles, one);
    }
}

void particles_add_decal(Particles *particles, Decal decal) {
    for (int i = 0; i < min_int(particles->decals_made, MAX_DECALS); i++) {
        const Decal *old = &particles->decals[i];
        if (old->shape == decal.shape && old->size.x >= 0.7f * decal.size.x &&
            vec2_distance(old->position, decal.position) < 0.3f * decal.size.x)
            return;
    }
    particles->decals[particles->decals_made++ % MAX_DECALS] = decal;
}

static bool is_in_wall(const WallOutline *outline, Vec2 point) {
    return outline_overlaps(outline, aabb_grown(aabb_of_point(point), 1));
}

static void bounce(Particle *particle, const WallOutline *outline) {
    const Vec2 next = vec2_add(particle->position, particle->velocity);
    if (!is_in_wall(outline, next))
        return;
    if (is_in_wall(outline, vec2(next.x, particle->position.y)))
        particle->velocity.x *= -BOUNCE;
    if (is_in_wall(outline, vec2(particle->position.x, next.y)))
        particle->velocity.y *= -BOUNCE;
}

static void settle(Particles *particles, const Particle *particle) {
    particles->debris[particles->debris_made++ % MAX_DEBRIS] =
        (Decal){particle->shape,    DECAL_ON_FLOOR,
                particle->position, vec2_scale(particle->size, particle->grow),
                particle->degrees,  color_alpha(particle->end, DEBRIS_DIMMING)};
}

void particles_tick(Particles *particles, const WallOutline *outline) {
    int kept = 0;
    for (int i = 0; i < particles->count; i++) {
        Particle particle = particles->items[i];
        if (particle.age++ >= 0) {
            particle.position = vec2_add(particle.position, particle.velocity);
            particle.velocity = vec2_scale(particle.velocity, 1 - particle.drag);
            particle.degrees += particle.spin;
            particle.spin *= 1 - particle.drag;
            if (particle.settles)
                bounce(&particle, outline);
        }
        if (particle.age < particle.life)
            particles->items[kept++] = particle;
        else if (particle.settles)
            settle(particles, &particle);
    }
    particles->count = kept;
}
