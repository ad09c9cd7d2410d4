// Read-only queries on a world, shared by the simulation, the bot and the view.
#pragma once

#include "sim/contact/solids.h"
#include "sim/world.h"

static inline const EnemyDef *enemy_def(const World *world, const Enemy *enemy) {
    return &world->defs->enemies[enemy->kind];
}

static inline const PhaseDef *enemy_phase(const World *world, const Enemy *enemy) {
    return enemy_def_phase(world->defs, enemy_def(world, enemy), enemy->phase);
}

// A relentless enemy counts an attack as it starts, and any other as it ends.
static inline int enemy_attacks_done(const PhaseDef *phase, const Enemy *enemy) {
    const bool busy = enemy->state == ENEMY_WINDUP || enemy->state == ENEMY_ATTACKING;
    return max_int(0, enemy->volley - (phase->relentless && busy));
}

// The attack that it is making, or will make next. NULL when it has none.
static inline const AttackDef *enemy_attack(const World *world, const Enemy *enemy) {
    const PhaseDef *phase = enemy_phase(world, enemy);
    if (phase->attack_count == 0)
        return NULL;
    return &world->defs
                ->attacks[phase->attacks[enemy_attacks_done(phase, enemy) % phase->attack_count]];
}

float enemy_rush_speed(const World *world, const Enemy *enemy);

static inline const ObstacleDef *obstacle_def(const World *world, const Obstacle *obstacle) {
    return &world->defs->obstacles[obstacle->kind];
}

static inline const FixtureTraits *obstacle_traits(const World *world, const Obstacle *obstacle) {
    return obstacle_def_traits(obstacle_def(world, obstacle));
}

static inline bool obstacle_is_open(const World *world, const Obstacle *obstacle) {
    return obstacle->active && obstacle_traits(world, obstacle)->opens;
}

static inline float ship_stat(const World *world, int player, Stat stat) {
    return world->builds[player]->stats[stat];
}

// For a stat that is a whole number or a time.
static inline int ship_whole(const World *world, int player, Stat stat) {
    return build_whole(world->builds[player], stat);
}

// For a stat of the world, such as the enemies' health: the highest that any ship has.
static inline float crew_stat(const World *world, Stat stat) {
    float highest = ship_stat(world, 0, stat);
    for (int i = 1; i < world->setup.player_count; i++)
        highest = max_float(highest, ship_stat(world, i, stat));
    return highest;
}

static inline const ShipDef *ship_def(const World *world, int player) {
    return &world->defs->ships[world->builds[player]->kind];
}

// That kind of weapon, as this ship's stats change it.
static inline const WeaponDef *ship_weapon(const World *world, int player, int kind) {
    return &world->builds[player]->weapons[kind];
}

static inline bool player_is_up(const Player *player) {
    return player->hp > 0;
}

// Alive, and past its spawn warning.
static inline bool enemy_is_present(const Enemy *enemy) {
    return enemy->alive && enemy->spawning == 0;
}

// A slam has killed it, and it flies on until it bursts: see enemies/hulk.h.
static inline bool enemy_is_hulk(const Enemy *enemy) {
    return enemy->hp == 0 && enemy->state != ENEMY_DYING;
}

static inline Vec2 body_position(const Body *body, float between_ticks) {
    return vec2_lerp(body->previous, body->shape.center, between_ticks);
}

// The level object that an entity's `object` refers to. For NO_OBJECT it gives a blank object, with
// no name, wave or text.
const LevelObject *world_object(const World *world, int object);

Shape player_hurt_shape(const Player *player);
Shape player_graze_shape(const World *world, int player);

static inline bool enemy_has_part(const World *world, const Enemy *enemy, int part) {
    return part < enemy_def(world, enemy)->part_count && !(enemy->broken_parts & (1 << part));
}

Shape enemy_part_shape(const World *world, const Enemy *enemy, int part);

// True for one that the level placed or a spawner made, and not for the child of another enemy.
bool enemy_is_original(const World *world, const Enemy *enemy);

Drop enemy_drop(const World *world, const Enemy *enemy); // what the level says that it leaves

// True for a spawner that is neither destroyed nor spent, even while it is stopped.
bool obstacle_has_more_to_spawn(const World *world, const Obstacle *obstacle);

// True when the level's goal asks for its death.
bool enemy_is_required(const World *world, const Enemy *enemy);
bool obstacle_is_required(const World *world, const Obstacle *obstacle);

// NULL once that enemy has died.
const Enemy *world_enemy(const World *world, Handle handle);
const Enemy *world_boss(const World *world);

// The nearest ship that is up, or NO_PLAYER.
int world_nearest_player(const World *world, Vec2 position);

// The ticks played, which stop at the outcome.
int world_ticks(const World *world);

// The ticks left on the clock of a `survive` or `defend` goal, or -1 when the level has no clock.
int world_ticks_left(const World *world);

typedef enum { RANK_C, RANK_B, RANK_A, RANK_S, RANK_COUNT } Rank;

enum { MARKS_EACH = 2 };

typedef struct {
    int time, damage, slams; // each 0 to MARKS_EACH
    bool nothing_to_slam;    // the rank then comes from the other two
} RankMarks;

// The time for the best rank, in ticks. It is above 0.
int level_par(const Level *level);

RankMarks world_rank_marks(const World *world);

// They are 0 until the level is won, and are then part of the score.
static inline Bonuses world_bonuses(const World *world) {
    return world->progress.bonuses;
}

// From the sum of the marks.
Rank world_rank(const World *world);

extern const char *const OUTCOME_NAMES[OUTCOME_COUNT];
extern const char *const RANK_NAMES[RANK_COUNT]; // "c" to "s"
