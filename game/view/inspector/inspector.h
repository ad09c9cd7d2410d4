// The inspector is the F1 debug overlay. It shows the shapes that the simulation tests and the
// contacts that it found, and it can freeze, slow, step and rewind time. It never changes the
// world. A screen that runs a world uses it like this:
//
//     on a key press      if (inspector_key_event(inspector, event)) ignore the key
//     on a new world      inspector_reset
//     each frame          multiply the time that has passed by inspector_speed, and run the ticks
//                         that are due; then n = inspector_take_steps: run n more ticks, or when
//                         it is negative call rewind_back(-n), scene_reset and inspector_reset,
//                         and cut the recording to the world's tick
//     around each tick    rewind_record before world_step (see replay/rewind.h), and
//                         inspector_tick after it
//     to draw             give it to scene_draw, with between_ticks = 1 while the speed is 0; then
//                         inspector_draw_panels
//     at the end          no record if inspector_altered_time
#pragma once

#include "view/environment/outline.h"
#include "view/frame.h"

typedef struct Inspector Inspector;

Inspector *inspector_create(void);
void inspector_free(Inspector *inspector);

// Shows or hides it. Hiding lets time run normally again.
void inspector_toggle(Inspector *inspector);
bool inspector_is_shown(const Inspector *inspector);

// True when the key is one of its own, which is only while it is shown. F1 is the caller's.
bool inspector_key(Inspector *inspector, SDL_Scancode key);

// The same for an SDL_KEYDOWN. Holding a key keeps stepping or rewinding, but toggles only once.
bool inspector_key_event(Inspector *inspector, const SDL_KeyboardEvent *event);

// Drops the contacts, rays and brief shapes that it is holding on screen.
void inspector_reset(Inspector *inspector);

// Call after every world_step, shown or not.
void inspector_tick(Inspector *inspector, const World *world);

// 1 normally, less in slow motion, 0 while frozen.
float inspector_speed(const Inspector *inspector);

// The ticks to step forward, or back when negative, that keys have asked for since the last call.
int inspector_take_steps(Inspector *inspector);

// True once time has been frozen, slowed, stepped or rewound, until inspector_new_run.
bool inspector_altered_time(const Inspector *inspector);

// For a retry or the next level: resets, and lets time run normally again.
void inspector_new_run(Inspector *inspector);

typedef struct {
    bool has_pointer;
    Vec2 pointer;            // in pixels
    float tick_ms, frame_ms; // the latest; 0 when not measured
    int rewind_ticks;        // how far back the screen can go
    bool no_time_keys;       // for a screen that controls time by itself, or not at all
} InspectorView;

// Neither draws while it is hidden. The panels leave the canvas with the screen's lens.
void inspector_draw_world(const Inspector *inspector, const Frame *frame, const WallOutline *walls);
void inspector_draw_panels(Inspector *inspector, const Frame *frame, InspectorView view);
