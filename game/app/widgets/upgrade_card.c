#include "app/widgets/upgrade_card.h"

#include "app/widgets/widgets.h"
#include "profile/ship_text.h"

Color rarity_color(Rarity rarity) {
    static const uint32_t COLORS[RARITY_COUNT] = {0xa9bbdau, 0x58e1ffu, 0xffc24du};
    return RGB(COLORS[rarity]);
}

static void draw_face(App *app, const UpgradeCard *card, Aabb area) {
    const UpgradeDef *def = &card->defs->upgrades[card->upgrade];
    area = aabb_grown(area, -14);
    area.max.y -= card->footer;
    const float icon = (area.max.y - area.min.y) / 4;
    widget_upgrade(app, def, ui_center(ui_cut_top(&area, icon)), icon);
    widget_fitted_text(app, ship_text_name(app->language, "upgrade", def->name).text,
                       ui_cut_top(&area, 32), 24, UI_TEXT);
    Text text = {0};
    ship_text_upgrade_about(app->language, def, &text);
    ship_text_gain(app->language, card->defs, card->loadout, (int)card->difficulty, card->upgrade,
                   &text);
    widget_fitted_text(app, text_string(&text), area, 18, UI_MUTED);
    text_free(&text);
}

UiItem upgrade_card(App *app, const UpgradeCard *card, Aabb area) {
    const Color color = rarity_color(card->defs->upgrades[card->upgrade].rarity);
    const UiItem item = ui_card(app->ui, area, color, !card->disabled);
    draw_face(app, card, area);
    return item;
}

void upgrade_card_draw(App *app, const UpgradeCard *card, Aabb area) {
    ui_panel(app->ui, area);
    draw_face(app, card, area);
}
