// Enemy bullets of every sort, fired by hand into a room.
#include "base/math/angle.h"
#include "sim/arena.h"
#include "sim/state/fields.h"
#include "sim/state/snapshot.h"
#include "sim/weapons/bullets.h"
#include "sim/weapons/enemy_bullets.h"
#include "support/extra_defs.h"
#include "support/test_size.h"

#define FIELD_START vec2(400, 176)

static Defs *defs;
static Level *level;
static Arena range;
static Bullets *bullets;

// `keys` are those of [bullet b]. A dummy in a corner stands in for whoever fires.
static void open_with(const char *keys, const char *objects, Difficulty difficulty) {
    Text text = {0};
    Diagnostics diagnostics = {0};
    world_free(range.world);
    if (level)
        level_free(level);
    defs_free(defs);
    text_format(&text, "[bullet b]\n%s\n", keys);
    defs = extra_defs_load(text.data);
    text_clear(&text);
    text_format(&text, "%sdummy x=1.6 y=1.6\n%s\n", SANDBOX, objects);
    level = level_parse("range.lvl", text.data, text.length, defs, &diagnostics);
    ck_assert_msg(level, "%s", level ? "" : diagnostics.list.items[0].message);
    range = (Arena){.world = world_create(level, &(Setup){.seed = 1, .difficulty = difficulty})};
    range.ship = &range.world->players[0];
    bullets = &range.world->enemy_bullets;
    text_free(&text);
    diagnostics_free(&diagnostics);
}

// An enemy fires during a tick, and this stands before one.
static void fire_at(Vec2 from, float degrees, float speed) {
    range.world->progress.tick++;
    enemy_bullet_fire(range.world, &range.world->enemies.items[0], defs_find_bullet(defs, "b"),
                      from, degrees, speed);
    range.world->progress.tick--;
}

static void fire(const char *keys, float degrees, float speed) {
    open_with(keys, "", DIFFICULTY_NORMAL);
    fire_at(FIELD_START, degrees, speed);
}

static float heading_of(int bullet) {
    return angle_of(bullet_velocity(bullets, bullet));
}

static float speed_of(int bullet) {
    return vec2_length(bullet_velocity(bullets, bullet));
}

static int count_heading(float degrees) {
    int count = 0;
    for (int i = 0; i < bullets->count; i++)
        count += fabsf(angle_wrap(heading_of(i) - degrees)) < 0.1f;
    return count;
}

static int ticks_until_gone(void) {
    int ticks = 0;
    for (; bullets->count > 0 && ticks <= MAX_BULLET_LIFE; ticks++)
        arena_wait(&range, 1);
    return ticks;
}

TEST(radius_and_damage_decide_what_a_bullet_hits_and_takes) {
    open_with("radius = 20\ndamage = 3", "", DIFFICULTY_NORMAL);
    const int hp = range.ship->hp;
    fire_at(vec2(200, 176 + 27), 180, 4);
    arena_wait(&range, 60);
    ck_assert_int_eq(range.ship->hp, hp);
    fire_at(vec2(200, 176 + 25), 180, 4);
    arena_wait(&range, 60);
    ck_assert_int_eq(range.ship->hp, hp - 3);
}

TEST(a_bullet_ends_at_its_life_or_its_range_whichever_comes_first) {
    fire("life = 0.5", 0, 1);
    ck_assert_int_eq(ticks_until_gone(), 30);
    fire("range = 100", 0, 2);
    ck_assert_int_eq(ticks_until_gone(), 50);
    fire("range = 100\nlife = 0.5", 0, 2);
    ck_assert_int_eq(ticks_until_gone(), 30);
    fire("life = 30\ncurve = 360", 0, 2); // the usual range would end it sooner
    ck_assert_int_eq(ticks_until_gone(), 1800);
    fire("accel = -600", 0, 2);
    ck_assert_int_eq(ticks_until_gone(), 12 * TICKS_PER_SECOND);
}

TEST(range_is_the_distance_flown_even_when_the_speed_changes) {
    static const char *const KEYS[] = {"accel = 200", "accel = 600\nmax_speed = 200",
                                       "accel = 300\naccel_after = 1",
                                       "accel = -90\nmin_speed = 60", "accel = -10"};
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        char keys[80];
        snprintf(keys, sizeof keys, "range = 250\n%s", KEYS[i]);
        fire(keys, 0, 2);
        arena_wait(&range, bullets->info[0].life - 1);
        ck_assert_float_eq_tol(bullets->x[0] + bullets->vx[0] - FIELD_START.x, 250,
                               speed_of(0) + 1);
    }
}

TEST(accel_changes_the_speed_after_its_delay_and_up_to_its_limit) {
    fire("accel = 360\naccel_after = 0.5\nmax_speed = 180", 0, 1);
    arena_wait(&range, 31);
    assert_near(speed_of(0), 1);
    arena_wait(&range, 10);
    assert_near(speed_of(0), 2);
    arena_wait(&range, 30);
    assert_near(speed_of(0), 3);
    fire("accel = -360\nmin_speed = 30", 0, 3);
    arena_wait(&range, 60);
    assert_near(speed_of(0), 0.5f);
    fire("accel = 360\nmax_speed = 60", 0, 3); // fired beyond its limit
    arena_wait(&range, 20);
    assert_near(speed_of(0), 3);
}

TEST(a_bullet_can_stop_and_go_again_the_way_that_it_pointed) {
    fire("accel = -600\nbecomes = c after 2\n[bullet c]\nshape = dart", 30, 2);
    arena_wait(&range, 30);
    const Vec2 rest = bullet_position(bullets, 0);
    arena_wait(&range, 90);
    ck_assert_float_lt(vec2_distance(bullet_position(bullets, 0), rest), 0.05f);
    arena_wait(&range, 1);
    ck_assert_int_eq(bullets->count, 1);
    ck_assert_int_eq(bullets->info[0].kind, defs_find_bullet(defs, "c"));
    ck_assert_int_eq(count_heading(30), 1);
    assert_near(speed_of(0), 2);
}

TEST(the_difficulty_scales_a_kinds_speeds_and_counts) {
    open_with("accel = 6000\nmax_speed = 120\nsplits = c after 0.2 count=2/3/4\n"
              "[bullet c]\nspeed = 60",
              "", DIFFICULTY_EASY);
    fire_at(FIELD_START, 0, 1);
    arena_wait(&range, 5);
    assert_near(speed_of(0), 2 * SLOWEST_BULLET_PACE);
    arena_wait(&range, 10);
    ck_assert_int_eq(bullets->count, 2);
    assert_near(speed_of(0), SLOWEST_BULLET_PACE);
}

TEST(a_curve_turns_clockwise_for_its_time) {
    fire("curve = 60\ncurve_time = 0.5", 0, 1);
    arena_wait(&range, 11);
    ck_assert_int_eq(count_heading(10), 1);
    arena_wait(&range, 60);
    ck_assert_int_eq(count_heading(30), 1);
    assert_near(speed_of(0), 1);
}

TEST(a_weave_lies_evenly_about_the_line_of_fire) {
    fire("weave = 40\nweave_time = 1", 0, 2);
    arena_wait(&range, 15);
    const float widest = bullets->y[0] - FIELD_START.y;
    ck_assert_float_gt(widest, 10);
    arena_wait(&range, 30);
    ck_assert_float_eq_tol(bullets->y[0] - FIELD_START.y, -widest, 0.1f);
    arena_wait(&range, 75);
    ck_assert_float_eq_tol(bullets->y[0], FIELD_START.y, 0.1f);
}

TEST(homing_turns_at_its_rate_for_its_time) {
    fire("homing = 60\nhoming_time = 0.5", 90, 0.5f);
    arena_wait(&range, 60);
    ck_assert_int_eq(count_heading(120), 1);
    fire("homing = 240", 90, 3);
    arena_await(&range, EVENT_PLAYER_HURT, 180);
}

TEST(a_bullet_bounces_as_often_as_it_may_and_a_mirror_costs_it_no_bounce) {
    fire("bounces = 2", 90, 6);
    ticks_until_gone();
    ck_assert_int_eq(range.events[EVENT_BOUNCE], 2);
    ck_assert_int_eq(range.events[EVENT_WALL_HIT], 1);
    open_with("bounces = 1\nsplits = orb at wall", "mirror x=15 y=5.5", DIFFICULTY_NORMAL);
    fire_at(FIELD_START, 0, 6);
    arena_wait(&range, 20);
    ck_assert_int_eq(count_heading(180), 1);
    ck_assert_int_eq(bullets->info[0].bounces, 1);
}

TEST(a_split_makes_a_ring_or_a_fan_at_its_time) {
    fire("splits = spark after 0.5 count=4 turn=10", 0, 2);
    arena_wait(&range, 30);
    ck_assert_int_eq(bullets->count, 1);
    ck_assert_int_eq(enemy_bullet_fuse(range.world, &bullets->info[0]), 0);
    arena_wait(&range, 1);
    ck_assert_int_eq(bullets->count, 4);
    for (int i = 0; i < 4; i++) {
        ck_assert_int_eq(count_heading(10 + 90 * (float)i), 1);
        assert_vec2(bullet_position_at(bullets, i, -1), 460, 176);
        assert_near(speed_of(i), 2.5f);
    }
    fire("life = 0.5\nsplits = round at end count=3 spread=40 aimed", 0, 2);
    arena_wait(&range, 30);
    ck_assert_int_eq(count_heading(160) + count_heading(180) + count_heading(200), 3);
    ck_assert_int_eq(range.events[EVENT_BULLET_SPLIT], 1);
}

TEST(at_a_wall_children_fan_out_from_it_and_one_alone_glances_off) {
    fire("bounces = 1\nsplits = round at wall count=5", 80, 6);
    arena_await(&range, EVENT_BULLET_SPLIT, 120);
    ck_assert_int_eq(range.events[EVENT_BOUNCE], 1);
    arena_wait(&range, 5);
    ck_assert_int_eq(bullets->count, 5);
    ck_assert_int_eq(count_heading(15) + count_heading(90) + count_heading(165), 3);
    fire("becomes = needle at wall", 60, 6);
    arena_await(&range, EVENT_BULLET_SPLIT, 120);
    ck_assert_int_eq(count_heading(-60), 1);
    open_with("splits = round at wall", "crate x=15 y=5.5", DIFFICULTY_NORMAL);
    fire_at(FIELD_START, 0, 6);
    arena_await(&range, EVENT_BULLET_SPLIT, 15);
    fire("splits = round after 5", 90, 6);
    ticks_until_gone();
    ck_assert_int_eq(range.events[EVENT_BULLET_SPLIT], 0);
}

TEST(a_bullet_that_is_cleared_or_hits_a_ship_leaves_no_children) {
    open_with("splits = round after 0.05", "", DIFFICULTY_NORMAL);
    fire_at(vec2(200, 176), 0, 1);
    arena_wait(&range, 3);
    range.ship->pulse = 1;
    arena_play(&range, 1, vec2(0, 0), 0, BUTTON_PULSE); // on the tick of the split
    ck_assert_int_eq(bullets->count, 0);
    fire("splits = round at wall or at end", 180, 6);
    ticks_until_gone();
    ck_assert_int_eq(range.events[EVENT_PLAYER_HURT], 1);
    ck_assert_int_eq(range.events[EVENT_BULLET_SPLIT], 0);
}

TEST(a_bullet_is_grazed_once_whatever_it_becomes_and_its_children_are_its_enemys) {
    open_with("becomes = round after 0.2", "", DIFFICULTY_NORMAL);
    fire_at(vec2(112, 176 + 16), 0, 0.1f);
    arena_wait(&range, 30);
    ck_assert_int_eq(range.events[EVENT_GRAZE], 1);
    open_with("splits = round after 0.2 count=2", "", DIFFICULTY_NORMAL);
    fire_at(vec2(112, 176 + 16), 0, 0.1f);
    arena_wait(&range, 30);
    ck_assert_int_eq(range.events[EVENT_GRAZE], 3);
    ck_assert_int_eq(range.world->enemies.items[0].paid_grazes, 3);
}

TEST(a_volley_with_a_sound_makes_one_event) {
    open_with("sound = lob", "", DIFFICULTY_NORMAL);
    for (int i = 0; i < 5; i++)
        fire_at(FIELD_START, (float)i, 1);
    ck_assert_int_eq(range.world->events.count, 1);
    ck_assert_int_eq(range.world->events.items[0].type, EVENT_BULLET_SOUND);
}

TEST(a_full_list_takes_no_more_and_empties_again) {
    open_with("splits = c after 0.05 count=64\n[bullet c]\nlife = 0.1", "", DIFFICULTY_NORMAL);
    for (int i = 0; i < bullets->capacity + 9; i++)
        fire_at(FIELD_START, (float)(i % 360), 1);
    bullets->count = bullets->capacity - 100;
    arena_wait(&range, 4);
    ck_assert_int_eq(bullets->count, 100);
    ck_assert_int_le(ticks_until_gone(), 6);
}

static void add_random_kind(Text *text, Rng *rng, const char *child) {
    text_format(text, "radius = %d\n", rng_int(rng, 2, 14));
    text_format(text, "life = %d\n", rng_int(rng, 1, 2));
    text_format(text, "bounces = %d\n", rng_int(rng, 0, 1) * 4);
    text_format(text, "speed = %d\n", rng_int(rng, 1, 1800));
    static const struct {
        const char *key;
        int low, high;
    } MOTIONS[] = {
        {"accel", -6000, 6000}, {"curve", -1440, 1440}, {"weave", -90, 90}, {"homing", 0, 1440}};
    for (int i = 0; i < COUNT_OF(MOTIONS); i++)
        if (rng_int(rng, 0, 1))
            text_format(text, "%s = %d\n", MOTIONS[i].key,
                        rng_int(rng, MOTIONS[i].low, MOTIONS[i].high));
    static const char *const SPLITS[] = {"at wall", "after 0.3", "at end aimed",
                                         "after 0.6 or at wall turn=180"};
    if (child)
        text_format(text, "splits = %s count=4 %s\n[bullet %s]\n", child,
                    SPLITS[rng_int(rng, 0, COUNT_OF(SPLITS) - 1)], child);
}

enum { RANDOM_VOLLEY = 6 };

// Thin walls shut the bullets in between x = 256 and 512, away from the ship. Returns their speed.
static float fire_random_family(uint64_t seed) {
    Rng rng = rng_seeded(seed);
    Text keys = {0};
    add_random_kind(&keys, &rng, "c");
    add_random_kind(&keys, &rng, "d");
    add_random_kind(&keys, &rng, NULL);
    open_with(keys.data,
              "wall x=7.9 y=1 w=0.1 h=9\nwall x=16 y=1 w=0.1 h=9\nwall x=10 y=3 w=2 h=0.1\n"
              "mirror x=14 y=8",
              (Difficulty)(seed % DIFFICULTY_COUNT));
    const float speed = rng_float(&rng, 0.1f, seed % 2 ? MAX_BULLET_SPEED : 6);
    for (int i = 0; i < RANDOM_VOLLEY; i++)
        fire_at(FIELD_START, rng_float(&rng, 0, 360), speed);
    text_free(&keys);
    return speed;
}

static bool bullets_are_within_the_states_ranges(void) {
    const StateTables tables = world_tables(range.world);
    bool within = true;
    for (const StateTable *table = tables.items; table < tables.items + tables.count; table++)
        for (int row = 0; strstr(table->name, "enemy_bullets") && row < table->count; row++)
            for (const StateField *field = table->fields;
                 field < table->fields + table->field_count; field++)
                within &= table_set(range.world, table, row, field, table_get(table, row, field));
    return within;
}

TEST(no_bullet_of_any_family_passes_a_wall_or_outgrows_its_bounds) {
    int splits = 0;
    for (uint64_t seed = 1; seed <= (uint64_t)test_size(20, 60); seed++) {
        const float speed = fire_random_family(seed);
        const int kind = defs_find_bullet(defs, "b");
        double slot_ticks = 0;
        while (bullets->count > 0) {
            bool inside = true;
            for (int i = 0; i < bullets->count; i++)
                inside &= bullets->x[i] > 256 && bullets->x[i] < 512 && bullets->y[i] > 32 &&
                          bullets->y[i] < 320;
            slot_ticks += bullets->count;
            ck_assert_msg(inside && bullets_are_within_the_states_ranges() &&
                              bullets->count <= RANDOM_VOLLEY * bullet_def_family(defs, kind) &&
                              slot_ticks <=
                                  RANDOM_VOLLEY * bullet_def_slot_ticks(defs, kind, speed),
                          "seed %d", (int)seed);
            arena_wait(&range, 1);
        }
        ck_assert_int_eq(range.events[EVENT_PLAYER_HURT], 0);
        splits += range.events[EVENT_BULLET_SPLIT];
    }
    ck_assert_int_gt(splits, test_size(150, 500));
}

TEST(a_fast_curving_bullet_does_not_skip_the_ship) {
    for (int start = 0; start < 30; start++) {
        open_with("radius = 2\nhoming = 1440\naccel = 6000", "", DIFFICULTY_NORMAL);
        fire_at(vec2(600 + (float)start, 100), 160, 20);
        arena_await(&range, EVENT_PLAYER_HURT, 30);
        ck_assert_int_eq(range.events[EVENT_WALL_HIT], 0);
    }
}

TEST(a_world_restored_on_any_tick_plays_the_same) {
    for (uint64_t seed = 100; seed < 110; seed++) {
        fire_random_family(seed);
        World *twin = world_create(level, &range.world->setup);
        Snapshot snapshot = {0};
        for (int tick = 0; tick < 90; tick++) {
            twin->enemy_bullets.count = 0; // so that it has forgotten that any bullet steers
            world_step(twin, range.others);
            snapshot_take(&snapshot, range.world);
            snapshot_restore(&snapshot, twin);
            arena_wait(&range, 1);
            world_step(twin, range.others);
            ck_assert(world_hash(twin) == world_hash(range.world));
        }
        snapshot_free(&snapshot);
        world_free(twin);
    }
}
