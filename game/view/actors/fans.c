#include "view/actors/fans.h"

#include "view/actors/tile_symbols.h"
#include "view/cells.h"
#include "view/fixture_style.h"
#include "view/noise.h"

#define WIND_COLOR RGB(0xbfe9e0u)
#define IDLE_TINT RGB(0x8a8f9cu)
#define ROTOR_DEGREES_PER_SECOND 820.0f
#define STREAK_PACE 2.6f // times the wind's speed, which alone would look like a drift
#define STREAK_RUN (3 * TILE)

// The strip of the area that the wind comes from, a tile deep at most.
static Aabb upwind_strip(Aabb area, Vec2 way) {
    if (fabsf(way.x) >= fabsf(way.y) && way.x > 0)
        area.max.x = min_float(area.max.x, area.min.x + TILE);
    else if (fabsf(way.x) >= fabsf(way.y))
        area.min.x = max_float(area.min.x, area.max.x - TILE);
    else if (way.y > 0)
        area.max.y = min_float(area.max.y, area.min.y + TILE);
    else
        area.min.y = max_float(area.min.y, area.max.y - TILE);
    return area;
}

static void draw_fans(Canvas *canvas, const ObstacleDef *def, const LevelObject *object, float turn,
                      Color tint) {
    const Aabb strip = upwind_strip(shape_bounds(&object->shape), angle_vector(object->facing));
    const SpriteId well = art_obstacle(canvas, def, KEY_YELLOW);
    const SpriteId rotor = canvas_sprite(canvas, "obstacles/fan_rotor");
    const SpriteId grille = canvas_sprite(canvas, "obstacles/fan_grille");
    for (Cells cells = cells_of(strip, canvas_visible(canvas)); cells_next(&cells);) {
        const float fit = cells_fit(&cells), fit_well = fit * TILE / sprite_size(canvas, well).y;
        draw_sprite(canvas, well, (Pose){cells.center, 0, {fit_well, fit_well}, tint, false});
        if (turn != 0) // the blur behind the blades
            draw_sprite(
                canvas, rotor,
                (Pose){cells.center, turn - 24, {fit, fit}, color_alpha(tint, 0.35f), false});
        draw_sprite(canvas, rotor, (Pose){cells.center, turn, {fit, fit}, tint, false});
        draw_sprite(canvas, grille, (Pose){cells.center, object->facing, {fit, fit}, tint, false});
    }
}

static void draw_markings(Canvas *canvas, const LevelObject *object, float strength, float wave) {
    const Aabb area = shape_bounds(&object->shape);
    draw_rect(canvas, area, color_alpha(WIND_COLOR, 0.05f * strength));
    draw_rect_outline(canvas, area, 1, color_alpha(WIND_COLOR, 0.22f * strength));
    draw_tile_symbols(
        canvas, "ui/chevron", area,
        (Pose){.degrees = object->facing, .tint = color_alpha(WIND_COLOR, 0.1f * strength)}, wave);
}

void fans_draw_floor(const Frame *frame) {
    const World *world = frame->world;
    for (int i = 0; i < world->obstacles.count; i++) {
        const Obstacle *fan = &world->obstacles.items[i];
        const ObstacleDef *def = obstacle_def(world, fan);
        if (!fan->alive || fixture_style(def)->form != FORM_WIND ||
            !actor_is_visible(frame, &fan->body.shape))
            continue;
        const LevelObject *object = world_object(world, fan->object);
        const float seconds = fan->stopped ? 0 : frame->seconds;
        const float strength = frame->look->high_contrast ? 2.0f : 1.0f;
        draw_markings(frame->canvas, object, fan->stopped ? 0.4f * strength : strength,
                      1.5f * seconds);
        draw_fans(frame->canvas, def, object, fmodf(seconds * ROTOR_DEGREES_PER_SECOND, 360),
                  fan->stopped ? IDLE_TINT : WHITE);
    }
}

void fan_draw_object(Canvas *canvas, const ObstacleDef *def, const LevelObject *object,
                     Color tint) {
    draw_markings(canvas, object, (object->stopped ? 1.0f : 2.0f) * (float)tint.a / 255, 0);
    draw_fans(canvas, def, object, 0, tint);
}

// Each tile sends out one streak after another, from a new spot each time.
void fan_draw_wind(const Frame *frame, const Obstacle *fan) {
    const LevelObject *object = world_object(frame->world, fan->object);
    if (fan->stopped || object->speed == 0)
        return;
    const Shape *area = &fan->body.shape;
    const Vec2 way = angle_vector(object->facing);
    const float runs = frame->seconds * TICKS_PER_SECOND * object->speed * STREAK_PACE / STREAK_RUN;
    const float length = clamp_float(14 * object->speed, 14, 2 * TILE);
    const SpriteId streak = canvas_sprite(frame->canvas, "fx/streak");
    const Vec2 size = sprite_size(frame->canvas, streak);
    const Aabb near = aabb_grown(canvas_visible(frame->canvas), STREAK_RUN);
    for (Cells cells = cells_of(shape_bounds(area), near); cells_next(&cells);) {
        if (frame->look->effects == EFFECTS_LOW && (cells.column + cells.row) % 2 == 1)
            continue;
        const int x = floor_int(cells.center.x), y = floor_int(cells.center.y);
        const float clock = runs + position_noise(x, y, 0), age = clock - floorf(clock);
        const int run = floor_int(clock) % 1024;
        const Vec2 start = {
            cells.center.x + (position_noise(x, y, 2 * run + 1) - 0.5f) * cells.size.x,
            cells.center.y + (position_noise(x, y, 2 * run + 2) - 0.5f) * cells.size.y};
        const Vec2 at = vec2_add_scaled(start, way, (age - 0.3f) * STREAK_RUN);
        // It fades as either end nears the edge, so that no wind is seen where there is none.
        const Vec2 room = {area->half.x - fabsf(at.x - area->center.x) - fabsf(way.x) * length / 4,
                           area->half.y - fabsf(at.y - area->center.y) - fabsf(way.y) * length / 4};
        const float shown = clamp_float(min_float(room.x, room.y) / 6, 0, 1) * 4 * age * (1 - age);
        if (shown > 0)
            draw_sprite(frame->canvas, streak,
                        (Pose){at,
                               object->facing,
                               {length / size.x, 3 / size.y},
                               color_alpha(WIND_COLOR, 0.42f * shown),
                               false});
    }
}
