#include "sim/arena.h"
#include "sim/weapons/bullets.h"

static Arena *armed(const char *weapon, const char *objects) {
    Text text = {0};
    text_format(&text, "weapons = %s\n%s%s", weapon, SANDBOX, objects);
    Arena *arena = arena_open(text.data);
    text_free(&text);
    return arena;
}

static const char *const WEAPONS[] = {"blaster", "scatter", "repeater", "ricochet", "rail",
                                      "rocket",  "flamer",  "seeker",   "ram",      "saw"};

static float dummy_hp(const Arena *arena, int slot) {
    const Enemy *dummy = &arena->world->enemies.items[slot];
    return dummy->alive ? dummy->hp : 0;
}

TEST(every_weapon_does_direct_damage) {
    for (int i = 0; i < COUNT_OF(WEAPONS); i++) {
        Arena *arena = armed(WEAPONS[i], "dummy x=6 y=5.5\n");
        arena_fire(arena, 40, 0);
        ck_assert_msg(dummy_hp(arena, 0) < 20, "%s", WEAPONS[i]);
    }
}

TEST(no_weapon_hurts_through_the_thinnest_wall) {
    for (int i = 0; i < COUNT_OF(WEAPONS); i++) {
        // The ship's body touches one face and the dummy's the other; the muzzle is beyond both.
        Arena *arena = armed(WEAPONS[i], "wall x=3.875 y=1 w=0.03125 h=9\ndummy x=4.34375 y=5.5\n"
                                         "crate x=4.34375 y=4.5\n");
        for (int aim = -60; aim <= 60; aim += 15)
            arena_play(arena, 30, vec2(1, 0), (float)aim,
                       BUTTON_FIRE | (aim % 2 ? BUTTON_DASH : BUTTON_PULSE));
        ck_assert_msg(dummy_hp(arena, 0) == 20 && arena_obstacle(arena, "crate")->hp == 16, "%s",
                      WEAPONS[i]);
        assert_vec2(arena_enemy(arena, "dummy")->body.shape.center, 139, 176);
    }
}

TEST(a_barrel_does_not_hurt_through_a_wall_a_door_or_a_crusher) {
    const char *const covers[] = {"wall x=9 y=1 w=0.03125 h=9", "door x=9 y=5.5 w=0.25 h=9",
                                  "crusher x=9 y=5.5 w=0.25 h=3 delay=60", ""};
    for (int i = 0; i < COUNT_OF(covers); i++) {
        char objects[128];
        snprintf(objects, sizeof objects, "barrel x=8.3 y=5.5\ndummy x=9.7 y=5.5\n%s\n", covers[i]);
        Arena *arena = armed("blaster", objects);
        arena_fire(arena, 12, 0);
        arena_await(arena, EVENT_EXPLOSION, 40);
        ck_assert_int_eq(dummy_hp(arena, 0) < 20, covers[i][0] == 0);
    }
}

static void fire_across(Arena *arena) {
    bullets_add(&arena->world->player_bullets, vec2(200, 176), vec2(200, 0), 2,
                (BulletInfo){.life = 5, .damage = 1});
    arena_wait(arena, 3);
}

TEST(of_two_targets_on_one_step_the_earlier_is_hit) {
    Arena *arena = armed("blaster", "dummy x=8 y=5.5\nwall x=11 y=1 w=0.125 h=9\n");
    fire_across(arena);
    assert_near(dummy_hp(arena, 0), 19);
    ck_assert_int_eq(arena->events[EVENT_WALL_HIT], 0);

    arena = armed("blaster", "dummy x=11 y=5.5\nwall x=8 y=1 w=0.125 h=9\n");
    fire_across(arena);
    assert_near(dummy_hp(arena, 0), 20);
    ck_assert_int_eq(arena->events[EVENT_WALL_HIT], 1);

    arena = armed("blaster", "dummy x=11 y=5.5\ncrate x=8 y=5.5\n");
    fire_across(arena);
    assert_near(dummy_hp(arena, 0), 20);
    assert_near(arena_obstacle(arena, "crate")->hp, 15);
}

TEST(the_scatter_knocks_back_further_than_the_blaster_but_falls_short) {
    float moved[2];
    for (int i = 0; i < 2; i++) {
        Arena *arena = armed(WEAPONS[i], "dummy x=5 y=5.5\ndummy x=16 y=1.5\n");
        arena_fire(arena, 1, 0);
        arena_wait(arena, 60);
        moved[i] = arena_enemy(arena, "dummy")->body.shape.center.x - 160;
    }
    ck_assert_float_gt(moved[1], 10 * moved[0]);
    Arena *arena = armed("scatter", "dummy x=15 y=5.5\n");
    arena_fire(arena, 120, 0);
    assert_near(dummy_hp(arena, 0), 20);
}

static float widest_shot(const Arena *arena) {
    float widest = 0;
    for (int i = 0; i < arena->world->player_bullets.count; i++)
        widest = max_float(widest, fabsf(arena->world->player_bullets.vy[i]));
    return widest;
}

TEST(the_repeater_spreads_as_it_heats) {
    Arena *arena = armed("repeater", "");
    arena_fire(arena, 12, 0);
    const float cold = widest_shot(arena);
    arena_fire(arena, 120, 0);
    ck_assert_float_gt(widest_shot(arena), 3 * cold);
}

TEST(a_ricochet_reflects_on_the_normal_and_grows) {
    Arena *arena = armed("ricochet", "");
    arena_fire(arena, 1, -45);
    const Bullets *bullets = &arena->world->player_bullets;
    const Vec2 before = bullet_velocity(bullets, 0);
    const float damage = bullets->info[0].damage;
    arena_await(arena, EVENT_BOUNCE, 30);
    assert_vec2(bullet_velocity(bullets, 0), before.x, -before.y);
    assert_near(bullets->info[0].damage, damage * 1.5f);
    arena_wait(arena, 5);
    ck_assert_int_eq(arena->events[EVENT_BOUNCE], 1);
}

TEST(the_rail_pierces_enemies_and_stops_at_a_wall) {
    Arena *arena = armed("rail", "dummy x=6 y=5.5\ndummy x=9 y=5.5\ndummy x=14 y=5.5\n"
                                 "wall x=12 y=1 w=0.03125 h=9\n");
    arena_fire(arena, 1, 0);
    ck_assert_int_eq(arena->events[EVENT_ENEMY_HIT], 2);
    assert_near(arena_enemy(arena, "dummy")->hp, 8);
}

TEST(a_piercing_bullet_hits_each_of_two_touching_enemies_once) {
    Arena *arena = arena_upgraded(SANDBOX "dummy x=6 y=5.1\ndummy x=6.25 y=5.9\ndummy x=12 y=5.5\n",
                                  "piercing", 3);
    arena_fire(arena, 1, 0);
    arena_wait(arena, 40);
    ck_assert_int_eq(arena->events[EVENT_ENEMY_HIT], 3);
    for (int i = 0; i < 3; i++)
        ck_assert_float_lt(dummy_hp(arena, i), 20);
}

TEST(mirrors_turn_bullets_and_rays_back) {
    const char *const weapons[] = {"blaster", "rail"};
    for (int i = 0; i < COUNT_OF(weapons); i++) {
        Arena *arena = armed(weapons[i], "mirror x=8 y=5.5 h=5\ndummy x=1.8 y=5.5\n");
        arena_fire(arena, 1, 0);
        arena_wait(arena, 40);
        ck_assert_float_lt(dummy_hp(arena, 0), 20);
    }
}

TEST(a_rocket_hurts_around_its_impact_but_not_its_owner) {
    Arena *arena = armed("rocket", "wall x=5 y=1 w=1 h=9\ndummy x=4.3 y=4\n");
    arena_fire(arena, 1, 0);
    arena_await(arena, EVENT_EXPLOSION, 20);
    ck_assert_float_lt(dummy_hp(arena, 0), 15);
    ck_assert_int_eq(arena->ship->hp, 6);
}

TEST(what_the_flamer_lights_keeps_burning) {
    Arena *arena = armed("flamer", "dummy x=5 y=5.5\n");
    arena_fire(arena, 4, 0);
    arena_wait(arena, 30);
    const float lit = dummy_hp(arena, 0);
    arena_wait(arena, 60);
    ck_assert_float_lt(dummy_hp(arena, 0), lit - 2);
}

TEST(seekers_find_what_was_not_aimed_at) {
    Arena *arena = armed("seeker", "dummy x=10 y=2.5\n");
    arena_fire(arena, 1, 10);
    arena_wait(arena, 90);
    ck_assert_int_eq(arena->events[EVENT_ENEMY_HIT], 2);
}

TEST(the_ram_shoves_a_wide_front_once_and_sweeps_bullets_away) {
    Arena *arena = armed("ram", "dummy x=6 y=4.5\ndummy x=6 y=6.5\n");
    arena_enemy_bullet(arena, vec2(260, 180), vec2(-1, 0));
    arena_fire(arena, 1, 0);
    arena_wait(arena, 40);
    ck_assert_int_eq(arena->events[EVENT_SHOVE], 2);
    ck_assert_int_eq(arena->world->enemy_bullets.count, 0);
}

TEST(the_saw_follows_a_wall_to_what_stands_by_it) {
    Arena *arena = armed("saw", "dummy x=14 y=1.5\n");
    arena_fire(arena, 1, -60);
    arena_wait(arena, 200);
    ck_assert_int_gt(arena->events[EVENT_ENEMY_HIT], 1);
}

TEST(an_empty_weapon_gives_way_to_the_blaster_until_ammunition_comes) {
    Arena *arena = armed("rail", "ammo x=3.5 y=9\n");
    arena->ship->ammo[0] = 1;
    arena_fire(arena, 2, 0);
    ck_assert_int_eq(arena->ship->weapons[arena->ship->hand],
                     defs_find_weapon(arena->world->defs, "blaster"));
    arena_play(arena, 1, vec2(0, 0), 0, BUTTON_SWAP);
    ck_assert_int_eq(arena->ship->hand, 1);
    arena_move(arena, 60, 0, 1);
    arena_play(arena, 1, vec2(0, 0), 0, BUTTON_SWAP);
    ck_assert_int_eq(arena->ship->hand, 0);
    ck_assert_int_eq(arena->ship->ammo[0], 10);
}

TEST(a_weapon_pickup_never_replaces_the_blaster) {
    Arena *arena = armed("blaster, scatter", "weapon type=rail x=6 y=5.5\n");
    arena_move(arena, 40, 1, 0);
    ck_assert_int_eq(arena->ship->weapons[0], defs_find_weapon(arena->world->defs, "blaster"));
    ck_assert_int_eq(arena->ship->weapons[1], defs_find_weapon(arena->world->defs, "rail"));
    ck_assert_int_eq(arena->ship->hand, 1);
}

TEST(a_crusher_stops_every_weapon) {
    const Defs *defs = arena_open(SANDBOX)->world->defs;
    for (int weapon = 0; weapon < defs->weapon_count; weapon++) {
        Text level = {0};
        text_format(&level,
                    "weapons = %s\n" SANDBOX
                    "crusher x=5 y=5.5 w=0.25 h=9 delay=60\ndummy x=5.7 y=5.5\n",
                    defs->weapons[weapon].name);
        Arena *arena = arena_open(level.data);
        text_free(&level);
        arena_fire(arena, 60, 0);
        ck_assert_msg(arena->events[EVENT_ENEMY_HIT] == 0, "%s", defs->weapons[weapon].name);
    }
}

TEST(a_blast_knocks_outward) {
    Arena *arena = arena_open(SANDBOX "barrel x=12 y=5.5\ndummy x=12 y=3.5\ndummy x=14 y=5.5\n");
    arena_fire(arena, 12, 0);
    arena_await(arena, EVENT_EXPLOSION, 60);
    for (int i = 0; i < 2; i++) {
        const Body *body = &arena->world->enemies.items[i].body;
        const Vec2 outward = vec2_direction(vec2(12 * TILE, 176), body->shape.center);
        ck_assert_float_gt(vec2_dot(body->velocity, outward), 2);
    }
}
