#include "sim/arena.h"
#include "sim/enemies/enemy.h"
#include "sim/fixtures/obstacle.h"

#define SLIT "wall x=12 y=1 w=1 h=4.25\nwall x=12 y=6.25 w=1 h=3.75\n" // one tile, off the grid

static Vec2 position_of(const Arena *arena, const char *kind) {
    return arena_enemy(arena, kind)->body.shape.center;
}

// Waits until it is left of tile `x`, and returns where it then is.
static Vec2 await_passing(Arena *arena, const char *kind, float x, int ticks) {
    for (int tick = 0; tick < ticks && position_of(arena, kind).x >= x * TILE; tick++)
        arena_wait(arena, 1);
    const Vec2 position = position_of(arena, kind);
    ck_assert_msg(position.x < x * TILE, "the %s is at %g, %g", kind, position.x, position.y);
    return position;
}

static void assert_stays(Arena *arena, const char *kind) {
    const Vec2 start = position_of(arena, kind);
    arena_wait(arena, 200);
    assert_vec2(position_of(arena, kind), start.x, start.y);
}

TEST(a_dozer_comes_round_the_end_of_a_wall) {
    await_passing(arena_open(SANDBOX "dozer x=20 y=2\nwall x=12 y=1 w=1 h=6\n"), "dozer", 10, 600);
}

TEST(a_chaser_takes_a_gap_that_lies_off_the_grid) {
    arena_await(arena_open(SANDBOX SLIT "chaser x=16 y=9\n"), EVENT_PLAYER_HURT, 300);
}

TEST(an_enemy_near_a_ship_sets_off_on_its_first_tick) {
    Arena *arena = arena_open(SANDBOX SLIT "gunner x=16 y=9\ndozer x=8 y=8\n");
    arena_wait(arena, 1);
    ck_assert(!vec2_is_zero(arena_enemy(arena, "gunner")->body.velocity));
    ck_assert(!vec2_is_zero(arena_enemy(arena, "dozer")->body.velocity));
}

TEST(every_kind_that_moves_comes_through_a_winding_way) {
    static const char *const KINDS[] = {"swarmer",  "gunner",  "sniper", "charger", "shielder",
                                        "splitter", "miner",   "drone",  "warden",  "dozer",
                                        "foreman",  "smelter", "glacier"};
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        Text text = {0};
        text_format(&text,
                    SANDBOX "%s x=21.3 y=2.5\nwall x=18.5 y=1 w=0.5 h=6.2\n"
                            "wall x=15 y=3.8 w=0.5 h=6.2\nwall x=11.5 y=1 w=0.5 h=6.2\n",
                    KINDS[i]);
        const Setup setup = {.difficulty = DIFFICULTY_NORMAL, .invulnerable = true};
        await_passing(arena_open_with(text.data, setup), KINDS[i], 13.9f, 6000);
        text_free(&text);
    }
}

TEST(each_body_takes_the_nearest_gap_that_it_fits) {
    Arena *arena = arena_open(SANDBOX "wall x=12 y=1 w=1 h=2\nwall x=12 y=4 w=1 h=4\n"
                                      "chaser x=15 y=2\ndozer x=20 y=3.5\n");
    ck_assert_float_lt(await_passing(arena, "chaser", 12.5f, 200).y, 4 * TILE);
    ck_assert_float_gt(await_passing(arena, "dozer", 13.9f, 500).y, 8 * TILE);
    await_passing(arena, "dozer", 11, 300);
}

TEST(a_dozer_that_sees_a_ship_through_a_slit_stays_where_it_is) {
    Arena *arena = arena_open(SANDBOX SLIT "dozer x=16 y=5.75\n");
    assert_stays(arena, "dozer");
    ck_assert(arena_enemy(arena, "dozer")->sees);
}

TEST(a_pit_beyond_a_slit_does_not_draw_a_dozer_to_the_slit) {
    Arena *arena = arena_open(SANDBOX SLIT "pit x=8 y=5.5 h=3\ndozer x=16 y=5.75\n");
    assert_stays(arena, "dozer");
    ck_assert(arena_enemy(arena, "dozer")->sees);
}

TEST(a_dozer_that_has_no_room_to_line_up_closes_in) {
    Arena *arena = arena_open(SANDBOX "dozer x=9 y=4\nwall x=9.5 y=4.85 w=3 h=1\n");
    await_passing(arena, "dozer", 7, 400);
}

TEST(a_flyer_crosses_a_pit_that_stops_a_walker) {
    Arena *arena = arena_open(SANDBOX "wall x=12 y=1 w=1 h=7\npit x=12.5 y=9 w=3 h=2\n"
                                      "drone x=20 y=2\nchaser x=20 y=4\n");
    await_passing(arena, "drone", 12, 300);
    assert_stays(arena, "chaser");
}

TEST(a_walker_goes_round_a_pit_that_it_sees_across) {
    static const char PIT[] = SANDBOX "pit x=4.4 y=4.5 w=0.5 h=7\n"
                                      "chaser x=9 y=5.5\n";
    Arena *arena = arena_open_with(PIT, (Setup){.invulnerable = true});
    await_passing(arena, "chaser", 4, 300);
}

TEST(with_no_way_round_a_pit_a_walker_waits_at_its_edge) {
    Arena *arena = arena_open(SANDBOX "pit x=10 y=5.5 w=2 h=9\nchaser x=16 y=8\n");
    arena_wait(arena, 400);
    ck_assert_float_eq_tol(position_of(arena, "chaser").x, 11 * TILE + 12, 2);
    arena_wait(arena, 600);
    assert_stays(arena, "chaser");
}

TEST(a_turret_that_plugs_a_doorway_is_a_wall_until_it_dies) {
    static const char TWO_WAYS[] = SANDBOX "wall x=12 y=1 w=1 h=3.75\nwall x=12 y=6.25 w=1 h=2.5\n"
                                           "turret x=12.5 y=5.5\nchaser x=17 y=5.5\n";
    Arena *arena = arena_open(TWO_WAYS);
    ck_assert_float_gt(await_passing(arena, "chaser", 12.5f, 200).y, 8 * TILE);
    arena = arena_open(SANDBOX SLIT "turret x=12.5 y=5.75\nchaser x=17 y=2\n");
    assert_stays(arena, "chaser");
    enemy_kill(arena->world, arena_enemy(arena, "turret"), NO_PLAYER, false);
    await_passing(arena, "chaser", 11, 200);
}

TEST(a_way_opens_and_shuts_with_a_gate) {
    Arena *arena = arena_open(SANDBOX SLIT "gate x=12.5 y=5.75 name=g\nchaser x=22 y=2\n"
                                           "[triggers]\non time 4: open g\non time 5: close g\n"
                                           "on time 10: open g\n");
    assert_stays(arena, "chaser");
    await_passing(arena, "chaser", 21, 100);
    arena_wait(arena, 80);
    assert_stays(arena, "chaser");
    await_passing(arena, "chaser", 11, 300);
}

TEST(a_way_opens_when_glass_breaks) {
    Arena *arena = arena_open(SANDBOX SLIT "glass x=12.5 y=5.75\nchaser x=15 y=2\n");
    assert_stays(arena, "chaser");
    obstacle_damage(arena->world, arena_obstacle(arena, "glass"),
                    (Damage){.amount = 100, .player = NO_PLAYER});
    await_passing(arena, "chaser", 11, 200);
}

TEST(a_large_body_reaches_a_ship_that_hugs_a_wall) {
    Arena *arena = arena_open(SANDBOX "splitter x=20 y=2\nwall x=12 y=1 w=1 h=6\n");
    arena->ship->body.shape.center = vec2(TILE + SHIP_HALF, TILE + SHIP_HALF);
    arena_await(arena, EVENT_PLAYER_HURT, 900);
}

TEST(a_large_body_comes_to_the_mouth_of_the_nook_where_a_ship_hides) {
    Arena *arena = arena_open(SANDBOX "wall x=1 y=4.5 w=6 h=0.5\nwall x=1 y=6 w=6 h=0.5\n"
                                      "dozer x=2 y=2\n");
    arena_wait(arena, 700);
    ck_assert_float_eq_tol(position_of(arena, "dozer").x, 7 * TILE + 26, 1);
    ck_assert_float_eq_tol(position_of(arena, "dozer").y, 5.5f * TILE, 1);
}

TEST(an_enemy_goes_for_the_ship_that_it_can_get_to) {
    Arena *arena = arena_open_with(SANDBOX "wall x=6 y=1 w=1 h=9\nwall x=14 y=1 w=1 h=7\n"
                                           "chaser x=8 y=2\n",
                                   (Setup){.player_count = 2});
    arena->world->players[1].body.shape.center = vec2(20 * TILE, 2 * TILE);
    arena_wait(arena, 40);
    ck_assert_float_gt(position_of(arena, "chaser").x, 9 * TILE);
}

TEST(an_enemy_finds_the_one_core_of_many_that_it_can_get_to) {
    Text text = {0};
    text_add(&text, SANDBOX "wall x=12 y=1 w=1 h=9\nwall x=17 y=1 w=1 h=7\nchaser x=14 y=2\n"
                            "core x=21 y=9\n");
    for (int row = 0; row < 5; row++)
        for (int column = 0; column < 5; column++)
            text_format(&text, "core x=%g y=%g\n", 5.5 + 1.4 * column, 2 + 1.4 * row);
    Arena *arena = arena_open(text.data);
    text_free(&text);
    arena_wait(arena, 400);
    int hurt = 0;
    for (int i = 0; i < arena->world->obstacles.count; i++)
        hurt += arena->world->obstacles.items[i].hp < arena->world->obstacles.items[i].max_hp;
    ck_assert_int_eq(hurt, 1);
}

TEST(a_chaser_rounds_corners_without_touching_them_or_slowing_much) {
    Arena *arena = arena_open(SANDBOX "chaser x=21 y=2\nwall x=16 y=1 w=2 h=5\n"
                                      "wall x=10 y=5 w=2 h=5\n");
    const Enemy *chaser = arena_enemy(arena, "chaser");
    arena_wait(arena, 30);
    while (!chaser->clear_way) {
        const Vec2 before = chaser->body.velocity;
        arena_wait(arena, 1);
        ck_assert_float_lt(vec2_distance(before, chaser->body.velocity), 0.21f);
        ck_assert_float_gt(vec2_length(chaser->body.velocity), 1.5f);
        ck_assert_int_lt(arena->world->progress.tick, 260);
    }
}

TEST(enemies_keep_different_distances_from_a_corner) {
    float least = INFINITY, most = 0;
    for (int slot = 0; slot < 7; slot++) {
        Text text = {0};
        text_add(&text, SANDBOX "chaser x=9 y=9\nwall x=6 y=5 w=1 h=5\n");
        for (int i = 0; i < slot; i++)
            text_format(&text, "chaser x=%d y=1.5 asleep\n", 15 + i);
        Arena *arena = arena_open(text.data);
        text_free(&text);
        arena->ship->body.shape.center = vec2(4 * TILE, 9 * TILE);
        const Enemy *runner = &arena->world->enemies.items[slot];
        for (int tick = 0; tick < 300 && runner->body.shape.center.x > 6.5f * TILE; tick++)
            arena_wait(arena, 1);
        least = min_float(least, runner->body.shape.center.y);
        most = max_float(most, runner->body.shape.center.y);
    }
    ck_assert_float_gt(most - least, 10);
    ck_assert_float_lt(most, 5 * TILE);
}
