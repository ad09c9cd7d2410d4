#include "profile/rivals/rival.h"
#include "profile/save.h"
#include "support/test.h"

static Save through_text(Save *save) {
    Text text = {0};
    Save read = {0};
    Diagnostics diagnostics = {0};
    save_write(save, &text);
    ck_assert(save_parse(&read, "save.txt", text.data, text.length, &diagnostics));
    save_free(save);
    text_free(&text);
    return read;
}

TEST(solo_and_coop_and_the_days_of_a_daily_have_tables_of_their_own) {
    Save save = {0};
    for (int i = 0; i < SCORES_PER_MODE; i++)
        save_add_score(
            &save,
            (ModeScore){.mode = MODE_DAILY, .player_count = 3, .score = 900, .date = 20310425});
    ModeScore score = {.mode = MODE_DAILY, .player_count = 1, .score = 5, .date = 20310425};
    ck_assert_int_eq(save_add_score(&save, score), 1);
    score.player_count = 2;
    ck_assert_int_eq(save_add_score(&save, score), 0);
    score.date = 20310501;
    ck_assert_int_eq(save_add_score(&save, score), 1);
    save = through_text(&save);
    const ScoreBoard board = score_board_of(&score);
    ck_assert_int_eq(save_scores(&save, board).count, 1);
    ck_assert_int_eq(save_next_score_date(&save, board, false), 20310425);
    ck_assert_int_eq(save_next_score_date(&save, board, true), 0);
    save_free(&save);
}

TEST(a_crews_win_of_a_level_leaves_the_solo_record) {
    Save save = {0};
    save_add_win(&save, (LevelRecord){.level = "a", .score = 10});
    ck_assert(
        save_add_win(&save, (LevelRecord){.level = "a", .score = 99, .fleet.coop = true}).score);
    save = through_text(&save);
    ck_assert_int_eq(save_level_bests(&save, "a", DIFFICULTY_EASY, &(Fleet){0}).current->score, 10);
    ck_assert_int_eq(
        save_level_bests(&save, "a", DIFFICULTY_EASY, &(Fleet){.coop = true}).current->score, 99);
    save_free(&save);
}

TEST(a_descent_that_goes_on_keeps_one_row_with_a_score_of_64_bits) {
    Save save = {0};
    ModeScore score = {.mode = MODE_DESCENT,
                       .player_count = 1,
                       .score = 7,
                       .won = true,
                       .terms = 3,
                       .known_seed = true,
                       .run = UINT64_MAX};
    save_add_score(&save, score);
    save = through_text(&save);
    score.score = INT64_MAX;
    ck_assert_int_eq(save_add_score(&save, score), 1);
    score.assisted = true;
    ck_assert_int_eq(save_add_score(&save, score), 0);
    save = through_text(&save);
    const ScoreTable table = save_scores(&save, score_board_of(&score));
    ck_assert(table.count == 1 && table.rows[0].score == INT64_MAX && !table.rows[0].assisted);
    ck_assert(table.rows[0].terms == 3 && table.rows[0].known_seed);
    save_free(&save);
}

TEST(a_race_goes_by_the_tables_order_and_a_tie_by_the_time) {
    const Standing quick = {2, 100, 600}, rich = {1, 500, 900};
    ck_assert_int_eq(standing_margin(quick, rich, RANKING_SCORE, false).amount, -400);
    ck_assert_int_eq(standing_margin(quick, rich, RANKING_SCORE, true).amount, 1);
    ck_assert_int_eq(standing_margin(quick, rich, RANKING_TIME, false).unit, MARGIN_LEVELS);
    const Margin tie = standing_margin(quick, (Standing){2, 100, 660}, RANKING_SCORE, false);
    ck_assert(tie.unit == MARGIN_TICKS && tie.amount == 60);
}
