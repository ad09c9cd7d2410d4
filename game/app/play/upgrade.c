#include "app/play/upgrade.h"

#include "app/play/build_sheet.h"
#include "app/play/combination_formed.h"
#include "app/screen_stack.h"
#include "app/widgets/card_frame.h"
#include "app/widgets/upgrade_card.h"
#include "app/widgets/widgets.h"
#include "modes/offer.h"

#define CARDS_WIDTH (UI_WIDTH - 2 * UI_MARGIN)
#define FOOT_Y 628.0f

// In seconds.
#define GUARD 0.4f // a press this early was meant for the page before, which may close by itself
#define DEAL_STEP 0.07f
#define DEAL_TIME 0.25f
#define FLOURISH_FROM 0.25f
#define FLOURISH_STEP 0.16f
#define FLOURISH_TIME 0.65f

typedef struct {
    PlayMenu menu;
    int player;
    const Defs *defs; // of the offer: a reload deals it again

    // These are copies, so that they do not change while the page eases out.
    Offer offer;
    Loadout loadout;
    Rerolls rerolls;
    Rarity least;

    float dealt; // seconds ago
    bool picked;
} UpgradeMenu;

Aabb upgrade_card_place(int index, int count) {
    const float gap = count > OFFER_SIZE ? 20 : 40;
    const float pitch = min_float((CARDS_WIDTH + gap) / (float)count, 386);
    const float left = (UI_WIDTH + gap - pitch * (float)count) / 2;
    return ui_box(left + pitch * (float)index, 134, pitch - gap, 458);
}

static void deal(App *app, UpgradeMenu *choice) {
    const Run *run = choice->menu.play->run;
    choice->defs = run->defs;
    choice->offer = run_offer(run, choice->player);
    choice->loadout = run_loadout(run, choice->player);
    choice->rerolls = run_rerolls(run, choice->player);
    choice->least = run->state.least_rarity;
    choice->dealt = 0;
    for (int i = 0; i < choice->offer.count; i++)
        career_meet(&app->profile->save.career, run->defs,
                    (KindRef){SORT_UPGRADE, choice->offer.upgrades[i]});
    sounds_play_ui(app->audio, UI_SOUND_DEAL);
}

static void pick(App *app, UpgradeMenu *choice, int index) {
    Play *play = choice->menu.play;
    sounds_play_ui(app->audio, UI_SOUND_UPGRADE);
    run_choose(play->run, (Choice){CHOOSE_UPGRADE, choice->player, index});
    profile_keep_run(app->profile, play->run);
    choice->picked = true;
    if (!combination_formed_open(app, play, choice->player, &choice->loadout))
        play_request(app, play, PLAY_NEXT);
}

static void reroll(App *app, UpgradeMenu *choice) {
    Run *run = choice->menu.play->run;
    if (!run_choose(run, (Choice){CHOOSE_REROLL, choice->player, 0})) {
        sounds_play_ui(app->audio, UI_SOUND_DENIED);
        return;
    }
    profile_keep_run(app->profile, run);
    deal(app, choice);
    choice->menu.screen.page.focus = 0;
}

static void flourish(App *app, const UpgradeMenu *choice, int index, float seconds) {
    const Rarity rarity = choice->defs->upgrades[choice->offer.upgrades[index]].rarity;
    const float since = choice->dealt - FLOURISH_FROM - FLOURISH_STEP * (float)index;
    if (rarity == RARITY_COMMON)
        return;
    if (since >= 0 && since < seconds)
        sounds_play_ui(app->audio, rarity == RARITY_RARE ? UI_SOUND_RARE : UI_SOUND_PROTOTYPE);
    card_frame_flourish(app, upgrade_card_place(index, choice->offer.count), rarity_color(rarity),
                        rarity == RARITY_RARE ? 16 : 48, since / FLOURISH_TIME);
}

static void run_cards(App *app, UpgradeMenu *choice, float seconds) {
    const RunState *state = &choice->menu.play->run->state;
    for (int i = 0; i < choice->offer.count; i++) {
        const float drop = 40 * (1 - ui_ease((choice->dealt - DEAL_STEP * (float)i) / DEAL_TIME));
        Aabb area = upgrade_card_place(i, choice->offer.count);
        area.min.y += drop;
        area.max.y += drop;
        const UpgradeCard card = {.defs = choice->defs,
                                  .loadout = &choice->loadout,
                                  .difficulty = state->difficulty,
                                  .run = state,
                                  .upgrade = choice->offer.upgrades[i]};
        if (upgrade_card(app, &card, area).activated && choice->dealt >= GUARD)
            pick(app, choice, i);
    }
    for (int i = 0; i < choice->offer.count; i++)
        flourish(app, choice, i, seconds);
}

static void draw_ship(App *app, const UpgradeMenu *choice) {
    const Defs *defs = choice->defs;
    widget_ship(app, &defs->ships[defs_ship_or_default(defs, choice->loadout.ship)], choice->player,
                vec2(UI_MARGIN + 26, FOOT_Y), 46, 1);
    const Loadout fitted = loadout_as_fitted(&choice->loadout, defs);
    widget_loadout(app, defs, &fitted, ui_box(UI_MARGIN + 66, FOOT_Y - 21, 780, 48));
    if (fitted.upgrade_count == 0)
        ui_text(app->ui, app_text(app, "upgrades.none"), vec2(UI_MARGIN + 72, FOOT_Y),
                (TextStyle){.size = 19, .color = UI_MUTED});
}

static bool run_reroll_button(App *app, const UpgradeMenu *choice) {
    const Rerolls *left = &choice->rerolls;
    const Phrase count =
        TR_WITH(app->language, left->free > 0 ? "cards.rerolls.free" : "cards.rerolls",
                phrase_number(left->kept).text, phrase_number(left->free).text);
    const Aabb area = ui_box(UI_WIDTH - UI_MARGIN - 260, FOOT_Y - UI_ROW / 2, 260, UI_ROW);
    return ui_button_with(app->ui, area,
                          (UiButton){.label = app_text(app, "cards.reroll"),
                                     .detail = count.text,
                                     .icon = "ui/reroll",
                                     .disabled = !left->possible})
        .activated;
}

static void draw_heading(App *app, const UpgradeMenu *choice) {
    static const char *const CAPTIONS[RARITY_COUNT] = {"upgrades.caption", "cards.caption.rare",
                                                       "cards.caption.prototype"};
    const bool crew = choice->menu.play->run->state.player_count > 1;
    const Phrase whose =
        TR_WITH(app->language, "upgrades.whose", phrase_number(choice->player + 1).text);
    ui_heading(app->ui, crew ? whose.text : app_text(app, "upgrades.title"),
               app_text(app, CAPTIONS[choice->least]));
    if (crew)
        draw_rect(
            app->canvas, ui_box(UI_MARGIN, 115, CARDS_WIDTH, 4),
            ui_fade(app->ui, palette_for(&app->profile->settings.look).players[choice->player]));
}

static void run_prompts(App *app, const UpgradeMenu *choice) {
    Play *play = choice->menu.play;
    const bool is_kept = play_mode(play)->resume != RESUME_NEVER;
    UiPrompt prompts[4] = {{UI_ACCEPT, app_text(app, "upgrades.take"), NULL},
                           {UI_NEXT_TAB, app_text(app, "cards.build"), NULL}};
    int count = 2;
    if (choice->rerolls.possible)
        prompts[count++] = (UiPrompt){UI_PREVIOUS_TAB, app_text(app, "cards.reroll"), NULL};
    if (is_kept)
        prompts[count++] = (UiPrompt){UI_BACK, app_text(app, "results.suspend"), NULL};
    ui_prompts(app->ui, prompts, count);
    if (ui_take(app->ui, UI_NEXT_TAB))
        build_sheet_open(app, play, choice->player, false);
    if (is_kept && ui_back(app->ui))
        play_request(app, play, PLAY_LEAVE);
}

static void run_frame(App *app, Screen *screen, float seconds) {
    UpgradeMenu *choice = (UpgradeMenu *)screen;
    if (choice->defs != choice->menu.play->run->defs)
        deal(app, choice);
    choice->dealt += seconds;
    draw_heading(app, choice);
    run_cards(app, choice, seconds);
    draw_ship(app, choice);
    if (run_reroll_button(app, choice) || ui_take(app->ui, UI_PREVIOUS_TAB))
        reroll(app, choice);
    run_prompts(app, choice);
}

// After a combination has been shown, the run goes on.
static void resume(App *app, Screen *screen) {
    UpgradeMenu *choice = (UpgradeMenu *)screen;
    if (choice->picked)
        play_request(app, choice->menu.play, PLAY_NEXT);
}

// Ignores the other players' pads, unless the choosing player's own is unplugged.
static bool handle_event(App *app, Screen *screen, const SDL_Event *event, InputResult news) {
    (void)event;
    return play_is_other_pad(app, ((UpgradeMenu *)screen)->player, news);
}

static const ScreenType UPGRADE = {
    .name = "upgrade", .event = handle_event, .frame = run_frame, .resume = resume};

void upgrade_open(App *app, Play *play) {
    UpgradeMenu *choice = NEW(UpgradeMenu);
    choice->menu.play = play;
    choice->player = run_chooser(play->run);
    deal(app, choice);
    app_push(app, &choice->menu.screen, &UPGRADE);
}
