// Bodies against bodies: blocking, shoving, ramming and pinning. These rows also report bodies that
// are only near each other, with a negative depth. crowd/ moves the bodies that are linked here.
#include "sim/contact/handlers.h"
#include "sim/contact/slam.h"
#include "sim/crowd/crowd.h"
#include "sim/enemies/abilities/abilities.h"
#include "sim/enemies/enemy.h"
#include "sim/fixtures/fixtures.h"
#include "sim/query.h"
#include "sim/ships/player.h"

#define PINNED_DEPTH 0.25f // a fixture pins a body when this much overlap cannot be resolved
#define LEANING_GAP 0.05f
#define RAM_REBOUND 5.0f

enum { RAM_DAZE_TICKS = 20 };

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

static void hurt_by_contact(World *world, const Meeting *meeting) {
    const Enemy *enemy = &world->enemies.items[meeting->b.slot];
    const EnemyDef *def = enemy_def(world, enemy);
    const bool crushing =
        meeting->a_pinned && def->mass >= HEAVY_MASS && enemy->state == ENEMY_ATTACKING;
    if (meeting->contact.depth >= 0 && enemy_can_act(enemy) && enemy->state != ENEMY_ENTERING &&
        (crushing || def->touch_damage > 0))
        player_hurt(world, meeting->a.slot, max_int(1, def->touch_damage), meeting->contact.normal,
                    enemy_blow(crushing ? HARM_PIN : HARM_CONTACT, enemy->kind, meeting->shape_b,
                               vec2(0, 0), meeting->shape_a));
}

// In a level without nudging, what a ship flies into stops it, and stays where it lies.
static bool stops_ship(World *world, const Collision *collision) {
    if (!world->level->challenge.no_nudging || world->players[collision->a.slot].dashing > 0 ||
        body_mass(world, collider_ref(&collision->b)) == 0)
        return false;
    Collision turned = *collision;
    turned.a = collision->b;
    turned.b = collision->a;
    turned.contact.normal = vec2_negate(collision->contact.normal);
    crowd_link_one_way(world, &turned);
    return true;
}

// A hulk that comes back off a wall would otherwise burst on the ship that sent it.
static bool passes_ships(const World *world, const Collider *enemy) {
    return world->enemies.items[enemy->slot].hulk_bounces > 0;
}

void player_meets_enemy(World *world, const Collision *collision) {
    const int player = collision->a.slot;
    if (passes_ships(world, &collision->b) ||
        pokes_through_wall(world, &collision->b, &collision->a))
        return;
    // A light enemy that rams passes through the ship's body and is tested against the smaller hurt
    // circle, so that a near miss does no damage.
    const EnemyDef *def = enemy_def(world, &world->enemies.items[collision->b.slot]);
    if (is_solid(def) && (def->touch_damage > 0 || !stops_ship(world, collision)))
        crowd_link(world, collision, hurt_by_contact);
    if (world->players[player].dashing > 0 && collision->contact.depth >= 0 &&
        !spikes_stop_dash(world, collision))
        player_dash_into(world, player, collider_ref(&collision->b));
}

// A rubber enemy that cannot walk is harmless until it springs back.
static bool is_ball(const EnemyDef *def) {
    return def->abilities.rebounds > 0 && def->speed == 0;
}

void enemy_rams_player(World *world, const Collision *collision) {
    Enemy *enemy = &world->enemies.items[collision->b.slot];
    const EnemyDef *def = enemy_def(world, enemy);
    const Vec2 normal = collision->contact.normal;
    if (is_solid(def) || passes_ships(world, &collision->b) ||
        world->players[collision->a.slot].dashing > 0 ||
        pokes_through_wall(world, &collision->b, &collision->a))
        return;
    crowd_link_one_way(world, collision);
    const Blow blow =
        enemy_blow(HARM_RAM, enemy->kind, collision->b.shape, vec2(0, 0), collision->a.shape);
    const bool rams = enemy_can_act(enemy) && !is_ball(def);
    if (collision->contact.depth >= 0 && (rams || enemy->rebound == REBOUND_RETURNING) &&
        player_hurt(world, collision->a.slot, def->touch_damage, normal, blow)) {
        enemy->body.velocity = vec2_scale(normal, -RAM_REBOUND);
        enemy->stunned = RAM_DAZE_TICKS;
    }
}

void enemy_meets_enemy(World *world, const Collision *collision) {
    const Enemy *a = &world->enemies.items[collision->a.slot];
    const Enemy *b = &world->enemies.items[collision->b.slot];
    if (slam_scatter_together(&a->body, &b->body) ||
        pokes_through_wall(world, &collision->a, &collision->b) ||
        pokes_through_wall(world, &collision->b, &collision->a))
        return;
    if (!plough_aside(world, a, b) && !plough_aside(world, b, a))
        crowd_link(world, collision, NULL);
}

static bool is_fixed(const World *world, BodyRef entity) {
    return entity.list == LIST_OBSTACLES && world->obstacles.items[entity.slot].wall >= 0;
}

static void report_pinned(World *world, BodyRef fixture, BodyRef body, Vec2 normal, float depth) {
    if (fixture.list == LIST_OBSTACLES && depth > PINNED_DEPTH)
        fixture_pins(world, &world->obstacles.items[fixture.slot], body, normal, depth);
}

static void pin_if_overlapping(World *world, const Meeting *meeting) {
    // Measured afresh, as a crusher that has pinned one body has backed off from them all.
    const Shape a = shape_at(meeting->shape_a, vec2_add(meeting->shape_a.center, meeting->a_moved));
    Contact left;
    if (!shape_collide(&a, &body_of(world, meeting->b)->shape, &left))
        return;
    report_pinned(world, meeting->b, meeting->a, left.normal, left.depth);
    report_pinned(world, meeting->a, meeting->b, vec2_negate(left.normal), left.depth);
}

// A body that others have pushed up to a bumper did not run into it, but is kicked all the same.
static void lean_on(World *world, BodyRef fixture, BodyRef entity, Vec2 normal) {
    if (!is_fixed(world, fixture) || body_mass(world, entity) == 0)
        return;
    const Body *body = body_view(world, entity);
    if (body->shoved == 0 && body->reeling == 0)
        fixture_deflects(world, &world->obstacles.items[fixture.slot],
                         (Impact){entity, body->velocity, normal});
}

void body_meets_obstacle(World *world, const Collision *collision) {
    if (collision->contact.depth > -LEANING_GAP && collision->a.part == 0) {
        const BodyRef a = collider_ref(&collision->a), b = collider_ref(&collision->b);
        lean_on(world, b, a, collision->contact.normal);
        lean_on(world, a, b, vec2_negate(collision->contact.normal));
    }
    // Fixed obstacles are among the walls, so bodies were pushed out of them as they moved.
    if (!is_fixed(world, collider_ref(&collision->a)) &&
        !is_fixed(world, collider_ref(&collision->b)) &&
        !pokes_through_wall(world, &collision->a, &collision->b))
        crowd_link(world, collision, pin_if_overlapping);
}

void player_meets_obstacle(World *world, const Collision *collision) {
    if (!stops_ship(world, collision))
        body_meets_obstacle(world, collision);
    if (world->players[collision->a.slot].dashing > 0 && collision->contact.depth > 0)
        player_dash_into(world, collision->a.slot, collider_ref(&collision->b));
}
