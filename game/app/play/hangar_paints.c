#include "app/play/hangar_paints.h"

#include "app/chosen_paints.h"
#include "app/widgets/widgets.h"
#include "profile/career/locks.h"
#include "profile/career/paints.h"
#include "view/panels.h"

#define CAPTION_HEIGHT 30.0f

static bool is_open(const App *app, int paint) {
    return lock_is_open(app->profile, LOCK_PAINT, PAINTS[paint].name);
}

const char *hangar_paint_name(const App *app, int paint) {
    return tr_name(app->language, "paint", PAINTS[paint].name);
}

static void choose(App *app, int player, int paint) {
    sounds_play_ui(app->audio, is_open(app, paint) ? UI_SOUND_ADJUST : UI_SOUND_DENIED);
    if (!is_open(app, paint))
        return;
    chosen_paint_remember(app, player, paint);
    profile_write(app->profile);
}

void hangar_paints_cycle(App *app, int player, int step) {
    int paint = app->profile->settings.look.paints[player];
    do
        paint = (paint + step + PAINT_COUNT) % PAINT_COUNT;
    while (!is_open(app, paint));
    choose(app, player, paint);
}

static UiItem run_swatch(App *app, const ShipDef *ship, int paint, Aabb area) {
    const UiItem item = ui_item(app->ui, area, true);
    const bool worn = paint == app->profile->settings.look.paints[0], open = is_open(app, paint);
    draw_cut_panel(app->canvas, area, 7, ui_fade(app->ui, color_mix(UI_INK, UI_RAISED, item.glow)),
                   ui_fade(app->ui, color_mix(worn ? UI_GOLD : UI_RAISED, UI_ACCENT, item.glow)));
    widget_painted_ship(app, ship, (Livery){.paint = paint}, ui_center(area), 40,
                        open ? 1 : 0.22f + 0.3f * item.glow);
    if (worn)
        ui_slant(app->ui, ui_box(area.min.x + 12, area.max.y + 3, area.max.x - area.min.x - 24, 3),
                 UI_GOLD);
    if (!open)
        ui_sprite(app->ui, "ui/lock", vec2(area.max.x - 11, area.max.y - 12), 16, UI_MUTED);
    if (item.activated)
        choose(app, 0, paint);
    return item;
}

static void draw_caption(App *app, int paint, Aabb line) {
    const float y = ui_center(line).y;
    const Reward reward = {LOCK_PAINT, PAINTS[paint].name};
    const float taken =
        ui_text(app->ui, reward_label(app->language, reward).text, vec2(line.min.x, y),
                (TextStyle){.size = 19, .color = UI_TEXT, .bold = true});
    ui_text(app->ui, lock_hint(app->profile, app->language, LOCK_PAINT, reward.name).text,
            vec2(line.min.x + taken + 18, y),
            (TextStyle){
                .size = 18, .color = UI_GOLD, .max_width = line.max.x - line.min.x - taken - 18});
}

int hangar_paints_run(App *app, const ShipDef *ship, Aabb area) {
    const Aabb caption = ui_cut_top(&area, CAPTION_HEIGHT - UI_GAP);
    const float width = (area.max.x - area.min.x + UI_GAP) / PAINT_COUNT - UI_GAP;
    int focused = NO_PAINT;
    for (int paint = 0; paint < PAINT_COUNT; paint++)
        if (run_swatch(app, ship, paint, ui_cut_left(&area, width)).focused)
            focused = paint;
    draw_caption(app, focused == NO_PAINT ? app->profile->settings.look.paints[0] : focused,
                 caption);
    return focused;
}
