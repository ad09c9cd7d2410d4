#include "sim/arena.h"

#define OUTCOME(arena) ((arena)->world->progress.outcome)

TEST(the_exit_wins_and_the_tallies_stop_there) {
    Arena *arena = arena_open(ROOM "exit x=6 y=5.5\ndummy x=15 y=5.5\n");
    arena_move(arena, 30, 1, 0);
    ck_assert_int_eq(OUTCOME(arena), OUTCOME_WON);
    const int ticks = world_ticks(arena->world);
    arena_fire(arena, 300, 0);
    ck_assert_ptr_null(arena_enemy(arena, "dummy"));
    ck_assert_int_eq(arena->world->progress.kills, 0);
    ck_assert_int_eq(world_ticks(arena->world), ticks);
}

TEST(under_clear_the_exit_opens_once_the_enemies_are_gone_dummies_aside) {
    Arena *arena =
        arena_open("goal = clear\n" ROOM "exit x=3.5 y=5.5\nchaser x=18 y=5.5\ndummy x=9 y=1.5\n");
    arena_wait(arena, 10);
    ck_assert_int_eq(OUTCOME(arena), OUTCOME_UNFINISHED);
    arena_fire(arena, 120, 0);
    ck_assert_int_eq(arena->events[EVENT_EXIT_OPENED], 1);
    ck_assert_int_eq(OUTCOME(arena), OUTCOME_WON);
}

TEST(losing_the_last_point_loses) {
    Arena *arena = arena_open(ROOM "chaser x=6 y=5.5\n");
    arena_await(arena, EVENT_LOST, 1200);
    ck_assert_int_eq(arena->world->progress.loss, LOSS_DESTROYED);
    ck_assert_int_eq(arena->world->progress.damage_taken, 6);
}

TEST(survive_is_won_on_the_tick_that_the_clock_runs_out) {
    Arena *arena = arena_open("goal = survive\ntime = 2\n" ROOM);
    arena_wait(arena, 119);
    ck_assert_int_eq(OUTCOME(arena), OUTCOME_UNFINISHED);
    arena_wait(arena, 1);
    ck_assert_int_eq(OUTCOME(arena), OUTCOME_WON);
}

TEST(destroy_asks_for_generators_and_marked_enemies_only) {
    Arena *arena =
        arena_open("goal = destroy\n" ROOM "generator x=9 y=5.5\n"
                   "chaser x=20 y=2 asleep=true\nchaser x=17 y=5.5 asleep=true target=true\n");
    ck_assert_int_eq(arena->world->progress.remaining, 2);
    arena_fire(arena, 400, 0);
    ck_assert_int_eq(OUTCOME(arena), OUTCOME_WON);
    ck_assert_int_eq(arena_count(arena, "chaser"), 1);
}

TEST(enemies_go_for_a_core_and_its_loss_ends_the_level) {
    Arena *arena = arena_open("goal = defend\ntime = 200\n" ROOM
                              "core x=15 y=5.5\nchaser x=21 y=3\ngunner x=21 y=8\n");
    arena_await(arena, EVENT_LOST, 3000);
    ck_assert_int_eq(arena->world->progress.loss, LOSS_CORE);
}

TEST(waves_follow_each_other_and_clear_waits_for_the_last) {
    Arena *arena = arena_open("goal = clear\n" ROOM "area x=6 y=5.5 h=9 name=hall\n"
                              "chaser x=20 y=5.5 wave=one\nchaser x=20 y=5.5 wave=two\n"
                              "chaser x=20 y=5.5 wave=never\ngate x=2 y=2 name=g\n[triggers]\n"
                              "on enter hall: spawn one, hint \"Hello\"\n"
                              "on dead one after 1: spawn two, open g\n");
    arena_wait(arena, 60);
    ck_assert_int_eq(OUTCOME(arena), OUTCOME_UNFINISHED);
    ck_assert_int_eq(arena->world->progress.wave_count, 2);
    arena_move(arena, 30, 1, 0);
    ck_assert_int_eq(arena->events[EVENT_HINT], 1);
    ck_assert_int_eq(arena->events[EVENT_SPAWN_WARNING], 1);
    ck_assert_int_eq(arena->events[EVENT_SPAWNED], 0);
    arena_fire(arena, 600, 0);
    ck_assert(arena_obstacle(arena, "gate")->active);
    ck_assert_int_eq(arena->world->progress.kills, 2);
    ck_assert_int_eq(OUTCOME(arena), OUTCOME_WON);
}

TEST(a_repeating_wave_grows_until_it_is_stopped) {
    Arena *arena = arena_open(SANDBOX "dummy x=15 y=5.5 wave=w count=1 grow=1\n[triggers]\n"
                                      "on time 1 every 2: spawn w\non time 6: stop w\n");
    arena_wait(arena, 59);
    ck_assert_int_eq(arena_count(arena, "dummy"), 0);
    arena_wait(arena, 900);
    ck_assert_int_eq(arena_count(arena, "dummy"), 1 + 2 + 3);
}

TEST(plates_and_pickups_fire_triggers) {
    Arena *arena =
        arena_open(SANDBOX "plate x=5 y=5.5 name=p hold=true\nscrap x=9 y=5.5 name=s\n"
                           "[triggers]\non pressed p: hint \"a\"\non released p: hint \"b\"\n"
                           "on taken s: hint \"c\"\n");
    arena_move(arena, 12, 1, 0);
    ck_assert_int_eq(arena->events[EVENT_HINT], 1);
    arena_move(arena, 50, 1, 0);
    ck_assert_int_eq(arena->events[EVENT_HINT], 3);
    arena_move(arena, 90, -1, 0);
    ck_assert_int_eq(arena->events[EVENT_HINT], 5);
}

TEST(objects_wait_for_their_difficulty) {
    const char *level = SANDBOX "dummy x=9 y=5.5 difficulty=hard\n";
    ck_assert_int_eq(arena_count(arena_open(level), "dummy"), 0);
    ck_assert_int_eq(
        arena_count(arena_open_with(level, (Setup){.difficulty = DIFFICULTY_HARD}), "dummy"), 1);
}

TEST(the_rank_falls_with_time_damage_and_few_slams) {
    Arena *arena = arena_open("par = 10\n" SANDBOX "dummy x=9 y=2\n");
    Progress *progress = &arena->world->progress;
    *progress = (Progress){.tick = 600, .kills = 20, .slams = 10};
    ck_assert_int_eq(world_rank(arena->world), RANK_S);
    progress->damage_taken = 1;
    ck_assert_int_eq(world_rank(arena->world), RANK_A);
    progress->slams = 0;
    ck_assert_int_eq(world_rank(arena->world), RANK_B);
    progress->tick = 901;
    ck_assert_int_eq(world_rank(arena->world), RANK_C);
}

TEST(the_slam_marks_need_a_slam_however_few_the_kills) {
    Arena *arena = arena_open(SANDBOX "chaser x=19 y=2\n");
    for (int kills = 0; kills < 8; kills++) {
        arena->world->progress.kills = kills;
        ck_assert_int_eq(world_rank_marks(arena->world).slams, 0);
        ck_assert_int_eq(world_rank(arena->world), RANK_A);
    }
}

TEST(a_level_with_nothing_to_slam_is_ranked_by_its_other_marks) {
    const Arena *arena = arena_open(SANDBOX "turret x=19 y=2\n");
    ck_assert(world_rank_marks(arena->world).nothing_to_slam);
    ck_assert_int_eq(world_rank_marks(arena->world).slams, 0);
    ck_assert_int_eq(world_rank(arena->world), RANK_S);
    ck_assert(!world_rank_marks(arena_open(SANDBOX "hive x=19 y=2\n")->world).nothing_to_slam);
}

TEST(in_co_op_one_hit_on_any_ship_costs_the_mark_for_no_damage) {
    Arena *arena = arena_open_with(SANDBOX, (Setup){.player_count = 4});
    ck_assert_int_eq(world_rank(arena->world), RANK_S);
    arena->world->progress.damage_taken = 1;
    ck_assert_int_eq(world_rank(arena->world), RANK_A);
}
