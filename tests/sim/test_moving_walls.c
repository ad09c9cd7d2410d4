// Walls that follow a path: their timetable, what they carry and crush, and what they stop.
#include "base/math/angle.h"
#include "level/paths.h"
#include "sim/arena.h"
#include "sim/contact/slam.h"
#include "sim/fixtures/moving_wall.h"
#include "sim/weapons/blast.h"
#include "sim/weapons/bullets.h"
#include "support/moving_wall_watch.h"

// From tile 8 to the right-hand wall of the room and into it. It leaves the top and bottom free.
#define LANE "path name=p points=\"8,5.5 23,5.5\"\n"
#define RAM(more) LANE "moving_wall x=8 y=5.5 w=1 h=3 path=p " more "\n"

// As high as the room, so that nothing gets past.
#define PRESS(more) LANE "moving_wall x=8 y=5.5 w=1 h=9 path=p " more "\n"

#define FAR_FACE (23 * TILE)

static Obstacle *wall_of(const Arena *arena) {
    return arena_obstacle(arena, "moving_wall");
}

static float wall_x(const Arena *arena) {
    return wall_of(arena)->body.shape.center.x;
}

static void watch_for(Arena *arena, int ticks) {
    for (int i = 0; i < ticks; i++) {
        Text fault = {0};
        arena_wait(arena, 1);
        if (!moving_wall_watch_check(arena->world, &fault))
            ck_abort_msg("%s", text_string(&fault));
    }
}

static Vec2 scheduled_place(const World *world, const Obstacle *wall) {
    const LevelObject *object = world_object(world, wall->object);
    return path_follow(world->level, object_path(world->level, object), object->shape.center,
                       object->speed, world->progress.tick);
}

static Arena *open_text(Text *level) {
    Arena *arena = arena_open(level->data);
    text_free(level);
    return arena;
}

TEST(a_wall_waits_for_its_delay_and_rests_at_each_end) {
    Arena *arena = arena_open(SANDBOX "path name=p points=\"8,2 14,2\" pause=1\n"
                                      "wall x=7.5 y=1.5 w=1 h=1 path=p speed=6 delay=0.5\n");
    static const float TILES_EACH_HALF_SECOND[] = {8, 11, 14, 14, 14, 11, 8, 8, 8, 11};
    for (int i = 0; i < COUNT_OF(TILES_EACH_HALF_SECOND); i++) {
        const Vec2 forecast = moving_wall_forecast(arena->world, wall_of(arena), 30);
        arena_wait(arena, 30);
        assert_near(wall_x(arena), TILES_EACH_HALF_SECOND[i] * TILE);
        assert_near(wall_x(arena), forecast.x);
    }
    ck_assert_int_eq(arena->events[EVENT_WALL_SETS_OFF], 3);
    ck_assert_int_eq(arena->events[EVENT_WALL_HALTS], 2);
}

TEST(triggers_start_and_stop_a_wall_which_crosses_pits_and_fixed_walls) {
    Arena *arena =
        arena_open(SANDBOX RAM("speed=6 name=m stopped") "pit x=10 y=5.5 h=9\n"
                                                         "wall x=12 y=1 w=1 h=9\n[triggers]\n"
                                                         "on time 1: start m\non time 2: stop m\n");
    arena_wait(arena, 60);
    assert_near(wall_x(arena), 8 * TILE);
    arena_wait(arena, 120);
    assert_near(wall_x(arena), 14 * TILE);
}

// The false crush is the fault to fear: what has room must never hold the wall up.
TEST(what_has_room_is_carried_unhurt_at_any_speed_and_angle) {
    static const char *const kinds[] = {"crate", "dummy", "drone asleep", "dozer asleep", "key"};
    static const float speeds[] = {0.1f, 2, 11, 30};
    Rng rng = rng_seeded(7);
    for (int round = 0; round < 40; round++) {
        const Vec2 way = angle_vector(rng_float(&rng, -70, 70));
        const float speed = speeds[round % COUNT_OF(speeds)];
        Text level = {0};
        text_format(&level,
                    SANDBOX
                    "wall x=5 y=1 w=1 h=9\npath name=p points=\"10,5.5 %g,%g\" pause=9\n"
                    "moving_wall x=10 y=5.5 w=0.03125 h=3 path=p speed=%g\n%s x=10.9 y=%g\n",
                    10 + 3 * way.x, 5.5f + 3 * way.y, speed, kinds[round % COUNT_OF(kinds)],
                    rng_float(&rng, 3.6f, 7.4f));
        Arena *arena = open_text(&level);
        watch_for(arena, speed < 1 ? 400 : 100);
        ck_assert_msg(arena->events[EVENT_CRUSH] == 0, "round %d", round);
        assert_near(wall_x(arena), scheduled_place(arena->world, wall_of(arena)).x);
    }
}

TEST(a_ship_that_fights_a_wall_in_the_open_is_never_hurt_and_never_gets_through) {
    static const float speeds[] = {1, 8, 30};
    Rng rng = rng_seeded(3);
    for (int round = 0; round < 9; round++) {
        Text level = {0};
        text_format(&level,
                    SANDBOX "path name=p points=\"12,5.5 4,%g\"\n"
                            "moving_wall x=12 y=5.5 w=0.03125 h=20 path=p speed=%g\n",
                    5.5 + floor(round / 3.0), speeds[round % 3]);
        Arena *arena = open_text(&level);
        for (int i = 0; i < 500; i++) {
            arena_play(arena, 1, angle_vector(rng_float(&rng, -80, 80)), 0,
                       i % 9 == 0 ? BUTTON_DASH : 0);
            ck_assert(arena->ship->body.shape.center.x + SHIP_HALF < wall_x(arena));
        }
        ck_assert_int_eq(arena->events[EVENT_CRUSH], 0);
    }
}

TEST(a_row_of_crates_is_carried_whole_and_then_broken_one_by_one) {
    for (int speed = 3; speed <= 30; speed += 27) {
        Text level = {0};
        text_format(&level, SANDBOX RAM("speed=%d"), speed);
        for (int i = 0; i < 6; i++)
            text_format(&level, "crate x=%d.5 y=5.5\n", 9 + i);
        Arena *arena = open_text(&level);
        const float crate = 2 * arena_obstacle(arena, "crate")->body.shape.half.x;
        arena_await(arena, EVENT_OBSTACLE_BROKEN, 300);
        ck_assert_float_eq_tol(wall_x(arena) + TILE / 2, FAR_FACE - 6 * crate, 0.1f);
        arena_await(arena, EVENT_WALL_HALTS, 300);
        ck_assert_int_eq(arena->events[EVENT_OBSTACLE_BROKEN], 6);
    }
}

TEST(a_crowd_is_swept_up_and_dies_only_at_the_far_wall) {
    Text level = {0};
    text_add(&level, SANDBOX PRESS("speed=8"));
    for (int i = 0; i < 40; i++)
        text_format(&level, "%s x=%d.5 y=%d.5\n", i % 8 ? "chaser" : "drone", 10 + i / 8,
                    1 + i % 8);
    text_add(&level, "dozer x=18 y=5\n");
    Arena *arena = open_text(&level);
    arena_await(arena, EVENT_ENEMY_KILLED, 200);
    ck_assert_float_gt(wall_x(arena), FAR_FACE - 5 * TILE);
    watch_for(arena, 300);
    ck_assert_int_eq(arena->events[EVENT_ENEMY_KILLED], 41);
    assert_near(wall_x(arena), scheduled_place(arena->world, wall_of(arena)).x);
}

// Each of these is held back by a body that the wall does not touch.
TEST(a_light_enemy_is_not_crushed_against_a_ship_or_a_heavy_enemy) {
    static const char *const between[] = {"chaser x=7 y=5.5\n",
                                          "swarmer x=8 y=5.5\ndozer x=6.9 y=5.5 asleep\n"};
    for (int i = 0; i < COUNT_OF(between); i++) {
        Text level = {0};
        text_format(&level,
                    SANDBOX "path name=p points=\"9,5.5 4.5,5.5\" pause=9\n"
                            "moving_wall x=9 y=5.5 h=9 path=p speed=3\n%s",
                    between[i]);
        Arena *arena = arena_open_with(level.data, (Setup){.invulnerable = true});
        text_free(&level);
        watch_for(arena, 95);
        ck_assert_int_eq(arena->events[EVENT_CRUSH], 0);
        assert_near(wall_x(arena), 4.5f * TILE);
    }
}

TEST(the_next_point_is_the_corner_ahead_on_the_way_out_and_back) {
    Arena *arena = arena_open(SANDBOX "path name=p points=\"8,2 14,2 14,8\"\n"
                                      "moving_wall x=8 y=2 path=p speed=12\n");
    static const Vec2 TILES[] = {{14, 2}, {14, 8}, {14, 2}, {8, 2}};
    for (int i = 0; i < COUNT_OF(TILES); i++) {
        Vec2 point;
        arena_wait(arena, i == 0 ? 15 : 30);
        ck_assert(moving_wall_next_point(arena->world, wall_of(arena), &point));
        assert_vec2(point, TILES[i].x * TILE, TILES[i].y * TILE);
    }
}

TEST(a_pinned_ship_is_hurt_once_and_the_wall_goes_back_and_keeps_its_beat) {
    Arena *arena = arena_open(SANDBOX "path name=p points=\"8,5.5 1.5,5.5\" pause=0.5\n"
                                      "moving_wall x=8 y=5.5 w=1 h=3 path=p speed=5\n");
    const int hp = arena->ship->hp;
    arena_await(arena, EVENT_PLAYER_HURT, 100);
    ck_assert_int_eq(arena->ship->blow.harm, HARM_FIXTURE);
    assert_near(arena->ship->body.shape.center.x, TILE + SHIP_HALF);
    watch_for(arena, 110);
    assert_near(wall_x(arena), 8 * TILE);
    watch_for(arena, 70);
    ck_assert_float_lt(wall_x(arena), 7 * TILE);
    ck_assert_float_eq_tol(wall_x(arena), scheduled_place(arena->world, wall_of(arena)).x, 0.3f);
    ck_assert_int_eq(arena->ship->hp, hp - 1);
}

TEST(two_walls_that_meet_crush_what_is_between_them_and_so_does_a_shut_gate) {
    Arena *arena = arena_open(
        SANDBOX PRESS("speed=30") "dummy x=12 y=5\n"
                                  "path name=q points=\"20,5.5 8,5.5\"\n"
                                  "moving_wall x=20 y=5.5 w=0.03125 h=9 path=q speed=30\n");
    watch_for(arena, 25);
    ck_assert_int_eq(arena->events[EVENT_ENEMY_KILLED], 1);
    arena = arena_open(SANDBOX PRESS("speed=30") "dummy x=12 y=5\ngate x=16 y=5.5 h=9\n");
    watch_for(arena, 25);
    ck_assert_int_eq(arena->events[EVENT_ENEMY_KILLED], 1);
}

TEST(what_it_pins_at_the_brink_of_a_pit_falls_in) {
    Arena *arena = arena_open(SANDBOX RAM("speed=4") "dummy x=10 y=5.5\npit x=14 y=5.5 w=2 h=9\n");
    watch_for(arena, 120);
    ck_assert_int_eq(arena->events[EVENT_FELL], 1);
    ck_assert_int_eq(arena->events[EVENT_CRUSH], 0);
}

TEST(a_wall_on_a_loop_backs_off_from_what_it_cannot_crush_and_tries_again) {
    Arena *arena = arena_open(SANDBOX "path name=p points=\"8,2 20,2 20,8 8,8\" loop\n"
                                      "moving_wall x=8 y=2 path=p speed=6\n"
                                      "crusher x=14 y=2 facing=90 travel=3 name=c stopped\n");
    arena_await(arena, EVENT_CRUSH, 100);
    float least = INFINITY;
    for (int i = 0; i < 70; i++) {
        watch_for(arena, 1);
        least = min_float(least, wall_x(arena));
    }
    ck_assert_float_eq_tol(least, 11 * TILE, 1);
    ck_assert_int_eq(arena->events[EVENT_CRUSH], 2);
}

TEST(a_pinned_key_slips_out_sideways_or_else_turns_the_wall_back) {
    Arena *arena = arena_open(SANDBOX RAM("speed=15") "key x=12 y=5\n");
    watch_for(arena, 60);
    assert_near(wall_x(arena), 23 * TILE);
    ck_assert(arena->world->pickups.items[0].alive);
    ck_assert_float_lt(arena->world->pickups.items[0].body.shape.center.y, 4 * TILE);

    arena = arena_open(SANDBOX PRESS("speed=15") "key x=12 y=5\nscrap x=12 y=7\n");
    watch_for(arena, 100);
    ck_assert_int_eq(arena->events[EVENT_CRUSH], 1);
    for (int i = 0; i < 2; i++) {
        const Pickup *pickup = &arena->world->pickups.items[i];
        ck_assert_int_eq(pickup->alive, pickup->kind == PICKUP_KEY);
    }
}

TEST(a_wreck_is_pushed_along) {
    Arena *arena = arena_open_with(SANDBOX RAM("speed=6"), (Setup){.player_count = 2});
    ck_assert(world_place_player(arena->world, 1, vec2(10 * TILE, 5.5f * TILE)));
    arena->world->players[1].hp = 0;
    watch_for(arena, 60);
    ck_assert_float_eq_tol(arena->world->players[1].body.shape.center.x, 14.5f * TILE + SHIP_HALF,
                           0.01f);
}

static float slam_damage_against(const char *level) {
    Arena *arena = arena_open(level);
    arena_wait(arena, 1);
    Enemy *dummy = arena_enemy(arena, "dummy");
    slam_shove(arena->world, enemy_ref(arena->world, dummy), vec2(-1, 0), 1, 0);
    arena_wait(arena, 2);
    ck_assert_int_eq(arena->events[EVENT_SLAM], 1);
    ck_assert_int_eq(arena->events[EVENT_HINT], 1);
    return dummy->max_hp - dummy->hp;
}

#define SLAM_TRIAL(to, more)                                                                       \
    SANDBOX "path name=p points=\"8,5.5 " to ",5.5\"\nmoving_wall x=8 y=5.5 h=3 path=p name=m "    \
            "speed=7.5 " more "\ndummy x=9.15 y=5.5 hp=90\n[triggers]\non slam m: hint \"Hit\"\n"

TEST(a_slam_counts_the_speed_of_the_wall_as_well) {
    const float standing = slam_damage_against(SLAM_TRIAL("12", "stopped"));
    assert_near(slam_damage_against(SLAM_TRIAL("12", "")) / standing, (15.0f + 4) / 15);
    assert_near(slam_damage_against(SLAM_TRIAL("6", "")) / standing, (15.0f - 4) / 15);
}

TEST(no_shot_of_any_weapon_gets_past_the_thinnest_and_fastest_wall) {
    const Defs *defs = arena_open(SANDBOX)->world->defs;
    for (int weapon = 0; weapon < defs->weapon_count; weapon++) {
        Text level = {0};
        text_format(&level,
                    "weapons = %s\n" SANDBOX "path name=p points=\"9,5.5 4.5,6.5\"\n"
                    "moving_wall x=9 y=5.5 w=0.03125 h=14 path=p speed=30\n"
                    "turret x=9.6 y=5.5\n",
                    defs->weapons[weapon].name);
        Arena *arena = open_text(&level);
        const World *world = arena->world;
        for (int tick = 0; tick < 200; tick++) {
            arena_fire(arena, 1, (float)(tick * 37 % 140 - 70));
            bool past = false;
            for (int i = 0; i < world->player_bullets.count; i++)
                past |= world->player_bullets.x[i] > wall_x(arena);
            for (int i = 0; i < world->projectiles.count; i++)
                past |= world->projectiles.items[i].alive &&
                        world->projectiles.items[i].body.shape.center.x > wall_x(arena);
            ck_assert_msg(!past, "%s, tick %d", defs->weapons[weapon].name, tick);
        }
        ck_assert_int_eq(arena->events[EVENT_ENEMY_HIT], 0);
        ck_assert_int_eq(arena->events[EVENT_ENEMY_FIRE], 0); // it never saw the ship
    }
}

TEST(a_wall_runs_over_slow_bullets_and_shelters_from_a_blast) {
    Arena *arena = arena_open(SANDBOX "path name=p points=\"8,5.5 20,5.5\" pause=9\n"
                                      "moving_wall x=8 y=5.5 w=0.03125 h=9 path=p speed=30\n"
                                      "dummy x=21 y=5\n");
    for (int i = 0; i < 36; i++)
        arena_enemy_bullet(arena, vec2(12 * TILE + (float)i, 5 * TILE),
                           angle_vector(10 * (float)i));
    arena_wait(arena, 24);
    ck_assert_int_eq(arena->world->enemy_bullets.count, 0);
    blast_queue(arena->world, (Blast){{19.5f * TILE, 5 * TILE}, 100, 5, .player = NO_PLAYER});
    arena_wait(arena, 2);
    ck_assert_int_eq(arena->events[EVENT_ENEMY_HIT], 0);
}

TEST(a_wall_with_health_can_be_shot_away) {
    Arena *arena = arena_open(SANDBOX "path name=p points=\"8,5 8,6\"\n"
                                      "wall x=7.5 y=0 w=1 h=10 path=p hp=5\n");
    arena_fire(arena, 120, 0);
    ck_assert_ptr_null(wall_of(arena));
    arena_move(arena, 90, 1, 0);
    ck_assert_float_gt(arena->ship->body.shape.center.x, 10 * TILE);
}

TEST(enemies_go_round_a_wall_that_has_parked_in_their_way) {
    Arena *arena = arena_open(SANDBOX "path name=p points=\"12,5.5 8,5.5\" pause=60\n"
                                      "moving_wall x=12 y=5.5 h=6 path=p speed=10\n"
                                      "chaser x=18 y=5.5\n");
    arena_await(arena, EVENT_PLAYER_HURT, 300);
}

TEST(nothing_spawns_inside_a_wall_that_has_parked_on_its_spot) {
    Arena *arena = arena_open(SANDBOX "path name=p points=\"8,5.5 14,5.5\" pause=60\n"
                                      "moving_wall x=8 y=5.5 w=2 h=2 path=p speed=10\n"
                                      "dummy x=14 y=5.5 wave=a\ncrate x=14 y=5 wave=b\n"
                                      "[triggers]\non start: spawn a\non time 1: spawn b\n");
    watch_for(arena, 120);
    ck_assert(enemy_is_present(arena_enemy(arena, "dummy")));
    ck_assert_ptr_nonnull(arena_obstacle(arena, "crate"));
}
