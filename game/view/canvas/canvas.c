#include <SDL_image.h>
#include <string.h>

#include "base/os/file.h"
#include "view/canvas/batch.h"
#include "view/canvas/sprite_files.h"

static const Vec2 SCREEN = {1280, 720};

static uint8_t channel(float value) {
    return (uint8_t)(clamp_float(value, 0, 255) + 0.5f);
}

Color color_alpha(Color color, float opacity) {
    color.a = channel((float)color.a * opacity);
    return color;
}

Color color_mix(Color from, Color to, float t) {
    const float share = clamp_float(t, 0, 1);
    return (Color){
        channel(lerp_float(from.r, to.r, share)), channel(lerp_float(from.g, to.g, share)),
        channel(lerp_float(from.b, to.b, share)), channel(lerp_float(from.a, to.a, share))};
}

static void measure_output(Canvas *canvas) {
    int width = 1, height = 1;
    SDL_GetRendererOutputSize(canvas->renderer, &width, &height);
    canvas->pixels = vec2((float)max_int(width, 1), (float)max_int(height, 1));
}

static bool open_atlases(Canvas *canvas, Diagnostics *diagnostics) {
    if (atlas_open(&canvas->atlases[FILTER_LINEAR], canvas->renderer, FILTER_LINEAR) &&
        atlas_open(&canvas->atlases[FILTER_NEAREST], canvas->renderer, FILTER_NEAREST))
        return true;
    diagnose_error(diagnostics, (Place){.path = canvas->library.folder},
                   "the renderer cannot make a texture for the sprites: %s", SDL_GetError());
    return false;
}

Canvas *canvas_create(SDL_Renderer *renderer, SearchPath search, Diagnostics *diagnostics) {
    Canvas *canvas = NEW(Canvas);
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(renderer, &info);
    canvas->renderer = renderer;
    canvas->software = info.flags & SDL_RENDERER_SOFTWARE;
    canvas->library.folder = path_join(search.assets, "sprites");
    canvas->dyes = NEW(Dyes);
    canvas->lens.scale = 1;
    canvas->source = &canvas->atlases[FILTER_LINEAR];
    canvas->vertices = NEW_ARRAY(SDL_Vertex, BATCH_VERTICES);
    canvas->indices = NEW_ARRAY(int, BATCH_INDICES);
    measure_output(canvas);
    canvas->fonts = fonts_open(diagnostics);
    if (canvas->fonts && sprite_library_read(&canvas->library, search, diagnostics) &&
        open_atlases(canvas, diagnostics))
        return canvas;
    canvas_free(canvas);
    return NULL;
}

Canvas *canvas_create_blind(SearchPath search, SpriteReading reading, Diagnostics *diagnostics) {
    Canvas *canvas = NEW(Canvas);
    canvas->library.folder = path_join(search.assets, "sprites");
    canvas->dyes = NEW(Dyes);
    if (reading == SPRITES_READ)
        sprite_library_read(&canvas->library, search, diagnostics);
    else
        sprite_files_list(&canvas->library, search, diagnostics);
    return canvas;
}

void canvas_free(Canvas *canvas) {
    if (!canvas)
        return;
    for (int filter = 0; filter < FILTER_COUNT; filter++)
        atlas_close(&canvas->atlases[filter]);
    sprite_library_free(&canvas->library);
    fonts_close(canvas->fonts);
    free(canvas->dyes);
    free(canvas->vertices);
    free(canvas->indices);
    free(canvas);
}

bool canvas_reload(Canvas *canvas, SearchPath search, Diagnostics *diagnostics) {
    batch_flush(canvas);
    canvas->dyes->count = 0;
    const bool read = sprite_library_read(&canvas->library, search, diagnostics);
    return open_atlases(canvas, diagnostics) && read;
}

SpriteId canvas_load_preview(Canvas *canvas, const char *path, Diagnostics *diagnostics) {
    static const char NAME[] = ".preview"; // files whose names start with a dot are not read
    sprite_files_read_one(&canvas->library, NAME, path, diagnostics);
    return sprite_library_find(&canvas->library, NAME);
}

AtlasRegion canvas_store(Canvas *canvas, Atlas *atlas, Bitmap bitmap) {
    AtlasRegion region = {0};
    if (!atlas_add(atlas, &bitmap, &region)) {
        batch_flush(canvas);
        atlas_make_room(atlas, &bitmap);
        atlas_add(atlas, &bitmap, &region);
    }
    free(bitmap.pixels);
    return region;
}

void batch_submit(Canvas *canvas, int vertex_count, const int *indices, int index_count) {
    static const SDL_BlendMode MODES[] = {[BLEND_NORMAL] = SDL_BLENDMODE_BLEND,
                                          [BLEND_ADD] = SDL_BLENDMODE_ADD,
                                          [BLEND_OPAQUE] = SDL_BLENDMODE_NONE};
    if (vertex_count == 0)
        return;
    SDL_Texture *texture = canvas->source ? canvas->source->texture : NULL;
    if (texture)
        SDL_SetTextureBlendMode(texture, MODES[canvas->blend]);
    else
        SDL_SetRenderDrawBlendMode(canvas->renderer, MODES[canvas->blend]);
    SDL_RenderGeometry(canvas->renderer, texture, canvas->vertices, vertex_count, indices,
                       index_count);
}

void batch_flush(Canvas *canvas) {
    batch_submit(canvas, canvas->vertex_count, canvas->indices, canvas->index_count);
    canvas->vertex_count = canvas->index_count = 0;
}

bool batch_snap(const Canvas *canvas, Aabb area, Aabb *box) {
    const Vec2 low = batch_pixel(canvas, area.min), high = batch_pixel(canvas, area.max);
    if (!aabb_overlap((Aabb){low, high}, (Aabb){{0, 0}, canvas->pixels}))
        return false;
    *box = (Aabb){{(float)round_int(low.x), (float)round_int(low.y)},
                  {(float)round_int(high.x), (float)round_int(high.y)}};
    return true;
}

void canvas_begin(Canvas *canvas, Color background) {
    measure_output(canvas);
    fonts_take_arrivals(canvas->fonts);
    canvas->vertex_count = canvas->index_count = 0;
    for (int filter = 0; filter < FILTER_COUNT; filter++)
        atlas_count_frame(&canvas->atlases[filter]);
    batch_use(canvas, &canvas->atlases[FILTER_LINEAR]);
    canvas->blend = BLEND_NORMAL;
    canvas->filter = FILTER_LINEAR;
    canvas->lens = (Lens){.scale = 1};
    SDL_RenderSetClipRect(canvas->renderer, NULL);
    SDL_SetRenderDrawColor(canvas->renderer, background.r, background.g, background.b, 255);
    SDL_RenderClear(canvas->renderer);
}

void canvas_end(Canvas *canvas) {
    canvas_clip(canvas, NULL);
}

Vec2 canvas_pixels(const Canvas *canvas) {
    return canvas->pixels;
}

void canvas_set_lens(Canvas *canvas, Lens lens) {
    canvas->lens = lens;
}

Lens canvas_lens(const Canvas *canvas) {
    return canvas->lens;
}

Aabb canvas_visible(const Canvas *canvas) {
    return (Aabb){canvas->lens.origin, lens_from_pixel(canvas->lens, canvas->pixels)};
}

Vec2 lens_to_pixel(Lens lens, Vec2 point) {
    return vec2_scale(vec2_sub(point, lens.origin), lens.scale);
}

Vec2 lens_from_pixel(Lens lens, Vec2 pixel) {
    return vec2(lens.origin.x + pixel.x / lens.scale, lens.origin.y + pixel.y / lens.scale);
}

Vec2 canvas_use_screen(Canvas *canvas, float zoom) {
    const float fit = min_float(canvas->pixels.x / SCREEN.x, canvas->pixels.y / SCREEN.y);
    canvas->lens = (Lens){.scale = fit * zoom};
    return canvas_visible(canvas).max;
}

void canvas_clip(Canvas *canvas, const Aabb *area) {
    batch_flush(canvas);
    // SDL treats an empty rectangle as no clipping, so an empty area becomes one pixel off screen.
    SDL_Rect clip = {-1, -1, 1, 1};
    Aabb box;
    if (area && batch_snap(canvas, *area, &box) && box.max.x > box.min.x && box.max.y > box.min.y)
        clip = (SDL_Rect){(int)box.min.x, (int)box.min.y, floor_int(box.max.x - box.min.x),
                          floor_int(box.max.y - box.min.y)};
    SDL_RenderSetClipRect(canvas->renderer, area ? &clip : NULL);
}

void canvas_set_blend(Canvas *canvas, Blend blend) {
    if (blend != canvas->blend)
        batch_flush(canvas);
    canvas->blend = blend;
}

void canvas_set_filtering(Canvas *canvas, bool filtering) {
    canvas->filter = filtering ? FILTER_LINEAR : FILTER_NEAREST;
}

// SDL_image writes to a stream. Collecting it in memory lets file_write replace the file
// atomically.
static size_t SDLCALL append_to_text(SDL_RWops *stream, const void *bytes, size_t size,
                                     size_t count) {
    text_add_bytes(stream->hidden.unknown.data1, bytes, size * count);
    return count;
}

bool canvas_save_png(Canvas *canvas, const char *path, Diagnostics *diagnostics) {
    batch_flush(canvas);
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(
        0, (int)canvas->pixels.x, (int)canvas->pixels.y, 24, SDL_PIXELFORMAT_RGB24);
    Text png = {0};
    SDL_RWops stream = {.write = append_to_text, .hidden.unknown.data1 = &png};
    const bool made = surface &&
                      SDL_RenderReadPixels(canvas->renderer, NULL, SDL_PIXELFORMAT_RGB24,
                                           surface->pixels, surface->pitch) == 0 &&
                      IMG_SavePNG_RW(surface, &stream, 0) == 0;
    if (!made)
        diagnose_error(diagnostics, (Place){.path = path}, "cannot make the picture: %s",
                       SDL_GetError());
    const bool saved = made && file_write(path, png.data, png.length, diagnostics);
    text_free(&png);
    SDL_FreeSurface(surface);
    return saved;
}
