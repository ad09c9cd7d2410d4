#include "app/play/build_sheet.h"

#include "app/screen_stack.h"
#include "app/widgets/upgrade_card.h"
#include "app/widgets/widgets.h"
#include "content/ship/build.h"
#include "content/ship/combination.h"
#include "modes/upgrade_use.h"
#include "profile/ship_text.h"

#define CELL_HEIGHT 46.0f

enum { COLUMNS = 3 };

typedef struct {
    PlayMenu menu;
    int player;
    bool in_level;
    UiScroll scroll;
} BuildSheet;

typedef enum { PART_FORMED, PART_UPGRADE, PART_RULE, PART_BEGUN, PART_SORT_COUNT } PartSort;

typedef struct {
    PartSort sort;
    int kind; // of upgrade or of combination
} Part;

typedef struct {
    const Defs *defs;
    Loadout loadout;
    Part parts[MAX_UPGRADES + MAX_KINDS]; // in the order of their sorts
    int count;
} ShownShip;

static bool is_combination(Part part) {
    return part.sort == PART_FORMED || part.sort == PART_BEGUN;
}

static bool is_begun(const ShownShip *ship, int combination) {
    const Defs *defs = ship->defs;
    const CombinationDef *def = &defs->combinations[combination];
    const int missing = combination_missing(defs, &ship->loadout, combination);
    const Trick trick = defs->ships[defs_ship_or_default(defs, ship->loadout.ship)].trick;
    bool begun = def->enabled && missing > 0 && missing < def->need_count;
    for (int i = 0; i < def->need_count; i++)
        begun &= upgrade_suits_trick(&defs->upgrades[def->needs[i]], trick);
    return begun;
}

static void gather(ShownShip *ship, const BuildSheet *sheet) {
    const Play *play = sheet->menu.play;
    const World *world = sheet->in_level ? play_world(play) : NULL;
    const Defs *defs = world ? world->defs : play->run->defs;
    ship->defs = defs;
    ship->loadout = world ? level_lend_upgrades(world->level, &world->setup.loadouts[sheet->player])
                          : run_loadout(play->run, sheet->player);
    ship->count = 0;
    for (int i = 0; i < defs->combination_count; i++)
        if (loadout_has_combination(defs, &ship->loadout, i))
            ship->parts[ship->count++] = (Part){PART_FORMED, i};
    const Loadout fitted = loadout_as_fitted(&ship->loadout, defs);
    for (int i = 0; i < fitted.upgrade_count; i++) {
        const int kind = defs_find_upgrade(defs, fitted.upgrades[i].name);
        if (kind != NO_KIND)
            ship->parts[ship->count++] = (Part){PART_UPGRADE, kind};
    }
    for (int i = 0; i < defs->upgrade_count; i++)
        if (defs->upgrades[i].rule && loadout_fitted(&ship->loadout, defs, i) > 0)
            ship->parts[ship->count++] = (Part){PART_RULE, i};
    for (int i = 0; i < defs->combination_count; i++)
        if (is_begun(ship, i))
            ship->parts[ship->count++] = (Part){PART_BEGUN, i};
}

static Phrase draw_icon(App *app, const ShownShip *ship, Part part, Vec2 at) {
    if (is_combination(part)) {
        const CombinationDef *def = &ship->defs->combinations[part.kind];
        const Phrase name = ship_text_name(app->language, "combination", def->name);
        widget_combination(app, def, at, 38, part.sort == PART_FORMED ? 1 : 0.55f);
        if (part.sort == PART_FORMED)
            return name;
        const int fitted =
            def->need_count - combination_missing(ship->defs, &ship->loadout, part.kind);
        return TR_WITH(app->language, "cards.progress", name.text, phrase_number(fitted).text,
                       phrase_number(def->need_count).text);
    }
    const UpgradeDef *def = &ship->defs->upgrades[part.kind];
    const Phrase name = ship_text_name(app->language, "upgrade", def->name);
    const int stacks = loadout_fitted(&ship->loadout, ship->defs, part.kind);
    widget_upgrade(app, def, at, 36);
    return stacks > 1
               ? TR_WITH(app->language, "briefing.stacks", name.text, phrase_number(stacks).text)
               : name;
}

static bool run_cell(App *app, const ShownShip *ship, Part part, Aabb cell) {
    const Color color = part.sort == PART_UPGRADE
                            ? rarity_color(ship->defs->upgrades[part.kind].rarity)
                            : (part.sort == PART_RULE ? UI_BAD : UI_GOLD);
    const UiItem item = ui_card(app->ui, cell, color, true);
    if (item.visible) {
        const float y = ui_center(cell).y;
        const Phrase name = draw_icon(app, ship, part, vec2(cell.min.x + 28, y));
        ui_text(app->ui, name.text, vec2(cell.min.x + 54, y),
                (TextStyle){.size = 18,
                            .color = part.sort == PART_BEGUN ? UI_MUTED
                                                             : color_mix(UI_TEXT, color, 0.6f),
                            .max_width = cell.max.x - cell.min.x - 62});
    }
    return ui_last_is_focused(app->ui);
}

// Returns the place of the part that has the focus.
static int run_list(App *app, BuildSheet *sheet, const ShownShip *ship) {
    static const char *const HEADINGS[PART_SORT_COUNT] = {"cards.combinations", "briefing.upgrades",
                                                          "cards.rules", "cards.begun"};
    ui_list_begin(app->ui, &sheet->scroll, ui_box(UI_MARGIN, 130, 740, 520));
    Aabb row = {0};
    int focused = 0, column = 0;
    for (int i = 0; i < ship->count; i++) {
        const Part part = ship->parts[i];
        if (i == 0 || part.sort != ship->parts[i - 1].sort) {
            const Aabb heading = ui_list_row(app->ui, 26);
            ui_text(app->ui, app_text(app, HEADINGS[part.sort]),
                    vec2(heading.min.x, heading.max.y - 10),
                    (TextStyle){.size = 17, .color = UI_MUTED});
            column = 0;
        }
        if (column == 0)
            row = ui_list_row(app->ui, CELL_HEIGHT);
        const float pitch = (row.max.x - row.min.x + UI_GAP) / COLUMNS;
        if (run_cell(
                app, ship, part,
                ui_box(row.min.x + pitch * (float)column, row.min.y, pitch - UI_GAP, CELL_HEIGHT)))
            focused = i;
        column = (column + 1) % COLUMNS;
    }
    ui_list_end(app->ui);
    return focused;
}

static void draw_card(App *app, const Play *play, const ShownShip *ship, Part part) {
    const Aabb area = ui_box(850, 140, 350, 500);
    if (!is_combination(part))
        upgrade_card_draw(app,
                          &(UpgradeCard){.defs = ship->defs,
                                         .loadout = &ship->loadout,
                                         .upgrade = part.kind,
                                         .as_fitted = true,
                                         .run = &play->before},
                          area);
    else
        combination_card_draw(app, ship->defs, &ship->loadout, part.kind, area);
}

static int crew_size(const BuildSheet *sheet) {
    const Play *play = sheet->menu.play;
    return sheet->in_level ? play_world(play)->setup.player_count : play->run->state.player_count;
}

static void run_frame(App *app, Screen *screen, float seconds) {
    (void)seconds;
    BuildSheet *sheet = (BuildSheet *)screen;
    Ui *ui = app->ui;
    const int crew = crew_size(sheet);
    const int step = ui_take(ui, UI_NEXT_TAB) - ui_take(ui, UI_PREVIOUS_TAB);
    if (step != 0 && crew > 1) {
        sheet->player = (sheet->player + step + crew) % crew;
        sheet->scroll = (UiScroll){0};
        screen->page.focus = 0;
        sounds_play_ui(app->audio, UI_SOUND_ADJUST);
    }
    ShownShip ship;
    gather(&ship, sheet);
    const ShipDef *def = &ship.defs->ships[defs_ship_or_default(ship.defs, ship.loadout.ship)];
    ui_heading(ui,
               TR_WITH(app->language, crew > 1 ? "cards.build.whose" : "cards.build",
                       phrase_number(sheet->player + 1).text)
                   .text,
               ship_text_name(app->language, "ship", def->name).text);
    if (ship.count > 0)
        draw_card(app, sheet->menu.play, &ship, ship.parts[run_list(app, sheet, &ship)]);
    else
        ui_text(ui, app_text(app, "upgrades.none"), vec2(UI_WIDTH / 2, UI_HEIGHT / 2),
                (TextStyle){.size = 26, .color = UI_MUTED, .align = ALIGN_CENTER});
    const UiPrompt prompts[] = {{UI_BACK, app_text(app, "ui.back"), NULL},
                                {UI_NEXT_TAB, app_text(app, "cards.next_player"), NULL}};
    ui_prompts(ui, prompts, crew > 1 ? 2 : 1);
    if (ui_back(ui))
        app_pop(app);
}

static const ScreenType BUILD_SHEET = {.name = "build", .frame = run_frame};

void build_sheet_open(App *app, Play *play, int player, bool in_level) {
    BuildSheet *sheet = NEW(BuildSheet);
    sheet->menu.play = play;
    sheet->in_level = in_level;
    sheet->player = min_int(player, crew_size(sheet) - 1);
    app_push(app, &sheet->menu.screen, &BUILD_SHEET);
}
