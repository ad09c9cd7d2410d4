// The enemies of docs/abilities.md, and the weapons that set up a slam.
#include "bot/bot_game.h"
#include "sim/query.h"
#include "support/test.h"

#define SPAWN "[triggers]\non start: spawn pack\n"

static BotGame start(const char *text, Skill skill, uint64_t seed) {
    return bot_game_from_text(text, skill, bot_game_setup(seed, 1));
}

TEST(the_expert_beats_each_ability_unhurt) {
    static const char *const LEVELS[] = {
        CLEAR_ROOM "pylon x=20 y=3\npylon x=20 y=11\npylon x=3 y=3\npylon x=3 y=11\n",
        CLEAR_ROOM "bouncer x=20 y=7 count=3 together wave=pack plating=6\n" SPAWN,
        CLEAR_ROOM "bomb x=20 y=3 plating=6\nbomb x=3 y=11 plating=6\n",
        CLEAR_ROOM "harrow x=20 y=7 count=3 together wave=pack plating=6\n" SPAWN,
        CLEAR_ROOM "lodestone x=17 y=7 plating=6\nlodestone x=6 y=7\n",
        CLEAR_ROOM "anchor x=20 y=7\nchaser x=19 y=9 count=3 together wave=pack plating=6\n" SPAWN,
        CLEAR_ROOM "welder x=21 y=3\nchaser x=20 y=9 count=6 together wave=pack\n" SPAWN};
    for (int i = 0; i < COUNT_OF(LEVELS); i++)
        ck_assert_msg(bot_game_win(LEVELS[i], 1, 30 * SECONDS).damage_taken == 0, "%s", LEVELS[i]);
}

// It cannot end any of these by a shove, so it has to dodge them.
TEST(the_shooter_dodges_beams_and_fuses) {
    static const char *const LEVELS[] = {
        CLEAR_ROOM "pylon x=20 y=3 plating=99\npylon x=20 y=11 plating=99\n",
        CLEAR_ROOM "bomb x=20 y=3 plating=99\nbomb x=3 y=11 plating=99\n"};
    for (int i = 0; i < COUNT_OF(LEVELS); i++)
        ck_assert_msg(bot_game_result(LEVELS[i], SKILL_SHOOTER, 15 * SECONDS).damage_taken == 0,
                      "%s", LEVELS[i]);
}

TEST(the_expert_frees_an_enemy_from_its_anchor_before_it_shoves) {
    BotGame game = start(CLEAR_ROOM "anchor x=20 y=7\nchaser x=19 y=9 hp=99\n", SKILL_EXPERT, 1);
    while (game.world->progress.kills == 0 && game.world->progress.tick < 15 * SECONDS)
        bot_game_play(&game, 1);
    ck_assert_int_eq(game.events[EVENT_CHAINED], 1);
    ck_assert_int_eq(game.world->progress.kills, 1);
    ck_assert(!(game.buttons & BUTTON_DASH));
    bot_game_free(&game);
}

TEST(the_expert_shoves_a_bomb_at_a_crowd_rather_than_a_nearer_enemy) {
    BotGame game =
        start(CLEAR_ROOM "post x=11.5 y=9.8\nkeg x=11.5 y=5\n"
                         "post x=9.5 y=1.6\npost x=13.5 y=1.6\npost x=13.5 y=2.6\n"
                         "[enemy post]\nbehaviour = idle\nhp = 6\nplating = 2\nmass = 1\n"
                         "[enemy keg]\nlike = post\nblast_radius = 104\nblast_damage = 12\n",
              SKILL_EXPERT, 1);
    while (game.events[EVENT_SHOVE] == 0 && game.world->progress.tick < 3 * SECONDS)
        bot_game_play(&game, 1);
    ck_assert(game.world->players[0].dash_direction.y < -0.8f);
    bot_game_play(&game, SECONDS / 2);
    ck_assert_int_ge(game.world->progress.kills, 4);
    bot_game_free(&game);
}

// Returns whether the ship has used any of the weapon's ammunition.
static bool fires(const char *weapon, const char *enemies) {
    Text text = {0};
    text_format(&text, "weapons = blaster, %s\n" CLEAR_ROOM "%s", weapon, enemies);
    BotGame game = start(text.data, SKILL_EXPERT, 1);
    const int full = game.world->players[0].ammo[1];
    bool fired = false;
    for (int tick = 0; tick < 4 * SECONDS && !fired; tick++) {
        bot_game_play(&game, 1);
        fired = game.world->players[0].ammo[1] < full;
    }
    bot_game_free(&game);
    text_free(&text);
    return fired;
}

TEST(the_expert_sets_up_a_plated_pack_but_keeps_its_dear_shots_from_a_straggler) {
    static const char *const WEAPONS[] = {"tractor", "well", "cannon", "frost"};
    for (int i = 0; i < COUNT_OF(WEAPONS); i++)
        ck_assert_msg(
            fires(WEAPONS[i], "chaser x=21 y=7 count=8 together wave=pack plating=14\n" SPAWN),
            "%s", WEAPONS[i]);
    ck_assert(!fires("well", "chaser x=21 y=7\n"));
    ck_assert(!fires("cannon", "chaser x=21 y=7\n"));
}

TEST(the_novice_pulses_later_than_the_expert) {
    int ticks[2];
    for (int novice = 0; novice <= 1; novice++) {
        BotGame game =
            start(CLEAR_ROOM "chaser x=8 y=7 count=12 together wave=pack plating=30\n"
                             "chaser x=15 y=7 count=12 together wave=pack plating=30\n" SPAWN,
                  novice ? SKILL_NOVICE : SKILL_EXPERT, 1);
        game.world->players[0].pulse = 1;
        while (game.events[EVENT_PULSE] == 0 && game.world->progress.tick < 10 * SECONDS &&
               game.world->progress.outcome == OUTCOME_UNFINISHED)
            bot_game_play(&game, 1);
        ck_assert_int_eq(game.events[EVENT_PULSE], 1);
        ticks[novice] = game.world->progress.tick;
        bot_game_free(&game);
    }
    ck_assert_int_gt(ticks[1], ticks[0] + SECONDS / 5);
}
