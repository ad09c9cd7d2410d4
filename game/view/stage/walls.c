// Walls fill exactly their hitboxes. Those beside the floor have a cap, a rim and a front face;
// behind them lies the theme's machinery, lower and darker.
#include "view/boxes.h"
#include "view/stage/stage.h"

#define WALL_LIGHT 0.9f // the share of the floor's light that reaches a wall's top
#define MASS_LIGHT 0.4f
#define INK_WIDTH 1.0f
#define RIM_WIDTH 1.6f
#define COPING_WIDTH 4.8f
#define WELL_SHADOW 13.0f // that a cap casts on the machinery

static const Color INK = {4, 6, 12, 255};

// The light comes from the top left.
static const float SHADOW_LENGTHS[SIDE_COUNT] = {7, 17, 20, 7};
static const float RIM_BRIGHTNESS[SIDE_COUNT] = {0.95f, 0.5f, 0.8f, 0.85f};

static Color dark(float opacity) {
    return color_alpha(INK, opacity);
}

static bool is_frugal(const Stage *stage) {
    return stage->frame->look->effects == EFFECTS_LOW;
}

static bool faces_away_from_light(const Edge *edge) {
    return edge->side == SIDE_SOUTH || edge->side == SIDE_EAST;
}

// A strip that darkens toward the wall.
static void draw_fade(Canvas *canvas, const Edge *edge, float length, Color color) {
    const bool outward = faces_away_from_light(edge);
    const Color clear = color_alpha(color, 0);
    draw_gradient(canvas, edge_strip(edge, edge->from, edge->to, 0, length),
                  outward ? color : clear, outward ? clear : color, edge_is_level(edge));
}

static void draw_edge_shadow(Canvas *canvas, const Edge *edge) {
    const Color color = dark(0.66f);
    const float length = SHADOW_LENGTHS[edge->side];
    draw_fade(canvas, edge, length, color);
    for (int end = 0; end < 2 && edge_is_level(edge); end++) {
        if (edge->ends[end] != END_OUTER)
            continue;
        const float at = end ? edge->to : edge->from;
        const float beyond = end ? SHADOW_LENGTHS[SIDE_EAST] : -SHADOW_LENGTHS[SIDE_WEST];
        Color corners[4] = {dark(0), dark(0), dark(0), dark(0)};
        corners[edge->side == SIDE_SOUTH ? 1 - end : 2 + end] = color;
        draw_shaded(canvas, edge_strip(edge, at, at + beyond, 0, length), corners);
    }
}

void walls_draw_shadows(const Stage *stage) {
    const Chunk *chunk;
    ChunkWalk walk = outline_walk(stage->outline, aabb_grown(stage->view, TILE));
    while (!stage->distant && (chunk = walk_next(&walk)))
        for (int i = 0; i < chunk->edges.count; i++)
            if (!is_frugal(stage) || faces_away_from_light(&chunk->edges.items[i]))
                draw_edge_shadow(stage->frame->canvas, &chunk->edges.items[i]);
}

static bool tile_is_deep(const Level *level, int x, int y) {
    for (int row = max_int(y - 1, 0); row <= min_int(y + 1, level->height - 1); row++)
        for (int column = max_int(x - 1, 0); column <= min_int(x + 1, level->width - 1); column++)
            if (!level->solid[row * level->width + column])
                return false;
    return true;
}

static void draw_tops(const Stage *stage, Span tiles) {
    const Level *level = stage->frame->world->level;
    const Theme *theme = stage->theme;
    const Color low =
        color_mix(theme->wall_shade, INK, stage->frame->look->high_contrast ? 0.7f : 0.32f);
    for (int y = tiles.top; y <= tiles.bottom; y++)
        for (int x = tiles.left; x <= tiles.right; x++) {
            if (!tile_is_solid(level, x, y))
                continue;
            if (tile_is_deep(level, x, y)) {
                const int variant =
                    place_choice(floor_int((float)x * TILE / SHEET),
                                 floor_int((float)y * TILE / SHEET), 6, MASS_VARIANTS);
                stage_draw_tile(stage, theme->masses[variant], x, y, low, MASS_LIGHT);
            } else {
                stage_draw_tile(stage, theme->cap, x, y, theme->wall_shade, WALL_LIGHT);
            }
        }
}

// Where the machinery meets the back of a cap.
static void draw_well_edges(const Stage *stage, int x, int y) {
    const Vec2 low = vec2((float)x * TILE, (float)y * TILE),
               high = vec2(low.x + TILE, low.y + TILE);
    const Edge sides[SIDE_COUNT] = {
        {.side = SIDE_NORTH, .line = high.y, .from = low.x, .to = high.x},
        {.side = SIDE_EAST, .line = low.x, .from = low.y, .to = high.y},
        {.side = SIDE_SOUTH, .line = low.y, .from = low.x, .to = high.x},
        {.side = SIDE_WEST, .line = high.x, .from = low.y, .to = high.y}};
    Canvas *canvas = stage->frame->canvas;
    for (int side = 0; side < SIDE_COUNT; side++) {
        const Edge *edge = &sides[side];
        const Vec2 normal = edge_normal(edge);
        if (tile_is_deep(stage->frame->world->level, x - (int)normal.x, y - (int)normal.y))
            continue;
        draw_fade(canvas, edge, WELL_SHADOW, dark(0.85f));
        draw_rect(canvas, edge_strip(edge, edge->from, edge->to, -RIM_WIDTH, 0),
                  color_alpha(stage->theme->rim, 0.3f * RIM_BRIGHTNESS[side]));
    }
}

static void draw_loose_top(const Stage *stage, Aabb box) {
    const Span tiles = span_of(box, TILE);
    for (int y = tiles.top; y <= tiles.bottom; y++)
        for (int x = tiles.left; x <= tiles.right; x++) {
            const Vec2 corner = vec2((float)x * TILE, (float)y * TILE);
            const Aabb piece = aabb_shared(box, (Aabb){corner, {corner.x + TILE, corner.y + TILE}});
            const Color light =
                lighting_at(stage->lighting, piece.min, stage->theme->wall_shade, WALL_LIGHT);
            stage_draw_sheet(stage, stage->theme->cap, piece,
                             (const Color[]){light, light, light, light});
        }
}

static void draw_face(const Stage *stage, const Edge *edge) {
    const float height = wall_face_height(edge->size);
    for (int x = floor_int(edge->from / TILE); (float)x * TILE < edge->to; x++) {
        const float from = max_float(edge->from, (float)x * TILE);
        const float to = min_float(edge->to, (float)(x + 1) * TILE);
        const float origin = floorf(from / SHEET) * SHEET;
        const Color shade = color_mix(stage->shade, stage->theme->wall_shade, 0.6f);
        const Color left = lighting_at(stage->lighting, vec2(from, edge->line), shade, 1);
        const Color right = lighting_at(stage->lighting, vec2(to, edge->line), shade, 1);
        draw_sprite_lit(stage->frame->canvas, stage->theme->face,
                        (Aabb){{(from - origin) / SHEET, 0}, {(to - origin) / SHEET, 1}},
                        edge_strip(edge, from, to, -height, 0),
                        (const Color[]){left, right, right, left});
    }
}

// The edge as the wall's top has it, which a front face sets back from the hitbox.
static Edge top_edge(const Edge *edge) {
    Edge top = *edge;
    const float face = wall_face_height(edge->size);
    if (edge->side == SIDE_SOUTH)
        top.line -= face;
    if (!edge_is_level(edge) && edge->ends[0] == END_INNER)
        top.from -= FACE_HEIGHT;
    if (!edge_is_level(edge) && edge->ends[1] == END_OUTER)
        top.to -= face;
    return top;
}

// A band inside the edge, which reaches round inner corners to meet its neighbour's.
static void draw_band(Canvas *canvas, const Edge *edge, float outer, float inner, Color color) {
    const float before[] = {[END_STRAIGHT] = 0, [END_OUTER] = -outer, [END_INNER] = inner};
    const float from = edge->from - before[edge->ends[0]], to = edge->to + before[edge->ends[1]];
    if (from < to)
        draw_rect(canvas, edge_strip(edge, from, to, -outer, -inner), color);
}

typedef enum { PASS_FACE, PASS_GROOVE, PASS_COPING, PASS_RIM, PASS_INK, PASS_COUNT } EdgePass;

static void draw_edge(const Stage *stage, const Edge *edge, EdgePass pass) {
    Canvas *canvas = stage->frame->canvas;
    const Theme *theme = stage->theme;
    const Edge top = top_edge(edge);
    const float thickness = min_float(edge->size.x, edge->size.y);
    const float coping = min_float(COPING_WIDTH, thickness / 3);
    const float bright = stage->frame->look->high_contrast ? 1 : RIM_BRIGHTNESS[edge->side];
    const Color rim = stage->frame->look->high_contrast ? WHITE : theme->rim;
    if (pass == PASS_FACE && edge->side == SIDE_SOUTH)
        draw_face(stage, edge);
    else if (pass == PASS_GROOVE && !is_frugal(stage) && thickness > 3 * COPING_WIDTH)
        draw_band(canvas, &top, coping, coping + INK_WIDTH, color_mix(theme->wall, INK, 0.55f));
    else if (pass == PASS_COPING && !is_frugal(stage))
        draw_band(canvas, &top, 0, coping, color_mix(theme->wall, theme->rim, 0.22f));
    else if (pass == PASS_RIM)
        draw_band(canvas, &top, 0, min_float(RIM_WIDTH, thickness / 2),
                  color_mix(theme->wall, rim, bright));
    else if (pass == PASS_INK)
        draw_rect(canvas, edge_strip(edge, edge->from, edge->to, 0, INK_WIDTH), INK);
}

static void draw_blocks(const Stage *stage) {
    const Chunk *chunk;
    for (ChunkWalk walk = outline_walk(stage->outline, stage->view); (chunk = walk_next(&walk));)
        for (int i = 0; i < chunk->blocks.count; i++) {
            const Block *block = &chunk->blocks.items[i];
            if (stage->distant)
                draw_rect(stage->frame->canvas, block->box, stage->theme->wall);
            else if (block->loose && aabb_overlap(block->box, stage->view))
                draw_loose_top(stage, block->box);
        }
}

static void draw_distant_outside(const Stage *stage) {
    const Level *level = stage->frame->world->level;
    const Aabb map = {{0, 0}, {(float)level->width * TILE, (float)level->height * TILE}};
    const float width = vec2_distance(stage->view.min, stage->view.max);
    draw_rect_outline(stage->frame->canvas, aabb_grown(map, width + TILE), width, INK);
}

void walls_draw(const Stage *stage) {
    Canvas *canvas = stage->frame->canvas;
    if (stage->distant) {
        draw_blocks(stage);
        draw_distant_outside(stage);
        return;
    }
    const Level *level = stage->frame->world->level;
    const Span tiles = span_of(stage->view, TILE);
    canvas_set_blend(canvas, BLEND_OPAQUE);
    draw_tops(stage, tiles);
    draw_blocks(stage);
    canvas_set_blend(canvas, BLEND_NORMAL);
    for (int y = tiles.top; y <= tiles.bottom && !is_frugal(stage); y++)
        for (int x = tiles.left; x <= tiles.right; x++)
            if (tile_is_solid(level, x, y) && tile_is_deep(level, x, y))
                draw_well_edges(stage, x, y);
    for (int pass = 0; pass < PASS_COUNT; pass++) {
        const Chunk *chunk;
        ChunkWalk walk = outline_walk(stage->outline, aabb_grown(stage->view, TILE));
        while ((chunk = walk_next(&walk)))
            for (int i = 0; i < chunk->edges.count; i++)
                draw_edge(stage, &chunk->edges.items[i], (EdgePass)pass);
    }
}
