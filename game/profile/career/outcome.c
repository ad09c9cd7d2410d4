#include "profile/career/outcome.h"

#include "content/ship/combination.h"
#include "modes/challenge_list.h"
#include "modes/changed_defs.h"
#include "modes/descent/route.h"
#include "profile/career/figures.h"
#include "profile/career/past_runs.h"
#include "profile/career/statistics.h"
#include "sim/query.h"

bool level_earns_feats(const Run *run, const RunStage *stage, const World *world) {
    const RunState *state = &run->state;
    const bool shipped = !mode_def(state->mode)->single_level || stage->campaign_index >= 0 ||
                         run->challenge != NO_CHALLENGE;
    return shipped && !run->pack_id[0] && !state->unranked && !state->changed_defs &&
           !world->level->changed_defs && !run_has_changed_loadout(run, world) &&
           !run_meets_changed_defs(run, world);
}

int level_boss_kind(const Level *level) {
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        if (object->class == OBJECT_ENEMY && level->defs->enemies[object->kind].boss)
            return object->kind;
    }
    return NO_KIND;
}

// The champion of an elite fight is a boss to the rules, but is no trophy.
static bool is_boss_level(const RunStage *stage) {
    return stage->level->goal == GOAL_BOSS && !stage->generated;
}

static void add_totals(Career *career, const RunStage *stage, const World *world) {
    const Progress *progress = &world->progress;
    const bool won = progress->outcome == OUTCOME_WON;
    const int amounts[TOTAL_COUNT] = {
        [TOTAL_TICKS] = world_ticks(world),
        [TOTAL_LEVELS_WON] = won,
        [TOTAL_LEVELS_LOST] = progress->outcome == OUTCOME_LOST,
        [TOTAL_KILLS] = progress->kills,
        [TOTAL_SLAM_KILLS] = progress->slams,
        [TOTAL_BOSSES] = won && is_boss_level(stage),
        [TOTAL_DASHES] = progress->dashes,
        [TOTAL_PULSES] = progress->pulses,
        [TOTAL_GRAZES] = progress->grazes,
        [TOTAL_DAMAGE] = progress->damage_taken,
        [TOTAL_SCRAP] = progress->scrap,
        [TOTAL_SECRETS] = progress->secrets,
    };
    for (Total total = 0; total < TOTAL_COUNT; total++)
        career_add_total(career, total, amounts[total]);
}

static void mark_ships(Career *career, Figure figure, const World *world) {
    for (int i = 0; i < world->setup.player_count; i++)
        figure_mark(career, figure, ship_def(world, i)->name);
}

static void measure_builds(Career *career, const World *world) {
    const Defs *defs = world->defs;
    for (int player = 0; player < world->setup.player_count; player++) {
        int count = 0;
        for (int i = 0; i < defs->combination_count; i++)
            count += loadout_has_combination(defs, &world->setup.loadouts[player], i);
        figure_reach(career, FIGURE_COMBINATIONS, count);
    }
}

static void measure_win(Career *career, const RunStage *stage, const World *world) {
    const Progress *progress = &world->progress;
    bool fired = false;
    for (int i = 0; i < world->setup.player_count; i++)
        fired |= world->players[i].shots_fired > 0;
    if (!fired && !world->level->challenge.no_guns)
        figure_reach(career, FIGURE_UNARMED_KILLS, progress->kills);
    if (progress->damage_taken == 0)
        figure_reach(career, FIGURE_UNHURT_KILLS, progress->kills);
    const int boss = is_boss_level(stage) ? level_boss_kind(world->level) : NO_KIND;
    if (boss == NO_KIND)
        return;
    figure_mark(career, FIGURE_BOSSES, world->defs->enemies[boss].name);
    figure_reach(career, FIGURE_UNHURT_BOSSES, progress->damage_taken == 0);
    mark_ships(career, FIGURE_BOSS_SHIPS, world);
}

// For a level that was won.
static void measure_descent(Career *career, const RunState *state, const World *world) {
    const bool daily = mode_def(state->mode)->daily;
    figure_reach(career, FIGURE_LEVELS, state->stage);
    figure_reach(career, FIGURE_DEPTH, state->stage + 1);
    figure_reach(career, FIGURE_DAILY_DEPTH, daily ? state->stage + 1 : 0);
    figure_reach(career, FIGURE_PURSE, state->descent.scrap);
    int elites = 0;
    for (int stage = 0; stage < min_int(state->stage, DESCENT_LENGTH); stage++) {
        const Leg *leg = &state->descent.path[stage];
        elites += leg->ticks > 0 && route_stop(state->seed, stage, leg->lane) == STOP_ELITE;
    }
    figure_reach(career, FIGURE_ELITES, elites);
    if (state->stage != DESCENT_LENGTH)
        return;
    figure_reach(career, FIGURE_DESCENTS, figure_best(career, FIGURE_DESCENTS) + 1);
    figure_reach(career, FIGURE_TERMS, state->descent.terms);
    mark_ships(career, FIGURE_DESCENT_SHIPS, world);
}

static void measure(Career *career, const Run *run, const RunStage *stage, const World *world) {
    const ModeDef *mode = mode_def(run->state.mode);
    const bool won = world->progress.outcome == OUTCOME_WON;
    measure_builds(career, world);
    if (world->progress.secrets > 0) {
        char depth[NAME_SIZE];
        snprintf(depth, sizeof depth, "depth-%d", run->state.stage + !won);
        figure_mark(career, FIGURE_SECRETS, stage->generated ? depth : stage->key);
    }
    if (won)
        measure_win(career, stage, world);
    if (won && mode->has_route)
        measure_descent(career, &run->state, world);
}

void career_finish_level(Career *career, const Run *run, const RunStage *stage, const World *world,
                         int date) {
    if (!run->state.unranked)
        add_totals(career, stage, world);
    if (level_earns_feats(run, stage, world))
        measure(career, run, stage, world);
    if (run_is_over(run) && !mode_def(run->state.mode)->single_level && !run->pack_id[0])
        past_runs_add(career, run, world, date);
}
