// All drawing goes through the canvas: sprites from an atlas, plain shapes and text, batched in
// the order of the calls. Coordinates are those of the current Lens, which is a 2D view transform.
// Sprites are rasterised at the pixel size that the lens gives them.
#pragma once

#include <SDL.h>

#include "base/diagnostics.h"
#include "base/search_path.h"
#include "collision/shape.h"

typedef struct {
    uint8_t r, g, b, a;
} Color;

#define RGB(hex) ((Color){(uint8_t)((hex) >> 16), (uint8_t)((hex) >> 8), (uint8_t)(hex), 255})
#define WHITE RGB(0xffffffu)

Color color_alpha(Color color, float opacity); // multiplies the alpha
Color color_mix(Color from, Color to, float t);

typedef struct Canvas Canvas;

// Reads the sprites under sprites/. NULL after errors, which name the file.
Canvas *canvas_create(SDL_Renderer *renderer, SearchPath search, Diagnostics *diagnostics);

typedef enum { SPRITES_READ, SPRITES_LISTED } SpriteReading; // the second opens no file

// A canvas that only finds sprites and cannot draw, for checks. It needs no renderer or font, and
// after errors has the sprites that were valid.
Canvas *canvas_create_blind(SearchPath search, SpriteReading reading, Diagnostics *diagnostics);
void canvas_free(Canvas *canvas);

// Reads the sprites again, after an edit or a lost device. Ids stay valid, and a sprite whose file
// is broken keeps its last good image.
bool canvas_reload(Canvas *canvas, SearchPath search, Diagnostics *diagnostics);

// Call these before and after drawing a frame. The caller presents it.
void canvas_begin(Canvas *canvas, Color background);
void canvas_end(Canvas *canvas);
Vec2 canvas_pixels(const Canvas *canvas);

// pixel = (point - origin) * scale
typedef struct {
    Vec2 origin;
    float scale;
} Lens;

void canvas_set_lens(Canvas *canvas, Lens lens);
Lens canvas_lens(const Canvas *canvas);
Aabb canvas_visible(const Canvas *canvas); // in the current lens's coordinates
Vec2 lens_to_pixel(Lens lens, Vec2 point);
Vec2 lens_from_pixel(Lens lens, Vec2 pixel);

// Sets the lens for menus and the HUD, and returns the screen's size under it: at least 1280 x 720
// divided by `zoom`, and more along one side for other aspect ratios.
Vec2 canvas_use_screen(Canvas *canvas, float zoom);

void canvas_clip(Canvas *canvas, const Aabb *area); // NULL ends it

// A change of blend mode ends a batch, so draw in layers.
// BLEND_OPAQUE ignores alpha, which is the cheapest way to fill pixels without a GPU.
typedef enum { BLEND_NORMAL, BLEND_ADD, BLEND_OPAQUE } Blend;
void canvas_set_blend(Canvas *canvas, Blend blend);

// Sprites are filtered linearly by default. Turning that off nearly halves their cost without a
// GPU.
void canvas_set_filtering(Canvas *canvas, bool filtering);

typedef int SpriteId;
enum { NO_SPRITE = -1 }; // draws nothing

// Finds a sprite by its path under sprites/ without the extension, such as "enemies/chaser". This
// is a hash look-up.
SpriteId canvas_sprite(const Canvas *canvas, const char *name);
Vec2 sprite_size(const Canvas *canvas, SpriteId sprite);
const char *sprite_name(const Canvas *canvas, SpriteId sprite); // "" for NO_SPRITE

// Reads a picture from outside the search path, such as the cover of a pack that is not in force,
// within a pack's limits. There is one such sprite, which each call replaces. NO_SPRITE after
// errors.
SpriteId canvas_load_preview(Canvas *canvas, const char *path, Diagnostics *diagnostics);

// Like canvas_sprite, but a missing sprite adds an error that names the file.
SpriteId canvas_require_sprite(const Canvas *canvas, const char *name, Diagnostics *diagnostics);

// Replaces the red in a sprite with `recolor` in all later drawing. Unlike a tint, this leaves
// white, black and other hues alone. Each colour keeps its own bitmaps, so changing it is cheap.
void canvas_recolor_sprite(Canvas *canvas, SpriteId sprite, Color recolor);

// Paints a picture's white and pale panels in a pattern of two colours. Zero is no coat.
typedef struct {
    uint8_t pattern; // a Pattern
    Color ground, mark;
} Coat;

// Turns the colours near `from` into `to`, keeping their light and shade. A zero `from` means all.
typedef struct {
    Color from, to;
    Coat coat;
} Dye;

// Another id of the sprite, which draws it dyed. It lasts until the next reload.
SpriteId canvas_dye_sprite(const Canvas *canvas, SpriteId sprite, Dye dye);
SpriteId sprite_undyed(SpriteId sprite);

// These give a sprite or a colour the dye of `dyed`, if it has one.
SpriteId sprite_dyed_like(SpriteId sprite, SpriteId dyed);
Color color_dyed_like(const Canvas *canvas, Color color, SpriteId dyed);

bool sprite_is_from_pack(const Canvas *canvas, SpriteId sprite);

// Adds the rest of each name that starts with `prefix`.
void canvas_list_sprites(const Canvas *canvas, const char *prefix, PathList *names);

// Marks a sprite as blurry, such as smoke, so that one small bitmap is used at every size.
void canvas_soften_sprite(Canvas *canvas, SpriteId sprite);

typedef struct {
    Vec2 center;
    float degrees;
    Vec2 scale;      // zero means 1, 1; negative flips
    Color tint;      // zero means white
    bool silhouette; // the shape alone in `tint`, for shadows and hit flashes
} Pose;

void draw_sprite(Canvas *canvas, SpriteId sprite, Pose pose);

// One of many copies of a sprite. `axis` is where its x axis points, and its length is the scale.
typedef struct {
    Vec2 center, axis;
} SpriteInstance;

// The fast way to draw thousands of copies. Each is one triangle, textured from a bitmap made for
// `largest_scale`. Parts of the sprite outside its inscribed ellipse may be cut off.
void draw_sprite_instances(Canvas *canvas, SpriteId sprite, const SpriteInstance *instances,
                           int count, float largest_scale, Color tint);

// Stretches the `part` of a sprite (0 to 1 on both axes) over `area`, for tiles and slices.
void draw_sprite_part(Canvas *canvas, SpriteId sprite, Aabb part, Aabb area, Color tint);

// Like draw_sprite_part, with a tint for each corner, clockwise from the top left. This lights a
// tile without a second pass over its pixels.
void draw_sprite_lit(Canvas *canvas, SpriteId sprite, Aabb part, Aabb area, const Color corners[4]);

// Tiles and slices are rasterised at no more than this scale; 0 lifts the limit. It keeps a zoom
// from filling the atlas with every tile at every size.
void canvas_limit_tile_detail(Canvas *canvas, float scale);

// Shapes have smooth edges. Arcs run clockwise from `from_degrees`.
void draw_rect(Canvas *canvas, Aabb area, Color color);
void draw_gradient(Canvas *canvas, Aabb area, Color start, Color end, bool vertical);
// Fills `area` with a blend of four corner colours, given clockwise from the top left.
void draw_shaded(Canvas *canvas, Aabb area, const Color corners[4]);
void draw_rect_outline(Canvas *canvas, Aabb area, float width, Color color);
void draw_panel(Canvas *canvas, Aabb area, float corner_radius, Color fill, Color edge);
void draw_convex(Canvas *canvas, const Vec2 *points, int count, Color color);
void draw_line(Canvas *canvas, Vec2 from, Vec2 to, float width, Color color);
void draw_disc(Canvas *canvas, Vec2 center, float radius, Color color);
void draw_arc(Canvas *canvas, Vec2 center, float radius, float width, float from_degrees,
              float sweep_degrees, Color color);
void draw_glow(Canvas *canvas, Vec2 center, float radius, Color color); // fades to nothing

typedef enum { ALIGN_LEFT, ALIGN_CENTER, ALIGN_RIGHT } Align;

typedef struct {
    float size; // the font's height
    Color color;
    Align align;
    bool bold, shadow;
    float max_width; // a longer line shrinks a little, then ends in an ellipsis; 0 for no limit
} TextStyle;

// Draws one line of UTF-8, centred vertically on `at.y`. Returns its width.
float draw_text(Canvas *canvas, const char *text, Vec2 at, TextStyle style);
float measure_text(Canvas *canvas, const char *text, TextStyle style);

// These wrap the text to `max_width`, Japanese included. `at.y` is its top. Both return its height.
float draw_paragraph(Canvas *canvas, const char *text, Vec2 at, TextStyle style);
float measure_paragraph(Canvas *canvas, const char *text, TextStyle style);

// Saves what has been drawn so far in this frame.
bool canvas_save_png(Canvas *canvas, const char *path, Diagnostics *diagnostics);
