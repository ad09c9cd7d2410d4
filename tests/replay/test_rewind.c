#include "base/math/angle.h"
#include "replay/rewind.h"
#include "support/test.h"

enum { TICKS = 1500 };

typedef struct {
    Defs *defs;
    Level *level;
    World *world;
    Rewind *rewind;
    Rng rng;
    Hash hashes[TICKS + 1]; // by tick
} Fight;

static Fight *fight_create(void) {
    static const char LEVEL[] = "[map]\n"
                                "############\n"
                                "#P...B..g..#\n"
                                "#..o....!.t#\n"
                                "#c....#...c#\n"
                                "############\n";
    Diagnostics diagnostics = {0};
    Fight *fight = NEW(Fight);
    fight->defs = defs_load("assets/defs", &diagnostics);
    fight->level = level_parse("fight.lvl", LEVEL, sizeof LEVEL - 1, fight->defs, &diagnostics);
    diagnostics_free(&diagnostics);
    fight->world =
        world_create(fight->level, &(Setup){.seed = 1, .player_count = 2, .invulnerable = true});
    fight->rewind = rewind_create();
    fight->hashes[0] = world_hash(fight->world);
    return fight;
}

static void fight_free(Fight *fight) {
    rewind_free(fight->rewind);
    world_free(fight->world);
    level_free(fight->level);
    defs_free(fight->defs);
    free(fight);
}

// The commands never repeat, so a rewind that kept undone ticks would show.
static void play(Fight *fight, int ticks) {
    for (int i = 0; i < ticks; i++) {
        Command commands[2];
        for (int player = 0; player < 2; player++) {
            const float heading = rng_float(&fight->rng, 0, 360);
            commands[player] =
                command_make(angle_vector(heading), 2 * heading, rng_next(&fight->rng) % 16);
        }
        rewind_record(fight->rewind, fight->world, commands);
        world_step(fight->world, commands);
        fight->hashes[fight->world->progress.tick] = world_hash(fight->world);
    }
}

static void assert_rewinds(Fight *fight, int asked, int expected) {
    const int tick = fight->world->progress.tick - expected;
    ck_assert_int_eq(rewind_back(fight->rewind, fight->world, asked), expected);
    ck_assert_int_eq(fight->world->progress.tick, tick);
    ck_assert(world_hash(fight->world) == fight->hashes[tick]);
}

TEST(a_rewind_gives_back_the_very_state_across_every_snapshot) {
    Fight *fight = fight_create();
    play(fight, 242);
    for (int i = 0; i < 4; i++)
        assert_rewinds(fight, 1, 1);
    assert_rewinds(fight, 118, 118);
    assert_rewinds(fight, 500, 120);
    assert_rewinds(fight, 1, 0);
    fight_free(fight);
}

TEST(a_rewind_reaches_ten_seconds_and_no_farther) {
    static const int PLAYED[] = {840, 841, 959, 1080};
    for (int i = 0; i < COUNT_OF(PLAYED); i++) {
        Fight *fight = fight_create();
        play(fight, PLAYED[i]);
        ck_assert_int_eq(rewind_available(fight->rewind), 600);
        assert_rewinds(fight, 9999, 600);
        assert_rewinds(fight, 1, 0);
        fight_free(fight);
    }
}

TEST(playing_on_after_a_rewind_replaces_the_old_future) {
    Fight *fight = fight_create();
    play(fight, 900);
    assert_rewinds(fight, 300, 300);
    play(fight, 250);
    assert_rewinds(fight, 70, 70);
    assert_rewinds(fight, 9999, 480);
    fight_free(fight);
}
