// Bodies that are drawn toward a point: by an enemy that pulls, or by a ship's weapon.
#include "sim/contact/slam.h"
#include "sim/enemies/abilities/abilities.h"

#define ALLY_PULL 2.0f    // times the pull on a ship, so that a crowd cannot walk out of it
#define TOW_SPEED 6.0f    // the least at which it does
#define TOW_STRENGTH 0.9f // of a dash's shove
#define DRAWN_SPEED 5.0f  // for a mass of 1
#define DRAWN_EASING 0.2f // the share of the distance that is left that it covers in a tick

enum { DRAWN_TICKS = 20 };

static bool is_movable(const World *world, BodyRef entity) {
    return body_mass(world, entity) > 0 && !body_is_braced(world, entity) &&
           (entity.list != LIST_ENEMIES ||
            !enemy_def(world, &world->enemies.items[entity.slot])->boss);
}

static void tow(World *world, const Enemy *source, BodyRef entity) {
    const Body *flier = &source->body;
    const Enemy *ally = &world->enemies.items[entity.slot];
    if (ally->stunned == 0 && ally->rebound == REBOUND_READY &&
        vec2_length(flier->velocity) >= TOW_SPEED &&
        vec2_distance(flier->shape.center, ally->body.shape.center) <
            TOW_REACH * enemy_abilities(world, source)->reach)
        abilities_scatter(world, entity, vec2_normalize(flier->velocity), TOW_STRENGTH,
                          flier->shover);
}

// The pull is a wind, so a ship can fly against it and a dash ignores it. Several do not add up to
// more than the strongest.
void pull_body(World *world, const Enemy *source, BodyRef entity) {
    Body *body = body_of(world, entity);
    const bool ally = entity.list == LIST_ENEMIES;
    if (body->shoved > 0 || !is_movable(world, entity))
        return;
    if (source->body.shoved > 0) {
        if (ally)
            tow(world, source, entity);
        return;
    }
    if (ally && enemy_abilities(world, &world->enemies.items[entity.slot])->pulls > 0)
        return;
    const float speed = enemy_abilities(world, source)->pulls * (ally ? ALLY_PULL : 1);
    const Vec2 inward = vec2_direction(body->shape.center, source->body.shape.center);
    body->wind = vec2_limit(vec2_add_scaled(body->wind, inward, speed),
                            max_float(speed, vec2_length(body->wind)));
}

void pull_enemy_to(const World *world, Enemy *enemy, Vec2 point) {
    if (enemy->body.shoved > 0 || !is_movable(world, enemy_ref(world, enemy)))
        return;
    enemy->drawn = DRAWN_TICKS;
    enemy->drawn_to = point;
}

// As with knock-back, a rush is not turned aside.
void pull_restrain(const World *world, Enemy *enemy) {
    const EnemyDef *def = enemy_def(world, enemy);
    if (enemy->body.shoved > 0) {
        enemy->drawn = 0;
    } else if (!def->rushes || enemy->state != ENEMY_ATTACKING) {
        const Vec2 left = vec2_sub(enemy->drawn_to, enemy->body.shape.center);
        enemy->body.velocity =
            vec2_limit(vec2_scale(left, DRAWN_EASING), DRAWN_SPEED / max_float(def->mass, 1));
        enemy->bound = false;
    }
}
