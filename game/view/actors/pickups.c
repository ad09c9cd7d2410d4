#include "view/actors/pickups.h"

#define PICKUP_HEIGHT 5.0f
#define WEAPON_ICON_SCALE 0.46f
#define EXIT_HALF 22.0f // of the exit's sprite, less a rim that may overhang
enum { POP_TICKS = 10, FADING_TICKS = 2 * TICKS_PER_SECOND };

void pickup_draw(const struct Actors *actors, Canvas *canvas, const Drawable *drawable,
                 const WeaponDef *weapon, DrawPass pass) {
    drawable_draw(canvas, &actors->rigs, drawable, pass);
    if (!weapon || pass != PASS_BODY)
        return;
    Drawable icon = *drawable;
    icon.sprite = art_weapon(canvas, weapon);
    icon.scale = vec2_scale(drawable->scale, WEAPON_ICON_SCALE);
    icon.heading = -20 + 5 * oscillate(drawable->seconds, 0.6f);
    drawable_draw(canvas, &actors->rigs, &icon, pass);
}

void pickups_draw(const struct Actors *actors, const Frame *frame, DrawPass pass) {
    const World *world = frame->world;
    for (int slot = 0; slot < world->pickups.count; slot++) {
        const Pickup *pickup = &world->pickups.items[slot];
        if (!pickup->alive || !actor_is_visible(frame, &pickup->body.shape))
            continue;
        Drawable drawable = drawable_make(art_pickup(frame->canvas, pickup->kind, pickup->detail),
                                          body_position(&pickup->body, frame->between_ticks));
        drawable.height = pickup->kind == PICKUP_SCRAP ? PICKUP_HEIGHT / 2 : PICKUP_HEIGHT;
        drawable.outline = frame->palette.good;
        drawable.seconds = actor_seconds(frame, slot);
        if (pickup->object == NO_OBJECT && pickup->age < POP_TICKS)
            drawable.scale = vec2_scale(drawable.scale, (float)(pickup->age + 1) / POP_TICKS);
        if (pickup->life > 0 && pickup->life < FADING_TICKS)
            drawable.opacity = 0.6f + 0.4f * frame->look->flashes * oscillate(frame->seconds, 5);
        const bool armed = pickup->kind == PICKUP_WEAPON;
        pickup_draw(actors, frame->canvas, &drawable,
                    armed ? &world->defs->weapons[pickup->detail] : NULL, pass);
    }
}

Drawable landmark_drawable(const Canvas *canvas, const LevelObject *object) {
    const bool is_exit = object->class == OBJECT_EXIT;
    Drawable drawable = drawable_make(
        canvas_sprite(canvas, is_exit ? "pickups/exit" : "pickups/sign"), object->shape.center);
    if (is_exit) {
        const float half = min_float(object->shape.half.x, object->shape.half.y);
        drawable.scale = vec2_scale(drawable.scale, max_float(half, TILE / 2) / EXIT_HALF);
    }
    return drawable;
}

void landmarks_draw(const struct Actors *actors, const Frame *frame, DrawPass pass) {
    const Level *level = frame->world->level;
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        if ((object->class != OBJECT_EXIT && object->class != OBJECT_SIGN) ||
            !actor_is_visible(frame, &object->shape))
            continue;
        Drawable drawable = landmark_drawable(frame->canvas, object);
        drawable.seconds = frame->seconds;
        drawable.active = frame->world->progress.exit_open;
        // The pad is round, so an oblong exit also shows how far it reaches.
        if (object->class == OBJECT_EXIT && object->shape.half.x != object->shape.half.y &&
            pass == PASS_BODY) {
            const Color color = drawable.active ? frame->palette.good : WARNING_COLOR;
            draw_panel(frame->canvas, shape_bounds(&object->shape), 4, color_alpha(color, 0.12f),
                       color_alpha(color, 0.6f));
        }
        drawable_draw(frame->canvas, &actors->rigs, &drawable, pass);
    }
}
