#include "bot/bot_game.h"
#include "support/shipped_defs.h"
#include "support/test.h"

#define ARENA                                                                                      \
    "[map]\n"                                                                                      \
    "####################\n"                                                                       \
    "#..................#\n"                                                                       \
    "#..................#\n"                                                                       \
    "#.....o......o.....#\n"                                                                       \
    "#..................#\n"                                                                       \
    "#.P................#\n"                                                                       \
    "#..................#\n"                                                                       \
    "#.....o......o.....#\n"                                                                       \
    "#..................#\n"                                                                       \
    "#..................#\n"                                                                       \
    "####################\n"                                                                       \
    "[objects]\n"

#define BRAWL                                                                                      \
    ARENA "chaser x=17 y=2\nchaser x=17 y=9\ngunner x=15 y=3\ngunner x=15 y=8\n"                   \
          "turret x=10 y=2\nturret x=10 y=9\nturret x=17 y=5\ncharger x=12 y=5\n"

TEST(the_expert_beats_each_kind_of_enemy_almost_unhurt) {
    BotGame roster = bot_game_from_text(ARENA, SKILL_EXPERT, bot_game_setup(1, 1));
    for (int kind = 0; kind < roster.defs->enemy_count; kind++) {
        const EnemyDef *def = &roster.defs->enemies[kind];
        if (def->boss || def->practice || def->hp > 100)
            continue;
        Text text = {0};
        text_format(&text, "goal = clear\n" ARENA "%s x=16 y=3\n%s x=16 y=8\n", def->name,
                    def->name);
        const Progress result = bot_game_result(text.data, SKILL_EXPERT, 40 * SECONDS);
        ck_assert_msg(result.outcome == OUTCOME_WON && result.damage_taken <= 1,
                      "%s: outcome %d, damage %d", def->name, result.outcome, result.damage_taken);
        text_free(&text);
    }
    bot_game_free(&roster);
}

TEST(wins_with_each_weapon) {
    BotGame roster = bot_game_from_text(ARENA, SKILL_EXPERT, bot_game_setup(1, 1));
    for (int kind = 0; kind < roster.defs->weapon_count; kind++) {
        Text text = {0};
        text_format(&text, "weapons = %s\n" ARENA "turret x=16 y=3\nshielder x=16 y=8\n",
                    roster.defs->weapons[kind].name);
        BotGame game = bot_game_from_text(text.data, SKILL_EXPERT, bot_game_setup(1, 1));
        bot_game_play(&game, 30 * SECONDS);
        const Player *ship = &game.world->players[0];
        const int full = roster.defs->weapons[kind].ammo;
        ck_assert_msg(game.world->progress.outcome == OUTCOME_WON, "%s", text.data);
        ck_assert_msg(full == 0 || ship->ammo[0] < full || game.events[EVENT_PICKUP] > 0, "%s",
                      text.data);
        bot_game_free(&game);
        text_free(&text);
    }
    bot_game_free(&roster);
}

TEST(the_expert_slams_and_grazes_and_is_hurt_least) {
    int damage[SKILL_COUNT] = {0}, slams = 0, grazes = 0;
    for (Skill skill = 0; skill < SKILL_COUNT; skill++)
        for (uint64_t seed = 1; seed <= 4; seed++) {
            BotGame game = bot_game_from_text(BRAWL, skill, bot_game_setup(seed, 1));
            bot_game_play(&game, 60 * SECONDS);
            damage[skill] += game.world->progress.damage_taken;
            slams += skill == SKILL_EXPERT ? game.world->progress.slams : 0;
            grazes += skill == SKILL_EXPERT ? game.world->progress.grazes : 0;
            bot_game_free(&game);
        }
    ck_assert_int_ge(slams, 8);
    ck_assert_int_ge(grazes, 8);
    ck_assert_int_lt(damage[SKILL_EXPERT], damage[SKILL_NOVICE]);
    ck_assert_int_lt(damage[SKILL_EXPERT], damage[SKILL_RECKLESS]);
}

TEST(the_reckless_shoots_but_never_dashes_or_pulses) {
    BotGame game = bot_game_from_text(BRAWL, SKILL_RECKLESS, bot_game_setup(1, 1));
    bot_game_play(&game, 30 * SECONDS);
    ck_assert_uint_eq(game.buttons & (BUTTON_FIRE | BUTTON_DASH | BUTTON_PULSE), BUTTON_FIRE);
    bot_game_free(&game);
}

TEST(pulses_when_a_swarm_closes_in) {
    Text text = {0};
    text_add(&text, ARENA);
    for (int i = 0; i < 40; i++)
        text_format(&text, "swarmer x=%d y=%d.5\n", 7 + i % 5, 1 + i / 5);
    BotGame game = bot_game_from_text(text.data, SKILL_EXPERT, bot_game_setup(1, 1));
    bot_game_play(&game, 30 * SECONDS);
    ck_assert_int_eq(game.world->progress.outcome, OUTCOME_WON);
    ck_assert_int_ge(game.events[EVENT_PULSE], 1);
    bot_game_free(&game);
    text_free(&text);
}

// The ticks from a bullet's appearing, on course for the idle ship, to the ship's first move.
static int reaction_time(Skill skill) {
    BotGame game = bot_game_from_text(ARENA, skill, bot_game_setup(1, 1));
    bot_game_play(&game, SECONDS);
    const Player *ship = &game.world->players[0];
    Bullets *bullets = &game.world->enemy_bullets;
    bullets->x[0] = ship->body.shape.center.x + 3 * TILE;
    bullets->y[0] = ship->body.shape.center.y;
    bullets->vx[0] = -4;
    bullets->vy[0] = 0;
    bullets->radius[0] = 4;
    bullets->info[0] = (BulletInfo){.life = 100, .damage = 1, .weapon = NO_KIND};
    bullets->count = 1;
    int ticks = 0;
    for (bot_game_play(&game, 1); vec2_is_zero(ship->move) && ticks < SECONDS; ticks++)
        bot_game_play(&game, 1);
    bot_game_free(&game);
    return ticks;
}

TEST(the_expert_reacts_in_150_ms_the_novice_in_250_and_the_reckless_never) {
    ck_assert_int_eq(reaction_time(SKILL_EXPERT), SECONDS * 3 / 20);
    ck_assert_int_eq(reaction_time(SKILL_NOVICE), SECONDS / 4);
    ck_assert_int_eq(reaction_time(SKILL_RECKLESS), SECONDS);
}

TEST(the_expert_seldom_jerks_the_stick) {
    BotGame game = bot_game_from_text(BRAWL, SKILL_EXPERT, bot_game_setup(1, 1));
    const Player *ship = &game.world->players[0];
    int jerks = 0;
    while (game.world->progress.outcome == OUTCOME_UNFINISHED &&
           game.world->progress.tick < 60 * SECONDS) {
        const Vec2 before = ship->move;
        bot_game_play(&game, 1);
        jerks += vec2_dot(before, ship->move) < -0.1f;
    }
    ck_assert_int_lt(jerks, 3 * game.world->progress.tick / SECONDS);
    bot_game_free(&game);
}

TEST(thinking_leaves_the_world_alone_and_does_not_read_its_random_numbers) {
    BotGame game = bot_game_from_text(BRAWL, SKILL_NOVICE, bot_game_setup(3, 1));
    BotTeam twin = bot_team_create(game.world, SKILL_NOVICE);
    World *world = game.world;
    for (int tick = 0; tick < 10 * SECONDS; tick++) {
        const Hash before = world_hash(world);
        const Rng dice = world->progress.rng;
        Command first, second;
        bot_team_think(&game.team, world, &first);
        world->progress.rng = rng_seeded((uint64_t)tick);
        bot_team_think(&twin, world, &second);
        world->progress.rng = dice;
        ck_assert(world_hash(world) == before);
        ck_assert(first.move_x == second.move_x && first.move_y == second.move_y &&
                  first.aim == second.aim && first.buttons == second.buttons);
        world_step(world, &first);
    }
    bot_team_free(&twin);
    bot_game_free(&game);
}

TEST(flies_a_ship_by_its_own_numbers) {
    static const char *const SHIPS[] = {"speed = 120\ndash_distance = 56\ndash_time = 0.1",
                                        "speed = 400\ndash_distance = 260\ndash_time = 0.4"};
    for (int i = 0; i < COUNT_OF(SHIPS); i++) {
        Text text = {0};
        text_format(&text,
                    "goal = clear\n[map]\n##############\n#............#\n#.P.......c..#\n"
                    "#............#\n#..........c.#\n#...c........#\n##############\n"
                    "[objects]\ngunner x=12 y=2\n[ship odd]\ndefault = true\n%s\n",
                    SHIPS[i]);
        const Progress result = bot_game_result(text.data, SKILL_EXPERT, 40 * SECONDS);
        ck_assert(result.outcome == OUTCOME_WON && result.slams > 0 && result.damage_taken <= 1);
        text_free(&text);
    }
}
