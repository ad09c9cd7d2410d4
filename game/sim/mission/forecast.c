#include "sim/mission/forecast.h"

#include <string.h>

#include "sim/contact/groups.h"
#include "sim/mission/reachability.h"
#include "sim/mission/triggers.h"
#include "sim/mission/waves.h"
#include "sim/query.h"

enum { PLENTY = LEVEL_MAX_OBJECTS, NO_TRIGGER = -1 };

Forecast forecast_create(const Level *level) {
    const Forecast forecast = {.names = NEW_ARRAY(NameForecast, level->names.count),
                               .first_trigger = NEW_ARRAY(int, level->names.count),
                               .next_trigger = NEW_ARRAY(int, level->triggers.count),
                               .new_waves = NEW_ARRAY(int, level->names.count)};
    for (int name = 0; name < level->names.count; name++)
        forecast.first_trigger[name] = NO_TRIGGER;
    for (int i = 0; i < level->triggers.count; i++) {
        const int name = level->triggers.items[i].conditions[0].name;
        if (name != NO_NAME) {
            forecast.next_trigger[i] = forecast.first_trigger[name];
            forecast.first_trigger[name] = i;
        }
    }
    return forecast;
}

void forecast_free(Forecast *forecast) {
    free(forecast->names);
    free(forecast->first_trigger);
    free(forecast->next_trigger);
    free(forecast->new_waves);
}

static bool is_in_reach(const World *world, bool optimistic, int object, const Shape *shape) {
    return optimistic || !reachability_has_lost(world, object, shape);
}

static void note_cut_off(const World *world, NameForecast *names, const Enemy *enemy, int name) {
    if (name != NO_NAME && !names[name].cut_off)
        names[name].cut_off =
            reachability_is_out_of_range(world, enemy->object, &enemy->body.shape);
}

static void note_what_is_in_reach(const World *world, NameForecast *names) {
    for (int i = 0; i < world->level->objects.count; i++) {
        const LevelObject *object = world_object(world, i);
        if (object->name != NO_NAME && !reachability_has_lost_place(world, i))
            names[object->name].in_reach = true;
    }
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        if (reachability_may_be_stuck(enemy) && !enemy_def(world, enemy)->practice) {
            note_cut_off(world, names, enemy, world_object(world, enemy->object)->wave);
            note_cut_off(world, names, enemy, world_object(world, enemy->object)->name);
        }
    }
}

static bool can_happen(const World *world, const NameForecast *names, int index) {
    const Trigger *trigger = &world->level->triggers.items[index];
    const Condition *condition = &trigger->conditions[0];
    if (condition->name == NO_NAME || trigger->condition_count > 1 || condition->negated ||
        condition_traits(condition)->subject == NAMES_COUNTERS ||
        world->triggers[index].countdown > 0 || world->triggers[index].waiting > 0)
        return true;
    const NameForecast *subject = &names[condition->name];
    if (condition_traits(condition)->subject != NAMES_MORTALS)
        return subject->in_reach;
    return !subject->cut_off && (!wave_is_awaited(world, condition->name) || subject->comes);
}

static void try_trigger(Forecast *forecast, const World *world, int index, bool optimistic) {
    if (!trigger_is_live(world, index) ||
        !(optimistic || can_happen(world, forecast->names, index)))
        return;
    const Trigger *trigger = &world->level->triggers.items[index];
    for (int i = 0; i < trigger->action_count; i++) {
        const Action *action = &world->level->actions.items[trigger->first_action + i];
        if (action->name == NO_NAME)
            continue;
        NameForecast *subject = &forecast->names[action->name];
        subject->opens |= action_traits(action)->opens;
        if (action_traits(action)->spawns && !subject->comes &&
            !world->names[action->name].stopped) {
            subject->comes = true;
            forecast->new_waves[forecast->new_wave_count++] = action->name;
        }
    }
}

// Clearing one wave can spawn the next, so each wave that is found to come has its triggers tried
// again.
static void predict_triggers(Forecast *forecast, const World *world, bool optimistic) {
    for (int i = 0; i < world->level->triggers.count; i++)
        try_trigger(forecast, world, i, optimistic);
    while (forecast->new_wave_count > 0) {
        const int wave = forecast->new_waves[--forecast->new_wave_count];
        for (int i = forecast->first_trigger[wave]; i != NO_TRIGGER; i = forecast->next_trigger[i])
            try_trigger(forecast, world, i, optimistic);
    }
}

static bool may_yet_come(const World *world, const NameForecast *names, int index) {
    return world->spawns[index].remaining > 0 || names[world_object(world, index)->wave].comes;
}

static int weight_of_enemy(const EnemyDef *def) {
    return def->output.child_kinds + def->output.laid_kinds > 0 ? PLENTY
                                                                : def->mass > 0 && !def->flies;
}

// How many bodies could still hold down a plate, besides the ship that has to go through.
static int count_weights(const World *world, const NameForecast *names, bool optimistic) {
    int weights = world->setup.player_count - 1;
    for (int i = 0; i < world->obstacles.count; i++) {
        const Obstacle *obstacle = &world->obstacles.items[i];
        const ObstacleDef *def = obstacle_def(world, obstacle);
        weights += obstacle->alive && obstacle_def_weight(def) >= WEIGHT_MOVES &&
                   is_in_reach(world, optimistic, obstacle->object, &obstacle->body.shape);
    }
    for (int i = 0; i < world->enemies.count && weights < PLENTY; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        if (enemy->alive && is_in_reach(world, optimistic, enemy->object, &enemy->body.shape))
            weights += weight_of_enemy(enemy_def(world, enemy));
    }
    for (int i = 0; i < wave_objects(world)->count; i++) {
        const int index = wave_objects(world)->items[i];
        const LevelObject *object = world_object(world, index);
        if (object->class != OBJECT_PICKUP && may_yet_come(world, names, index) &&
            is_in_reach(world, optimistic, index, &object->shape))
            return PLENTY;
    }
    return weights;
}

static void predict_plates(const World *world, NameForecast *names, bool optimistic) {
    for (HitboxCursor at = {0}; group_next(world, GROUP_PLATE, &at);) {
        const Obstacle *plate = &world->obstacles.items[at.hitbox.slot];
        const LevelObject *object = world_object(world, plate->object);
        if (object->opens == NO_NAME)
            continue;
        NameForecast *gate = &names[object->opens];
        const bool in_reach = is_in_reach(world, optimistic, plate->object, &at.hitbox.shape);
        gate->has_free_plate |= object->hold || !plate->active;
        gate->jammed |= !in_reach && !plate->active;
        gate->weights_needed += in_reach && object->hold;
    }
    const int weights = count_weights(world, names, optimistic);
    for (int name = 0; name < world->level->names.count; name++) {
        NameForecast *gate = &names[name];
        gate->opens |= gate->has_free_plate && !gate->jammed && gate->weights_needed <= weights;
    }
}

static int obtainable_keys(const World *world, const NameForecast *names) {
    int keys = world->progress.keys;
    for (int i = 0; i < world->level->objects.count; i++) {
        const LevelObject *key = world_object(world, i);
        if (key->class == OBJECT_PICKUP && key->kind == PICKUP_KEY &&
            object_is_in_play(world, key) && !reachability_has_lost_place(world, i) &&
            (key->wave == NO_NAME || world->names[key->wave].spawned > 0 ||
             may_yet_come(world, names, i)))
            keys |= 1 << key->color;
    }
    return keys;
}

void forecast_update(Forecast *forecast, const World *world, bool optimistic) {
    NameForecast *names = forecast->names;
    memset(names, 0, (size_t)world->level->names.count * sizeof *names);
    if (!optimistic)
        note_what_is_in_reach(world, names);
    predict_triggers(forecast, world, optimistic);
    predict_plates(world, names, optimistic);
    forecast->keys = optimistic ? (1 << KEY_COLOR_COUNT) - 1 : obtainable_keys(world, names);
}
