#include "support/random_play.h"

#include "sim/query.h"
#include "support/body_watch.h"
#include "support/moving_wall_watch.h"
#include "support/rule_watch.h"

#define TOLERANCE 0.01f

enum { WRECK_TICK = 150 };

void random_play_command(Rng *rng, Command *command) {
    if (rng_chance(rng, 0.06f)) {
        command->move_x = (int8_t)(127 * rng_int(rng, -1, 1));
        command->move_y =
            (int8_t)(rng_chance(rng, 0.7f) ? 127 * rng_int(rng, -1, 1) : rng_int(rng, -127, 127));
        command->aim = (uint16_t)rng_next(rng);
    }
    if (rng_chance(rng, 0.15f))
        command->buttons = (uint8_t)rng_int(rng, 0, 15);
}

static int cell_of(Vec2 position) {
    return (position.x > CUT_X * TILE) + 2 * (position.y > CUT_Y * TILE);
}

// By a plain loop over the level's walls, so that it does not lean on the code under test.
static const char *fault_of(const World *world, const Body *body) {
    const Level *level = world->level;
    Contact contact;
    if (!isfinite(body->shape.center.x + body->shape.center.y + body->velocity.x +
                  body->velocity.y))
        return "is not a number";
    for (int i = 0; i < level->walls.count; i++)
        if (shape_collide(&body->shape, &level->walls.items[i], &contact) &&
            contact.depth > TOLERANCE)
            return "is inside a wall";
    for (int i = 0; i < world->obstacles.count; i++) {
        const Obstacle *gate = &world->obstacles.items[i];
        if (gate->alive && obstacle_def(world, gate)->role == ROLE_GATE && !gate->active &&
            body != &gate->body && body->shape.center.x != body->previous.x &&
            shape_collide(&body->shape, &gate->body.shape, &contact) && contact.depth > TOLERANCE)
            return "is inside a closed gate";
    }
    return cell_of(body->previous) != cell_of(body->shape.center) ? "has crossed a wall" : NULL;
}

static bool watch(const World *world, const Body *body, const char *name, Text *fault) {
    const char *what = fault_of(world, body);
    if (what)
        text_format(fault, "seed %llu, tick %d: %s at %g, %g (from %g, %g) %s",
                    (unsigned long long)world->setup.seed, world->progress.tick, name,
                    body->shape.center.x, body->shape.center.y, body->previous.x, body->previous.y,
                    what);
    return !what;
}

static bool watch_all(const World *world, Text *fault) {
    bool kept = true;
    for (int i = 0; kept && i < world->setup.player_count; i++)
        kept = watch(world, &world->players[i].body, "a ship", fault);
    for (int i = 0; kept && i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        kept = !enemy->alive || watch(world, &enemy->body, enemy_def(world, enemy)->name, fault);
    }
    for (int i = 0; kept && i < world->obstacles.count; i++) {
        const Obstacle *obstacle = &world->obstacles.items[i];
        kept = !obstacle->alive || obstacle_traits(world, obstacle)->contact != CONTACT_SOLID ||
               obstacle_traits(world, obstacle)->follows_path ||
               watch(world, &obstacle->body, obstacle_def(world, obstacle)->name, fault);
    }
    return kept;
}

// The ships cannot be hurt, so that the level goes on. This leaves a wreck for walls to push.
static void wreck(Player *ship) {
    ship->hp = ship->dashing = 0;
    ship->body.velocity = ship->move = vec2(0, 0);
}

bool random_play_run(uint64_t seed, const Defs *defs, int ticks, Text *fault) {
    Text text = {0};
    Diagnostics diagnostics = {0};
    random_play_level(seed, defs, &text);
    Level *level = level_parse("brawl.lvl", text.data, text.length, defs, &diagnostics);
    text_free(&text);
    if (!level)
        diagnostic_format(&diagnostics.list.items[0], fault);
    diagnostics_free(&diagnostics);
    if (!level)
        return false;

    Rng rng = rng_seeded(seed);
    Setup setup = {.seed = seed,
                   .difficulty = (Difficulty)(seed % 3),
                   .player_count = 1 + (int)(seed % 4),
                   .invulnerable = true};
    for (int i = 0; i < level->defs->upgrade_count; i++)
        loadout_add(&setup.loadouts[0], level->defs->upgrades[i].name, rng_int(&rng, 0, 2));
    World *world = world_create(level, &setup);
    Command commands[MAX_PLAYERS] = {0};
    BodyWatch bodies = body_watch_create(world);
    bool kept = true;
    for (int tick = 0; kept && tick < ticks; tick++) {
        for (int i = 0; i < setup.player_count; i++)
            random_play_command(&rng, &commands[i]);
        if (tick == WRECK_TICK && setup.player_count == MAX_PLAYERS)
            wreck(&world->players[MAX_PLAYERS - 1]);
        world_step(world, commands);
        kept = watch_all(world, fault) && body_watch_check(&bodies, world, fault) &&
               rule_watch_check(world, fault) && moving_wall_watch_check(world, fault);
    }
    body_watch_free(&bodies);
    world_free(world);
    level_free(level);
    return kept;
}
