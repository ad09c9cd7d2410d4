#include "modes/run.h"

#include "base/os/date.h"
#include "modes/offer.h"
#include "modes/upgrade_use.h"
#include "profile/profile.h"
#include "support/folder.h"
#include "support/shipped_campaign.h"
#include "support/test.h"

enum { NOON = 1934884800 }; // of 25 April 2031

typedef struct {
    TestPath folder;
    Defs *defs;
    Profile *profile;
    Run *run;
    NewRecords records;
} Game;

// In a campaign of three levels whose second has the goal `boss`.
static Game game_start(Mode mode, int players) {
    Diagnostics diagnostics = {0};
    Game game = {.folder = test_folder_make()};
    test_folder_write(&game.folder, "campaign/1-a.lvl", "title = A\n[map]\nP..X\n");
    test_folder_write(&game.folder, "campaign/2-b.lvl", "title = B\ngoal = boss\n[map]\nP..c\n");
    test_folder_write(&game.folder, "campaign/3-c.lvl", "title = C\n[map]\nP..X\n");
    game.defs = defs_load("assets/defs", &diagnostics);
    game.profile = profile_open(game.folder.text);
    const RunState state = run_state(mode, 5, DIFFICULTY_HARD, players, date_utc(NOON));
    game.run = shipped_run_create(&state, mode == MODE_SURVIVAL ? "levels" : game.folder.text, NULL,
                                  game.defs, &diagnostics);
    ck_assert_ptr_nonnull(game.run);
    free(game.run->levels_folder);
    game.run->levels_folder = string_copy("levels"); // for the rooms
    diagnostics_free(&diagnostics);
    return game;
}

static void game_end(Game *game) {
    run_free(game->run);
    profile_close(game->profile);
    defs_free(game->defs);
    test_folder_remove(&game->folder);
}

// Ends the next level with that outcome, 100 points and the first ship at 2 health. Returns its
// title.
static TestPath game_play(Game *game, Outcome outcome) {
    Diagnostics diagnostics = {0};
    RunStage stage;
    ck_assert(run_load_stage(game->run, &stage, &diagnostics));
    profile_begin_level(game->profile, game->run);
    const Setup setup = run_setup(game->run);
    World *world = world_create(stage.level, &setup);
    Recorder *recorder = recorder_create(world, &stage.text, &game->defs->source);
    world->progress.outcome = outcome;
    world->progress.tick = world->progress.end_tick = 60;
    world->progress.score = 100;
    world->players[0].hp = 2;
    game->records = profile_finish_level(game->profile, game->run, &stage, world, recorder, NOON);
    TestPath title;
    string_set(title.text, sizeof title.text, stage.generated ? "generated" : stage.level->title);
    recorder_free(recorder);
    world_free(world);
    stage_free(&stage);
    diagnostics_free(&diagnostics);
    return title;
}

#define assert_plays(game, outcome, title)                                                         \
    ck_assert(strcmp(game_play(game, outcome).text, title) == 0)

TEST(the_campaign_retries_a_lost_level_and_carries_upgrades_to_its_end) {
    Game game = game_start(MODE_CAMPAIGN, 1);
    assert_plays(&game, OUTCOME_LOST, "A");
    ck_assert_int_eq(run_chooser(game.run), NO_PLAYER);
    assert_plays(&game, OUTCOME_WON, "A");
    const int upgrade = run_offer(game.run, 0).upgrades[1];
    run_pick(game.run, 0, upgrade);
    run_pick(game.run, 0, upgrade);
    ck_assert_int_eq(loadout_fitted(&game.run->state.loadouts[0], game.defs, upgrade), 1);
    ck_assert_int_eq(run_setup(game.run).loadouts[0].upgrade_count, 1);
    ck_assert_int_eq(run_setup(game.run).loadouts[0].hp, 0);
    assert_plays(&game, OUTCOME_WON, "B");
    assert_plays(&game, OUTCOME_WON, "C");
    ck_assert_int_eq(game.run->state.outcome, OUTCOME_WON);
    ck_assert(game.run->state.score == 300 && game.run->state.ticks == 240 &&
              game.run->state.deaths == 1);
    ck_assert_int_eq(game.profile->save.cleared[DIFFICULTY_HARD], 3);
    ck_assert_ptr_null(save_run(&game.profile->save, MODE_CAMPAIGN, DIFFICULTY_HARD));
    ck_assert(test_folder_has(&game.folder, "replays/best/1-a.hard.replay"));
    ck_assert(test_folder_has(&game.folder, "replays/recent/00000004.replay"));
    game_end(&game);
}

TEST(an_unranked_win_unlocks_but_sets_no_record) {
    Game game = game_start(MODE_CAMPAIGN, 1);
    game.run->state.unranked = true;
    game_play(&game, OUTCOME_WON);
    ck_assert(save_is_unlocked(&game.profile->save, DIFFICULTY_HARD, 1));
    ck_assert_int_eq(game.profile->save.levels.count, 0);
    ck_assert(!test_folder_has(&game.folder, "replays/best"));
    game_end(&game);
}

TEST(a_descent_carries_health_has_a_boss_every_fifth_and_one_life) {
    Game game = game_start(MODE_DESCENT, 2);
    for (int depth = 1; depth <= 10; depth++)
        assert_plays(&game, OUTCOME_WON, depth % 5 ? "generated" : "B");
    ck_assert(run_setup(game.run).loadouts[0].hp == 2 && run_setup(game.run).loadouts[1].hp == 0);
    game_play(&game, OUTCOME_LOST);
    ck_assert(run_is_over(game.run) && game.records.place == 1);
    const ModeScore best =
        save_scores(&game.profile->save,
                    (ScoreBoard){.mode = MODE_DESCENT, .difficulty = DIFFICULTY_HARD, .coop = true})
            .rows[0];
    ck_assert(best.score == 1100 && best.reached == 10 && best.date == 20310425);
    ck_assert(test_folder_has(&game.folder, "replays/best/descent.hard.coop-run.replay"));
    game_end(&game);
}

TEST(a_suspended_descent_resumes_once_with_the_same_offer) {
    Game game = game_start(MODE_DESCENT, 1);
    game_play(&game, OUTCOME_WON);
    const Offer offer = run_offer(game.run, 0);
    const uint64_t seed = run_setup(game.run).seed;
    profile_close(game.profile);
    game.profile = profile_open(game.folder.text);
    game.run->state = *save_run(&game.profile->save, MODE_DESCENT, DIFFICULTY_EASY);
    ck_assert_int_eq(run_chooser(game.run), 0);
    ck_assert_mem_eq(run_offer(game.run, 0).upgrades, offer.upgrades, sizeof offer.upgrades);
    ck_assert_uint_eq(run_setup(game.run).seed, seed);
    profile_begin_level(game.profile, game.run);
    ck_assert_ptr_null(save_run(&game.profile->save, MODE_DESCENT, DIFFICULTY_HARD));
    game_end(&game);
}

TEST(a_daily_depends_on_the_utc_date_alone) {
    ck_assert_int_eq(date_utc(NOON + 12 * 3600 - 1), 20310425);
    ck_assert_int_eq(date_utc(NOON + 12 * 3600), 20310426);
    const RunState a = run_state(MODE_DAILY, 1, DIFFICULTY_EASY, 1, 20310425);
    const RunState b = run_state(MODE_DAILY, 2, DIFFICULTY_HARD, 1, 20310425);
    ck_assert(a.seed == b.seed && a.difficulty == b.difficulty);
    ck_assert_uint_ne(a.seed, run_state(MODE_DAILY, 1, DIFFICULTY_EASY, 1, 20310426).seed);
}

TEST(boss_rush_is_the_boss_levels_alone) {
    Game game = game_start(MODE_BOSS_RUSH, 1);
    assert_plays(&game, OUTCOME_WON, "B");
    ck_assert(game.run->state.outcome == OUTCOME_WON && game.records.place == 1);
    game_end(&game);
}

TEST(leaving_survival_ends_it_with_its_score) {
    Game game = game_start(MODE_SURVIVAL, 1);
    assert_plays(&game, OUTCOME_UNFINISHED, "Breaker's Ring");
    ck_assert(run_is_over(game.run) && game.run->state.score == 100);
    game_end(&game);
}

TEST(each_player_is_offered_three_different_upgrades_and_never_too_many_of_one) {
    Game game = game_start(MODE_DESCENT, 2);
    RunState *state = &game.run->state;
    for (state->stage = 1; state->stage <= 100; state->stage++) {
        state->picks[0] = state->picks[1] = 1;
        for (int player = 0; player < 2; player++) {
            ck_assert_int_eq(run_chooser(game.run), player);
            const Offer offer = run_offer(game.run, player);
            const int *upgrades = offer.upgrades;
            ck_assert_int_eq(offer.count, OFFER_SIZE);
            ck_assert(upgrades[0] != upgrades[1] && upgrades[1] != upgrades[2] &&
                      upgrades[0] != upgrades[2]);
            for (int i = 0; i < OFFER_SIZE; i++)
                ck_assert_int_lt(loadout_fitted(&state->loadouts[player], game.defs, upgrades[i]),
                                 game.defs->upgrades[upgrades[i]].stacks);
            run_pick(game.run, player, upgrades[0]);
        }
        ck_assert_int_eq(run_chooser(game.run), NO_PLAYER);
    }
    game_end(&game);
}

static bool is_ever_offered(Game *game, const char *name) {
    bool offered = false;
    for (game->run->state.seed = 0; game->run->state.seed < 300 && !offered;
         game->run->state.seed++) {
        const Offer offer = run_offer(game->run, 0);
        for (int i = 0; i < offer.count; i++)
            offered |= strcmp(game->defs->upgrades[offer.upgrades[i]].name, name) == 0;
    }
    return offered;
}

TEST(ammunition_is_offered_only_before_a_level_whose_gun_can_run_out) {
    Game game = game_start(MODE_CAMPAIGN, 1);
    ck_assert(!is_ever_offered(&game, "graze_feed"));
    test_folder_write(&game.folder, "campaign/1-a.lvl", "weapons = blaster, rail\n[map]\nP..X\n");
    ck_assert(is_ever_offered(&game, "graze_feed"));
    game_end(&game);
}

TEST(an_upgrade_that_would_change_nothing_is_not_offered) {
    Game game = game_start(MODE_DESCENT, 1);
    ck_assert(is_ever_offered(&game, "magnet"));
    loadout_add(&game.run->state.loadouts[0], "magnet", 3);
    ck_assert(!is_ever_offered(&game, "magnet"));
    static const char AT_LIMIT[] = "format = 1\n[weapon gun]\n[ship tug]\nspeed = 480\n"
                                   "[upgrade fast]\nspeed = +10%\n";
    Defs *defs = defs_parse("a.def", AT_LIMIT, strlen(AT_LIMIT), &(Diagnostics){0});
    game.run->defs = defs;
    ck_assert_int_eq(run_offer(game.run, 0).count, 0);
    defs_free(defs);
    game_end(&game);
}

TEST(an_upgrade_to_a_trick_is_offered_only_to_a_ship_with_that_trick) {
    static const char TRICKS[] =
        "format = 1\n[weapon gun]\n[ship tug]\n[ship hook]\ntrick = hook\n[ship mason]\n"
        "trick = wall\n[upgrade long_line]\nline_reach = +50%\n[upgrade mortar]\nwalls = +1\n";
    static const char *const SHIPS[] = {"hook", "mason"}, *const UPGRADES[] = {"long_line",
                                                                               "mortar"};
    Game game = game_start(MODE_DESCENT, 1);
    Defs *defs = defs_parse("a.def", TRICKS, strlen(TRICKS), &(Diagnostics){0});
    game.run->defs = defs;
    ck_assert_int_eq(run_offer(game.run, 0).count, 0);
    for (int i = 0; i < COUNT_OF(SHIPS); i++) {
        string_set(game.run->state.loadouts[0].ship, NAME_SIZE, SHIPS[i]);
        const Offer offer = run_offer(game.run, 0);
        ck_assert_int_eq(offer.count, 1);
        ck_assert_str_eq(defs->upgrades[offer.upgrades[0]].name, UPGRADES[i]);
    }
    defs_free(defs);
    game_end(&game);
}

TEST(all_29_offers_of_a_campaign_have_a_slam_upgrade_and_at_most_one_endless_one) {
    Game game = game_start(MODE_DESCENT, 1);
    RunState *state = &game.run->state;
    for (state->stage = 1; state->stage <= 29; state->stage++) {
        state->picks[0] = 1;
        const Offer offer = run_offer(game.run, 0);
        ck_assert_int_eq(offer.count, OFFER_SIZE);
        int endless = 0;
        for (int i = 0; i < OFFER_SIZE; i++)
            endless += game.defs->upgrades[offer.upgrades[i]].stacks == MAX_STACKS;
        ck_assert_int_le(endless, 1);
        ck_assert(upgrade_is_for_slams(&game.defs->upgrades[offer.upgrades[0]]));
        run_pick(game.run, 0, offer.upgrades[0]);
    }
    game_end(&game);
}

static void win_by_itself(Game *game, const char *name) {
    char *path = path_join(game->folder.text, name);
    const RunState state = run_state(MODE_LEVEL, 5, DIFFICULTY_HARD, 1, 0);
    run_free(game->run);
    game->run = shipped_run_create(&state, game->folder.text, path, game->defs, &(Diagnostics){0});
    game_play(game, OUTCOME_WON);
    free(path);
}

TEST(only_the_campaigns_own_files_count_toward_it_by_whatever_path) {
    Game game = game_start(MODE_CAMPAIGN, 1);
    const Save *save = &game.profile->save;
    test_folder_write(&game.folder, "mine/campaign/1-a.lvl", "[map]\nPX\n");
    win_by_itself(&game, "mine/campaign/1-a.lvl");
    ck_assert_int_eq(save->cleared[DIFFICULTY_HARD], 0);
    ck_assert_ptr_null(save_level_record(save, "1-a", DIFFICULTY_HARD));
    win_by_itself(&game, "mine/../campaign/./1-a.lvl");
    ck_assert_int_eq(save->cleared[DIFFICULTY_HARD], 1);
    ck_assert_ptr_nonnull(save_level_record(save, "1-a", DIFFICULTY_HARD));
    game_end(&game);
}

TEST(past_its_first_lap_a_descent_grows_harder_with_every_level) {
    Game game = game_start(MODE_DESCENT, 1);
    const int stages[] = {29, 30, 69, MAX_STAGE}, escalations[] = {0, 1, 40, MAX_ESCALATION};
    for (int i = 0; i < COUNT_OF(stages); i++) {
        game.run->state.stage = stages[i];
        ck_assert_int_eq(run_setup(game.run).escalation, escalations[i]);
    }
    game_end(&game);
}

TEST(offers_count_the_ships_own_upgrades_and_picks_outlive_a_change_of_order) {
    static const char FIRST[] = "format = 1\n[weapon gun]\n[ship tug]\nupgrades = b\n"
                                "[upgrade a]\nhull = +1\n[upgrade b]\nhull = +2\n";
    static const char SECOND[] = "format = 1\n[weapon gun]\n[upgrade b]\nhull = +2\n"
                                 "[upgrade a]\nhull = +1\n";
    Diagnostics diagnostics = {0};
    Game game = game_start(MODE_CAMPAIGN, 1);
    Defs *both[] = {defs_parse("a.def", FIRST, strlen(FIRST), &diagnostics),
                    defs_parse("b.def", SECOND, strlen(SECOND), &diagnostics)};
    for (int i = 0; i < COUNT_OF(both); i++) {
        game.run->defs = both[i];
        game.run->state.picks[0] = 1;
        const Offer offer = run_offer(game.run, 0);
        ck_assert_int_eq(offer.count, 1);
        ck_assert_str_eq(both[i]->upgrades[offer.upgrades[0]].name, i == 0 ? "a" : "b");
        run_pick(game.run, 0, offer.upgrades[0]);
        defs_free(both[i]);
    }
    game_end(&game);
}

// Wins the campaign, with these sections in its first level and that upgrade from the second on.
static Game campaign_with(const char *sections, const char *upgrade) {
    Game game = game_start(MODE_CAMPAIGN, 1);
    Text level = {0};
    text_format(&level, "title = A\n[map]\nP.cX\n%s", sections);
    test_folder_write(&game.folder, "campaign/1-a.lvl", level.data);
    test_folder_write(&game.folder, "campaign/3-c.lvl", level.data);
    text_free(&level);
    game_play(&game, OUTCOME_WON);
    loadout_add(&game.run->state.loadouts[0], upgrade, 1);
    while (!run_is_over(game.run))
        game_play(&game, OUTCOME_WON);
    return game;
}

TEST(what_is_done_with_changed_definitions_stays_out_of_the_shipped_records) {
    static const struct {
        const char *sections;
        bool own_key, last_record, placed;
    } CASES[] = {
        {"[enemy unused]\n", false, true, true},
        {"[enemy chaser]\nlike = chaser\nhp = 0.5\n", true, true, false},
        {"[upgrade overclock]\nlike = overclock\nspeed = +50%\n", false, false, false},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Game game = campaign_with(CASES[i].sections, "overclock");
        const Save *save = &game.profile->save;
        ck_assert_int_eq(save_level_record(save, "1-a", DIFFICULTY_HARD) == NULL, CASES[i].own_key);
        ck_assert_int_eq(game.records.level.score, CASES[i].last_record);
        ck_assert_int_eq(game.records.place, CASES[i].placed);
        game_end(&game);
    }
}
