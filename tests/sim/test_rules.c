// The tables of rules.c, and the passes that run them.
#include "sim/arena.h"
#include "sim/contact/rule_passes.h"
#include "sim/rules.h"
#include "sim/weapons/blast.h"
#include "sim/weapons/bullets.h"

TEST(every_group_is_in_a_rule_and_every_target_has_a_grid) {
    const World *world = arena_open(SANDBOX)->world;
    bool used[GROUP_COUNT] = {0};
    for (int rule = 0; rule < rule_count(); rule++) {
        const RuleReport row = rule_report(world, rule);
        used[row.a] = used[row.b] = true;
        ck_assert_msg(GROUP_TRAITS[row.b].grid != GRID_NONE, "%s has no grid", GROUP_NAMES[row.b]);
    }
    for (Group group = 0; group < GROUP_COUNT; group++)
        ck_assert_msg(used[group], "%s is in no rule", GROUP_NAMES[group]);
}

TEST(the_rows_of_each_group_of_shots_stand_together) {
    bool seen[GROUP_COUNT] = {0};
    for (int i = 0; i < SHOT_RULE_COUNT; i++) {
        const Group shots = SHOT_RULES[i].shots;
        ck_assert(!seen[shots] || SHOT_RULES[i - 1].shots == shots);
        seen[shots] = true;
    }
}

// A square field of one kind of object on each tile, in a walled map with the ship in a cell.
static void write_field(Text *level, int side, const char *const *kinds, int kind_count) {
    text_add(level, "goal = none\n[map]\n");
    for (int y = 0; y < side + 3; y++) {
        for (int x = 0; x < side + 3; x++)
            text_add(level, x == 0 && y == 0 ? "P" : x < 2 && y < 2 ? "#" : ".");
        text_add(level, "\n");
    }
    text_add(level, "[objects]\n");
    for (int i = 0; i < side * side * kind_count; i++)
        text_format(level, "%s x=%d.5 y=%d.5\n", kinds[i % kind_count], 2 + i / kind_count % side,
                    2 + i / kind_count / side);
}

static Arena *open_field(int side, const char *const *kinds, int kind_count) {
    Text level = {0};
    write_field(&level, side, kinds, kind_count);
    Arena *arena = arena_open(level.data);
    text_free(&level);
    return arena;
}

static int count_plates_down(const World *world) {
    int down = 0;
    for (HitboxCursor at = {0}; group_next(world, GROUP_PLATE, &at);)
        down += world->obstacles.items[at.hitbox.slot].active;
    return down;
}

TEST(thousands_of_plates_are_all_held_down_and_all_let_go) {
    enum { SIDE = 50 };
    Arena *arena = open_field(SIDE, (const char *[]){"plate hold=true", "crate"}, 2);
    World *world = arena->world;
    arena_wait(arena, 3);
    ck_assert_int_eq(count_plates_down(world), SIDE * SIDE);
    for (int i = 0; i < world->obstacles.count; i++)
        world->obstacles.items[i].alive = world->obstacles.items[i].max_hp == 0;
    arena_wait(arena, 1);
    ck_assert_int_eq(count_plates_down(world), 0);
    ck_assert_int_eq(world->touches.count, 0);
}

TEST(a_blast_hurts_all_that_it_covers_and_a_thousand_can_go_off_at_once) {
    enum { SIDE = 50 };
    Arena *arena = open_field(SIDE, (const char *[]){"barrel"}, 1);
    World *world = arena->world;
    for (int i = 0; i < world->obstacles.count; i++)
        world->obstacles.items[i].fuse = 1;
    arena_wait(arena, 1);
    ck_assert_int_eq(world_blasts(world)->count, SIDE * SIDE);

    world = open_field(SIDE, (const char *[]){"dummy"}, 1)->world;
    blast_queue(world, (Blast){{900, 900}, 2000, 2, .player = NO_PLAYER});
    rules_run_blasts(world);
    for (int i = 0; i < SIDE * SIDE; i++)
        ck_assert_float_lt(world->enemies.items[i].hp, world->enemies.items[i].max_hp);
}

TEST(bullets_with_more_hits_than_the_buffer_holds_all_land) {
    enum { STACKED = 300, BULLETS = 2000 };
    Text level = {0};
    text_add(&level, SANDBOX);
    for (int i = 0; i < STACKED; i++)
        text_add(&level, "pillar x=12 y=5\n");
    Arena *arena = arena_open(level.data);
    text_free(&level);
    for (int i = 0; i < BULLETS; i++)
        arena_enemy_bullet(arena, vec2(11 * TILE, 5 * TILE), vec2(60, 0));
    arena_wait(arena, 1);
    ck_assert_int_eq(arena->world->enemy_bullets.count, 0);
}

TEST(a_piercing_bullet_inside_many_enemies_hurts_each_once) {
    Arena *arena = arena_open(SANDBOX "turret x=20 y=2\nturret x=20 y=2\nturret x=20 y=2\n"
                                      "turret x=20 y=2\nturret x=20 y=2\nturret x=20 y=2\n");
    bullets_add(&arena->world->player_bullets, vec2(19 * TILE, 2 * TILE), vec2(4, 0), 3,
                (BulletInfo){.life = 30, .damage = 1, .pierce = 50});
    arena_wait(arena, 30);
    for (int i = 0; i < 6; i++)
        assert_near(arena->world->enemies.items[i].max_hp - arena->world->enemies.items[i].hp, 1);
}
