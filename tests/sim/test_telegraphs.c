#include "sim/arena.h"

// Plays for ten seconds. Returns the ticks spent winding up, and how many of them showed a rush.
static int count_windup(Arena *arena, const Enemy *enemy, int *rushes) {
    int ticks = *rushes = 0;
    for (int tick = 0; tick < 10 * TICKS_PER_SECOND && enemy->alive; tick++) {
        arena_wait(arena, 1);
        ticks += enemy->state == ENEMY_WINDUP;
        *rushes += enemy->telegraph == TELEGRAPH_RUSH;
    }
    return ticks;
}

static Arena *open_with_enemy(const char *kind) {
    char level[sizeof SANDBOX + 64];
    snprintf(level, sizeof level, "%s%s x=9.5 y=5.5 facing=180\n", SANDBOX, kind);
    return arena_open_with(level, (Setup){.player_count = 1, .invulnerable = true});
}

TEST(a_rusher_shows_its_rush_for_exactly_its_wind_up) {
    static const char *const KINDS[] = {"charger", "dozer"};
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        Arena *arena = open_with_enemy(KINDS[i]);
        int rushes;
        const int ticks = count_windup(arena, arena_enemy(arena, KINDS[i]), &rushes);
        ck_assert_int_gt(ticks, 0);
        ck_assert_int_eq(rushes, ticks);
    }
}

TEST(a_boss_that_only_shoots_shows_no_rush) {
    static const char *const KINDS[] = {"gunner", "turret", "sniper", "mortar", "drone", "hive"};
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        Arena *arena = open_with_enemy(KINDS[i]);
        const Enemy *enemy = arena_enemy(arena, KINDS[i]);
        ((EnemyDef *)enemy_def(arena->world, enemy))->boss = true;
        int rushes;
        ck_assert_msg(count_windup(arena, enemy, &rushes) > 0, "%s never wound up", KINDS[i]);
        ck_assert_int_eq(rushes, 0);
    }
}

TEST(an_event_carries_the_tick_that_made_it) {
    Arena *arena = arena_open(SANDBOX);
    arena_wait(arena, 41);
    arena_fire(arena, 1, 0);
    const Events *events = &arena->world->events;
    ck_assert_int_gt(events->count, 0);
    for (int i = 0; i < events->count; i++)
        ck_assert_int_eq(events->items[i].tick, 42);
}
