#include <string.h>

#include "base/math/angle.h"
#include "view/canvas/batch.h"

// Sprites are rasterised at fixed steps of scale, which include play at 720p, 1080p, 1440p and 4K.
#define LOWEST_SCALE (1.25f / 32)
#define SOFT_SCALE 2.5f
#define STRETCH 1.04f // how far a bitmap is enlarged before the next step is used

enum { USUAL_STEP = 10, INSTANCES_PER_BATCH = BATCH_VERTICES / 3 };

static float step_scale(int step) {
    return LOWEST_SCALE * (float)(1 << (step / 2)) * (step % 2 ? 1.5f : 1);
}

static int step_for(float scale) {
    int step = USUAL_STEP;
    while (step > 0 && scale <= step_scale(step - 1) * STRETCH)
        step--;
    while (step < SCALE_STEPS - 1 && scale > step_scale(step) * STRETCH)
        step++;
    return step;
}

static const SpriteRaster *raster_for(Canvas *canvas, Sprite *sprite, float scale,
                                      RasterVariant variant) {
    const int step = step_for(sprite->soft ? min_float(scale, SOFT_SCALE) : scale);
    SpriteRaster *raster = &sprite->rasters[step][variant];
    if (!canvas_has_region(canvas, &raster->region))
        raster->region = canvas_store(
            canvas, sprite_rasterise(sprite, step_scale(step), variant, &raster->reach));
    return raster;
}

static Sprite *sprite_for(const Canvas *canvas, SpriteId id) {
    return id >= 0 && id < canvas->library.sprites.count ? &canvas->library.sprites.items[id]
                                                         : NULL;
}

static Color tint_or_white(Color tint) {
    return (tint.r | tint.g | tint.b | tint.a) ? tint : WHITE;
}

SpriteId canvas_sprite(const Canvas *canvas, const char *name) {
    return sprite_library_find(&canvas->library, name);
}

SpriteId canvas_require_sprite(const Canvas *canvas, const char *name, Diagnostics *diagnostics) {
    const SpriteId sprite = canvas_sprite(canvas, name);
    if (sprite == NO_SPRITE) {
        Text path = {0};
        text_format(&path, "%s/%s.svg", canvas->library.folder, name);
        diagnose_error(diagnostics, (Place){.path = path.data}, "this sprite is missing");
        text_free(&path);
    }
    return sprite;
}

Vec2 sprite_size(const Canvas *canvas, SpriteId sprite) {
    const Sprite *found = sprite_for(canvas, sprite);
    return found ? found->size : vec2(0, 0);
}

void canvas_recolor_sprite(Canvas *canvas, SpriteId sprite, Color recolor) {
    Sprite *found = sprite_for(canvas, sprite);
    if (found && memcmp(&found->recolor, &recolor, sizeof recolor) != 0) {
        found->recolor = recolor;
        memset(found->rasters, 0, sizeof found->rasters);
    }
}

void canvas_soften_sprite(Canvas *canvas, SpriteId sprite) {
    Sprite *found = sprite_for(canvas, sprite);
    if (found)
        found->soft = true;
}

// `across` and `down` are the whole sprite's edges in pixels.
static void add_quad(Canvas *canvas, const SpriteRaster *raster, Vec2 center, Vec2 across,
                     Vec2 down, Color tint) {
    const Vec2 corner = vec2_add_scaled(center, vec2_add(across, down), -0.5f);
    const Vec2 right = vec2_add_scaled(corner, across, raster->reach.x);
    const Vec2 drop = vec2_scale(down, raster->reach.y);
    const Vec2 corners[4] = {corner, right, vec2_add(right, drop), vec2_add(corner, drop)};
    batch_quad(canvas, corners, raster->region.uv, tint);
}

void draw_sprite(Canvas *canvas, SpriteId sprite, Pose pose) {
    Sprite *found = sprite_for(canvas, sprite);
    const Color tint = tint_or_white(pose.tint);
    if (!found || tint.a == 0)
        return;
    const Vec2 scale =
        vec2_scale(vec2_is_zero(pose.scale) ? vec2(1, 1) : pose.scale, canvas->lens.scale);
    const Vec2 size = vec2(found->size.x * scale.x, found->size.y * scale.y);
    const Vec2 center = batch_pixel(canvas, pose.center);
    if (!batch_is_visible(canvas, center, (fabsf(size.x) + fabsf(size.y)) / 2))
        return;
    // A long, thin streak is sharp enough at twice the scale of its narrow side.
    const float wide = fabsf(scale.x), tall = fabsf(scale.y);
    const float detail = min_float(max_float(wide, tall), 2 * min_float(wide, tall));
    const Vec2 heading = pose.degrees == 0 ? vec2(1, 0) : angle_vector(pose.degrees);
    add_quad(canvas,
             raster_for(canvas, found, detail, pose.silhouette ? RASTER_SILHOUETTE : RASTER_PLAIN),
             center, vec2_scale(heading, size.x), vec2_scale(vec2_perp(heading), size.y), tint);
}

// Separate triangles need no indices. They use the empty batch's vertex buffer and are submitted at
// once.
static void submit_instances(Canvas *canvas, const SpriteRaster *raster, Vec2 size,
                             const SpriteInstance *instances, int count, float reach, Color tint) {
    const Lens lens = canvas->lens;
    const Vec2 middle = vec2_scale(canvas->pixels, 0.5f);
    const Aabb uv = raster->region.uv;
    const float length = size.x * raster->reach.x, half_base = size.y * raster->reach.y / 2;
    SDL_Vertex *vertex = canvas->vertices;
    for (int i = 0; i < count; i++) {
        const Vec2 axis = instances[i].axis;
        const Vec2 center = vec2_scale(vec2_sub(instances[i].center, lens.origin), lens.scale);
        if (!(fabsf(center.x - middle.x) <= middle.x + reach &&
              fabsf(center.y - middle.y) <= middle.y + reach))
            continue;
        const Vec2 base = vec2_add_scaled(center, axis, -size.x / 2);
        const Vec2 side = vec2_scale(vec2_perp(axis), half_base);
        *vertex++ = batch_vertex(vec2_sub(base, side), uv.min, tint);
        *vertex++ = batch_vertex(vec2_add_scaled(base, axis, length),
                                 vec2(uv.max.x, (uv.min.y + uv.max.y) / 2), tint);
        *vertex++ = batch_vertex(vec2_add(base, side), vec2(uv.min.x, uv.max.y), tint);
    }
    batch_submit(canvas, (int)(vertex - canvas->vertices), NULL, 0);
}

void draw_sprite_instances(Canvas *canvas, SpriteId sprite, const SpriteInstance *instances,
                           int count, float largest_scale, Color tint) {
    Sprite *found = sprite_for(canvas, sprite);
    if (!found || count == 0)
        return;
    const SpriteRaster *raster =
        raster_for(canvas, found, largest_scale * canvas->lens.scale, RASTER_INSTANCE);
    const Vec2 size = vec2_scale(found->size, canvas->lens.scale);
    batch_flush(canvas);
    for (int done = 0; done < count; done += INSTANCES_PER_BATCH)
        submit_instances(canvas, raster, size, instances + done,
                         min_int(count - done, INSTANCES_PER_BATCH),
                         largest_scale * max_float(size.x, size.y) / 2, tint);
}

static Vec2 point_in(Aabb box, Vec2 share) {
    return vec2(lerp_float(box.min.x, box.max.x, share.x),
                lerp_float(box.min.y, box.max.y, share.y));
}

void canvas_limit_tile_detail(Canvas *canvas, float scale) {
    canvas->tile_detail_limit = scale;
}

static float tile_scale(const Canvas *canvas) {
    const float limit = canvas->tile_detail_limit;
    return limit > 0 ? min_float(canvas->lens.scale, limit) : canvas->lens.scale;
}

void draw_sprite_lit(Canvas *canvas, SpriteId sprite, Aabb part, Aabb area,
                     const Color corners[4]) {
    Sprite *found = sprite_for(canvas, sprite);
    Aabb box;
    if (!found || !batch_snap(canvas, area, &box) || box.min.x == box.max.x ||
        box.min.y == box.max.y)
        return;
    // A slice that is stretched along one axis needs no more detail than the other one has.
    const float wide = (area.max.x - area.min.x) / (found->size.x * (part.max.x - part.min.x));
    const float tall = (area.max.y - area.min.y) / (found->size.y * (part.max.y - part.min.y));
    const float detail = min_float(fabsf(wide), fabsf(tall)) * tile_scale(canvas);
    const Aabb uv = raster_for(canvas, found, detail, RASTER_PLAIN)->region.uv;
    const Aabb slice = {point_in(uv, part.min), point_in(uv, part.max)};
    SDL_Vertex *vertex = batch_box(canvas, box, slice, WHITE);
    for (int i = 0; i < 4; i++)
        vertex[i].color = (SDL_Color){corners[i].r, corners[i].g, corners[i].b, corners[i].a};
}

void draw_sprite_part(Canvas *canvas, SpriteId sprite, Aabb part, Aabb area, Color tint) {
    const Color all = tint_or_white(tint);
    draw_sprite_lit(canvas, sprite, part, area, (const Color[]){all, all, all, all});
}
