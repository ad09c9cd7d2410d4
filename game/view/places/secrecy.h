// Works out what the player is not shown. False walls pass for walls, and so does each secret that
// has not been found, with all that can only be reached through it.
#pragma once

#include "sim/world.h"
#include "view/places/regions.h"

typedef struct {
    Regions regions;
    bool *hidden;          // by region
    bool *solid;           // by tile, as it is shown
    LIST(Shape) walls;     // the level's, and then all that passes for wall
    LIST(Shape) disguises; // the false walls and the secrets that are not found
} Secrecy;

// With a NULL `world`, nothing is found yet. Returns NULL for a level that has no false wall,
// secret or teleporter. Each function below takes NULL to mean that nothing is hidden.
Secrecy *secrecy_create(const Level *level, const World *world);
void secrecy_free(Secrecy *secrecy);

// A Secrecy is out of date once this key changes, or once it hides a ship.
Hash secrecy_key(const Level *level, const World *world);
bool secrecy_hides_a_ship(const Secrecy *secrecy, const World *world);

bool secrecy_hides(const Secrecy *secrecy, Vec2 point);

// True when no part of it shows, as far as its centre and corners tell.
bool secrecy_hides_shape(const Secrecy *secrecy, const Shape *shape);

// A shallow copy with the `solid` and `walls` that are shown. It is never freed.
Level secrecy_shown_level(const Secrecy *secrecy, const Level *level);
