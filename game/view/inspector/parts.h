// What the files of the inspector share.
#pragma once

#include "sim/contact/groups.h"
#include "view/inspector/inspector.h"

// In the order of their keys, from 1.
typedef enum {
    LAYER_SHAPES,
    LAYER_CONTACTS,
    LAYER_PUSH_OUTS,
    LAYER_SWEEPS,
    LAYER_RAYS,
    LAYER_GRID,
    LAYER_PAIRS,
    LAYER_DETAILS,
    LAYER_COUNT
} Layer;

#define KEY_FIRST_LAYER SDL_SCANCODE_1
#define KEY_NEXT_GROUP SDL_SCANCODE_G
#define KEY_HIDE_GROUP SDL_SCANCODE_H
#define KEY_REWIND SDL_SCANCODE_Z
#define KEY_STEP_BACK SDL_SCANCODE_X
#define KEY_FREEZE SDL_SCANCODE_C
#define KEY_STEP SDL_SCANCODE_V
#define KEY_SLOW SDL_SCANCODE_B

enum { MAX_HELD_MARKS = 4096 };

typedef struct {
    DebugMark mark;
    int tick; // 0 for an empty place
} HeldMark;

struct Inspector {
    bool shown;
    bool layers[LAYER_COUNT];
    bool hidden[GROUP_COUNT];
    bool seen[GROUP_COUNT]; // the legend lists a group from its first member on
    Group selected;         // for hiding, and for the grid

    bool frozen, bent_time;
    int slowness; // each step halves the speed twice
    int steps;

    HeldMark marks[MAX_HELD_MARKS];
    float tick_ms, frame_ms; // smoothed, to be readable
    int timed_tick;          // of the last frame
};

// One frame of the inspector.
typedef struct {
    const Inspector *inspector;
    const Frame *frame;
    const World *world;
    Canvas *canvas;
    InspectorView view;
    Vec2 screen; // its size under the screen's lens
    float pixel; // one unit of the screen, in the world
    int counts[GROUP_COUNT];
} Inspection;

// Whatever a hitbox belongs to.
typedef struct {
    const char *kind; // as level files name it
    Vec2 velocity;
    Vec2 travel; // during the last tick
    float hp, max_hp;
    int line; // in the level file, or 0
} Subject;

Subject subject_of(const World *world, Group group, Hitbox hitbox);

// Where the hitbox is at this frame's moment between two ticks.
Shape shown_shape(const Inspection *inspection, Group group, Hitbox hitbox);

Color group_color(Group group);
const char *group_label(const Inspection *inspection, Group group);

// Under the world's lens.
void paint_shape(const Inspection *inspection, const Shape *shape, float width, Color edge,
                 Color fill);
void layers_draw(const Inspection *inspection, const Outline *walls);
void marks_draw(const Inspection *inspection);

// Under the screen's.
#define INK RGB(0xf2f6ffu)
#define INK_DIM RGB(0x93a2c0u)
#define PANEL_MARGIN 14.0f
#define PANEL_PADDING 9.0f
#define PANEL_TOP 128.0f // clear of the HUD's corners and banners
#define ROW_HEIGHT 17.0f

// Returns the area inside its padding.
Aabb panel_draw(const Inspection *inspection, Vec2 corner, float width, int rows);
float panel_text(const Inspection *inspection, Aabb panel, int row, float x, const char *text,
                 TextStyle style);

void legend_draw(const Inspection *inspection);
void keys_draw(const Inspection *inspection);
void pairs_draw(const Inspection *inspection);
void details_draw(const Inspection *inspection);
