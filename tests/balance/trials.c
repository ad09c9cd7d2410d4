#include "balance/trials.h"

#include <sys/wait.h>
#include <unistd.h>

#include "modes/autoplay.h"
#include "modes/kinds/descent.h"
#include "sim/query.h"
#include "support/shipped_campaign.h"

enum { MAX_TICKS = 36000, MAX_CAMPAIGN_SEEDS = 10 };

const RowSetup ROW_SETUPS[ROW_COUNT] = {
    [ROW_EXPERT] = {"expert", SKILL_EXPERT, DIFFICULTY_NORMAL, 1},
    [ROW_HARD] = {"hard", SKILL_EXPERT, DIFFICULTY_HARD, 1},
    [ROW_NOVICE] = {"novice", SKILL_NOVICE, DIFFICULTY_EASY, 1},
    [ROW_RECKLESS] = {"reckless", SKILL_RECKLESS, DIFFICULTY_NORMAL, 1},
    [ROW_FOUR] = {"four", SKILL_EXPERT, DIFFICULTY_NORMAL, MAX_PLAYERS},
    [ROW_CAMPAIGN] = {"campaign", SKILL_EXPERT, DIFFICULTY_NORMAL, 1},
};

static void play_world(World *world, BotTrial *trial) {
    BotTeam team = bot_team_create(world, ROW_SETUPS[trial->row].skill);
    const Progress *progress = &world->progress;
    while (progress->outcome == OUTCOME_UNFINISHED && progress->tick < MAX_TICKS) {
        bot_team_play(&team, world, progress->tick + 1);
        trial->lull = max_int(trial->lull, progress->quiet);
    }
    bot_team_free(&team);
    trial->outcome = progress->outcome;
    trial->loss = progress->loss;
    trial->ticks += world_ticks(world);
    trial->damage += progress->damage_taken;
    trial->slams += progress->slams;

    trial->deaths += progress->outcome == OUTCOME_LOST;
}

static void play_level(const TrialPlan *plan, BotTrial *trial) {
    const RowSetup *row = &ROW_SETUPS[trial->row];
    const Setup setup = {
        .seed = (uint64_t)trial->seed, .difficulty = row->difficulty, .player_count = row->players};
    World *world = world_create(plan->levels.items[trial->level_index].level, &setup);
    play_world(world, trial);
    world_free(world);
}

static void play_campaign(const TrialPlan *plan, BotTrial *trial) {
    const RowSetup *row = &ROW_SETUPS[trial->row];
    const RunState state =
        run_state(MODE_CAMPAIGN, (uint64_t)trial->seed, row->difficulty, row->players, 0);
    Diagnostics diagnostics = {0};
    Autoplay autoplay = {.run =
                             shipped_run_create(&state, "levels", NULL, plan->defs, &diagnostics)};
    while (autoplay.run && autoplay_next(&autoplay, &diagnostics)) {
        play_world(autoplay.world, trial);
        trial->level_index = autoplay.run->state.stage;
        if (trial->level_index >= run_length(autoplay.run) - LEVELS_PER_ZONE)
            trial->last_zone_damage += autoplay.world->progress.damage_taken;
        if (trial->outcome == OUTCOME_UNFINISHED)
            break;
    }
    if (diagnostics.errors > 0)
        trial->outcome = OUTCOME_UNFINISHED;
    autoplay_free(&autoplay);
    run_free(autoplay.run);
    diagnostics_free(&diagnostics);
}

static void list_trials(const TrialPlan *plan, BotTrials *trials) {
    for (BalanceRow row = 0; row < ROW_COUNT; row++) {
        const int levels = row == ROW_CAMPAIGN ? 1 : plan->levels.count;
        const int seeds =
            row == ROW_CAMPAIGN ? min_int(plan->seeds, MAX_CAMPAIGN_SEEDS) : plan->seeds;
        for (int level_index = 0; plan->rows[row] && level_index < levels; level_index++)
            for (int seed = 1; seed <= seeds; seed++)
                LIST_PUSH(trials, (BotTrial){.row = row, .level_index = level_index, .seed = seed});
    }
}

// Small enough that a pipe takes it whole, so that all workers can share one.
typedef struct {
    int index;
    BotTrial trial;
} TrialMessage;

static _Noreturn void work(const TrialPlan *plan, const BotTrials *trials, int worker, int pipe) {
    for (int i = worker; i < trials->count; i += plan->workers) {
        TrialMessage message = {i, trials->items[i]};
        if (message.trial.row == ROW_CAMPAIGN)
            play_campaign(plan, &message.trial);
        else
            play_level(plan, &message.trial);
        if (write(pipe, &message, sizeof message) != sizeof message)
            _exit(EXIT_FAILURE);
    }
    _exit(EXIT_SUCCESS);
}

bool trials_play(const TrialPlan *plan, BotTrials *trials) {
    list_trials(plan, trials);
    int ends[2];
    if (pipe(ends) != 0)
        return false;
    for (int worker = 0; worker < plan->workers; worker++)
        if (fork() == 0) {
            close(ends[0]);
            work(plan, trials, worker, ends[1]);
        }
    close(ends[1]);

    int received = 0;
    for (TrialMessage message; read(ends[0], &message, sizeof message) == sizeof message;
         received++)
        trials->items[message.index] = message.trial;
    close(ends[0]);
    while (wait(NULL) > 0)
        continue;
    return received == trials->count;
}
