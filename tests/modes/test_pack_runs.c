// Runs in a pack, and what the profile keeps of them.
#include "modes/offer.h"
#include "profile/profile.h"
#include "support/shipped_defs.h"
#include "support/story_pack.h"
#include "support/test.h"

#define NORMAL DIFFICULTY_NORMAL

typedef struct {
    TestPath home, folder;
    Defs *defs;
    Pack *pack;
    Profile *profile;
} Game;

// As a new start of the program would. NULL leaves pack.def as it is.
static void restart(Game *game, const char *manifest) {
    if (manifest)
        test_folder_write(&game->folder, "pack.def", manifest);
    pack_close(game->pack);
    profile_close(game->profile);
    game->pack = pack_open(game->folder.text, &(Diagnostics){0});
    ck_assert_ptr_nonnull(game->pack);
    game->profile = profile_open(game->home.text);
}

static Game game_start(void) {
    Game game = {.home = test_folder_make(), .defs = shipped_defs_load()};
    game.folder = story_pack_write(&game.home, "yard");
    restart(&game, NULL);
    return game;
}

static void game_end(Game *game) {
    pack_close(game->pack);
    profile_close(game->profile);
    defs_free(game->defs);
    test_folder_remove(&game->home);
}

static Save *pack_save(const Game *game) {
    return profile_campaign_save(game->profile, game->pack);
}

static Run *start_run(const Game *game, Mode mode, const char *file) {
    const RunState *saved = save_run(pack_save(game), mode, NORMAL);
    const RunState state = saved ? *saved : run_state(mode, 1, NORMAL, 1, 0);
    return run_create(&state, &(LevelSources){"levels", game->pack, file, game->defs},
                      &(Diagnostics){0});
}

// Wins the run's next level, and returns the key of its records.
static TestPath win(Game *game, Run *run) {
    Diagnostics diagnostics = {0};
    RunStage stage;
    ck_assert(run_load_stage(run, &stage, &diagnostics));
    const Setup setup = run_setup(run);
    World *world = world_create(stage.level, &setup);
    Recorder *recorder = recorder_create(world, &stage.text, &game->defs->source);
    world->progress.outcome = OUTCOME_WON;
    world->progress.tick = world->progress.end_tick = 60;
    world->progress.score = 100;
    profile_finish_level(game->profile, run, &stage, world, recorder, 0);
    if (run_leads_on(run, &stage))
        run_lead_on(run, &stage);
    TestPath key;
    string_set(key.text, sizeof key.text, stage.key);
    recorder_free(recorder);
    world_free(world);
    stage_free(&stage);
    diagnostics_free(&diagnostics);
    return key;
}

static TestPath win_next(Game *game) {
    Run *run = start_run(game, MODE_CAMPAIGN, NULL);
    const TestPath key = win(game, run);
    run_free(run);
    return key;
}

#define assert_starts(key, start) ck_assert(strncmp((key).text, start, strlen(start)) == 0)

TEST(a_pack_keeps_its_progress_records_scores_and_replays_apart) {
    Game game = game_start();
    const TestPath key = win_next(&game);
    restart(&game, NULL);
    ck_assert_int_eq(save_run(pack_save(&game), MODE_CAMPAIGN, NORMAL)->stage, 1);
    win_next(&game);
    win_next(&game);
    restart(&game, NULL);
    const Save *own = pack_save(&game), *shipped = &game.profile->save;
    ck_assert(own->cleared[NORMAL] == 3 && own->runs.count == 0);
    ck_assert_int_eq(save_level_record(own, key.text, NORMAL)->score, 100);
    ck_assert_int_eq(
        save_scores(own, (ScoreBoard){.mode = MODE_CAMPAIGN, .difficulty = NORMAL}).rows[0].score,
        300);
    ck_assert(shipped->cleared[NORMAL] + shipped->levels.count + shipped->scores.count == 0);
    ck_assert(test_folder_has(&game.home, "replays/best/campaign.deep-yard.normal.run.replay"));
    ck_assert(!test_folder_has(&game.home, "replays/best/campaign.normal.replay"));
    game_end(&game);
}

// The statistics count a pack's levels too, so they are left out.
static Text progress_in(const Text *file) {
    Save save;
    ck_assert(save_parse(&save, "save.txt", file->data, file->length, &(Diagnostics){0}));
    career_free(&save.career);
    Text progress = {0};
    save_write(&save, &progress);
    save_free(&save);
    return progress;
}

TEST(a_pack_that_poses_as_the_shipped_campaign_leaves_old_progress_as_it_was) {
    Game game = game_start();
    Text frozen = test_folder_read(&(TestPath){"."}, "tests/frozen/save-1-under-way.txt");
    test_folder_write(&game.home, "save.txt", frozen.data);
    test_folder_write(&game.home, "replays/best/1-1-loading-bay.normal.replay", "mine");
    test_folder_write(&game.folder, "levels/1-1-loading-bay.lvl", STORY_PACK_CORRIDOR);
    restart(&game, "format = 1\ntitle = Pushout\n");
    ck_assert_int_eq(pack_save(&game)->cleared[NORMAL], 0);
    assert_starts(win_next(&game), "1-1-loading-bay@");
    Text save = test_folder_read(&game.home, "save.txt");
    Text replay = test_folder_read(&game.home, "replays/best/1-1-loading-bay.normal.replay");
    Text before = progress_in(&frozen), after = progress_in(&save);
    ck_assert(text_equal(&before, &after));
    ck_assert_str_eq(replay.data, "mine");
    text_free(&before);
    text_free(&after);
    text_free(&save);
    text_free(&replay);
    text_free(&frozen);
    game_end(&game);
}

TEST(a_new_version_keeps_the_players_place_wherever_its_level_went) {
    Game game = game_start();
    win_next(&game);
    test_folder_write(&game.folder, "levels/new.lvl", STORY_PACK_CORRIDOR);
    restart(&game, STORY_PACK_TOP "[campaign]\nlevels = new, one, two, three\n");
    ck_assert_int_eq(pack_save(&game)->cleared[NORMAL], 2);
    assert_starts(win_next(&game), "two@");
    restart(&game, STORY_PACK_TOP "[campaign]\nlevels = three, new\n");
    assert_starts(win_next(&game), "three@");
    restart(&game, STORY_PACK_TOP "[campaign]\nlevels = one\n");
    assert_starts(win_next(&game), "one@");
    game_end(&game);
}

TEST(a_changed_level_starts_a_new_record_and_the_old_one_stays) {
    Game game = game_start();
    const TestPath old = win_next(&game);
    test_folder_write(&game.folder, "levels/one.lvl", "[map]\nP....X\n");
    Run *run = start_run(&game, MODE_LEVEL, test_folder_path(&game.folder, "levels/one.lvl").text);
    const TestPath changed = win(&game, run);
    ck_assert_str_ne(old.text, changed.text);
    ck_assert(save_level_record(pack_save(&game), old.text, NORMAL) &&
              save_level_record(pack_save(&game), changed.text, NORMAL));
    run_free(run);
    game_end(&game);
}

TEST(a_level_opened_by_its_file_leads_on_to_the_last) {
    Game game = game_start();
    Run *run =
        start_run(&game, MODE_LEVEL, test_folder_path(&game.folder, "levels/./two.lvl").text);
    assert_starts(win(&game, run), "two@");
    ck_assert(!run_is_over(run) && run_chooser(run) == NO_PLAYER);
    assert_starts(win(&game, run), "three@");
    ck_assert(run_is_over(run) && run->state.score == 200);
    ck_assert_int_eq(pack_save(&game)->cleared[NORMAL], 0); // the first was never won
    run_free(run);
    game_end(&game);
}

TEST(a_campaign_can_do_without_upgrades_and_a_run_follows_an_edit) {
    Game game = game_start();
    Run *run = start_run(&game, MODE_CAMPAIGN, NULL);
    restart(&game, STORY_PACK_TOP "[campaign]\nlevels = three, one, two\nupgrades = no\n");
    run_follow_pack(run, game.pack);
    assert_starts(win(&game, run), "one@");
    ck_assert(run->state.stage == 2 && run_chooser(run) == NO_PLAYER);
    run_free(run);
    game_end(&game);
}

TEST(only_the_ships_that_the_campaign_lists_fly_in_it) {
    Game game = game_start();
    test_folder_write(&game.folder, "defs/own.def", "format = 1\n[ship barge]\nlike = tug\n");
    defs_free(game.defs);
    game.defs = defs_load_pack("assets/defs", test_folder_path(&game.folder, "defs").text,
                               &(Diagnostics){0});
    ck_assert_ptr_nonnull(game.defs);
    restart(&game, STORY_PACK_TOP "[campaign]\nships = Barge\n");
    Run *run = start_run(&game, MODE_CAMPAIGN, NULL);
    ck_assert_str_eq(run_setup(run).loadouts[0].ship, "barge");
    run_free(run);
    game_end(&game);
}

TEST(a_shipped_level_with_changed_definitions_has_records_of_its_own) {
    Defs *defs = shipped_defs_load();
    const char *const texts[] = {"[map]\nP.g\n",
                                 "[map]\nP.g\n[enemy gunner]\nlike = gunner\nhp = 1\n"};
    for (int changed = 0; changed < 2; changed++) {
        Level *level =
            level_parse("a.lvl", texts[changed], strlen(texts[changed]), defs, &(Diagnostics){0});
        char key[LEVEL_KEY_SIZE];
        stage_campaign_key("", "levels/campaign/1-a.lvl", level, key, sizeof key);
        ck_assert((strcmp(key, "1-a") != 0) == changed);
        level_free(level);
    }
    defs_free(defs);
}
