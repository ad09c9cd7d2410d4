#include "app/screens/codex/build_page.h"

#include "app/screens/codex/parts.h"
#include "app/widgets/descent_marks.h"
#include "app/widgets/upgrade_card.h"
#include "app/widgets/widgets.h"
#include "content/ship/combination.h"
#include "profile/career/locks.h"

#define CARD_WIDTH 320.0f
#define PAD 18.0f
#define ROW 34.0f

static Phrase unmet_hint(const App *app, const CodexEntry *entry) {
    if (entry->locked)
        return lock_hint(app->profile, app->language, LOCK_UPGRADE, entry->name);
    return TR_WITH(app->language, "{1}",
                   tr_name(app->language, "codex.unmet", SORTS[entry->kind.sort].heading));
}

// The feats screen names what is locked, so that name is no secret.
void unmet_card_draw(App *app, const CodexEntry *entry, Aabb area) {
    const Vec2 middle = {ui_center(area).x, area.min.y + 160};
    const float width = area.max.x - area.min.x - 2 * PAD;
    ui_panel(app->ui, area);
    draw_glow(app->canvas, middle, 155, ui_fade(app->ui, color_alpha(UI_MUTED, 0.55f)));
    entry_draw(app, entry, middle, min_float(0.42f * width, 200), 0);
    if (entry->locked)
        ui_sprite(app->ui, "ui/lock", middle, 48, UI_GOLD);
    ui_text(app->ui, entry->locked ? entry_title(app->language, entry).text : "???",
            vec2(middle.x, middle.y + 138),
            (TextStyle){28, UI_MUTED, ALIGN_CENTER, .bold = true, .max_width = width});
    widget_fitted_text(
        app, unmet_hint(app, entry).text,
        (Aabb){{area.min.x + PAD, middle.y + 170}, {area.max.x - PAD, area.max.y - PAD}}, 19,
        entry->locked ? UI_GOLD : UI_MUTED);
}

// An icon and a name. `named` tells the name of what has not been met.
static void draw_mention(App *app, const CodexEntry *entry, Aabb row, bool named) {
    const float size = row.max.y - row.min.y, y = ui_center(row).y;
    entry_draw(app, entry, vec2(row.min.x + size / 2, y), size, 0);
    if (entry->locked)
        ui_sprite(app->ui, "ui/lock", vec2(row.max.x - 9, y), 16, UI_GOLD);
    ui_text(app->ui,
            named || entry->met || entry->locked ? entry_title(app->language, entry).text : "???",
            vec2(row.min.x + size + 8, y),
            (TextStyle){.size = 18,
                        .color = entry->met ? entry_color(app->data.defs, entry) : UI_MUTED,
                        .max_width = row.max.x - row.min.x - size - 30});
}

static void draw_parts(App *app, const Catalogue *catalogue, int combination, int but, float height,
                       Aabb *room) {
    const CombinationDef *def = &catalogue->defs->combinations[combination];
    for (int i = 0; i < def->need_count && room->max.y - room->min.y >= height; i++) {
        const CodexEntry *part = catalogue_find(catalogue, (KindRef){SORT_UPGRADE, def->needs[i]});
        if (part && def->needs[i] != but)
            draw_mention(app, part, ui_cut_top(room, height), false);
    }
}

// The upgrade's card names a combination too, so the names are no secret.
static void draw_combinations(App *app, const Catalogue *catalogue, int upgrade, Aabb room) {
    const Shelf *shelf = &catalogue->shelves[SHELF_COMBINATIONS];
    codex_rule_draw(app, "codex.tab.combinations", ui_cut_top(&room, 20), UI_MUTED);
    const float top = room.min.y;
    for (int i = 0; i < shelf->count && room.max.y - room.min.y >= ROW; i++) {
        const int kind = shelf->items[i].kind.kind;
        if (!combination_needs(&catalogue->defs->combinations[kind], upgrade))
            continue;
        draw_mention(app, &shelf->items[i], ui_cut_top(&room, ROW), true);
        room.min.x += ROW;
        draw_parts(app, catalogue, kind, upgrade, 24, &room);
        room.min.x -= ROW;
    }
    if (room.min.y == top)
        fitted_paragraph_draw(app, app_text(app, "codex.no_combination"), room,
                              (TextStyle){.size = 17, .color = UI_FAINT});
}

static void draw_record(App *app, const CodexEntry *entry, Aabb *room) {
    const Reading readings[] = {{entry->kind.sort == SORT_UPGRADE ? "codex.picked" : "codex.formed",
                                 phrase_number(entry->tallies[TALLY_PICKED])},
                                {"codex.won_with", phrase_number(entry->tallies[TALLY_WON_WITH])}};
    codex_rule_draw(app, "codex.record", ui_cut_top(room, 20), UI_MUTED);
    readings_draw(app, readings, COUNT_OF(readings), ui_cut_top(room, 54), UI_GOLD);
    room->min.y += 8;
}

static void draw_upgrade(App *app, const Catalogue *catalogue, const CodexEntry *entry, Aabb card,
                         Aabb room) {
    static const Loadout BARE;
    upgrade_card_draw(app,
                      &(UpgradeCard){.defs = catalogue->defs,
                                     .loadout = &BARE,
                                     .upgrade = entry->kind.kind,
                                     .as_fitted = true},
                      card);
    if (entry->locked) // a Daily offers what is locked
        room.min.y += 10 + fitted_paragraph_draw(app, unmet_hint(app, entry).text,
                                                 (Aabb){room.min, {room.max.x, room.min.y + 90}},
                                                 (TextStyle){.size = 17, .color = UI_GOLD});
    draw_combinations(app, catalogue, entry->kind.kind, room);
}

void build_page_draw(App *app, const Catalogue *catalogue, const CodexEntry *entry, Aabb area) {
    const bool is_upgrade = entry->kind.sort == SORT_UPGRADE;
    if (is_upgrade && !entry->met) {
        unmet_card_draw(app, entry, area);
        return;
    }
    const Aabb card = ui_cut_left(&area, CARD_WIDTH);
    area.min.x += UI_GAP;
    Aabb room = aabb_grown(area, -PAD);
    ui_panel(app->ui, area);
    if (entry->met)
        draw_record(app, entry, &room);
    if (is_upgrade) {
        draw_upgrade(app, catalogue, entry, card, room);
        return;
    }
    if (entry->met)
        combination_card_draw(app, catalogue->defs, NULL, entry->kind.kind, card);
    else
        unmet_card_draw(app, entry, card);
    codex_rule_draw(app, "codex.parts", ui_cut_top(&room, 20), UI_MUTED);
    draw_parts(app, catalogue, entry->kind.kind, NO_KIND, 44, &room);
}
