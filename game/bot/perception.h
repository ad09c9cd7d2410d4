// The bot's perception: the threats and enemies around its ship on one tick, and their predicted
// motion. It holds only what the screen shows, which is positions, velocities and telegraphs. Times
// are in ticks from that tick.
#pragma once

#include "bot/moving_walls.h"

#define VIEW_RANGE (18 * TILE)

enum {
    PREDICTION_TICKS = 33,
    MAX_THREATS = 56,
    MAX_BEAMS = 12,
    MAX_CRUSHERS = 8,
    MAX_SEEN_ENEMIES = 28
};

typedef enum { THREAT_BODY, THREAT_BULLET, THREAT_BLAST, THREAT_MINE } ThreatType;

// A circle that hurts between the times `from` and `until`. It leaves `position` at `from`.
typedef struct {
    Vec2 position, velocity;
    float radius;
    float clearance; // the gap that the bot tries to keep from it
    float from, until;
    float urgency; // the lowest are kept when there are too many
    ThreatType type;
    const Enemy *fused; // the enemy whose blast it is, which a shove would put out, or NULL
} MovingThreat;

typedef struct {
    Vec2 origin, drift;  // the origin moves by `drift` each tick
    float degrees, spin; // it turns by `spin` each tick while it fires
    float length, radius, from, until;
} Beam;

typedef struct {
    int slot, generation;
    Vec2 position, velocity;
    float distance;
} SeenEnemy;

typedef struct {
    MovingThreat threats[MAX_THREATS]; // most urgent first
    Beam beams[MAX_BEAMS];
    WallMotion crushers[MAX_CRUSHERS];   // and walls on paths
    SeenEnemy enemies[MAX_SEEN_ENEMIES]; // nearest first
    int threat_count, beam_count, crusher_count, enemy_count;
    int bullets_in_pulse, enemies_in_pulse; // close enough for a pulse to matter
    Vec2 pull;                              // the velocity at which enemies drag the ship
} Perception;

// Fills in `perception`. It predicts `lag` ticks further ahead, since the bot acts on it that much
// later.
void perception_update(Perception *perception, const World *world, int player, int lag);

// Keeps only the most urgent threats: this many enemies' bodies, and this many of the others.
void perception_narrow(Perception *perception, int most_others, int most_bodies);
