#include "base/os/file.h"
#include "bot/bot_game.h"
#include "sim/query.h"
#include "support/generated.h"
#include "support/test.h"

enum { TEN_MINUTES = 600 * SECONDS };

static bool expert_wins(const char *path, uint64_t seed) {
    BotGame game = bot_game_from_file(path, SKILL_EXPERT, bot_game_setup(seed, 1));
    const bool has_goal = game.level->goal != GOAL_NONE;
    bot_game_play(&game, has_goal ? TEN_MINUTES : 0);
    const bool won = !has_goal || game.world->progress.outcome == OUTCOME_WON;
    bot_game_free(&game);
    return won;
}

TEST(the_expert_wins_every_example) {
    PathList paths = folder_list("levels/examples", ".lvl");
    ck_assert_int_gt(paths.count, 0);
    for (int i = 0; i < paths.count; i++)
        ck_assert_msg(expert_wins(paths.items[i], 1), "the expert did not win %s", paths.items[i]);
    path_list_free(&paths);
}

// The rest would take too long, so `make winnable` plays them.
TEST(the_expert_wins_the_first_level_and_the_first_boss) {
    static const char *const PATHS[] = {"levels/campaign/1-1-loading-bay.lvl",
                                        "levels/campaign/1-5-heavy-lifting.lvl"};
    for (int i = 0; i < COUNT_OF(PATHS); i++)
        ck_assert_msg(expert_wins(PATHS[i], 1) || expert_wins(PATHS[i], 2), "%s", PATHS[i]);
}

TEST(the_expert_wins_generated_levels) {
    for (uint64_t seed = 1; seed <= 3; seed++) {
        Text text = generated_shipped(seed, GENERATE_DEFAULT_DEPTH);
        ck_assert_int_eq(bot_game_result(text.data, SKILL_EXPERT, TEN_MINUTES).outcome,
                         OUTCOME_WON);
        text_free(&text);
    }
}

// After each push it flies round the crate, and must not nudge it past its line on the way.
TEST(the_novice_gets_the_crates_onto_their_plates) {
    static const char LEVEL[] = "goal = exit\n"
                                "[map]\n"
                                "########################\n"
                                "#.......___............#\n"
                                "#.......___....q.......#\n"
                                "#.......___............#\n"
                                "#.................___..#\n"
                                "#..............B..___..#\n"
                                "#.P...............___..#\n"
                                "#.................___..#\n"
                                "#..............B..___..#\n"
                                "#.......___............#\n"
                                "#.......___..q.........#\n"
                                "#.......___............#\n"
                                "####################HH##\n"
                                "####################..##\n"
                                "####################XX##\n"
                                "########################\n"
                                "[legend]\n"
                                "_ = pit\n"
                                "q = plate opens=vault hold\n"
                                "H = gate name=vault\n";
    for (uint64_t seed = 1; seed <= 3; seed++) {
        BotGame game = bot_game_from_text(LEVEL, SKILL_NOVICE, bot_game_setup(seed, 1));
        bot_game_play(&game, 60 * SECONDS);
        ck_assert_int_eq(game.world->progress.outcome, OUTCOME_WON);
        bot_game_free(&game);
    }
}
