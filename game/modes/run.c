#include "modes/run.h"

#include <limits.h>

#include "sim/query.h"

const char *const MODE_NAMES[MODE_COUNT] = {
    "level", "campaign", "descent", "daily", "survival", "boss_rush",
};

enum {
    DOWNED_SHIP_HP = 2, // with which a ship that ended a level down starts the next
    STAGES_PER_LAP = THEME_COUNT * LEVELS_PER_ZONE,
};

bool mode_has_one_life(Mode mode) {
    return mode != MODE_LEVEL && mode != MODE_CAMPAIGN;
}

bool mode_is_descent(Mode mode) {
    return mode == MODE_DESCENT || mode == MODE_DAILY;
}

RunState run_state(Mode mode, uint64_t seed, Difficulty difficulty, int player_count, int date) {
    const bool daily = mode == MODE_DAILY;
    return (RunState){
        .mode = mode,
        .seed = daily ? (uint64_t)date : seed,
        .difficulty = daily ? DIFFICULTY_NORMAL : difficulty,
        .player_count = player_count,
        .date = daily ? date : 0,
    };
}

bool run_is_over(const Run *run) {
    return run->state.outcome != OUTCOME_UNFINISHED;
}

int run_length(const Run *run) {
    return mode_is_descent(run->state.mode) ? 0 : run->paths.count;
}

Setup run_setup(const Run *run) {
    const RunState *state = &run->state;
    Setup setup = {
        .seed = state->seed,
        .difficulty = state->difficulty,
        .player_count = state->player_count,
    };
    if (state->mode != MODE_LEVEL)
        setup.seed =
            hash_int(hash_int(hash_u64(HASH_START, state->seed), state->stage), state->deaths);
    // After a lap the bosses come round again and the generator has no more to add, while the
    // upgrades go on stacking.
    if (mode_is_descent(state->mode)) {
        setup.difficulty = (Difficulty)min_int(
            (int)state->difficulty + state->stage / STAGES_PER_LAP, DIFFICULTY_HARD);
        setup.escalation = clamp_int(state->stage + 1 - STAGES_PER_LAP, 0, MAX_ESCALATION);
    }
    for (int player = 0; player < state->player_count; player++)
        setup.loadouts[player] = state->loadouts[player];
    return setup;
}

static void tally(int *total, int amount) {
    *total = amount > INT_MAX - *total ? INT_MAX : *total + max_int(amount, 0);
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
    if (mode_is_descent(state->mode))
        carry_health(state, world);
    for (int player = 0; player < state->player_count; player++)
        state->picks[player] = 1;
}

void run_finish(Run *run, const World *world) {
    if (run_is_over(run))
        return;
    RunState *state = &run->state;
    const Progress *progress = &world->progress;
    const bool won = progress->outcome == OUTCOME_WON;
    tally(&state->ticks, world_ticks(world));
    tally(&state->kills, progress->kills);
    tally(&state->damage_taken, progress->damage_taken);
    tally(&state->deaths, progress->outcome == OUTCOME_LOST);
    if (won || mode_has_one_life(state->mode))
        tally(&state->score, progress->score);
    state->wave = progress->wave;
    state->assisted |= world->setup.invulnerable;

    if (won)
        advance(run, world);
    else if (mode_has_one_life(state->mode))
        state->outcome = OUTCOME_LOST;
}
