// What one object or weapon can put into the world.
#include "level/capacity.h"
#include "level/objects.h"

#define BEYOND_ANY_LIMIT 1e9

enum {
    LAID_TRAP_TICKS = 16 * TICKS_PER_SECOND, // from laying to the end of its fuse
    SUPPLIES_PER_KILL = 2,                   // one by chance, and one for a ship's salvage
};

static void add_scaled(Demand *sum, Demand more, double times) {
    for (Stock stock = 0; stock < STOCK_COUNT; stock++)
        sum->amounts[stock] =
            fmin(sum->amounts[stock] + more.amounts[stock] * times, BEYOND_ANY_LIMIT);
}

static Demand demand_of_enemy(const Defs *defs, const EnemyDef *def, Conditions conditions) {
    const EnemyOutput *output = &def->output;
    Demand demand = {{
        [STOCK_ENEMIES] = 1,
        [STOCK_PICKUPS] = enemy_def_scrap(def, true) + SUPPLIES_PER_KILL,
        [STOCK_HAZARDS] = output->hazards,
        [STOCK_ENEMY_BULLETS] = output->bullets,
    }};
    for (const Litter *litter = output->laid; litter < output->laid + output->laid_kinds;
         litter++) {
        const ObstacleDef *obstacle = &defs->obstacles[litter->kind];
        const int ticks =
            obstacle_def_traits(obstacle)->trap ? LAID_TRAP_TICKS : conditions.horizon;
        const double laid = litter->at_once + litter->per_tick * ticks;
        demand.amounts[STOCK_OBSTACLES] += laid;
        demand.amounts[STOCK_PICKUPS] += obstacle->drop_chance > 0 ? laid : 0;
    }
    return demand;
}

// The demand of each kind with all of its descendants, worked out once.
typedef struct {
    Demand of[MAX_KINDS];
    bool begun[MAX_KINDS], done[MAX_KINDS];
} Families;

// A kind that breeds its own ancestors has no bound.
static Demand demand_of_family(const Defs *defs, int kind, Conditions conditions,
                               Families *families) {
    const EnemyDef *def = &defs->enemies[kind];
    Demand family = demand_of_enemy(defs, def, conditions);
    if (families->begun[kind]) {
        add_scaled(&family, family, BEYOND_ANY_LIMIT);
        return families->done[kind] ? families->of[kind] : family;
    }
    families->begun[kind] = true;
    for (int i = 0; i < def->output.child_kinds; i++) {
        const Offspring *children = &def->output.children[i];
        add_scaled(&family, demand_of_family(defs, children->kind, conditions, families),
                   children->bred + count_for_party(children->summoned, conditions.players));
    }
    families->done[kind] = true;
    return families->of[kind] = family;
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
        const EnemyDef *def = &defs->enemies[object->kind];
        add_scaled(&demand,
                   def->output.child_kinds == 0
                       ? demand_of_enemy(defs, def, conditions)
                       : demand_of_family(defs, object->kind, conditions, &(Families){0}),
                   copies);
    } else if (object->class == OBJECT_OBSTACLE) { // a wave brings one only when the last is gone
        demand.amounts[STOCK_OBSTACLES] = 1;
        demand.amounts[STOCK_PICKUPS] =
            object_obstacle(defs, object)->drop_chance > 0 || object->drop.sort == DROP_PICKUP;
        if (object_traits(defs, object)->spawns)
            add_scaled(&demand,
                       demand_of_family(defs, object->brood.enemy, conditions, &(Families){0}),
                       object->brood.max);
    } else if (object->class == OBJECT_PICKUP) {
        demand.amounts[STOCK_PICKUPS] = 1;
    }
    return demand;
}

Demand demand_of_weapon(const WeaponDef *weapon, Conditions conditions) {
    Demand demand = {0};
    if (weapon->type == SHOT_RAY)
        return demand;
    const int life = weapon_shot_life(weapon);
    const int volleys = 1 + life / max_int(1, weapon->reload);
    demand.amounts[weapon->type == SHOT_BULLET ? STOCK_PLAYER_BULLETS : STOCK_PROJECTILES] =
        (double)volleys * weapon->pellets * conditions.players;
    return demand;
}
