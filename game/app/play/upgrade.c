#include "app/play/upgrade.h"

#include "app/screen_stack.h"
#include "app/widgets/widgets.h"
#include "modes/offer.h"
#include "profile/ship_text.h"

#define CARD_WIDTH 340.0f
#define CARD_PITCH 390.0f

typedef struct {
    PlayMenu menu;
    int player;
    Offer offer;
    Loadout loadout; // a copy, so that it does not change while the page eases out
} UpgradeMenu;

// The numbers take the room of a description that no language file gives.
static void draw_about(App *app, const UpgradeMenu *choice, int upgrade, Aabb area) {
    const Run *run = choice->menu.play->run;
    Text text = {0};
    if (ship_text_upgrade_about(app->language, &run->defs->upgrades[upgrade], &text))
        widget_fitted_text(app, text.data, ui_cut_top(&area, 60), 19, UI_MUTED);
    text_clear(&text);
    ship_text_gain(app->language, run->defs, &choice->loadout, (int)run->state.difficulty, upgrade,
                   &text);
    draw_rect(app->canvas, ui_box(area.min.x, area.min.y, area.max.x - area.min.x, 1),
              ui_fade(app->ui, UI_EDGE));
    area.min.y += 10;
    widget_fitted_text(app, text_string(&text), area, 20, UI_GOLD);
    text_free(&text);
}

static bool run_card(App *app, const UpgradeMenu *choice, int upgrade, Aabb area, Color color) {
    Ui *ui = app->ui;
    const UiItem item = ui_card(ui, area, color, true);
    const float x = ui_center(area).x, top = area.min.y;
    const Defs *defs = choice->menu.play->run->defs;
    const UpgradeDef *def = &defs->upgrades[upgrade];
    const int owned = loadout_fitted(&choice->loadout, defs, upgrade), most = def->stacks;
    draw_glow(app->canvas, vec2(x, top + 86), 90,
              ui_fade(ui, color_alpha(color, 0.08f + 0.27f * item.glow)));
    widget_upgrade(app, def, vec2(x, top + 86 - 6 * item.glow), 120);
    ui_text(
        ui, ship_text_name(app->language, "upgrade", def->name).text, vec2(x, top + 178),
        (TextStyle){
            .size = 30, .color = UI_TEXT, .align = ALIGN_CENTER, .bold = true, .max_width = 304});
    draw_about(app, choice, upgrade, ui_box(x - 152, top + 204, 304, 164));
    const int pips = min_int(most, 8);
    for (int i = 0; i < pips && most > 1; i++)
        ui_slant(ui, ui_box(x - 15 * (float)pips + 30 * (float)i + 3, area.max.y - 24, 24, 9),
                 i < owned ? color : (i == owned ? UI_GOLD : UI_EDGE));
    return item.activated;
}

static void run_frame(App *app, Screen *screen, float seconds) {
    (void)seconds;
    const UpgradeMenu *choice = (UpgradeMenu *)screen;
    Play *play = choice->menu.play;
    const Color color = palette_for(&app->profile->settings.look).players[choice->player];
    const bool crew = play->run->state.player_count > 1;
    const Phrase whose =
        TR_WITH(app->language, "upgrades.whose", phrase_number(choice->player + 1).text);
    ui_heading(app->ui, crew ? whose.text : app_text(app, "upgrades.title"),
               app_text(app, "upgrades.caption"));
    const float left = (UI_WIDTH - CARD_WIDTH - CARD_PITCH * (float)(choice->offer.count - 1)) / 2;
    for (int i = 0; i < choice->offer.count; i++) {
        const int upgrade = choice->offer.upgrades[i];
        const float drop = 40 * (1 - ui_arrival(app->ui, 2 * i));
        if (!run_card(app, choice, upgrade,
                      ui_box(left + CARD_PITCH * (float)i, 156 + drop, CARD_WIDTH, 396), color))
            continue;
        sounds_play_ui(app->audio, UI_SOUND_UPGRADE);
        run_choose(play->run, (Choice){CHOOSE_UPGRADE, choice->player, i});
        profile_keep_run(app->profile, play->run);
        play_request(app, play, PLAY_NEXT);
    }
    const Defs *defs = play->run->defs;
    widget_ship(app, &defs->ships[defs_ship_or_default(defs, choice->loadout.ship)], choice->player,
                vec2(UI_MARGIN + 26, 604), 46, 1);
    const Loadout fitted = loadout_as_fitted(&choice->loadout, defs);
    widget_loadout(app, defs, &fitted, ui_box(UI_MARGIN + 72, 582, 1048, 44));
    if (fitted.upgrade_count == 0)
        ui_text(app->ui, app_text(app, "upgrades.none"), vec2(UI_MARGIN + 72, 604),
                (TextStyle){.size = 19, .color = UI_MUTED});
    const UiPrompt prompts[] = {{UI_ACCEPT, app_text(app, "upgrades.take"), NULL},
                                {UI_BACK, app_text(app, "results.suspend"), NULL}};
    const bool is_kept = play_mode(play)->resume != RESUME_NEVER;
    ui_prompts(app->ui, prompts, is_kept ? 2 : 1);
    if (is_kept && ui_back(app->ui))
        play_request(app, play, PLAY_LEAVE);
}

// Ignores the other players' pads, unless the choosing player's own is unplugged.
static bool handle_event(App *app, Screen *screen, const SDL_Event *event, InputResult news) {
    (void)event;
    const int own = input_player_device(&app->input, ((UpgradeMenu *)screen)->player);
    return news.device >= FIRST_PAD && news.device != own && input_is_connected(&app->input, own);
}

static const ScreenType UPGRADE = {.name = "upgrade", .event = handle_event, .frame = run_frame};

void upgrade_open(App *app, Play *play) {
    UpgradeMenu *choice = NEW(UpgradeMenu);
    choice->menu.play = play;
    choice->player = run_chooser(play->run);
    choice->offer = run_offer(play->run, choice->player);
    choice->loadout = play->run->state.loadouts[choice->player];
    app_push(app, &choice->menu.screen, &UPGRADE);
}
