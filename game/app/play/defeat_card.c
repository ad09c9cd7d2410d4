#include "app/play/defeat_card.h"

#include "app/play/defeat_text.h"

#define SMALLEST_TIP 14.0f

// False when there is nothing to draw but a symbol.
static bool find_pictured(const Defeat *defeat, LevelObject *object) {
    if (defeat_enemy(defeat))
        *object = (LevelObject){.class = OBJECT_ENEMY, .kind = defeat->blow.enemy};
    else if (defeat->core)
        *object = (LevelObject){.class = OBJECT_OBSTACLE,
                                .kind = (int)(defeat->core - defeat->defs->obstacles)};
    else
        *object = (LevelObject){.class = OBJECT_OBSTACLE, .kind = defeat->blow.obstacle};
    return object->kind != NO_KIND;
}

static void draw_picture(App *app, const Defeat *defeat, Vec2 center, float size) {
    const Color danger = palette_for(&app->profile->settings.look).danger;
    draw_glow(app->canvas, center, 0.62f * size, ui_fade(app->ui, color_alpha(danger, 0.4f)));
    LevelObject object;
    // An icon cannot fade with the page, so it shrinks.
    const float half = size / 2 * (float)ui_fade(app->ui, WHITE).a / 255;
    if (find_pictured(defeat, &object))
        actors_draw_icon(scene_actors(app->scene), app->canvas, defeat->defs, &object,
                         aabb_grown(aabb_of_point(center), half));
    else
        ui_sprite(app->ui, "ui/warning", center, 0.6f * size, UI_GOLD);
}

// In co-op, says whose ship it was. Returns the width that it took.
static float draw_player(App *app, const Defeat *defeat, Vec2 left_middle, float scale) {
    if (defeat->player_count == 1 || defeat->player == NO_PLAYER)
        return 0;
    const Phrase name =
        TR_WITH(app->language, "crew.player", phrase_number(defeat->player + 1).text);
    const TextStyle style = {
        .size = 18 * scale, .color = UI_INK, .align = ALIGN_CENTER, .bold = true};
    const Aabb tag = ui_box(left_middle.x + 4 * scale, left_middle.y - 13 * scale,
                            measure_text(app->canvas, name.text, style) + 22 * scale, 26 * scale);
    ui_slant(app->ui, tag, palette_for(&app->profile->settings.look).players[defeat->player]);
    ui_text(app->ui, name.text, ui_center(tag), style);
    return tag.max.x - left_middle.x + 16 * scale;
}

void defeat_card_draw(App *app, const Defeat *defeat, Aabb area) {
    const float height = area.max.y - area.min.y, scale = height / DEFEAT_CARD_HEIGHT;
    const float left = area.min.x + 1.12f * height, width = area.max.x - left - 18 * scale;
    ui_panel(app->ui, area);
    draw_picture(app, defeat, vec2(area.min.x + 0.56f * height, ui_center(area).y), 0.84f * height);

    const Phrase tip = defeat_tip(app->language, defeat);
    TextStyle style = {
        .size = 18 * scale, .color = color_mix(UI_MUTED, UI_TEXT, 0.4f), .max_width = width};
    while (measure_paragraph(app->canvas, tip.text, style) > 54 * scale &&
           style.size > SMALLEST_TIP)
        style.size--;
    const float heading = 36 * scale;
    const float top =
        ui_center(area).y - (heading + measure_paragraph(app->canvas, tip.text, style)) / 2;
    const float taken = draw_player(app, defeat, vec2(left, top + heading / 2), scale);
    ui_text(app->ui, defeat_cause(app->language, defeat).text,
            vec2(left + taken, top + heading / 2),
            (TextStyle){
                .size = 30 * scale, .color = UI_TEXT, .bold = true, .max_width = width - taken});
    ui_paragraph(app->ui, tip.text, vec2(left, top + heading), style);
}
