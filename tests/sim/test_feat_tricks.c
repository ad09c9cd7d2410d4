// The tricks that feats measure, as the real rules bring them about.
#include "profile/career/tricks.h"
#include "sim/arena.h"

// Pins die of any slam, and do not move until they are shoved.
#define PINS "goal = none\n[enemy pin]\nlike = chaser\nspeed = 0\nhp = 1\n"
#define THREE "pin x=5.5 y=5.5\npin x=6.5 y=5.5\npin x=7.5 y=5.5\n"

typedef struct {
    Arena *arena;
    Tricks tricks;
} Watched;

static Watched watch(const char *level, const char *ship) {
    Setup setup = {.difficulty = DIFFICULTY_NORMAL, .player_count = 1};
    string_set(setup.loadouts[0].ship, NAME_SIZE, ship);
    return (Watched){.arena = arena_open_with(level, setup)};
}

static void play(Watched *watched, int ticks, Vec2 move, float aim, unsigned buttons) {
    for (int i = 0; i < ticks; i++) {
        arena_play(watched->arena, 1, move, aim, buttons);
        tricks_follow(&watched->tricks, watched->arena->world);
    }
}

static void press(Watched *watched, unsigned button, float aim, int then_wait) {
    play(watched, 1, vec2(0, 0), aim, button);
    play(watched, then_wait, vec2(0, 0), aim, 0);
}

TEST(a_dash_gets_the_credit_for_all_that_it_sets_flying) {
    Watched watched = watch(PINS ROOM THREE, "tug");
    press(&watched, BUTTON_DASH, 0, 120);
    const int *best = watched.tricks.best;
    ck_assert_int_eq(best[FIGURE_DASH_KILLS], 3);
    ck_assert_int_ge(best[FIGURE_LONG_SHOT], 8);
    ck_assert_int_eq(best[FIGURE_PULSE_KILLS] + best[FIGURE_PIT_KILLS] + best[FIGURE_LAST_STAND] +
                         best[FIGURE_OWN_WALL_SLAMS] + best[FIGURE_SWING_KILLS],
                     0);
}

TEST(a_second_dash_takes_no_credit_for_what_is_still_flying) {
    Watched watched = watch(PINS ROOM THREE, "tug");
    press(&watched, BUTTON_DASH, 0, 13);
    press(&watched, BUTTON_DASH, 180, 120);
    ck_assert_int_eq(watched.arena->events[EVENT_DASH], 2);
    ck_assert_int_eq(watched.arena->world->progress.slams, 3);
    ck_assert_int_eq(watched.tricks.best[FIGURE_DASH_KILLS], 0);
}

TEST(a_pulse_on_the_last_point_of_hull_counts_for_both) {
    Watched watched = watch(PINS ROOM "pin x=2 y=5.5\npin x=3.5 y=2\n", "tug");
    watched.arena->ship->pulse = 1;
    watched.arena->ship->hp = 1;
    press(&watched, BUTTON_PULSE, 0, 90);
    ck_assert_int_eq(watched.tricks.best[FIGURE_PULSE_KILLS], 2);
    ck_assert_int_eq(watched.tricks.best[FIGURE_LAST_STAND], 2);
    ck_assert_int_eq(watched.tricks.best[FIGURE_DASH_KILLS], 0);
}

TEST(a_pit_counts_enemies_within_one_chain_and_no_crates) {
    Watched watched = watch(PINS ROOM "pit x=8.5 y=5.5 w=3 h=9\npin x=5.5 y=5.5\n"
                                      "pin x=5.5 y=2.5\ncrate x=5.5 y=8.5\n",
                            "tug");
    for (int row = 0; row < 3; row++) {
        ck_assert(world_place_player(watched.arena->world, 0,
                                     vec2(3.5f * TILE, (2.5f + 3 * (float)row) * TILE)));
        press(&watched, BUTTON_DASH, 0, 100);
    }
    ck_assert_int_eq(watched.arena->events[EVENT_FELL], 3);
    ck_assert_int_eq(watched.tricks.best[FIGURE_PIT_KILLS], 1);
}

TEST(a_live_wall_cracks_plating_and_shatters_the_chilled) {
    Watched watched =
        watch(PINS ROOM "live_wall x=8.5 y=5.5 w=1 h=9\npin x=5.5 y=5.5 plating=3\n", "tug");
    arena_enemy(watched.arena, "pin")->chilled = 200;
    press(&watched, BUTTON_DASH, 0, 60);
    ck_assert_int_eq(watched.tricks.best[FIGURE_LIVE_SLAMS], 1);
    ck_assert_int_eq(watched.tricks.best[FIGURE_CRACKS], 1);
    ck_assert_int_eq(watched.tricks.best[FIGURE_SHATTERS], 1);
}

TEST(a_bumper_counts_what_was_shoved_and_not_the_ship) {
    Watched watched = watch(PINS ROOM "bumper x=5.5 y=5.5\n", "tug");
    press(&watched, BUTTON_DASH, 0, 30);
    ck_assert_int_gt(watched.arena->events[EVENT_BUMPED], 0);
    ck_assert_int_eq(watched.tricks.best[FIGURE_BOUNCES], 0);
    watched = watch(PINS ROOM "pin x=5.5 y=5.5\nbumper x=10.5 y=5.5\n", "tug");
    press(&watched, BUTTON_DASH, 0, 30);
    ck_assert_int_eq(watched.tricks.best[FIGURE_BOUNCES], 1);
}

TEST(an_explosion_counts_what_it_kills) {
    Watched watched =
        watch(PINS ROOM "barrel x=10.5 y=5.5\npin x=10.5 y=4.3\npin x=10.5 y=6.7\n", "tug");
    play(&watched, 120, vec2(0, 0), 0, BUTTON_FIRE);
    ck_assert_int_eq(watched.tricks.best[FIGURE_BLAST_KILLS], 2);
}

TEST(a_masons_wall_counts_the_slams_against_it) {
    Watched watched = watch(PINS ROOM "pin x=12.5 y=5.5\n", "mason");
    watched.arena->ship->walls[0] =
        (BuiltWall){.shape = shape_box(15 * TILE, 3 * TILE, 15.4f * TILE, 8 * TILE), .life = 200};
    world_refresh(watched.arena->world);
    ck_assert(world_place_player(watched.arena->world, 0, vec2(10.5f * TILE, 5.5f * TILE)));
    watched.arena->ship->pulse = 1;
    press(&watched, BUTTON_PULSE, 0, 60);
    ck_assert_int_eq(watched.tricks.best[FIGURE_OWN_WALL_SLAMS], 1);
}

TEST(a_hooks_catch_counts_its_kills) {
    Watched watched = watch(PINS ROOM "pin x=6.5 y=5.5\n", "hook");
    play(&watched, 60, vec2(0, 0), 0, BUTTON_DASH);
    play(&watched, 90, vec2(0, 0), 180, 0);
    ck_assert_int_eq(watched.arena->events[EVENT_HOOKED], 1);
    ck_assert_int_eq(watched.arena->world->progress.slams, 1);
    ck_assert_int_eq(watched.tricks.best[FIGURE_SWING_KILLS], 1);
}

TEST(a_comet_counts_only_the_kills_after_its_second_rebound) {
    Watched watched =
        watch(PINS "[map]\n#########\n#...P...#\n#########\n[objects]\npin x=6.5 y=1.5\n", "comet");
    press(&watched, BUTTON_DASH, 0, 90);
    ck_assert_int_eq(watched.tricks.best[FIGURE_DASH_KILLS], 1);
    ck_assert_int_eq(watched.tricks.best[FIGURE_REBOUND_KILLS], 0);
    watched = watch(PINS "[map]\n#########\n#.......#\n#.......#\n#.......#\n#......P#\n#.......#\n"
                         "#########\n[objects]\npin x=5.5 y=4.2\n",
                    "comet");
    press(&watched, BUTTON_DASH, 45, 90);
    ck_assert_int_eq(watched.tricks.best[FIGURE_REBOUND_KILLS], 1);
}
