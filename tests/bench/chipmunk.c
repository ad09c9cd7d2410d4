// Chipmunk at its best: only targets are in the hash, grown by the largest bullet so that a bullet
// is a point query, and the narrow test is inlined into the callback.
#include <chipmunk/chipmunk.h>

#include "base/memory.h"
#include "bench/finders.h"
#include "collision/axis.h"

#define ROUNDING_MARGIN 0.01f

typedef struct {
    Shape shape; // a copy, which saves the callback a cache miss
    int index;
    Pairing with_bullet;
} HashTarget;

typedef struct {
    Shape shape;
    int index;
} HashProbe;

struct ChipmunkFinder {
    const Crowd *crowd;
    HashTarget *targets;
    cpSpatialIndex *moving, *fixed; // `fixed` is NULL when one hash holds all
};

static cpBB box_around(const Shape *shape, float margin) {
    const Aabb box = aabb_grown(shape_bounds(shape), margin);
    return cpBBNew(box.min.x, box.min.y, box.max.x, box.max.y);
}

static cpBB target_bounds(void *target) {
    return box_around(&((const HashTarget *)target)->shape, MAX_BULLET_RADIUS + ROUNDING_MARGIN);
}

__attribute__((always_inline)) static inline void test_pair(FoundPairs *found_pairs,
                                                            Pairing pairing, const Shape *a,
                                                            int a_index, const HashTarget *target) {
    const Shape *b = &target->shape;
    const Vec2 offset = vec2_sub(a->center, b->center), both = vec2_add(a->half, b->half);
    if ((fabsf(offset.x) > both.x + ROUNDING_MARGIN) | (fabsf(offset.y) > both.y + ROUNDING_MARGIN))
        return;

    Contact contact;
    if (a->type == SHAPE_CIRCLE && b->type == SHAPE_CIRCLE) {
        contact = circle_exit(offset, both.x);
    } else {
        const Shape *circle = a->type == SHAPE_CIRCLE ? a : b, *rect = circle == a ? b : a;
        const Vec2 beyond = vec2_sub(vec2_abs(offset), rect->half);
        if (a->type == b->type || min_float(beyond.x, beyond.y) <= 0)
            contact = box_exit(offset, both);
        else
            contact = circle_exit(
                vec2(copysignf(beyond.x, offset.x), copysignf(beyond.y, offset.y)), circle->half.x);
    }
    if (contact.depth >= 0)
        found_pairs_add(found_pairs, pairing, (Pair){a_index, target->index, contact});
}

static cpCollisionID on_bullet(void *query, void *found, cpCollisionID id, void *found_pairs) {
    const HashProbe *bullet = query;
    const HashTarget *target = found;
    test_pair(found_pairs, target->with_bullet, &bullet->shape, bullet->index, target);
    return id;
}

static cpCollisionID on_player(void *query, void *found, cpCollisionID id, void *found_pairs) {
    const HashProbe *player = query;
    const HashTarget *target = found;
    if (target->with_bullet == BULLET_ENEMY)
        test_pair(found_pairs, PLAYER_ENEMY, &player->shape, player->index, target);
    return id;
}

static cpCollisionID on_targets(void *one, void *other, cpCollisionID id, void *found_pairs) {
    const HashTarget *a = one < other ? one : other, *b = one < other ? other : one;
    if (a->with_bullet == BULLET_ENEMY && b->with_bullet == BULLET_ENEMY)
        test_pair(found_pairs, ENEMY_ENEMY, &a->shape, a->index, b);
    return id;
}

static cpSpatialIndex *hash_of(HashTarget *targets, int count, ChipmunkTuning tuning) {
    cpSpatialIndex *hash =
        cpSpaceHashNew(tuning.cell_size, tuning.cells_per_target * count, target_bounds, NULL);
    for (int i = 0; i < count; i++)
        cpSpatialIndexInsert(hash, &targets[i], (cpHashValue)i);
    return hash;
}

ChipmunkFinder *chipmunk_finder_create(const Crowd *crowd, ChipmunkTuning tuning) {
    const int enemies = crowd->enemy_count, obstacles = crowd->obstacle_count;
    ChipmunkFinder *chipmunk = NEW(ChipmunkFinder);
    chipmunk->crowd = crowd;
    chipmunk->targets = NEW_ARRAY(HashTarget, enemies + obstacles);
    for (int i = 0; i < enemies; i++)
        chipmunk->targets[i] = (HashTarget){crowd->enemies[i], i, BULLET_ENEMY};
    for (int i = 0; i < obstacles; i++)
        chipmunk->targets[enemies + i] = (HashTarget){crowd->obstacles[i], i, BULLET_OBSTACLE};
    chipmunk->moving =
        hash_of(chipmunk->targets, tuning.one_hash ? enemies + obstacles : enemies, tuning);
    if (!tuning.one_hash)
        chipmunk->fixed = hash_of(chipmunk->targets + enemies, obstacles, tuning);
    return chipmunk;
}

void chipmunk_finder_free(ChipmunkFinder *chipmunk) {
    cpSpatialIndexFree(chipmunk->moving);
    cpSpatialIndexFree(chipmunk->fixed);
    free(chipmunk->targets);
    free(chipmunk);
}

void chipmunk_finder_find(ChipmunkFinder *chipmunk, FoundPairs *found_pairs) {
    const Crowd *crowd = chipmunk->crowd;
    found_pairs_clear(found_pairs);
    for (int i = 0; i < crowd->enemy_count; i++)
        chipmunk->targets[i].shape = crowd->enemies[i];
    cpSpatialIndexReindexQuery(chipmunk->moving, on_targets, found_pairs);
    for (int i = 0; i < crowd->bullets.count; i++) {
        HashProbe bullet = {crowd_bullet(crowd, i), i};
        const Vec2 at = bullet.shape.center;
        const cpBB point = cpBBNew(at.x, at.y, at.x, at.y);
        cpSpatialIndexQuery(chipmunk->moving, &bullet, point, on_bullet, found_pairs);
        if (chipmunk->fixed)
            cpSpatialIndexQuery(chipmunk->fixed, &bullet, point, on_bullet, found_pairs);
    }
    for (int i = 0; i < CROWD_PLAYERS; i++) {
        HashProbe player = {crowd->players[i], i};
        cpSpatialIndexQuery(chipmunk->moving, &player, box_around(&player.shape, 0), on_player,
                            found_pairs);
    }
}
