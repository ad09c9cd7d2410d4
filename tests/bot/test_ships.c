// The bot flies each ship by its own trick, and the lessons ask for that trick.
#include "bot/bot_game.h"
#include "support/test.h"

static Setup setup_with(const char *ship) {
    Setup setup = bot_game_setup(1, 1);
    snprintf(setup.loadouts[0].ship, NAME_SIZE, "%s", ship);
    return setup;
}

static bool passes(const char *lesson, const char *ship, Skill skill, int ticks) {
    char path[64];
    snprintf(path, sizeof path, "levels/lessons/%s.lvl", lesson);
    BotGame game = bot_game_from_file(path, skill, setup_with(ship));
    bot_game_play(&game, ticks);
    const bool won = game.world->progress.outcome == OUTCOME_WON;
    bot_game_free(&game);
    return won;
}

TEST(each_ship_passes_its_lesson) {
    static const char *const SHIPS[] = {"tug", "hook", "mason", "comet"};
    for (int i = 0; i < COUNT_OF(SHIPS); i++)
        ck_assert_msg(passes(SHIPS[i], SHIPS[i], SKILL_EXPERT, 40 * SECONDS), "%s", SHIPS[i]);
}

TEST(a_plain_dash_passes_no_other_ships_lesson) {
    static const char *const LESSONS[] = {"hook", "mason", "comet"};
    for (int i = 0; i < COUNT_OF(LESSONS); i++)
        ck_assert_msg(!passes(LESSONS[i], "tug", SKILL_EXPERT, 40 * SECONDS), "%s", LESSONS[i]);
}

TEST(each_ship_clears_a_plated_pack_by_its_trick) {
    static const struct {
        const char *ship;
        EventType trick;
    } SHIPS[] = {{"hook", EVENT_THROWN}, {"mason", EVENT_WALL_BUILT}, {"comet", EVENT_REBOUND}};
    for (int i = 0; i < COUNT_OF(SHIPS); i++) {
        BotGame game =
            bot_game_from_text(CLEAR_ROOM "chaser x=19 y=7 count=20 together plating=6 wave=pack\n"
                                          "[triggers]\non start: spawn pack\n",
                               SKILL_EXPERT, setup_with(SHIPS[i].ship));
        bot_game_play(&game, 30 * SECONDS);
        ck_assert_msg(game.world->progress.outcome == OUTCOME_WON, "%s", SHIPS[i].ship);
        ck_assert_msg(game.events[SHIPS[i].trick] > 0, "%s", SHIPS[i].ship);
        bot_game_free(&game);
    }
}
