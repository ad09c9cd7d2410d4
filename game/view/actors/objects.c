// Draws a level's objects without a world, for the editor's map and palette.
#include "view/actors/actors.h"
#include "view/actors/enemies.h"
#include "view/actors/fixtures.h"
#include "view/actors/obstacles.h"
#include "view/actors/pickups.h"
#include "view/fixture_style.h"

#define ICON_MARGIN 1.45f // barrels and horns reach past a hitbox

static void draw_enemy(const Actors *actors, Canvas *canvas, const EnemyDef *def, Drawable whole) {
    whole.active = true;
    for (int part = 0; part < def->part_count; part++) {
        const Drawable drawable = enemy_part_drawable(canvas, def, part, whole);
        drawable_draw(canvas, &actors->rigs, &drawable, PASS_BODY);
    }
}

bool actors_draw_object(const Actors *actors, Canvas *canvas, const Defs *defs,
                        const LevelObject *object, float opacity) {
    Drawable drawable = drawable_make(NO_SPRITE, object->shape.center);
    const WeaponDef *weapon = NULL;
    drawable.opacity = opacity;
    switch (object->class) {
    case OBJECT_ENEMY:
        drawable.heading = drawable.aim = object->facing;
        draw_enemy(actors, canvas, &defs->enemies[object->kind], drawable);
        return true;
    case OBJECT_OBSTACLE:
        if (fixture_style(&defs->obstacles[object->kind])->form != FORM_SPRITE) {
            fixture_draw_object(canvas, &defs->obstacles[object->kind], object,
                                color_alpha(WHITE, opacity));
            return true;
        }
        drawable =
            obstacle_drawable(canvas, &defs->obstacles[object->kind], object->color, object->shape);
        break;
    case OBJECT_PICKUP:
        drawable.sprite = art_pickup(canvas, (PickupKind)object->kind, (int)object->color);
        if (object->kind == PICKUP_WEAPON)
            weapon = &defs->weapons[max_int(object->weapon, 0)];
        break;
    case OBJECT_START:
        drawable.sprite = art_for_player(canvas, "ships/tug_", 0);
        break;
    case OBJECT_EXIT:
    case OBJECT_SIGN:
        drawable = landmark_drawable(canvas, object);
        drawable.active = true;
        break;
    default:
        return false;
    }
    drawable.opacity = opacity;
    pickup_draw(actors, canvas, &drawable, weapon, PASS_BODY);
    return true;
}

static Shape usual_shape(const Defs *defs, const LevelObject *object) {
    if (object->class == OBJECT_OBSTACLE)
        return defs->obstacles[object->kind].shape;
    if (object->class != OBJECT_ENEMY)
        return shape_circle(vec2(0, 0), object->class == OBJECT_EXIT ? TILE / 2 : SHIP_HALF);
    return shape_circle(vec2(0, 0),
                        max_float(enemy_reach(&defs->enemies[object->kind]), SHIP_HALF));
}

// Round enemies face diagonally, which leaves room for a long barrel.
static float icon_facing(const Defs *defs, const LevelObject *object) {
    const bool turns = object->class == OBJECT_ENEMY &&
                       defs->enemies[object->kind].parts[0].shape.type == SHAPE_CIRCLE;
    return turns ? -45.0f : 0.0f;
}

bool actors_draw_icon(const Actors *actors, Canvas *canvas, const Defs *defs,
                      const LevelObject *object, Aabb box) {
    const LevelObject sample = {.class = object->class,
                                .kind = object->kind,
                                .shape = shape_at(usual_shape(defs, object), vec2(0, 0)),
                                .facing = icon_facing(defs, object),
                                .color = object->color,
                                .weapon = object->weapon};
    const Lens lens = canvas_lens(canvas);
    const float room = min_float(box.max.x - box.min.x, box.max.y - box.min.y) / 2;
    const float half = max_float(sample.shape.half.x, sample.shape.half.y) * ICON_MARGIN;
    const float scale = lens.scale * max_float(room, 1) / half;
    const Vec2 pixel = lens_to_pixel(lens, vec2_lerp(box.min, box.max, 0.5f));
    canvas_set_lens(canvas, (Lens){vec2_scale(pixel, -1 / scale), scale});
    const bool drawn = actors_draw_object(actors, canvas, defs, &sample, 1);
    canvas_set_lens(canvas, lens);
    return drawn;
}
