// What the bot sees around its ship at one moment, and how it expects that to move. Only what the
// screen shows goes in: positions, velocities and telegraphs. Times are ticks from that moment.
#pragma once

#include "sim/world.h"

enum { FORESIGHT = 33, MAX_MOVERS = 56, MAX_BEAMS = 12, MAX_PRESSES = 8, MAX_FOES = 20 };

typedef enum { MOVER_BODY, MOVER_BULLET, MOVER_BLAST, MOVER_MINE } MoverType;

// A circle that hurts from `from` to `until`, and sets off at `from`.
typedef struct {
    Vec2 position, velocity;
    float radius;
    float berth; // the room that the bot likes to give it
    float from, until;
    float urgency; // the lowest are kept when there are too many
    MoverType type;
} Mover;

typedef struct {
    Vec2 origin;
    float degrees, spin; // it turns by `spin` each tick once it burns
    float length, radius, from, until;
} Beam;

// A crusher.
typedef struct {
    Shape home;
    Vec2 direction;
    float out, travel, speed;
    float pause;
    bool outward;
} Press;

typedef struct {
    int slot, generation;
    Vec2 position, velocity;
    float distance;
} Foe;

typedef struct {
    Mover movers[MAX_MOVERS]; // most urgent first
    Beam beams[MAX_BEAMS];
    Press presses[MAX_PRESSES];
    Foe foes[MAX_FOES]; // nearest first
    int mover_count, beam_count, press_count, foe_count;
    int bullets_in_pulse, foes_in_pulse; // close enough for a pulse to matter
} Sight;

// Looks `lag` ticks further ahead, for a player who will act on it that much later.
void sight_take(Sight *sight, const World *world, Vec2 position, int lag);

Press press_of(const World *world, const Obstacle *crusher);
Shape press_shape_at(const Press *press, float ticks);
Shape press_lane(const Press *press); // all that it ever covers
