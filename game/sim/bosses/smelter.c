// The foundry's furnace. It plods after its target, so it can be led under a crusher. Its door is
// armour, and opens on the fire within only while it pours or gasps for air.
#include "sim/bosses/repertoire.h"

#define SLAG_RADIUS 42.0f
#define SLAG_CIRCLE (2.9f * TILE)
#define POUR_SWING 50.0f // degrees to each side

enum { MAW = 1, DOOR = 2 };
enum { POUR_CYCLE_TICKS = 110 };

static void roam(const Beat *beat) {
    const bool near = beat->target->distance < enemy_def(beat->world, beat->boss)->range;
    tactics_steer(beat->world, beat->boss,
                  near ? vec2(0, 0) : tactics_way(beat->world, beat->boss, beat->target));
    tactics_face(beat->world, beat->boss, beat->target->direction);
}

// A stream that lashes from side to side, in gouts with a way between them.
static void pour(const Beat *beat) {
    beat_track(beat, 0.3f);
    const float swing = angle_vector(360 * (float)beat->tick / POUR_CYCLE_TICKS).x;
    const float lash = POUR_SWING * swing * beat_handedness(beat);
    const bool in_gout = beat->tick % 24 < by_difficulty(beat->world, 10, 14, 18);
    Volley volley = {.count = 1,
                     .degrees = beat->boss->facing + lash,
                     .speed = 3,
                     .style = BULLET_ORB,
                     .offset = beat_part(beat, MAW)};
    if (in_gout && beat_every(beat, 4))
        beat_fire(beat, volley);
    if (in_gout && beat_every(beat, 3) && beat->boss->phase > 0) {
        volley.degrees = beat->boss->facing - lash;
        volley.speed = 2.2f;
        volley.style = BULLET_ROUND;
        beat_fire(beat, volley);
    }
}

// A circle of shells around the ship and then one in the middle: hold still, then get out.
static void throw_slag(const Beat *beat) {
    const int count = by_difficulty(beat->world, 4, 5, 6) + beat->boss->phase;
    roam(beat);
    if (beat->tick % 80 == 30)
        beat_lob(beat, beat->target->position, SLAG_RADIUS, 75);
    if (!beat_every(beat, 80))
        return;
    const float first = rng_float(&beat->world->progress.rng, 0, 360);
    for (int i = 0; i < count; i++) {
        const Vec2 outward = angle_vector(first + 360 * (float)i / (float)count);
        beat_lob(beat, vec2_add_scaled(beat->target->position, outward, SLAG_CIRCLE), SLAG_RADIUS,
                 62);
    }
}

static void spin_embers(const Beat *beat) {
    roam(beat);
    if (beat_every(beat, by_difficulty(beat->world, 14, 10, 8)))
        beat_ring(beat,
                  (Volley){.count = by_difficulty(beat->world, 4, 5, 6) + beat->boss->phase,
                           .degrees = 1.3f * (float)beat->tick * beat_handedness(beat),
                           .speed = 2.1f},
                  0);
}

static void melt_down(const Beat *beat) {
    spin_embers(beat);
    if (beat_every(beat, by_difficulty(beat->world, 90, 60, 45)))
        beat_lob(beat, beat->target->position, SLAG_RADIUS, 75);
}

// Sparks fly from the flues, and then it stands open.
static void gasp(const Beat *beat) {
    beat_track(beat, 0.15f);
    if (beat->tick == 0)
        beat_summon(beat, by_difficulty(beat->world, 3, 4, 6) + 2 * beat->boss->phase, 2.5f * TILE);
}

static const Attack POUR = {.ticks = 2 * POUR_CYCLE_TICKS, .run = pour};
static const Attack SLAG = {.ticks = 150, .run = throw_slag};
static const Attack EMBERS = {.ticks = 190, .run = spin_embers};
static const Attack MELTDOWN = {.ticks = 240, .run = melt_down};
static const Attack GASP = {.ticks = 130, .run = gasp};

static const Repertoire SMELTER = {{{&EMBERS, &POUR, &SLAG, &GASP},
                                    {&SLAG, &POUR, &EMBERS, &GASP},
                                    {&MELTDOWN, &POUR, &SLAG, &MELTDOWN, &GASP}},
                                   roam};

void smelter_think(World *world, Enemy *enemy, const Target *target) {
    const Attack *attack = repertoire_perform(&SMELTER, world, enemy, target);
    const bool open = attack == &POUR || attack == &GASP;
    enemy->broken_parts = 1 << (open ? DOOR : MAW);
}
