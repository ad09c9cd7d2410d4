// The place where a level is played: its floor, scenery, walls, lights and ambient life. All of it
// follows from the level, the theme and the time, so it has no state to tick.
#pragma once

#include "view/frame.h"
#include "view/stage/lighting.h"
#include "view/stage/theme.h"

// Built anew for each frame. The functions below are listed in the order of drawing.
typedef struct {
    const Frame *frame;
    const Themes *themes;
    const Theme *theme;
    const Outline *outline;
    Lighting *lighting;
    Aabb view;
    Color shade;  // the floor's, which high contrast darkens
    bool distant; // tiles are too small on screen, or too many, for any detail
} Stage;

// Adds the stage's own lights. Others may follow, up to lighting_end.
Stage stage_begin(const Frame *frame, const Themes *themes, const Outline *outline,
                  Lighting *lighting);
void scenery_shed_light(const Stage *stage);
void lamps_shed_light(const Stage *stage);

void floor_draw(const Stage *stage);
void scenery_draw(const Stage *stage);
void scenery_draw_glow(const Stage *stage); // additive
void walls_draw_shadows(const Stage *stage);
void walls_draw(const Stage *stage);
void lamps_draw(const Stage *stage);
void lamps_draw_glow(const Stage *stage); // additive
void ambient_draw(const Stage *stage);    // additive

// Draws the part of a sprite that repeats every SHEET which falls on `area`, within one tile.
void stage_draw_sheet(const Stage *stage, SpriteId sheet, Aabb area, const Color corners[4]);

// The same for a whole tile, in the light that falls there.
void stage_draw_tile(const Stage *stage, SpriteId sheet, int x, int y, Color shade, float share);

#define FACE_HEIGHT 11.0f // a wall's front lies within its hitbox, along the southern edge

static inline float wall_face_height(Vec2 wall_size) {
    return min_float(FACE_HEIGHT, 0.42f * wall_size.y);
}

// 0 to 1 and back, once every `period` seconds.
static inline float stage_pulse(const Stage *stage, float period, float phase) {
    return 0.5f + 0.5f * sinf(2 * (float)M_PI * (stage->frame->seconds / period + phase));
}
