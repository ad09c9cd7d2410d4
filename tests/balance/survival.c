#include "balance/survival.h"

#include <stdio.h>

#include "balance/targets.h"
#include "balance/workers.h"
#include "modes/autoplay.h"
#include "support/shipped_campaign.h"

enum { MOST_SEEDS = 3, TICKS_A_MINUTE = 60 * TICKS_PER_SECOND, GIVE_UP_MINUTES = 20 };

typedef struct {
    int ship, seed;
    double minutes;
} SurvivalTrial;

static void play(void *item, const void *context) {
    SurvivalTrial *trial = item;
    const TrialPlan *plan = context;
    RunState state = run_state(MODE_SURVIVAL, (uint64_t)trial->seed, DIFFICULTY_NORMAL, 1, 0);
    string_set(state.loadouts[0].ship, NAME_SIZE, plan->defs->ships[trial->ship].name);
    Diagnostics diagnostics = {0};
    Autoplay autoplay = {.run =
                             shipped_run_create(&state, "levels", NULL, plan->defs, &diagnostics)};
    if (autoplay.run && autoplay_next(&autoplay, &diagnostics)) {
        BotTeam team = bot_team_create(autoplay.world, SKILL_EXPERT);
        bot_team_play(&team, autoplay.world, GIVE_UP_MINUTES * TICKS_A_MINUTE);
        trial->minutes = (double)autoplay.world->progress.tick / TICKS_A_MINUTE;
        bot_team_free(&team);
    }
    diagnostics_print(&diagnostics, stderr);
    autoplay_free(&autoplay);
    run_free(autoplay.run);
    diagnostics_free(&diagnostics);
}

bool survival_report(const TrialPlan *plan) {
    const int seeds = min_int(plan->seeds, MOST_SEEDS), count = seeds * plan->defs->ship_count;
    SurvivalTrial *trials = NEW_ARRAY(SurvivalTrial, count);
    for (int i = 0; i < count; i++)
        trials[i] = (SurvivalTrial){.ship = i / seeds, .seed = i % seeds + 1};
    fflush(stdout);
    bool met = workers_run(&(Jobs){trials, sizeof *trials, count, play, plan}, plan->workers);
    double shortest = GIVE_UP_MINUTES, longest = 0;
    printf("\nRow survival: minutes on each seed");
    for (const SurvivalTrial *trial = trials; trial < trials + count; trial++) {
        if (trial->seed == 1)
            printf("\n%-8s", plan->defs->ships[trial->ship].name);
        printf(" %5.1f", trial->minutes);
        shortest = fmin(shortest, trial->minutes);
        longest = fmax(longest, trial->minutes);
    }
    printf("\n");
    met &= target_judge("survival: the expert's shortest run, minutes", shortest, AT_LEAST, 5);
    met &= target_judge("survival: the expert's longest run, minutes", longest, AT_MOST, 15);
    free(trials);
    return met;
}
