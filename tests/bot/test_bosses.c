// How the bot fights a boss that is beaten by collision.
#include "bot/bot_game.h"
#include "sim/query.h"
#include "support/test.h"

#define HALL                                                                                       \
    "goal = boss\n[map]\n"                                                                         \
    "...................P.......\n...........................\n...........................\n"      \
    "...........................\n...........................\n...........................\n"      \
    "...........................\n...........................\n...........................\n"      \
    "...........................\n...........................\n...........................\n"      \
    "...........................\n[objects]\n"

static Enemy *boss_of(World *world) {
    return &world->enemies.items[world_boss(world) - world->enemies.items];
}

// The ship starts on the wrong side of it, with something else to attend to.
TEST(it_goes_round_a_staggered_boss_to_push_it_out) {
    for (Skill skill = SKILL_EXPERT; skill <= SKILL_NOVICE; skill++) {
        BotGame game = bot_game_from_text(
            HALL "shipwright x=16.5 y=6.5\npit x=24 y=6.5 w=6 h=13\nturret x=2 y=12 plating=9\n",
            skill, bot_game_setup(1, 1));
        Enemy *boss = boss_of(game.world);
        boss->state = ENEMY_MOVING;
        boss->phase = 2;
        boss->plating = 0;
        boss->staggered = 6 * TICKS_PER_SECOND;
        bot_game_play(&game, 7 * TICKS_PER_SECOND);
        ck_assert_msg(game.events[EVENT_PUSHED_OUT] == 1, "%s", SKILL_NAMES[skill]);
        bot_game_free(&game);
    }
}

TEST(it_shoves_a_spool_whose_tape_crosses_the_boss) {
    BotGame game = bot_game_from_text(
        HALL "idol x=14 y=6.5\nspool x=14 y=2.5\nspool x=14 y=10.5\n"
             "[enemy idol]\nlike = plated_overseer\nphases = 1\nattacks = none\n",
        SKILL_EXPERT, bot_game_setup(1, 1));
    boss_of(game.world)->timer = 1;
    bot_game_play(&game, 5 * TICKS_PER_SECOND);
    ck_assert_int_gt(game.events[EVENT_SEARED], 0);
    bot_game_free(&game);
}
