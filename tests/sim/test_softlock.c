#include "sim/arena.h"

#define OUTCOME(arena) ((arena)->world->progress.outcome)

TEST(breaking_the_only_crate_for_a_plate_ends_the_level_with_a_reason) {
    Arena *arena = arena_open(ROOM "crate x=6 y=5.5\nplate x=6 y=2 opens=g hold=true\n"
                                   "gate x=18 y=5.5 h=9 name=g\nexit x=21 y=5.5\n");
    arena_wait(arena, 300);
    ck_assert_int_eq(OUTCOME(arena), OUTCOME_UNFINISHED);
    arena_fire(arena, 300, 0);
    ck_assert_int_eq(arena->world->progress.loss, LOSS_IMPOSSIBLE);
}

static Vec2 where_a_crate_ends(const char *level, Vec2 pushed_to) {
    Arena *arena = arena_open(level);
    arena_obstacle(arena, "crate")->body.shape.center = pushed_to;
    arena_wait(arena, 800);
    return arena_obstacle(arena, "crate")->body.shape.center;
}

#define CRATE_AND_GATE ROOM "crate x=6 y=5.5\ngate x=18 y=5.5 h=9 name=g\nexit x=21 y=5.5\n"

TEST(a_cornered_crate_comes_back_only_while_a_plate_needs_it_elsewhere) {
    static const char HELD[] = CRATE_AND_GATE "plate x=9 y=5.5 opens=g hold=true\n";
    assert_vec2(where_a_crate_ends(HELD, vec2(46, 60)), 192, 176);
    assert_vec2(where_a_crate_ends(HELD, vec2(46, 80)), 46, 80); // a ship fits above it
    assert_vec2(where_a_crate_ends(CRATE_AND_GATE "plate x=9 y=5.5 opens=g\n", vec2(46, 60)), 46,
                60);
    assert_vec2(where_a_crate_ends(CRATE_AND_GATE "plate x=1.5 y=1.5 opens=g hold=true\n"
                                                  "plate x=9 y=5.5 opens=g hold=true\n",
                                   vec2(46, 60)),
                46, 60);
}

TEST(a_level_that_never_could_be_won_is_left_to_be_played_for_a_while) {
    Arena *arena = arena_open(ROOM "gate x=18 y=5.5 h=9\nexit x=21 y=5.5\n");
    arena_wait(arena, 1200);
    ck_assert_int_eq(OUTCOME(arena), OUTCOME_UNFINISHED);
    arena_wait(arena, 100);
    ck_assert_int_eq(arena->world->progress.snag.sort, SNAG_STAYS_SHUT);
}

TEST(an_enemy_stuck_out_of_reach_comes_back) {
    Arena *arena = arena_open(ROOM "chaser x=17 y=2 asleep=true\nwall x=20 y=1 w=1 h=9\n");
    Enemy *chaser = arena_enemy(arena, "chaser");
    chaser->body.shape.center = vec2(22 * TILE, 176);
    arena_await(arena, EVENT_SPAWNED, 900);
    assert_vec2(chaser->body.shape.center, 17 * TILE, 2 * TILE);
}

#define LOCK_IN                                                                                    \
    ROOM "gate x=8 y=5.5 h=9 name=g open=true\narea x=11 y=5.5 h=9 name=in\nexit x=22 y=5.5\n"

TEST(a_gate_that_had_to_wait_does_not_lock_the_ship_out) {
    Arena *arena = arena_open(LOCK_IN "dummy x=8 y=2\n[triggers]\non enter in: close g\n");
    arena_move(arena, 70, 1, 0);
    arena_move(arena, 70, -1, 0);
    arena_enemy(arena, "dummy")->alive = false;
    arena_wait(arena, 30);
    ck_assert(arena_obstacle(arena, "gate")->active);
    arena_move(arena, 70, 1, 0);
    ck_assert(!arena_obstacle(arena, "gate")->active);
    ck_assert_float_gt(arena->ship->body.shape.center.x, 9 * TILE);
}

TEST(an_enemy_left_outside_a_locked_room_is_brought_back_in) {
    Arena *arena = arena_open(LOCK_IN "chaser x=21 y=2 name=c asleep=true\n"
                                      "[triggers]\non enter in: close g\non dead c: open g\n");
    arena_move(arena, 70, 1, 0);
    arena_enemy(arena, "chaser")->body.shape.center = vec2(2 * TILE, 2 * TILE);
    arena_await(arena, EVENT_SPAWNED, 900);
    assert_vec2(arena_enemy(arena, "chaser")->body.shape.center, 21 * TILE, 2 * TILE);
}

TEST(a_gate_that_waits_for_a_death_behind_it_ends_the_level) {
    Arena *arena = arena_open("goal = clear\n" LOCK_IN "turret x=2 y=1.5 name=t\n"
                              "[triggers]\non enter in: close g\non dead t: open g\n");
    arena_move(arena, 70, 1, 0);
    arena_await(arena, EVENT_LOST, 900);
    ck_assert_int_eq(arena->world->progress.loss, LOSS_IMPOSSIBLE);
}

TEST(a_chain_of_rooms_is_no_softlock_however_long_the_ship_waits) {
    Arena *arena =
        arena_open(ROOM "gate x=17 y=5.5 h=9 name=a\ngate x=20 y=5.5 h=9 name=b\nexit x=22 y=5.5\n"
                        "chaser x=16 y=2 name=one asleep=true\nchaser x=18.5 y=2 name=two\n"
                        "[triggers]\non dead one: open a\non dead two: open b\n");
    arena_wait(arena, 1500);
    ck_assert_int_eq(OUTCOME(arena), OUTCOME_UNFINISHED);
}

#define LAST_GATE "gate x=18 y=5.5 h=9 name=last\n"
#define LOCKS "[triggers]\non enter in: close g\n"

TEST(leaving_behind_what_the_way_on_needs_ends_the_level) {
    static const char *const LEVELS[] = {
        LOCK_IN "key x=2 y=2\ndoor x=18 y=5.5 h=9\n" LOCKS,
        LOCK_IN LAST_GATE "plate x=2 y=2 opens=last\n" LOCKS,
        LOCK_IN LAST_GATE "plate x=15 y=2 opens=last hold\ncrate x=2 y=2\n" LOCKS,
        LOCK_IN LAST_GATE "scrap x=2 y=2 name=s\n" LOCKS "on taken s: open last\n",
        LOCK_IN LAST_GATE
        "area x=2 y=2 name=a\nchaser x=15 y=2 wave=one\nchaser x=15 y=2 wave=two\n" LOCKS
        "on dead two: open last\non dead one: spawn two\non enter a: spawn one\n",
        "goal = clear\n" LOCK_IN "area x=2 y=2 name=a\nchaser x=15 y=2 wave=w\n" LOCKS
        "on enter a: spawn w\n",
    };
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        Arena *arena = arena_open(LEVELS[i]);
        arena_wait(arena, 900);
        ck_assert_msg(OUTCOME(arena) == OUTCOME_UNFINISHED, "level %d ended too soon", i);
        arena_move(arena, 70, 1, 0);
        arena_wait(arena, 100);
        ck_assert_msg(arena->world->progress.loss == LOSS_IMPOSSIBLE, "level %d goes on", i);
    }
}

TEST(a_crate_behind_the_gate_does_not_count_for_its_plate) {
    Arena *arena = arena_open(ROOM LAST_GATE "crate x=6 y=5.5\ncrate x=21 y=2\nexit x=21 y=5.5\n"
                                             "plate x=6 y=2 opens=last hold\n");
    arena_fire(arena, 2000, 0);
    ck_assert_int_eq(arena->world->progress.loss, LOSS_IMPOSSIBLE);
}

TEST(an_enemy_that_can_be_shot_across_a_pit_is_not_out_of_reach) {
    Arena *arena = arena_open(ROOM "pit x=18 y=3 h=4\ngate x=18 y=7.5 h=5 name=last\n"
                                   "turret x=22 y=2 wave=w\nexit x=22 y=8\n[triggers]\n"
                                   "on start: spawn w\non dead w: open last\n");
    arena_wait(arena, 1500);
    ck_assert(!arena_enemy(arena, "turret")->sees);
    ck_assert_int_eq(OUTCOME(arena), OUTCOME_UNFINISHED);
}

TEST(a_trick_that_works_from_behind_the_gate_is_given_its_time) {
    Arena *arena = arena_open(ROOM LAST_GATE "plate x=20 y=9 opens=last\nexit x=22 y=5.5\n"
                                             "conveyor x=20 y=5.5 h=9 facing=90 speed=0.3\n"
                                             "crate x=20 y=2\n");
    arena_await(arena, EVENT_OPENED, 1500);
    ck_assert_int_eq(OUTCOME(arena), OUTCOME_UNFINISHED);
}

static Loss loss_with_a_gap_of(float tiles, float offset) {
    Text text = {0};
    text_format(&text,
                ROOM "gate x=12.5 y=9 h=2 name=g open=true\nexit x=21 y=5.5\n"
                     "wall x=12 y=1 w=1 h=%g\nwall x=12 y=%g w=1 h=%g\n"
                     "[triggers]\non time 1: close g\n",
                offset, 1 + offset + tiles, 7 - offset - tiles);
    Arena *arena = arena_open(text.data);
    text_free(&text);
    arena_wait(arena, 200);
    return arena->world->progress.loss;
}

TEST(a_level_is_impossible_only_when_the_last_gap_is_narrower_than_a_ship) {
    for (int i = 0; i < 8; i++) {
        ck_assert_int_eq(loss_with_a_gap_of(0.75f, 1 + 0.07f * (float)i), LOSS_NONE);
        ck_assert_int_eq(loss_with_a_gap_of(0.74f, 1 + 0.07f * (float)i), LOSS_IMPOSSIBLE);
    }
}

TEST(an_exit_just_behind_a_thin_gate_is_out_of_reach) {
    Arena *arena = arena_open(ROOM "gate x=12 y=5.5 w=0.125 h=9 name=g open=true\n"
                                   "exit x=12.3 y=5.5\n[triggers]\non time 1: close g\n");
    arena_wait(arena, 200);
    ck_assert_int_eq(arena->world->progress.loss, LOSS_IMPOSSIBLE);
}

static bool is_fetched(const char *level) {
    Arena *arena = arena_open_with(level, (Setup){.player_count = 2});
    arena->world->players[1].body.shape.center = vec2(20 * TILE, 9 * TILE);
    arena_wait(arena, 200);
    return arena->world->players[1].body.shape.center.x < 12 * TILE;
}

TEST(a_ship_is_stranded_only_behind_a_gap_narrower_than_itself) {
    ck_assert(!is_fetched(SANDBOX "wall x=12 y=1 w=1 h=1.1\nwall x=12 y=2.85 w=1 h=7.15\n"));
    ck_assert(is_fetched(SANDBOX "wall x=12 y=1 w=1 h=1.1\nwall x=12 y=2.84 w=1 h=7.16\n"));
}

TEST(an_enemy_on_its_way_out_is_not_brought_back) {
    Arena *arena = arena_open(ROOM "swarmer x=15 y=9 asleep\nwall x=16 y=1.5 w=1 h=8.5\n");
    arena_wait(arena, 600);
    Enemy *swarmer = arena_enemy(arena, "swarmer");
    swarmer->body.shape.center = vec2(21 * TILE, 9 * TILE);
    swarmer->asleep = false;
    arena_await(arena, EVENT_PLAYER_HURT, 400);
    ck_assert_int_eq(arena->events[EVENT_SPAWN_WARNING], 0);
}

// Each gate is opened by a plate in the room before it. The last waits for a plate left behind.
TEST(a_dead_end_is_noticed_after_any_number_of_gates) {
    Text text = {0};
    text_add(&text, "[map]\n..P");
    for (int x = 3; x < 100; x++)
        text_add(&text, ".");
    text_add(&text, "\n[objects]\nexit x=99 y=0.5\ngate x=97.5 y=0.5 name=last\n"
                    "plate x=0.5 y=0.5 opens=last\ngate x=1.5 y=0.5 name=back open=true\n");
    for (int i = 0; i < 30; i++)
        text_format(&text, "plate x=%d y=0.5 opens=g%d\ngate x=%d.5 y=0.5 name=g%d\n", 4 + 3 * i, i,
                    5 + 3 * i, i);
    text_add(&text, "[triggers]\non time 1: close back\n");
    Arena *arena = arena_open(text.data);
    text_free(&text);
    arena_wait(arena, 800);
    ck_assert_int_eq(arena->world->progress.loss, LOSS_IMPOSSIBLE);
}

// Each wave's death brings the next, but the first waits for an area that is left behind.
TEST(a_chain_of_waves_is_followed_to_its_end_in_any_order) {
    for (int behind = 0; behind < 2; behind++) {
        Text text = {0};
        text_format(&text, LOCK_IN LAST_GATE "area x=%d y=2 name=a\n", behind ? 2 : 15);
        for (int i = 0; i <= 50; i++)
            text_format(&text, "chaser x=15 y=8 wave=w%d\n", i);
        text_add(&text, LOCKS "on dead w50: open last\n");
        for (int i = 49; i >= 0; i--)
            text_format(&text, "on dead w%d: spawn w%d\n", i, i + 1);
        text_add(&text, "on enter a: spawn w0\n");
        Arena *arena = arena_open(text.data);
        text_free(&text);
        arena_move(arena, 70, 1, 0);
        arena_wait(arena, 800);
        ck_assert_int_eq(arena->world->progress.loss, behind ? LOSS_IMPOSSIBLE : LOSS_NONE);
    }
}
