#include "sim/rules.h"

#include "sim/contact/group_index.h"
#include "sim/contact/handlers.h"
#include "sim/contact/touches.h"
#include "sim/state/emit.h"
#include "sim/state/scratch.h"
#include "sim/weapons/bullets.h"

typedef enum {
    UNTRACKED,
    TRACKED
} Tracking; // a tracked rule is told when a contact begins and ends

typedef struct {
    Group a, b;
    ContactHandler *handler;
    Tracking tracking;
} ContactRule;

typedef struct {
    Group bullets, targets;
    ShotHandler *handler;
} ShotRule;

// Run from the top. Obstacles come after enemies, so that nothing is left pushed into a crusher.
// Bodies against walls are not here: they are answered as each body moves, in thing.c.
static const ContactRule CONTACT_RULES[] = {
    {GROUP_PLAYER, GROUP_FLOOR, body_on_floor, UNTRACKED},
    {GROUP_ENEMY, GROUP_FLOOR, body_on_floor, UNTRACKED},
    {GROUP_OBSTACLE, GROUP_FLOOR, body_on_floor, UNTRACKED},

    {GROUP_ENEMY, GROUP_ENEMY, enemy_meets_enemy, UNTRACKED},
    {GROUP_FLYER, GROUP_FLYER, enemy_meets_enemy, UNTRACKED},
    {GROUP_PLAYER, GROUP_ENEMY, player_meets_enemy, UNTRACKED},
    {GROUP_PLAYER, GROUP_FLYER, player_meets_enemy, UNTRACKED},
    {GROUP_HURT, GROUP_ENEMY, enemy_rams_player, UNTRACKED},
    {GROUP_HURT, GROUP_FLYER, enemy_rams_player, UNTRACKED},

    {GROUP_OBSTACLE, GROUP_OBSTACLE, body_meets_obstacle, UNTRACKED},
    {GROUP_ENEMY, GROUP_OBSTACLE, body_meets_obstacle, UNTRACKED},
    {GROUP_PLAYER, GROUP_OBSTACLE, player_meets_obstacle, UNTRACKED},

    {GROUP_PLAYER, GROUP_PLATE, body_on_plate, TRACKED},
    {GROUP_ENEMY, GROUP_PLATE, body_on_plate, TRACKED},
    {GROUP_OBSTACLE, GROUP_PLATE, body_on_plate, TRACKED},
    {GROUP_PLAYER, GROUP_PICKUP, player_meets_pickup, UNTRACKED},
    {GROUP_PLAYER, GROUP_ZONE, player_in_zone, UNTRACKED},

    {GROUP_PROJECTILE, GROUP_OBSTACLE, projectile_meets_body, TRACKED},
    {GROUP_PROJECTILE, GROUP_ENEMY, projectile_meets_body, TRACKED},
    {GROUP_PROJECTILE, GROUP_FLYER, projectile_meets_body, TRACKED},
    {GROUP_ENEMY_BULLET, GROUP_PROJECTILE, bullet_meets_projectile, UNTRACKED},
    {GROUP_ENEMY_BULLET, GROUP_GRAZE, bullet_grazes_player, UNTRACKED},
};

// A bullet meets what is on its path in the order of time, whichever rows that takes.
// On a tie the higher row wins.
static const ShotRule SHOT_RULES[] = {
    {GROUP_PLAYER_BULLET, GROUP_WALL, bullet_hits_wall},
    {GROUP_PLAYER_BULLET, GROUP_OBSTACLE, bullet_hits_obstacle},
    {GROUP_PLAYER_BULLET, GROUP_ENEMY, bullet_hits_enemy},
    {GROUP_PLAYER_BULLET, GROUP_FLYER, bullet_hits_enemy},

    {GROUP_ENEMY_BULLET, GROUP_WALL, bullet_hits_wall},
    {GROUP_ENEMY_BULLET, GROUP_OBSTACLE, bullet_hits_obstacle},
    {GROUP_ENEMY_BULLET, GROUP_HURT, bullet_hits_player},
};

enum { FIRST_SHOT_RULE = COUNT_OF(CONTACT_RULES) };
_Static_assert(FIRST_SHOT_RULE + COUNT_OF(SHOT_RULES) <= MAX_RULES, "raise MAX_RULES");

int rule_count(void) {
    return FIRST_SHOT_RULE + COUNT_OF(SHOT_RULES);
}

RuleReport rule_report(const World *world, int rule) {
    const PassStats stats = world->scratch->stats[rule];
    if (rule < FIRST_SHOT_RULE)
        return (RuleReport){CONTACT_RULES[rule].a, CONTACT_RULES[rule].b, stats};
    const ShotRule *shot = &SHOT_RULES[rule - FIRST_SHOT_RULE];
    return (RuleReport){shot->bullets, shot->targets, stats};
}

static Bullets *bullets_of(World *world, Group group) {
    return group == GROUP_PLAYER_BULLET  ? &world->player_bullets
           : group == GROUP_ENEMY_BULLET ? &world->enemy_bullets
                                         : NULL;
}

// Earlier handlers may have moved or killed it since the pass, so it is looked up afresh.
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
    if (world->scratch->groups[rule->b].count == 0)
        return (PassStats){0};
    if (bullets) {
        const Circles circles = bullets_circles(bullets);
        return pass_circles(&circles, targets, pairs);
    }
    const GroupIndex *a = &world->scratch->groups[rule->a];
    return rule->a == rule->b ? pass_within(targets, pairs)
                              : pass_shapes(a->shapes, a->count, targets, pairs);
}

static void meet(World *world, int index, const Pair *pair) {
    const ContactRule *rule = &CONTACT_RULES[index];
    Collision collision = {.phase = PHASE_STAY};
    if (!find_collider(world, rule->a, pair->a, &collision.a) ||
        !find_collider(world, rule->b, pair->b, &collision.b) ||
        (rule->a == rule->b && collision.a.slot == collision.b.slot) ||
        !shape_collide(&collision.a.shape, &collision.b.shape, &collision.contact))
        return;
    if (rule->tracking == TRACKED) {
        const Touch touch = {index, group_handle(world, rule->a, collision.a.slot),
                             group_handle(world, rule->b, collision.b.slot)};
        if (!touches_note(world, touch, &collision.phase))
            return;
    }
    const Vec2 normal = collision.contact.normal;
    add_debug_mark(world, MARK_CONTACT, rule->a, contact_point(&collision.a.shape, normal), normal);
    rule->handler(world, &collision);
}

static void end_contacts(World *world) {
    for (Touch touch; touches_take_ended(world, &touch);) {
        if (touch.rule >= FIRST_SHOT_RULE || CONTACT_RULES[touch.rule].tracking != TRACKED)
            continue; // from a keyframe that other rules wrote
        const ContactRule *rule = &CONTACT_RULES[touch.rule];
        rule->handler(world, &(Collision){.a = {.group = rule->a, .slot = touch.a.slot},
                                          .b = {.group = rule->b, .slot = touch.b.slot},
                                          .phase = PHASE_END});
    }
}

void rules_run_contacts(World *world) {
    Scratch *scratch = world->scratch;
    touches_begin(world);
    for (int rule = 0; rule < COUNT_OF(CONTACT_RULES); rule++) {
        scratch->stats[rule] = find_pairs(world, &CONTACT_RULES[rule], &scratch->pairs);
        for (int i = 0; i < scratch->pairs.count; i++)
            meet(world, rule, &scratch->pairs.items[i]);
    }
    end_contacts(world);
}

// Links the strike into its bullet's list, behind those that come no later.
static void queue_hit(Scratch *scratch, int rule, const SweptPair *pair) {
    QueuedHit *hits = scratch->hits.items;
    int *link = &scratch->first_hit[pair->a];
    // Going on from the last one keeps a heap of things on one spot from taking quadratic time.
    const int last = scratch->hits.count - 1;
    if (last >= 0 && hits[last].pair.a == pair->a && pair->hit.t >= hits[last].pair.hit.t)
        link = &hits[last].next;
    while (*link > 0 && hits[*link - 1].pair.hit.t <= pair->hit.t)
        link = &hits[*link - 1].next;
    hits[scratch->hits.count++] = (QueuedHit){*pair, rule, *link};
    *link = scratch->hits.count;
}

static void fly(World *world, Bullets *bullets, int bullet) {
    Scratch *scratch = world->scratch;
    for (int next = scratch->first_hit[bullet]; next > 0 && bullets->info[bullet].life > 0;) {
        const QueuedHit *hit = &scratch->hits.items[next - 1];
        const ShotRule *rule = &SHOT_RULES[hit->rule];
        BulletHit shot = {.bullets = bullets, .bullet = bullet, .hit = hit->pair.hit};
        next = hit->next;
        if (!find_collider(world, rule->targets, hit->pair.b, &shot.target))
            continue;
        const Vec2 point = vec2_add_scaled(bullet_position_at(bullets, bullet, shot.hit.t),
                                           shot.hit.normal, -bullets->radius[bullet]);
        add_debug_mark(world, MARK_CONTACT, rule->bullets, point, shot.hit.normal);
        if (rule->handler(world, &shot))
            break;
    }
    scratch->first_hit[bullet] = 0;
}

void rules_run_shots(World *world, Group group) {
    Scratch *scratch = world->scratch;
    Bullets *bullets = bullets_of(world, group);
    const Circles circles = bullets_circles(bullets);
    scratch->hits.count = 0;
    for (int rule = 0; rule < COUNT_OF(SHOT_RULES); rule++) {
        if (SHOT_RULES[rule].bullets != group)
            continue;
        SweptPairs pairs = {scratch->swept.items, 0, scratch->hits.capacity - scratch->hits.count};
        scratch->stats[FIRST_SHOT_RULE + rule] =
            pass_swept_circles(&circles, group_grid(world, SHOT_RULES[rule].targets), &pairs);
        for (int i = 0; i < pairs.count; i++)
            queue_hit(scratch, rule, &pairs.items[i]);
    }
    for (int i = 0; i < scratch->hits.count; i++)
        fly(world, bullets, scratch->hits.items[i].pair.a);
    bullets_advance(bullets, circles.count);
}
