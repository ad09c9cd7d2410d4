// The attack language in play. Each test defines an enemy called `it`, ten tiles right of the ship.
#include "base/math/angle.h"
#include "sim/arena.h"
#include "sim/enemies/attack/fight.h"
#include "sim/enemies/boss.h"
#include "sim/state/snapshot.h"

#define IT "[enemy it]\nhp = 100\nreload = 10\nwindup = 0.1\n"
#define ONE_ATTACK IT "attacks = act\n[attack act]\n"

static Enemy *it;

static Arena *open_on(Difficulty difficulty, const char *definitions) {
    Text text = {0};
    text_format(&text, SANDBOX "it x=13.5 y=5.5 facing=180\n%s", definitions);
    const Setup setup = {
        .seed = 1, .difficulty = difficulty, .player_count = 1, .invulnerable = true};
    Arena *arena = arena_open_with(text.data, setup);
    text_free(&text);
    it = arena_enemy(arena, "it");
    return arena;
}

// Plays up to and including the first tick of its attack.
static Arena *start_on(Difficulty difficulty, const char *definitions) {
    Arena *arena = open_on(difficulty, definitions);
    it->timer = 10; // long enough to see the ship
    arena_await(arena, EVENT_ENEMY_WINDUP, 20);
    arena_wait(arena, it->timer);
    return arena;
}

static Arena *start(const char *definitions) {
    return start_on(DIFFICULTY_NORMAL, definitions);
}

static float degrees_of(const Arena *arena, int bullet) {
    const Bullets *bullets = &arena->world->enemy_bullets;
    ck_assert_int_lt(bullet, bullets->count);
    return angle_of(vec2(bullets->vx[bullet], bullets->vy[bullet]));
}

static void assert_degrees(const Arena *arena, int bullet, float degrees) {
    ck_assert_float_eq_tol(angle_wrap(degrees_of(arena, bullet) - degrees), 0, 0.01f);
}

// The ticks of the attack on which it fired, with a count after each volley of more than one.
static void assert_timeline(const char *steps, const char *expected) {
    Text text = {0}, seen = {0};
    text_format(&text, ONE_ATTACK "%s\n", steps);
    Arena *arena = start(text.data);
    for (int tick = 0; tick < 200; tick++, arena_wait(arena, 1)) {
        int fired = 0;
        for (int i = 0; i < arena->world->events.count; i++)
            if (arena->world->events.items[i].type == EVENT_ENEMY_FIRE)
                fired += (int)arena->world->events.items[i].amount;
        if (fired > 0)
            text_format(&seen, fired > 1 ? "%dx%d " : "%d ", tick, fired);
    }
    ck_assert_str_eq(text_string(&seen), expected);
    text_free(&text);
    text_free(&seen);
}

TEST(waits_and_loops_put_each_step_on_its_tick) {
    assert_timeline("steps = shot, wait 0.5, fan", "0 30x3 ");
    assert_timeline("steps = repeat 3: shot, wait 0.1", "0 6 12 ");
    assert_timeline("steps = repeat 3: wait 0.1, shot", "6 12 18 ");
    assert_timeline("steps = repeat 2: shot, wait 0.1, shot", "0 6x2 12 ");
    assert_timeline("steps = (repeat 2: shot, wait 0.1), ring count=5", "0 6 12x5 ");
    assert_timeline("steps = repeat 2: (repeat 2: shot, wait 0.05), wait 0.5", "0 3 36 39 ");
    assert_timeline("steps = repeat 4: shot", "0x4 ");
    assert_timeline("steps = repeat 0: shot", "");
    assert_timeline("steps = every 0.5: shot\nlength = 1.5", "0 30 60 ");
    assert_timeline("steps = wait 0.1, every 0.5: shot\nlength = 1", "6 36 ");
    assert_timeline("steps = shot, wait 1, shot\nlength = 0.5", "0 ");
    assert_timeline("steps = every 0.4: shot\nsteps_b = wait 1, fan", "0 24 48 60x3 ");
    assert_timeline("steps = shot\nlength = 1\nloops = true", "0 60 120 180 ");
    assert_timeline("steps = wait 0.5\non_end = shot", "30 ");
}

TEST(a_condition_that_is_settled_skips_its_time_and_another_only_its_steps) {
    assert_timeline("steps = (if hard: wait 1, fan), shot", "0 ");
    assert_timeline("steps = (unless hard: wait 1, fan), shot", "60x4 ");
    assert_timeline("steps = (if distance < 10: wait 1, fan), shot", "60 ");
    assert_timeline("steps = repeat 4: (if odd(i): shot), wait 0.1", "6 18 ");
}

TEST(formulas_follow_the_usual_precedence) {
    static const struct {
        const char *formula;
        int value;
    } CASES[] = {
        {"2 + 3*4", 14},
        {"(2 + 3)*4", 20},
        {"10 - 2 - 3", 5},
        {"1/2/3*4 + 1", 9},
        {"5 + -1/-2/-3", 3},
        {"div(12, 5)*5", 12},
        {"1 + div(1, 0)", 1},
        {"mod(-1, 5)", 4},
        {"max(2, min(7, 9))", 7},
        {"abs(-3)", 3},
        {"floor(2.9)", 2},
        {"2 + alt(3)", 1},
        {"10*cos(60)", 5},
        {"10*sin(30)", 5},
        {"phase + ships", 2},
        {"div(distance, 32)", 10},
        {"1 + (2 >= 2)", 2},
        {"1 + (2 > 2)", 1},
        {"1 + (2 != 3)", 2},
        {"1 + (not 1 < 2)", 1},
        {"1 + (0 and 1 or 1)", 2},
        {"1 + normal + hard", 2},
        {"reload + 10*health", 20},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char text[256];
        snprintf(text, sizeof text, ONE_ATTACK "steps = ring count=%s\n", CASES[i].formula);
        const int count = start(text)->world->enemy_bullets.count;
        ck_assert_msg(count == CASES[i].value, "%s gave %d", CASES[i].formula, count);
    }
}

TEST(three_values_are_for_easy_normal_and_hard) {
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        const Arena *arena = start_on(difficulty, ONE_ATTACK "steps = ring count=5/6/7\n");
        ck_assert_int_eq(arena->world->enemy_bullets.count, 5 + (int)difficulty);
    }
}

TEST(fans_and_rings_point_where_they_are_told) {
    Arena *arena = start(ONE_ATTACK "steps = fan gap=20\n");
    for (int i = 0; i < 3; i++)
        assert_degrees(arena, i, 160 + 20 * (float)i);
    arena = start(ONE_ATTACK "steps = fan count=5 spread=40 aim=fixed angle=90 speed=240\n");
    assert_degrees(arena, 0, 70);
    assert_degrees(arena, 4, 110);
    assert_near(arena->world->enemy_bullets.vy[2], 4);
    arena = start(ONE_ATTACK "steps = repeat 3: shot aim=fixed turn=11\n");
    assert_degrees(arena, 2, 22);
    arena = start(ONE_ATTACK "steps = ring count=3 shift=0.5\n");
    assert_degrees(arena, 1, 60);
}

TEST(a_rings_hole_faces_the_target) {
    const Arena *arena = start(ONE_ATTACK "steps = ring count=36 hole=3\n");
    ck_assert_int_eq(arena->world->enemy_bullets.count, 33);
    for (int i = 0; i < 33; i++)
        ck_assert_float_lt(fabsf(degrees_of(arena, i)), 160.01f);
}

TEST(a_led_shot_goes_where_the_ship_is_heading) {
    Arena *arena = start(ONE_ATTACK "steps = wait 0.3, shot lead=0.5, shot\n");
    arena_move(arena, 18, 0, 1);
    ck_assert_float_lt(degrees_of(arena, 0), degrees_of(arena, 1) - 10);
}

TEST(it_waits_for_the_condition_of_its_attack) {
    Arena *arena = open_on(DIFFICULTY_NORMAL, ONE_ATTACK "when = distance < 200\nsteps = shot\n");
    arena_wait(arena, 700);
    ck_assert_int_eq(arena->events[EVENT_ENEMY_WINDUP], 0);
    arena_move(arena, 45, 1, 0);
    ck_assert_int_eq(arena->events[EVENT_ENEMY_FIRE], 1);
}

TEST(a_summons_fills_up_each_kind_by_itself) {
    Arena *arena =
        start(ONE_ATTACK
              "pause = 0.1\nsteps = summon dummy count=2, summon hive, summon dummy count=2\n");
    arena_wait(arena, 60);
    ck_assert_int_gt(arena->events[EVENT_ENEMY_WINDUP], 2);
    ck_assert_int_eq(arena_count(arena, "dummy"), 2);
    ck_assert_int_eq(arena_count(arena, "hive"), 1);
}

TEST(breeding_stops_at_its_limit_even_within_one_tick) {
    Arena *arena = start(ONE_ATTACK "steps = repeat 50: breed dummy count=2 max=6\n");
    arena_wait(arena, 20);
    ck_assert_int_eq(arena_count(arena, "dummy"), 6);
}

TEST(an_enemy_can_destroy_itself_and_fire_as_it_dies) {
    Arena *arena =
        start(IT "on_death = ring count=7\nattacks = act\n[attack act]\nsteps = die, fan\n");
    ck_assert_int_eq(arena_count(arena, "it"), 0);
    ck_assert_int_eq(arena->world->enemy_bullets.count, 7);
    ck_assert_int_eq(arena->events[EVENT_ENEMY_KILLED], 1);
}

static void hurt(Arena *arena, int part, DamageCause cause, float amount, Vec2 at) {
    enemy_damage(arena->world, it, part, (Damage){cause, amount, 0, at, {1, 0}});
}

TEST(a_boss_has_as_many_phases_as_its_text_and_each_keeps_what_it_does_not_set) {
    Arena *arena =
        open_on(DIFFICULTY_NORMAL,
                IT "boss = true\nattacks = act\nshots = 1\n[attack act]\nsteps = ring count=shots\n"
                   "[phase it 2]\nbelow = 90%\nshots = 2\n[phase it 4]\nbelow = 0.5\n[phase it "
                   "5]\nshots = 5\n");
    static const float STARTS[] = {100, 90, 70, 50, 25};
    static const int SHOTS[] = {1, 2, 2, 2, 5};
    arena_wait(arena, BOSS_ENTRANCE_TICKS);
    for (int phase = 0; phase < COUNT_OF(STARTS); phase++) {
        if (phase > 0) {
            hurt(arena, 0, CAUSE_SHOT, it->hp - STARTS[phase] - 0.5f, vec2(0, 0));
            ck_assert_int_eq(it->phase, phase - 1);
            hurt(arena, 0, CAUSE_SHOT, 1, vec2(0, 0));
            ck_assert_int_eq(it->state, ENEMY_RESTING);
        }
        ck_assert_int_eq(it->phase, phase);
        arena_await(arena, EVENT_ENEMY_FIRE, 200);
        ck_assert_int_eq(arena->world->enemy_bullets.count, SHOTS[phase]);
    }
}

TEST(an_ordinary_enemy_changes_phase_without_a_show) {
    Arena *arena = open_on(DIFFICULTY_NORMAL,
                           "[enemy it]\nhp = 100\n[phase it 2]\nmove = chase\nspeed = 120\n");
    arena_wait(arena, 30);
    assert_near(it->body.shape.center.x, 13.5f * TILE);
    hurt(arena, 0, CAUSE_SHOT, 60, vec2(0, 0));
    ck_assert_int_eq(it->state, ENEMY_MOVING);
    arena_wait(arena, 30);
    ck_assert_float_lt(it->body.shape.center.x, 12.5f * TILE);
}

TEST(a_boss_with_an_ordinary_behaviour_fights_on_after_a_phase) {
    Arena *arena = open_on(DIFFICULTY_NORMAL, "[enemy it]\nlike = gunner\nboss = true\nhp = 90\n");
    arena_wait(arena, BOSS_ENTRANCE_TICKS);
    hurt(arena, 0, CAUSE_SHOT, 40, vec2(0, 0));
    ck_assert_int_eq(it->phase, 1);
    arena_await(arena, EVENT_ENEMY_FIRE, 300);
}

#define ARMED                                                                                      \
    IT "part_gun = armour circle 8 at 0 30 hp 10\nattacks = act\n[attack act]\npause = 0.1\n"

TEST(a_part_with_health_breaks_off_for_good_and_its_gun_falls_silent) {
    Arena *arena = start(ARMED "steps = shot from=gun\nshows = gun\n");
    ck_assert_float_eq_tol(arena->world->enemy_bullets.y[0], 5.5f * TILE - 30, 1);
    hurt(arena, 1, CAUSE_SHOT, 9, vec2(0, 0));
    ck_assert(enemy_has_part(arena->world, it, 1));
    hurt(arena, 1, CAUSE_SHOT, 1, vec2(0, 0));
    arena_wait(arena, 120);
    ck_assert(!enemy_has_part(arena->world, it, 1));
    assert_near(it->hp, 100);
    ck_assert_int_eq(arena->events[EVENT_ENEMY_FIRE], 1);
    ck_assert_int_gt(arena->events[EVENT_ENEMY_WINDUP], 5);
}

TEST(a_slam_breaks_the_part_that_it_lands_on) {
    Arena *arena = start(ARMED "steps = shot\n");
    const Vec2 center = it->body.shape.center;
    hurt(arena, 0, CAUSE_SLAM, 15, vec2_add(center, vec2(0, 12)));
    ck_assert(enemy_has_part(arena->world, it, 1));
    hurt(arena, 0, CAUSE_SLAM, 15, vec2_add(center, vec2(0, -38)));
    ck_assert(!enemy_has_part(arena->world, it, 1));
}

#define SHEDDER IT "part_lid = circle 8 at 0 30\nregrows = lid\nattacks = act\n"

TEST(a_shed_part_waits_for_its_turn_to_grow_back) {
    Arena *arena = start(SHEDDER "regrow_every = 3\n[attack act]\nsteps = shed part=lid\n");
    arena_wait(arena, 3 * TICKS_PER_SECOND - 1 - arena->world->progress.tick);
    ck_assert(!enemy_has_part(arena->world, it, 1));
    arena_wait(arena, 1);
    ck_assert(enemy_has_part(arena->world, it, 1));
}

TEST(a_part_that_is_shed_in_the_wind_up_stays_away_until_the_attack_is_over) {
    Arena *arena = start(SHEDDER "regrow_every = 0.02\n[attack act]\nwindup_steps = shed part=lid\n"
                                 "length = 1\n");
    arena_wait(arena, TICKS_PER_SECOND - 1);
    ck_assert(!enemy_has_part(arena->world, it, 1));
    arena_wait(arena, 2);
    ck_assert(enemy_has_part(arena->world, it, 1));
}

TEST(a_rate_of_turning_is_held_at_the_end_of_its_range) {
    Arena *arena = open_on(DIFFICULTY_NORMAL, IT "face = spin rate=21600 + 600*health\n");
    arena_wait(arena, 5); // a whole turn on each tick
    ck_assert_float_eq_tol(angle_wrap(it->facing - 180), 0, 0.01f);
}

TEST(all_attacks_of_a_tick_together_stop_at_the_limit_of_work) {
    Text text = {0};
    text_add(&text, SANDBOX);
    for (int i = 0; i < 400; i++)
        text_format(&text, "it x=%d.5 y=%d.5\n", 5 + i % 17, 1 + i % 9);
    text_add(
        &text, IT
        "mass = 0\nattacks = act\n[attack act]\nlength = 9\nsteps = every 0.02: ring count=4000\n");
    Arena *arena = arena_open_with(text.data, (Setup){.player_count = 1, .invulnerable = true});
    for (int i = 0; i < arena->world->enemies.count; i++)
        arena->world->enemies.items[i].timer = 0;
    arena_await(arena, EVENT_ENEMY_FIRE, 20);
    ck_assert_int_eq(arena->world->scratch.attack_work, TICK_ATTACK_WORK);
    ck_assert_int_gt(arena->events[EVENT_ENEMY_FIRE], 200);
    ck_assert_int_le(arena->events[EVENT_ENEMY_FIRE], TICK_ATTACK_WORK / 4000);
    text_free(&text);
}
