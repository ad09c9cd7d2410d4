// This header is private to canvas/. It defines the Canvas struct and its batch: the triangles, in
// pixel coordinates, that have not been submitted to SDL yet.
#pragma once

#include <string.h>

#include "view/canvas/fonts.h"
#include "view/canvas/sprite_library.h"

// A batch is small enough to stay in the cache until SDL has copied it. SDL joins batches of one
// blend mode into one draw call. Soft-edged shapes have up to 4.5 indices for each vertex.
enum { BATCH_VERTICES = 1 << 11, BATCH_INDICES = 5 * BATCH_VERTICES };

struct Canvas {
    SDL_Renderer *renderer;
    bool software;
    Atlas atlas;
    AtlasRegion white, glow;
    int frames_since_emptied;
    SpriteLibrary library;
    Fonts *fonts;

    Vec2 pixels;
    Lens lens;
    float tile_detail_limit; // or 0
    Blend blend;
    bool filtering;
    SDL_Vertex *vertices;
    int *indices;
    int vertex_count, index_count;
};

void batch_flush(Canvas *canvas);

// Submits the first `vertex_count` vertices to SDL. With NULL `indices`, every three are a
// triangle.
void batch_submit(Canvas *canvas, int vertex_count, const int *indices, int index_count);

// Puts a bitmap in the atlas and frees its pixels. Making room may flush the batch and invalidate
// every other region, so fetch a region just before it is drawn.
AtlasRegion canvas_store(Canvas *canvas, Bitmap bitmap);

static inline bool canvas_has_region(const Canvas *canvas, const AtlasRegion *region) {
    return region->generation == canvas->atlas.generation;
}

static inline Vec2 batch_pixel(const Canvas *canvas, Vec2 point) {
    return vec2_scale(vec2_sub(point, canvas->lens.origin), canvas->lens.scale);
}

// False for NaN too, which therefore never reaches the renderer.
static inline bool batch_is_visible(const Canvas *canvas, Vec2 pixel, float reach) {
    return pixel.x + reach >= 0 && pixel.x - reach <= canvas->pixels.x && pixel.y + reach >= 0 &&
           pixel.y - reach <= canvas->pixels.y;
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
