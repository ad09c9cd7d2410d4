// Bodies against bodies: pushing apart, shoving, slamming and ramming.
#include "sim/contact/handlers.h"
#include "sim/contact/slam.h"
#include "sim/enemies/enemy.h"
#include "sim/fixtures/fixtures.h"
#include "sim/fixtures/push.h"
#include "sim/query.h"
#include "sim/ships/player.h"

#define PINNED_DEPTH 0.25f // a body is pinned when this much overlap cannot be resolved
#define RAM_REBOUND 5.0f

enum { RAM_DAZE_TICKS = 20 };

// Returns how far it got along `direction`.
static float push(World *world, BodyRef entity, Vec2 direction, float distance) {
    const Vec2 offset = vec2_scale(direction, max_float(0, distance));
    const Vec2 moved = entity.list == LIST_OBSTACLES ? obstacle_push(world, entity.slot, offset)
                                                     : body_displace(world, entity, offset);
    return vec2_dot(moved, direction);
}

static void stop_against(World *world, BodyRef entity, Vec2 normal) {
    Body *body = body_of(world, entity);
    const float into = vec2_dot(body->velocity, normal);
    if (into < 0 && body_mass(world, entity) > 0)
        body->velocity = vec2_add_scaled(body->velocity, normal, -into);
}

typedef struct {
    float left;    // of the overlap
    bool a_pinned; // `a` could not take its share
} Separation;

// The lighter body moves further. When a wall stops one, the other moves the rest of the way.
static Separation separate(World *world, BodyRef a, BodyRef b, Contact contact) {
    const float mass_a = body_mass(world, a);
    const float mass_b = body_mass(world, b);
    const Vec2 back = vec2_negate(contact.normal);
    const float share_b = mass_b == 0 ? 0 : mass_a == 0 ? 1 : mass_a / (mass_a + mass_b);
    const float given_b = push(world, b, back, contact.depth * share_b);
    if (given_b <= contact.depth * share_b / 2)
        stop_against(world, a, contact.normal);
    float left = contact.depth - given_b;
    left -= push(world, a, contact.normal, left);
    const bool a_pinned = left > PINNED_DEPTH;
    if (left > 0.001f) {
        stop_against(world, b, back);
        left -= push(world, b, back, left);
    }
    return (Separation){left, a_pinned};
}

static bool is_solid(const EnemyDef *def) {
    return def->touch_damage == 0 || def->mass == 0 || def->mass >= HEAVY_MASS;
}

// A hitbox other than the body can stick out through a thin wall.
static bool pokes_through_wall(const World *world, const Collider *enemy, const Collider *other) {
    return enemy->part > 0 &&
           !world_line_is_clear(world, BLOCKS_FLYERS,
                                world->enemies.items[enemy->slot].body.shape.center,
                                other->shape.center);
}

void player_meets_enemy(World *world, const Collision *collision) {
    const int player = collision->a.slot;
    const Enemy *enemy = &world->enemies.items[collision->b.slot];
    const EnemyDef *def = enemy_def(world, enemy);
    if (pokes_through_wall(world, &collision->b, &collision->a))
        return;
    if (world->players[player].dashing > 0)
        player_dash_into(world, player, collider_ref(&collision->b));
    // A light enemy that rams passes through the ship's body and is tested against the smaller hurt
    // circle, so that a near miss does no damage.
    if (!is_solid(def))
        return;
    const Separation separation = separate(world, collider_ref(&collision->a),
                                           collider_ref(&collision->b), collision->contact);
    const bool crushing =
        separation.a_pinned && def->mass >= HEAVY_MASS && enemy->state == ENEMY_ATTACKING;
    if (enemy_can_act(enemy) && enemy->state != ENEMY_ENTERING &&
        (crushing || def->touch_damage > 0))
        player_hurt(world, player, max_int(1, def->touch_damage), collision->contact.normal,
                    enemy_blow(crushing ? HARM_PIN : HARM_CONTACT, enemy->kind, collision->b.shape,
                               vec2(0, 0), collision->a.shape));
}

void enemy_rams_player(World *world, const Collision *collision) {
    Enemy *enemy = &world->enemies.items[collision->b.slot];
    const EnemyDef *def = enemy_def(world, enemy);
    const Vec2 normal = collision->contact.normal;
    if (is_solid(def) || world->players[collision->a.slot].dashing > 0 ||
        pokes_through_wall(world, &collision->b, &collision->a))
        return;
    push(world, collider_ref(&collision->b), vec2_negate(normal), collision->contact.depth);
    const Blow blow =
        enemy_blow(HARM_RAM, enemy->kind, collision->b.shape, vec2(0, 0), collision->a.shape);
    if (enemy_can_act(enemy) &&
        player_hurt(world, collision->a.slot, def->touch_damage, normal, blow)) {
        enemy->body.velocity = vec2_scale(normal, -RAM_REBOUND);
        enemy->stunned = RAM_DAZE_TICKS;
    }
}

void enemy_meets_enemy(World *world, const Collision *collision) {
    const BodyRef a = collider_ref(&collision->a);
    const BodyRef b = collider_ref(&collision->b);
    if (pokes_through_wall(world, &collision->a, &collision->b) ||
        pokes_through_wall(world, &collision->b, &collision->a))
        return;
    slam_between(world, a, b, collision->contact.normal);
    if (body_is_alive(world, a) && body_is_alive(world, b))
        separate(world, a, b, collision->contact);
}

static bool is_fixed(const World *world, BodyRef entity) {
    return entity.list == LIST_OBSTACLES && world->obstacles.items[entity.slot].wall >= 0;
}

// `body` is still `depth` inside `fixture` after both were pushed as far as they would go.
static void report_pinned(World *world, BodyRef fixture, BodyRef body, Vec2 normal, float depth) {
    if (fixture.list == LIST_OBSTACLES && depth > PINNED_DEPTH)
        fixture_pins(world, &world->obstacles.items[fixture.slot], body, normal, depth);
}

void body_meets_obstacle(World *world, const Collision *collision) {
    const BodyRef a = collider_ref(&collision->a);
    const BodyRef b = collider_ref(&collision->b);
    const Vec2 normal = collision->contact.normal;
    // Fixed obstacles are among the walls, so bodies were pushed out of them as they moved.
    if (is_fixed(world, a) || is_fixed(world, b) ||
        pokes_through_wall(world, &collision->a, &collision->b))
        return;
    if (a.list != LIST_SHIPS)
        slam_between(world, a, b, normal);
    if (collision->contact.depth == 0 || !body_is_alive(world, a) || !body_is_alive(world, b))
        return;
    const float left = separate(world, a, b, collision->contact).left;
    report_pinned(world, b, a, normal, left);
    report_pinned(world, a, b, vec2_negate(normal), left);
}

void player_meets_obstacle(World *world, const Collision *collision) {
    if (world->players[collision->a.slot].dashing > 0 && collision->contact.depth > 0)
        player_dash_into(world, collision->a.slot, collider_ref(&collision->b));
    body_meets_obstacle(world, collision);
}
