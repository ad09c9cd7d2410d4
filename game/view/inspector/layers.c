#include "view/inspector/layers.h"

#include "sim/contact/group_index.h"
#include "view/inspector/drops.h"
#include "view/inspector/hitbox_owner.h"
#include "view/inspector/outlines.h"
#include "view/inspector/routes.h"

#define DIMMING_OPACITY 0.34f // dims the art, so that thin lines stand out
#define CLEAR_RINGS 5.0f      // this many of one group are drawn at full strength
#define FAINTEST_RING 0.12f
#define DORMANT_OPACITY 0.4f
#define FULL_CELL 6.0f // the number of targets that gives a cell the hottest colour
#define MIN_LABELLED_CELL 30.0f
#define CULL_MARGIN 64.0f // more than anything travels in a tick

// Draws the sides of the walls that face the floor.
static void draw_wall_faces(const InspectorContext *context, const WallOutline *walls) {
    const float width = OUTLINE_WIDTH * context->pixel;
    ChunkIterator chunks = outline_chunks(walls, canvas_visible(context->canvas));
    for (const OutlineChunk *chunk; (chunk = chunks_next(&chunks));)
        for (int i = 0; i < chunk->edges.count; i++) {
            const WallEdge *edge = &chunk->edges.items[i];
            draw_rect(context->canvas, edge_strip(edge, edge->from, edge->to, -width, 0),
                      group_color(GROUP_WALL));
        }
}

// The way that a bullet will go in the next tick, or that a body came in the last.
static void draw_sweep(const InspectorContext *context, const ShownHitbox *shown, Vec2 motion) {
    const Color color = group_color(shown->group);
    const Shape end = shape_at(shown->shape, vec2_add(shown->shape.center, motion));
    draw_line(context->canvas, shown->shape.center, end.center,
              2 * min_float(end.half.x, end.half.y), color_alpha(color, 0.3f));
    draw_outlined_shape(context, &end, vec2(0, 0), 1, color_alpha(color, 0.7f),
                        color_alpha(color, 0.12f));
}

// The rings of a sleeping pack would hide everything else, so many rings are drawn faintly.
static float opacity_of_group(const World *world, Group group, Aabb visible) {
    if (GROUP_STYLES[group].look != LOOK_RANGE)
        return 1;
    int count = 0;
    for (HitboxCursor at = {0}; group_next(world, group, &at);)
        count += aabb_overlap(visible, shape_bounds(&at.hitbox.shape));
    return max_float(CLEAR_RINGS / max_float((float)count, CLEAR_RINGS), FAINTEST_RING);
}

static void draw_group(const InspectorContext *context, Group group) {
    const World *world = context->world;
    const bool *layers = context->inspector->layers;
    const bool whole_path = GROUP_STYLES[group].whole_path;
    const Aabb visible = aabb_grown(canvas_visible(context->canvas), CULL_MARGIN);
    const float opacity = opacity_of_group(world, group, visible);
    for (HitboxCursor at = {0}; group_next(world, group, &at);) {
        if (!whole_path && !aabb_overlap(visible, shape_bounds(&at.hitbox.shape)))
            continue;
        const ShownHitbox shown =
            shown_hitbox(world, group, at.hitbox, context->frame->between_ticks);
        const Path path = group_path(world, group, at.hitbox);
        const Vec2 motion = vec2_sub(path.to, path.from);
        if (layers[LAYER_SWEEPS] && !whole_path && !vec2_is_zero(motion))
            draw_sweep(context, &shown, GROUP_TRAITS[group].bullets ? motion : vec2_negate(motion));
        // A ward is tested on one tick in ten, and would flicker.
        const bool dormant = group != GROUP_WARD && group_is_dormant(world, group, at.hitbox.slot);
        if (layers[LAYER_SHAPES])
            draw_hitbox(context, &shown, dormant ? min_float(DORMANT_OPACITY, opacity) : opacity);
    }
}

static void draw_cell(const InspectorContext *context, Aabb cell, int occupancy) {
    const float heat = min_float((float)occupancy / FULL_CELL, 1);
    const Color color = color_mix(RGB(0x2f7dffu), RGB(0xffb02eu), heat);
    if (occupancy > 0)
        draw_rect(context->canvas, cell, color_alpha(color, 0.16f + 0.3f * heat));
    draw_rect_outline(context->canvas, cell, context->pixel, color_alpha(INK_DIM, 0.24f));
    if (occupancy > 0 && cell.max.x - cell.min.x >= MIN_LABELLED_CELL * context->pixel)
        draw_text(context->canvas, phrase_number(occupancy).text,
                  vec2_add_scaled(cell.min, vec2(4, 9), context->pixel),
                  (TextStyle){.size = 11 * context->pixel, .color = color_alpha(INK, 0.75f)});
}

static void draw_grid(const InspectorContext *context, const Grid *grid) {
    const GridLayout layout = grid_layout(grid);
    const Aabb visible = canvas_visible(context->canvas);
    const Vec2 from = vec2_scale(vec2_sub(visible.min, layout.origin), 1 / layout.cell_size);
    const Vec2 to = vec2_scale(vec2_sub(visible.max, layout.origin), 1 / layout.cell_size);
    const int right = min_int(floor_int(to.x), layout.columns - 1);
    const int bottom = min_int(floor_int(to.y), layout.rows - 1);
    for (int row = max_int(floor_int(from.y), 0); row <= bottom; row++)
        for (int column = max_int(floor_int(from.x), 0); column <= right; column++) {
            const Vec2 corner =
                vec2_add_scaled(layout.origin, vec2((float)column, (float)row), layout.cell_size);
            const Aabb cell = {corner, vec2_add(corner, vec2(layout.cell_size, layout.cell_size))};
            draw_cell(context, cell, grid_occupancy(grid, column, row));
        }
}

void layers_draw(const InspectorContext *context, const WallOutline *walls) {
    const Inspector *inspector = context->inspector;
    draw_rect(context->canvas, aabb_grown(canvas_visible(context->canvas), 1),
              color_alpha(RGB(0x04060cu), DIMMING_OPACITY));
    const Grid *grid = group_grid(context->world, inspector->selected);
    if (inspector->layers[LAYER_GRID] && grid)
        draw_grid(context, grid);
    if (inspector->layers[LAYER_SHAPES] && !inspector->hidden[GROUP_WALL])
        draw_wall_faces(context, walls);
    if (inspector->layers[LAYER_SHAPES] && !inspector->hidden[GROUP_FLOOR])
        drops_draw(context);
    if (inspector->layers[LAYER_SHAPES])
        routes_draw(context);
    // Backwards, which puts the ship on top.
    for (int group = GROUP_COUNT - 1; group >= 0; group--)
        if (!inspector->hidden[group])
            draw_group(context, (Group)group);
}
