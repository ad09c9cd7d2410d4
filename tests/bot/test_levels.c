#include "base/os/file.h"
#include "bot/bot_game.h"
#include "level/generate/generate.h"
#include "sim/query.h"
#include "support/test.h"

enum { TEN_MINUTES = 600 * SECONDS, TRIES = 3 };

static bool expert_wins(const char *path, uint64_t seed) {
    BotGame game = bot_game_from_file(path, SKILL_EXPERT, bot_game_setup(seed, 1));
    const bool has_goal = game.level->goal != GOAL_NONE;
    bot_game_play(&game, has_goal ? TEN_MINUTES : 0);
    const bool won = !has_goal || game.world->progress.outcome == OUTCOME_WON;
    bot_game_free(&game);
    return won;
}

static void assert_expert_wins_all(const char *folder, int tries) {
    PathList paths = folder_list(folder, ".lvl");
    ck_assert_int_gt(paths.count, 0);
    for (int i = 0; i < paths.count; i++) {
        int seed = 1;
        while (seed <= tries && !expert_wins(paths.items[i], (uint64_t)seed))
            seed++;
        ck_assert_msg(seed <= tries, "the expert did not win %s", paths.items[i]);
    }
    path_list_free(&paths);
}

TEST(the_expert_wins_every_example) {
    assert_expert_wins_all("levels/examples", 1);
}

TEST(the_expert_wins_every_campaign_level) {
    assert_expert_wins_all("levels/campaign", TRIES);
}

TEST(the_expert_wins_generated_levels) {
    for (uint64_t seed = 1; seed <= 3; seed++) {
        Text text = {0};
        generate_level(seed, GENERATE_DEFAULT_DEPTH, &text);
        ck_assert_int_eq(bot_game_result(text.data, SKILL_EXPERT, TEN_MINUTES).outcome,
                         OUTCOME_WON);
        text_free(&text);
    }
}

// After each push it flies round the crate, and must not nudge it past its line on the way.
TEST(the_novice_gets_the_crates_onto_their_plates) {
    for (uint64_t seed = 3; seed <= 5; seed++) {
        Setup setup = bot_game_setup(seed, 1);
        setup.difficulty = DIFFICULTY_EASY;
        BotGame game =
            bot_game_from_file("levels/campaign/3-3-dead-weight.lvl", SKILL_NOVICE, setup);
        bot_game_play(&game, TEN_MINUTES / 2);
        ck_assert_int_eq(game.world->progress.outcome, OUTCOME_WON);
        bot_game_free(&game);
    }
}
