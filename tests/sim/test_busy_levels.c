// Levels that ask for the same work thousands of times in a tick. These count the work done.
#include "sim/arena.h"
#include "sim/contact/rule_passes.h"

static Arena *open_repeating(const char *head, const char *line, int times) {
    Text text = {0};
    text_add(&text, head);
    for (int i = 0; i < times; i++)
        text_add(&text, line);
    Arena *arena = arena_open(text.data);
    text_free(&text);
    return arena;
}

static int64_t candidates_against(const World *world, Group group) {
    int64_t sum = 0;
    for (int rule = 0; rule < rule_count(); rule++)
        if (rule_report(world, rule).b == group)
            sum += rule_report(world, rule).stats.candidates;
    return sum;
}

TEST(moving_walls_are_not_tested_against_each_other) {
    Arena *arena =
        open_repeating(SANDBOX "path name=p points=\"10,5 20,5\"\n", "wall x=10 y=5 path=p\n", 50);
    arena_wait(arena, 30);
    assert_near(arena_obstacle(arena, "moving_wall")->body.shape.center.x, 11 * TILE);
    ck_assert_int_eq(candidates_against(arena->world, GROUP_WALL_SWEEP), 0);
}

TEST(a_pile_of_crates_on_a_pile_of_teleporters_is_not_every_pair) {
    enum { PILE = 200 };
    Arena *arena = open_repeating(SANDBOX, "crate x=12 y=5\nteleporter x=12 y=5 r=3\n", PILE);
    arena_wait(arena, 1);
    const int64_t candidates = candidates_against(arena->world, GROUP_TELEPORTER);
    ck_assert(candidates > PILE && candidates < PILE * PILE / 2);
}

TEST(only_the_last_teleport_of_a_tick_is_made) {
    Arena *arena = arena_open(SANDBOX "area x=10 y=3 name=a\narea x=20 y=7 name=b\n[triggers]\n"
                                      "on start: teleport a, teleport a\n"
                                      "on start: teleport b, teleport nowhere\n");
    arena_wait(arena, 3);
    ck_assert_int_eq(arena->events[EVENT_TELEPORTED], 1);
    assert_near(arena->ship->body.shape.center.x, 20 * TILE);
}

TEST(a_wave_is_called_for_100000_objects_a_tick_at_most) {
    Text text = {0};
    text_add(&text, SANDBOX);
    for (int i = 0; i < 500; i++)
        text_add(&text, "scrap x=20 y=5 wave=w delay=9\n");
    text_add(&text, "[triggers]\n");
    Arena *arena = open_repeating(text.data, "on start every 0.1: spawn w\n", 250);
    const NameState *wave = &arena->world->names[0];
    arena_wait(arena, 1);
    ck_assert_int_eq(wave->spawned, 200);
    arena_wait(arena, 6);
    ck_assert_int_eq(wave->spawned, 400);
    text_free(&text);
}
