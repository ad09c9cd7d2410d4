// The moving scenes that every finder of the benchmark is given.
#pragma once

#include "collision/pass.h"

#define MAX_BULLET_RADIUS 6.0f

typedef enum { LAYOUT_UNIFORM, LAYOUT_CLUSTERED, LAYOUT_MIXED, LAYOUT_COUNT } CrowdLayout;

extern const char *const LAYOUT_NAMES[LAYOUT_COUNT];

enum { CROWD_PLAYERS = 2 };

// Points that bounce around. The first `clustered` of them keep to the cluster.
typedef struct {
    float *x, *y, *vx, *vy;
    int count, clustered;
} Movers;

typedef struct {
    Aabb world, cluster;
    Movers bullets, enemy_movers, player_movers;
    float *bullet_radii;
    Shape *enemies, *obstacles, players[CROWD_PLAYERS];
    int enemy_count, obstacle_count;
} Crowd;

// The same arguments give the same scene.
Crowd *crowd_create(CrowdLayout layout, int bullets);
void crowd_free(Crowd *crowd);
void crowd_move(Crowd *crowd);

static inline Shape crowd_bullet(const Crowd *crowd, int i) {
    return shape_circle(vec2(crowd->bullets.x[i], crowd->bullets.y[i]), crowd->bullet_radii[i]);
}
