#include "sim/slug.h"

#include "sim/query.h"
#include "sim/report.h"
#include "sim/slots.h"
#include "sim/thing.h"

// The disc's hub is what meets walls: it fits wherever the ship that fired it does.
#define MAX_HUB_RADIUS (SHIP_HALF - 1)

void slug_add(World *world, int player, int weapon, Vec2 from, Vec2 direction) {
    const WeaponDef *def = &world->defs->weapons[weapon];
    int slot;
    CLAIM_SLOT(&world->slugs, slot);
    if (slot < 0)
        return;
    Slug *slug = &world->slugs.items[slot];
    *slug = (Slug){
        .alive = true,
        .generation = slug->generation + 1,
        .weapon = weapon,
        .owner = player,
        .body = body_make(def->type == SHOT_WAVE ? shape_rect(from, vec2(def->radius, def->radius))
                                                 : shape_circle(from, def->radius)),
        .life = round_int(def->range / def->speed) + 1,
    };
    slug->body.velocity = vec2_scale(direction, def->speed);
}

static void roll_disc(World *world, Slug *slug, const WeaponDef *def) {
    Body *body = &slug->body;
    const WallFilter walls = world_walls(world, BLOCKS_SHOTS);
    const Shape hub = shape_circle(body->shape.center, min_float(def->radius, MAX_HUB_RADIUS));
    const Move move = walls_move(&walls, &hub, body->velocity);
    body->shape.center = move.center;
    if (move.contact_count == 0)
        return;
    const Vec2 normal = move.contacts[0].contact.normal;
    Vec2 along = vec2_normalize(move_slide(&move, body->velocity));
    if (vec2_is_zero(along)) { // square on, or into a corner: take the side that is open
        along = vec2_perp(normal);
        if (walls_sweep(&walls, &(Shape){hub.type, move.center, hub.half}, along, NULL) >= 0)
            along = vec2_negate(along);
    }
    body->velocity = vec2_scale(along, def->speed);
    report(world, (Event){EVENT_BOUNCE, contact_point(&body->shape, normal), normal, 0,
                          slug->weapon, slug->owner});
}

static void push_wave(World *world, Slug *slug) {
    Body *body = &slug->body;
    const WallFilter walls = world_walls(world, BLOCKS_SHOTS);
    const Vec2 to = vec2_add(body->shape.center, body->velocity);
    Hit hit;
    if (walls_raycast(&walls, body->shape.center, to, &hit) < 0) {
        body->shape.center = to;
        return;
    }
    slug->alive = false;
    report(world, (Event){EVENT_WALL_HIT, vec2_lerp(body->shape.center, to, hit.t), hit.normal, 0,
                          slug->weapon, slug->owner});
}

void slugs_update(World *world) {
    for (int i = 0; i < world->slugs.count; i++) {
        Slug *slug = &world->slugs.items[i];
        const WeaponDef *def = &world->defs->weapons[slug->weapon];
        if (!slug->alive)
            continue;
        slug->body.previous = slug->body.shape.center;
        if (--slug->life <= 0)
            slug->alive = false;
        else if (def->type == SHOT_DISC)
            roll_disc(world, slug, def);
        else
            push_wave(world, slug);
    }
}
