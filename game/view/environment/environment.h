// The environment is a level's floor, scenery, walls, lights and ambient particles. All of it is
// computed from the level, the theme and the time, so it has no state to tick.
#pragma once

#include "view/draw_math.h"
#include "view/environment/lighting.h"
#include "view/environment/scenery_list.h"
#include "view/environment/theme.h"
#include "view/frame.h"

// The context for one frame. The functions below are listed in the order of drawing.
typedef struct {
    const Frame *frame;
    const Level *level; // with the walls that are shown, which include the false ones
    const Decor *decor;
    const Theme *theme;
    const WallOutline *outline;
    Lighting *lighting;
    const SceneryList *scenery; // the decor, lights and exits that are near the view
    Aabb view;
    Color shade;     // the floor's, which high contrast darkens
    bool dark;       // the level's lights are out: see darkness.h
    bool zoomed_out; // tiles are too small on screen, or too many, for any detail
} Environment;

// Adds the environment's own lights. The caller may add more, and then calls lighting_end.
Environment environment_begin(const Frame *frame, const Level *shown, const Theme *theme,
                              const Decor *decor, const WallOutline *outline, Lighting *lighting,
                              SceneryList *scenery, bool dark);
void scenery_add_light(const Environment *env);
void lamps_add_light(const Environment *env);

void floor_draw(const Environment *env);
void scenery_draw(const Environment *env);
void scenery_draw_glow(const Environment *env); // additive
void walls_draw_shadows(const Environment *env);
void walls_draw(const Environment *env);
void scenery_draw_on_walls(const Environment *env); // walls_draw calls it, before their edges

// A block of wall that is not in the outline. It has edges only on the sides that are `open`.
typedef struct {
    Aabb box;
    bool open[SIDE_COUNT];
} WallBlock;

void wall_block_draw_shadow(const Environment *env, const WallBlock *block);
void wall_block_draw(const Environment *env, const WallBlock *block);

void lamps_draw(const Environment *env);
void lamps_draw_glow(const Environment *env); // additive
void ambient_draw(const Environment *env);    // additive

// `sheet` repeats every SHEET units. Draws the part that covers `area`, which lies within one tile.
void environment_draw_sheet(const Environment *env, SpriteId sheet, Aabb area,
                            const Color corners[4]);

// Draws one whole tile of `sheet`, with the lighting at its corners.
void environment_draw_tile(const Environment *env, SpriteId sheet, int x, int y, Color shade,
                           float share);

#define FACE_HEIGHT 11.0f // a wall's front lies within its hitbox, along the southern edge

static inline float wall_face_height(Vec2 wall_size) {
    return min_float(FACE_HEIGHT, 0.42f * wall_size.y);
}

// Oscillates between 0 and 1, once every `period` seconds.
static inline float environment_pulse(const Environment *env, float period, float phase) {
    return 0.5f + 0.5f * sinf(2 * PI_FLOAT * (env->frame->seconds / period + phase));
}
