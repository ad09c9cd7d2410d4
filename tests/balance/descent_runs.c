#include "balance/descent_runs.h"

#include "content/ship/build.h"
#include "modes/autoplay.h"
#include "modes/descent/hull.h"
#include "modes/descent/summary.h"
#include "support/shipped_campaign.h"

enum { DAY_BEFORE_FIRST = 20310100 };

const char *const DESCENT_ROW_NAMES[DESCENT_ROW_COUNT] = {"descent", "terms", "newcomer", "daily"};

static RunState first_state(const DescentTrial *trial, const TrialPlan *plan) {
    RunState state =
        run_state(trial->row == DESCENT_DAILY ? MODE_DAILY : MODE_DESCENT, (uint64_t)trial->number,
                  trial->row == DESCENT_NOVICE ? DIFFICULTY_EASY : DIFFICULTY_NORMAL, 1,
                  DAY_BEFORE_FIRST + trial->number);
    state.descent.terms = trial->row == DESCENT_TERMS ? HARDEST_TERMS : 0;
    string_set(state.loadouts[0].ship, NAME_SIZE, plan->defs->ships[plan->ship].name);
    return state;
}

static void note_ship(DescentTrial *trial, const Run *run) {
    const Defs *defs = run->defs;
    for (int i = 0; i < defs->upgrade_count; i++)
        trial->upgrades[i] = !defs->upgrades[i].rule &&
                             loadout_stacks(&run->state.loadouts[0], defs->upgrades[i].name) > 0;
    trial->earned = run->state.descent.earned;
    trial->spent = run->state.descent.spent;
}

static void play_depth(DescentTrial *trial, const Autoplay *autoplay) {
    const Run *run = autoplay->run;
    const Hull hull = hull_of(run, 0);
    BotTrial level = {.row = trial->row == DESCENT_NOVICE ? ROW_NOVICE : ROW_EXPERT};
    trial_play_world(autoplay->world, &level);
    trial->depth = run->state.stage + 1;
    trial->stalled = level.outcome == OUTCOME_UNFINISHED;
    string_set(trial->why, sizeof trial->why, level.why);
    string_set(trial->level, sizeof trial->level, path_name(autoplay->stage.path));
    if (trial->depth > DESCENT_LENGTH)
        return;
    trial->depths[run->state.stage] = (DepthResult){
        level.ticks, level.damage, autoplay->world->progress.scrap, run->state.descent.scrap,
        hull.full,   hull.dents};
    note_ship(trial, run);
}

void descent_trial_play(void *item, const void *context) {
    DescentTrial *trial = item;
    const TrialPlan *plan = context;
    const RunState state = first_state(trial, plan);
    string_set(trial->rule, sizeof trial->rule, state.descent.rule);
    Diagnostics diagnostics = {0};
    Autoplay autoplay = {.run =
                             shipped_run_create(&state, "levels", NULL, plan->defs, &diagnostics),
                         .goes_on = trial->row == DESCENT_EXPERT};
    while (autoplay.run && autoplay_next(&autoplay, &diagnostics))
        play_depth(trial, &autoplay);
    if (autoplay.run) {
        const RunSummary summary = run_summary(&autoplay.run->state);
        trial->won = summary.won;
        for (Stop stop = 0; stop < STOP_COUNT; stop++)
            trial->visits[stop] = summary.visits[stop];
    }
    trial->stalled |= diagnostics.errors > 0;
    diagnostics_print(&diagnostics, stderr);
    autoplay_free(&autoplay);
    run_free(autoplay.run);
    diagnostics_free(&diagnostics);
}
