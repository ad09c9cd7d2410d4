// Triggers with several conditions, counters, waits and endings.
#include "sim/arena.h"

#define GATE "gate x=20.5 y=2.5 name=g\n"
#define PLATES "plate x=5.5 y=5.5 name=a hold\nplate x=8.5 y=5.5 name=b\n"
#define HALL "area x=6 y=5.5 w=2 h=9 name=hall\n"

static int counter(const Arena *arena, const char *name) {
    const Level *level = arena->world->level;
    return arena->world->names[string_find(name, level->names.items, level->names.count)].counter;
}

static void stand_at(Arena *arena, float x) {
    ck_assert(world_place_player(arena->world, 0, vec2(x * TILE, 5.5f * TILE)));
    arena_wait(arena, 2);
}

static bool is_open(const Arena *arena) {
    return arena_obstacle(arena, "gate")->active;
}

TEST(and_needs_all_at_once_and_or_fires_for_each) {
    Arena *arena = arena_open(SANDBOX PLATES "[triggers]\n"
                                             "on pressed a and pressed b: add both\n"
                                             "on pressed a or pressed b: add either\n"
                                             "on pressed a or pressed b once: add first\n"
                                             "on pressed a and not pressed b: add alone\n"
                                             "on time 99 and pressed a or pressed b: add tight\n");
    stand_at(arena, 5.5f);
    ck_assert(counter(arena, "both") == 0 && counter(arena, "either") == 1);
    ck_assert(counter(arena, "alone") == 1 && counter(arena, "tight") == 0);
    stand_at(arena, 8.5f);
    ck_assert(counter(arena, "both") == 0 && counter(arena, "either") == 2);
    stand_at(arena, 5.5f);
    ck_assert(counter(arena, "both") == 1 && counter(arena, "either") == 3);
    ck_assert(counter(arena, "first") == 1 && counter(arena, "alone") == 1);
    ck_assert_int_eq(counter(arena, "tight"), 1);
}

TEST(leave_needs_a_visit_and_repeats_only_when_told) {
    Arena *arena = arena_open(SANDBOX GATE HALL "[triggers]\n"
                                                "on leave hall: add once\n"
                                                "on leave hall repeat: toggle g\n");
    arena_wait(arena, 5);
    stand_at(arena, 6);
    ck_assert(!is_open(arena) && counter(arena, "once") == 0);
    stand_at(arena, 9);
    ck_assert(is_open(arena));
    stand_at(arena, 6);
    stand_at(arena, 9);
    ck_assert(!is_open(arena) && counter(arena, "once") == 1);
}

TEST(a_wait_is_exact_and_a_new_press_starts_it_over) {
    Arena *arena =
        arena_open(SANDBOX GATE PLATES "[triggers]\non pressed a: open g, wait 3, close g\n");
    stand_at(arena, 5.5f);
    stand_at(arena, 3.5f);
    arena_wait(arena, 120);
    stand_at(arena, 5.5f); // fires on the first of its two ticks
    arena_wait(arena, 178);
    ck_assert(!arena_obstacle(arena, "gate")->closing && is_open(arena));
    arena_wait(arena, 2);
    ck_assert(!is_open(arena));
}

TEST(every_lets_a_longer_wait_finish) {
    Arena *arena = arena_open(SANDBOX "[triggers]\non start every 0.5: add a, wait 1, add b\n");
    arena_wait(arena, 200);
    ck_assert(counter(arena, "a") == 4 && counter(arena, "b") == 3);
}

TEST(two_toggles_in_one_tick_cancel_and_an_order_before_one_counts) {
    Arena *arena = arena_open(SANDBOX GATE "conveyor x=12.5 y=2.5 name=g\n[triggers]\n"
                                           "on time 0.1: toggle g, toggle g\n"
                                           "on time 0.2: close g, start g, toggle g\n");
    arena_wait(arena, 10);
    ck_assert(!is_open(arena) && !arena_obstacle(arena, "conveyor")->stopped);
    arena_wait(arena, 10);
    ck_assert(is_open(arena) && arena_obstacle(arena, "conveyor")->stopped);
}

TEST(stopped_machinery_stands_until_it_is_started) {
    Arena *arena = arena_open(SANDBOX "conveyor x=4 y=5.5 w=4 name=m stopped\n"
                                      "crusher x=12.5 y=2.5 name=m stopped\n"
                                      "[triggers]\non time 3: start m\n");
    arena_wait(arena, 180);
    ck_assert_float_eq(arena->ship->body.shape.center.x, 112);
    ck_assert_float_eq(arena_obstacle(arena, "crusher")->progress, 0);
    arena_await(arena, EVENT_CRUSH, 200);
    ck_assert_float_gt(arena->ship->body.shape.center.x, 150);
}

TEST(stop_means_the_wave_where_a_machine_shares_its_name) {
    Arena *arena = arena_open(SANDBOX "conveyor x=12.5 y=2.5 name=w\ndummy x=15 y=5 wave=w\n"
                                      "[triggers]\non start: stop w, spawn w\n"
                                      "on time 1: start w, spawn w\n");
    arena_wait(arena, 50);
    ck_assert(arena_count(arena, "dummy") == 0 && !arena_obstacle(arena, "conveyor")->stopped);
    arena_wait(arena, 60);
    ck_assert_int_eq(arena_count(arena, "dummy"), 1);
}

TEST(a_counter_wins_and_a_clock_loses) {
    Arena *arena = arena_open(ROOM "[triggers]\non start every 0.1: add n 2\non count n 5: win\n");
    ck_assert_int_eq(arena->world->level->goal, GOAL_SCRIPT);
    arena_await(arena, EVENT_WON, 20);
    ck_assert_int_eq(arena->world->progress.end_tick, 13);

    arena = arena_open(ROOM "[triggers]\non time 2: win\non time 1: lose \"Late\"\n");
    arena_await(arena, EVENT_LOST, 61);
    const Progress *progress = &arena->world->progress;
    ck_assert_int_eq(progress->loss, LOSS_FAILED);
    ck_assert_str_eq(arena->world->level->actions.items[progress->losing_action].text, "Late");
}

TEST(a_name_that_nothing_has_never_fires) {
    Arena *arena = arena_open(SANDBOX "pillar x=9 y=9 name=post\n[triggers]\n"
                                      "on dead gaurd or dead post or health gaurd 50: add n\n"
                                      "on health boss 50 or phase boss 2 or count typo 0: add n\n"
                                      "on leave x or released x or taken x or found x: add n\n");
    arena_wait(arena, 10);
    ck_assert_int_eq(counter(arena, "n"), 0);
}

TEST(health_and_phase_follow_the_boss_and_not_its_minions) {
    Arena *arena = arena_open(SANDBOX "lord x=18 y=5 name=him\n[triggers]\n"
                                      "on health boss 50%: add half\non health him 50: add half\n"
                                      "on phase boss 2: add second\n"
                                      "[enemy lord]\nlike = dummy\nboss = true\nhp = 100\n"
                                      "[phase lord 2]\nbelow = 30%\n");
    Enemy *boss = arena_enemy(arena, "lord");
    arena_wait(arena, 1);
    boss->hp = 51;
    arena_wait(arena, 1);
    ck_assert_int_eq(counter(arena, "half"), 0);
    boss->hp = 50;
    arena_wait(arena, 1);
    ck_assert(counter(arena, "half") == 2 && counter(arena, "second") == 0);
    boss->phase = 1;
    arena_wait(arena, 1);
    ck_assert_int_eq(counter(arena, "second"), 1);
}

TEST(a_slam_is_heard_by_both_of_its_names) {
    Arena *arena = arena_open(SANDBOX "dummy x=5 y=5.5 name=ball\npillar x=8 y=5.5 name=bell\n"
                                      "pillar x=8 y=8.5 name=other\n[triggers]\n"
                                      "on slam: add any\non slam ball: add ball_hits\n"
                                      "on slam bell: add rings\non slam other: add missed\n");
    arena_dash(arena, 0);
    ck_assert_int_gt(arena->events[EVENT_SLAM], 0);
    ck_assert_int_eq(counter(arena, "any"), arena->events[EVENT_SLAM]);
    ck_assert(counter(arena, "ball_hits") > 0 && counter(arena, "rings") > 0);
    ck_assert_int_eq(counter(arena, "missed"), 0);
}

TEST(each_pulse_is_heard_once_and_a_press_without_charge_is_not) {
    Arena *arena = arena_open(SANDBOX "[triggers]\non pulse: add pulses\n");
    arena_wait(arena, 5);
    ck_assert_int_eq(counter(arena, "pulses"), 0);
    for (int press = 0; press < 2; press++) {
        arena_play(arena, 5, vec2(0, 0), 0, BUTTON_PULSE);
        arena_wait(arena, 20);
        ck_assert_int_eq(counter(arena, "pulses"), 1);
    }
    arena->world->players[0].pulse = 1;
    arena_play(arena, 5, vec2(0, 0), 0, BUTTON_PULSE);
    ck_assert_int_eq(counter(arena, "pulses"), 2);
}

TEST(a_repeating_spawn_is_announced_once) {
    Arena *arena =
        arena_open(SANDBOX "dummy x=15 y=5 wave=drip\n[triggers]\non start every 1: spawn drip\n");
    arena_wait(arena, 200);
    ck_assert_int_eq(arena_count(arena, "dummy"), 4);
    ck_assert(arena->events[EVENT_WAVE] == 1 && arena->world->progress.wave == 1);
}

TEST(a_timed_gate_counts_from_when_its_plate_was_last_left) {
    static const char *const LEVELS[] = {
        SANDBOX "gate x=20.5 y=2.5 name=g time=2\nplate x=5.5 y=5.5 opens=g\n",
        SANDBOX "gate x=20.5 y=2.5 name=g time=2\nplate x=5.5 y=5.5 opens=g hold\n"};
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        Arena *arena = arena_open(LEVELS[i]);
        for (int press = 0; press < 2; press++) {
            stand_at(arena, 5.5f);
            arena_wait(arena, 150);
            stand_at(arena, 3.5f);
            arena_wait(arena, 100);
            ck_assert(is_open(arena));
        }
        arena_wait(arena, 25);
        ck_assert(!is_open(arena) && !arena_obstacle(arena, "plate")->active);
        stand_at(arena, 5.5f);
        ck_assert(is_open(arena));
    }
}

TEST(a_timed_gate_counts_from_the_latest_order_to_open) {
    Arena *arena = arena_open(SANDBOX "gate x=20.5 y=2.5 name=g time=2\n"
                                      "[triggers]\non start: open g, wait 1, open g\n");
    arena_wait(arena, 175);
    ck_assert(is_open(arena));
    arena_wait(arena, 10);
    ck_assert(!is_open(arena));
}
