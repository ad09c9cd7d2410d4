#include "sim/arena.h"

#include "sim/weapons/bullets.h"
#include "support/shipped_defs.h"

static Level *level;
static Arena current;
static Defs *shipped;

// Once for all tests, before check forks them.
__attribute__((constructor)) static void load_shipped_defs(void) {
    shipped = shipped_defs_load();
}

Arena *arena_open_under(const Defs *defs, const char *level_text, Setup setup) {
    Diagnostics diagnostics = {0};
    world_free(current.world);
    if (level)
        level_free(level);
    level =
        defs ? level_parse("arena.lvl", level_text, strlen(level_text), defs, &diagnostics) : NULL;
    if (!level)
        diagnostics_print(&diagnostics, stderr);
    ck_assert_ptr_nonnull(level);
    diagnostics_free(&diagnostics);
    current = (Arena){.world = world_create(level, &setup)};
    current.ship = &current.world->players[0];
    return &current;
}

Arena *arena_open_with(const char *level_text, Setup setup) {
    return arena_open_under(shipped, level_text, setup);
}

Arena *arena_open(const char *level_text) {
    return arena_open_with(level_text, (Setup){.seed = 1, .difficulty = DIFFICULTY_NORMAL});
}

Arena *arena_upgraded(const char *level_text, const char *upgrade, int stacks) {
    Setup setup = {.seed = 1, .difficulty = DIFFICULTY_NORMAL};
    loadout_add(&setup.loadouts[0], upgrade, stacks);
    return arena_open_with(level_text, setup);
}

void arena_play(Arena *arena, int ticks, Vec2 move, float aim, unsigned buttons) {
    arena->others[0] = command_make(move, aim, buttons);
    for (int tick = 0; tick < ticks; tick++) {
        world_step(arena->world, arena->others);
        for (int i = 0; i < arena->world->events.count; i++)
            arena->events[arena->world->events.items[i].type]++;
    }
}

void arena_wait(Arena *arena, int ticks) {
    arena_play(arena, ticks, vec2(0, 0), 0, 0);
}

void arena_move(Arena *arena, int ticks, float x, float y) {
    arena_play(arena, ticks, vec2(x, y), 0, 0);
}

void arena_fire(Arena *arena, int ticks, float aim) {
    arena_play(arena, ticks, vec2(0, 0), aim, BUTTON_FIRE);
}

void arena_dash(Arena *arena, float aim) {
    arena_play(arena, 1, vec2(0, 0), aim, BUTTON_DASH);
    arena_wait(arena, 60);
}

void arena_await(Arena *arena, EventType type, int ticks) {
    const int before = arena->events[type];
    for (int tick = 0; tick < ticks && arena->events[type] == before; tick++)
        arena_wait(arena, 1);
    ck_assert_msg(arena->events[type] > before, "no event %d within %d ticks", (int)type, ticks);
}

Enemy *arena_enemy(const Arena *arena, const char *kind) {
    Enemy *leftmost = NULL;
    for (int i = 0; i < arena->world->enemies.count; i++) {
        Enemy *enemy = &arena->world->enemies.items[i];
        if (enemy->alive && enemy->kind == defs_find_enemy(arena->world->defs, kind) &&
            (!leftmost || enemy->body.shape.center.x < leftmost->body.shape.center.x))
            leftmost = enemy;
    }
    return leftmost;
}

Obstacle *arena_obstacle(const Arena *arena, const char *kind) {
    Obstacle *leftmost = NULL;
    for (int i = 0; i < arena->world->obstacles.count; i++) {
        Obstacle *obstacle = &arena->world->obstacles.items[i];
        if (obstacle->alive && obstacle->kind == defs_find_obstacle(arena->world->defs, kind) &&
            (!leftmost || obstacle->body.shape.center.x < leftmost->body.shape.center.x))
            leftmost = obstacle;
    }
    return leftmost;
}

int arena_count(const Arena *arena, const char *enemy_kind) {
    int count = 0;
    for (int i = 0; i < arena->world->enemies.count; i++) {
        const Enemy *enemy = &arena->world->enemies.items[i];
        count += enemy->alive && enemy->kind == defs_find_enemy(arena->world->defs, enemy_kind);
    }
    return count;
}

void arena_enemy_bullet(Arena *arena, Vec2 position, Vec2 velocity) {
    bullets_add(&arena->world->enemy_bullets, position, velocity, 5,
                (BulletInfo){.life = 600, .damage = 1, .weapon = NO_KIND});
}
