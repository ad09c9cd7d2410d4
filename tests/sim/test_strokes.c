// The limits that a level's header puts on the ships, its medals, and balls.
#include "sim/arena.h"
#include "sim/contact/roll.h"
#include "sim/contact/slam.h"
#include "sim/mission/strokes.h"

#define TWO_RACKS "tenpin x=6 y=5.5\ntenpin x=7 y=5.5\ntenpin x=3.5 y=8.5\n"

static Medal medal_in(const Arena *arena) {
    return attempt_medal(arena->world->level, &arena->world->progress);
}

TEST(dashes_and_pulses_share_the_strokes_and_none_comes_back) {
    Arena *arena = arena_open("strokes = 2\n" ROOM TWO_RACKS "tenpin x=22 y=1.5\n");
    arena_dash(arena, 0);
    ck_assert_int_eq(arena->world->progress.kills, 2);
    arena_play(arena, 1, vec2(0, 0), 0, BUTTON_PULSE);
    arena_wait(arena, 120);
    arena_play(arena, 1, vec2(0, 0), 0, BUTTON_DASH | BUTTON_PULSE);
    arena_wait(arena, 120);
    ck_assert_int_eq(arena->events[EVENT_DASH], 1);
    ck_assert_int_eq(arena->events[EVENT_PULSE], 1);
    ck_assert_int_eq(arena->world->progress.outcome, OUTCOME_UNFINISHED); // the guns are left
}

TEST(a_crew_cannot_spend_one_stroke_twice) {
    Arena *arena = arena_open_with("strokes = 1\n" SANDBOX, (Setup){.player_count = 2});
    arena->others[1] = command_make(vec2(0, 0), 0, BUTTON_DASH);
    arena_play(arena, 10, vec2(0, 0), 0, BUTTON_DASH);
    ck_assert_int_eq(arena->events[EVENT_DASH], 1);
}

TEST(a_level_can_take_away_the_guns_and_the_pulse) {
    Arena *arena = arena_open("guns = false\npulse = false\n" ROOM TWO_RACKS);
    arena_dash(arena, 0); // its kills would charge the pulse
    arena_play(arena, 60, vec2(0, 0), 90, BUTTON_FIRE | BUTTON_PULSE);
    ck_assert_int_eq(arena->events[EVENT_FIRE] + arena->events[EVENT_PULSE], 0);
    ck_assert_float_eq(arena->ship->pulse, 0);
}

TEST(without_nudging_a_ship_moves_neither_a_ball_nor_a_crate) {
    Arena *arena = arena_open("nudging = false\n" SANDBOX "puck x=5.5 y=5.5\ncrate x=3.5 y=3\n");
    arena_move(arena, 60, 0, -1);
    assert_vec2(arena_obstacle(arena, "crate")->body.shape.center, 3.5f * TILE, 3 * TILE);
    ck_assert_float_gt(arena->ship->body.shape.center.y, 3.5f * TILE);
    ck_assert(world_place_player(arena->world, 0, vec2(3.5f * TILE, 5.5f * TILE)));
    arena_move(arena, 60, 1, 0);
    assert_vec2(arena_enemy(arena, "puck")->body.shape.center, 5.5f * TILE, 5.5f * TILE);
    arena_dash(arena, 0);
    ck_assert_float_gt(arena_enemy(arena, "puck")->body.shape.center.x, 15 * TILE);
}

TEST(the_attempt_ends_soon_after_the_last_stroke_has_come_to_rest) {
    Arena *arena = arena_open("strokes = 1\nguns = false\n" ROOM "puck x=5.5 y=5.5\n");
    arena_play(arena, 1, vec2(0, 0), 0, BUTTON_DASH);
    arena_wait(arena, 50);
    ck_assert_int_eq(arena->world->progress.outcome, OUTCOME_UNFINISHED);
    arena_await(arena, EVENT_LOST, 45);
    ck_assert_int_eq(arena->world->progress.loss, LOSS_STROKES);
    assert_vec2(arena_enemy(arena, "puck")->body.velocity, 0, 0);
}

TEST(it_goes_on_while_an_exit_is_open_or_a_win_is_due) {
    Arena *arena = arena_open("strokes = 1\nguns = false\n" ROOM "exit x=20 y=5.5\n");
    arena_dash(arena, 0);
    arena_move(arena, 200, 1, 0);
    ck_assert_int_eq(arena->world->progress.outcome, OUTCOME_WON);
    arena = arena_open("strokes = 1\nguns = false\n" ROOM TWO_RACKS
                       "[triggers]\non slam once: wait 12, win\n");
    arena_dash(arena, 0);
    arena_await(arena, EVENT_WON, 13 * TICKS_PER_SECOND);
}

TEST(a_mark_that_is_reached_wins_when_the_strokes_run_out) {
    Arena *arena = arena_open(
        "strokes = 1\nguns = false\nmeasure = kills\ngold = 3\nsilver = 2\n" ROOM TWO_RACKS);
    arena_play(arena, 1, vec2(0, 0), 0, BUTTON_DASH);
    arena_await(arena, EVENT_WON, 120);
    ck_assert_int_eq(medal_in(arena), MEDAL_SILVER);
    arena = arena_open("strokes = 1\nguns = false\nmeasure = kills\ngold = 3\n" ROOM TWO_RACKS);
    arena_play(arena, 1, vec2(0, 0), 0, BUTTON_DASH);
    arena_await(arena, EVENT_LOST, 120);
    ck_assert_int_eq(medal_in(arena), MEDAL_NONE);
}

TEST(a_challenge_sets_the_ship_and_the_difficulty) {
    const Arena *arena = arena_open_with("ship = comet\nmeasure = time\ngold = 5\n" ROOM TWO_RACKS,
                                         (Setup){.player_count = 2, .difficulty = DIFFICULTY_EASY});
    ck_assert_str_eq(ship_def(arena->world, 1)->name, "comet");
    ck_assert_int_eq(arena->world->setup.difficulty, DIFFICULTY_NORMAL);
    ck_assert_int_eq(arena->ship->max_hp, 5);
}

TEST(a_ball_ends_where_its_forecast_says) {
    static const char *const FIXTURES[] = {
        "",
        "ice x=10 y=5.5 w=6 h=9\n",
        "bumper x=8 y=3 r=1\n",
        "fan x=8 y=5.5 w=3 h=9 facing=90 speed=3\n",
        "teleporter x=7.6 y=3.4 to=far\nteleporter x=14 y=8 name=far\n",
    };
    for (int i = 0; i < COUNT_OF(FIXTURES); i++) {
        Text level = {0};
        text_format(&level, "%spuck x=5.5 y=5.5\n%s", SANDBOX, FIXTURES[i]);
        Arena *arena = arena_open(level.data);
        ck_assert(world_place_player(arena->world, 0, vec2(22 * TILE, 9 * TILE)));
        Enemy *ball = arena_enemy(arena, "puck");
        const BodyRef ref = enemy_ref(arena->world, ball);
        slam_shove(arena->world, ref, vec2_normalize(vec2(1, -1)), 1, 0);
        const Roll roll = roll_forecast(arena->world, ref, ball->body.velocity, 9);
        arena_wait(arena, MAX_ROLL_STEPS);
        ck_assert(roll.stops && ball->hp == ball->max_hp);
        const float miss = vec2_distance(roll.steps[roll.count - 1].to, ball->body.shape.center);
        ck_assert_msg(miss < TILE / 2, "%.0f units off with %s", (double)miss, FIXTURES[i]);
        text_free(&level);
    }
}
