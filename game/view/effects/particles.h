// This module keeps pools of short-lived particles and of lasting decals. The pools have a fixed
// size and their own random number generator. Particles far from the view are never created.
#pragma once

#include "view/environment/lighting.h"
#include "view/frame.h"

typedef enum {
    FX_GLOW,
    FX_STREAK,
    FX_STAR,
    FX_MUZZLE,
    FX_PUFF,
    FX_SMOKE,
    FX_SHOCK,
    FX_BEAM,
    FX_CHEVRON,
    FX_SHARD,
    FX_PLATE,
    FX_COG,
    FX_CASING,
    FX_SCORCH,
    FX_CRACKS,
    FX_DENT,
    FX_PLUS,
    FX_SPRITE_COUNT,
    FX_RING = FX_SPRITE_COUNT, // a line `size.y` wide round a circle `size.x` across
} FxShape;

typedef struct {
    SpriteId sprites[FX_SPRITE_COUNT];
} FxArt;

// A missing sprite adds an error.
FxArt fx_art_find(Canvas *canvas, Diagnostics *diagnostics);

typedef enum {
    FX_LAYER_LIGHT, // additive, over the actors
    FX_LAYER_FIRE,  // solid, over the actors
    FX_LAYER_LOW,   // under the actors, which smoke and rubble must never hide
    FX_LAYER_FLOOR, // no sprite: it lights the floor within `size.x`
} FxLayer;

// Times are ticks, and speeds are world units a tick.
typedef struct {
    FxShape shape;
    FxLayer layer;
    Vec2 position, velocity;
    float drag; // the share of its speed that it loses each tick
    float degrees, spin;
    Vec2 size;        // `y` zero means square
    float grow;       // its last size as a multiple of its first; zero means 1
    Color color, end; // `end` zero keeps the colour
    int life, age;    // a negative age delays the start
    bool streak;      // points along its velocity, and is longer the faster it goes
    bool silhouette;  // the shape alone in its colour
    bool settles;     // bounces off walls, and ends as a decal on the floor
} Particle;

// Many of one particle, each a little different in size, life and speed.
typedef struct {
    int count; // at the highest effects level
    Vec2 direction;
    float spread; // degrees to either side; all round when there is no direction
    float speed;
    float scatter; // how far from the position they start
    int stagger;   // the longest delay before one starts
} Burst;

typedef enum { DECAL_ON_FLOOR, DECAL_ON_WALL } DecalSurface;

typedef struct {
    FxShape shape;
    DecalSurface surface;
    Vec2 position, size;
    float degrees;
    Color color;
} Decal;

enum { MAX_PARTICLES = 3000, MAX_DECALS = 160, MAX_DEBRIS = 500 };

// `decals` and `debris` are ring buffers: when one is full, its oldest entry is overwritten.
typedef struct {
    Particle items[MAX_PARTICLES];
    int count;
    Decal decals[MAX_DECALS], debris[MAX_DEBRIS];
    int decals_made, debris_made;
    Rng rng;
    Aabb near; // particles are created only in this area
    EffectsLevel level;
} Particles;

void particles_tick(Particles *particles, const WallOutline *outline);
void particles_add(Particles *particles, Particle particle);
void particles_burst(Particles *particles, Particle particle, Burst burst);

// Adds a scorch mark, dent or crack, unless a similar decal already covers that spot.
void particles_add_decal(Particles *particles, Decal decal);

void particles_draw(const Particles *particles, const FxArt *art, const Frame *frame,
                    FxLayer layer);
void particles_draw_decals(const Particles *particles, const FxArt *art, const Frame *frame,
                           DecalSurface surface);
void particles_add_light(const Particles *particles, const Frame *frame, Lighting *lighting);
