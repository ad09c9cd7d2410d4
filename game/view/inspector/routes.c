#include "view/inspector/routes.h"

#include "level/paths.h"
#include "sim/enemies/patrol.h"
#include "sim/fixtures/moving_wall.h"
#include "view/inspector/group_style.h"

#define PATH_COLOR RGB(0x7fe3d0u)
#define HUNTING_OPACITY 0.3f

static bool line_shows(const InspectorContext *context, Vec2 from, Vec2 to) {
    return aabb_overlap(aabb_grown(canvas_visible(context->canvas), TILE),
                        aabb_union(aabb_of_point(from), aabb_of_point(to)));
}

static void draw_path(const InspectorContext *context, const LevelObject *object) {
    const Level *level = context->world->level;
    const LevelPath *path = object_path(level, object);
    const PathPoint *points = path_points(level, path);
    const float pixel = context->pixel;
    for (int i = 0; i < path->point_count; i++) {
        const Vec2 from = points[max_int(0, i - 1)].at, to = points[i].at;
        if (!line_shows(context, from, to))
            continue;
        if (i > 0)
            draw_line(context->canvas, from, to, 1.5f * pixel, color_alpha(PATH_COLOR, 0.7f));
        draw_disc(context->canvas, to, 3.5f * pixel, PATH_COLOR);
    }
    if (object->name != NO_NAME && line_shows(context, points[0].at, points[0].at))
        draw_text(
            context->canvas, level->names.items[object->name],
            vec2_add_scaled(points[0].at, vec2(8, -12), pixel),
            (TextStyle){
                .size = 12 * pixel, .color = PATH_COLOR, .shadow = true, .max_width = 160 * pixel});
}

static void draw_next_point(const InspectorContext *context, const Body *body, Vec2 point,
                            Color color) {
    const Vec2 from = body_position(body, context->frame->between_ticks);
    if (!line_shows(context, from, point))
        return;
    draw_line(context->canvas, from, point, 2 * context->pixel, color_alpha(color, 0.8f));
    draw_arc(context->canvas, point, 8 * context->pixel, 2 * context->pixel, 0, 360, color);
}

void routes_draw(const InspectorContext *context) {
    const World *world = context->world;
    if (world->level->paths.count == 0)
        return;
    for (int i = 0; i < world->level->objects.count; i++)
        if (world_object(world, i)->class == OBJECT_PATH && world_object(world, i)->route > 0)
            draw_path(context, world_object(world, i));
    Vec2 point;
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        if (enemy_is_present(enemy) && patrol_next_point(world, enemy, &point))
            draw_next_point(context, &enemy->body, point,
                            color_alpha(group_color(body_group(world, enemy_ref(world, enemy))),
                                        enemy_is_on_patrol(enemy) ? 1 : HUNTING_OPACITY));
    }
    for (int i = 0; i < world->obstacles.count; i++) {
        const Obstacle *wall = &world->obstacles.items[i];
        if (wall->alive && moving_wall_next_point(world, wall, &point))
            draw_next_point(context, &wall->body, point, group_color(GROUP_WALL_SWEEP));
    }
}
