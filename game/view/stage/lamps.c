// The strip lights that stand at even spaces along every wall.
#include "view/stage/stage.h"

#define SPACING (6 * TILE)
#define HALF_LENGTH 8.0f
#define LIGHT_RADIUS (3.8f * TILE)
#define FAULTY_SHARE 0.07f

typedef struct {
    const Edge *edge;
    float along;
    float inset; // from the wall's edge to the tube
    float power; // 0 to 1
} Lamp;

typedef void DrawLamp(const Stage *stage, Lamp lamp);

static float lamp_power(const Stage *stage, int slot, int line) {
    if (place_noise(slot, line, 8) > FAULTY_SHARE)
        return 1;
    const bool out = place_noise(floor_int(stage->frame->seconds * 9), slot + line, 9) < 0.22f;
    return out ? 1 - 0.6f * stage->frame->look->flashes : 1;
}

static void visit_edge(const Stage *stage, const Edge *edge, DrawLamp *draw) {
    if (min_float(edge->size.x, edge->size.y) < TILE / 2)
        return;
    const int line = round_int(edge->line / TILE);
    const float offset = ((float)place_choice(line, (int)edge->side, 7, 6) + 0.5f) * TILE;
    const float inset = edge->side == SIDE_SOUTH ? 0.55f * wall_face_height(edge->size) : 3;
    for (int slot = floor_int((edge->from - offset) / SPACING) + 1;; slot++) {
        const float along = (float)slot * SPACING + offset;
        if (along + HALF_LENGTH > edge->to)
            break;
        if (along - HALF_LENGTH >= edge->from)
            draw(stage, (Lamp){edge, along, inset, lamp_power(stage, slot, line)});
    }
}

static void visit_lamps(const Stage *stage, DrawLamp *draw) {
    const Chunk *chunk;
    ChunkWalk walk = outline_walk(stage->outline, aabb_grown(stage->view, LIGHT_RADIUS + TILE));
    while (!stage->distant && (chunk = walk_next(&walk)))
        for (int i = 0; i < chunk->edges.count; i++)
            visit_edge(stage, &chunk->edges.items[i], draw);
}

static void shed_light(const Stage *stage, Lamp lamp) {
    lighting_add(stage->lighting, edge_position(lamp.edge, lamp.along, 0.8f * TILE), LIGHT_RADIUS,
                 color_alpha(stage->theme->lamp, 0.4f * lamp.power));
}

static void draw_tube(const Stage *stage, Lamp lamp) {
    const Aabb tube = edge_strip(lamp.edge, lamp.along - HALF_LENGTH, lamp.along + HALF_LENGTH,
                                 -lamp.inset - 1.2f, -lamp.inset + 1.2f);
    const Color lit = color_mix(stage->theme->lamp, WHITE, 0.55f);
    draw_rect(stage->frame->canvas, aabb_grown(tube, 1.6f), RGB(0x070a12u));
    draw_rect(stage->frame->canvas, tube, color_alpha(lit, lamp.power));
}

static void draw_halo(const Stage *stage, Lamp lamp) {
    Canvas *canvas = stage->frame->canvas;
    const Color color = color_alpha(stage->theme->lamp, lamp.power);
    for (int side = -1; side <= 1; side += 2)
        draw_glow(canvas, edge_position(lamp.edge, lamp.along + 4.5f * (float)side, -lamp.inset),
                  13, color_alpha(color, 0.3f));
    if (stage->frame->look->effects == EFFECTS_HIGH)
        draw_glow(canvas, edge_position(lamp.edge, lamp.along, 12), 46, color_alpha(color, 0.13f));
}

void lamps_shed_light(const Stage *stage) {
    visit_lamps(stage, shed_light);
}

void lamps_draw(const Stage *stage) {
    visit_lamps(stage, draw_tube);
}

void lamps_draw_glow(const Stage *stage) {
    if (stage->frame->look->effects != EFFECTS_LOW)
        visit_lamps(stage, draw_halo);
}
