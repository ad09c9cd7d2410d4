#include "profile/ghost_file.h"

#include "support/folder.h"
#include "support/shipped_campaign.h"
#include "support/shipped_defs.h"
#include "support/test.h"

#define GHOST_FILE "ghosts/a.normal.1.json"

typedef struct {
    TestPath folder;
    Defs *defs;
    Profile *profile;
    Run *run;
    RunStage stage;
    World *world;
} Race;

static void race_load(Race *race, const char *map) {
    test_folder_write(&race->folder, "campaign/a.lvl", map);
    stage_free(&race->stage);
    ck_assert(run_load_stage(race->run, &race->stage, &(Diagnostics){0}));
    string_set(race->stage.key, sizeof race->stage.key, "a");
    const Setup setup = run_setup(race->run);
    race->world = world_create(race->stage.level, &setup);
}

static Race race_start(void) {
    Race race = {.folder = test_folder_make(), .defs = shipped_defs_load()};
    test_folder_write(&race.folder, "campaign/a.lvl", "");
    race.profile = profile_open(race.folder.text);
    const RunState state = run_state(MODE_CAMPAIGN, 1, DIFFICULTY_NORMAL, 1, 0);
    race.run = shipped_run_create(&state, race.folder.text, NULL, race.defs, &(Diagnostics){0});
    race_load(&race, "[map]\nP....X\n");
    return race;
}

static void race_end(Race *race) {
    world_free(race->world);
    stage_free(&race->stage);
    run_free(race->run);
    profile_close(race->profile);
    defs_free(race->defs);
    test_folder_remove(&race->folder);
}

// The ship goes one unit to the right in each tick, and scores `rate` points.
static Ghost fly(Race *race, int rate, int ticks) {
    Ghost ghost = {0};
    Progress *progress = &race->world->progress;
    progress->outcome = OUTCOME_UNFINISHED;
    for (int tick = 0; tick <= ticks; tick++) {
        progress->tick = tick;
        progress->score = rate * tick;
        race->world->players[0].body.shape.center = vec2((float)tick, 16);
        ghost_follow(&ghost, race->world);
    }
    return ghost;
}

static void finish(Race *race, int rate, Outcome outcome) {
    Ghost flown = fly(race, rate, 40);
    race->world->progress.outcome = outcome;
    ghost_keep_if_best(race->profile, race->run, &race->stage, race->world, &flown,
                       &(Diagnostics){0});
    ghost_free(&flown);
}

// 0 when there is no ghost, and -1 after an error.
static int stored_score(const Race *race) {
    Diagnostics diagnostics = {0};
    Ghost ghost =
        ghost_load_best(race->profile, race->run, &race->stage, race->world, &diagnostics);
    const int score = diagnostics.errors > 0 ? -1 : ghost.score;
    ghost_free(&ghost);
    diagnostics_free(&diagnostics);
    return score;
}

TEST(the_best_win_is_kept_and_gives_its_place_and_pace_at_each_tick) {
    Race race = race_start();
    finish(&race, 10, OUTCOME_WON);
    finish(&race, 5, OUTCOME_WON);
    finish(&race, 20, OUTCOME_LOST);
    race.run->state.assisted = true;
    finish(&race, 20, OUTCOME_WON);
    Ghost best =
        ghost_load_best(race.profile, race.run, &race.stage, race.world, &(Diagnostics){0});
    GhostPose pose;
    ck_assert(ghost_pose(&best, 13.5f, &pose));
    assert_vec2(pose.at, 13.5f, 16);
    ck_assert(!ghost_pose(&best, 40, &pose));
    Ghost run = fly(&race, 7, 80);
    ck_assert_int_eq(ghost_lead(&run, &best), 560 - 400);
    race.world->progress.tick = 20; // a rewind
    ghost_follow(&run, race.world);
    ck_assert_int_eq(ghost_lead(&run, &best), 140 - 200);
    ghost_free(&run);
    ghost_free(&best);
    race_end(&race);
}

TEST(a_ghost_of_another_layout_or_difficulty_is_not_shown) {
    Race race = race_start();
    finish(&race, 10, OUTCOME_WON);
    race.run->state.difficulty = DIFFICULTY_HARD;
    ck_assert_int_eq(stored_score(&race), 0);
    race.run->state.difficulty = DIFFICULTY_NORMAL;
    ck_assert_int_eq(stored_score(&race), 400);
    world_free(race.world);
    race_load(&race, "[map]\nP.....X\n");
    ck_assert_int_eq(stored_score(&race), 0);
    finish(&race, 1, OUTCOME_WON);
    ck_assert_int_eq(stored_score(&race), 40);
    race_end(&race);
}

// Its rules are set to today's, since a ghost of other rules is not read any further.
TEST(a_ghost_of_format_1_still_loads) {
    Race race = race_start();
    Text frozen = test_folder_read(&(TestPath){"."}, "tests/frozen/ghost-1.json"), text = {0};
    const char *rules = strstr(frozen.data, "\"rules\":");
    text_format(&text, "%.*s\"rules\":%d%s", (int)(rules - frozen.data), frozen.data, RULES_VERSION,
                strchr(rules, ','));
    test_folder_write(&race.folder, GHOST_FILE, text.data);
    Ghost ghost =
        ghost_load_best(race.profile, race.run, &race.stage, race.world, &(Diagnostics){0});
    ck_assert_int_eq(ghost.samples.count, 25);
    assert_vec2(ghost.samples.items[ghost.samples.count - 1].at, 147, 16);
    ghost_free(&ghost);
    text_free(&frozen);
    text_free(&text);
    race_end(&race);
}

TEST(a_ghost_of_other_scoring_or_a_damaged_one_is_replaced_but_a_newer_one_is_not) {
    static const struct {
        int format, rules;
        const char *samples;
        int before, after;
    } CASES[] = {
        {GHOST_FORMAT, RULES_VERSION, "[[0,0,0]]", 999, 999},
        {GHOST_FORMAT, 5, "[[0,0,0]]", 999, 999},
        {GHOST_FORMAT, GHOST_OLDEST_RULES - 1, "[[0,0,0]]", 0, 40},
        {GHOST_FORMAT, RULES_VERSION + 1, "[[0,0,0]]", 0, 40},
        {GHOST_FORMAT, RULES_VERSION, "[[0,0]]", -1, 40},
        {GHOST_FORMAT, RULES_VERSION, "[[0,2000000000,0]]", -1, 40},
        {GHOST_FORMAT, RULES_VERSION, "[]", -1, 40},
        {GHOST_FORMAT, RULES_VERSION, "[[0,", -1, 40},
        {GHOST_FORMAT + 1, RULES_VERSION, "[[0,0,0]]", 0, 0},
    };
    Race race = race_start();
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char text[200];
        snprintf(text, sizeof text,
                 "{\"format\":%d,\"rules\":%d,\"level\":\"%016llx\",\"score\":999,\"samples\":%s}",
                 CASES[i].format, CASES[i].rules, (unsigned long long)race.stage.level->hash,
                 CASES[i].samples);
        test_folder_write(&race.folder, GHOST_FILE, text);
        ck_assert_int_eq(stored_score(&race), CASES[i].before);
        finish(&race, 1, OUTCOME_WON);
        ck_assert_int_eq(stored_score(&race), CASES[i].after);
    }
    race_end(&race);
}
