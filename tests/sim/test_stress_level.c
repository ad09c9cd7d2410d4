#include "sim/query.h"
#include "support/test.h"

TEST(the_stress_level_holds_ten_thousand_bullets_and_spares_a_ship_at_the_start) {
    Diagnostics diagnostics = {0};
    Defs *defs = defs_load("assets/defs", NULL, &diagnostics);
    Level *level = level_load("levels/stress.lvl", defs, &diagnostics);
    World *world = world_create(level, defs, &(Setup){1, DIFFICULTY_NORMAL, .player_count = 1});
    while (world->progress.tick < 13 * TICKS_PER_SECOND)
        world_step(world, &(Command){0});
    ck_assert_int_ge(world->enemy_bullets.count, 10000);
    ck_assert_int_eq(world->progress.damage_taken, 0);
    world_free(world);
    level_free(level);
    free(defs);
    diagnostics_free(&diagnostics);
}
