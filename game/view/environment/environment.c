#include "view/environment/environment.h"

#include "view/environment/darkness.h"
#include "view/fixture_style.h"
#include "view/places/places.h"

#define MIN_TILE_PIXELS 7.0f
#define MAX_DETAILED_TILES 40000.0f
#define OVERHEAD_SPACING (8 * TILE)
#define OVERHEAD_RADIUS (7 * TILE)
#define SHIP_LIGHT 0.3f
#define SHIP_LIGHT_RADIUS (6.5f * TILE)
#define DARK_FLASH_SPREAD 1.7f
#define PIT_LIGHT 0.3f
#define PIT_LIGHT_RADIUS (2.6f * TILE)
#define HIGH_CONTRAST_DIMMING 0.6f

// Overhead lights keep the middle of a large room from being one flat shade.
static void add_overhead_lights(const Environment *env) {
    const CellRect cells = cell_rect_of(aabb_grown(env->view, OVERHEAD_RADIUS), OVERHEAD_SPACING);
    for (int y = cells.top; y <= cells.bottom; y++)
        for (int x = cells.left; x <= cells.right; x++) {
            const Vec2 cell =
                vec2((float)x + position_noise(x, y, 1), (float)y + position_noise(x, y, 2));
            const float strength = position_noise(x, y, 3);
            lighting_add(env->lighting, vec2_scale(cell, OVERHEAD_SPACING), OVERHEAD_RADIUS,
                         color_alpha(env->theme->pool, 0.45f * strength * strength));
        }
}

static void add_ship_lights(const Environment *env) {
    const Frame *frame = env->frame;
    const float strength = SHIP_LIGHT / sqrtf((float)frame->world->setup.player_count);
    for (int i = 0; i < frame->world->setup.player_count; i++) {
        const Player *player = &frame->world->players[i];
        const Color color = color_mix(frame->palette.players[i], WHITE, 0.35f);
        lighting_add(env->lighting, body_position(&player->body, frame->between_ticks),
                     SHIP_LIGHT_RADIUS,
                     color_alpha(color, player_is_up(player) ? strength : strength / 3));
    }
}

static void add_pit_lights(const Environment *env) {
    const World *world = env->frame->world;
    Color light = env->theme->depths.light;
    if (env->dark && !(light.r | light.g | light.b)) // the edge must show, whatever is below it
        light = color_mix(env->theme->lamp, RGB(0u), 0.4f);
    const Aabb near = aabb_grown(env->view, PIT_LIGHT_RADIUS + TILE);
    for (int i = 0; i < world->obstacles.count && (light.r | light.g | light.b); i++) {
        const Obstacle *pit = &world->obstacles.items[i];
        const Shape *shape = &pit->body.shape;
        if (!pit->alive || fixture_style(obstacle_def(world, pit))->form != FORM_HOLE ||
            !aabb_overlap(near, shape_bounds(shape)) ||
            secrecy_hides_shape(places_secrecy(env->frame->places), shape))
            continue;
        // A large pit is often many narrow ones, whose lights add up.
        const float bulk = min_float(min_float(shape->half.x, shape->half.y) / TILE, 1);
        lighting_add_area(env->lighting, shape_bounds(shape), PIT_LIGHT_RADIUS,
                          color_alpha(light, PIT_LIGHT * bulk));
    }
}

static bool is_zoomed_out(const Frame *frame) {
    const Vec2 pixels = canvas_pixels(frame->canvas);
    const float tile = frame->lens.scale * TILE;
    return tile < MIN_TILE_PIXELS || pixels.x * pixels.y > MAX_DETAILED_TILES * tile * tile;
}

Environment environment_begin(const Frame *frame, const Level *shown, const Theme *theme,
                              const Decor *decor, const WallOutline *outline, Lighting *lighting,
                              SceneryList *scenery, bool dark) {
    const float dimming = frame->look->high_contrast ? HIGH_CONTRAST_DIMMING : 0;
    const Environment env = {.frame = frame,
                             .level = shown,
                             .decor = decor,
                             .theme = theme,
                             .outline = outline,
                             .lighting = lighting,
                             .scenery = scenery,
                             .view = canvas_visible(frame->canvas),
                             .shade = color_mix(theme->shade, RGB(0u), dimming),
                             .dark = dark && !is_zoomed_out(frame),
                             .zoomed_out = is_zoomed_out(frame)};
    scenery_gather(scenery, frame, decor, env.view);
    lighting_begin(lighting, env.zoomed_out ? (Aabb){0} : env.view);
    if (env.zoomed_out)
        return env;
    if (env.dark) {
        darkness_add_lights(&env);
    } else {
        add_overhead_lights(&env);
        add_ship_lights(&env);
        lamps_add_light(&env);
    }
    add_pit_lights(&env);
    scenery_add_light(&env);
    if (env.dark) // the caller's lights are flashes and explosions
        lighting->spread = DARK_FLASH_SPREAD;
    return env;
}

void environment_draw_sheet(const Environment *env, SpriteId sheet, Aabb area,
                            const Color corners[4]) {
    const Vec2 origin = vec2((float)floor_int(area.min.x / SHEET) * SHEET,
                             (float)floor_int(area.min.y / SHEET) * SHEET);
    const Aabb part = {vec2_scale(vec2_sub(area.min, origin), 1 / SHEET),
                       vec2_scale(vec2_sub(area.max, origin), 1 / SHEET)};
    draw_sprite_lit(env->frame->canvas, sheet, part, area, corners);
}

void environment_draw_tile(const Environment *env, SpriteId sheet, int x, int y, Color shade,
                           float share) {
    const Vec2 corner = vec2((float)x * TILE, (float)y * TILE);
    Color corners[4];
    lighting_on_tile(env->lighting, x, y, shade, share, corners);
    const float step = TILE / SHEET;
    const Vec2 part = vec2((float)((unsigned)x % TILES_PER_SHEET) * step,
                           (float)((unsigned)y % TILES_PER_SHEET) * step);
    draw_sprite_lit(env->frame->canvas, sheet, (Aabb){part, vec2_add(part, vec2(step, step))},
                    (Aabb){corner, vec2_add(corner, vec2(TILE, TILE))}, corners);
}
