// The clock and the counter that the HUD shows for triggers that end a level.
#include "support/shipped_defs.h"
#include "support/test.h"
#include "view/hud/stakes.h"

#define ROOM "[map]\nP.........\n[objects]\ndummy x=8 y=0.5 name=guard\n[triggers]\n"

typedef struct {
    Stakes stakes;
    int end_tick;
} Seen;

// What the HUD has after a second, and when the level then really ends.
static Seen watch(const Defs *defs, const char *text) {
    Diagnostics diagnostics = {0};
    Level *level = level_parse("a", text, strlen(text), defs, &diagnostics);
    World *world = world_create(level, &(Setup){.player_count = 1});
    Seen seen = {0};
    for (int tick = 1; tick <= 600; tick++) {
        world_step(world, &(Command){0});
        if (tick != TICKS_PER_SECOND)
            continue;
        seen.stakes = stakes_of(world);
    }
    seen.end_tick = world->progress.end_tick;
    world_free(world);
    level_free(level);
    return seen;
}

TEST(the_clock_runs_out_on_the_tick_that_ends_the_level) {
    static const char *const LEVELS[] = {
        ROOM "on time 6: lose\non time 9: win\n",
        ROOM "on start after 2: wait 1, hint \"Run\", wait 3, lose\n",
        ROOM "on start: wait 2, wait 4, lose\n",
        ROOM "on time 5 and not dead guard after 1: lose\n",
    };
    Defs *defs = shipped_defs_load();
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        const Seen seen = watch(defs, LEVELS[i]);
        ck_assert(seen.stakes.clock_loses);
        ck_assert_int_eq(TICKS_PER_SECOND + seen.stakes.ticks_left, seen.end_tick);
    }
    ck_assert_int_eq(watch(defs, ROOM "on time 2: win\n").stakes.ticks_left, -1);
    ck_assert_int_eq(watch(defs, ROOM "on time 6 and dead guard: lose\n").stakes.ticks_left, -1);
    defs_free(defs);
}

TEST(a_winning_trigger_shows_its_counter) {
    Defs *defs = shipped_defs_load();
    const Seen seen = watch(defs, ROOM "on start: set n 3\non count n 9: lose\n"
                                       "on count n 5 and dead guard: win\n");
    ck_assert(seen.stakes.count == 3 && seen.stakes.count_needed == 5);
    defs_free(defs);
}
