#include "profile/save.h"

#include "support/test.h"

static Text frozen_text(void) {
    Diagnostics diagnostics = {0};
    Text text = {0};
    ck_assert(file_read("tests/frozen/save-1.txt", 1 << 20, &text, &diagnostics));
    return text;
}

static void assert_is_the_frozen_save(const Text *text) {
    Diagnostics diagnostics = {0};
    Save save;
    ck_assert(save_parse(&save, "save.txt", text->data, text->length, &diagnostics));
    ck_assert_int_eq(save.cleared[DIFFICULTY_NORMAL], 7);
    const LevelRecord *record = save_level_record(&save, "1-1-loading-bay", DIFFICULTY_NORMAL);
    ck_assert(record->score == 4200 && record->ticks == 3100 && record->rank == RANK_A);
    const RunState *run = save_run(&save, MODE_DESCENT, DIFFICULTY_EASY);
    ck_assert(run->seed == UINT64_MAX && run->stage == 3 && run->player_count == 2);
    ck_assert(run->loadouts[1].hp == 4 && run->picks[1] == 1 && run->assisted);
    ck_assert_int_eq(loadout_stacks(&run->loadouts[1], "shock_slam"), 2);
    ck_assert_int_eq(
        save_scores(&save, (ScoreBoard){.mode = MODE_SURVIVAL, .difficulty = DIFFICULTY_HARD})
            .rows[0]
            .reached,
        31);
    save_free(&save);
}

TEST(a_save_of_format_1_still_loads_and_survives_rewriting) {
    Text text = frozen_text(), again = {0};
    assert_is_the_frozen_save(&text);
    Diagnostics diagnostics = {0};
    Save save;
    save_parse(&save, "save.txt", text.data, text.length, &diagnostics);
    save_write(&save, &again);
    assert_is_the_frozen_save(&again);
    save_free(&save);
    text_free(&text);
    text_free(&again);
}

TEST(a_save_cut_anywhere_is_known_for_damaged) {
    Text text = frozen_text();
    for (size_t size = 0; size < text.length - 1; size++) {
        Diagnostics diagnostics = {0};
        Save save;
        ck_assert_msg(!save_parse(&save, "save.txt", text.data, size, &diagnostics), "%zu", size);
        save_free(&save);
        diagnostics_free(&diagnostics);
    }
    text_free(&text);
}

TEST(each_best_of_a_level_is_kept_by_itself) {
    Save save = {0};
    save_add_win(&save, (LevelRecord){"a", DIFFICULTY_HARD, 500, 900, RANK_A, .assisted = false});
    const NewBests bests = save_add_win(
        &save, (LevelRecord){"a", DIFFICULTY_HARD, 400, 800, RANK_B, .assisted = false});
    ck_assert(!bests.score && bests.time && !bests.rank);
    const LevelRecord *record = save_level_record(&save, "a", DIFFICULTY_HARD);
    ck_assert(record->score == 500 && record->ticks == 800 && record->rank == RANK_A);
    ck_assert_ptr_null(save_level_record(&save, "a", DIFFICULTY_EASY));
    save_free(&save);
}

TEST(an_assisted_win_is_marked_and_never_hides_an_unaided_one) {
    const LevelRecord assisted = {"a", DIFFICULTY_EASY, 900, 100, RANK_S, .assisted = true};
    Save save = {0};
    save_add_win(&save, assisted);
    ck_assert(save.levels.items[0].assisted);
    ck_assert(
        save_add_win(&save, (LevelRecord){"a", DIFFICULTY_EASY, 5, 999, RANK_C, .assisted = false})
            .score);
    ck_assert(!save_add_win(&save, assisted).score);
    ck_assert(!save.levels.items[0].assisted && save.levels.items[0].score == 5);
    save_free(&save);
}

TEST(a_mode_keeps_its_ten_best_in_order) {
    Save save = {0};
    save_add_score(&save, (ModeScore){.mode = MODE_DAILY, .score = 1});
    for (int i = 1; i <= 12; i++)
        ck_assert_int_eq(save_add_score(&save, (ModeScore){.mode = MODE_DESCENT, .score = i * 10}),
                         1);
    ck_assert_int_eq(save_add_score(&save, (ModeScore){.mode = MODE_DESCENT, .score = 110}), 3);
    ck_assert_int_eq(save_add_score(&save, (ModeScore){.mode = MODE_DESCENT, .score = 5}), 0);
    ck_assert_int_eq(
        save_scores(&save, (ScoreBoard){.mode = MODE_DESCENT, .difficulty = DIFFICULTY_EASY})
            .rows[9]
            .score,
        40);
    ck_assert_int_eq(save.scores.count, 11);
    save_free(&save);
}

TEST(each_fleet_keeps_its_best_run_when_others_fill_the_table) {
    const Fleet hook = {.names = "hook"};
    Save save = {0};
    save_add_score(&save, (ModeScore){.mode = MODE_DESCENT, .score = 2, .fleet = hook});
    save_add_score(&save, (ModeScore){.mode = MODE_DESCENT, .score = 1, .fleet = hook});
    for (int i = 0; i < SCORES_PER_MODE; i++)
        save_add_score(&save, (ModeScore){.mode = MODE_DESCENT, .score = 50});
    ck_assert_int_eq(save_fleet_score(&save, MODE_DESCENT, DIFFICULTY_EASY, &hook)->score, 2);
    ck_assert_int_eq(save.scores.count, SCORES_PER_MODE + 1);
    save_free(&save);
}

TEST(a_fleet_is_named_by_its_kinds_whatever_their_seats) {
    static const char DEFS[] = "format = 1\n[weapon gun]\n[ship raft]\n[ship ark]\n";
    Defs *defs = defs_parse("a.def", DEFS, strlen(DEFS), &(Diagnostics){0});
    static const Loadout CREW[] = {
        {.ship = "tug"}, {.ship = "unknown"}, {.ship = "raft"}, {.ship = "ark"}, {.ship = "ark"}};
    ck_assert_str_eq(fleet_of(defs, CREW, 2).names, "");
    ck_assert_str_eq(fleet_of(defs, CREW + 3, 2).names, "ark");
    const Fleet mixed = fleet_of(defs, CREW, 4);
    ck_assert_str_eq(mixed.names, "ark raft tug");
    int kinds[MAX_PLAYERS];
    ck_assert_int_eq(fleet_kinds(&mixed, defs, kinds), 3);
    ck_assert_int_eq(kinds[1], defs_find_ship(defs, "raft"));
    defs_free(defs);
}

TEST(boss_rush_ranks_by_bosses_and_then_time) {
    Save save = {0};
    save_add_score(&save,
                   (ModeScore){.mode = MODE_BOSS_RUSH, .reached = 4, .ticks = 900, .score = 9});
    ck_assert_int_eq(
        save_add_score(&save, (ModeScore){.mode = MODE_BOSS_RUSH, .reached = 3, .ticks = 9}), 2);
    ck_assert_int_eq(
        save_add_score(&save, (ModeScore){.mode = MODE_BOSS_RUSH, .reached = 4, .ticks = 800}), 1);
    save_free(&save);
}

TEST(a_level_open_on_one_difficulty_is_open_on_the_easier) {
    const Save save = {.cleared = {[DIFFICULTY_NORMAL] = 3}};
    ck_assert(save_is_unlocked(&save, DIFFICULTY_EASY, 3));
    ck_assert(!save_is_unlocked(&save, DIFFICULTY_NORMAL, 4));
    ck_assert(save_is_unlocked(&save, DIFFICULTY_HARD, 0));
    ck_assert(!save_is_unlocked(&save, DIFFICULTY_HARD, 1));
}

TEST(a_save_keeps_ships_and_upgrades_that_no_definition_has) {
    Diagnostics diagnostics = {0};
    RunState run = run_state(MODE_DESCENT, 1, DIFFICULTY_EASY, 1, 0);
    run.loadouts[0] = (Loadout){"skiff", 3, {{"barnacles", 2}, {"magnet", 1}}, .upgrade_count = 2};
    run.loadouts[2] = (Loadout){.ship = "raft"};
    Save save = {0}, again;
    Text text = {0};
    save_keep_run(&save, &run);
    save_write(&save, &text);
    ck_assert(save_parse(&again, "save.txt", text.data, text.length, &diagnostics));
    ck_assert_mem_eq(save_run(&again, MODE_DESCENT, DIFFICULTY_EASY)->loadouts, run.loadouts,
                     sizeof run.loadouts);
    save_free(&save);
    save_free(&again);
    text_free(&text);
}

TEST(a_suspended_run_remembers_that_it_met_changed_definitions) {
    Text text = frozen_text(), again = {0};
    Diagnostics diagnostics = {0};
    Save save;
    ck_assert(save_parse(&save, "save.txt", text.data, text.length, &diagnostics));
    ck_assert(!save.runs.items[0].changed_defs);
    save.runs.items[0].changed_defs = true;
    save_write(&save, &again);
    save_free(&save);
    ck_assert(save_parse(&save, "save.txt", again.data, again.length, &diagnostics));
    ck_assert(save.runs.items[0].changed_defs);
    save_free(&save);
    text_free(&text);
    text_free(&again);
}
