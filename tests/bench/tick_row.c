#include "bench/tick_row.h"

#include <stdio.h>

#include "base/math/angle.h"
#include "bench/measure.h"
#include "bench/pair_rows.h"
#include "sim/query.h"
#include "sim/weapons/bullets.h"

enum {
    SPOT_TILES = 4, // each thing has a square of this side to itself
    BULLET_LIFE = 600,
};

typedef struct {
    int bullets;
    int side; // in tiles, as `uniform` has at this size
    int ticks_per_round;
} TickScene;

static const TickScene SCENES[] = {{10000, 128, 40}, {100000, 404, 12}};

// The counts of everything else follow from that of the bullets.
static int per_hundred_bullets(const TickScene *scene, float count) {
    return round_int((float)scene->bullets * count / 100);
}

static void write_map(Text *text, const TickScene *scene) {
    text_add(text, "goal = none\n[map]\n");
    for (int y = 0; y < scene->side; y++) {
        for (int x = 0; x < scene->side; x++)
            text_add(text, x == scene->side / 2 && y == scene->side / 2 ? "P" : ".");
        text_add(text, "\n");
    }
}

static void write_objects(Text *text, const TickScene *scene) {
    static const char *const KINDS[] = {"chaser", "gunner", "swarmer", "chaser",  "turret",
                                        "drone",  "gunner", "sniper",  "charger", "shielder"};
    enum { SCATTERING_PRIME = 389 };
    const int spots_a_row = scene->side / SPOT_TILES;
    const int walls = per_hundred_bullets(scene, 1.2f),
              obstacles = per_hundred_bullets(scene, 0.8f);
    const int enemies = per_hundred_bullets(scene, 5);
    text_add(text, "[objects]\n");
    for (int i = 0; i < walls + obstacles + enemies; i++) {
        const int spot = i * SCATTERING_PRIME % (spots_a_row * spots_a_row);
        const int x = spot % spots_a_row * SPOT_TILES + 1, y = spot / spots_a_row * SPOT_TILES + 1;
        if (i < walls)
            text_format(text, "wall x=%d y=%d w=%d h=%d\n", x, y, 1 + i % 3, 1 + i / 3 % 3);
        else if (i < walls + obstacles)
            text_format(text, "%s x=%d y=%d\n", i % 2 ? "crate" : "pillar", x + 1, y + 1);
        else
            text_format(text, "%s x=%d y=%d\n", KINDS[i % COUNT_OF(KINDS)], x + 1, y + 1);
    }
}

static Level *arena_create(const TickScene *scene, const Defs *defs, Diagnostics *diagnostics) {
    Text text = {0};
    write_map(&text, scene);
    write_objects(&text, scene);
    Level *level = level_parse("arena.lvl", text.data, text.length, defs, diagnostics);
    text_free(&text);
    return level;
}

// With the sizes and speeds of `uniform`, anywhere outside the walls.
static void add_bullet(World *world, Bullets *bullets, int weapon, Rng *rng) {
    const WallFilter walls = world_walls(world, BLOCKS_SHOTS);
    Shape bullet = shape_circle(vec2(0, 0), rng_float(rng, 2, MAX_BULLET_RADIUS));
    do {
        bullet.center.x = rng_float(rng, 0, level_size(world->level).x);
        bullet.center.y = rng_float(rng, 0, level_size(world->level).y);
    } while (walls_overlap(&walls, &bullet));
    const Vec2 heading = angle_vector(rng_float(rng, 0, 360));
    bullets_add(bullets, bullet.center, vec2_scale(heading, rng_float(rng, 3, 15)), bullet.half.x,
                (BulletInfo){.life = BULLET_LIFE, .damage = 1, .weapon = weapon});
}

// Runs between ticks and is not timed. It refills the world so that each tick has the full load.
static void replenish(World *world, const TickScene *scene, Rng *rng) {
    const int player_bullets = per_hundred_bullets(scene, 30);
    while (world->player_bullets.count < player_bullets)
        add_bullet(world, &world->player_bullets, 0, rng);
    while (world->enemy_bullets.count < scene->bullets - player_bullets)
        add_bullet(world, &world->enemy_bullets, NO_KIND, rng);
    for (int i = 0; i < world->enemies.count; i++)
        world->enemies.items[i].hp = world->enemies.items[i].max_hp = 1000;
    for (int i = 0; i < world->obstacles.count; i++)
        if (world->obstacles.items[i].max_hp > 0)
            world->obstacles.items[i].hp = world->obstacles.items[i].max_hp = 1000;
}

// The ship flies in circles, so that the enemies keep needing new paths.
static double time_ticks(World *world, const TickScene *scene, Rng *rng) {
    double total = 0;
    for (int i = 0; i < scene->ticks_per_round; i++) {
        const float heading = (float)world->progress.tick;
        const Command command = command_make(angle_vector(heading), heading, BUTTON_FIRE);
        replenish(world, scene, rng);
        const double start = cpu_ms();
        world_step(world, &command);
        total += cpu_ms() - start;
    }
    return total / scene->ticks_per_round;
}

typedef struct {
    double ours_ms, chipmunk_ms;
    int enemies, allocations;
} TickRow;

static TickRow measure_row(World *world, const TickScene *scene) {
    TickRow row = {0};
    Rng rng = rng_seeded(1);
    ChipmunkTuning tuning;
    Runner chipmunk = runner_with_tuned_chipmunk(LAYOUT_UNIFORM, scene->bullets, &tuning);
    double our_times[ROUNDS], chipmunk_times[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        const int64_t before = allocation_count();
        our_times[round] = time_ticks(world, scene, &rng);
        row.allocations += (int)(allocation_count() - before);
        chipmunk_times[round] = runner_time(&chipmunk, scene->ticks_per_round);
    }
    runner_free(&chipmunk);
    row.ours_ms = median_ms(our_times, ROUNDS);
    row.chipmunk_ms = median_ms(chipmunk_times, ROUNDS);
    for (int i = 0; i < world->enemies.count; i++)
        row.enemies += enemy_is_present(&world->enemies.items[i]);
    return row;
}

static void print_row(const TickScene *scene, TickRow row, bool json) {
    if (json)
        printf("{\"scene\":\"world_step\",\"bullets\":%d,\"enemies\":%d,\"ours_ms\":%.5f,"
               "\"chipmunk_ms\":%.5f,\"allocations\":%d}\n",
               scene->bullets, row.enemies, row.ours_ms, row.chipmunk_ms, row.allocations);
    else
        printf("\nworld_step with %d bullets and %d enemies: %.3f ms, %.2f times as fast as "
               "Chipmunk's pairs on uniform (%.3f ms); %d allocations\n",
               scene->bullets, row.enemies, row.ours_ms, row.chipmunk_ms / row.ours_ms,
               row.chipmunk_ms, row.allocations);
}

// No level fires so many of both sides' bullets, so the lists are made here.
static void make_room(Bullets *bullets, int capacity) {
    const bool pierce = bullets->pierced != NULL;
    bullets_free(bullets);
    *bullets = bullets_create(capacity, pierce);
}

static bool run_scene(const TickScene *scene, const Defs *defs, Diagnostics *diagnostics,
                      bool json) {
    Level *level = arena_create(scene, defs, diagnostics);
    if (!level)
        return false;
    const Setup setup = {1, DIFFICULTY_NORMAL, .player_count = 1, .invulnerable = true};
    World *world = world_create(level, &setup);
    make_room(&world->player_bullets, scene->bullets);
    make_room(&world->enemy_bullets, scene->bullets);
    const TickRow row = measure_row(world, scene);
    print_row(scene, row, json);
    world_free(world);
    level_free(level);
    return row.allocations == 0;
}

bool tick_row_run(bool json) {
    Diagnostics diagnostics = {0};
    Defs *defs = defs_load("assets/defs", &diagnostics);
    bool ok = defs != NULL;
    for (int i = 0; defs && i < COUNT_OF(SCENES); i++)
        ok &= run_scene(&SCENES[i], defs, &diagnostics, json);
    diagnostics_print(&diagnostics, stderr);
    defs_free(defs);
    diagnostics_free(&diagnostics);
    return ok;
}
