#include "balance/trials.h"

#include "balance/workers.h"
#include "bot/enemies.h"
#include "modes/autoplay.h"
#include "modes/kinds/descent.h"
#include "sim/query.h"
#include "support/shipped_campaign.h"

#define HALF_VIEW_WIDTH (16 * TILE)
#define HALF_VIEW_HEIGHT (9 * TILE)

enum { MAX_TICKS = 36000, GIVE_UP_TICKS = 60 * TICKS_PER_SECOND, FEW_SEEDS = 3 };

const RowSetup ROW_SETUPS[ROW_COUNT] = {
    [ROW_EXPERT] = {"expert", SKILL_EXPERT, DIFFICULTY_NORMAL, 1, 0},
    [ROW_SHOOTER] = {"shooter", SKILL_SHOOTER, DIFFICULTY_NORMAL, 1, 0},
    [ROW_NOVICE] = {"novice", SKILL_NOVICE, DIFFICULTY_EASY, 1, 0},
    [ROW_HITS] = {"hits", SKILL_NOVICE, DIFFICULTY_NORMAL, 1, 0},
    [ROW_HARD] = {"hard", SKILL_EXPERT, DIFFICULTY_HARD, 1, FEW_SEEDS},
    [ROW_RECKLESS] = {"reckless", SKILL_RECKLESS, DIFFICULTY_NORMAL, 1, FEW_SEEDS},
    [ROW_FOUR] = {"four", SKILL_EXPERT, DIFFICULTY_NORMAL, MAX_PLAYERS, FEW_SEEDS},
    [ROW_SHIPS] = {"ships", SKILL_EXPERT, DIFFICULTY_NORMAL, 1, 0},
    [ROW_CAMPAIGN] = {"campaign", SKILL_EXPERT, DIFFICULTY_NORMAL, 1, 10},
};

int trials_seeds(const TrialPlan *plan, BalanceRow row) {
    const int most = ROW_SETUPS[row].most_seeds;
    return most > 0 ? min_int(plan->seeds, most) : plan->seeds;
}

static void count_crowd(const World *world, Crowding *crowding) {
    int count = 0;
    for (int slot = 0; slot < world->enemies.count; slot++) {
        const Enemy *enemy = &world->enemies.items[slot];
        const Vec2 offset = vec2_sub(enemy->body.shape.center, world->players[0].body.shape.center);
        count += enemy_is_present(enemy) && enemy->hp > 0 && !enemy_def(world, enemy)->practice &&
                 fabsf(offset.x) <= HALF_VIEW_WIDTH && fabsf(offset.y) <= HALF_VIEW_HEIGHT;
    }
    crowding->ticks[min_int(count, MOST_IN_VIEW)]++;
    crowding->peak = max_int(crowding->peak, count);
}

// A run that gets nowhere is not played to the end. It has longer while it still hurts enemies,
// even though they are ones that come again.
static bool is_over(const Progress *progress, const BotWatch *watch) {
    return progress->outcome != OUTCOME_UNFINISHED || progress->tick >= MAX_TICKS ||
           min_int(progress->quiet, progress->stalled) > GIVE_UP_TICKS ||
           bot_watch_idle_ticks(watch) > 2 * GIVE_UP_TICKS;
}

static int count_plated(const World *world) {
    int count = 0;
    for (int slot = 0; slot < world->enemies.count; slot++)
        count += enemy_is_living(&world->enemies.items[slot]) &&
                 enemy_needs_slam(world, &world->enemies.items[slot]);
    return count;
}

void trial_play_world(World *world, BotTrial *trial) {
    BotTeam team = bot_team_create(world, ROW_SETUPS[trial->row].skill);
    const Progress *progress = &world->progress;
    BotWatch *watch = bot_watch_create(world);
    while (!is_over(progress, watch)) {
        bot_team_play(&team, world, progress->tick + 1);
        bot_watch_tick(watch, world);
        trial->lull = max_int(trial->lull, progress->quiet);
        count_crowd(world, &trial->crowding);
    }
    string_set(trial->why, sizeof trial->why, bot_explain(world, watch).sentence);
    trial->plated_left = count_plated(world);
    bot_watch_free(watch);
    bot_team_free(&team);
    trial->outcome = progress->outcome;
    trial->loss = progress->loss;
    trial->ticks += world_ticks(world);
    trial->damage += progress->damage_taken;
    trial->score = progress->score;
    trial->deaths += progress->outcome == OUTCOME_LOST;
    fight_tally_add(&trial->fight, fight_tally_of(progress));
}

static void fit_ships(const TrialPlan *plan, const BotTrial *trial, Loadout loadouts[MAX_PLAYERS]) {
    for (int player = 0; player < MAX_PLAYERS; player++)
        string_set(loadouts[player].ship, NAME_SIZE, plan->defs->ships[trial->ship].name);
}

static void play_level(const TrialPlan *plan, BotTrial *trial) {
    const RowSetup *row = &ROW_SETUPS[trial->row];
    Setup setup = {
        .seed = (uint64_t)trial->seed, .difficulty = row->difficulty, .player_count = row->players};
    fit_ships(plan, trial, setup.loadouts);
    World *world = world_create(plan->levels.items[trial->level_index].level, &setup);
    trial_play_world(world, trial);
    world_free(world);
}

static void play_campaign(const TrialPlan *plan, BotTrial *trial) {
    const RowSetup *row = &ROW_SETUPS[trial->row];
    RunState state =
        run_state(MODE_CAMPAIGN, (uint64_t)trial->seed, row->difficulty, row->players, 0);
    fit_ships(plan, trial, state.loadouts);
    Diagnostics diagnostics = {0};
    Autoplay autoplay = {.run =
                             shipped_run_create(&state, "levels", NULL, plan->defs, &diagnostics)};
    while (autoplay.run && autoplay_next(&autoplay, &diagnostics)) {
        trial_play_world(autoplay.world, trial);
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

static void list_row(const TrialPlan *plan, BalanceRow row, int ship, BotTrials *trials) {
    const int levels = row == ROW_CAMPAIGN ? 1 : plan->levels.count;
    for (int level_index = 0; level_index < levels; level_index++)
        for (int seed = 1; seed <= trials_seeds(plan, row); seed++)
            LIST_PUSH(
                trials,
                (BotTrial){.row = row, .level_index = level_index, .seed = seed, .ship = ship});
}

static void list_trials(const TrialPlan *plan, BotTrials *trials) {
    for (BalanceRow row = 0; row < ROW_COUNT; row++)
        for (int ship = 0; plan->rows[row] && ship < plan->defs->ship_count; ship++)
            if ((ship == plan->ship) != (row == ROW_SHIPS))
                list_row(plan, row, ship, trials);
}

static void play_trial(void *item, const void *plan) {
    BotTrial *trial = item;
    if (trial->row == ROW_CAMPAIGN)
        play_campaign(plan, trial);
    else
        play_level(plan, trial);
}

bool trials_play(const TrialPlan *plan, BotTrials *trials) {
    list_trials(plan, trials);
    const Jobs jobs = {trials->items, sizeof *trials->items, trials->count, play_trial, plan};
    return workers_run(&jobs, plan->workers);
}
