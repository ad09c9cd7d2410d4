// What the end of a level enters in the career. The levels are decided by the test, not played.
#include "modes/autoplay.h"
#include "profile/career/logbook.h"
#include "profile/career/past_runs.h"
#include "profile/profile.h"
#include "support/shipped_campaign.h"
#include "support/shipped_defs.h"
#include "support/test.h"

typedef struct {
    Profile *profile;
    Career *career;
    Defs *defs;
    Run *run;
} Pilot;

static void start(Pilot *pilot, const RunState *state) {
    Diagnostics diagnostics = {0};
    if (pilot->run)
        run_free(pilot->run);
    pilot->run = shipped_run_create(state, "levels", NULL, pilot->defs, &diagnostics);
    ck_assert_ptr_nonnull(pilot->run);
}

static Pilot pilot_in(const RunState *state) {
    Pilot pilot = {.profile = profile_open(NULL), .defs = shipped_defs_load()};
    pilot.career = &pilot.profile->save.career;
    start(&pilot, state);
    return pilot;
}

static void pilot_free(Pilot *pilot) {
    run_free(pilot->run);
    defs_free(pilot->defs);
    profile_close(pilot->profile);
}

// A gunner's bullet is what loses it.
static FeatList finish(Pilot *pilot, Outcome outcome) {
    static const char LEVEL[] = "goal = boss\n[map]\n#########\n#.......#\n#.......#\n#P......#\n"
                                "#.......#\n#.......#\n#########\n[objects]\nforeman x=5.5 y=3.5\n";
    Diagnostics diagnostics = {0};
    RunStage stage = {.key = "small", .campaign_index = -1};
    stage.level = level_parse("small.lvl", LEVEL, sizeof LEVEL - 1, pilot->defs, &diagnostics);
    const Setup setup = run_setup(pilot->run);
    World *world = world_create(stage.level, &setup);
    world->progress.outcome = outcome;
    world->progress.loss = outcome == OUTCOME_LOST ? LOSS_DESTROYED : LOSS_NONE;
    world->progress.tick = world->progress.end_tick = 600;
    world->progress.score = 100;
    world->players[0].blow = (Blow){
        .harm = HARM_BULLET, .enemy = defs_find_enemy(pilot->defs, "gunner"), .obstacle = NO_KIND};
    const NewRecords records =
        profile_finish_level(pilot->profile, pilot->run, &stage, world, NULL, 1798000000);
    world_free(world);
    stage_free(&stage);
    diagnostics_free(&diagnostics);
    return records.feats;
}

static bool has(const FeatList *feats, const char *name) {
    for (int i = 0; i < feats->count; i++)
        if (strcmp(feats->items[i]->name, name) == 0)
            return true;
    return false;
}

static RunState last_level_of_a_descent(void) {
    RunState state = run_state(MODE_DESCENT, 5, DIFFICULTY_EASY, 1, 0);
    state.stage = DESCENT_LENGTH - 1;
    state.descent.terms = 3;
    loadout_add(&state.loadouts[0], "bank_shot", 1);
    loadout_add(&state.loadouts[0], "piercing", 2);
    return state;
}

TEST(a_descent_that_is_won_and_goes_on_is_one_run_and_one_win) {
    RunState state = last_level_of_a_descent();
    state.assisted = true;
    Pilot pilot = pilot_in(&state);
    const FeatList feats = finish(&pilot, OUTCOME_WON);
    ck_assert(has(&feats, "rock_bottom") && has(&feats, "small_print") && has(&feats, "tinkerer"));
    ck_assert(has(&feats, "untouchable") && !has(&feats, "unconditional") &&
              !has(&feats, "encore"));
    ck_assert_str_eq(pilot.career->runs.items[0].end, "won");

    ck_assert(run_choose(pilot.run, (Choice){.type = CHOOSE_GO_ON}));
    autoplay_answer(pilot.run);
    finish(&pilot, OUTCOME_LOST);
    ck_assert_int_eq(pilot.career->runs.count, 1);
    const PastRun *past = &pilot.career->runs.items[0];
    ck_assert(past->won && past->assisted && past->terms == 3 && past->reached == DESCENT_LENGTH);
    ck_assert_str_eq(past->path, "boss");
    ck_assert_str_eq(past->end, "bullet");
    ck_assert_str_eq(past->enemy, "gunner");
    ck_assert_str_eq(past->loadouts[0].ship, "tug");
    ck_assert_int_eq(career_total(pilot.career, TOTAL_RUNS_WON), 1);
    ck_assert_int_eq(figure_best(pilot.career, FIGURE_DESCENTS), 1);
    ck_assert_int_eq(career_tally(pilot.career, SORT_UPGRADE, "piercing", TALLY_WON_WITH), 1);
    ck_assert_int_eq(career_tally(pilot.career, SORT_COMBINATION, "trick_shot", TALLY_WON_WITH), 1);
    pilot_free(&pilot);
}

TEST(time_controls_and_changed_definitions_earn_nothing) {
    for (int changed = 0; changed < 2; changed++) {
        RunState state = last_level_of_a_descent();
        state.unranked = !changed;
        state.changed_defs = changed;
        Pilot pilot = pilot_in(&state);
        ck_assert_int_eq(finish(&pilot, OUTCOME_WON).count, 0);
        ck_assert(pilot.career->runs.items[0].unranked);
        pilot_free(&pilot);
    }
}

TEST(only_the_latest_runs_are_kept_and_they_survive_the_save) {
    RunState state = run_state(MODE_SURVIVAL, 0, DIFFICULTY_NORMAL, 2, 0);
    Pilot pilot = pilot_in(&state);
    for (int i = 0; i < MAX_PAST_RUNS + 2; i++) {
        pilot.run->state = run_state(MODE_SURVIVAL, (uint64_t)i, DIFFICULTY_NORMAL, 2, 0);
        finish(&pilot, OUTCOME_UNFINISHED);
    }
    Text text = {0};
    Save again;
    Diagnostics diagnostics = {0};
    save_write(&pilot.profile->save, &text);
    ck_assert(save_parse(&again, "save.txt", text.data, text.length, &diagnostics));
    ck_assert_int_eq(again.career.runs.count, MAX_PAST_RUNS);
    const PastRun *oldest = &again.career.runs.items[0];
    ck_assert(oldest->seed == 2 && oldest->player_count == 2 && !oldest->won);
    ck_assert_str_eq(oldest->end, "left");
    ck_assert_int_eq(career_total(&again.career, TOTAL_RUNS), MAX_PAST_RUNS + 2);
    save_free(&again);
    text_free(&text);
    pilot_free(&pilot);
}

TEST(a_pick_counts_once_and_what_a_resumed_run_had_is_only_met) {
    RunState state = run_state(MODE_DESCENT, 5, DIFFICULTY_NORMAL, 1, 0);
    loadout_add(&state.loadouts[0], "bank_shot", 1);
    Pilot pilot = pilot_in(&state);
    Logbook *logbook = NEW(Logbook);
    logbook_open(logbook, pilot.career, pilot.run);
    loadout_add(&pilot.run->state.loadouts[0], "piercing", 1);
    logbook_note_builds(logbook);
    logbook_note_builds(logbook);
    ck_assert(career_has_met(pilot.career, SORT_UPGRADE, "bank_shot"));
    ck_assert_int_eq(career_tally(pilot.career, SORT_UPGRADE, "bank_shot", TALLY_PICKED), 0);
    ck_assert_int_eq(career_tally(pilot.career, SORT_UPGRADE, "piercing", TALLY_PICKED), 1);
    ck_assert_int_eq(career_tally(pilot.career, SORT_COMBINATION, "trick_shot", TALLY_PICKED), 1);
    free(logbook);
    pilot_free(&pilot);
}
