// What one object or weapon can put into the world. Rates of fire are those of hard, the fastest.
#include "level/capacity.h"
#include "level/objects.h"

#define SHORTEST_RELOAD 0.7 // of the definition's: hard takes a fifth off, and chance an eighth
#define STEADY_RELOAD 0.8   // where chance plays no part
#define FASTEST_SHOTS 1.15

enum {
    LONGEST_SHELL_TICKS = 85,
    LAID_TRAP_TICKS = 16 * TICKS_PER_SECOND, // from laying to the end of its fuse
    SUPPLIES_PER_KILL = 2,                   // one by chance, and one for a ship's salvage
};

static void add_scaled(Demand *sum, Demand more, double times) {
    for (Stock stock = 0; stock < STOCK_COUNT; stock++)
        sum->amounts[stock] += more.amounts[stock] * times;
}

// How many of its attacks can overlap when each lasts `ticks`.
static double attacks_within(const EnemyDef *def, double ticks) {
    const double period = BEHAVIOUR_TRAITS[def->behaviour].steady
                              ? def->reload * STEADY_RELOAD
                              : def->reload * SHORTEST_RELOAD + def->windup;
    const int whole_ticks = max_int(1, round_int((float)period));
    return 1 + ticks / whole_ticks;
}

static double bullets_of(const EnemyDef *def) {
    const BehaviourOutput *output = &BEHAVIOUR_TRAITS[def->behaviour].output;
    const double speed = output->bullet_speed > 0 ? output->bullet_speed : def->shot_speed;
    const double life = (double)ENEMY_BULLET_RANGE / (speed * FASTEST_SHOTS);
    return output->pattern_bullets +
           (def->shots * output->per_shot + output->extra_bullets) * attacks_within(def, life);
}

static double hazards_of(const EnemyDef *def) {
    const BehaviourOutput *output = &BEHAVIOUR_TRAITS[def->behaviour].output;
    return output->hazards +
           (output->lobs ? (def->shots + 1) * attacks_within(def, LONGEST_SHELL_TICKS) : 0);
}

static double laid_by(const Defs *defs, const EnemyDef *def, Conditions conditions) {
    if (!BEHAVIOUR_TRAITS[def->behaviour].output.lays || def->lays == NO_KIND)
        return 0;
    const bool expires = obstacle_def_traits(&defs->obstacles[def->lays])->trap;
    return attacks_within(def, expires ? LAID_TRAP_TICKS : conditions.horizon);
}

static int children_of(const EnemyDef *def, Conditions conditions) {
    const BehaviourOutput *output = &BEHAVIOUR_TRAITS[def->behaviour].output;
    // A hive that is one child short of its limit still breeds a whole batch.
    const int bred = output->breeds ? (HIVE_BATCHES + 1) * (def->shots + 1) - 1 : 0;
    const int split = def->death_spawns > 0 ? def->death_spawns + 1 : 0;
    return bred + split + count_for_party(output->minions, conditions.players);
}

// A kind that breeds its own ancestors has no bound, and MAX_KINDS generations are past any limit.
static Demand demand_of_family(const Defs *defs, int kind, Conditions conditions) {
    Demand family = {0};
    double members = 1;
    for (int generation = 0; generation < MAX_KINDS && kind != NO_KIND && members > 0;
         generation++) {
        const EnemyDef *def = &defs->enemies[kind];
        const double laid = laid_by(defs, def, conditions);
        const bool laid_drop = laid > 0 && defs->obstacles[def->lays].drop_chance > 0;
        const Demand one = {{
            [STOCK_ENEMIES] = 1,
            [STOCK_OBSTACLES] = laid,
            [STOCK_PICKUPS] =
                enemy_def_scrap(def, true) + SUPPLIES_PER_KILL + (laid_drop ? laid : 0),
            [STOCK_HAZARDS] = hazards_of(def),
            [STOCK_ENEMY_BULLETS] = bullets_of(def),
        }};
        add_scaled(&family, one, members);
        members *= children_of(def, conditions);
        kind = def->spawns;
    }
    return family;
}

Demand demand_of_object(const Defs *defs, const LevelObject *object, const WavePlan *plans,
                        Conditions conditions) {
    Demand demand = {0};
    if (conditions.difficulty < object->from_difficulty)
        return demand;
    if (object->class == OBJECT_ENEMY) {
        const double copies =
            object->wave == NO_NAME
                ? 1
                : wave_copies_in_all(defs, object, plans[object->wave], conditions.players);
        add_scaled(&demand, demand_of_family(defs, object->kind, conditions), copies);
    } else if (object->class == OBJECT_OBSTACLE) { // a wave brings one only when the last is gone
        demand.amounts[STOCK_OBSTACLES] = 1;
        demand.amounts[STOCK_PICKUPS] = object_obstacle(defs, object)->drop_chance > 0;
    } else if (object->class == OBJECT_PICKUP) {
        demand.amounts[STOCK_PICKUPS] = 1;
    }
    return demand;
}

Demand demand_of_weapon(const WeaponDef *weapon, Conditions conditions) {
    Demand demand = {0};
    if (weapon->type == SHOT_RAY)
        return demand;
    const int life = round_int(weapon->range / weapon->speed) + 1;
    const int volleys = 1 + life / max_int(1, weapon->reload);
    demand.amounts[weapon->type == SHOT_BULLET ? STOCK_PLAYER_BULLETS : STOCK_PROJECTILES] =
        (double)volleys * weapon->pellets * conditions.players;
    return demand;
}
