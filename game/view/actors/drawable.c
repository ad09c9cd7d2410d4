#include "view/actors/drawable.h"

#include "base/math/angle.h"
#include "view/draw_math.h"
#include "view/environment/theme.h"

#define OUTLINE_WIDTH 1.6f
#define MOVING_PACE 0.1f  // below it an actor counts as standing
#define SQUASH_BULGE 0.6f // sideways bulge, as a share of the squash

Drawable drawable_make(SpriteId sprite, Vec2 center) {
    return (Drawable){.sprite = sprite,
                      .center = center,
                      .scale = {1, 1},
                      .opacity = 1,
                      .tint = WHITE,
                      .health = 1};
}

Vec2 shadow_offset(float height) {
    return vec2(height * 0.55f, height);
}

bool layer_is_shown(const RigLayer *layer, const Drawable *drawable) {
    const bool states[SHOW_COUNT] = {
        [SHOW_ALWAYS] = true,
        [SHOW_MOVING] = drawable->pace > MOVING_PACE,
        [SHOW_WINDUP] = drawable->windup > 0,
        [SHOW_ATTACKING] = drawable->attacking,
        [SHOW_ACTIVE] = drawable->active,
        [SHOW_INACTIVE] = !drawable->active,
    };
    return states[layer->when] && drawable->health > layer->above &&
           drawable->health <= layer->below && (float)(drawable->phase + 1) >= layer->phase;
}

// A pose scales only along its own axes, so the squash is split between them.
static Vec2 squashed_scale(const Drawable *drawable, float degrees) {
    if (vec2_is_zero(drawable->squash))
        return drawable->scale;
    const float amount = vec2_length(drawable->squash);
    const Vec2 along = vec2_rotate(vec2_normalize(drawable->squash), -degrees);
    const float x = along.x * along.x, y = along.y * along.y;
    return vec2(drawable->scale.x * (1 + amount * (y * SQUASH_BULGE - x)),
                drawable->scale.y * (1 + amount * (x * SQUASH_BULGE - y)));
}

static Color color_multiply(Color a, Color b) {
    return (Color){(uint8_t)(a.r * b.r / 255), (uint8_t)(a.g * b.g / 255),
                   (uint8_t)(a.b * b.b / 255), (uint8_t)(a.a * b.a / 255)};
}

Pose layer_pose(const RigLayer *layer, const Drawable *drawable, float side) {
    const float turned = layer->aim ? drawable->aim : drawable->heading;
    const float base = layer->fixed ? 0 : turned;
    const Vec2 forward = angle_vector(base);
    const Vec2 stretch = squashed_scale(drawable, base);
    const float wave = oscillate(drawable->seconds, layer->rate);

    Vec2 offset = vec2(layer->offset.x, layer->offset.y * side);
    offset.x += layer->windup_x * drawable->windup - layer->recoil * drawable->recoil;
    if (layer->tread > 0) {
        const float travelled = vec2_dot(drawable->center, forward) / layer->tread;
        offset.x -= (travelled - floorf(travelled) - 0.5f) * layer->tread;
    }
    offset = vec2_turn(vec2(offset.x * stretch.x, offset.y * stretch.y), forward);
    offset.y += layer->bob * wave;

    // Legs alternate, while wings and jaws beat together.
    const float swing = layer->swing * wave * (layer->gait ? drawable->pace * side : 1);
    const float turn = layer->angle + swing + fmodf(layer->spin * drawable->seconds, 360) +
                       layer->windup_turn * drawable->windup;
    const float size =
        layer->scale * (1 + layer->pulse * wave) * (1 + layer->windup_scale * drawable->windup);
    const float opacity = drawable->opacity * layer->opacity * (1 - layer->blink * (1 - wave) / 2);
    return (Pose){.center = vec2_add(drawable->center, offset),
                  .degrees = base + turn * side,
                  .scale = {stretch.x * size, stretch.y * size * side},
                  .tint = color_alpha(color_multiply(layer->tint, drawable->tint), opacity)};
}

static void draw_silhouette(Canvas *canvas, SpriteId sprite, Pose pose, Vec2 shift, Color color) {
    pose.center = vec2_add(pose.center, shift);
    pose.tint = color_alpha(color, (float)pose.tint.a / 255);
    pose.silhouette = true;
    if (pose.tint.a > 0)
        draw_sprite(canvas, sprite, pose);
}

// A theme's picture is stretched to the size of the usual one, so it covers the same hitbox.
static SpriteId themed_sprite(const Canvas *canvas, const ThemeDef *theme, SpriteId usual,
                              Pose *pose) {
    const SpriteId own = theme ? theme_obstacle_sprite(theme, canvas, sprite_undyed(usual)) : usual;
    if (own != usual) {
        const Vec2 wanted = sprite_size(canvas, usual), size = sprite_size(canvas, own);
        pose->scale = vec2(pose->scale.x * wanted.x / size.x, pose->scale.y * wanted.y / size.y);
    }
    return own;
}

static void draw_layer(Canvas *canvas, const RigLayer *layer, const Drawable *drawable, float side,
                       DrawPass pass) {
    Pose pose = layer_pose(layer, drawable, side);
    const bool is_painted = drawable->painted != sprite_undyed(drawable->painted) &&
                            sprite_undyed(layer->sprite) == sprite_undyed(drawable->painted);
    const SpriteId sprite =
        is_painted ? drawable->painted
                   : sprite_dyed_like(themed_sprite(canvas, drawable->theme, layer->sprite, &pose),
                                      drawable->sprite);
    if (pose.tint.a == 0)
        return;
    switch (pass) {
    case PASS_SHADOW:
        draw_silhouette(canvas, sprite, pose, shadow_offset(drawable->height), SHADOW_COLOR);
        break;
    case PASS_OUTLINE:
        for (int corner = 0; corner < 4; corner++)
            draw_silhouette(canvas, sprite, pose,
                            vec2_scale(angle_vector(45 + 90 * (float)corner), OUTLINE_WIDTH),
                            drawable->outline);
        break;
    case PASS_BODY:
        draw_sprite(canvas, sprite, pose);
        if (drawable->flash.a > 0)
            draw_silhouette(canvas, sprite, pose, vec2(0, 0), drawable->flash);
        break;
    case PASS_LIGHT:
        pose.tint = color_dyed_like(canvas, pose.tint, sprite);
        draw_sprite(canvas, sprite, pose);
        break;
    }
}

void drawable_draw(Canvas *canvas, const SpriteRigs *rigs, const Drawable *drawable,
                   DrawPass pass) {
    if ((pass == PASS_SHADOW && drawable->height <= 0) ||
        (pass == PASS_OUTLINE && drawable->outline.a == 0))
        return;
    const SpriteRig *rig = rigs_find(rigs, sprite_undyed(drawable->sprite));
    const RigLayer plain = layer_plain(drawable->sprite);
    const RigLayer *layers = rig ? rig->layers.items : &plain;
    for (int i = 0; i < (rig ? rig->layers.count : 1); i++) {
        const RigLayer *layer = &layers[i];
        if (layer->add != (pass == PASS_LIGHT) || !layer_is_shown(layer, drawable))
            continue;
        draw_layer(canvas, layer, drawable, 1, pass);
        if (layer->mirror)
            draw_layer(canvas, layer, drawable, -1, pass);
    }
}
