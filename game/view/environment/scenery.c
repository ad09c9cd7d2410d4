// Scenery lies flat on the floor: the theme's props, and the level's `decor` and `light` objects.
#include <string.h>

#include "base/math/angle.h"
#include "view/environment/environment.h"
#include "view/places/places.h"

#define PROP_CELL (4 * TILE) // holds one prop at most
#define PROP_LIGHT_RADIUS (3 * TILE)
#define LIGHT_SPREAD 1.4f    // how far a light reaches, in its own radii
#define SCENERY_LIFT 0.2f    // keeps paint legible in the dark
#define SMALLEST_REPEAT 8.0f // a smaller picture would be drawn thousands of times a tile
#define ROTOR_SPEED 140.0f   // degrees a second

typedef struct {
    const DecorKind *kind;
    Vec2 center, scale;
    float degrees;
} DecorPiece;

typedef void DrawPiece(const Environment *env, DecorPiece piece);

static bool is_hidden(const Frame *frame, const LevelObject *object) {
    return object->class == OBJECT_LIGHT
               ? places_hide(frame->places, object->shape.center)
               : secrecy_hides_shape(places_secrecy(frame->places), &object->shape);
}

void scenery_gather(SceneryList *scenery, const Frame *frame, Aabb view) {
    const Level *level = frame->world->level;
    // An object outside the view can still keep away a prop that would shine or reach into it.
    const Aabb near = aabb_grown(view, PROP_LIGHT_RADIUS + 2 * PROP_CELL);
    scenery->count = 0;
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        const bool light = object->class == OBJECT_LIGHT;
        if (!light && object->class != OBJECT_DECOR && object->class != OBJECT_EXIT)
            continue;
        const float spread = light ? LIGHT_SPREAD * object->shape.half.x : 0;
        if (aabb_overlap(near, aabb_grown(shape_bounds(&object->shape), spread)) &&
            !is_hidden(frame, object))
            LIST_PUSH(scenery, i);
    }
}

static const LevelObject *gathered(const Environment *env, int i) {
    return &env->frame->world->level->objects.items[env->scenery->items[i]];
}

static bool is_scenery_free(const Environment *env, Aabb area) {
    const Level *level = env->frame->world->level;
    const Aabb map = level_bounds(level);
    if (!aabb_overlap(aabb_grown(map, -TILE), area) || outline_overlaps(env->outline, area))
        return false;
    for (int i = 0; i < env->scenery->count; i++) {
        const LevelObject *object = gathered(env, i);
        if (object->class != OBJECT_LIGHT && aabb_overlap(shape_bounds(&object->shape), area))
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
             (DecorPiece){kind, center, {1, 1}, kind->turns ? 360 * position_noise(x, y, 9) : 0});
}

// A decor's area stays as the level gives it; `facing` turns the picture within it.
static void visit_decor(const Environment *env, const LevelObject *object, const DecorKind *kind,
                        DrawPiece *draw) {
    const Vec2 natural = sprite_size(env->frame->canvas, kind->sprite);
    const bool upright = fabsf(angle_vector(object->facing).y) > 0.99f;
    const Vec2 half = object->shape.half;
    const Vec2 size = vec2_scale(upright ? vec2(half.y, half.x) : half, 2);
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
                                       degrees});
        }
}

static bool is_in_view(const Environment *env, const LevelObject *object, ObjectClass class) {
    return object->class == class &&
           aabb_overlap(aabb_grown(shape_bounds(&object->shape), PROP_LIGHT_RADIUS), env->view);
}

static void visit_pieces(const Environment *env, DrawPiece *draw) {
    if (env->zoomed_out)
        return;
    const CellRect cells = cell_rect_of(aabb_grown(env->view, PROP_LIGHT_RADIUS), PROP_CELL);
    for (int y = cells.top; y <= cells.bottom && !env->frame->look->high_contrast; y++)
        for (int x = cells.left; x <= cells.right; x++)
            visit_prop(env, x, y, draw);
    for (int i = 0; i < env->scenery->count; i++) {
        const LevelObject *object = gathered(env, i);
        const DecorKind *kind = is_in_view(env, object, OBJECT_DECOR) && object->text
                                    ? decor_find(env->decor, object->text)
                                    : NULL;
        if (kind)
            visit_decor(env, object, kind, draw);
    }
}

// The phase depends on the position, so that a row of lights pulses in sequence.
static float piece_pulse(const Environment *env, DecorPiece piece) {
    const float phase = -vec2_dot(piece.center, angle_vector(piece.degrees)) / (7 * TILE);
    return 0.55f + 0.45f * environment_pulse(env, 2.2f, phase);
}

static void add_light(const Environment *env, DecorPiece piece) {
    if (piece.kind->light.a)
        lighting_add(env->lighting, piece.center, PROP_LIGHT_RADIUS,
                     color_alpha(piece.kind->light,
                                 piece_pulse(env, piece) * (piece.kind->repeats ? 0.2f : 0.6f)));
}

static void draw_piece(const Environment *env, DecorPiece piece) {
    const Color shade = color_mix(env->shade, WHITE, SCENERY_LIFT);
    const Color light = lighting_at(env->lighting, piece.center, shade, 1);
    Pose pose = {piece.center, env->frame->seconds * ROTOR_SPEED, piece.scale, light, false};
    draw_sprite(env->frame->canvas, piece.kind->rotor, pose);
    pose.degrees = piece.degrees;
    draw_sprite(env->frame->canvas, piece.kind->sprite, pose);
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
    for (int i = 0; i < env->scenery->count; i++) {
        const LevelObject *object = gathered(env, i);
        if (object->class == OBJECT_LIGHT)
            lighting_add(env->lighting, object->shape.center, LIGHT_SPREAD * object->shape.half.x,
                         color_alpha(RGB(object->tint), 0.55f));
    }
}

void scenery_draw(const Environment *env) {
    visit_pieces(env, draw_piece);
    for (int i = 0; i < env->scenery->count && !env->zoomed_out; i++) {
        const LevelObject *object = gathered(env, i);
        if (is_in_view(env, object, OBJECT_DECOR) && object->text &&
            !decor_find(env->decor, object->text))
            draw_stencil(env, object);
    }
}

void scenery_draw_glow(const Environment *env) {
    visit_pieces(env, draw_piece_glow);
    const Frame *frame = env->frame;
    if (frame->look->effects == EFFECTS_LOW || frame->look->high_contrast)
        return;
    for (int i = 0; i < env->scenery->count; i++) {
        const LevelObject *object = gathered(env, i);
        if (object->class == OBJECT_LIGHT)
            draw_glow(frame->canvas, object->shape.center, object->shape.half.x,
                      color_alpha(RGB(object->tint), 0.08f));
    }
}
