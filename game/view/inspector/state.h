// This header defines the inspector's keys and its state, for the files of inspector/ only.
#pragma once

#include "sim/contact/debug_marks.h"

#include <SDL.h>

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
} InspectorLayer;

#define KEY_FIRST_LAYER SDL_SCANCODE_1
#define KEY_NEXT_GROUP SDL_SCANCODE_G
#define KEY_HIDE_GROUP SDL_SCANCODE_H
#define KEY_REWIND SDL_SCANCODE_Z
#define KEY_STEP_BACK SDL_SCANCODE_X
#define KEY_FREEZE SDL_SCANCODE_C
#define KEY_STEP SDL_SCANCODE_V
#define KEY_SLOW SDL_SCANCODE_B

enum { MAX_HELD_MARKS = 4096, MAX_HELD_HITBOXES = 256 };

typedef struct {
    Group group;
    Shape shape;
    Vec2 path; // a circle with a path is drawn as a capsule
} ShownHitbox;

typedef struct {
    ShownHitbox shown;
    int tick; // 0 for an empty slot
} HeldHitbox;

typedef struct {
    DebugMark mark;
    int tick; // 0 for an empty slot
} HeldMark;

struct Inspector {
    bool shown;
    bool layers[LAYER_COUNT];
    bool hidden[GROUP_COUNT];
    bool seen[GROUP_COUNT]; // the legend lists a group once it has had a member
    Group selected;         // for hiding, and for the grid

    bool frozen, altered_time;
    int slowness; // each step quarters the speed
    int steps;

    HeldMark marks[MAX_HELD_MARKS];
    HeldHitbox hitboxes[MAX_HELD_HITBOXES]; // a ring of the latest
    int next_hitbox;
    float tick_ms, frame_ms; // smoothed, to be readable
    int timed_tick;          // of the last frame
};
