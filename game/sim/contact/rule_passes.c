#include "sim/contact/rule_passes.h"

#include "sim/contact/debug_marks.h"
#include "sim/contact/group_index.h"
#include "sim/contact/touches.h"
#include "sim/rules.h"
#include "sim/weapons/bullets.h"

// Walls are swept first, so a full hit buffer never lets a bullet through a wall.
enum { MAX_PAIRS = 32768, HITS_PER_BULLET = 4 };

// A hit on a bullet's path. The hits of one bullet form a linked list, earliest first.
typedef struct {
    SweptPair pair;
    int rule, next;
} QueuedHit;

typedef struct RuleBuffers {
    Pairs pairs;
    SweptPair *swept;
    LIST(QueuedHit) hits;
    int *first_hit;   // by bullet: an index into `hits` plus one, or 0
    PassStats *stats; // by rule
} RuleBuffers;

void rules_create(World *world) {
    const int bullets = max_int(world->player_bullets.capacity, world->enemy_bullets.capacity);
    const int hits = HITS_PER_BULLET * bullets;
    world->scratch.rules = NEW(RuleBuffers);
    *world->scratch.rules = (RuleBuffers){
        .pairs = {NEW_ARRAY(Pair, MAX_PAIRS), 0, MAX_PAIRS},
        .swept = NEW_ARRAY(SweptPair, hits),
        .hits = {NEW_ARRAY(QueuedHit, hits), 0, hits},
        .first_hit = NEW_ARRAY(int, bullets),
        .stats = NEW_ARRAY(PassStats, rule_count()),
    };
}

void rules_free(World *world) {
    RuleBuffers *buffers = world->scratch.rules;
    free(buffers->pairs.items);
    free(buffers->swept);
    free(buffers->hits.items);
    free(buffers->first_hit);
    free(buffers->stats);
    free(buffers);
}

int rule_count(void) {
    return CONTACT_RULE_COUNT + SHOT_RULE_COUNT;
}

RuleReport rule_report(const World *world, int rule) {
    const PassStats stats = world->scratch.rules->stats[rule];
    if (rule < CONTACT_RULE_COUNT)
        return (RuleReport){CONTACT_RULES[rule].a, CONTACT_RULES[rule].b, stats};
    const ShotRule *shot = &SHOT_RULES[rule - CONTACT_RULE_COUNT];
    return (RuleReport){shot->bullets, shot->targets, stats};
}

// NULL when the group is not one of bullets.
static Bullets *bullets_of(World *world, Group group) {
    const EntityList list = GROUP_TRAITS[group].list;
    return list == LIST_PLAYER_BULLETS  ? &world->player_bullets
           : list == LIST_ENEMY_BULLETS ? &world->enemy_bullets
                                        : NULL;
}

// Looks the hitbox up again, since an earlier handler may have moved or killed its entity.
static bool find_collider(World *world, Group group, int index, Collider *collider) {
    const Hitbox hitbox =
        bullets_of(world, group) ? (Hitbox){.slot = index} : group_hitbox(world, group, index);
    *collider = (Collider){.group = group, .slot = hitbox.slot, .part = hitbox.part};
    return group_shape(world, group, hitbox.slot, hitbox.part, &collider->shape);
}

static PassStats find_pairs(World *world, const ContactRule *rule, Pairs *pairs) {
    const Grid *targets = group_grid(world, rule->b);
    const Bullets *bullets = bullets_of(world, rule->a);
    pairs->count = 0;
    int count;
    group_indexed_shapes(world, rule->b, &count);
    if (count == 0)
        return (PassStats){0};
    if (bullets) {
        const Circles circles = bullets_circles(bullets);
        return pass_circles(&circles, targets, pairs);
    }
    const Shape *shapes = group_indexed_shapes(world, rule->a, &count);
    return rule->a == rule->b ? pass_within(targets, pairs)
                              : pass_shapes(shapes, count, targets, pairs);
}

static void collide(World *world, const ContactRule *rule, const Pair *pair) {
    Collision collision = {.phase = PHASE_STAY};
    if (!find_collider(world, rule->a, pair->a, &collision.a) ||
        !find_collider(world, rule->b, pair->b, &collision.b) ||
        (rule->a == rule->b && collision.a.slot == collision.b.slot) ||
        !shape_collide(&collision.a.shape, &collision.b.shape, &collision.contact))
        return;
    if (rule->touch != UNTRACKED) {
        const Touch touch = {(int)rule->touch, group_handle(world, rule->a, collision.a.slot),
                             group_handle(world, rule->b, collision.b.slot)};
        if (!touches_note(world, touch, &collision.phase))
            return;
    }
    const Vec2 normal = collision.contact.normal;
    debug_marks_add(world, MARK_CONTACT, rule->a, contact_point(&collision.a.shape, normal),
                    normal);
    rule->handler(world, &collision);
}

// A touch loaded from a keyframe of other rules may match no row. It is then dropped.
static void end_contact(World *world, Touch touch) {
    for (const ContactRule *rule = CONTACT_RULES; rule < CONTACT_RULES + CONTACT_RULE_COUNT; rule++)
        if (rule->touch != UNTRACKED && (int)rule->touch == touch.rule)
            rule->handler(world, &(Collision){.a = {.group = rule->a, .slot = touch.a.slot},
                                              .b = {.group = rule->b, .slot = touch.b.slot},
                                              .phase = PHASE_END});
}

void rules_run_contacts(World *world) {
    RuleBuffers *buffers = world->scratch.rules;
    touches_begin(world);
    for (int rule = 0; rule < CONTACT_RULE_COUNT; rule++) {
        buffers->stats[rule] = find_pairs(world, &CONTACT_RULES[rule], &buffers->pairs);
        for (int i = 0; i < buffers->pairs.count; i++)
            collide(world, &CONTACT_RULES[rule], &buffers->pairs.items[i]);
    }
    for (Touch touch; touches_take_ended(world, &touch);)
        end_contact(world, touch);
}

// Inserts the hit into its bullet's list, after any hit at the same time or earlier.
static void queue_hit(RuleBuffers *buffers, int rule, const SweptPair *pair) {
    QueuedHit *hits = buffers->hits.items;
    int *link = &buffers->first_hit[pair->a];
    // Starting from the last hit avoids quadratic time when many targets are stacked on one spot.
    const int last = buffers->hits.count - 1;
    if (last >= 0 && hits[last].pair.a == pair->a && pair->hit.t >= hits[last].pair.hit.t)
        link = &hits[last].next;
    while (*link > 0 && hits[*link - 1].pair.hit.t <= pair->hit.t)
        link = &hits[*link - 1].next;
    hits[buffers->hits.count++] = (QueuedHit){*pair, rule, *link};
    *link = buffers->hits.count;
}

static void run_hits(World *world, Bullets *bullets, int bullet) {
    RuleBuffers *buffers = world->scratch.rules;
    for (int next = buffers->first_hit[bullet]; next > 0 && bullets->info[bullet].life > 0;) {
        const QueuedHit *hit = &buffers->hits.items[next - 1];
        const ShotRule *rule = &SHOT_RULES[hit->rule];
        BulletHit shot = {.bullets = bullets, .bullet = bullet, .hit = hit->pair.hit};
        next = hit->next;
        if (!find_collider(world, rule->targets, hit->pair.b, &shot.target))
            continue;
        const Vec2 point = vec2_add_scaled(bullet_position_at(bullets, bullet, shot.hit.t),
                                           shot.hit.normal, -bullets->radius[bullet]);
        debug_marks_add(world, MARK_CONTACT, rule->bullets, point, shot.hit.normal);
        if (rule->handler(world, &shot))
            break;
    }
    buffers->first_hit[bullet] = 0;
}

static void sweep_bullets(World *world, Group group) {
    RuleBuffers *buffers = world->scratch.rules;
    Bullets *bullets = bullets_of(world, group);
    const Circles circles = bullets_circles(bullets);
    buffers->hits.count = 0;
    for (int rule = 0; rule < SHOT_RULE_COUNT; rule++) {
        if (SHOT_RULES[rule].bullets != group)
            continue;
        SweptPairs pairs = {buffers->swept, 0, buffers->hits.capacity - buffers->hits.count};
        buffers->stats[CONTACT_RULE_COUNT + rule] =
            pass_swept_circles(&circles, group_grid(world, SHOT_RULES[rule].targets), &pairs);
        for (int i = 0; i < pairs.count; i++)
            queue_hit(buffers, rule, &pairs.items[i]);
    }
    for (int i = 0; i < buffers->hits.count; i++)
        run_hits(world, bullets, buffers->hits.items[i].pair.a);
    bullets_advance(bullets, circles.count);
}

void rules_run_shots(World *world) {
    for (Group group = 0; group < GROUP_COUNT; group++)
        if (GROUP_TRAITS[group].swept)
            sweep_bullets(world, group);
}
