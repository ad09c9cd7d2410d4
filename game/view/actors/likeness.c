#include "view/actors/likeness.h"

#include "view/actors/enemies.h"

// Barrels and horns reach past a hitbox, by less on a boss.
#define MARGIN 1.4f
#define BOSS_MARGIN 1.1f

static void draw_pass(const Actors *actors, Canvas *canvas, const EnemyDef *def, Drawable whole,
                      DrawPass pass) {
    for (int part = 0; part < def->part_count; part++) {
        const Drawable drawable = enemy_part_drawable(canvas, def, part, whole);
        if (drawable.sprite != NO_SPRITE)
            drawable_draw(canvas, &actors->rigs, &drawable, pass);
    }
}

void likeness_draw(const Actors *actors, Canvas *canvas, const EnemyDef *def, Likeness likeness,
                   Vec2 center, float radius) {
    const float margin = def->part_count > 1 ? BOSS_MARGIN : MARGIN;
    const Lens lens = canvas_lens(canvas);
    const float scale =
        lens.scale * max_float(radius, 1) / (max_float(enemy_reach(def), SHIP_HALF) * margin);
    Drawable whole = drawable_make(NO_SPRITE, vec2(0, 0));
    whole.heading = whole.aim = likeness.heading;
    whole.seconds = likeness.seconds;
    whole.pace = likeness.seconds > 0 && def->speed > 0 ? 1 : 0;
    whole.active = true;
    whole.flash = likeness.silhouette;
    if (likeness.silhouette.a > 0)
        whole.tint = likeness.silhouette;
    canvas_set_lens(canvas, (Lens){vec2_scale(lens_to_pixel(lens, center), -1 / scale), scale});
    draw_pass(actors, canvas, def, whole, PASS_BODY);
    if (likeness.seconds > 0 && likeness.silhouette.a == 0) {
        canvas_set_blend(canvas, BLEND_ADD);
        draw_pass(actors, canvas, def, whole, PASS_LIGHT);
        canvas_set_blend(canvas, BLEND_NORMAL);
    }
    canvas_set_lens(canvas, lens);
}
