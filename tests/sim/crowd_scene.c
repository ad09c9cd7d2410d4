#include "sim/crowd_scene.h"

#include "base/math/angle.h"
#include "sim/contact/body.h"

#define VISIBLE_MOVE 0.1f

Text scene_floor(int width, int height, int ship_x, int ship_y) {
    Text scene = {0};
    text_add(&scene, "goal = none\n[map]\n");
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++)
            text_add(&scene, x == ship_x && y == ship_y ? "P" : ".");
        text_add(&scene, "\n");
    }
    text_add(&scene, "[objects]\n");
    return scene;
}

void scene_block(Text *scene, const char *const *kinds, int count, Vec2 corner, int rows,
                 float spacing) {
    for (int i = 0, kind = 0; i < count; i++, kind = kinds[kind + 1] ? kind + 1 : 0) {
        const int column = i / rows;
        text_format(scene, "%s x=%g y=%g\n", kinds[kind], corner.x - spacing * (float)column,
                    corner.y + spacing * (float)(i % rows));
    }
}

Arena *scene_open(Text *scene) {
    Arena *arena = arena_open_with(
        scene->data, (Setup){.seed = 1, .difficulty = DIFFICULTY_NORMAL, .invulnerable = true});
    text_free(scene);
    return arena;
}

typedef LIST(BodyRef) BodyRefs;

static BodyRefs list_bodies(const World *world) {
    BodyRefs bodies = {0};
    for (int i = 0; i < world->enemies.count; i++)
        if (enemy_is_present(&world->enemies.items[i]))
            LIST_PUSH(&bodies, (BodyRef){LIST_ENEMIES, i});
    for (int i = 0; i < world->obstacles.count; i++)
        if (world->obstacles.items[i].alive && body_mass(world, (BodyRef){LIST_OBSTACLES, i}) > 0)
            LIST_PUSH(&bodies, (BodyRef){LIST_OBSTACLES, i});
    return bodies;
}

typedef struct {
    Vec2 move;
    float facing;
} LastTick;

static void measure(const World *world, BodyRef entity, LastTick *last, Motion *motion) {
    const Body *body = body_view(world, entity);
    const Vec2 move = vec2_sub(body->shape.center, body->previous);
    const float length = vec2_length(move);
    motion->longest_move = max_float(motion->longest_move, length);
    if (min_float(length, vec2_length(last->move)) > VISIBLE_MOVE &&
        vec2_dot(vec2_normalize(move), vec2_normalize(last->move)) < -0.5f)
        motion->reversals++;
    last->move = move;
    if (entity.list != LIST_ENEMIES)
        return;
    const Enemy *enemy = &world->enemies.items[entity.slot];
    motion->over_pace = max_float(motion->over_pace, length - enemy_def(world, enemy)->speed);
    const float turn = vec2_distance(angle_vector(enemy->facing), angle_vector(last->facing));
    motion->widest_turn = max_float(motion->widest_turn, turn * 180 / 3.1416f);
    last->facing = enemy->facing;
}

Motion scene_play(Arena *arena, int ticks, Vec2 move) {
    const World *world = arena->world;
    LastTick *last = NEW_ARRAY(LastTick, body_index_count(world));
    for (int i = 0; i < world->enemies.count; i++)
        last[body_index(world, (BodyRef){LIST_ENEMIES, i})].facing = world->enemies.items[i].facing;
    Motion motion = {0};
    int moves = 0;
    for (int tick = 0; tick < ticks; tick++) {
        arena->ship->invulnerable = 2;
        arena_play(arena, 1, move, 0, 0);
        const BodyRefs bodies = list_bodies(world);
        for (int i = 0; i < bodies.count; i++)
            measure(world, bodies.items[i], &last[body_index(world, bodies.items[i])], &motion);
        moves += bodies.count;
        free(bodies.items);
    }
    free(last);
    motion.reversals /= (float)max_int(1, moves);
    return motion;
}

float scene_deepest_overlap(const World *world) {
    const BodyRefs bodies = list_bodies(world);
    float deepest = 0;
    for (const BodyRef *a = bodies.items; a < bodies.items + bodies.count; a++)
        for (const BodyRef *b = bodies.items; b < a; b++) {
            Contact contact;
            if ((body_group(world, *a) == GROUP_FLYER) == (body_group(world, *b) == GROUP_FLYER) &&
                shape_collide(&body_view(world, *a)->shape, &body_view(world, *b)->shape, &contact))
                deepest = max_float(deepest, contact.depth);
        }
    free(bodies.items);
    return deepest;
}

int scene_count_right_of(const World *world, float tile_x) {
    int count = 0;
    for (int i = 0; i < world->enemies.count; i++)
        count += world->enemies.items[i].alive &&
                 world->enemies.items[i].body.shape.center.x > tile_x * TILE;
    return count;
}
