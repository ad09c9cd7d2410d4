#include <string.h>

#include "base/math/angle.h"
#include "view/canvas/batch.h"

// Sprites are rasterised at fixed steps of scale, which include play at 720p, 1080p, 1440p and 4K.
#define LOWEST_SCALE (1.25f / 32)
#define SOFT_SCALE 2.5f
#define STRETCH 1.04f // how far a bitmap is enlarged before the next step is used

#define MAX_EXACT_SIDE 1000.0f // pixels

enum { SCALE_STEPS = 24, USUAL_STEP = 10, INSTANCES_PER_BATCH = BATCH_VERTICES / 3 };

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

// The raster with that key, or else an entry whose bitmap is gone, or else a new entry.
static SpriteRaster *raster_entry(const Canvas *canvas, Sprite *sprite, RasterKey key) {
    SpriteRaster *spare = NULL;
    for (int i = 0; i < sprite->rasters.count; i++) {
        SpriteRaster *raster = &sprite->rasters.items[i];
        if (!atlas_holds(&canvas->atlases[raster->key.filter], &raster->region))
            spare = raster;
        else if (raster->key.scale == key.scale && raster->key.variant == key.variant &&
                 raster->key.filter == key.filter && raster->key.dye == key.dye &&
                 memcmp(&raster->key.recolor, &key.recolor, sizeof key.recolor) == 0)
            return raster;
    }
    if (!spare) {
        LIST_PUSH(&sprite->rasters, (SpriteRaster){0});
        spare = &sprite->rasters.items[sprite->rasters.count - 1];
    }
    *spare = (SpriteRaster){.key = key};
    return spare;
}

// Also readies the batch to draw from the raster.
static const SpriteRaster *use_raster(Canvas *canvas, SpriteId id, RasterKey key) {
    Sprite *sprite = &canvas->library.sprites.items[sprite_undyed(id)];
    key.dye = key.variant == RASTER_SILHOUETTE ? 0 : sprite_dye_number(id);
    Atlas *atlas = &canvas->atlases[key.filter];
    key.recolor = sprite->recolor;
    SpriteRaster *raster = raster_entry(canvas, sprite, key);
    batch_use(canvas, atlas);
    if (!atlas_holds(atlas, &raster->region)) {
        const Bitmap bitmap = sprite_rasterise(sprite, key.scale, key.variant,
                                               dyes_get(canvas->dyes, key.dye), &raster->reach);
        // SDL's software renderer rounds to whole texels, so a trimmed sprite would shift.
        raster->ink = canvas->software ? (Aabb){{0, 0}, {1, 1}} : bitmap_ink(&bitmap);
        raster->region = canvas_store(canvas, atlas, bitmap);
    }
    return raster;
}

static RasterKey stepped_key(const Canvas *canvas, const Sprite *sprite, float scale,
                             RasterVariant variant) {
    const int step = step_for(sprite->soft ? min_float(scale, SOFT_SCALE) : scale);
    return (RasterKey){step_scale(step), variant, .filter = canvas->filter};
}

static bool is_whole(Vec2 pixels) {
    return fabsf(pixels.x - roundf(pixels.x)) < 0.002f &&
           fabsf(pixels.y - roundf(pixels.y)) < 0.002f;
}

// Whether the sprite can have a bitmap with one texel for each pixel that the lens gives it. Drawn
// on whole pixels, that needs no filtering.
static bool has_exact_bitmap(const Canvas *canvas, const Sprite *sprite) {
    const Vec2 pixels = vec2_scale(sprite->size, canvas->lens.scale);
    return !sprite_picture(sprite)->png.pixels && pixels.x == floorf(pixels.x) &&
           pixels.y == floorf(pixels.y) &&
           max_float(pixels.x, pixels.y) <=
               min_float(MAX_EXACT_SIDE, sprite_picture(sprite)->max_pixels);
}

static Sprite *sprite_for(const Canvas *canvas, SpriteId id) {
    const int index = sprite_undyed(id);
    Sprite *sprites = canvas->library.sprites.items;
    return index >= 0 && index < canvas->library.sprites.count && sprites[index].size.x > 0
               ? &sprites[index]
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

void canvas_list_sprites(const Canvas *canvas, const char *prefix, PathList *names) {
    for (SpriteId id = 0; id < canvas->library.sprites.count; id++) {
        const Sprite *sprite = sprite_for(canvas, id);
        if (sprite && string_starts_with(sprite->name, prefix))
            LIST_PUSH(names, string_copy(sprite->name + strlen(prefix)));
    }
}

const char *sprite_name(const Canvas *canvas, SpriteId sprite) {
    const Sprite *found = sprite_for(canvas, sprite);
    return found ? found->name : "";
}

bool sprite_is_from_pack(const Canvas *canvas, SpriteId sprite) {
    const Sprite *found = sprite_for(canvas, sprite);
    return found && found->from_pack;
}

void canvas_recolor_sprite(Canvas *canvas, SpriteId sprite, Color recolor) {
    Sprite *found = sprite_for(canvas, sprite);
    if (found)
        found->recolor = recolor;
}

void canvas_soften_sprite(Canvas *canvas, SpriteId sprite) {
    Sprite *found = sprite_for(canvas, sprite);
    if (found)
        found->soft = true;
}

// `across` and `down` are the whole sprite's edges in pixels.
static void add_quad(Canvas *canvas, const SpriteRaster *raster, Vec2 center, Vec2 across,
                     Vec2 down, Color tint) {
    const Vec2 origin = vec2_add_scaled(center, vec2_add(across, down), -0.5f);
    const Aabb part = part_of_box((Aabb){{0, 0}, raster->reach}, raster->ink);
    const Vec2 corner =
        vec2_add_scaled(vec2_add_scaled(origin, across, part.min.x), down, part.min.y);
    const Vec2 right = vec2_add_scaled(corner, across, part.max.x - part.min.x);
    const Vec2 drop = vec2_scale(down, part.max.y - part.min.y);
    const Vec2 corners[4] = {corner, right, vec2_add(right, drop), vec2_add(corner, drop)};
    batch_quad(canvas, corners, part_of_box(raster->region.uv, raster->ink), tint);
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
    const Vec2 across = vec2_scale(heading, size.x), down = vec2_scale(vec2_perp(heading), size.y);
    const RasterVariant variant = pose.silhouette ? RASTER_SILHOUETTE : RASTER_PLAIN;
    // Scenery mostly lies square on the grid of pixels, and is large enough to be worth the check.
    const bool exact = wide == canvas->lens.scale && tall == wide &&
                       fabsf(size.x * size.y) >= 2 * DRAW_CALL_COST &&
                       is_whole(vec2_add_scaled(center, vec2_add(across, down), 0.5f)) &&
                       fmodf(pose.degrees, 90) == 0 && has_exact_bitmap(canvas, found);
    const RasterKey key = exact ? (RasterKey){wide, variant, .filter = FILTER_NEAREST}
                                : stepped_key(canvas, found, detail, variant);
    add_quad(canvas, use_raster(canvas, sprite, key), center, across, down, tint);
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
        use_raster(canvas, sprite,
                   stepped_key(canvas, found, largest_scale * canvas->lens.scale, RASTER_INSTANCE));
    const Vec2 size = vec2_scale(found->size, canvas->lens.scale);
    batch_flush(canvas);
    for (int done = 0; done < count; done += INSTANCES_PER_BATCH)
        submit_instances(canvas, raster, size, instances + done,
                         min_int(count - done, INSTANCES_PER_BATCH),
                         largest_scale * max_float(size.x, size.y) / 2, tint);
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
    // Opaque parts are the tiles of the floor and walls, which fill the screen between them.
    const bool exact = canvas->blend == BLEND_OPAQUE && wide == 1 && tall == 1 &&
                       detail == canvas->lens.scale &&
                       is_whole(vec2_scale(vec2_sub(area.max, area.min), detail)) &&
                       has_exact_bitmap(canvas, found);
    const RasterKey key = exact ? (RasterKey){detail, RASTER_PLAIN, .filter = FILTER_NEAREST}
                                : stepped_key(canvas, found, detail, RASTER_PLAIN);
    const Aabb slice = part_of_box(use_raster(canvas, sprite, key)->region.uv, part);
    SDL_Vertex *vertex = batch_box(canvas, box, slice, WHITE);
    for (int i = 0; i < 4; i++)
        vertex[i].color = (SDL_Color){corners[i].r, corners[i].g, corners[i].b, corners[i].a};
}

void draw_sprite_part(Canvas *canvas, SpriteId sprite, Aabb part, Aabb area, Color tint) {
    const Color all = tint_or_white(tint);
    draw_sprite_lit(canvas, sprite, part, area, (const Color[]){all, all, all, all});
}
