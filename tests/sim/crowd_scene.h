// Levels with hundreds of bodies, and a measure of how those move.
#pragma once

#include "base/text/text.h"
#include "sim/arena.h"

// Starts a level of open floor, with the ship on this tile. Add objects, and then call scene_open.
Text scene_floor(int width, int height, int ship_x, int ship_y);

// Adds columns of `rows` bodies, `spacing` tiles apart, from this tile leftward. `kinds` ends with
// NULL, and is gone through again and again.
void scene_block(Text *scene, const char *const *kinds, int count, Vec2 corner, int rows,
                 float spacing);

// Frees the text. The ship is invulnerable.
Arena *scene_open(Text *scene);

typedef struct {
    float longest_move; // of any enemy or obstacle in one tick
    float over_pace;    // the most by which an enemy moved faster than it walks
    float reversals;    // the share of the moves that turned straight back on the one before
    float widest_turn;  // degrees of facing in one tick
} Motion;

// The ship holds `move`, and is never hurt, so that it neither recoils nor dazes what rams it.
Motion scene_play(Arena *arena, int ticks, Vec2 move);

// Between the main hitboxes of any two enemies or movable obstacles that can meet.
float scene_deepest_overlap(const World *world);

int scene_count_right_of(const World *world, float tile_x);
