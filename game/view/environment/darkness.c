#include "view/environment/darkness.h"

#define GLOW_RADIUS (5 * TILE)
#define BEAM_LENGTH (15 * TILE)
#define BEAM_EDGE 0.74f // the cosine of half of the beam's angle
#define BEAM_STRENGTH 1.1f
#define GLOW_STRENGTH 0.62f
#define LAMP_COLOR RGB(0xfff2d8u)
#define SHADOW_DEPTH (1.3f * TILE) // of wall that puts the light out, so a wall's near side is lit
#define FULL_LIGHT 0.56f           // lifts the veil altogether
#define FLARE_COLOR RGB(0xa05820u)
#define FLARE_RADIUS (4 * TILE)
#define FLARE_SPEED 6.0f // units a tick, from which a flare is at its brightest
#define VEIL_COLOR RGB(0x01020au)
#define VEIL 0.9f
#define HIGH_CONTRAST_VEIL 0.55f

enum { SHADOW_SAMPLES = 32 };

bool darkness_has_fallen(const World *world) {
    const int switched = world->progress.light_action;
    return switched == NO_ACTION ? world->level->dark
                                 : world->level->actions.items[switched].verb == DO_DARKEN;
}

// The share of a light that gets from one point to the other.
static float light_let_through(const Level *level, Vec2 from, Vec2 to) {
    int blocked = 0;
    for (int i = 0; i < SHADOW_SAMPLES; i++) {
        const Vec2 at = vec2_lerp(from, to, ((float)i + 0.5f) / SHADOW_SAMPLES);
        blocked += tile_is_solid(level, floor_int(at.x / TILE), floor_int(at.y / TILE));
    }
    const float wall = vec2_distance(from, to) * (float)blocked / SHADOW_SAMPLES;
    return max_float(1 - wall / SHADOW_DEPTH, 0);
}

static float lamp_strength(Vec2 away, Vec2 aim) {
    const float distance = vec2_length(away);
    const float near = max_float(1 - distance * distance / (GLOW_RADIUS * GLOW_RADIUS), 0);
    const float ahead = vec2_dot(away, aim) / max_float(distance, 1);
    const float within = max_float((ahead - BEAM_EDGE) / (1 - BEAM_EDGE), 0);
    return GLOW_STRENGTH * near * near +
           BEAM_STRENGTH * within * within * max_float(1 - distance / BEAM_LENGTH, 0);
}

static void add_lamp(const Environment *env, const Player *player, Color color) {
    const Vec2 ship = body_position(&player->body, env->frame->between_ticks);
    const Vec2 aim = player_is_up(player) ? angle_vector(player->aim) : vec2(0, 0);
    const CellRect lit = cell_rect_of(aabb_grown(aabb_of_point(ship), BEAM_LENGTH), TILE);
    const CellRect view = env->lighting->cells;
    for (int y = max_int(lit.top, view.top); y <= min_int(lit.bottom, view.bottom); y++)
        for (int x = max_int(lit.left, view.left); x <= min_int(lit.right, view.right); x++) {
            const Vec2 corner = vec2((float)x * TILE, (float)y * TILE);
            const float strength = lamp_strength(vec2_sub(corner, ship), aim);
            if (strength > 0)
                lighting_add_corner(env->lighting, x, y, color,
                                    strength * light_let_through(env->level, ship, corner));
        }
}

static void add_flares(const Environment *env) {
    const World *world = env->frame->world;
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        if (enemy->alive && enemy->body.shoved > 0)
            lighting_add(
                env->lighting, body_position(&enemy->body, env->frame->between_ticks), FLARE_RADIUS,
                color_alpha(FLARE_COLOR,
                            min_float(vec2_length(enemy->body.velocity) / FLARE_SPEED, 1)));
    }
}

void darkness_add_lights(const Environment *env) {
    const Frame *frame = env->frame;
    add_flares(env);
    for (int i = 0; i < frame->world->setup.player_count; i++)
        add_lamp(env, &frame->world->players[i],
                 color_mix(LAMP_COLOR, frame->palette.players[i], 0.2f));
}

static float gloom(Color light) {
    const float brightest = (float)max_int(light.r, max_int(light.g, light.b)) / 255;
    const float unlit = max_float(1 - brightest / FULL_LIGHT, 0);
    return unlit * sqrtf(unlit);
}

float darkness_at(const Environment *env, Vec2 point) {
    return gloom(lighting_at(env->lighting, point, RGB(0u), 1));
}

void darkness_draw(const Environment *env) {
    const float veil = env->frame->look->high_contrast ? HIGH_CONTRAST_VEIL : VEIL;
    const CellRect tiles = cell_rect_of(env->view, TILE);
    for (int y = tiles.top; y <= tiles.bottom; y++)
        for (int x = tiles.left; x <= tiles.right; x++) {
            const Vec2 corner = vec2((float)x * TILE, (float)y * TILE);
            Color corners[4];
            lighting_on_tile(env->lighting, x, y, RGB(0u), 1, corners);
            for (int i = 0; i < 4; i++)
                corners[i] = color_alpha(VEIL_COLOR, veil * gloom(corners[i]));
            if (corners[0].a | corners[1].a | corners[2].a | corners[3].a)
                draw_shaded(env->frame->canvas, (Aabb){corner, vec2_add(corner, vec2(TILE, TILE))},
                            corners);
        }
}
