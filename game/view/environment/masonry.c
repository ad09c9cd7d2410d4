#include "view/environment/masonry.h"

#include "level/objects.h"
#include "view/actors/common.h"
#include "view/cells.h"
#include "view/fixture_style.h"
#include "view/noise.h"

#define RIM_INSET 1.6f

enum { DAMAGE_STAGES = 3 };

bool masonry_takes_theme(const Canvas *canvas, const ObstacleDef *def) {
    if (fixture_style(def)->form != FORM_MASONRY)
        return false;
    const SpriteId sprite = art_obstacle(canvas, def, KEY_YELLOW);
    return sprite == art_named(canvas, "obstacles/", ROLE_NAMES[def->role]) &&
           !sprite_is_from_pack(canvas, sprite);
}

static bool has_masonry_at(const World *world, Vec2 point) {
    const WallFilter walls = world_walls(world, BLOCKS_FLYERS);
    const int wall = walls_raycast(&walls, point, vec2_add(point, vec2(0.1f, 0.1f)), NULL);
    const int owner = wall < 0 ? -1 : solids_owner(world, wall);
    return owner >= 0 && obstacle_traits(world, &world->obstacles.items[owner])->masonry;
}

bool masonry_is_broken(const World *world, const LevelObject *object) {
    return object_traits(world->defs, object)->masonry &&
           world_line_is_clear(world, BLOCKS_FLYERS, object->shape.center,
                               vec2_add(object->shape.center, vec2(0.1f, 0.1f)));
}

// Pieces that stand side by side join up, until one of them is broken.
static WallBlock block_of(const World *world, const Shape *shape) {
    static const Vec2 OUT[SIDE_COUNT] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    WallBlock block = {.box = shape_bounds(shape)};
    for (int side = 0; side < SIDE_COUNT; side++) {
        const Vec2 middle = {shape->center.x + OUT[side].x * (shape->half.x + 0.5f),
                             shape->center.y + OUT[side].y * (shape->half.y + 0.5f)};
        const Vec2 along = {OUT[side].y * (shape->half.x - 0.5f),
                            OUT[side].x * (shape->half.y - 0.5f)};
        for (int end = -1; end <= 1 && !block.open[side]; end++)
            block.open[side] = !has_masonry_at(world, vec2_add_scaled(middle, along, (float)end));
    }
    return block;
}

static bool is_shown(const Environment *env, const Obstacle *wall) {
    const Frame *frame = env->frame;
    return wall->alive && obstacle_traits(frame->world, wall)->masonry &&
           actor_is_visible(frame, &wall->body.shape) &&
           masonry_takes_theme(frame->canvas, obstacle_def(frame->world, wall));
}

// Stretches a sprite over each tile of the area. `varied` flips it at random from tile to tile.
static void cover(const Environment *env, const char *name, Aabb area, Color tint, bool varied) {
    Canvas *canvas = env->frame->canvas;
    const SpriteId sprite = canvas_sprite(canvas, name);
    const Vec2 size = sprite_size(canvas, sprite);
    for (Cells cells = cells_of(area, env->view); cells_next(&cells);) {
        const int flips =
            varied ? position_choice(floor_int(cells.center.x), floor_int(cells.center.y), 5, 4)
                   : 0;
        draw_sprite(canvas, sprite,
                    (Pose){.center = cells.center,
                           .scale = {cells.size.x / (flips & 1 ? -size.x : size.x),
                                     cells.size.y / (flips & 2 ? -size.y : size.y)},
                           .tint = tint});
    }
}

void masonry_draw_floor(const Environment *env) {
    const World *world = env->frame->world;
    if (env->zoomed_out)
        return;
    const Color rubble = color_mix(env->theme->wall, env->theme->rim, 0.2f);
    for (int i = 0; i < world->level->objects.count; i++) {
        const LevelObject *object = world_object(world, i);
        if (object->class == OBJECT_OBSTACLE && actor_is_visible(env->frame, &object->shape) &&
            masonry_is_broken(world, object))
            cover(env, "obstacles/wall_rubble", aabb_grown(shape_bounds(&object->shape), 3), rubble,
                  true);
    }
    for (int i = 0; i < world->obstacles.count; i++)
        if (is_shown(env, &world->obstacles.items[i])) {
            const WallBlock block = block_of(world, &world->obstacles.items[i].body.shape);
            wall_block_draw_shadow(env, &block);
        }
}

// The top of the block, inside its rim.
static Aabb top_of(const WallBlock *block) {
    Aabb top = block->box;
    const Vec2 size = vec2_sub(top.max, top.min);
    const float inset = min_float(RIM_INSET, min_float(size.x, size.y) / 8);
    top.min.x += block->open[SIDE_WEST] ? inset : 0;
    top.max.x -= block->open[SIDE_EAST] ? inset : 0;
    top.min.y += block->open[SIDE_NORTH] ? inset : 0;
    top.max.y -= block->open[SIDE_SOUTH] ? wall_face_height(size) + inset : 0;
    return top;
}

static void draw_wall(const Environment *env, const Obstacle *wall) {
    static const char *const DAMAGE[DAMAGE_STAGES] = {
        "obstacles/wall_damage_1", "obstacles/wall_damage_2", "obstacles/wall_damage_3"};
    const Frame *frame = env->frame;
    const WallBlock block = block_of(frame->world, &wall->body.shape);
    const bool cracked = obstacle_traits(frame->world, wall)->breaks_by_slam;
    wall_block_draw(env, &block);
    cover(env, cracked ? "obstacles/wall_fracture" : "obstacles/wall_bricks", top_of(&block), WHITE,
          cracked);
    if (wall->hp < wall->max_hp) {
        const int stage = floor_int((1 - wall->hp / wall->max_hp) * DAMAGE_STAGES);
        cover(env, DAMAGE[min_int(stage, DAMAGE_STAGES - 1)], block.box, WHITE, true);
    }
    if (wall->flash > 0)
        draw_rect(frame->canvas, block.box, color_alpha(actor_flash(frame, wall->flash), 0.3f));
}

void masonry_draw(const Environment *env) {
    const World *world = env->frame->world;
    for (int i = 0; i < world->obstacles.count; i++) {
        const Obstacle *wall = &world->obstacles.items[i];
        if (!is_shown(env, wall))
            continue;
        if (env->zoomed_out)
            draw_rect(env->frame->canvas, shape_bounds(&wall->body.shape),
                      RGB(fixture_style(obstacle_def(world, wall))->map_color));
        else
            draw_wall(env, wall);
    }
}
