#include "modes/run.h"

#include <limits.h>

#include "content/ship/build.h"
#include "modes/changed_defs.h"
#include "modes/descent/descent.h"
#include "modes/descent/terms.h"
#include "modes/offer.h"
#include "sim/query.h"

enum { DOWNED_SHIP_HP = 2 }; // for a ship that was down when the last level ended

RunState run_state(Mode mode, uint64_t seed, Difficulty difficulty, int player_count, int date) {
    const bool daily = mode_def(mode)->daily;
    RunState state = {
        .mode = mode,
        .seed = daily ? (uint64_t)date : seed,
        .difficulty = daily ? DIFFICULTY_NORMAL : difficulty,
        .player_count = player_count,
        .date = daily ? date : 0,
    };
    for (int player = 0; player < MAX_PLAYERS; player++)
        state.rerolls[player] = STARTING_REROLLS;
    if (daily)
        string_set(state.descent.rule, sizeof state.descent.rule, daily_rule(date));
    return state;
}

RunState run_state_like(const RunState *other) {
    RunState state =
        run_state(other->mode, other->seed, other->difficulty, other->player_count, other->date);
    if (mode_def(other->mode)->takes_terms)
        state.descent.terms = other->descent.terms;
    if (!mode_def(other->mode)->daily)
        string_set(state.withheld, sizeof state.withheld, other->withheld);
    return state;
}

Crew crew_of(const RunState *state) {
    Crew crew = {.player_count = state->player_count};
    for (int player = 0; player < MAX_PLAYERS; player++)
        string_set(crew.ships[player], NAME_SIZE, state->loadouts[player].ship);
    return crew;
}

void crew_board(RunState *state, const Crew *crew) {
    state->player_count = crew->player_count;
    for (int player = 0; player < MAX_PLAYERS && run_may_change_ships(state); player++)
        string_set(state->loadouts[player].ship, NAME_SIZE, crew->ships[player]);
}

bool run_may_change_ships(const RunState *state) {
    return !mode_def(state->mode)->one_life || state->stage == 0;
}

bool run_is_over(const Run *run) {
    return run->state.outcome != OUTCOME_UNFINISHED;
}

int run_length(const Run *run) {
    return mode_def(run->state.mode)->endless ? 0 : run->paths.count;
}

Loadout run_loadout(const Run *run, int player) {
    Loadout loadout = run->state.loadouts[player];
    if (mode_def(run->state.mode)->has_route)
        terms_add_rules(&run->state, &loadout);
    return loadout;
}

float run_stat(const Run *run, int player, Stat stat) {
    const Loadout loadout = run_loadout(run, player);
    ShipBuild *build = build_create(run->defs, &loadout, (int)run->state.difficulty);
    const float value = build->stats[stat];
    build_free(build);
    return value;
}

Setup run_setup(const Run *run) {
    const RunState *state = &run->state;
    const ModeDef *mode = mode_def(state->mode);
    Setup setup = {
        .seed = state->seed,
        .difficulty = state->difficulty,
        .player_count = state->player_count,
    };
    if (!mode->single_level)
        setup.seed =
            hash_int(hash_int(hash_u64(HASH_START, state->seed), state->stage), state->deaths);
    for (int player = 0; player < state->player_count; player++)
        setup.loadouts[player] = run_loadout(run, player);
    if (mode->has_route)
        descent_escalate(&setup, state);
    return setup;
}

static void add_to_total(int *total, int amount) {
    *total = amount > INT_MAX - *total ? INT_MAX : *total + max_int(amount, 0);
}

// Levels alone cannot reach the limit, but a score from an edited save can.
static void add_to_score(int64_t *total, int amount) {
    *total = amount > INT64_MAX - *total ? INT64_MAX : *total + max_int(amount, 0);
}

static void carry_health(RunState *state, const World *world) {
    for (int i = 0; i < world->setup.player_count; i++) {
        const Player *player = &world->players[i];
        const int hp = player_is_up(player) ? player->hp : DOWNED_SHIP_HP;
        state->loadouts[i].hp = hp < player->max_hp ? hp : 0;
    }
}

static void advance(Run *run, const World *world) {
    RunState *state = &run->state;
    state->stage++;
    if (state->stage == run_length(run) || state->stage >= MAX_STAGE) {
        state->outcome = OUTCOME_WON;
        return;
    }
    if (mode_def(state->mode)->carries_damage && world->level->hull == 0)
        carry_health(state, world);
    for (int player = 0; player < state->player_count; player++)
        state->picks[player] = run->offers_upgrades;
    if (mode_def(state->mode)->has_route)
        descent_advance(run, world);
}

void run_finish(Run *run, const World *world) {
    if (run_is_over(run))
        return;
    RunState *state = &run->state;
    const Progress *progress = &world->progress;
    run->choices.count = 0;
    const bool won = progress->outcome == OUTCOME_WON;
    add_to_total(&state->ticks, world_ticks(world));
    add_to_total(&state->kills, progress->kills);
    add_to_total(&state->slam_kills, progress->slams);
    add_to_total(&state->damage_taken, progress->damage_taken);
    add_to_total(&state->deaths, progress->outcome == OUTCOME_LOST);
    if (won || mode_def(state->mode)->one_life)
        add_to_score(&state->score, progress->score);
    state->best_chain = max_int(state->best_chain, progress->best_chain);
    state->wave = progress->wave;
    state->most_players = max_int(state->most_players, world->setup.player_count);
    add_to_total(&state->steps, 1);
    state->changed_defs |= run_meets_changed_defs(run, world);
    state->assisted |= world->setup.invulnerable;
    if (mode_def(state->mode)->has_route)
        descent_note_level(state, world);

    if (won)
        advance(run, world);
    else if (mode_def(state->mode)->one_life)
        state->outcome = state->descent.went_on ? OUTCOME_WON : OUTCOME_LOST;
}
