#include "profile/career/past_runs.h"

#include <string.h>

#include "content/ship/combination.h"
#include "modes/descent/route.h"
#include "profile/career/statistics.h"
#include "sim/query.h"

static const char *const LOSS_WORDS[LOSS_COUNT] = {
    [LOSS_NONE] = "left",     [LOSS_DESTROYED] = "none",
    [LOSS_CORE] = "core",     [LOSS_IMPOSSIBLE] = "impossible",
    [LOSS_FAILED] = "failed", [LOSS_STROKES] = "strokes"};
static const char *const HARM_WORDS[HARM_COUNT] = {"none", "bullet",  "beam", "shell",  "explosion",
                                                   "ram",  "contact", "pin",  "fixture"};

static void note_end(PastRun *past, const World *world) {
    const Progress *progress = &world->progress;
    const Blow *blow = &world->players[0].blow;
    for (int i = 1; i < world->setup.player_count; i++)
        if (world->players[i].blow.tick > blow->tick)
            blow = &world->players[i].blow;
    const bool destroyed = progress->loss == LOSS_DESTROYED && blow->harm != HARM_NONE;
    string_set(past->end, NAME_SIZE,
               progress->outcome == OUTCOME_WON ? "won"
               : destroyed                      ? HARM_WORDS[blow->harm]
                                                : LOSS_WORDS[progress->loss]);
    if (destroyed && blow->enemy != NO_KIND)
        string_set(past->enemy, NAME_SIZE, world->defs->enemies[blow->enemy].name);
    if (destroyed && blow->obstacle != NO_KIND)
        string_set(past->obstacle, NAME_SIZE, world->defs->obstacles[blow->obstacle].name);
}

static void note_path(PastRun *past, const RunState *state) {
    Text path = {0};
    for (int stage = 0; stage < DESCENT_LENGTH; stage++) {
        const Leg *leg = &state->descent.path[stage];
        if (leg->ticks > 0)
            text_format(&path, "%s%s", path.length > 0 ? " " : "",
                        STOP_NAMES[route_stop(state->seed, stage, leg->lane)]);
    }
    string_set(past->path, sizeof past->path, text_string(&path));
    text_free(&path);
}

static void describe(PastRun *past, const RunState *state, const World *world, int date) {
    *past = (PastRun){
        .id = state->id,
        .seed = state->seed,
        .difficulty = state->difficulty,
        .date = date,
        .player_count = world->setup.player_count,
        .won = state->outcome == OUTCOME_WON,
        .assisted = state->assisted,
        .unranked = state->unranked || state->changed_defs,
        .score = state->score,
        .ticks = state->ticks,
        .kills = state->kills,
        .best_chain = state->best_chain,
        .reached = mode_def(state->mode)->measure == MEASURE_WAVE ? state->wave : state->stage,
        .terms = state->descent.terms,
    };
    string_set(past->mode, NAME_SIZE, MODE_NAMES[state->mode]);
    string_set(past->rule, NAME_SIZE, state->descent.rule);
    for (int i = 0; i < past->player_count; i++) {
        const Loadout *flown = &state->loadouts[i];
        string_set(past->loadouts[i].ship, NAME_SIZE, ship_def(world, i)->name);
        for (int j = 0; j < flown->upgrade_count; j++)
            loadout_add(&past->loadouts[i], flown->upgrades[j].name, flown->upgrades[j].stacks);
    }
    note_path(past, state);
    note_end(past, world);
}

// What several ships of a crew have counts once.
static void count_win(Career *career, const Defs *defs, const PastRun *past) {
    career_add_total(career, TOTAL_RUNS_WON, 1);
    for (int kind = 0; kind < defs->upgrade_count; kind++) {
        bool owned = false;
        for (int i = 0; i < past->player_count; i++)
            owned |= loadout_stacks(&past->loadouts[i], defs->upgrades[kind].name) > 0;
        career_add_tally(career, defs, (KindRef){SORT_UPGRADE, kind}, TALLY_WON_WITH, owned);
    }
    for (int kind = 0; kind < defs->combination_count; kind++) {
        bool owned = false;
        for (int i = 0; i < past->player_count; i++)
            owned |= loadout_has_combination(defs, &past->loadouts[i], kind);
        career_add_tally(career, defs, (KindRef){SORT_COMBINATION, kind}, TALLY_WON_WITH, owned);
    }
}

static void drop(Career *career, int index) {
    PastRun *runs = career->runs.items;
    career->runs.count--;
    memmove(&runs[index], &runs[index + 1], (size_t)(career->runs.count - index) * sizeof *runs);
}

void past_runs_add(Career *career, const Run *run, const World *world, int date) {
    const RunState *state = &run->state;
    bool is_new = !state->descent.went_on;
    for (int i = career->runs.count - 1; i >= 0; i--)
        if (career->runs.items[i].id == state->id) {
            drop(career, i);
            is_new = false;
        }
    while (career->runs.count >= MAX_PAST_RUNS)
        drop(career, 0);
    LIST_PUSH(&career->runs, (PastRun){0});
    PastRun *past = &career->runs.items[career->runs.count - 1];
    describe(past, state, world, date);
    if (!is_new || state->unranked)
        return;
    career_add_total(career, TOTAL_RUNS, 1);
    if (past->won)
        count_win(career, run->defs, past);
}
