#include "level/wave_plan.h"

#include <limits.h>

enum {
    NEVER = INT_MAX,
    PLATE_TICKS = 5 * TICKS_PER_SECOND, // how often a plate is taken to be pressed
};

// The tick on which the level ends at the latest. Play goes on past the clock if there is an exit.
static int last_tick(const Level *level) {
    for (int i = 0; i < level->objects.count; i++)
        if (level->objects.items[i].class == OBJECT_EXIT)
            return NEVER;
    const bool timed =
        level->goal == GOAL_SURVIVE || (level->goal == GOAL_DEFEND && level->time > 0);
    return timed ? level->time : NEVER;
}

// By name: the tick after which that wave cannot come again.
static int *find_ends(const Level *level) {
    int *ends = NEW_ARRAY(int, level->names.count);
    const int end_of_level = last_tick(level);
    for (int name = 0; name < level->names.count; name++)
        ends[name] = end_of_level;
    for (int i = 0; i < level->triggers.count; i++) {
        const Trigger *trigger = &level->triggers.items[i];
        int tick = trigger->delay;
        for (int j = 0; j < trigger->action_count && trigger_is_timed(trigger); j++) {
            const Action *action = &level->actions.items[trigger->first_action + j];
            tick += action_traits(action)->waits ? action->number : 0;
            if (action_traits(action)->stops)
                ends[action->name] = min_int(ends[action->name], tick);
        }
    }
    for (int i = 0; i < level->actions.count; i++)
        if (action_traits(&level->actions.items[i])->starts)
            ends[level->actions.items[i].name] = end_of_level;
    return ends;
}

static void add_comings(WavePlan *plan, const Trigger *trigger, int end, int horizon) {
    int comings = 1;
    if (trigger->every > 0 || trigger->repeats) {
        const int interval = trigger->every > 0 ? trigger->every : PLATE_TICKS;
        comings += max_int(0, (end == NEVER ? horizon : end) - trigger->delay) / interval;
        plan->endless |= end == NEVER;
    }
    plan->comings = min_int(plan->comings + comings, WAITING_LIMIT);
}

WavePlan *wave_plans(const Level *level, int horizon) {
    WavePlan *plans = NEW_ARRAY(WavePlan, level->names.count);
    int *ends = find_ends(level);
    for (int i = 0; i < level->triggers.count; i++) {
        const Trigger *trigger = &level->triggers.items[i];
        for (int j = 0; j < trigger->condition_count; j++) {
            const Condition *condition = &trigger->conditions[j];
            if (condition_traits(condition)->subject == NAMES_MORTALS && condition->name != NO_NAME)
                plans[condition->name].watched = true;
        }
        for (int j = 0; j < trigger->action_count; j++) {
            const Action *action = &level->actions.items[trigger->first_action + j];
            if (action_traits(action)->spawns)
                add_comings(&plans[action->name], trigger, ends[action->name], horizon);
        }
    }
    const int end_of_level = last_tick(level);
    for (int name = 0; name < level->names.count; name++)
        plans[name].ticks = plans[name].endless     ? horizon
                            : end_of_level == NEVER ? 0
                                                    : end_of_level;
    free(ends);
    return plans;
}

// More ships do not bring more of what cannot move, since it would fill the room.
static int ships_that_count(const Defs *defs, const LevelObject *enemy, int players) {
    return defs->enemies[enemy->kind].mass > 0 ? players : 1;
}

int wave_copies(const Defs *defs, const LevelObject *enemy, int earlier, int players) {
    const int grown = floor_int(min_float(enemy->grow * (float)earlier, WAITING_LIMIT));
    return count_for_party(enemy->count + grown, ships_that_count(defs, enemy, players));
}

double wave_copies_in_all(const Defs *defs, const LevelObject *enemy, WavePlan plan, int players) {
    const double comings = plan.comings;
    const double alone = comings * (enemy->count + (double)enemy->grow * (comings - 1) / 2);
    const double copies = alone * count_for_party(3, ships_that_count(defs, enemy, players)) / 3;
    const int streamed = plan.ticks / stream_ticks(enemy) + 1;
    return plan.ticks > 0 && streamed < copies ? streamed : copies;
}
