// Scenery is the theme's props, and the level's `decor` and `light` objects. It lies flat on the
// floor, or on top of the walls.
#include <string.h>

#include "base/math/angle.h"
#include "view/environment/environment.h"

#define SCENERY_LIFT 0.2f    // keeps paint legible in the dark
#define SMALLEST_REPEAT 8.0f // a smaller picture would be drawn thousands of times a tile
#define ROTOR_SPEED 140.0f   // degrees a second
#define LANDMARK_ROTOR_SPEED 18.0f
#define ON_WALL_SHADE RGB(0xc4c8d0u)
#define CLEARING_COLOR RGB(0x02030au)
#define FLOOR_LANDMARK_OPACITY 0.62f
#define LANDMARK_LIGHT 0.3f
#define LANDMARK_SHADOW ((Color){2, 3, 10, 130})

typedef struct {
    const DecorKind *kind;
    Vec2 center, scale;
    float degrees;
    bool on_wall;
} DecorPiece;

typedef void DrawPiece(const Environment *env, DecorPiece piece);

static bool is_scenery_free(const Environment *env, Aabb area) {
    const Level *level = env->frame->world->level;
    const Aabb map = level_bounds(level);
    if (!aabb_overlap(aabb_grown(map, -TILE), area) || outline_overlaps(env->outline, area))
        return false;
    for (int i = 0; i < env->scenery->count; i++) {
        const SceneryItem *item = &env->scenery->items[i];
        if (item->object->class != OBJECT_LIGHT && aabb_overlap(shape_bounds(&item->shape), area))
            return false;
    }
    return true;
}

static void visit_prop(const Environment *env, int x, int y, DrawPiece *draw) {
    const Theme *theme = env->theme;
    const int salt = 16 * env->frame->world->level->height;
    if (theme->prop_count == 0 || position_noise(x, y, salt) >= theme->prop_density)
        return;
    const DecorKind *kind = theme->props[position_choice(x, y, salt + 1, theme->prop_count)];
    const Vec2 half = vec2_scale(sprite_size(env->frame->canvas, kind->sprite), 0.5f);
    const int slack = max_int(floor_int((PROP_CELL - 2 * half.x) / TILE), 0) + 1;
    const Vec2 tile = vec2((float)position_choice(x, y, salt + 2, slack),
                           (float)position_choice(x, y, salt + 3, slack));
    const Vec2 corner =
        vec2_add_scaled(vec2_scale(tile, TILE), vec2((float)x, (float)y), PROP_CELL);
    const Vec2 center = vec2_add(corner, half);
    if (is_scenery_free(env, aabb_grown((Aabb){corner, vec2_add(center, half)}, -1)))
        draw(env,
             (DecorPiece){
                 kind, center, {1, 1}, kind->turns ? 360 * position_noise(x, y, 9) : 0, false});
}

// A decor's area stays as the level gives it; `facing` turns the picture within it.
static void visit_decor(const Environment *env, const SceneryItem *item, DrawPiece *draw) {
    const LevelObject *object = item->object;
    const DecorKind *kind = item->kind;
    const Vec2 natural = sprite_size(env->frame->canvas, kind->sprite);
    const Vec2 half = item->shape.half;
    const Vec2 size = vec2_scale(decor_is_upright(object) ? vec2(half.y, half.x) : half, 2);
    const int columns =
        kind->repeats ? clamp_int(round_int(size.x / max_float(natural.x, SMALLEST_REPEAT)), 1, 512)
                      : 1;
    const int rows =
        kind->repeats ? clamp_int(round_int(size.y / max_float(natural.y, SMALLEST_REPEAT)), 1, 512)
                      : 1;
    const Vec2 cell = vec2(size.x / (float)columns, size.y / (float)rows);
    const Vec2 heading = angle_vector(object->facing);
    const bool random_angle = kind->turns && object->facing == 0 && half.x == half.y;
    const Vec2 place = object->shape.center;
    const float degrees = random_angle
                              ? 360 * position_noise(floor_int(place.x), floor_int(place.y), 9)
                              : object->facing;
    const Aabb near = aabb_grown(env->view, PROP_LIGHT_RADIUS + vec2_length(cell));
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++) {
            const Vec2 offset = vec2(((float)column + 0.5f) * cell.x - size.x / 2,
                                     ((float)row + 0.5f) * cell.y - size.y / 2);
            const Vec2 center = vec2_add(object->shape.center, vec2_turn(offset, heading));
            if (aabb_overlap(near, aabb_of_point(center)))
                draw(env, (DecorPiece){kind, center, vec2(cell.x / natural.x, cell.y / natural.y),
                                       degrees, item->on_wall});
        }
}

static bool is_decor_in_view(const Environment *env, const SceneryItem *item, bool on_wall) {
    return item->object->class == OBJECT_DECOR && item->on_wall == on_wall && !env->zoomed_out &&
           aabb_overlap(aabb_grown(shape_bounds(&item->shape), PROP_LIGHT_RADIUS), env->view);
}

static void visit_placed(const Environment *env, bool on_wall, DrawPiece *draw) {
    for (int i = 0; i < env->scenery->count; i++) {
        const SceneryItem *item = &env->scenery->items[i];
        if (item->kind && is_decor_in_view(env, item, on_wall))
            visit_decor(env, item, draw);
    }
}

// Visits all that lies on the floor.
static void visit_pieces(const Environment *env, DrawPiece *draw) {
    if (env->zoomed_out)
        return;
    const CellRect cells = cell_rect_of(aabb_grown(env->view, PROP_LIGHT_RADIUS), PROP_CELL);
    for (int y = cells.top; y <= cells.bottom && !env->frame->look->high_contrast; y++)
        for (int x = cells.left; x <= cells.right; x++)
            visit_prop(env, x, y, draw);
    visit_placed(env, false, draw);
}

// The phase depends on the position, so that a row of lights pulses in sequence.
static float piece_pulse(const Environment *env, DecorPiece piece) {
    const float phase = -vec2_dot(piece.center, angle_vector(piece.degrees)) / (7 * TILE);
    return 0.55f + 0.45f * environment_pulse(env, 2.2f, phase);
}

static void add_light(const Environment *env, DecorPiece piece) {
    const Vec2 tiles = piece.kind->landmark;
    if (piece.kind->light.a)
        lighting_add(env->lighting, piece.center,
                     PROP_LIGHT_RADIUS + max_float(tiles.x, tiles.y) * TILE / 2,
                     color_alpha(piece.kind->light,
                                 piece_pulse(env, piece) * (piece.kind->repeats ? 0.2f : 0.6f)));
}

static Color piece_shade(const Environment *env, DecorPiece piece) {
    return piece.on_wall && !env->frame->look->high_contrast
               ? ON_WALL_SHADE
               : color_mix(env->shade, WHITE, SCENERY_LIFT);
}

static void draw_piece(const Environment *env, DecorPiece piece) {
    Canvas *canvas = env->frame->canvas;
    const bool landmark = decor_is_landmark(piece.kind);
    Color light = lighting_at(env->lighting, piece.center, piece_shade(env, piece),
                              landmark ? LANDMARK_LIGHT : 1);
    if (landmark && !piece.on_wall) // it blocks nothing there, so it must not look solid
        light = color_alpha(light, FLOOR_LANDMARK_OPACITY);
    if (landmark && piece.on_wall && env->frame->look->effects != EFFECTS_LOW)
        draw_sprite(canvas, piece.kind->sprite,
                    (Pose){vec2_add(piece.center, vec2(4, 7)), piece.degrees, piece.scale,
                           LANDMARK_SHADOW, true});
    const float spin = env->frame->seconds * (landmark ? LANDMARK_ROTOR_SPEED : ROTOR_SPEED);
    draw_sprite(canvas, piece.kind->rotor, (Pose){piece.center, spin, piece.scale, light, false});
    draw_sprite(canvas, piece.kind->sprite,
                (Pose){piece.center, piece.degrees, piece.scale, light, false});
}

static void draw_piece_glow(const Environment *env, DecorPiece piece) {
    const Color color = piece.kind->light.a ? piece.kind->light : env->theme->lamp;
    draw_sprite(env->frame->canvas, piece.kind->glow,
                (Pose){piece.center, piece.degrees, piece.scale,
                       color_alpha(color, piece_pulse(env, piece)), false});
}

// `number` paints a bay number. Any other name without a sprite is painted as text.
static void draw_stencil(const Environment *env, const LevelObject *object) {
    const Vec2 center = object->shape.center, half = object->shape.half;
    char number[16];
    snprintf(number, sizeof number, "%02d",
             1 + position_choice(floor_int(center.x), floor_int(center.y), 10, 48));
    const Color paint = color_alpha(env->theme->paint, 0.3f);
    const char *text = string_equal_fold(object->text, "number") ? number : object->text;
    TextStyle style = {.size = 2.2f * half.y, .color = paint, .align = ALIGN_CENTER, .bold = true};
    const float width = measure_text(env->frame->canvas, text, style);
    style.size *= min_float(2 * half.x / max_float(width, 1), 1);
    draw_text(env->frame->canvas, text, center, style);
}

void scenery_add_light(const Environment *env) {
    visit_pieces(env, add_light);
    visit_placed(env, true, add_light);
    for (int i = 0; i < env->scenery->count; i++) {
        const LevelObject *object = env->scenery->items[i].object;
        if (object->class == OBJECT_LIGHT)
            lighting_add(env->lighting, object->shape.center, LIGHT_SPREAD * object->shape.half.x,
                         color_alpha(RGB(object->tint), 0.55f));
    }
}

static void draw_stencils(const Environment *env, bool on_wall) {
    for (int i = 0; i < env->scenery->count; i++) {
        const SceneryItem *item = &env->scenery->items[i];
        if (!item->kind && item->object->text && is_decor_in_view(env, item, on_wall))
            draw_stencil(env, item->object);
    }
}

void scenery_draw(const Environment *env) {
    visit_pieces(env, draw_piece);
    draw_stencils(env, false);
}

// The machinery behind the walls is busy, so it is darkened around a landmark.
static void draw_clearing(const Environment *env, DecorPiece piece) {
    const Vec2 size = sprite_size(env->frame->canvas, piece.kind->sprite);
    if (decor_is_landmark(piece.kind) && !env->theme->open &&
        env->frame->look->effects != EFFECTS_LOW)
        draw_glow(env->frame->canvas, piece.center,
                  0.5f * (size.x * piece.scale.x + size.y * piece.scale.y), CLEARING_COLOR);
}

void scenery_draw_on_walls(const Environment *env) {
    visit_placed(env, true, draw_clearing);
    visit_placed(env, true, draw_piece);
    draw_stencils(env, true);
    canvas_set_blend(env->frame->canvas, BLEND_ADD);
    visit_placed(env, true, draw_piece_glow);
    canvas_set_blend(env->frame->canvas, BLEND_NORMAL);
}

void scenery_draw_glow(const Environment *env) {
    visit_pieces(env, draw_piece_glow);
    const Frame *frame = env->frame;
    if (frame->look->effects == EFFECTS_LOW || frame->look->high_contrast)
        return;
    for (int i = 0; i < env->scenery->count; i++) {
        const LevelObject *object = env->scenery->items[i].object;
        if (object->class == OBJECT_LIGHT)
            draw_glow(frame->canvas, object->shape.center, object->shape.half.x,
                      color_alpha(RGB(object->tint), 0.08f));
    }
}
