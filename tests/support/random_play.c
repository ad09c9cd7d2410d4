#include "support/random_play.h"

#include "sim/query.h"
#include "support/body_watch.h"
#include "support/rule_watch.h"

#define TOLERANCE 0.01f

enum { WIDTH = 24, HEIGHT = 18, CUT_X = 15, CUT_Y = 11 };

typedef struct {
    Rng rng;
    Text *text;
    LIST(Shape) taken;
} Builder;

static bool claim(Builder *builder, Shape shape) {
    Contact contact;
    for (int i = 0; i < builder->taken.count; i++)
        if (shape_collide(&shape, &builder->taken.items[i], &contact) && contact.depth > 0)
            return false;
    LIST_PUSH(&builder->taken, shape);
    return true;
}

static void add_wall(Builder *builder, float x, float y, float w, float h) {
    text_format(builder->text, "wall x=%g y=%g w=%g h=%g\n", x, y, w, h);
    LIST_PUSH(&builder->taken, shape_box(x, y, x + w, y + h));
}

static Vec2 random_spot(Builder *builder) {
    const int x = rng_int(&builder->rng, 16, (WIDTH - 2) * 8);
    const int y = rng_int(&builder->rng, 16, (HEIGHT - 2) * 8);
    return vec2((float)x / 8, (float)y / 8);
}

static void add_walls(Builder *builder) {
    static const float thicknesses[] = {1.0f / 32, 0.125f, 0.5f, 1};
    add_wall(builder, CUT_X, 0, 1.0f / 32, HEIGHT);
    add_wall(builder, 0, CUT_Y, WIDTH, 1.0f / 32);
    for (int i = 0; i < 10; i++) {
        const Vec2 at = random_spot(builder);
        const float thick = thicknesses[rng_int(&builder->rng, 0, 3)];
        const float length = (float)rng_int(&builder->rng, 1, 4);
        if (at.x < 4 && at.y < 4) // the start
            continue;
        add_wall(builder, at.x, at.y, length, thick);
        if (i % 2)
            add_wall(builder, at.x, at.y, thick, length);
        else
            add_wall(builder, at.x, at.y + thick + 0.75f, length, thick);
    }
}

static void add_thing(Builder *builder, const char *kind, Vec2 at, float half, const char *more) {
    const bool inside = at.x + half < WIDTH && at.y + half < HEIGHT;
    if (inside && claim(builder, shape_rect(at, vec2(half, half))))
        text_format(builder->text, "%s x=%g y=%g %s\n", kind, at.x, at.y, more);
}

// Two belts that turn a corner or meet head on, and a long row of crates on the first.
static void add_belts(Builder *builder) {
    const float y = (float)rng_int(&builder->rng, 4, CUT_Y - 2) + 0.5f;
    const int speed = rng_int(&builder->rng, 1, 9);
    text_format(builder->text, "conveyor x=6 y=%g w=12 facing=0 speed=%d\n", y, speed);
    text_format(builder->text, "conveyor x=13 y=%g w=2 h=3 facing=%d\n", y,
                90 * rng_int(&builder->rng, 0, 3));
    for (int i = 0; i < 12; i++)
        add_thing(builder, "crate", vec2(0.5f + (float)i, y), 0.4375f, "");
}

// A block that stands there from the start, and a stream that arrives on one spot.
static void add_crowd(Builder *builder) {
    static const char *const kinds[] = {"chaser", "swarmer", "splinter", "drone"};
    const Vec2 at = random_spot(builder);
    const char *streamed = kinds[rng_int(&builder->rng, 0, COUNT_OF(kinds) - 1)];
    add_thing(builder, streamed, random_spot(builder), 0.375f, "wave=w count=30");
    for (int row = 0; row < 7; row++)
        for (int i = 0; i < 7; i++)
            add_thing(builder, kinds[rng_int(&builder->rng, 0, 2)],
                      vec2(at.x + 0.75f * (float)i, at.y + 0.75f * (float)row), 0.375f, "");
}

static void add_things(Builder *builder, const Defs *defs) {
    static const char *const fixtures[][2] = {{"pillar", ""},
                                              {"glass", ""},
                                              {"mirror", ""},
                                              {"pit", ""},
                                              {"conveyor", "facing=90"},
                                              {"crusher", "travel=4"},
                                              {"crusher", "travel=3 facing=270"},
                                              {"gate", "name=g"},
                                              {"mine", ""}};
    for (int i = 0; i < 2 * COUNT_OF(fixtures); i++)
        add_thing(builder, fixtures[i / 2][0], random_spot(builder), 0.5f, fixtures[i / 2][1]);
    for (int row = 0; row < 8; row++) {
        const Vec2 at = random_spot(builder);
        for (int i = 0; i < 4; i++)
            add_thing(builder, row % 3 ? "crate" : "barrel", vec2(at.x + 0.875f * (float)i, at.y),
                      0.4375f, "wave=w");
    }
    for (int i = 0; i < 40; i++) {
        const EnemyDef *def = &defs->enemies[rng_int(&builder->rng, 0, defs->enemy_count - 1)];
        if (!def->boss && enemy_def_phase(defs, def, 0)->shots < 16)
            add_thing(builder, def->name, random_spot(builder), def->parts[0].shape.half.x / TILE,
                      i % 4 || def->mass == 0 ? "" : "wave=w count=2");
    }
}

// Thin plates and keys, which a fast body could skip. They may lie under anything.
static void add_places(Builder *builder) {
    for (int i = 0; i < 6; i++) {
        const Vec2 plate = random_spot(builder), key = random_spot(builder);
        text_format(builder->text, "plate x=%g y=%g %s=0.125 hold=true\n", plate.x, plate.y,
                    i % 2 ? "w" : "h");
        text_format(builder->text, "key x=%g y=%g wave=w\n", key.x, key.y);
    }
}

void random_play_level(uint64_t seed, const Defs *defs, Text *text) {
    Builder builder = {.rng = rng_seeded(seed), .text = text};
    text_format(text, "goal = none\nweapons = %s\n[map]\n",
                defs->weapons[seed % (uint64_t)defs->weapon_count].name);
    for (int y = 0; y < HEIGHT; y++)
        text_format(text, ".%c%.*s\n", y == 1 ? 'P' : '.', WIDTH - 2,
                    "................................");
    text_add(text, "[objects]\n");
    LIST_PUSH(&builder.taken, shape_box(0, 0, 3.5f, 3.5f));
    add_walls(&builder);
    if (seed % 2 == 0)
        add_belts(&builder);
    add_things(&builder, defs);
    if (seed % 3 == 0)
        add_crowd(&builder);
    add_places(&builder);
    text_add(text, "[triggers]\non time 0.1 every 12: spawn w\n"
                   "on time 1 every 3: open g\non time 2 every 3: close g\n");
    free(builder.taken.items);
}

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
               watch(world, &obstacle->body, obstacle_def(world, obstacle)->name, fault);
    }
    return kept;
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
        world_step(world, commands);
        kept = watch_all(world, fault) && body_watch_check(&bodies, world, fault) &&
               rule_watch_check(world, fault);
    }
    body_watch_free(&bodies);
    world_free(world);
    level_free(level);
    return kept;
}
