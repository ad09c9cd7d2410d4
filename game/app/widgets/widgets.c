#include "app/widgets/widgets.h"

#include "app/chosen_ships.h"
#include "content/ship/combination.h"
#include "view/actors/ship_art.h"

#define SIDE_ROW 38.0f
#define LOADOUT_ICON 38.0f
#define SMALLEST_TEXT 11.0f

Color widget_theme_color(const ThemeDef *theme) {
    return RGB(theme->colors[THEME_ACCENT]);
}

float widget_stat(App *app, Aabb row, const char *label, const char *value) {
    const float height = row.max.y - row.min.y, width = row.max.x - row.min.x;
    const float y = ui_center(row).y;
    const float taken = ui_text(app->ui, value, vec2(row.max.x, y),
                                (TextStyle){.size = height * 0.6f,
                                            .color = UI_TEXT,
                                            .align = ALIGN_RIGHT,
                                            .bold = true,
                                            .max_width = width * 0.7f});
    ui_text(app->ui, label, vec2(row.min.x, y),
            (TextStyle){.size = height * 0.52f, .color = UI_MUTED, .max_width = width - taken - 8});
    draw_rect(app->canvas, ui_box(row.min.x, row.max.y + 2, width, 1),
              ui_fade(app->ui, color_alpha(UI_EDGE, 0.6f)));
    return taken;
}

static void draw_icon(App *app, const char *prefix, const char *name, Vec2 center, float size,
                      float opacity) {
    char sprite[2 * NAME_SIZE];
    snprintf(sprite, sizeof sprite, "%s%s", prefix, name);
    ui_sprite(app->ui, sprite, center, size, color_alpha(WHITE, opacity));
}

void widget_rank(App *app, Rank rank, Vec2 center, float size, float opacity) {
    draw_icon(app, "ui/rank_", RANK_NAMES[rank], center, size, opacity);
}

void widget_ship(App *app, const ShipDef *ship, int player, Vec2 center, float size,
                 float opacity) {
    const Livery livery = {player, app->profile->settings.look.paints[player],
                           player > 0 || input_player_count(&app->input) > 1};
    widget_painted_ship(app, ship ? ship : chosen_ship(app, player), livery, center, size, opacity);
}

void widget_painted_ship(App *app, const ShipDef *ship, Livery livery, Vec2 center, float size,
                         float opacity) {
    const Color tint = color_alpha(WHITE, opacity);
    const SpriteId hull = art_ship(app->canvas, ship, livery.player).sprite;
    ui_sprite_by_id(app->ui, ship_paint(app->canvas, hull, &app->profile->settings.look, livery),
                    center, size, tint);
    ui_sprite_by_id(app->ui, art_ship_gun(app->canvas, hull, livery.player), center, size * 1.13f,
                    tint);
}

void widget_upgrade(App *app, const UpgradeDef *upgrade, Vec2 center, float size) {
    ui_sprite_by_id(app->ui, art_upgrade(app->canvas, upgrade), center, size, WHITE);
}

void widget_combination(App *app, const CombinationDef *combination, Vec2 center, float size,
                        float opacity) {
    ui_sprite_by_id(app->ui, art_combination(app->canvas, combination), center, size,
                    color_alpha(WHITE, opacity));
}

static int loadout_columns(float width) {
    return max_int(floor_int((width + UI_GAP) / (LOADOUT_ICON + UI_GAP)), 1);
}

// Icons shrink once they would need more rows than there are.
void widget_loadout(App *app, const Defs *defs, const Loadout *loadout, Aabb area) {
    const float width = area.max.x - area.min.x;
    const float height = max_float(area.max.y - area.min.y, LOADOUT_ICON + UI_GAP);
    int formed[MAX_KINDS], count = loadout->upgrade_count;
    for (int i = 0; i < defs->combination_count; i++)
        if (loadout_has_combination(defs, loadout, i))
            formed[count++ - loadout->upgrade_count] = i;
    float scale = 1;
    while (loadout_columns(width / scale) * floor_int(height / (scale * (LOADOUT_ICON + UI_GAP))) <
           count)
        scale *= 0.95f;
    const float size = scale * LOADOUT_ICON, pitch = scale * (LOADOUT_ICON + UI_GAP);
    const int columns = loadout_columns(width / scale);
    for (int i = 0; i < count; i++) {
        const int column = i % columns, row = i / columns;
        const Vec2 center = vec2(area.min.x + size / 2 + pitch * (float)column,
                                 area.min.y + size / 2 + pitch * (float)row);
        if (i >= loadout->upgrade_count) {
            widget_combination(app, &defs->combinations[formed[i - loadout->upgrade_count]], center,
                               size, 1);
            continue;
        }
        const OwnedUpgrade *owned = &loadout->upgrades[i];
        const int kind = defs_find_upgrade(defs, owned->name);
        widget_upgrade(app, kind == NO_KIND ? NULL : &defs->upgrades[kind], center, size);
        if (owned->stacks > 1)
            ui_text(
                app->ui, phrase_number(owned->stacks).text,
                vec2_add_scaled(center, vec2(14, 15), scale),
                (TextStyle){.size = 17 * scale, .color = UI_GOLD, .bold = true, .shadow = true});
    }
}

void widget_fitted_text(App *app, const char *text, Aabb area, float size, Color color) {
    TextStyle style = {
        .size = size, .color = color, .align = ALIGN_CENTER, .max_width = area.max.x - area.min.x};
    while (style.size > SMALLEST_TEXT &&
           measure_paragraph(app->canvas, text, style) > area.max.y - area.min.y)
        style.size--;
    canvas_clip(app->canvas, &area);
    ui_paragraph(app->ui, text, vec2(ui_center(area).x, area.min.y), style);
    canvas_clip(app->canvas, NULL);
}

void widget_side_shade(App *app) {
    const Aabb screen = aabb_grown(ui_screen(app->ui), 1);
    const Color dark = ui_fade(app->ui, color_alpha(UI_INK, 0.93f)), clear = color_alpha(dark, 0);
    const float solid = 330, fade = 390, top = screen.min.y, bottom = screen.max.y;
    draw_gradient(app->canvas, (Aabb){{-fade, top}, {0, bottom}}, clear, dark, false);
    draw_rect(app->canvas, (Aabb){{0, top}, {solid, bottom}}, dark);
    draw_gradient(app->canvas, (Aabb){{solid, top}, {solid + fade, bottom}}, dark, clear, false);
}

UiItem widget_side_button(App *app, Aabb *column, int order, UiButton button) {
    Aabb row = ui_cut_top(column, SIDE_ROW);
    column->min.y -= UI_GAP - 1;
    const float slide = -36 * (1 - ui_arrival(app->ui, order / 2));
    row.min.x += slide;
    row.max.x += slide;
    button.bare = true;
    return ui_button_with(app->ui, row, button);
}
