#include "bench/finders.h"

#include "base/memory.h"

enum { MAX_PAIRS_PER_BULLET = 4 };

FoundPairs found_pairs_create(const Crowd *crowd) {
    FoundPairs found_pairs;
    const int capacity = MAX_PAIRS_PER_BULLET * crowd->bullets.count;
    for (int i = 0; i < PAIRING_COUNT; i++)
        found_pairs.of[i] = (Pairs){NEW_ARRAY(Pair, capacity), 0, capacity};
    return found_pairs;
}

void found_pairs_free(FoundPairs *found_pairs) {
    for (int i = 0; i < PAIRING_COUNT; i++)
        free(found_pairs->of[i].items);
}

void found_pairs_clear(FoundPairs *found_pairs) {
    for (int i = 0; i < PAIRING_COUNT; i++)
        found_pairs->of[i].count = 0;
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

bool found_pairs_match(FoundPairs *a, FoundPairs *b) {
    for (int i = 0; i < PAIRING_COUNT; i++)
        if (!pairs_match(&a->of[i], &b->of[i]))
            return false;
    return true;
}

static void test_against(FoundPairs *found_pairs, Pairing pairing, int a, Shape shape,
                         const Shape *targets, int first, int end) {
    for (int b = first; b < end; b++) {
        // Spares most calls, and is too generous to lose a pair to rounding.
        if (fabsf(shape.center.x - targets[b].center.x) > shape.half.x + targets[b].half.x + 1)
            continue;
        Contact contact;
        if (shape_collide(&shape, &targets[b], &contact))
            found_pairs_add(found_pairs, pairing, (Pair){a, b, contact});
    }
}

void double_loop_find(const Crowd *crowd, FoundPairs *found_pairs) {
    const int enemies = crowd->enemy_count;
    found_pairs_clear(found_pairs);
    for (int i = 0; i < crowd->bullets.count; i++) {
        const Shape bullet = crowd_bullet(crowd, i);
        test_against(found_pairs, BULLET_ENEMY, i, bullet, crowd->enemies, 0, enemies);
        test_against(found_pairs, BULLET_OBSTACLE, i, bullet, crowd->obstacles, 0,
                     crowd->obstacle_count);
    }
    for (int i = 0; i < CROWD_PLAYERS; i++)
        test_against(found_pairs, PLAYER_ENEMY, i, crowd->players[i], crowd->enemies, 0, enemies);
    for (int i = 0; i < enemies; i++)
        test_against(found_pairs, ENEMY_ENEMY, i, crowd->enemies[i], crowd->enemies, i + 1,
                     enemies);
}

GridFinder grid_finder_create(const Crowd *crowd) {
    return (GridFinder){
        grid_create(crowd->enemy_count),
        grid_create_fixed(crowd->obstacles, crowd->obstacle_count, MAX_BULLET_RADIUS)};
}

void grid_finder_free(GridFinder *ours) {
    grid_free(ours->enemies);
    grid_free(ours->obstacles);
}

void grid_finder_find(GridFinder *ours, const Crowd *crowd, FoundPairs *found_pairs) {
    const Circles bullets = {crowd->bullets.x, crowd->bullets.y, crowd->bullet_radii,
                             .count = crowd->bullets.count};
    found_pairs_clear(found_pairs);
    grid_build(ours->enemies, crowd->enemies, crowd->enemy_count, MAX_BULLET_RADIUS);
    pass_circles(&bullets, ours->enemies, &found_pairs->of[BULLET_ENEMY]);
    pass_circles(&bullets, ours->obstacles, &found_pairs->of[BULLET_OBSTACLE]);
    pass_shapes(crowd->players, CROWD_PLAYERS, ours->enemies, &found_pairs->of[PLAYER_ENEMY]);
    pass_within(ours->enemies, &found_pairs->of[ENEMY_ENEMY]);
}
