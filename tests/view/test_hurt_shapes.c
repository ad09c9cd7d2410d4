// Whatever hurts a ship is a shape that the inspector draws.
#include "base/os/file.h"
#include "bot/bot.h"
#include "support/test.h"
#include "support/test_canvas.h"
#include "support/test_size.h"
#include "view/inspector/hitbox_owner.h"

#define SLACK 0.01f

typedef LIST(ShownHitbox) ShownHitboxes;

// The next tick's sweeps of the bullets near the ship, as the inspector's sweeps layer has them.
static void note_bullets(const World *world, ShownHitboxes *bullets) {
    bullets->count = 0;
    for (HitboxCursor at = {0}; group_next(world, GROUP_ENEMY_BULLET, &at);)
        if (vec2_distance(at.hitbox.shape.center, world->players[0].body.shape.center) < 2 * TILE)
            LIST_PUSH(bullets, shown_hitbox(world, GROUP_ENEMY_BULLET, at.hitbox, 1));
}

static bool is_alike(const Shape *a, const Shape *b, float distance) {
    return a->type == b->type && a->half.x == b->half.x && a->half.y == b->half.y &&
           vec2_distance(a->center, b->center) <= distance;
}

static bool was_fired_in_this_tick(const World *world, Vec2 position) {
    for (int i = 0; i < world->events.count; i++)
        if (world->events.items[i].type == EVENT_ENEMY_FIRE &&
            vec2_distance(world->events.items[i].position, position) == 0)
            return true;
    return false;
}

static bool has_died_in_this_tick(const World *world, int kind) {
    for (int i = 0; i < world->events.count; i++)
        if (world->events.items[i].type == EVENT_ENEMY_KILLED &&
            world->events.items[i].kind == kind)
            return true;
    return false;
}

// Bodies are pushed apart after they meet, so they are by now a little way off.
static bool is_a_hitbox(const World *world, const Blow *blow, const ShownHitboxes *bullets) {
    for (int i = 0; i < bullets->count; i++)
        if (blow->harm == HARM_BULLET && is_alike(&bullets->items[i].shape, &blow->shape, 0))
            return true;
    const bool body = blow->harm >= HARM_RAM;
    for (Group group = 0; group < GROUP_COUNT; group++)
        for (HitboxCursor at = {0}; group_next(world, group, &at);) {
            const ShownHitbox shown = shown_hitbox(world, group, at.hitbox, 1);
            if (is_alike(&shown.shape, &blow->shape, body ? TILE / 2 : 0) &&
                vec2_distance(shown.path, blow->path) == 0)
                return true;
        }
    return body ? has_died_in_this_tick(world, blow->enemy)
                : was_fired_in_this_tick(world, blow->shape.center);
}

// A ship whose floor goes is hurt first, and then put on firm ground.
static Shape hull_when_hurt(const World *world) {
    const Player *ship = &world->players[0];
    const FixtureTraits *traits =
        ship->blow.obstacle == NO_KIND
            ? NULL
            : obstacle_def_traits(&world->defs->obstacles[ship->blow.obstacle]);
    for (int i = 0; traits && (traits->falls || traits->ferries) && i < world->events.count; i++) {
        const Event *event = &world->events.items[i];
        if (event->type == EVENT_TELEPORTED && event->player == 0)
            return shape_at(ship->body.shape, vec2_add(event->position, event->direction));
    }
    return ship->body.shape;
}

static void check_blow(const World *world, const ShownHitboxes *bullets, const char *level) {
    const Player *ship = &world->players[0];
    const Blow *blow = &ship->blow;
    const Shape part = blow->harm <= HARM_RAM ? player_hurt_shape(ship) : hull_when_hurt(world);
    Shape grown = blow->struck;
    grown.half = vec2_add(grown.half, vec2(SLACK, SLACK));
    const bool sound = blow->tick == world->progress.tick &&
                       (blow->enemy == NO_KIND) != (blow->obstacle == NO_KIND) &&
                       is_alike(&part, &blow->struck, blow->harm >= HARM_RAM ? TILE / 2 : 0) &&
                       shape_sweep(&blow->shape, blow->path, &grown, &(Hit){0}) &&
                       is_a_hitbox(world, blow, bullets);
    ck_assert_msg(sound, "%s, tick %d: harm %d", level, world->progress.tick, blow->harm);
}

// Frees the level.
static void play_and_check(Level *level, int harms[HARM_COUNT]) {
    World *world = world_create(level, &(Setup){1, DIFFICULTY_HARD, 1, .invulnerable = true});
    Bot *bot = bot_create(world, 0, SKILL_RECKLESS, 1);
    ShownHitboxes bullets = {0};
    const int ticks = test_size(15, 150) * TICKS_PER_SECOND;
    while (world->progress.outcome == OUTCOME_UNFINISHED && world->progress.tick < ticks) {
        const Command command = bot_think(bot, world);
        const int damage = world->progress.damage_taken;
        note_bullets(world, &bullets);
        world_step(world, &command);
        if (world->progress.damage_taken > damage) {
            check_blow(world, &bullets, level->title);
            harms[world->players[0].blow.harm]++;
        }
    }
    free(bullets.items);
    bot_free(bot);
    world_free(world);
    level_free(level);
}

TEST(whenever_the_bot_is_hurt_in_the_campaign_a_hitbox_overlaps_the_part_that_was_hurt) {
    Diagnostics diagnostics = {0};
    Defs *defs = defs_load("assets/defs", &diagnostics);
    PathList paths = folder_list("levels/campaign", ".lvl");
    int harms[HARM_COUNT] = {0};
    for (int i = 0; i < paths.count; i++)
        play_and_check(level_load(paths.items[i], defs, &diagnostics), harms);
    // The bot is seldom shelled, pinned or crushed there, so here it has no room to get away.
    static const char *const TRAPS[] = {
        "goal = none\n[map]\n###########\n#P#.......#\n###########\n[objects]\nmortar x=8.5 "
        "y=1.5\n",
        "[map]\n#######\n#P....#\n#.....#\n#######\n[objects]\ndozer x=3 y=2\n",
        "goal = none\n[map]\n#####\n#P..#\n#####\n[objects]\ncrusher x=3.5 y=1.5 facing=180 "
        "travel=2\n"};
    for (int i = 0; i < COUNT_OF(TRAPS); i++)
        play_and_check(level_parse("trap.lvl", TRAPS[i], strlen(TRAPS[i]), defs, &diagnostics),
                       harms);
    for (Harm harm = HARM_BULLET; harm < HARM_COUNT; harm++)
        ck_assert_msg(harms[harm] > 0, "harm %d never happened", harm);
    path_list_free(&paths);
    defs_free(defs);
}

#define HALL                                                                                       \
    "goal = "                                                                                      \
    "none\n[map]\n############\n#..........#\n#P.........#\n#..........#\n############\n[objects]" \
    "\n"

// Draws that group's hitboxes alone, and returns the bounds of the ink.
static Aabb ink_of_group(TestCanvas *test_canvas, Group shown) {
    Inspector *inspector = inspector_create();
    inspector_toggle(inspector);
    for (Group group = 0; group < GROUP_COUNT; group++)
        inspector->hidden[group] = group != shown;
    const Frame frame = test_canvas_begin(test_canvas, vec2(0, 0));
    inspector_draw_world(inspector, &frame, NULL);
    inspector_free(inspector);
    const Color dimmed = test_canvas_pixel(test_canvas, 0, 0);
    Aabb ink = {{INFINITY, INFINITY}, {0, 0}};
    for (int y = 0; y < test_canvas->surface->h; y++)
        for (int x = 0; x < test_canvas->surface->w; x++)
            if (test_canvas_pixel(test_canvas, x, y).r > dimmed.r + 20)
                ink = aabb_union(
                    ink, aabb_grown(aabb_of_point(vec2((float)x + 0.5f, (float)y + 0.5f)), 0.5f));
    return ink;
}

static void assert_ink_fills(Aabb ink, Aabb expected) {
    ck_assert_float_le(vec2_distance(ink.min, expected.min), 2);
    ck_assert_float_le(vec2_distance(ink.max, expected.max), 2);
}

TEST(a_beam_is_drawn_at_its_full_width_and_a_mine_with_its_sensor) {
    TestCanvas test_canvas = test_canvas_open(400, 320);
    test_canvas_play(&test_canvas, HALL "mine x=8 y=2.5\n", 1);
    World *world = test_canvas.world;
    world->obstacles.items[0].active = true;
    world->hazards.items[world->hazards.count++] =
        (Hazard){true, HAZARD_BEAM, {100, 60}, {300, 60}, .radius = 9};
    assert_ink_fills(ink_of_group(&test_canvas, GROUP_HAZARD), (Aabb){{91, 51}, {309, 69}});
    assert_ink_fills(ink_of_group(&test_canvas, GROUP_SENSOR),
                     aabb_grown(aabb_of_point(vec2(256, 80)), 34));
    test_canvas_close(&test_canvas);
}

TEST(a_ferry_is_drawn_with_the_drop_in_its_lane) {
    TestCanvas test_canvas = test_canvas_open(400, 320);
    test_canvas_play(&test_canvas, HALL "ferry x=4 y=2.5 w=2 h=1 travel=4\n", 1);
    assert_ink_fills(ink_of_group(&test_canvas, GROUP_FLOOR), (Aabb){{96, 64}, {288, 96}});
    test_canvas_close(&test_canvas);
}

TEST(the_bullet_that_hurt_a_ship_is_still_drawn_on_it) {
    TestCanvas test_canvas = test_canvas_open(400, 320);
    test_canvas_play(&test_canvas, HALL "gunner x=8 y=2.5\n", 1);
    World *world = test_canvas.world;
    while (world->progress.damage_taken == 0 && world->progress.tick < 60 * TICKS_PER_SECOND)
        world_step(world, &(Command){0});
    world->enemy_bullets.count = 0;
    const Blow *blow = &world->players[0].blow;
    assert_ink_fills(
        ink_of_group(&test_canvas, GROUP_ENEMY_BULLET),
        aabb_union(shape_swept_bounds(&blow->shape, blow->path), shape_bounds(&blow->struck)));
    test_canvas_close(&test_canvas);
}
