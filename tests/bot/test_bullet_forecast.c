#include "bot/bullet_forecast.h"
#include "sim/weapons/bullets.h"
#include "sim/weapons/enemy_bullets.h"
#include "support/extra_defs.h"

enum { HORIZON = 42 };

static const char ROOM[] = "goal = none\n[map]\n"
                           "################\n#P.............#\n#..............#\n"
                           "#..............#\n#..............#\n#..............#\n"
                           "#..............#\n################\n"
                           "[objects]\ndummy x=1.6 y=6.4\n";

typedef struct {
    Defs *defs;
    Level *level;
    World *world;
} Range;

static void wait_ticks(const Range *range, int ticks) {
    for (int i = 0; i < ticks; i++)
        world_step(range->world, &(Command){0});
}

// One bullet flies right from the middle of the room, at three units a tick.
static Range fire(const char *keys) {
    char text[200];
    snprintf(text, sizeof text, "[bullet round]\n%s\n", keys);
    Diagnostics diagnostics = {0};
    Range range = {.defs = extra_defs_load(text)};
    range.level = level_parse("range.lvl", ROOM, strlen(ROOM), range.defs, &diagnostics);
    diagnostics_free(&diagnostics);
    range.world = world_create(range.level, &(Setup){.difficulty = DIFFICULTY_NORMAL});
    enemy_bullet_fire(range.world, &range.world->enemies.items[0], BULLET_ROUND, vec2(380, 110), 0,
                      3);
    wait_ticks(&range, 2);
    return range;
}

static void range_free(Range *range) {
    world_free(range->world);
    level_free(range->level);
    defs_free(range->defs);
}

static Vec2 expected_at(const BulletForecast *forecast, float time) {
    for (const MovingThreat *leg = forecast->threats; leg < forecast->threats + forecast->count;
         leg++)
        if (leg->type == THREAT_BULLET && time <= leg->until)
            return vec2_add_scaled(leg->position, leg->velocity, time - leg->from);
    ck_abort_msg("the forecast ends before tick %.0f", (double)time);
}

static bool has_burst(const Range *range) {
    const BulletForecast forecast = bullet_forecast(range->world, 0, HORIZON);
    return forecast.threats[forecast.count - 1].type == THREAT_BLAST;
}

TEST(the_bot_carries_on_the_motion_that_it_sees) {
    static const char *const KEYS[] = {"curve = 120",  "weave = 30",  "accel = -200",
                                       "homing = 120", "bounces = 1", "bounces = 1\ncurve = -30"};
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        Range range = fire(KEYS[i]);
        ck_assert(bullet_needs_forecast(range.world, 0));
        const BulletForecast forecast = bullet_forecast(range.world, 0, HORIZON);
        const float end = forecast.threats[forecast.count - 1].until;
        for (int tick = 1; (float)tick <= end && range.world->enemy_bullets.count > 0; tick++) {
            wait_ticks(&range, 1);
            ck_assert_msg(vec2_distance(expected_at(&forecast, (float)tick),
                                        bullet_position(&range.world->enemy_bullets, 0)) < 5,
                          "%s, tick %d", KEYS[i], tick);
        }
        wait_ticks(&range, 3);
        ck_assert_msg(end == HORIZON || range.world->enemy_bullets.count == 0, "%s", KEYS[i]);
        range_free(&range);
    }
}

TEST(the_bot_does_not_know_what_the_screen_has_yet_to_show) {
    Range range = fire("accel = -900\naccel_after = 0.2");
    const BulletForecast forecast = bullet_forecast(range.world, 0, HORIZON);
    assert_vec2(expected_at(&forecast, 22), 386 + 66, 110);
    range_free(&range);

    range = fire("curve = 360\nsplits = spark after 0.7");
    ck_assert(!has_burst(&range));
    wait_ticks(&range, 6);
    ck_assert(has_burst(&range));
    range_free(&range);

    range = fire("splits = spark at wall");
    ck_assert(has_burst(&range));
    range_free(&range);
}
