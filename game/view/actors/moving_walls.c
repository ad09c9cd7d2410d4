#include "view/actors/moving_walls.h"

#include "sim/fixtures/moving_wall.h"
#include "view/actors/common.h"
#include "view/actors/nine_slice.h"
#include "view/actors/tile_symbols.h"
#include "view/fixture_style.h"

#define WALL_HEIGHT 8.0f
#define HUB_RADIUS 12.0f
#define SMALLEST_HUB 0.4f // of its full size
#define BLADE_DEPTH 8.0f
#define TOOTH_WIDTH 10.0f
#define SHORTEST_GLARE (0.5f * TILE)
#define LONGEST_GLARE (2.5f * TILE)
#define LEADS 0.15f // the least part of its heading that makes a face a leading one
#define IDLE_LAMP RGB(0x2c3344u)
#define HOT_EDGE RGB(0xfff0c8u)

enum { WARNING_TICKS = 40, GLARE_TICKS = 14 };

// Where a wall is going, or is about to go.
typedef struct {
    Vec2 way;    // zero while it rests or is stopped
    float heat;  // 1 under way; it blinks before the wall sets off
    float glare; // how far ahead the floor is lit
} Menace;

static Menace menace_of(const Frame *frame, const Obstacle *wall) {
    const float speed = world_object(frame->world, wall->object)->speed;
    const float glare = clamp_float(speed * GLARE_TICKS, SHORTEST_GLARE, LONGEST_GLARE);
    if (!vec2_is_zero(wall->heading))
        return (Menace){wall->heading, 1, glare};
    // The first move counts, since a quick wall may be round a corner by the end of the warning.
    for (int ticks = WARNING_TICKS / 8; ticks <= WARNING_TICKS; ticks += WARNING_TICKS / 8) {
        const Vec2 later = moving_wall_forecast(frame->world, wall, ticks);
        if (vec2_distance(later, wall->body.shape.center) > speed / 2)
            return (Menace){vec2_direction(wall->body.shape.center, later),
                            0.6f + 0.3f * frame->look->flashes * oscillate(frame->seconds, 3),
                            glare};
    }
    return (Menace){0};
}

// One side of the wall.
typedef struct {
    Vec2 middle, out, along;
    float half_length, thickness;
} Face;

static Face face_of(const Shape *wall, Vec2 out) {
    const Vec2 along = vec2(fabsf(out.y), fabsf(out.x));
    const float half_thickness = shape_extent(wall, out);
    return (Face){vec2_add_scaled(wall->center, out, half_thickness), out, along,
                  shape_extent(wall, along), 2 * half_thickness};
}

// Writes the leading faces, of which there are at most two, and returns how many.
static int leading_faces(const Shape *wall, Vec2 way, Face *faces) {
    int count = 0;
    if (fabsf(way.x) > LEADS)
        faces[count++] = face_of(wall, vec2(copysignf(1, way.x), 0));
    if (fabsf(way.y) > LEADS)
        faces[count++] = face_of(wall, vec2(0, copysignf(1, way.y)));
    return count;
}

static Vec2 face_point(const Face *face, float along, float out) {
    return vec2_add_scaled(vec2_add_scaled(face->middle, face->along, along), face->out, out);
}

static Aabb face_strip(const Face *face, float out) {
    return aabb_union(aabb_of_point(face_point(face, -face->half_length, 0)),
                      aabb_of_point(face_point(face, face->half_length, out)));
}

static void draw_glare(Canvas *canvas, const Face *face, Menace menace) {
    const Color near = color_alpha(FIRE_COLOR, 0.5f * menace.heat), far = color_alpha(near, 0);
    const bool rising = face->out.x + face->out.y > 0;
    draw_gradient(canvas, face_strip(face, menace.glare * vec2_dot(menace.way, face->out)),
                  rising ? near : far, rising ? far : near, face->out.y != 0);
}

// A row of teeth, which end at the face so that they agree with the hitbox.
static void draw_blade(Canvas *canvas, const Face *face, float heat) {
    const float depth =
        min_float(BLADE_DEPTH, max_float(face->thickness / 2, min_float(face->thickness, 4)));
    const int teeth = max_int(1, round_int(2 * face->half_length / TOOTH_WIDTH));
    const float width = 2 * face->half_length / (float)teeth;
    const Aabb view = aabb_grown(canvas_visible(canvas), TOOTH_WIDTH);
    const float start = vec2_dot(face->middle, face->along) - face->half_length;
    const int last =
        min_int(teeth - 1, floor_int((vec2_dot(view.max, face->along) - start) / width));
    const Color color = color_mix(RGB(0x5a2a14u), FIRE_COLOR, heat);
    draw_rect(canvas, face_strip(face, -depth), INK);
    for (int i = max_int(0, floor_int((vec2_dot(view.min, face->along) - start) / width));
         i <= last; i++) {
        const float at = (float)i * width - face->half_length;
        const Vec2 tooth[] = {face_point(face, at, -depth), face_point(face, at + width / 2, 0),
                              face_point(face, at + width, -depth)};
        draw_convex(canvas, tooth, COUNT_OF(tooth), color);
    }
    draw_rect(canvas, face_strip(face, -1), color_alpha(HOT_EDGE, heat));
}

void moving_wall_draw_hub(Canvas *canvas, const Shape *wall, float degrees, Color lamp,
                          Color tint) {
    const float room = min_float(wall->half.x, wall->half.y) - BLADE_DEPTH + 1;
    const float scale = min_float(room / HUB_RADIUS, 1);
    if (scale < SMALLEST_HUB)
        return;
    draw_sprite(canvas, canvas_sprite(canvas, "obstacles/moving_wall_hub"),
                (Pose){wall->center, degrees, {scale, scale}, .tint = tint});
    draw_disc(canvas, wall->center, 4.6f * scale, lamp);
}

static void draw_damage(const Frame *frame, const Obstacle *wall, Aabb area) {
    if (wall->hp < wall->max_hp)
        draw_tile_symbols(frame->canvas,
                          wall->hp < wall->max_hp / 2 ? "obstacles/wall_damage_3"
                                                      : "obstacles/wall_damage_1",
                          area, (Pose){.tint = WHITE}, 0);
    if (wall->flash > 0)
        draw_rect(frame->canvas, area, color_alpha(actor_flash(frame, wall->flash), 0.4f));
}

static void draw_wall(const Frame *frame, const Obstacle *wall, const Shape *shape, DrawPass pass) {
    Canvas *canvas = frame->canvas;
    const Aabb area = shape_bounds(shape);
    const Menace menace = menace_of(frame, wall);
    Face faces[2];
    const int face_count = leading_faces(shape, menace.way, faces);
    if (pass == PASS_SHADOW) {
        draw_rect(canvas, aabb_union(area, aabb_moved(area, shadow_offset(WALL_HEIGHT))),
                  SHADOW_COLOR);
        for (int i = 0; i < face_count; i++)
            draw_glare(canvas, &faces[i], menace);
        return;
    }
    // One that can be shot away is rusty.
    const Color metal = wall->max_hp > 0 ? RGB(0xe6b48cu) : WHITE;
    draw_nine_slice(canvas, art_obstacle(canvas, obstacle_def(frame->world, wall), KEY_YELLOW),
                    area, wall->stopped ? color_mix(metal, INK, 0.3f) : metal);
    if (frame->look->high_contrast || min_float(shape->half.x, shape->half.y) < 2)
        draw_rect_outline(canvas, area, 1, RGB(0xdfe8f8u));
    for (int i = 0; i < face_count; i++)
        draw_blade(canvas, &faces[i], menace.heat);
    const Color lamp =
        wall->stopped ? IDLE_LAMP : color_mix(WARNING_COLOR, FIRE_COLOR, menace.heat);
    moving_wall_draw_hub(canvas, shape, fmodf(4 * (shape->center.x + 0.7f * shape->center.y), 360),
                         lamp, WHITE);
    draw_damage(frame, wall, area);
}

static void draw_pass(const Frame *frame, DrawPass pass) {
    const World *world = frame->world;
    for (int i = solids_first_moving(world); i < solids_count(world); i++) {
        if (solids_owner(world, i) < 0)
            continue;
        const Obstacle *wall = &world->obstacles.items[solids_owner(world, i)];
        const Shape shape =
            shape_at(wall->body.shape, body_position(&wall->body, frame->between_ticks));
        if (fixture_style(obstacle_def(world, wall))->form == FORM_SLIDING &&
            actor_is_visible(frame, &shape))
            draw_wall(frame, wall, &shape, pass);
    }
}

void moving_walls_draw(const Frame *frame) {
    draw_pass(frame, PASS_SHADOW);
    draw_pass(frame, PASS_BODY);
}
