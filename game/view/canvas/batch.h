// This header is private to canvas/. It defines the Canvas struct and its batch: the triangles, in
// pixel coordinates, that have not been submitted to SDL yet.
#pragma once

#include <string.h>

#include "view/canvas/dye.h"
#include "view/canvas/fonts.h"
#include "view/canvas/sprite_library.h"

// A batch is small enough to stay in the cache until SDL has copied it. SDL joins batches of one
// blend mode into one draw call. Soft-edged shapes have up to 4.5 indices for each vertex.
enum { BATCH_VERTICES = 1 << 11, BATCH_INDICES = 5 * BATCH_VERTICES };

// What these cost without a GPU, in filtered pixels.
enum { SHAPE_COST = 100, DRAW_CALL_COST = 2000 };

struct Canvas {
    SDL_Renderer *renderer;
    bool software;
    Atlas atlases[FILTER_COUNT];
    SpriteLibrary library;
    Fonts *fonts;

    Vec2 pixels;
    Dyes *dyes; // a cache, which grows even through a const canvas
    Lens lens;
    float tile_detail_limit; // or 0
    Blend blend;
    Filter filter;  // of sprites and text
    Atlas *source;  // what the batch is textured from; NULL for plain colours
    float overpaid; // pixels in a row that a cheaper source could have drawn
    SDL_Vertex *vertices;
    int *indices;
    int vertex_count, index_count;
};

void batch_flush(Canvas *canvas);

// Submits the first `vertex_count` vertices to SDL. With NULL `indices`, every three are a
// triangle.
void batch_submit(Canvas *canvas, int vertex_count, const int *indices, int index_count);

// Textures what follows from `source`. A change ends the batch.
static inline void batch_use(Canvas *canvas, Atlas *source) {
    if (source != canvas->source)
        batch_flush(canvas);
    canvas->source = source;
    canvas->overpaid = 0;
}

// For `pixels` that look the same from any source, and cost least from `cheapest`. The source
// changes only once that would have paid for the extra draw call.
static inline void batch_prefer(Canvas *canvas, Atlas *cheapest, float pixels) {
    canvas->overpaid += pixels + SHAPE_COST;
    if (canvas->overpaid >= DRAW_CALL_COST)
        batch_use(canvas, cheapest);
}

// Puts a bitmap in an atlas and frees its pixels. Making room may flush the batch and invalidate
// every other region, so fetch a region just before it is drawn.
AtlasRegion canvas_store(Canvas *canvas, Atlas *atlas, Bitmap bitmap);

static inline Vec2 batch_pixel(const Canvas *canvas, Vec2 point) {
    return vec2_scale(vec2_sub(point, canvas->lens.origin), canvas->lens.scale);
}

// False for NaN too, which therefore never reaches the renderer.
static inline bool batch_is_visible(const Canvas *canvas, Vec2 pixel, float reach) {
    return pixel.x + reach >= 0 && pixel.x - reach <= canvas->pixels.x && pixel.y + reach >= 0 &&
           pixel.y - reach <= canvas->pixels.y;
}

// `share` and `part` run from 0 to 1 across the box.
static inline Vec2 point_in_box(Aabb box, Vec2 share) {
    return vec2(lerp_float(box.min.x, box.max.x, share.x),
                lerp_float(box.min.y, box.max.y, share.y));
}

static inline Aabb part_of_box(Aabb box, Aabb part) {
    return (Aabb){point_in_box(box, part.min), point_in_box(box, part.max)};
}

// Makes room for that many vertices and their triangles, and returns the index of the first.
static inline int batch_reserve(Canvas *canvas, int vertices) {
    if (canvas->vertex_count + vertices > BATCH_VERTICES)
        batch_flush(canvas);
    return canvas->vertex_count;
}

static inline SDL_Vertex batch_vertex(Vec2 pixel, Vec2 uv, Color color) {
    SDL_Vertex vertex = {{pixel.x, pixel.y}, {0}, {uv.x, uv.y}};
    memcpy(&vertex.color, &color, sizeof color); // the same four bytes, moved as one
    return vertex;
}

static inline void batch_triangle(Canvas *canvas, int a, int b, int c) {
    int *index = &canvas->indices[canvas->index_count];
    index[0] = a;
    index[1] = b;
    index[2] = c;
    canvas->index_count += 3;
}

// Corners run clockwise from the bitmap's top left. Returns their vertices.
static inline SDL_Vertex *batch_quad(Canvas *canvas, const Vec2 corners[4], Aabb uv, Color color) {
    const int first = batch_reserve(canvas, 4);
    SDL_Vertex *vertex = &canvas->vertices[first];
    vertex[0] = batch_vertex(corners[0], uv.min, color);
    vertex[1] = batch_vertex(corners[1], vec2(uv.max.x, uv.min.y), color);
    vertex[2] = batch_vertex(corners[2], uv.max, color);
    vertex[3] = batch_vertex(corners[3], vec2(uv.min.x, uv.max.y), color);
    canvas->vertex_count += 4;
    batch_triangle(canvas, first, first + 1, first + 2);
    batch_triangle(canvas, first, first + 2, first + 3);
    return vertex;
}

static inline SDL_Vertex *batch_box(Canvas *canvas, Aabb box, Aabb uv, Color color) {
    const Vec2 corners[4] = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
    return batch_quad(canvas, corners, uv, color);
}

// Snaps an area to whole pixels, so that neighbours meet without a seam. False when off screen.
bool batch_snap(const Canvas *canvas, Aabb area, Aabb *box);
