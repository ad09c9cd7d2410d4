// Places where the bot could strand itself, or go round in circles.
#include <stdio.h>

#include "bot/bot_game.h"
#include "bot/combat/dodge.h"
#include "bot/fixtures.h"
#include "bot/planning/approach.h"
#include "sim/query.h"
#include "support/test.h"

// What a bot would know of a world whose ship has not moved.
typedef struct {
    BotGame game;
    NavGrid grid;
    Wishes wishes;
    Perception perception;
    BotContext context;
} Scene;

static void scene_look(Scene *scene) {
    static const SkillTraits PROMPT = {.dodges = true};
    context_begin(&scene->context, scene->game.world, 0, &scene->grid, &scene->wishes);
    perception_update(&scene->perception, scene->game.world, 0, 0);
    scene->context.traits = &PROMPT;
    scene->context.perception = &scene->perception;
}

static void scene_open(Scene *scene, const char *level, int ticks) {
    scene->game = bot_game_from_text(level, SKILL_EXPERT, bot_game_setup(1, 1));
    for (int i = 0; i < ticks; i++)
        world_step(scene->game.world, (Command[MAX_PLAYERS]){0});
    scene->grid = nav_grid_create(scene->game.world);
    scene->wishes = wishes_create(scene->game.world);
    scene_look(scene);
}

static void scene_close(Scene *scene) {
    wishes_free(&scene->wishes);
    nav_grid_free(&scene->grid);
    bot_game_free(&scene->game);
}

// The fight is all on the near side, but the bridge does not wait for it.
TEST(it_crosses_a_bridge_before_that_falls_and_does_not_go_back) {
    const char *level = "[map]\n"
                        "######################\n"
                        "#.......bbb.......####\n"
                        "#..P....bbb.......G.X#\n"
                        "#.......bbb.......####\n"
                        "######################\n"
                        "[legend]\n"
                        "b = bridge name=span open\n"
                        "G = gate name=g\n"
                        "[objects]\n"
                        "dummy x=1.5 y=1.5 hp=900 name=decoy\n"
                        "[triggers]\n"
                        "on dead decoy: open g\n"
                        "on start: wait 3, close span, wait 3, open g\n";
    assert_all_skills_win(level, 9 * SECONDS);
}

TEST(it_does_not_plan_a_shot_through_a_gate_that_only_it_holds_open) {
    static const char *const PLATES[] = {"plate x=1.5 y=1.5 opens=g\n",
                                         "plate x=1.5 y=1.5 opens=g hold\n"};
    for (int holds = 0; holds <= 1; holds++) {
        char level[256];
        snprintf(level, sizeof level,
                 "goal = clear\n[map]\n###############\n#P...G.____...#\n###############\n"
                 "[legend]\n_ = pit\nG = gate name=g\n[objects]\nturret x=13.4 y=1.5 asleep\n%s",
                 PLATES[holds]);
        Scene scene;
        scene_open(&scene, level, SECONDS / 2);
        Flood flood = flood_create(&scene.grid);
        flood_start(&flood, &scene.grid, scene.context.position);
        flood_spread(&flood, &scene.grid, UNREACHED - 1);
        const Task kill = {.type = TASK_KILL,
                           .place = scene.game.world->enemies.items[0].body.shape};
        ck_assert_int_eq(approach_at_range(&scene.context, &flood, &kill).cell == NO_CELL, holds);
        flood_free(&flood);
        scene_close(&scene);
    }
}

// The crusher is at the far end of a slow stroke, so it is no threat yet.
TEST(it_keeps_out_of_a_niche_that_a_crusher_will_come_back_to) {
    static const char *const HOMES[] = {"####......#\n####......#\n", "####...####\n####...####\n"};
    for (int walled_in = 0; walled_in <= 1; walled_in++) {
        char level[256];
        snprintf(level, sizeof level,
                 "goal = none\n[map]\n###########\n%s#.........#\n#P........#\n#.........#\n"
                 "#.........#\n#.........#\n###########\n"
                 "[objects]\ncrusher x=5.5 y=2 w=3 h=2 facing=90 travel=5\n",
                 HOMES[walled_in]);
        Scene scene;
        scene_open(&scene, level, 0);
        const Obstacle *crusher = &scene.game.world->obstacles.items[0];
        while (crusher->body.shape.center.y < 6.9f * TILE)
            world_step(scene.game.world, (Command[MAX_PLAYERS]){0});
        Body *ship = &scene.game.world->players[0].body;
        ship->previous = ship->shape.center = vec2(5.5f * TILE, 3.8f * TILE);
        scene_look(&scene);
        const Manoeuvre inward = {.move = vec2(0, -1), .ticks = PREDICTION_TICKS};
        const Manoeuvre chosen = dodge_choose(&scene.context, inward, inward.move).manoeuvre;
        ck_assert_int_eq(chosen.move.y < -0.99f && chosen.ticks == inward.ticks, !walled_in);
        scene_close(&scene);
    }
}

TEST(it_scraps_a_cornered_crate_when_another_will_come) {
    BotGame game = bot_game_from_text("[map]\n"
                                      "##############\n"
                                      "#.........####\n"
                                      "#P........G.X#\n"
                                      "#.........####\n"
                                      "##############\n"
                                      "[legend]\n"
                                      "G = gate name=g\n"
                                      "[objects]\n"
                                      "plate x=6.5 y=2.5 opens=g hold\n"
                                      "crate x=4.5 y=2.5 wave=cargo\n"
                                      "[triggers]\n"
                                      "on start every 1: spawn cargo\n",
                                      SKILL_EXPERT, bot_game_setup(1, 1));
    Obstacle *crate = NULL;
    while (!crate && game.world->progress.tick < 3 * SECONDS) {
        bot_game_play(&game, 1);
        for (int i = 0; i < game.world->obstacles.count; i++)
            if (fixture_is_cargo(game.world, &game.world->obstacles.items[i]))
                crate = &game.world->obstacles.items[i];
    }
    ck_assert_ptr_nonnull(crate);
    crate->body.previous = crate->body.shape.center =
        vec2_add(vec2(TILE, TILE), crate->body.shape.half);
    bot_game_play(&game, 30 * SECONDS);
    ck_assert_int_eq(game.world->progress.outcome, OUTCOME_WON);
    bot_game_free(&game);
}

// The sleepers are nearer than the turret, are wanted as much, and cannot be hit.
TEST(it_finds_the_one_target_with_a_line_of_fire_among_many_without) {
    bot_game_win("[map]\n"
                 "##########################\n"
                 "#P..............______...#\n"
                 "#G########################\n"
                 "#X#......#\n"
                 "###......#\n"
                 "###......#\n"
                 "###......#\n"
                 "###......#\n"
                 "##########\n"
                 "[legend]\n"
                 "_ = pit\n"
                 "G = gate name=g\n"
                 "[objects]\n"
                 "chaser x=6 y=5.5 wave=pen count=23 together asleep\n"
                 "turret x=24.4 y=1.5 name=guard asleep hp=2\n"
                 "[triggers]\n"
                 "on start: spawn pen\n"
                 "on dead pen or dead guard: open g\n",
                 1, 20 * SECONDS);
}

TEST(after_a_return_it_goes_through_the_gate_that_had_shut_behind_it) {
    BotGame game = bot_game_from_text("[map]\n"
                                      "##########################\n"
                                      "#P.....G................X#\n"
                                      "##########################\n"
                                      "[legend]\n"
                                      "G = gate name=g open\n"
                                      "[objects]\n"
                                      "checkpoint x=3.5 y=1.5\n"
                                      "area x=10 y=1.5 w=2 h=1 name=hall\n"
                                      "[triggers]\n"
                                      "on enter hall: close g\n",
                                      SKILL_EXPERT, bot_game_setup(1, 1));
    Player *ship = &game.world->players[0];
    while (ship->body.shape.center.x < 13 * TILE && game.world->progress.tick < 5 * SECONDS)
        bot_game_play(&game, 1);
    ship->hp = 0;
    bot_game_play(&game, 12 * SECONDS);
    ck_assert_int_eq(game.world->progress.returns, 1);
    ck_assert_int_eq(game.world->progress.outcome, OUTCOME_WON);
    bot_game_free(&game);
}
