// This module finds the entity that a hitbox belongs to, and where to draw the hitbox.
#pragma once

#include "view/inspector/group_style.h"

// The entity that a hitbox belongs to.
typedef struct {
    const char *kind; // as level files name it
    Vec2 velocity;
    Vec2 travel; // during the last tick
    float hp, max_hp;
    int life;             // the ticks that a bullet has left
    const char *splits;   // the kind that it splits into, or NULL
    int line;             // in the level file, or 0
    const char *leads_to; // the name that a teleporter has in `to`, or NULL
    const char *follows;  // the name of its path, or NULL
    bool has_lives;       // it is a checkpoint with a limit
    int lives_left;
    const char *name; // what triggers call it, or NULL
    bool stopped;     // it is a machine that stands still
    int shuts_in;     // the ticks that a timed gate has left
    bool spawns;      // it is a spawner,
    int made;         // and has made this many
} HitboxOwner;

HitboxOwner hitbox_owner(const World *world, Group group, Hitbox hitbox);

// Where the hitbox is at this frame's moment between two ticks.
ShownHitbox shown_hitbox(const World *world, Group group, Hitbox hitbox, float between_ticks);
