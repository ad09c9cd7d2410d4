// Pickups, and the landmarks that lie on the floor: exits and signs.
#include "view/actors/cast.h"

#define PICKUP_HEIGHT 5.0f
#define WEAPON_ICON_SCALE 0.46f
#define EXIT_HALF 22.0f // of the exit's sprite, less a rim that may overhang
enum { POP_TICKS = 10, FADING_TICKS = 2 * TICKS_PER_SECOND };

void pickup_draw_figure(const Actors *actors, Canvas *canvas, const Figure *figure,
                        const WeaponDef *weapon, Pass pass) {
    figure_draw(canvas, &actors->rigs, figure, pass);
    if (!weapon || pass != PASS_BODY)
        return;
    Figure icon = *figure;
    icon.sprite = art_weapon(canvas, weapon);
    icon.scale = vec2_scale(figure->scale, WEAPON_ICON_SCALE);
    icon.heading = -20 + 5 * oscillate(figure->seconds, 0.6f);
    figure_draw(canvas, &actors->rigs, &icon, pass);
}

void pickups_draw(const Actors *actors, const Frame *frame, Pass pass) {
    const World *world = frame->world;
    for (int slot = 0; slot < world->pickups.count; slot++) {
        const Pickup *pickup = &world->pickups.items[slot];
        if (!pickup->alive || !actor_is_visible(frame, &pickup->body.shape))
            continue;
        Figure figure = figure_make(art_pickup(frame->canvas, pickup->kind, pickup->detail),
                                    body_position(&pickup->body, frame->between_ticks));
        figure.height = pickup->kind == PICKUP_SCRAP ? PICKUP_HEIGHT / 2 : PICKUP_HEIGHT;
        figure.rim = frame->palette.good;
        figure.seconds = actor_seconds(frame, slot);
        if (pickup->object == NO_OBJECT && pickup->age < POP_TICKS)
            figure.scale = vec2_scale(figure.scale, (float)(pickup->age + 1) / POP_TICKS);
        if (pickup->life > 0 && pickup->life < FADING_TICKS)
            figure.opacity = 0.6f + 0.4f * frame->look->flashes * oscillate(frame->seconds, 5);
        const bool armed = pickup->kind == PICKUP_WEAPON;
        pickup_draw_figure(actors, frame->canvas, &figure,
                           armed ? &world->defs->weapons[pickup->detail] : NULL, pass);
    }
}

Figure landmark_figure(const Canvas *canvas, const LevelObject *object) {
    const bool is_exit = object->class == OBJECT_EXIT;
    Figure figure = figure_make(canvas_sprite(canvas, is_exit ? "pickups/exit" : "pickups/sign"),
                                object->shape.center);
    if (is_exit) {
        const float half = min_float(object->shape.half.x, object->shape.half.y);
        figure.scale = vec2_scale(figure.scale, max_float(half, TILE / 2) / EXIT_HALF);
    }
    return figure;
}

void landmarks_draw(const Actors *actors, const Frame *frame, Pass pass) {
    const Level *level = frame->world->level;
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        if ((object->class != OBJECT_EXIT && object->class != OBJECT_SIGN) ||
            !actor_is_visible(frame, &object->shape))
            continue;
        Figure figure = landmark_figure(frame->canvas, object);
        figure.seconds = frame->seconds;
        figure.active = frame->world->progress.exit_open;
        // The pad is round, so an oblong exit also shows how far it reaches.
        if (object->class == OBJECT_EXIT && object->shape.half.x != object->shape.half.y &&
            pass == PASS_BODY) {
            const Color color = figure.active ? frame->palette.good : WARNING_COLOR;
            draw_panel(frame->canvas, shape_bounds(&object->shape), 4, color_alpha(color, 0.12f),
                       color_alpha(color, 0.6f));
        }
        figure_draw(frame->canvas, &actors->rigs, &figure, pass);
    }
}
