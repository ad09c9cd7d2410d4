#include "sim/query.h"
#include "sim/weapons/bullets.h"
#include "support/test.h"

TEST(the_stress_level_reaches_its_scale_and_spares_a_ship_at_the_start) {
    Diagnostics diagnostics = {0};
    Defs *defs = defs_load("assets/defs", &diagnostics);
    Level *level = level_load("levels/stress.lvl", defs, &diagnostics);
    World *world = world_create(level, &(Setup){1, DIFFICULTY_NORMAL, .player_count = 1});
    while (world->progress.tick < 14 * TICKS_PER_SECOND)
        world_step(world, &(Command){0});

    int moving = 0, in_view = 0;
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        moving += enemy_is_present(enemy) && !vec2_is_zero(enemy->body.velocity);
    }
    const Shape view = shape_rect(level->start, vec2(20 * TILE, 11 * TILE));
    for (int i = 0; i < world->enemy_bullets.count; i++)
        in_view += shape_contains(&view, bullet_position(&world->enemy_bullets, i));
    ck_assert_int_ge(world->enemy_bullets.count, 100000);
    ck_assert_int_ge(moving, 2000);
    ck_assert_int_lt(in_view, 4000);
    ck_assert_int_eq(world->progress.damage_taken, 0);
    world_free(world);
    level_free(level);
    defs_free(defs);
    diagnostics_free(&diagnostics);
}
