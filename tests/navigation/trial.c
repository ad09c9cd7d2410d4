#include "navigation/trial.h"

#include "support/shipped_defs.h"

#define LATTICE_STEP 2.0f

static Defs *defs;
static Level *level;
static World *current;

void trial_write_map(Text *text, int width, int height, Vec2 start) {
    text_add(text, "goal = none\n[map]\n");
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++)
            text_add(text, ".");
        text_add(text, "\n");
    }
    text_format(text, "[objects]\nstart x=%f y=%f\n", start.x / TILE, start.y / TILE);
}

void trial_write_wall(Text *text, float x0, float y0, float x1, float y1) {
    text_format(text, "wall x=%f y=%f w=%f h=%f\n", x0 / TILE, y0 / TILE, (x1 - x0) / TILE,
                (y1 - y0) / TILE);
}

void trial_write_object(Text *text, const char *kind, Shape shape) {
    text_format(text, "%s x=%f y=%f ", kind, shape.center.x / TILE, shape.center.y / TILE);
    if (shape.type == SHAPE_CIRCLE)
        text_format(text, "r=%f\n", shape.half.x / TILE);
    else
        text_format(text, "w=%f h=%f\n", 2 * shape.half.x / TILE, 2 * shape.half.y / TILE);
}

void trial_write_runner(Text *text, Vec2 position) {
    text_format(text, "chaser x=%f y=%f\n", position.x / TILE, position.y / TILE);
}

World *trial_open(Text *text, Runner runner) {
    world_free(current);
    if (level)
        level_free(level);
    if (!defs)
        defs = shipped_defs_load();
    EnemyDef *chaser = &defs->enemies[defs_find_enemy(defs, "chaser")];
    chaser->parts[0].shape = shape_at(runner.shape, vec2(0, 0));
    chaser->flies = runner.flies;
    chaser->speed = runner.speed > 0 ? runner.speed : 2.5f;
    Diagnostics diagnostics = {0};
    level = level_parse("trial.lvl", text->data, text->length, defs, &diagnostics);
    if (!level)
        diagnostics_print(&diagnostics, stderr);
    ck_assert_ptr_nonnull(level);
    diagnostics_free(&diagnostics);
    text_free(text);
    const Setup setup = {.seed = 1, .difficulty = DIFFICULTY_NORMAL, .invulnerable = true};
    return current = world_create(level, &setup);
}

void trial_wait(World *world, int ticks) {
    const Command idle = {0};
    for (int tick = 0; tick < ticks; tick++)
        world_step(world, &idle);
}

int trial_run(World *world, int limit) {
    const Shape *ship = &world->players[0].body.shape, *enemy = &world->enemies.items[0].body.shape;
    for (int tick = 0; tick < limit; tick++) {
        Contact contact;
        if (shape_collide(ship, enemy, &contact))
            return tick;
        trial_wait(world, 1);
    }
    return -1;
}

static Vec2 random_vec2(Rng *rng, float low, float high) {
    const float x = rng_float(rng, low, high);
    return vec2(x, rng_float(rng, low, high));
}

Runner trial_random_runner(Rng *rng, float least_half, float most_half) {
    const Vec2 half = random_vec2(rng, least_half, most_half);
    Runner runner = {.speed = rng_float(rng, 1.5f, 5)};
    runner.shape =
        rng_chance(rng, 0.5f) ? shape_circle(vec2(0, 0), half.x) : shape_rect(vec2(0, 0), half);
    runner.flies = rng_chance(rng, 0.2f);
    return runner;
}

void trial_write_clutter(Text *text, Rng *rng, float side, int count) {
    for (int i = 0; i < count; i++) {
        const Vec2 at = random_vec2(rng, 0, side);
        Vec2 size = random_vec2(rng, 2, 50);
        const int sort = rng_int(rng, 0, 9);
        if (sort < 4)
            size = sort % 2 ? vec2(5 * size.x, size.y / 2) : vec2(size.x / 2, 5 * size.y);
        if (sort < 5)
            trial_write_wall(text, at.x, at.y, min_float(side, at.x + size.x + 1) + 1,
                             min_float(side, at.y + size.y + 1) + 1);
        else if (sort < 8)
            trial_write_object(text, "pillar", shape_circle(at, size.x + 2));
        else
            trial_write_object(text, sort == 8 ? "pit" : "glass", shape_rect(at, size));
    }
}

static int lattice_index(Vec2 point, int columns) {
    return round_int(point.y / LATTICE_STEP) * columns + round_int(point.x / LATTICE_STEP);
}

bool oracle_connects(const World *world, uint32_t layers, Shape body, float growth, Vec2 to) {
    const WallFilter walls = world_walls(world, layers);
    const Vec2 size = level_size(world->level);
    const int columns = round_int(size.x / LATTICE_STEP) + 1;
    const int points = columns * (round_int(size.y / LATTICE_STEP) + 1);
    bool *seen = NEW_ARRAY(bool, points);
    int *stack = NEW_ARRAY(int, points), count = 0;
    const int goal = lattice_index(to, columns);
    bool found = false;
    stack[count++] = lattice_index(body.center, columns);
    seen[stack[0]] = true;
    body.half = vec2_add(body.half, vec2(growth, growth));
    while (count > 0 && !found) {
        const int point = stack[--count], row = point / columns;
        body.center = vec2_scale(vec2((float)(point % columns), (float)row), LATTICE_STEP);
        if (walls_overlap(&walls, &body))
            continue;
        found = point == goal;
        const int around[] = {point - 1, point + 1, point - columns, point + columns};
        for (int i = 0; i < COUNT_OF(around); i++) {
            if (around[i] >= 0 && around[i] < points && !seen[around[i]]) {
                seen[around[i]] = true;
                stack[count++] = around[i];
            }
        }
    }
    free(seen);
    free(stack);
    return found;
}
