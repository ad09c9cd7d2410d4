#include "bench/contestants.h"

#include "base/memory.h"

enum { MAX_PAIRS_PER_BULLET = 4 };

Findings findings_create(const Crowd *crowd) {
    Findings findings;
    const int capacity = MAX_PAIRS_PER_BULLET * crowd->bullets.count;
    for (int i = 0; i < PAIRING_COUNT; i++)
        findings.of[i] = (Pairs){NEW_ARRAY(Pair, capacity), 0, capacity};
    return findings;
}

void findings_free(Findings *findings) {
    for (int i = 0; i < PAIRING_COUNT; i++)
        free(findings->of[i].items);
}

void findings_clear(Findings *findings) {
    for (int i = 0; i < PAIRING_COUNT; i++)
        findings->of[i].count = 0;
}

static int compare_pairs(const void *left, const void *right) {
    const Pair *a = left, *b = right;
    return a->a != b->a ? a->a - b->a : a->b - b->b;
}

static bool pairs_match(Pairs *a, Pairs *b) {
    if (a->count != b->count || a->count == a->capacity)
        return false;
    qsort(a->items, (size_t)a->count, sizeof(Pair), compare_pairs);
    qsort(b->items, (size_t)b->count, sizeof(Pair), compare_pairs);
    for (int i = 0; i < a->count; i++) {
        const Pair *x = &a->items[i], *y = &b->items[i];
        if (compare_pairs(x, y) != 0 || fabsf(x->contact.depth - y->contact.depth) > 1e-3f ||
            vec2_distance(x->contact.normal, y->contact.normal) > 1e-3f)
            return false;
    }
    return true;
}

bool findings_match(Findings *a, Findings *b) {
    for (int i = 0; i < PAIRING_COUNT; i++)
        if (!pairs_match(&a->of[i], &b->of[i]))
            return false;
    return true;
}

static void test_against(Findings *findings, Pairing pairing, int a, Shape shape,
                         const Shape *targets, int first, int end) {
    for (int b = first; b < end; b++) {
        // Spares most calls, and is too generous to lose a pair to rounding.
        if (fabsf(shape.center.x - targets[b].center.x) > shape.half.x + targets[b].half.x + 1)
            continue;
        Contact contact;
        if (shape_collide(&shape, &targets[b], &contact))
            findings_add(findings, pairing, (Pair){a, b, contact});
    }
}

void double_loop_find(const Crowd *crowd, Findings *findings) {
    const int enemies = crowd->enemy_count;
    findings_clear(findings);
    for (int i = 0; i < crowd->bullets.count; i++) {
        const Shape bullet = crowd_bullet(crowd, i);
        test_against(findings, BULLET_ENEMY, i, bullet, crowd->enemies, 0, enemies);
        test_against(findings, BULLET_OBSTACLE, i, bullet, crowd->obstacles, 0,
                     crowd->obstacle_count);
    }
    for (int i = 0; i < CROWD_PLAYERS; i++)
        test_against(findings, PLAYER_ENEMY, i, crowd->players[i], crowd->enemies, 0, enemies);
    for (int i = 0; i < enemies; i++)
        test_against(findings, ENEMY_ENEMY, i, crowd->enemies[i], crowd->enemies, i + 1, enemies);
}

Ours ours_create(const Crowd *crowd) {
    return (Ours){grid_create(crowd->enemy_count),
                  grid_create_fixed(crowd->obstacles, crowd->obstacle_count, MAX_BULLET_RADIUS)};
}

void ours_free(Ours *ours) {
    grid_free(ours->enemies);
    grid_free(ours->obstacles);
}

void ours_find(Ours *ours, const Crowd *crowd, Findings *findings) {
    const Circles bullets = {crowd->bullets.x, crowd->bullets.y, crowd->bullet_radii,
                             .count = crowd->bullets.count};
    findings_clear(findings);
    grid_build(ours->enemies, crowd->enemies, crowd->enemy_count, MAX_BULLET_RADIUS);
    pass_circles(&bullets, ours->enemies, &findings->of[BULLET_ENEMY]);
    pass_circles(&bullets, ours->obstacles, &findings->of[BULLET_OBSTACLE]);
    pass_shapes(crowd->players, CROWD_PLAYERS, ours->enemies, &findings->of[PLAYER_ENEMY]);
    pass_within(ours->enemies, &findings->of[ENEMY_ENEMY]);
}
