// What the guide says to do next, and the way that it shows.
#include "view/guide/guide.h"

#include "base/math/rng.h"
#include "sim/query.h"
#include "support/shipped_defs.h"
#include "support/test.h"

// A gate lies between the ship and the exit.
#define HALL                                                                                       \
    "goal = exit\n[map]\n"                                                                         \
    "........#...\n"                                                                               \
    "....P...A..X\n"                                                                               \
    "........#...\n"
#define GATE HALL "[legend]\nA = gate name=a\n[objects]\n"

typedef struct {
    Defs *defs;
    Level *level;
    World *world;
    Guide *guide;
    const Advice *advice;
} Tour;

static void run(const Tour *tour, int ticks, Command command) {
    for (int i = 0; i < ticks; i++) {
        world_step(tour->world, &command);
        guide_tick(tour->guide, tour->world);
    }
}

static void end_level(const Tour *tour) {
    if (tour->world) {
        world_free(tour->world);
        level_free(tour->level);
    }
}

static void visit(Tour *tour, const char *text) {
    Diagnostics diagnostics = {0};
    if (!tour->defs)
        *tour = (Tour){.defs = shipped_defs_load(), .guide = guide_create()};
    end_level(tour);
    tour->level = level_parse("a.lvl", text, strlen(text), tour->defs, &diagnostics);
    diagnostics_print(&diagnostics, stderr);
    diagnostics_free(&diagnostics);
    ck_assert_ptr_nonnull(tour->level);
    tour->world = world_create(tour->level, &(Setup){.player_count = 1, .invulnerable = true});
    tour->advice = guide_advice(tour->guide);
    guide_reset(tour->guide);
    run(tour, 4, (Command){0});
}

static void leave(const Tour *tour) {
    end_level(tour);
    guide_free(tour->guide);
    defs_free(tour->defs);
}

static Vec2 trail_end(const Tour *tour) {
    ck_assert_int_gt(tour->advice->trail.count, 1);
    return tour->advice->trail.points[tour->advice->trail.count - 1];
}

TEST(a_shut_gate_leads_to_what_opens_it) {
    static const struct {
        const char *level;
        Errand errand;
        float x;
    } CASES[] = {
        {GATE "turret x=.5 y=.5 name=t\nchaser x=3 y=2 wave=w\n[triggers]\n"
              "on dead t after 1: spawn w\non dead w: open a\n",
         ERRAND_KILL, 0.5f},
        {GATE "plate x=1.5 y=.5 opens=a\n", ERRAND_PRESS, 1.5f},
        {GATE "plate x=1.5 y=.5 opens=a hold\n", ERRAND_WEIGH, 1.5f},
        {GATE "area x=1.5 y=.5 name=z\nchaser x=3 y=2 wave=w\n[triggers]\n"
              "on enter z: spawn w\non left w 0: add n\non count n 1: open a\n",
         ERRAND_GO, 1.5f},
        {GATE "scrap x=.5 y=.5 name=s\narea x=6 y=.5 name=z\n[triggers]\n"
              "on enter z and taken s: open a\n",
         ERRAND_TAKE, 0.5f},
        {GATE "dummy x=2.5 y=.5\n[triggers]\non slam: open a\n", ERRAND_SLAM, 2.5f},
        {GATE "[triggers]\non time 9: open a\n", ERRAND_WAIT, 8.5f},
        {GATE "[triggers]\non pulse: add n\non count n 1: open a\n", ERRAND_PULSE, 8.5f},
        {HALL "[legend]\nA = door color=red\n[objects]\nkey x=.5 y=.5 color=red\n"
              "key x=2.5 y=.5 color=blue\n",
         ERRAND_KEY, 0.5f},
        {HALL "[legend]\nA = door\n[objects]\nturret x=1.5 y=.5 drops=key\n", ERRAND_KILL, 1.5f},
        {"goal = destroy\n[map]\n....P.....\n..........\n..........\n[objects]\ngenerator x=8.5 "
         "y=1.5\n"
         "gate x=8.5 y=1.5 w=2 h=2 name=a\nplate x=1.5 y=.5 opens=a\n",
         ERRAND_PRESS, 1.5f},
        {HALL "[legend]\nA = cracked_wall\n", ERRAND_SLAM, 8.5f},
        {GATE "pit x=2.5 y=1.5 w=1 h=3\nturret x=.5 y=.5 name=t\n[triggers]\non dead t: open a\n",
         ERRAND_KILL, 0.5f},
    };
    Tour tour = {0};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        visit(&tour, CASES[i].level);
        const Chore *both[] = {&tour.advice->next, &tour.advice->unlock};
        for (int j = 0; j < COUNT_OF(both); j++) {
            if (j == 1 && strstr(CASES[i].level, "cracked"))
                continue;
            ck_assert_msg(both[j]->target_count == 1 && both[j]->opens_way &&
                              both[j]->targets[0].errand == CASES[i].errand,
                          "case %d", i);
            assert_near(both[j]->targets[0].shape.center.x, CASES[i].x * TILE);
        }
        ck_assert_int_gt(tour.advice->trail.count, 1);
    }
    leave(&tour);
}

TEST(a_gate_counts_those_that_must_still_die_and_the_way_goes_on_once_it_opens) {
    Tour tour = {0};
    visit(&tour, GATE "dummy x=.5 y=.5 name=d\ndummy x=2 y=.5 name=d\ndummy x=.5 y=2 name=d\n"
                      "[triggers]\non left d 1: open a\n");
    ck_assert(tour.advice->unlock.left == 2 && !tour.advice->unlock.more_follow);
    tour.world->enemies.items[0].alive = false;
    run(&tour, 1, (Command){0});
    ck_assert_int_eq(tour.advice->unlock.left, 1);
    tour.world->enemies.items[1].alive = false;
    run(&tour, 30, (Command){0});
    ck_assert(tour.advice->next.need.sort == NEED_EXIT && tour.advice->gate_shown == 0);
    leave(&tour);
}

TEST(a_gate_in_an_arena_has_no_tag_once_the_fight_with_the_boss_is_on) {
#define ARENA                                                                                      \
    "[map]\n............#.\n............#.\n..........P.A.\n............#.\n"                      \
    "[legend]\nA = gate name=a\n[objects]\noverseer x=2.5 y=2\n"                                   \
    "[triggers]\non phase boss 2: open a\n"
    Tour tour = {0};
    visit(&tour, "goal = clear\n" ARENA);
    run(&tour, 60, (Command){0});
    ck_assert_float_gt(tour.advice->gate_shown, 0);
    visit(&tour, "goal = boss\n" ARENA);
    run(&tour, 60, (Command){0});
    assert_near(tour.advice->gate_shown, 0);
    leave(&tour);
}

TEST(a_door_whose_key_lies_behind_it_is_passed_by_another_gate) {
    Tour tour = {0};
    visit(&tour, "goal = exit\n[map]\n..P.D.X\n....#..\n....A..\n"
                 "[legend]\nD = door\nA = gate name=a\n[objects]\nkey x=5.5 y=.5\n"
                 "plate x=.5 y=2.5 opens=a\n");
    ck_assert_int_eq(tour.advice->next.need.sort, NEED_PLATES);
    leave(&tour);
}

TEST(the_way_takes_a_teleporter_and_starts_a_stopped_one) {
#define ISLANDS "goal = exit\n[map]\nP.....#....\n......#...X\n[objects]\narea x=8 y=1 name=far\n"
    Tour tour = {0};
    visit(&tour, ISLANDS "teleporter x=2.5 y=1.5 to=back\narea x=.5 y=1.5 name=back\n"
                         "teleporter x=4.5 y=.5 to=far\n");
    ck_assert(tour.advice->ends_at_pad && tour.advice->next.need.sort == NEED_EXIT);
    assert_vec2(trail_end(&tour), 4.5f * TILE, 0.5f * TILE);
    visit(&tour, ISLANDS "teleporter x=4.5 y=.5 to=far name=t stopped\nplate x=2.5 y=1.5 name=p\n"
                         "[triggers]\non pressed p: start t\n");
    ck_assert(!tour.advice->ends_at_pad && tour.advice->next.need.sort == NEED_PRESS);
    leave(&tour);
}

TEST(the_way_keeps_out_of_secrets_pits_and_what_loses_the_level) {
#define BEND "goal = exit\n[map]\nP.A.X\n..#..\n..#..\n.....\n[legend]\nA = "
    static const char *const LEVELS[] = {
        BEND "false_wall\n",
        BEND "secret\n",
        BEND "pit\n",
        BEND "gate\n",
        BEND "area name=z\n[triggers]\non enter z: lose\n",
        BEND "gate name=a\n[objects]\nsecret x=.5 y=3.5 name=s\n[triggers]\non found s: open a\n"};
    Tour tour = {0};
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        visit(&tour, LEVELS[i]);
        float lowest = 0;
        for (int j = 0; j < tour.advice->trail.count; j++)
            lowest = max_float(lowest, tour.advice->trail.points[j].y);
        ck_assert_msg(lowest > 3 * TILE && tour.advice->unlock.target_count == 0, "level %d", i);
    }
    leave(&tour);
}

TEST(a_script_leads_to_what_wins_it_and_a_gap_off_the_grid_is_found) {
    Tour tour = {0};
    visit(&tour, "goal = script\n[map]\nP.......\n........\n........\n[objects]\n"
                 "wall x=4 y=0 w=.125 h=1.25\nwall x=4 y=2.25 w=.125 h=.75\n"
                 "area x=7.5 y=.5 name=z\n[triggers]\non enter z: win\n");
    ck_assert_float_gt(trail_end(&tour).x, 6.5f * TILE);
    leave(&tour);
}

// The stick follows the trail's first leg, as a player would.
TEST(a_ship_that_follows_the_trail_gets_through_a_random_maze) {
    enum { SIDE = 13 };
    Tour tour = {0};
    Rng rng = rng_seeded(7);
    for (int round = 0; round < 4; round++) {
        Text text = {0};
        text_add(&text, "goal = exit\n[map]\n");
        for (int y = 0; y < SIDE; y++) {
            const int gap = rng_int(&rng, 0, SIDE - 1);
            for (int x = 0; x < SIDE; x++)
                text_add(&text, x + y == 0                ? "P"
                                : x + y == 2 * (SIDE - 1) ? "X"
                                : y % 2 && x != gap       ? "#"
                                                          : ".");
            text_add(&text, "\n");
        }
        visit(&tour, text.data);
        for (int tick = 0; tick < 1500 && tour.world->progress.outcome != OUTCOME_WON; tick++) {
            const Trail *trail = &tour.advice->trail;
            ck_assert_int_gt(trail->count, 1);
            const Vec2 way = vec2_direction(trail->points[0], trail->points[1]);
            run(&tour, 1,
                (Command){.move_x = (int8_t)(way.x * 127), .move_y = (int8_t)(way.y * 127)});
        }
        ck_assert_int_eq(tour.world->progress.outcome, OUTCOME_WON);
        text_free(&text);
    }
    leave(&tour);
}

TEST(a_large_map_is_searched_a_part_at_a_time_and_the_world_is_untouched) {
    enum { SIDE = 100 };
    Text text = {0};
    text_add(&text, "goal = exit\n[map]\n");
    for (int i = 0; i < SIDE * SIDE; i++)
        text_format(&text, "%c%s",
                    i == 0                 ? 'P'
                    : i == SIDE * SIDE - 1 ? 'X'
                                           : '.',
                    (i + 1) % SIDE ? "" : "\n");
    Tour tour = {0};
    visit(&tour, text.data);
    ck_assert(guide_is_searching(tour.guide));
    const Hash before = world_hash(tour.world);
    for (int tick = 0; tick < 4 * SIDE * SIDE / GUIDE_NODES_PER_TICK; tick++)
        guide_tick(tour.guide, tour.world);
    ck_assert(!guide_is_searching(tour.guide) && tour.advice->trail.beyond > 0);
    ck_assert(world_hash(tour.world) == before);
    text_free(&text);
    leave(&tour);
}
