#include "app/widgets/widgets.h"

#define SIDE_ROW 38.0f
#define LOADOUT_ICON 38.0f

Color widget_theme_color(const ThemeDef *theme) {
    return RGB(theme->colors[THEME_ACCENT]);
}

void widget_stat(App *app, Aabb row, const char *label, const char *value) {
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

void widget_ship(App *app, int player, Vec2 center, float size, float opacity) {
    const char number[] = {(char)('1' + player), '\0'};
    draw_icon(app, "ships/tug_", number, center, size, opacity);
    draw_icon(app, "ships/gun_", number, center, size * 1.13f, opacity);
}

void widget_upgrade(App *app, Upgrade upgrade, Vec2 center, float size) {
    draw_icon(app, "upgrades/", UPGRADE_NAMES[upgrade], center, size, 1);
}

static int loadout_columns(float width) {
    return max_int(floor_int((width + UI_GAP) / (LOADOUT_ICON + UI_GAP)), 1);
}

float widget_loadout_height(const Loadout *loadout, float width) {
    int kinds = 0;
    for (int upgrade = 0; upgrade < UPGRADE_COUNT; upgrade++)
        kinds += loadout->upgrades[upgrade] > 0;
    const int columns = loadout_columns(width), rows = (kinds + columns - 1) / columns;
    return (float)rows * (LOADOUT_ICON + UI_GAP);
}

void widget_loadout(App *app, const Loadout *loadout, Aabb area) {
    const float pitch = LOADOUT_ICON + UI_GAP;
    const int columns = loadout_columns(area.max.x - area.min.x);
    for (int upgrade = 0, shown = 0; upgrade < UPGRADE_COUNT; upgrade++) {
        const int count = loadout->upgrades[upgrade];
        if (count == 0)
            continue;
        const int column = shown % columns, row = shown / columns;
        const Vec2 center = vec2(area.min.x + LOADOUT_ICON / 2 + pitch * (float)column,
                                 area.min.y + LOADOUT_ICON / 2 + pitch * (float)row);
        widget_upgrade(app, (Upgrade)upgrade, center, LOADOUT_ICON);
        if (count > 1)
            ui_text(app->ui, phrase_number(count).text, vec2(center.x + 14, center.y + 15),
                    (TextStyle){.size = 17, .color = UI_GOLD, .bold = true, .shadow = true});
        shown++;
    }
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
