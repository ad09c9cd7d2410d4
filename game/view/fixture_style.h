// How each sort of fixture looks. The view decides the rest from its traits: a keyed door gets a
// lock, a crusher a piston and a lane, and an objective a health bar.
#pragma once

#include "view/frame.h"

typedef enum {
    FORM_SPRITE, // a sprite with a rig, scaled to the hitbox. The others are rects of any size
    FORM_SLAB,
    FORM_LEAVES, // a slab that parts in the middle as it opens
    FORM_BELT,
    FORM_HOLE,
    FORM_MASONRY, // a block of the theme's wall, which the environment draws
    FORM_ICE,
    FORM_WIND,
    FORM_SLIDING, // a slab on a rail, which goes in under the walls
    FORM_DECK,    // floor that lies over a hole
} FixtureForm;

// Zero draws the sprite that is named after the kind, or else the one named after the role.
typedef struct {
    FixtureForm form;
    const char *fallback; // in sprites/obstacles, in place of the role's name
    bool round_fallbacks; // a round one falls back on the barrel or the pillar
    bool glassy;          // it shatters, and is faint on the minimap
    bool see_through;     // its shadow is faint
    uint32_t map_color;   // on the minimap and the briefing's map, unless 0

    // Draws its state over its sprite on the floor, and then with `light` what glows. May be NULL.
    void (*floor_details)(const Frame *frame, const Obstacle *fixture, bool light);
} FixtureStyle;

extern const FixtureStyle FIXTURE_STYLES[ROLE_COUNT];

static inline const FixtureStyle *fixture_style(const ObstacleDef *def) {
    return &FIXTURE_STYLES[def->role];
}
