// Chains, plating and missiles, and how the skills differ over them.
#include "bot/bot_game.h"
#include "bot/perception.h"
#include "support/test.h"

// It stands still, and only a slam hurts it.
#define SKITTLE "[enemy skittle]\nbehaviour = idle\nhp = 2\nplating = 2\nmass = 1\n"

static BotGame play(const char *text, Skill skill, int ticks) {
    BotGame game = bot_game_from_text(text, skill, bot_game_setup(1, 1));
    bot_game_play(&game, ticks);
    return game;
}

TEST(the_expert_shoves_the_enemy_that_has_a_crowd_behind_it) {
    BotGame game =
        play(CLEAR_ROOM "skittle x=11.5 y=5\nskittle x=14.2 y=7.5\nskittle x=15.4 y=7.1\n"
                        "skittle x=15.4 y=7.9\nskittle x=16.6 y=7.5\n" SKITTLE,
             SKILL_EXPERT, 0);
    while (game.events[EVENT_SHOVE] == 0 && game.world->progress.tick < 3 * SECONDS)
        bot_game_play(&game, 1);
    ck_assert_int_eq(game.events[EVENT_SHOVE], 1);
    ck_assert(game.world->players[0].dash_direction.x > 0.8f);
    bot_game_free(&game);
}

// Both skittles stand as near to the ship and to what is behind them.
TEST(the_expert_shoves_the_enemy_that_has_a_cracked_wall_behind_it) {
    static const char *const LEVELS[] = {
        CLEAR_ROOM "skittle x=9 y=7.5\nskittle x=14 y=7.5\ncracked_wall x=6.5 y=7.5 h=3\n"
                   "wall x=16 y=6 h=3\n" SKITTLE,
        CLEAR_ROOM "skittle x=9 y=7.5\nskittle x=14 y=7.5\ncracked_wall x=16.5 y=7.5 h=3\n"
                   "wall x=6 y=6 h=3\n" SKITTLE};
    for (int right = 0; right <= 1; right++) {
        BotGame game = play(LEVELS[right], SKILL_EXPERT, 0);
        while (game.events[EVENT_SHOVE] == 0 && game.world->progress.tick < 3 * SECONDS)
            bot_game_play(&game, 1);
        ck_assert_float_gt(game.world->players[0].dash_direction.x * (right ? 1.0f : -1.0f), 0.8f);
        bot_game_free(&game);
    }
}

TEST(the_expert_slams_an_enemy_against_the_cart_that_it_guards) {
    BotGame game = play(CLEAR_ROOM "skittle x=14 y=7.5\npath name=p points=\"17,7.5 20,7.5\"\n"
                                   "cart x=17 y=7.5 h=3 path=p stopped\n" SKITTLE,
                        SKILL_EXPERT, SECONDS);
    ck_assert_int_gt(game.events[EVENT_SLAM], 0);
    ck_assert_float_gt(game.world->players[0].dash_direction.x, 0.8f);
    bot_game_free(&game);
}

TEST(the_expert_and_the_novice_hunt_down_plating) {
    static const char *const LEVELS[] = {
        CLEAR_ROOM "chaser x=20 y=3 plating=6\n", CLEAR_ROOM "sniper x=20 y=3 plating=6\n",
        CLEAR_ROOM "drone x=20 y=3 plating=6\npit x=15 y=4 w=4 h=4\n",
        CLEAR_ROOM "turret x=20.5 y=3.5 plating=8\ncrate x=6.5 y=9.5\n"};
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        const Progress expert = bot_game_result(LEVELS[i], SKILL_EXPERT, 15 * SECONDS);
        ck_assert_msg(expert.outcome == OUTCOME_WON && expert.damage_taken == 0, "%s", LEVELS[i]);
        ck_assert_msg(bot_game_result(LEVELS[i], SKILL_NOVICE, 40 * SECONDS).outcome == OUTCOME_WON,
                      "%s", LEVELS[i]);
    }
}

TEST(the_expert_fires_nothing_at_plating_that_stands_still) {
    BotGame game = play(CLEAR_ROOM "skittle x=20 y=3\n" SKITTLE, SKILL_EXPERT, 10 * SECONDS);
    ck_assert_int_eq(game.world->progress.outcome, OUTCOME_WON);
    ck_assert_int_eq(game.events[EVENT_BLOCKED], 0);
    bot_game_free(&game);
}

TEST(the_shooter_shoots_what_it_can_and_leaves_plating_alone) {
    BotGame game =
        play(CLEAR_ROOM "skittle x=13 y=2\ngunner x=21 y=11\n" SKITTLE, SKILL_SHOOTER, 8 * SECONDS);
    ck_assert_int_eq(game.world->progress.kills, 1);
    ck_assert_int_eq(game.world->progress.damage_taken, 0);
    ck_assert_int_eq(game.events[EVENT_SHOVE], 0);
    bot_game_free(&game);
}

TEST(the_expert_pulses_a_distant_ring_into_the_walls_and_the_shooter_does_not) {
    for (int shooter = 0; shooter <= 1; shooter++) {
        Text text = {0};
        text_add(&text, CLEAR_ROOM);
        for (int i = 0; i < 14; i++)
            text_format(&text, "skittle x=%d.5 y=%s\n", 8 + i / 2, i % 2 ? "2.5" : "11.8");
        text_add(&text, SKITTLE);
        BotGame game = play(text.data, shooter ? SKILL_SHOOTER : SKILL_EXPERT, 0);
        game.world->players[0].pulse = 1;
        bot_game_play(&game, SECONDS / 3);
        ck_assert_int_eq(game.events[EVENT_PULSE], !shooter);
        bot_game_free(&game);
        text_free(&text);
    }
}

TEST(the_novice_shoves_late_and_in_a_keyboard_direction) {
    BotGame game = play(CLEAR_ROOM "skittle x=14 y=6.6\n" SKITTLE, SKILL_NOVICE, 0);
    while (!(game.buttons & BUTTON_DASH) && game.world->progress.tick < 10 * SECONDS)
        bot_game_play(&game, 1);
    const Vec2 move = game.world->players[0].move;
    ck_assert(game.buttons & BUTTON_DASH);
    ck_assert_int_gt(game.world->progress.tick, SECONDS / 2);
    ck_assert(fabsf(move.x * move.y) < 0.01f || fabsf(fabsf(move.x) - fabsf(move.y)) < 0.01f);
    bot_game_free(&game);
}

TEST(the_shooter_fetches_a_gun_that_shoves) {
    const Progress progress =
        bot_game_result(CLEAR_ROOM "skittle x=20 y=7\nweapon x=2.5 y=2.5 type=ram\n" SKITTLE,
                        SKILL_SHOOTER, 20 * SECONDS);
    ck_assert_int_eq(progress.outcome, OUTCOME_WON);
}

TEST(a_crowd_does_not_hide_bullets_from_a_skill_that_follows_few) {
    Perception perception = {.threat_count = 12};
    for (int i = 0; i < perception.threat_count; i++)
        perception.threats[i] =
            (MovingThreat){.type = i < 8 ? THREAT_BODY : THREAT_BULLET, .urgency = (float)i};
    perception_narrow(&perception, 2, 3);
    static const float KEPT[] = {0, 1, 2, 8, 9};
    ck_assert_int_eq(perception.threat_count, COUNT_OF(KEPT));
    for (int i = 0; i < COUNT_OF(KEPT); i++)
        ck_assert_float_eq(perception.threats[i].urgency, KEPT[i]);
}
