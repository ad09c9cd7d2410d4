// Random play by two ships in rooms full of bumpers, special walls, ice and fans.
#include "sim/arena.h"
#include "sim/contact/body.h"
#include "support/random_play.h"
#include "support/twin.h"

#define TOP_SPEED 25.0f

static void write_room(Rng *rng, Text *text) {
    static const char *const THINGS[] = {"bumper", "bumper", "cracked_wall", "live_wall",
                                         "crate",  "chaser", "swarmer",      "breakable_wall",
                                         "barrel", "drone"};
    text_add(text, SANDBOX "crate x=3.5 y=3.5\ncrate x=3.5 y=7.5\ncrate x=4.5 y=5.5\n");
    for (int y = 1; y < 10; y++)
        text_format(text, "cracked_wall x=5.5 y=%d.5\n", y);
    for (int x = 7; x < 22; x += 2)
        for (int y = 1; y < 10; y += 2)
            if (rng_chance(rng, 0.6f))
                text_format(text, "%s x=%d.5 y=%d.5\n",
                            THINGS[rng_int(rng, 0, COUNT_OF(THINGS) - 1)], x, y);
    for (int i = 0; i < 4; i++) {
        const int x = rng_int(rng, 4, 20);
        const int facing = 90 * rng_int(rng, 0, 3);
        const int speed = rng_int(rng, 1, 14);
        if (i % 2 == 0)
            text_format(text, "ice x=%d y=5.5 w=6 h=9\n", x);
        else
            text_format(text, "fan x=%d y=5.5 w=6 h=9 facing=%d speed=%d\n", x, facing, speed);
    }
}

static void assert_sound(const World *world, BodyRef entity) {
    if (!body_is_alive(world, entity) || body_mass(world, entity) == 0)
        return;
    const Body *body = body_view(world, entity);
    const WallFilter walls = world_walls(
        world, body_group(world, entity) == GROUP_FLYER ? BLOCKS_FLYERS : BLOCKS_WALKERS);
    if (walls_overlap(&walls, &body->shape) || !(vec2_length(body->velocity) < TOP_SPEED))
        ck_abort_msg("a body is in a wall or too fast on tick %d", world->progress.tick);
}

TEST(bodies_stay_out_of_walls_and_a_copy_plays_the_same) {
    int bounces = 0, breaches = 0;
    for (uint64_t seed = 1; seed <= 5; seed++) {
        Rng rng = rng_seeded(seed);
        Text text = {0};
        write_room(&rng, &text);
        const Setup setup = {.seed = seed, .player_count = 2, .invulnerable = true};
        World *world = arena_open_with(text_string(&text), setup)->world;
        World *twin = world_create(world->level, &setup);
        Command commands[MAX_PLAYERS] = {0};
        for (int tick = 0; tick < 600; tick++) {
            if (tick % 37 == 0)
                world_copy(twin, world);
            random_play_command(&rng, &commands[0]);
            random_play_command(&rng, &commands[1]);
            world_step(world, commands);
            world_step(twin, commands);
            if (tick % 37 == 36)
                ck_assert(world_hash(world) == world_hash(twin));
            for (int i = 0; i < 2; i++)
                assert_sound(world, ship_ref(i));
            for (int i = 0; i < world->enemies.count; i++)
                assert_sound(world, (BodyRef){LIST_ENEMIES, i});
            for (int i = 0; i < world->obstacles.count; i++)
                assert_sound(world, (BodyRef){LIST_OBSTACLES, i});
            for (int i = 0; i < world->events.count; i++) {
                bounces += world->events.items[i].type == EVENT_BUMPED;
                breaches += world->events.items[i].type == EVENT_BREACH;
            }
        }
        world_free(twin);
        text_free(&text);
    }
    ck_assert_int_gt(bounces, 10);
    ck_assert_int_gt(breaches, 0);
}
