#include "support/random_play.h"

enum { WIDTH = 24, HEIGHT = 18 };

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

// Two to four points anywhere, or on one row or column.
static void add_path(Builder *builder, int number, Vec2 first) {
    Rng *rng = &builder->rng;
    const int lie = rng_int(rng, 0, 2), points = rng_int(rng, 2, 4);
    text_format(builder->text, "path name=p%d points=\"%g,%g", number, first.x, first.y);
    for (int i = 1; i < points; i++) {
        const Vec2 spot = random_spot(builder);
        const float nudge = (float)i / 32; // so that no two points are the same
        text_format(builder->text, " %g,%g", lie == 0 ? first.x : spot.x + nudge,
                    lie == 1 ? first.y : spot.y + nudge);
    }
    const bool loop = rng_chance(rng, 0.3f);
    text_format(builder->text, "\" loop=%s pause=%g\n", loop ? "true" : "false",
                0.25 * rng_int(rng, 0, 2));
}

// They cross the fixed walls and each other. A trigger stops and starts the first two.
static void add_moving_walls(Builder *builder) {
    static const float speeds[] = {0.1f, 1, 2, 2, 5, 12, 30, 30};
    static const float thicknesses[] = {1.0f / 32, 1.0f / 32, 0.25f, 1};
    Rng *rng = &builder->rng;
    for (int i = 0; i < 6; i++) {
        const Vec2 at = random_spot(builder);
        const float thick = thicknesses[rng_int(rng, 0, COUNT_OF(thicknesses) - 1)];
        const float length = (float)rng_int(rng, 1, 4);
        const Vec2 size = i % 2 ? vec2(thick, length) : vec2(length, thick);
        add_path(builder, i, i % 3 ? at : random_spot(builder));
        if (at.x < 5.5f && at.y < 5.5f) // the start
            continue;
        LIST_PUSH(&builder->taken, shape_rect(at, vec2_scale(size, 0.5f)));
        text_format(builder->text, "wall x=%g y=%g w=%g h=%g path=p%d speed=%g %s\n",
                    at.x - size.x / 2, at.y - size.y / 2, size.x, size.y, i,
                    speeds[rng_int(rng, 0, COUNT_OF(speeds) - 1)],
                    i < 2    ? "name=machine"
                    : i == 2 ? "hp=60"
                             : "");
    }
}

static void add_patrols(Builder *builder) {
    static const char *const patrols[][2] = {{"gunner", "path=p0 wave=w count=3"},
                                             {"chaser", "path=p1 speed=12"},
                                             {"drone", "path=p2 speed=30 wave=w"},
                                             {"turret", "path=p3"},
                                             {"charger", "path=p4 wave=w"}};
    for (int i = 0; i < COUNT_OF(patrols); i++)
        add_thing(builder, patrols[i][0], random_spot(builder), 0.5f, patrols[i][1]);
}

// The teleporters lead across the cuts. What is on the floor may lie under anything.
static void add_mechanisms(Builder *builder) {
    static const char *const solids[][2] = {{"bumper", ""},
                                            {"bumper", "r=0.25"},
                                            {"live_wall", ""},
                                            {"cracked_wall", "w=0.125"},
                                            {"breakable_wall", "h=0.03125"},
                                            {"gate", "name=g time=0.5"}};
    static const char *const floors[] = {
        "teleporter name=t0 to=t1",          "teleporter name=t1 to=t0 r=0.125",
        "teleporter to=back name=machine",   "checkpoint name=back",
        "spawner type=chaser every=1 max=3", "ice w=4 h=4",
        "fan w=4 h=3 facing=135 speed=9",    "false_wall h=3"};
    for (int i = 0; i < COUNT_OF(solids); i++)
        add_thing(builder, solids[i][0], random_spot(builder), 0.5f, solids[i][1]);
    for (int i = 0; i < COUNT_OF(floors); i++) {
        const Vec2 at = random_spot(builder);
        text_format(builder->text, "%s x=%g y=%g\n", floors[i], at.x, at.y);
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
    const bool machinery = seed % 5 % 2 == 1;
    if (machinery) {
        add_moving_walls(&builder);
        add_patrols(&builder);
    }
    if (seed % 5 >= 3)
        add_mechanisms(&builder);
    if (seed % 2 == 0)
        add_belts(&builder);
    add_things(&builder, defs);
    if (seed % 3 == 0)
        add_crowd(&builder);
    add_places(&builder);
    text_add(text, "[triggers]\non time 0.1 every 12: spawn w\n"
                   "on time 1 every 3: open g\non time 2 every 3: close g\n");
    if (machinery)
        text_add(text, "on time 4 every 2.5: toggle machine\n");
    free(builder.taken.items);
}
