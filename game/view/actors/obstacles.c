// Obstacles with a shape of their own, scaled to their hitboxes. Rects of any size are
// fixtures.c's.
#include "view/actors/cast.h"

#define LOOSE_HEIGHT 4.0f
#define FIXED_HEIGHT 6.5f

Figure obstacle_figure(const Canvas *canvas, const ObstacleDef *def, KeyColor color, Shape shape) {
    Figure figure = figure_make(art_obstacle(canvas, def, color), shape.center);
    // Art is drawn for the definition's size; a stand-in was drawn for another's.
    const bool own = figure.sprite == art_named(canvas, "obstacles/", def->name);
    const Vec2 half = own ? def->shape.half : vec2_scale(sprite_size(canvas, figure.sprite), 0.47f);
    figure.scale = vec2(shape.half.x / half.x, shape.half.y / half.y);
    if (def->role != ROLE_PLATE)
        figure.height = def->mass > 0 ? LOOSE_HEIGHT : FIXED_HEIGHT;
    return figure;
}

static Shape drawn_shape(const Frame *frame, const Obstacle *obstacle) {
    return shape_at(obstacle->body.shape, body_position(&obstacle->body, frame->between_ticks));
}

static void draw_obstacle(const Actors *actors, const Frame *frame, int slot, Pass pass) {
    const Obstacle *obstacle = &frame->world->obstacles.items[slot];
    const ObstacleDef *def = obstacle_def(frame->world, obstacle);
    Figure figure = obstacle_figure(frame->canvas, def, KEY_YELLOW, drawn_shape(frame, obstacle));
    figure.seconds = actor_seconds(frame, slot);
    figure.active = obstacle->active;
    if (obstacle->max_hp > 0) {
        figure.health = clamp_float(obstacle->hp / obstacle->max_hp, 0, 1);
        figure.flash = actor_flash(frame, obstacle->flash);
    }
    if (def->blast_radius > 0)
        figure.rim = WARNING_COLOR;
    if (obstacle->fuse > 0) {
        figure.windup = 1;
        figure.flash = actor_flash(frame, FLASH_TICKS - 2);
    }
    const Handle handle = {slot, obstacle->generation};
    figure.squash =
        vec2_scale(motion_jolt(&actors->motion, JOLT_OBSTACLE_SLAM, handle), SLAM_SQUASH / 2);
    // A plate is part of the floor, where the shadows are drawn.
    if (def->role == ROLE_PLATE && pass != PASS_LIGHT) {
        if (pass == PASS_SHADOW)
            figure_draw(frame->canvas, &actors->rigs, &figure, PASS_BODY);
        return;
    }
    figure_draw(frame->canvas, &actors->rigs, &figure, pass);
}

void obstacles_draw(const Actors *actors, const Frame *frame, Pass pass) {
    const World *world = frame->world;
    for (int slot = 0; slot < world->obstacles.count; slot++) {
        const Obstacle *obstacle = &world->obstacles.items[slot];
        if (!obstacle->alive || !actor_is_visible(frame, &obstacle->body.shape))
            continue;
        if (role_is_fixture(obstacle_def(world, obstacle)->role))
            fixture_draw(frame, obstacle, pass);
        else
            draw_obstacle(actors, frame, slot, pass);
    }
}

void obstacles_draw_marks(const Frame *frame) {
    const World *world = frame->world;
    for (int slot = 0; slot < world->obstacles.count; slot++) {
        const Obstacle *obstacle = &world->obstacles.items[slot];
        if (!obstacle->alive || !actor_is_visible(frame, &obstacle->body.shape))
            continue;
        const ObstacleRole role = obstacle_def(world, obstacle)->role;
        const Shape shape = drawn_shape(frame, obstacle);
        if (obstacle->burning > 0)
            actor_draw_fire(frame, &shape, actor_seconds(frame, slot));
        if ((role == ROLE_CORE || role == ROLE_TARGET) && obstacle->max_hp > 0)
            actor_draw_health(frame, &shape, obstacle->hp / obstacle->max_hp,
                              role == ROLE_CORE ? frame->palette.good : frame->palette.accent);
    }
}
