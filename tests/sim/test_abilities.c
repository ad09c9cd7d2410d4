#include "sim/arena.h"
#include "sim/contact/slam.h"
#include "sim/enemies/abilities/abilities.h"
#include "sim/enemies/enemy.h"

static void shove(Arena *arena, const Enemy *enemy, Vec2 direction) {
    slam_shove(arena->world, enemy_ref(arena->world, enemy), direction, 1, 0);
}

static Enemy *enemy_at(const Arena *arena, float x, float y) {
    Enemy *enemy = arena->world->enemies.items;
    while (vec2_distance(enemy->body.shape.center, vec2(x * TILE, y * TILE)) > TILE / 2)
        ck_assert(++enemy < arena->world->enemies.items + arena->world->enemies.count);
    return enemy;
}

static void shoot_dead(Arena *arena, Enemy *enemy) {
    enemy_damage(arena->world, enemy, 0, (Damage){CAUSE_SHOT, 1000, 0, {0, 0}, {1, 0}});
}

static bool can_be_shoved(const Arena *arena, const Enemy *enemy) {
    return slam_shove_speed(arena->world, enemy_ref(arena->world, enemy), 1, 0) > 0;
}

static void await_rebound(Arena *arena, const Enemy *enemy, Rebound stage) {
    for (int i = 0; i < 120 && enemy->rebound != stage; i++)
        arena_wait(arena, 1);
    ck_assert_int_eq(enemy->rebound, stage);
}

TEST(an_anchor_holds_its_crowd_until_it_is_shot) {
    Arena *arena = arena_open(SANDBOX "anchor x=20 y=5.5\nchaser x=18 y=5.5\n");
    Enemy *anchor = arena_enemy(arena, "anchor"), *chaser = arena_enemy(arena, "chaser");
    arena_wait(arena, 90);
    ck_assert(!can_be_shoved(arena, chaser) && !can_be_shoved(arena, anchor));
    ck_assert_float_le(vec2_distance(chaser->body.shape.center, anchor->body.shape.center), 124);
    shoot_dead(arena, anchor);
    arena_await(arena, EVENT_UNCHAINED, 2);
    ck_assert(can_be_shoved(arena, chaser) && chaser->stunned > 0);
}

TEST(a_chained_enemy_stops_a_break_dead) {
    Arena *arena = arena_open(SANDBOX "anchor x=15 y=3\nchaser x=14 y=5.5 asleep\n"
                                      "dummy x=11 y=5.5\n");
    Enemy *dummy = arena_enemy(arena, "dummy"), *chaser = arena_enemy(arena, "chaser");
    arena_wait(arena, 1);
    shove(arena, dummy, vec2(1, 0));
    arena_await(arena, EVENT_SLAM, 20);
    ck_assert(chaser->hp == chaser->max_hp && chaser->body.shoved == 0);
    ck_assert_float_lt(dummy->hp, dummy->max_hp);
    ck_assert_float_lt(dummy->body.velocity.x, 1);
}

TEST(an_anchor_chains_nothing_through_a_wall_and_with_plating_can_be_shoved) {
    Arena *arena = arena_open(SANDBOX "anchor x=20 y=5.5 plating=5\nchaser x=17.5 y=5.5\n"
                                      "wall x=18.5 y=1 w=0.25 h=9\n");
    arena_wait(arena, 3);
    ck_assert(can_be_shoved(arena, arena_enemy(arena, "chaser")));
    ck_assert(can_be_shoved(arena, arena_enemy(arena, "anchor")));
}

TEST(what_shots_cannot_hurt_is_never_chained) {
    static const char *const LEVELS[] = {SANDBOX "anchor x=20 y=5.5\nchaser x=18 y=5.5 plating=6\n",
                                         SANDBOX
                                         "anchor x=20 y=5.5\nchaser x=18 y=5.5\nwarden x=19 y=3\n"};
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        Arena *arena = arena_open(LEVELS[i]);
        arena_wait(arena, 30);
        ck_assert(can_be_shoved(arena, arena_enemy(arena, "chaser")));
    }
}

#define BOUNCER SANDBOX "bouncer x=9 y=5.5\nwall x=11 y=1 w=1 h=9\n"

TEST(a_bouncer_comes_back_unharmed_after_a_warning_and_hurts) {
    Arena *arena = arena_open(BOUNCER);
    const Enemy *bouncer = arena_enemy(arena, "bouncer");
    shove(arena, bouncer, vec2(1, 0));
    await_rebound(arena, bouncer, REBOUND_COILED);
    ck_assert(bouncer->telegraph == TELEGRAPH_RUSH && bouncer->timer >= 24);
    arena_await(arena, EVENT_PLAYER_HURT, 80);
    ck_assert(bouncer->hp == bouncer->max_hp);
}

TEST(a_returning_bouncer_bowls_over_its_friends) {
    Arena *arena = arena_open(BOUNCER "chaser x=7.5 y=5.5 asleep\n");
    Enemy *chaser = arena_enemy(arena, "chaser");
    shove(arena, arena_enemy(arena, "bouncer"), vec2(1, 0));
    for (int i = 0; i < 70 && chaser->hp > 0; i++) {
        chaser->stunned = 2;
        arena_wait(arena, 1);
    }
    ck_assert(chaser->hp == 0);
}

TEST(a_dash_into_a_returning_bouncer_makes_the_next_slam_kill_it) {
    Arena *arena = arena_open(BOUNCER);
    const Enemy *bouncer = arena_enemy(arena, "bouncer");
    shove(arena, bouncer, vec2(1, 0));
    await_rebound(arena, bouncer, REBOUND_RETURNING);
    arena_wait(arena, 12);
    arena_play(arena, 1, vec2(0, 0), 0, BUTTON_DASH);
    arena_await(arena, EVENT_SLAM_KILL, 50);
    ck_assert_int_eq(arena->events[EVENT_PLAYER_HURT], 0);
}

TEST(pylons_pair_with_the_nearest_and_warn_before_the_beam_hurts) {
    Arena *arena = arena_open(SANDBOX "pylon x=3.5 y=2\npylon x=13 y=2\npylon x=3.5 y=9\n"
                                      "pylon x=13 y=5\n");
    Enemy *top = enemy_at(arena, 3.5f, 2), *bottom = enemy_at(arena, 3.5f, 9);
    const Enemy *third = enemy_at(arena, 13, 2), *fourth = enemy_at(arena, 13, 5);
    for (int i = 0; i < 60 && arena->events[EVENT_PLAYER_HURT] == 0; i++) {
        top->body.shape.center = vec2(112, 64);
        bottom->body.shape.center = vec2(112, 288);
        arena_wait(arena, 1);
    }
    ck_assert_ptr_eq(link_far_end(arena->world, top), bottom);
    ck_assert_ptr_eq(link_far_end(arena->world, third), fourth);
    ck_assert_int_eq(arena->ship->blow.harm, HARM_BEAM);
    ck_assert_int_ge(arena->ship->blow.tick, LINK_WARNING_TICKS);
}

TEST(a_shoved_pylon_sweeps_its_beam_through_its_own_side) {
    Arena *arena = arena_open(SANDBOX "pylon x=14 y=2\npylon x=14 y=9\nchaser x=16 y=4 asleep\n"
                                      "chaser x=14 y=5.5 asleep\n");
    arena_wait(arena, 3);
    ck_assert_int_eq(arena_count(arena, "chaser"), 2);
    shove(arena, enemy_at(arena, 14, 2), vec2(1, 0));
    arena_wait(arena, 20);
    ck_assert_int_eq(arena->events[EVENT_SLAM_KILL], 2);
}

TEST(a_bomb_that_is_left_alone_blows_up_the_ship_even_under_plating) {
    Arena *arena = arena_open(SANDBOX "bomb x=7 y=5.5 plating=9\n");
    arena_await(arena, EVENT_PLAYER_HURT, 150);
    ck_assert_int_eq(arena->ship->blow.harm, HARM_EXPLOSION);
    ck_assert_int_eq(arena->ship->blow.enemy, defs_find_enemy(arena->world->defs, "bomb"));
    ck_assert_int_eq(arena_count(arena, "bomb"), 0);
}

TEST(a_slammed_bomb_kills_its_friends_and_sets_off_the_next_but_spares_the_ship) {
    Arena *arena = arena_open(SANDBOX "bomb x=5 y=5.5\nwall x=6 y=4.5 w=1 h=2\n"
                                      "bomb x=5 y=3 asleep\nchaser x=5 y=8 asleep\n");
    shove(arena, enemy_at(arena, 5, 5.5f), vec2(1, 0));
    arena_wait(arena, 30);
    ck_assert_int_eq(arena->events[EVENT_EXPLOSION], 2);
    ck_assert_int_eq(arena->events[EVENT_SLAM_KILL], 3);
    ck_assert_int_eq(arena->events[EVENT_PLAYER_HURT], 0);
}

TEST(a_welder_plates_only_what_a_ship_can_get_at) {
    Arena *arena = arena_open(SANDBOX "welder x=13 y=5.5\nchaser x=11 y=5.5\nturret x=12 y=3\n"
                                      "gunner x=16 y=5.5\npit x=14.5 y=5.5 w=1 h=9\n");
    arena_wait(arena, 80);
    ck_assert_int_eq(arena->events[EVENT_WELDED], 1);
    ck_assert_float_gt(arena_enemy(arena, "chaser")->plating, 0);
}

TEST(a_lodestone_drags_the_ship_and_takes_its_crowd_along_when_shoved) {
    Arena *arena = arena_open(SANDBOX "lodestone x=9 y=5.5\ndummy x=9 y=9\n");
    const Enemy *dummy = arena_enemy(arena, "dummy");
    arena_wait(arena, 25);
    ck_assert_float_gt(arena->ship->body.shape.center.x, 112 + 20);
    ck_assert_float_lt(dummy->body.shape.center.y, 8 * TILE);
    shove(arena, arena_enemy(arena, "lodestone"), vec2(1, 0));
    arena_wait(arena, 2);
    ck_assert(dummy->body.shoved > 0 && dummy->body.velocity.x > 8);
}

TEST(spikes_end_a_dash_from_the_front_only) {
    for (int facing = 0; facing <= 180; facing += 90) {
        Arena *arena = arena_open(SANDBOX "harrow x=5.5 y=5.5\n");
        arena_enemy(arena, "harrow")->facing = (float)facing;
        arena_play(arena, 8, vec2(0, 0), 0, BUTTON_DASH);
        ck_assert_int_eq(arena->events[EVENT_PLAYER_HURT], facing == 180);
        ck_assert_int_eq(arena->events[EVENT_SHOVE], facing != 180);
    }
}

TEST(a_slam_turns_a_riveters_bullets_and_a_shot_does_not) {
    for (int slammed = 0; slammed <= 1; slammed++) {
        Arena *arena = arena_open(SANDBOX "riveter x=14 y=2\n");
        arena_await(arena, EVENT_ENEMY_FIRE, 200);
        if (slammed)
            shove(arena, arena_enemy(arena, "riveter"), vec2(0, -1));
        else
            shoot_dead(arena, arena_enemy(arena, "riveter"));
        arena_wait(arena, 20);
        ck_assert_int_eq(arena->world->enemy_bullets.count, !slammed);
        ck_assert_int_eq(arena->events[EVENT_BULLET_CLEARED], slammed);
    }
}

static Arena *armed(const char *weapon, const char *level) {
    Arena *arena = arena_open(level);
    arena->ship->weapons[0] = defs_find_weapon(arena->world->defs, weapon);
    arena->ship->ammo[0] = 100;
    return arena;
}

TEST(the_tractor_and_the_well_rack_enemies_into_a_pack) {
    static const char *const WEAPONS[] = {"tractor", "well"};
    for (int i = 0; i < COUNT_OF(WEAPONS); i++) {
        Arena *arena = armed(WEAPONS[i], SANDBOX "dummy x=11 y=3.5\ndummy x=11 y=7.5\n");
        arena_fire(arena, 60, 0);
        const Enemy *dummies = arena->world->enemies.items;
        ck_assert_float_lt(
            vec2_distance(dummies[0].body.shape.center, dummies[1].body.shape.center), 40);
        ck_assert_float_lt(dummies[0].hp, dummies[0].max_hp);
    }
}

TEST(a_cannonball_slams_through_plating_and_ploughs_on) {
    Arena *arena = armed("cannon", SANDBOX "dummy x=7 y=5.5 plating=2\ndummy x=9 y=5.5\n");
    arena_fire(arena, 12, 0);
    const Enemy *first = &arena->world->enemies.items[0];
    ck_assert(first->plating == 0 && first->body.shoved > 0);
    ck_assert_float_gt(arena->world->projectiles.items[0].body.velocity.x, 5);
}

TEST(what_frost_has_chilled_slides_farther_and_shatters) {
    for (int chilled = 0; chilled <= 1; chilled++) {
        Arena *arena = armed("frost", SANDBOX "dummy x=5.5 y=5.5\nwall x=16 y=1 w=1 h=9\n");
        arena_play(arena, 8, vec2(0, 0), 0, chilled ? BUTTON_FIRE : 0);
        shove(arena, arena_enemy(arena, "dummy"), vec2(1, 0));
        arena_wait(arena, 50);
        ck_assert_int_eq(arena->events[EVENT_SHATTERED], chilled);
        ck_assert_int_eq(arena->events[EVENT_SLAM], chilled);
    }
}

TEST(a_charger_ploughs_its_crowd_into_the_walls_and_the_ship_is_paid) {
    Arena *arena = arena_open(SANDBOX "charger x=11 y=5.5 facing=180\n"
                                      "dummy x=8.5 y=5.2 hp=1\ndummy x=7.5 y=5.8 hp=1\n");
    arena_await(arena, EVENT_ENEMY_WINDUP, 200);
    arena_wait(arena, 25);
    arena_move(arena, 25, -0.3f, 1);
    arena_await(arena, EVENT_ENEMY_STUNNED, 60);
    ck_assert_float_lt(arena_enemy(arena, "charger")->body.shape.center.x, 2 * TILE);
    arena_wait(arena, 40);
    ck_assert_int_eq(arena_count(arena, "dummy"), 0);
    ck_assert_int_eq(arena->events[EVENT_SHOVE], 2);
    ck_assert_int_eq(arena->events[EVENT_SLAM_KILL], 2);
    ck_assert_int_gt(arena->world->progress.multiplier, 1);
}

TEST(a_rush_does_not_plough_what_is_as_heavy) {
    Arena *arena = arena_open(SANDBOX "charger x=11 y=5.5 facing=180\nblock x=8 y=5.5\n"
                                      "[enemy block]\nlike = dummy\nmass = 1.6\n");
    arena_await(arena, EVENT_ENEMY_WINDUP, 200);
    arena_wait(arena, 90);
    ck_assert_int_eq(arena->events[EVENT_SHOVE], 0);
}
