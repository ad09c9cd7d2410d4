#include "view/actors/obstacles.h"

#include "sim/fixtures/bumper.h"
#include "view/actors/fixtures.h"
#include "view/fixture_style.h"
#include "view/places/places.h"

#define LOOSE_HEIGHT 4.0f
#define FIXED_HEIGHT 6.5f

Drawable obstacle_drawable(const Canvas *canvas, const ObstacleDef *def, KeyColor color,
                           Shape shape) {
    const FittedSprite fitted = art_obstacle_fitted(canvas, def, color, shape.half);
    Drawable drawable = drawable_make(fitted.sprite, shape.center);
    drawable.scale = fitted.scale;
    if (obstacle_def_traits(def)->contact == CONTACT_SOLID)
        drawable.height = def->mass > 0 ? LOOSE_HEIGHT : FIXED_HEIGHT;
    return drawable;
}

static Shape drawn_shape(const Frame *frame, const Obstacle *obstacle) {
    return shape_at(obstacle->body.shape, body_position(&obstacle->body, frame->between_ticks));
}

// It swells at once, and springs back with a wobble. Its rig takes that as a wind-up.
static void swell(const Frame *frame, const Obstacle *bumper, Drawable *drawable) {
    const float left =
        max_float((float)bumper->flash - frame->between_ticks, 0) / BUMPER_FLASH_TICKS;
    drawable->windup = min_float(left * left * (0.75f + 0.35f * oscillate(1.15f - left, 2)), 1);
    drawable->flash =
        actor_flash(frame, max_int(0, bumper->flash + FLASH_TICKS - 1 - BUMPER_FLASH_TICKS));
}

static void draw_obstacle(const struct Actors *actors, const Frame *frame, int slot,
                          DrawPass pass) {
    const Obstacle *obstacle = &frame->world->obstacles.items[slot];
    const ObstacleDef *def = obstacle_def(frame->world, obstacle);
    Drawable drawable =
        obstacle_drawable(frame->canvas, def, KEY_YELLOW, drawn_shape(frame, obstacle));
    drawable.theme = level_theme(frame->world->level);
    drawable.seconds = actor_seconds(frame, slot);
    drawable.active = obstacle->active;
    if (obstacle->max_hp > 0) {
        drawable.health = clamp_float(obstacle->hp / obstacle->max_hp, 0, 1);
        drawable.flash = actor_flash(frame, obstacle->flash);
    }
    if (obstacle_def_traits(def)->follows_path) // a crowd's blows would keep a cart blank
        drawable.flash.a /= 3;
    if (obstacle_def_traits(def)->rebounds && obstacle->flash > 0)
        swell(frame, obstacle, &drawable);
    if (def->blast_radius > 0)
        drawable.outline = WARNING_COLOR;
    if (obstacle->fuse > 0) {
        drawable.windup = 1;
        drawable.flash = actor_flash(frame, FLASH_TICKS - 2);
    }
    const Handle handle = {slot, obstacle->generation};
    drawable.squash = vec2_scale(
        animation_reaction(&actors->animation, REACTION_OBSTACLE_SLAM, handle), SLAM_SQUASH / 2);
    // A plate is part of the floor, where the shadows are drawn.
    if (obstacle_def_traits(def)->contact != CONTACT_SOLID && pass != PASS_LIGHT) {
        if (pass == PASS_SHADOW)
            drawable_draw(frame->canvas, &actors->rigs, &drawable, PASS_BODY);
        return;
    }
    drawable_draw(frame->canvas, &actors->rigs, &drawable, pass);
}

void obstacles_draw(const struct Actors *actors, const Frame *frame, DrawPass pass) {
    const World *world = frame->world;
    for (int slot = 0; slot < world->obstacles.count; slot++) {
        const Obstacle *obstacle = &world->obstacles.items[slot];
        if (!obstacle->alive || !actor_is_visible(frame, &obstacle->body.shape))
            continue;
        if (obstacle_traits(world, obstacle)->disguised &&
            (obstacle->active || places_secrecy(frame->places)))
            continue; // it is gone, or it is drawn with the walls
        const FixtureStyle *style = fixture_style(obstacle_def(world, obstacle));
        if (style->form != FORM_SPRITE)
            fixture_draw(frame, obstacle, pass);
        else
            draw_obstacle(actors, frame, slot, pass);
        if (style->floor_details && (pass == PASS_SHADOW || pass == PASS_LIGHT))
            style->floor_details(frame, obstacle, pass == PASS_LIGHT);
    }
}

void obstacles_draw_overlays(const Frame *frame) {
    const World *world = frame->world;
    for (int slot = 0; slot < world->obstacles.count; slot++) {
        const Obstacle *obstacle = &world->obstacles.items[slot];
        if (!obstacle->alive || !actor_is_visible(frame, &obstacle->body.shape))
            continue;
        const Objective objective = obstacle_traits(world, obstacle)->objective;
        const Shape shape = drawn_shape(frame, obstacle);
        if (obstacle->burning > 0)
            actor_draw_fire(frame, &shape, actor_seconds(frame, slot));
        if (objective != OBJECTIVE_NONE && obstacle->max_hp > 0)
            actor_draw_health(frame, &shape, obstacle->hp / obstacle->max_hp,
                              objective == OBJECTIVE_DEFEND ? frame->palette.good
                                                            : frame->palette.accent);
    }
}
