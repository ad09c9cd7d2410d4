#include "sim/contact/shot_pass.h"

#include "sim/contact/contact_pass.h"
#include "sim/contact/debug_marks.h"
#include "sim/contact/group_index.h"
#include "sim/contact/solids.h"
#include "sim/weapons/bullets.h"

// So many bullets stay in the cache while they go through all of their rows.
enum { BATCH_SIZE = 1024 };

// There is room for one shot that hits everything.
ShotBuffers shot_buffers_create(const World *world) {
    int hits = 4 * BATCH_SIZE + solids_count(world);
    for (Group group = 0; group < GROUP_COUNT; group++)
        if (GROUP_TRAITS[group].grid == GRID_OWN)
            hits += group_capacity(world, group);
    return (ShotBuffers){NEW_ARRAY(SweptPair, hits),
                         {NEW_ARRAY(QueuedHit, hits), 0, hits},
                         NEW_ARRAY(int, BATCH_SIZE)};
}

void shot_buffers_free(ShotBuffers *buffers) {
    free(buffers->pairs);
    free(buffers->hits.items);
    free(buffers->first_hit);
}

// Shots in neighbouring slots.
typedef struct {
    Circles circles;
    int first_slot;
    Bullets *bullets; // NULL for a ray
} ShotBatch;

// False when there are too many to hold.
static bool find_hits(World *world, ShotRows rows, const Circles *circles, ShotBuffers *buffers) {
    buffers->hits.count = 0;
    for (int row = 0; row < rows.count; row++) {
        SweptPairs pairs = {buffers->pairs, 0, buffers->hits.capacity - buffers->hits.count};
        stats_add(&rows.stats[row],
                  pass_swept_circles(circles, group_grid(world, rows.rules[row].targets), &pairs));
        if (pairs.count == pairs.capacity)
            return false;
        for (int i = 0; i < pairs.count; i++)
            buffers->hits.items[buffers->hits.count++] = (QueuedHit){pairs.items[i], .row = row};
    }
    return true;
}

// Inserts the hit into its shot's list, after any hit at the same time or earlier.
static void link_hit(ShotBuffers *buffers, int index) {
    QueuedHit *hits = buffers->hits.items;
    const SweptPair *pair = &hits[index].pair;
    int *link = &buffers->first_hit[pair->a];
    // Starting from the last hit avoids quadratic time when many targets are stacked on one spot.
    if (index > 0 && hits[index - 1].pair.a == pair->a && pair->hit.t >= hits[index - 1].pair.hit.t)
        link = &hits[index - 1].next;
    while (*link > 0 && hits[*link - 1].pair.hit.t <= pair->hit.t)
        link = &hits[*link - 1].next;
    hits[index].next = *link;
    *link = index + 1;
}

static void run_hits(World *world, ShotRows rows, const ShotBatch *batch, ShotBuffers *buffers,
                     int index) {
    const Circles *circles = &batch->circles;
    const Vec2 from = {circles->x[index], circles->y[index]};
    const Vec2 motion = {circles->motion_x[index], circles->motion_y[index]};
    ShotHit shot = {.slot = batch->first_slot + index, .bullets = batch->bullets};
    int next = buffers->first_hit[index];
    buffers->first_hit[index] = 0;
    while (next > 0 && (!shot.bullets || shot.bullets->info[shot.slot].life > 0)) {
        const QueuedHit *hit = &buffers->hits.items[next - 1];
        const ShotRule *rule = &rows.rules[hit->row];
        next = hit->next;
        if (!collider_find(world, rule->targets, hit->pair.b, &shot.target))
            continue;
        shot.hit = hit->pair.hit;
        shot.met_at = vec2_add_scaled(from, motion, shot.hit.t);
        debug_marks_add(world, MARK_CONTACT, rule->shots,
                        vec2_add_scaled(shot.met_at, shot.hit.normal, -circles->radius[index]),
                        shot.hit.normal);
        if (rule->handler(world, &shot))
            return;
    }
}

// False, with nothing done, when the batch has too many hits.
static bool run_batch(World *world, ShotRows rows, const ShotBatch *batch, ShotBuffers *buffers) {
    if (!find_hits(world, rows, &batch->circles, buffers))
        return false;
    for (int i = 0; i < buffers->hits.count; i++)
        link_hit(buffers, i);
    for (int i = 0; i < buffers->hits.count; i++)
        run_hits(world, rows, batch, buffers, buffers->hits.items[i].pair.a);
    return true;
}

static void sweep_bullets(World *world, ShotRows rows, Bullets *bullets, ShotBuffers *buffers) {
    const int count = bullets->count;
    for (int first = 0, size = BATCH_SIZE; first < count;) {
        const ShotBatch batch = {bullets_circles(bullets, first, min_int(size, count - first)),
                                 first, bullets};
        if (run_batch(world, rows, &batch, buffers))
            first += size;
        else
            size /= 2;
    }
    bullets_advance(bullets, count);
}

// One at a time, since a ray that is reflected adds another to the list.
static void sweep_rays(World *world, ShotRows rows, Group group, ShotBuffers *buffers) {
    for (HitboxCursor at = {0}; group_next(world, group, &at);) {
        const Path path = group_path(world, group, at.hitbox);
        const Vec2 motion = vec2_sub(path.to, path.from);
        const Circles ray = {&path.from.x, &path.from.y, &at.hitbox.shape.half.x,
                             &motion.x,    &motion.y,    1};
        run_batch(world, rows, &(ShotBatch){ray, at.hitbox.slot, NULL}, buffers);
    }
}

void shot_pass(World *world, ShotRows rows, ShotBuffers *buffers) {
    const Group group = rows.rules[0].shots;
    for (int row = 0; row < rows.count; row++)
        rows.stats[row] = (PassStats){0};
    if (GROUP_TRAITS[group].bullets)
        sweep_bullets(world, rows, group_bullets(world, group), buffers);
    else
        sweep_rays(world, rows, group, buffers);
}
