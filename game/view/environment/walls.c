// Walls fill exactly their hitboxes. Those beside the floor have a cap, a rim and a front face;
// behind them lies the theme's machinery, lower and darker.
#include "view/draw_math.h"
#include "view/environment/environment.h"
#include "view/environment/wall_tops.h"

#define INK_WIDTH 1.0f
#define RIM_WIDTH 1.6f
#define COPING_WIDTH 4.8f
#define INNER_SHADOW 13.0f // the length of the shadow that a cap casts on the machinery

// The light comes from the top left.
static const float SHADOW_LENGTHS[SIDE_COUNT] = {7, 17, 20, 7};
static const float RIM_BRIGHTNESS[SIDE_COUNT] = {0.95f, 0.5f, 0.8f, 0.85f};

static Color dark(float opacity) {
    return color_alpha(WALL_INK, opacity);
}

static bool effects_are_low(const Environment *env) {
    return env->frame->look->effects == EFFECTS_LOW;
}

static bool faces_away_from_light(const WallEdge *edge) {
    return edge->side == SIDE_SOUTH || edge->side == SIDE_EAST;
}

// A strip that darkens toward the wall.
static void draw_fade(Canvas *canvas, const WallEdge *edge, float length, Color color) {
    const bool outward = faces_away_from_light(edge);
    const Color clear = color_alpha(color, 0);
    draw_gradient(canvas, edge_strip(edge, edge->from, edge->to, 0, length),
                  outward ? color : clear, outward ? clear : color, edge_is_horizontal(edge));
}

static void draw_edge_shadow(Canvas *canvas, const WallEdge *edge) {
    const Color color = dark(0.66f);
    const float length = SHADOW_LENGTHS[edge->side];
    draw_fade(canvas, edge, length, color);
    for (int end = 0; end < 2 && edge_is_horizontal(edge); end++) {
        if (edge->ends[end] != END_OUTER)
            continue;
        const float at = end ? edge->to : edge->from;
        const float beyond = end ? SHADOW_LENGTHS[SIDE_EAST] : -SHADOW_LENGTHS[SIDE_WEST];
        Color corners[4] = {dark(0), dark(0), dark(0), dark(0)};
        corners[edge->side == SIDE_SOUTH ? 1 - end : 2 + end] = color;
        draw_shaded(canvas, edge_strip(edge, at, at + beyond, 0, length), corners);
    }
}

void walls_draw_shadows(const Environment *env) {
    const OutlineChunk *chunk;
    ChunkIterator chunks = outline_chunks(env->outline, aabb_grown(env->view, TILE));
    while (!env->zoomed_out && (chunk = chunks_next(&chunks)))
        for (int i = 0; i < chunk->edges.count; i++)
            if (!effects_are_low(env) || faces_away_from_light(&chunk->edges.items[i]))
                draw_edge_shadow(env->frame->canvas, &chunk->edges.items[i]);
}

// Where the machinery meets the back of a cap.
static void draw_inner_edges(const Environment *env, int x, int y) {
    const Vec2 low = vec2((float)x * TILE, (float)y * TILE),
               high = vec2(low.x + TILE, low.y + TILE);
    const WallEdge sides[SIDE_COUNT] = {
        {.side = SIDE_NORTH, .line = high.y, .from = low.x, .to = high.x},
        {.side = SIDE_EAST, .line = low.x, .from = low.y, .to = high.y},
        {.side = SIDE_SOUTH, .line = low.y, .from = low.x, .to = high.x},
        {.side = SIDE_WEST, .line = high.x, .from = low.y, .to = high.y}};
    Canvas *canvas = env->frame->canvas;
    for (int side = 0; side < SIDE_COUNT; side++) {
        const WallEdge *edge = &sides[side];
        const Vec2 normal = edge_normal(edge);
        if (tile_is_deep(env->level, x - (int)normal.x, y - (int)normal.y))
            continue;
        draw_fade(canvas, edge, INNER_SHADOW, dark(0.85f));
        draw_rect(canvas, edge_strip(edge, edge->from, edge->to, -RIM_WIDTH, 0),
                  color_alpha(env->theme->rim, 0.3f * RIM_BRIGHTNESS[side]));
    }
}

static void draw_off_grid_top(const Environment *env, Aabb box) {
    const CellRect tiles = cell_rect_of(box, TILE);
    for (int y = tiles.top; y <= tiles.bottom; y++)
        for (int x = tiles.left; x <= tiles.right; x++) {
            const Vec2 corner = vec2((float)x * TILE, (float)y * TILE);
            const Aabb piece =
                aabb_intersection(box, (Aabb){corner, {corner.x + TILE, corner.y + TILE}});
            const Color light =
                lighting_at(env->lighting, piece.min, env->theme->wall_shade, WALL_LIGHT);
            environment_draw_sheet(env, env->theme->cap, piece,
                                   (const Color[]){light, light, light, light});
        }
}

static void draw_face(const Environment *env, const WallEdge *edge) {
    const float height = wall_face_height(edge->size);
    for (int x = floor_int(edge->from / TILE); (float)x * TILE < edge->to; x++) {
        const float from = max_float(edge->from, (float)x * TILE);
        const float to = min_float(edge->to, (float)(x + 1) * TILE);
        const float origin = floorf(from / SHEET) * SHEET;
        const Color shade = color_mix(env->shade, env->theme->wall_shade, 0.6f);
        const Color left = lighting_at(env->lighting, vec2(from, edge->line), shade, 1);
        const Color right = lighting_at(env->lighting, vec2(to, edge->line), shade, 1);
        draw_sprite_lit(env->frame->canvas, env->theme->face,
                        (Aabb){{(from - origin) / SHEET, 0}, {(to - origin) / SHEET, 1}},
                        edge_strip(edge, from, to, -height, 0),
                        (const Color[]){left, right, right, left});
    }
}

// Returns the edge of the wall's top, which the front face sets back from the hitbox.
static WallEdge top_edge(const WallEdge *edge) {
    WallEdge top = *edge;
    const float face = wall_face_height(edge->size);
    if (edge->side == SIDE_SOUTH)
        top.line -= face;
    if (!edge_is_horizontal(edge) && edge->ends[0] == END_INNER)
        top.from -= FACE_HEIGHT;
    if (!edge_is_horizontal(edge) && edge->ends[1] == END_OUTER)
        top.to -= face;
    return top;
}

// A band inside the edge, which reaches round inner corners to meet its neighbour's.
static void draw_band(Canvas *canvas, const WallEdge *edge, float outer, float inner, Color color) {
    const float before[] = {[END_STRAIGHT] = 0, [END_OUTER] = -outer, [END_INNER] = inner};
    const float from = edge->from - before[edge->ends[0]], to = edge->to + before[edge->ends[1]];
    if (from < to)
        draw_rect(canvas, edge_strip(edge, from, to, -outer, -inner), color);
}

typedef enum {
    EDGE_PASS_FACE,
    EDGE_PASS_GROOVE,
    EDGE_PASS_COPING,
    EDGE_PASS_RIM,
    EDGE_PASS_INK,
    EDGE_PASS_COUNT
} EdgePass;

static void draw_edge(const Environment *env, const WallEdge *edge, EdgePass pass) {
    Canvas *canvas = env->frame->canvas;
    const Theme *theme = env->theme;
    const WallEdge top = top_edge(edge);
    const float thickness = min_float(edge->size.x, edge->size.y);
    const float coping = min_float(COPING_WIDTH, thickness / 3);
    const float bright = env->frame->look->high_contrast ? 1 : RIM_BRIGHTNESS[edge->side];
    const Color rim = env->frame->look->high_contrast ? WHITE : theme->rim;
    if (pass == EDGE_PASS_FACE && edge->side == SIDE_SOUTH)
        draw_face(env, edge);
    else if (pass == EDGE_PASS_GROOVE && !effects_are_low(env) && thickness > 3 * COPING_WIDTH)
        draw_band(canvas, &top, coping, coping + INK_WIDTH,
                  color_mix(theme->wall, WALL_INK, 0.55f));
    else if (pass == EDGE_PASS_COPING && !effects_are_low(env))
        draw_band(canvas, &top, 0, coping, color_mix(theme->wall, theme->rim, 0.22f));
    else if (pass == EDGE_PASS_RIM)
        draw_band(canvas, &top, 0, min_float(RIM_WIDTH, thickness / 2),
                  color_mix(theme->wall, rim, bright));
    else if (pass == EDGE_PASS_INK)
        draw_rect(canvas, edge_strip(edge, edge->from, edge->to, 0, INK_WIDTH), WALL_INK);
}

static void draw_pieces(const Environment *env) {
    const OutlineChunk *chunk;
    for (ChunkIterator chunks = outline_chunks(env->outline, env->view);
         (chunk = chunks_next(&chunks));)
        for (int i = 0; i < chunk->pieces.count; i++) {
            const WallPiece *piece = &chunk->pieces.items[i];
            if (env->zoomed_out)
                draw_rect(env->frame->canvas, piece->box, env->theme->wall);
            else if (piece->off_grid && aabb_overlap(piece->box, env->view))
                draw_off_grid_top(env, piece->box);
        }
}

static void draw_zoomed_out_border(const Environment *env) {
    const Level *level = env->level;
    const Aabb map = level_bounds(level);
    const float width = vec2_distance(env->view.min, env->view.max);
    draw_rect_outline(env->frame->canvas, aabb_grown(map, width + TILE), width, WALL_INK);
}

void walls_draw(const Environment *env) {
    Canvas *canvas = env->frame->canvas;
    if (env->zoomed_out) {
        draw_pieces(env);
        draw_zoomed_out_border(env);
        return;
    }
    const Level *level = env->level;
    const CellRect tiles = cell_rect_of(env->view, TILE);
    wall_tops_draw(env, tiles);
    canvas_set_blend(canvas, BLEND_OPAQUE);
    draw_pieces(env);
    canvas_set_blend(canvas, BLEND_NORMAL);
    for (int y = tiles.top; y <= tiles.bottom && !effects_are_low(env); y++)
        for (int x = tiles.left; x <= tiles.right; x++)
            if (tile_is_solid(level, x, y) && tile_is_deep(level, x, y))
                draw_inner_edges(env, x, y);
    scenery_draw_on_walls(env);
    for (int pass = 0; pass < EDGE_PASS_COUNT; pass++) {
        const OutlineChunk *chunk;
        ChunkIterator chunks = outline_chunks(env->outline, aabb_grown(env->view, TILE));
        while ((chunk = chunks_next(&chunks)))
            for (int i = 0; i < chunk->edges.count; i++)
                draw_edge(env, &chunk->edges.items[i], (EdgePass)pass);
    }
}

static WallEdge block_edge(const WallBlock *block, WallSide side) {
    const Aabb box = block->box;
    const bool horizontal = side == SIDE_NORTH || side == SIDE_SOUTH;
    const float lines[SIDE_COUNT] = {box.min.y, box.max.x, box.max.y, box.min.x};
    return (WallEdge){side,
                      lines[side],
                      horizontal ? box.min.x : box.min.y,
                      horizontal ? box.max.x : box.max.y,
                      {block->open[horizontal ? SIDE_WEST : SIDE_NORTH] ? END_OUTER : END_STRAIGHT,
                       block->open[horizontal ? SIDE_EAST : SIDE_SOUTH] ? END_OUTER : END_STRAIGHT},
                      vec2_sub(box.max, box.min)};
}

void wall_block_draw_shadow(const Environment *env, const WallBlock *block) {
    for (WallSide side = 0; side < SIDE_COUNT; side++) {
        const WallEdge edge = block_edge(block, side);
        if (block->open[side])
            draw_edge_shadow(env->frame->canvas, &edge);
    }
}

void wall_block_draw(const Environment *env, const WallBlock *block) {
    draw_off_grid_top(env, aabb_intersection(block->box, aabb_grown(env->view, TILE / 2)));
    for (EdgePass pass = 0; pass < EDGE_PASS_COUNT; pass++)
        for (WallSide side = 0; side < SIDE_COUNT; side++) {
            const WallEdge edge = block_edge(block, side);
            if (block->open[side])
                draw_edge(env, &edge, pass);
        }
}
