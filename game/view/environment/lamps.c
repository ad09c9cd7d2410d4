// The strip lights, evenly spaced along every wall.
#include "view/environment/environment.h"

#define SPACING (6 * TILE)
#define HALF_LENGTH 8.0f
#define LIGHT_RADIUS (3.8f * TILE)
#define STANDBY_POWER 0.2f // in a dark level, where they light nothing
#define FAULTY_SHARE 0.07f

typedef struct {
    const WallEdge *edge;
    float along;
    float inset; // from the wall's edge to the tube
    float power; // 0 to 1
} Lamp;

typedef void DrawLamp(const Environment *env, Lamp lamp);

static float lamp_power(const Environment *env, int slot, int line) {
    if (env->dark)
        return STANDBY_POWER;
    if (position_noise(slot, line, 8) > FAULTY_SHARE)
        return 1;
    const bool out = position_noise(floor_int(env->frame->seconds * 9), slot + line, 9) < 0.22f;
    return out ? 1 - 0.6f * env->frame->look->flashes : 1;
}

static void visit_edge(const Environment *env, const WallEdge *edge, DrawLamp *draw) {
    if (min_float(edge->size.x, edge->size.y) < TILE / 2)
        return;
    const int line = round_int(edge->line / TILE);
    const float offset = ((float)position_choice(line, (int)edge->side, 7, 6) + 0.5f) * TILE;
    const float inset = edge->side == SIDE_SOUTH ? 0.55f * wall_face_height(edge->size) : 3;
    for (int slot = floor_int((edge->from - offset) / SPACING) + 1;; slot++) {
        const float along = (float)slot * SPACING + offset;
        if (along + HALF_LENGTH > edge->to)
            break;
        if (along - HALF_LENGTH >= edge->from)
            draw(env, (Lamp){edge, along, inset, lamp_power(env, slot, line)});
    }
}

static void visit_lamps(const Environment *env, DrawLamp *draw) {
    const OutlineChunk *chunk;
    ChunkIterator chunks = outline_chunks(env->outline, aabb_grown(env->view, LIGHT_RADIUS + TILE));
    while (!env->zoomed_out && (chunk = chunks_next(&chunks)))
        for (int i = 0; i < chunk->edges.count; i++)
            visit_edge(env, &chunk->edges.items[i], draw);
}

static void add_light(const Environment *env, Lamp lamp) {
    lighting_add(env->lighting, edge_position(lamp.edge, lamp.along, 0.8f * TILE), LIGHT_RADIUS,
                 color_alpha(env->theme->lamp, 0.4f * lamp.power));
}

static void draw_tube(const Environment *env, Lamp lamp) {
    const Aabb tube = edge_strip(lamp.edge, lamp.along - HALF_LENGTH, lamp.along + HALF_LENGTH,
                                 -lamp.inset - 1.2f, -lamp.inset + 1.2f);
    const Color lit = color_mix(env->theme->lamp, WHITE, 0.55f);
    draw_rect(env->frame->canvas, aabb_grown(tube, 1.6f), RGB(0x070a12u));
    draw_rect(env->frame->canvas, tube, color_alpha(lit, lamp.power));
}

static void draw_halo(const Environment *env, Lamp lamp) {
    Canvas *canvas = env->frame->canvas;
    const Color color = color_alpha(env->theme->lamp, lamp.power);
    for (int side = -1; side <= 1; side += 2)
        draw_glow(canvas, edge_position(lamp.edge, lamp.along + 4.5f * (float)side, -lamp.inset),
                  13, color_alpha(color, 0.3f));
    if (env->frame->look->effects == EFFECTS_HIGH)
        draw_glow(canvas, edge_position(lamp.edge, lamp.along, 12), 46, color_alpha(color, 0.13f));
}

void lamps_add_light(const Environment *env) {
    visit_lamps(env, add_light);
}

void lamps_draw(const Environment *env) {
    visit_lamps(env, draw_tube);
}

void lamps_draw_glow(const Environment *env) {
    if (env->frame->look->effects != EFFECTS_LOW)
        visit_lamps(env, draw_halo);
}
