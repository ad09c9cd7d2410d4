// Chipmunk at its best: only targets are in the hash, grown by the largest bullet so that a bullet
// is a point query, and the narrow test is inlined into the callback.
#include <chipmunk/chipmunk.h>

#include "base/memory.h"
#include "bench/contestants.h"
#include "collision/axis.h"

#define ROUNDING_MARGIN 0.01f

typedef struct {
    Shape shape; // a copy, which saves the callback a cache miss
    int index;
    Pairing with_bullet;
} Target;

typedef struct {
    Shape shape;
    int index;
} Probe;

struct Peer {
    const Crowd *crowd;
    Target *targets;
    cpSpatialIndex *moving, *fixed; // `fixed` is NULL when one hash holds all
};

static cpBB box_around(const Shape *shape, float margin) {
    const Aabb box = aabb_grown(shape_bounds(shape), margin);
    return cpBBNew(box.min.x, box.min.y, box.max.x, box.max.y);
}

static cpBB target_bounds(void *target) {
    return box_around(&((const Target *)target)->shape, MAX_BULLET_RADIUS + ROUNDING_MARGIN);
}

__attribute__((always_inline)) static inline void
test_pair(Findings *findings, Pairing pairing, const Shape *a, int a_index, const Target *target) {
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
        findings_add(findings, pairing, (Pair){a_index, target->index, contact});
}

static cpCollisionID on_bullet(void *query, void *found, cpCollisionID id, void *findings) {
    const Probe *bullet = query;
    const Target *target = found;
    test_pair(findings, target->with_bullet, &bullet->shape, bullet->index, target);
    return id;
}

static cpCollisionID on_player(void *query, void *found, cpCollisionID id, void *findings) {
    const Probe *player = query;
    const Target *target = found;
    if (target->with_bullet == BULLET_ENEMY)
        test_pair(findings, PLAYER_ENEMY, &player->shape, player->index, target);
    return id;
}

static cpCollisionID on_targets(void *one, void *other, cpCollisionID id, void *findings) {
    const Target *a = one < other ? one : other, *b = one < other ? other : one;
    if (a->with_bullet == BULLET_ENEMY && b->with_bullet == BULLET_ENEMY)
        test_pair(findings, ENEMY_ENEMY, &a->shape, a->index, b);
    return id;
}

static cpSpatialIndex *hash_of(Target *targets, int count, PeerTuning tuning) {
    cpSpatialIndex *hash =
        cpSpaceHashNew(tuning.cell_size, tuning.cells_per_target * count, target_bounds, NULL);
    for (int i = 0; i < count; i++)
        cpSpatialIndexInsert(hash, &targets[i], (cpHashValue)i);
    return hash;
}

Peer *peer_create(const Crowd *crowd, PeerTuning tuning) {
    const int enemies = crowd->enemy_count, obstacles = crowd->obstacle_count;
    Peer *peer = NEW(Peer);
    peer->crowd = crowd;
    peer->targets = NEW_ARRAY(Target, enemies + obstacles);
    for (int i = 0; i < enemies; i++)
        peer->targets[i] = (Target){crowd->enemies[i], i, BULLET_ENEMY};
    for (int i = 0; i < obstacles; i++)
        peer->targets[enemies + i] = (Target){crowd->obstacles[i], i, BULLET_OBSTACLE};
    peer->moving = hash_of(peer->targets, tuning.one_hash ? enemies + obstacles : enemies, tuning);
    if (!tuning.one_hash)
        peer->fixed = hash_of(peer->targets + enemies, obstacles, tuning);
    return peer;
}

void peer_free(Peer *peer) {
    cpSpatialIndexFree(peer->moving);
    cpSpatialIndexFree(peer->fixed);
    free(peer->targets);
    free(peer);
}

void peer_find(Peer *peer, Findings *findings) {
    const Crowd *crowd = peer->crowd;
    findings_clear(findings);
    for (int i = 0; i < crowd->enemy_count; i++)
        peer->targets[i].shape = crowd->enemies[i];
    cpSpatialIndexReindexQuery(peer->moving, on_targets, findings);
    for (int i = 0; i < crowd->bullets.count; i++) {
        Probe bullet = {crowd_bullet(crowd, i), i};
        const Vec2 at = bullet.shape.center;
        const cpBB point = cpBBNew(at.x, at.y, at.x, at.y);
        cpSpatialIndexQuery(peer->moving, &bullet, point, on_bullet, findings);
        if (peer->fixed)
            cpSpatialIndexQuery(peer->fixed, &bullet, point, on_bullet, findings);
    }
    for (int i = 0; i < CROWD_PLAYERS; i++) {
        Probe player = {crowd->players[i], i};
        cpSpatialIndexQuery(peer->moving, &player, box_around(&player.shape, 0), on_player,
                            findings);
    }
}
