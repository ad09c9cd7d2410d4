#include "view/death/spotlight.h"

#include "view/actors/enemies.h"

#define SHADE RGB(0x04060du)
#define FIRST_DIM 0.3f
#define LAST_DIM 0.7f
#define DIMMING_TICKS 110.0f
#define VICTIM_LIGHT 7.0f // around its hitbox
#define THREAT_LIGHT 4.0f
#define SOFT_EDGE 18.0f

enum { CELLS_DOWN = 60, MAX_CELLS_ACROSS = 256 };

static bool find_killer(const DeathReplay *replay, const Spotlight *spotlight, Shape *shape) {
    const World *world = death_replay_world(replay);
    const Culprit *culprit = &spotlight->trace->culprit;
    if (culprit->type == CULPRIT_OBSTACLE && spotlight->has_threat) {
        *shape = shape_at(world->obstacles.items[culprit->handle.slot].body.shape,
                          spotlight->now.threat.shape.center);
        return true;
    }
    const Enemy *enemy = world_enemy(world, spotlight->trace->enemy);
    if (!enemy)
        return false;
    const EnemyDef *def = enemy_def(world, enemy);
    *shape = shape_at(def->part_count > 1 ? shape_circle(vec2(0, 0), enemy_reach(def))
                                          : enemy->body.shape,
                      body_position(&enemy->body, death_replay_between_ticks(replay)));
    return true;
}

Spotlight spotlight_of(const DeathReplay *replay, const Defeat *defeat) {
    const DeathTrace *trace = death_replay_trace(replay);
    const float time = death_replay_time(replay);
    Spotlight spotlight = {.defeat = defeat,
                           .trace = trace,
                           .time = time,
                           .ticks_left = (float)trace->length - time,
                           .now = trace_at(trace, time),
                           .has_threat = trace_has_threat(trace, time)};
    spotlight.has_killer = find_killer(replay, &spotlight, &spotlight.killer);
    return spotlight;
}

float spotlight_nearness(const Spotlight *spotlight, float ticks) {
    return clamp_float(1 - spotlight->ticks_left / ticks, 0, 1);
}

Color spotlight_victim_color(const Spotlight *spotlight, const Palette *palette) {
    const int player = spotlight->defeat->player;
    return player == NO_PLAYER ? palette->good : palette->players[player];
}

static float distance_to(Threat area, Vec2 point) {
    return vec2_distance(threat_nearest(&area, point), point);
}

static Color shade_at(const Spotlight *spotlight, Vec2 point) {
    float outside = distance_to((Threat){.shape = spotlight->now.victim}, point) - VICTIM_LIGHT;
    if (spotlight->has_threat)
        outside = min_float(outside, distance_to(spotlight->now.threat, point) - THREAT_LIGHT);
    if (spotlight->has_killer)
        outside = min_float(outside, distance_to((Threat){.shape = spotlight->killer}, point) -
                                         THREAT_LIGHT);
    const float t = clamp_float(outside / SOFT_EDGE, 0, 1);
    const float dim = lerp_float(FIRST_DIM, LAST_DIM, spotlight_nearness(spotlight, DIMMING_TICKS));
    return color_alpha(SHADE, dim * t * t * (3 - 2 * t));
}

// `above` and `below` are the shades at the cells' corners. A run of cells that has one shade is
// drawn as one rect, which is far cheaper without a GPU.
static void dim_row(Canvas *canvas, Vec2 corner, Vec2 cell, int count, const Color *above,
                    const Color *below) {
    for (int first = 0, end; first < count; first = end) {
        const uint8_t opacity = above[first].a;
        for (end = first; end <= count && above[end].a == opacity && below[end].a == opacity;)
            end++;
        const bool even = end > first + 1;
        end = even ? end - 1 : first + 1;
        const Aabb area = {{corner.x + cell.x * (float)first, corner.y},
                           {corner.x + cell.x * (float)end, corner.y + cell.y}};
        if (even)
            draw_rect(canvas, area, above[first]);
        else
            draw_shaded(canvas, area,
                        (const Color[]){above[first], above[end], below[end], below[first]});
    }
}

void spotlight_dim_the_rest(const Spotlight *spotlight, const Frame *frame) {
    Canvas *canvas = frame->canvas;
    const Vec2 pixels = canvas_pixels(canvas);
    const float side = ceilf(max_float(pixels.y / CELLS_DOWN, pixels.x / (MAX_CELLS_ACROSS - 1)));
    const int across = floor_int(pixels.x / side) + 1, down = floor_int(pixels.y / side) + 1;
    Color shades[2][MAX_CELLS_ACROSS + 1];
    canvas_set_lens(canvas, (Lens){.scale = 1});
    for (int row = 0; row <= down; row++) {
        for (int column = 0; column <= across; column++)
            shades[row % 2][column] =
                shade_at(spotlight, lens_from_pixel(frame->lens,
                                                    vec2((float)column * side, (float)row * side)));
        if (row > 0)
            dim_row(canvas, vec2(0, (float)(row - 1) * side), vec2(side, side), across,
                    shades[(row - 1) % 2], shades[row % 2]);
    }
    canvas_set_lens(canvas, frame->lens);
}
