// The conditions that trigger events watch.
#include "sim/mission/census.h"
#include "sim/mission/trigger_hooks.h"
#include "sim/mission/waves.h"

bool time_has_passed(const World *world, const Condition *condition) {
    return world->progress.tick > condition->number;
}

bool area_has_ship(const World *world, const Condition *condition) {
    return census_of(world, condition->name)->entered;
}

// The wave must have started, even if this difficulty leaves it empty. A mistyped name has no
// living either, but never fires.
bool all_are_dead(const World *world, const Condition *condition) {
    const int name = condition->name;
    if (name == NO_NAME)
        return census_of(world, name)->living == 0 && census_has_bosses(world);
    return census_of(world, name)->living == 0 && !wave_is_awaited(world, name) &&
           level_name_is(world->level, name, NAMES_MORTALS);
}

bool few_are_left(const World *world, const Condition *condition) {
    const NameCensus *census = census_of(world, condition->name);
    return census->living <= condition->number && !census->to_come &&
           !wave_is_awaited(world, condition->name) &&
           level_name_is(world->level, condition->name, NAMES_MORTALS);
}

bool plate_is_down(const World *world, const Condition *condition) {
    return census_of(world, condition->name)->pressed;
}

bool name_was_taken(const World *world, const Condition *condition) {
    return world->names[condition->name].taken &&
           level_name_is(world->level, condition->name, condition_traits(condition)->subject);
}

bool counter_has_reached(const World *world, const Condition *condition) {
    return world->names[condition->name].counter >= condition->number &&
           level_name_is(world->level, condition->name, NAMES_COUNTERS);
}

// Death counts for this and the next, so that one great blow does not skip the trigger.
bool health_has_fallen(const World *world, const Condition *condition) {
    return census_of(world, condition->name)->percent_lost >= (float)(100 - condition->number) ||
           all_are_dead(world, condition);
}

bool phase_has_begun(const World *world, const Condition *condition) {
    return census_of(world, condition->name)->phase >= condition->number ||
           all_are_dead(world, condition);
}

bool slam_has_happened(const World *world, const Condition *condition) {
    return census_of(world, condition->name)->slammed;
}

bool ship_has_pulsed(const World *world, const Condition *condition) {
    (void)condition;
    for (int i = 0; i < world->setup.player_count; i++)
        if (world->players[i].pulsing)
            return true;
    return false;
}
