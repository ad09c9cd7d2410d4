#include "app/screens/codex/parts.h"

#include "app/widgets/upgrade_card.h"
#include "app/widgets/widgets.h"
#include "view/actors/art.h"
#include "view/actors/likeness.h"
#include "view/actors/ship_art.h"
#include "view/draw_math.h"

#define SILHOUETTE RGB(0x04060cu)
#define UNMET_TINT RGB(0x1a2030u) // for icons on a plate, whose silhouettes would all be alike
#define TALLEST_ROW 36.0f

Color entry_color(const Defs *defs, const CodexEntry *entry) {
    if (entry->kind.sort == SORT_UPGRADE)
        return rarity_color(defs->upgrades[entry->kind.kind].rarity);
    if (entry->kind.sort == SORT_ENEMY)
        return defs->enemies[entry->kind.kind].boss ? UI_GOLD : UI_BAD;
    return entry->kind.sort == SORT_WEAPON ? UI_ACCENT : UI_GOLD;
}

// An actor cannot fade with the page, so it is drawn only once the page is mostly there.
static void draw_enemy(App *app, const CodexEntry *entry, Vec2 center, float size, float seconds) {
    const EnemyDef *def = &app->data.defs->enemies[entry->kind.kind];
    const bool is_round = def->parts[0].shape.type == SHAPE_CIRCLE;
    const float rest = def->boss ? 90.0f : is_round ? -45.0f : 0.0f;
    const Likeness likeness = {.seconds = entry->met ? seconds : 0,
                               .heading = rest + (entry->met ? 9 * oscillate(seconds, 0.2f) : 0),
                               .silhouette = entry->met ? (Color){0} : SILHOUETTE};
    if (ui_fade(app->ui, WHITE).a > 128)
        likeness_draw(scene_actors(app->scene), app->canvas, def, likeness, center, size / 2);
}

void entry_draw(App *app, const CodexEntry *entry, Vec2 center, float size, float seconds) {
    const Defs *defs = app->data.defs;
    const int kind = entry->kind.kind;
    if (entry->kind.sort == SORT_ENEMY)
        draw_enemy(app, entry, center, size, seconds);
    else if (entry->kind.sort == SORT_WEAPON)
        ui_sprite_by_id(app->ui, art_weapon(app->canvas, &defs->weapons[kind]), center,
                        0.86f * size, entry->met ? WHITE : SILHOUETTE);
    else
        ui_sprite_by_id(app->ui,
                        entry->kind.sort == SORT_UPGRADE
                            ? art_upgrade(app->canvas, &defs->upgrades[kind])
                            : art_combination(app->canvas, &defs->combinations[kind]),
                        center, size, entry->met ? WHITE : UNMET_TINT);
}

void codex_rule_draw(App *app, const char *key, Aabb row, Color color) {
    const float y = ui_center(row).y, width = row.max.x - row.min.x;
    const float taken =
        ui_text(app->ui, app_text(app, key), vec2(row.min.x, y),
                (TextStyle){.size = 15, .color = color, .bold = true, .max_width = width - 10});
    draw_rect(app->canvas, ui_box(row.min.x + taken + 10, y, width - taken - 10, 1),
              ui_fade(app->ui, UI_EDGE));
}

void readings_draw(App *app, const Reading *readings, int count, Aabb area, Color color) {
    const float width = (area.max.x - area.min.x + UI_GAP) / (float)count - UI_GAP;
    for (int i = 0; i < count; i++) {
        const Aabb tile = ui_cut_left(&area, width);
        const Vec2 middle = ui_center(tile);
        TextStyle style = {.size = 21,
                           .color = color,
                           .align = ALIGN_CENTER,
                           .bold = true,
                           .max_width = width - 6};
        draw_panel(app->canvas, tile, 4, ui_fade(app->ui, UI_RAISED), (Color){0});
        ui_text(app->ui, readings[i].value.text, vec2(middle.x, middle.y - 9), style);
        style = (TextStyle){13, UI_MUTED, ALIGN_CENTER, .max_width = width - 6};
        ui_text(app->ui, app_text(app, readings[i].key), vec2(middle.x, middle.y + 13), style);
    }
}

void readings_draw_rows(App *app, const Reading *readings, int count, Aabb area) {
    const float pitch = min_float((area.max.y - area.min.y + UI_GAP) / (float)count, TALLEST_ROW);
    for (int i = 0; i < count; i++)
        widget_stat(app, ui_cut_top(&area, pitch - UI_GAP), app_text(app, readings[i].key),
                    readings[i].value.text);
}

Phrase phrase_decimal(float value) {
    if (value >= 100)
        return phrase_number(round_int(value));
    Phrase phrase;
    Text text = {0};
    text_add_number(&text, roundf(value * 100) / 100);
    string_set(phrase.text, sizeof phrase.text, text.data);
    text_free(&text);
    return phrase;
}

Phrase phrase_percent(const Language *language, int part, int whole) {
    const int64_t share = 100 * (int64_t)min_int(part, whole) / max_int(whole, 1);
    return TR_WITH(language, "summary.percent", phrase_number(share).text);
}
