#include "view/actors/figure.h"

#include "base/math/angle.h"

#define RIM_WIDTH 1.6f
#define MOVING_PACE 0.1f  // below it an actor counts as standing
#define SQUASH_BULGE 0.6f // how much of what a blow flattens comes out at the sides

Figure figure_make(SpriteId sprite, Vec2 center) {
    return (Figure){.sprite = sprite,
                    .center = center,
                    .scale = {1, 1},
                    .opacity = 1,
                    .tint = WHITE,
                    .health = 1};
}

Vec2 shadow_offset(float height) {
    return vec2(height * 0.55f, height);
}

float oscillate(float seconds, float cycles_per_second) {
    return angle_vector(360 * fmodf(seconds * cycles_per_second, 1)).y;
}

bool layer_is_shown(const Layer *layer, const Figure *figure) {
    const bool states[SHOW_COUNT] = {
        [SHOW_ALWAYS] = true,
        [SHOW_MOVING] = figure->pace > MOVING_PACE,
        [SHOW_WINDUP] = figure->windup > 0,
        [SHOW_ATTACKING] = figure->attacking,
        [SHOW_ACTIVE] = figure->active,
        [SHOW_INACTIVE] = !figure->active,
    };
    return states[layer->when] && figure->health > layer->above && figure->health <= layer->below &&
           (float)(figure->phase + 1) >= layer->phase;
}

// A pose scales only along its own axes, so a blow is shared between them.
static Vec2 squashed_scale(const Figure *figure, float degrees) {
    if (vec2_is_zero(figure->squash))
        return figure->scale;
    const float amount = vec2_length(figure->squash);
    const Vec2 along = vec2_rotate(vec2_normalize(figure->squash), -degrees);
    const float x = along.x * along.x, y = along.y * along.y;
    return vec2(figure->scale.x * (1 + amount * (y * SQUASH_BULGE - x)),
                figure->scale.y * (1 + amount * (x * SQUASH_BULGE - y)));
}

static Color color_multiply(Color a, Color b) {
    return (Color){(uint8_t)(a.r * b.r / 255), (uint8_t)(a.g * b.g / 255),
                   (uint8_t)(a.b * b.b / 255), (uint8_t)(a.a * b.a / 255)};
}

Pose layer_pose(const Layer *layer, const Figure *figure, float side) {
    const float turned = layer->aim ? figure->aim : figure->heading;
    const float base = layer->fixed ? 0 : turned;
    const Vec2 forward = angle_vector(base);
    const Vec2 stretch = squashed_scale(figure, base);
    const float wave = oscillate(figure->seconds, layer->rate);

    Vec2 offset = vec2(layer->offset.x, layer->offset.y * side);
    offset.x += layer->windup_x * figure->windup - layer->recoil * figure->recoil;
    if (layer->tread > 0) {
        const float travelled = vec2_dot(figure->center, forward) / layer->tread;
        offset.x -= (travelled - floorf(travelled) - 0.5f) * layer->tread;
    }
    offset = vec2_turn(vec2(offset.x * stretch.x, offset.y * stretch.y), forward);
    offset.y += layer->bob * wave;

    // Legs alternate, while wings and jaws beat together.
    const float swing = layer->swing * wave * (layer->gait ? figure->pace * side : 1);
    const float turn = layer->angle + swing + fmodf(layer->spin * figure->seconds, 360) +
                       layer->windup_turn * figure->windup;
    const float size =
        layer->scale * (1 + layer->pulse * wave) * (1 + layer->windup_scale * figure->windup);
    const float opacity = figure->opacity * layer->opacity * (1 - layer->blink * (1 - wave) / 2);
    return (Pose){.center = vec2_add(figure->center, offset),
                  .degrees = base + turn * side,
                  .scale = {stretch.x * size, stretch.y * size * side},
                  .tint = color_alpha(color_multiply(layer->tint, figure->tint), opacity)};
}

static void draw_silhouette(Canvas *canvas, SpriteId sprite, Pose pose, Vec2 shift, Color color) {
    pose.center = vec2_add(pose.center, shift);
    pose.tint = color_alpha(color, (float)pose.tint.a / 255);
    pose.silhouette = true;
    if (pose.tint.a > 0)
        draw_sprite(canvas, sprite, pose);
}

static void draw_layer(Canvas *canvas, const Layer *layer, const Figure *figure, float side,
                       Pass pass) {
    const Pose pose = layer_pose(layer, figure, side);
    if (pose.tint.a == 0)
        return;
    switch (pass) {
    case PASS_SHADOW:
        draw_silhouette(canvas, layer->sprite, pose, shadow_offset(figure->height), SHADOW_COLOR);
        break;
    case PASS_RIM:
        for (int corner = 0; corner < 4; corner++)
            draw_silhouette(canvas, layer->sprite, pose,
                            vec2_scale(angle_vector(45 + 90 * (float)corner), RIM_WIDTH),
                            figure->rim);
        break;
    case PASS_BODY:
        draw_sprite(canvas, layer->sprite, pose);
        if (figure->flash.a > 0)
            draw_silhouette(canvas, layer->sprite, pose, vec2(0, 0), figure->flash);
        break;
    case PASS_LIGHT:
        draw_sprite(canvas, layer->sprite, pose);
        break;
    }
}

void figure_draw(Canvas *canvas, const Rigs *rigs, const Figure *figure, Pass pass) {
    if ((pass == PASS_SHADOW && figure->height <= 0) || (pass == PASS_RIM && figure->rim.a == 0))
        return;
    const Rig *rig = rigs_find(rigs, figure->sprite);
    const Layer plain = layer_plain(figure->sprite);
    const Layer *layers = rig ? rig->layers.items : &plain;
    for (int i = 0; i < (rig ? rig->layers.count : 1); i++) {
        const Layer *layer = &layers[i];
        if (layer->add != (pass == PASS_LIGHT) || !layer_is_shown(layer, figure))
            continue;
        draw_layer(canvas, layer, figure, 1, pass);
        if (layer->mirror)
            draw_layer(canvas, layer, figure, -1, pass);
    }
}
