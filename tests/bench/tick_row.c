#include "bench/tick_row.h"

#include <stdio.h>

#include "base/math/angle.h"
#include "bench/measure.h"
#include "bench/pair_rows.h"
#include "sim/query.h"
#include "sim/weapons/bullets.h"

enum {
    SIDE = 128, // tiles, as `uniform` has at this size
    BULLETS = 10000,
    PLAYER_BULLETS = 3000,
    ENEMIES = 500,
    WALLS = 120,
    OBSTACLES = 80,
    SPOT_TILES = 4, // each thing has a square of this side to itself
    TICKS_PER_ROUND = 40,
    BULLET_LIFE = 600,
};

static void write_map(Text *text) {
    text_add(text, "goal = none\n[map]\n");
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++)
            text_add(text, x == SIDE / 2 && y == SIDE / 2 ? "P" : ".");
        text_add(text, "\n");
    }
}

static void write_objects(Text *text) {
    static const char *const KINDS[] = {"chaser", "gunner", "swarmer", "chaser",  "turret",
                                        "drone",  "gunner", "sniper",  "charger", "shielder"};
    enum { SPOTS_A_ROW = SIDE / SPOT_TILES, SCATTERING_PRIME = 389 };
    text_add(text, "[objects]\n");
    for (int i = 0; i < WALLS + OBSTACLES + ENEMIES; i++) {
        const int spot = i * SCATTERING_PRIME % (SPOTS_A_ROW * SPOTS_A_ROW);
        const int x = spot % SPOTS_A_ROW * SPOT_TILES + 1, y = spot / SPOTS_A_ROW * SPOT_TILES + 1;
        if (i < WALLS)
            text_format(text, "wall x=%d y=%d w=%d h=%d\n", x, y, 1 + i % 3, 1 + i / 3 % 3);
        else if (i < WALLS + OBSTACLES)
            text_format(text, "%s x=%d y=%d\n", i % 2 ? "crate" : "pillar", x + 1, y + 1);
        else
            text_format(text, "%s x=%d y=%d\n", KINDS[i % COUNT_OF(KINDS)], x + 1, y + 1);
    }
}

static Level *arena_create(const Defs *defs, Diagnostics *diagnostics) {
    Text text = {0};
    write_map(&text);
    write_objects(&text);
    Level *level = level_parse("arena.lvl", text.data, text.length, defs, diagnostics);
    text_free(&text);
    return level;
}

// With the sizes and speeds of `uniform`, anywhere outside the walls.
static void add_bullet(World *world, Bullets *bullets, int weapon, Rng *rng) {
    const WallFilter walls = world_walls(world, BLOCKS_SHOTS);
    Shape bullet = shape_circle(vec2(0, 0), rng_float(rng, 2, MAX_BULLET_RADIUS));
    do {
        bullet.center.x = rng_float(rng, 0, SIDE * TILE);
        bullet.center.y = rng_float(rng, 0, SIDE * TILE);
    } while (walls_overlap(&walls, &bullet));
    const Vec2 heading = angle_vector(rng_float(rng, 0, 360));
    bullets_add(bullets, bullet.center, vec2_scale(heading, rng_float(rng, 3, 15)), bullet.half.x,
                (BulletInfo){.life = BULLET_LIFE, .damage = 1, .weapon = weapon});
}

// Runs between ticks and is not timed. It refills the world so that each tick has the full load.
static void replenish(World *world, Rng *rng) {
    while (world->player_bullets.count < PLAYER_BULLETS)
        add_bullet(world, &world->player_bullets, 0, rng);
    while (world->enemy_bullets.count < BULLETS - PLAYER_BULLETS)
        add_bullet(world, &world->enemy_bullets, NO_KIND, rng);
    for (int i = 0; i < world->enemies.count; i++)
        world->enemies.items[i].hp = world->enemies.items[i].max_hp = 1000;
    for (int i = 0; i < world->obstacles.count; i++)
        if (world->obstacles.items[i].max_hp > 0)
            world->obstacles.items[i].hp = world->obstacles.items[i].max_hp = 1000;
}

// The ship flies in circles, so that the enemies keep needing new paths.
static double time_ticks(World *world, Rng *rng) {
    double total = 0;
    for (int i = 0; i < TICKS_PER_ROUND; i++) {
        const float heading = (float)world->progress.tick;
        const Command command = command_make(angle_vector(heading), heading, BUTTON_FIRE);
        replenish(world, rng);
        const double start = cpu_ms();
        world_step(world, &command);
        total += cpu_ms() - start;
    }
    return total / TICKS_PER_ROUND;
}

typedef struct {
    double ours_ms, chipmunk_ms;
    int enemies, allocations;
} TickRow;

static TickRow measure_row(World *world) {
    TickRow row = {0};
    Rng rng = rng_seeded(1);
    ChipmunkTuning tuning;
    Runner chipmunk = runner_with_tuned_chipmunk(LAYOUT_UNIFORM, BULLETS, &tuning);
    double our_times[ROUNDS], chipmunk_times[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        const int64_t before = allocation_count();
        our_times[round] = time_ticks(world, &rng);
        row.allocations += (int)(allocation_count() - before);
        chipmunk_times[round] = runner_time(&chipmunk, TICKS_PER_ROUND);
    }
    runner_free(&chipmunk);
    row.ours_ms = median_ms(our_times, ROUNDS);
    row.chipmunk_ms = median_ms(chipmunk_times, ROUNDS);
    for (int i = 0; i < world->enemies.count; i++)
        row.enemies += enemy_is_present(&world->enemies.items[i]);
    return row;
}

static void print_row(TickRow row, bool json) {
    if (json)
        printf("{\"scene\":\"world_step\",\"bullets\":%d,\"enemies\":%d,\"ours_ms\":%.5f,"
               "\"chipmunk_ms\":%.5f,\"allocations\":%d}\n",
               BULLETS, row.enemies, row.ours_ms, row.chipmunk_ms, row.allocations);
    else
        printf("\nworld_step with %d bullets and %d enemies: %.3f ms, %.2f times Chipmunk's pairs "
               "on uniform (%.3f ms); %d allocations\n",
               BULLETS, row.enemies, row.ours_ms, row.ours_ms / row.chipmunk_ms, row.chipmunk_ms,
               row.allocations);
}

bool tick_row_run(bool json) {
    Diagnostics diagnostics = {0};
    Defs *defs = defs_load("assets/defs", NULL, &diagnostics);
    Level *level = defs ? arena_create(defs, &diagnostics) : NULL;
    bool ok = false;
    if (level) {
        const Setup setup = {1, DIFFICULTY_NORMAL, .player_count = 1, .invulnerable = true};
        World *world = world_create(level, defs, &setup);
        const TickRow row = measure_row(world);
        print_row(row, json);
        ok = row.allocations == 0;
        world_free(world);
        level_free(level);
    } else {
        diagnostics_print(&diagnostics, stderr);
    }
    free(defs);
    diagnostics_free(&diagnostics);
    return ok;
}
