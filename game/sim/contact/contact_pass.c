#include "sim/contact/contact_pass.h"

#include "level/capacity.h"
#include "sim/contact/debug_marks.h"
#include "sim/contact/group_index.h"
#include "sim/contact/touches.h"
#include "sim/weapons/bullets.h"

enum { BULLETS_AT_A_TIME = 1024 };

ContactBuffers contact_buffers_create(const World *world) {
    const int bodies = world->enemies.capacity + world->obstacles.capacity;
    const int pairs = PAIRS_PER_HITBOX * (bodies + BULLETS_AT_A_TIME);
    int targets = 0;
    for (Group group = 0; group < GROUP_COUNT; group++)
        if (GROUP_TRAITS[group].grid == GRID_OWN)
            targets = max_int(targets, group_capacity(world, group));
    return (ContactBuffers){
        {NEW_ARRAY(Pair, pairs), 0, pairs}, NEW_ARRAY(int32_t, targets), targets};
}

void contact_buffers_free(ContactBuffers *buffers) {
    free(buffers->pairs.items);
    free(buffers->found);
}

Bullets *group_bullets(World *world, Group group) {
    if (!GROUP_TRAITS[group].bullets)
        return NULL;
    return GROUP_TRAITS[group].list == LIST_PLAYER_BULLETS ? &world->player_bullets
                                                           : &world->enemy_bullets;
}

bool collider_find(const World *world, Group group, int index, Collider *collider) {
    const Hitbox hitbox =
        GROUP_TRAITS[group].bullets ? (Hitbox){.slot = index} : group_hitbox(world, group, index);
    *collider = (Collider){.group = group, .slot = hitbox.slot, .part = hitbox.part};
    return group_shape(world, group, hitbox.slot, hitbox.part, &collider->shape);
}

static bool find_both(const World *world, const ContactRule *rule, int a, int b,
                      Collision *collision) {
    return collider_find(world, rule->a, a, &collision->a) &&
           collider_find(world, rule->b, b, &collision->b) &&
           !(rule->a == rule->b && collision->a.slot == collision->b.slot);
}

static void respond(World *world, const ContactRule *rule, Collision *collision) {
    collision->phase = PHASE_STAY;
    if (rule->touch != UNTRACKED) {
        const Touch touch = {(int)rule->touch, group_handle(world, rule->a, collision->a.slot),
                             group_handle(world, rule->b, collision->b.slot)};
        if (!touches_note(world, touch, &collision->phase))
            return;
    }
    rule->handler(world, collision);
}

static void respond_to_pairs(World *world, const ContactRule *rule, const Pairs *pairs, int first) {
    for (int i = 0; i < pairs->count; i++) {
        const Pair *pair = &pairs->items[i];
        Collision collision;
        if (!find_both(world, rule, first + pair->a, pair->b, &collision) ||
            !shape_collide(&collision.a.shape, &collision.b.shape, &collision.contact))
            continue;
        const Vec2 center = collision.met_at = collision.a.shape.center;
        const Vec2 normal = collision.contact.normal;
        collision.path = (Path){center, center};
        debug_marks_add(world, MARK_CONTACT, rule->a, contact_point(&collision.a.shape, normal),
                        normal);
        respond(world, rule, &collision);
    }
}

static Pairs room_for(const ContactBuffers *buffers, int hitboxes) {
    return (Pairs){buffers->pairs.items, 0,
                   min_int(PAIRS_PER_HITBOX * hitboxes, buffers->pairs.capacity)};
}

static PassStats overlap_bullets(World *world, const ContactRule *rule,
                                 const ContactBuffers *buffers, int targets) {
    const Bullets *bullets = group_bullets(world, rule->a);
    PassStats stats = {0};
    for (int first = 0, count = bullets->count; first < count; first += BULLETS_AT_A_TIME) {
        const Circles circles =
            bullets_circles(bullets, first, min_int(count - first, BULLETS_AT_A_TIME));
        Pairs pairs = room_for(buffers, circles.count + targets);
        stats_add(&stats, pass_circles(&circles, group_grid(world, rule->b), &pairs));
        respond_to_pairs(world, rule, &pairs, first);
    }
    return stats;
}

static PassStats find_pairs(const World *world, const ContactRule *rule,
                            const ContactBuffers *buffers, Pairs *pairs) {
    const int targets = group_members(world, rule->b).count;
    const GroupMembers probes = targets > 0 ? group_members(world, rule->a) : (GroupMembers){0};
    if (probes.count == 0)
        return (PassStats){0};
    const Grid *grid = group_grid(world, rule->b);
    *pairs = room_for(buffers, rule->a == rule->b ? targets : probes.count + targets);
    return rule->a == rule->b ? pass_within(grid, pairs)
                              : pass_shapes(probes.shapes, probes.count, grid, pairs);
}

PassStats overlap_pass(World *world, const ContactRule *rule, ContactBuffers *buffers) {
    const int targets = group_members(world, rule->b).count;
    if (targets > 0 && GROUP_TRAITS[rule->a].bullets)
        return overlap_bullets(world, rule, buffers, targets);
    Pairs pairs = {0};
    const PassStats stats = find_pairs(world, rule, buffers, &pairs);
    respond_to_pairs(world, rule, &pairs, 0);
    return stats;
}

// Nothing moves while these rows run, so the gathered hitboxes need not be looked up again.
PassStats near_pass(World *world, const ContactRule *rule, ContactBuffers *buffers) {
    Pairs pairs = {0};
    const PassStats stats = find_pairs(world, rule, buffers, &pairs);
    if (pairs.count == 0)
        return stats;
    const Hitbox *probes = group_members(world, rule->a).hitboxes;
    const Hitbox *targets = group_members(world, rule->b).hitboxes;
    for (const Pair *pair = pairs.items; pair < pairs.items + pairs.count; pair++) {
        const Hitbox *a = &probes[pair->a], *b = &targets[pair->b];
        if (rule->a == rule->b && a->slot == b->slot)
            continue;
        respond(world, rule,
                &(Collision){.a = {rule->a, a->slot, a->part, a->shape},
                             .b = {rule->b, b->slot, b->part, b->shape},
                             .contact = shape_separation(&a->shape, &b->shape),
                             .path = {a->shape.center, a->shape.center},
                             .met_at = a->shape.center});
    }
    return stats;
}

// Sets the contact and where it was made. What lies still, or overlaps from the start, has a depth.
static bool meets_on_path(Collision *collision) {
    const Shape start = shape_at(collision->a.shape, collision->path.from);
    const Vec2 motion = vec2_sub(collision->path.to, collision->path.from);
    collision->met_at = start.center;
    if (shape_collide(&start, &collision->b.shape, &collision->contact))
        return true;
    Hit hit;
    if (vec2_is_zero(motion) || !shape_sweep(&start, motion, &collision->b.shape, &hit))
        return false;
    collision->met_at = vec2_add_scaled(start.center, motion, hit.t);
    collision->contact = (Contact){hit.normal, 0};
    return true;
}

static bool is_wall(const World *world, const Collider *collider) {
    return GROUP_TRAITS[collider->group].list == LIST_OBSTACLES &&
           world->obstacles.items[collider->slot].wall >= 0;
}

static void sweep_one(World *world, const ContactRule *rule, const ContactBuffers *buffers,
                      int probe, PassStats *stats) {
    Collision collision;
    if (!collider_find(world, rule->a, probe, &collision.a) ||
        (GROUP_TRAITS[rule->b].passes_walls && is_wall(world, &collision.a)))
        return;
    const Path path = collision.path =
        group_path(world, rule->a, (Hitbox){collision.a.shape, collision.a.slot, collision.a.part});
    const Shape start = shape_at(collision.a.shape, path.from);
    const Aabb area = shape_swept_bounds(&start, vec2_sub(path.to, path.from));
    const int found = group_find(world, rule->b, area, buffers->found, buffers->found_capacity);
    stats->candidates = stats->table_calls += found;
    for (int i = 0; i < found; i++) {
        if (find_both(world, rule, probe, buffers->found[i], &collision) &&
            meets_on_path(&collision)) {
            stats->hits++;
            respond(world, rule, &collision);
        }
    }
}

PassStats sweep_pass(World *world, const ContactRule *rule, ContactBuffers *buffers) {
    if (GROUP_TRAITS[rule->a].bullets)
        return overlap_pass(world, rule, buffers);
    const int probes = group_members(world, rule->a).count;
    const int targets = probes > 0 ? group_members(world, rule->b).count : 0;
    const bool capped = rule->touch != UNTRACKED || GROUP_TRAITS[rule->b].capped;
    const int64_t most_hits = capped ? PAIRS_PER_HITBOX * (int64_t)(probes + targets) : INT64_MAX;
    PassStats stats = {.possible = (int64_t)probes * targets};
    for (int probe = 0; targets > 0 && probe < probes && stats.hits < most_hits; probe++)
        sweep_one(world, rule, buffers, probe, &stats);
    return stats;
}
