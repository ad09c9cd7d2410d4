#include "app/play/descent/deals_screen.h"

#include "app/play/build_sheet.h"
#include "app/play/combination_formed.h"
#include "app/play/descent/deal_card.h"
#include "app/play/descent/shaft.h"
#include "app/play/descent/ship_status.h"
#include "app/play/descent/speech.h"
#include "app/play/descent/wheel.h"
#include "app/screen_stack.h"
#include "app/widgets/card_frame.h"
#include "app/widgets/descent_marks.h"
#include "modes/descent/route.h"

// In seconds.
#define GUARD 0.4f // a press this soon after the page opened, or after a deal, is not meant
#define FLOURISH 0.6f
#define PARTING 1.1f
#define PARTING_AFTER_WHEEL 2.4f

enum { GREETINGS = 4, NO_DEAL = -1 };

typedef struct {
    const char *speaker;
    UiSound sound; // of a deal
} Host;

static const Host HOSTS[STOP_COUNT] = {[STOP_SHOP] = {"bolt", UI_SOUND_BUY},
                                       [STOP_REPAIR] = {"sato", UI_SOUND_MEND},
                                       [STOP_GAMBLE] = {"jackpot", UI_SOUND_BUY},
                                       [STOP_VAULT] = {"ines", UI_SOUND_PROTOTYPE}};

typedef struct {
    PlayMenu menu;
    int player;
    Stop stop;
    // A shallow copy for drawing. It lags while the wheel turns, and keeps the deals after the
    // player has left them.
    Run shown;
    DealRef offers[MAX_DEALS];
    RunState dealt; // after the last deal

    float purse;          // as displayed
    char line[NAME_SIZE]; // the end of the key of what the host says
    int focused;          // or NO_DEAL
    int taken;            // the last deal, or NO_DEAL
    float since;          // seconds since then, or since the page opened
    bool has_wheel, parting;
    Wheel wheel;
} DealsMenu;

static void say(App *app, DealsMenu *deals, const char *line) {
    string_set(deals->line, sizeof deals->line, line);
    sounds_play_voice(app->audio, &app->data.pack->campaign, HOSTS[deals->stop].speaker);
}

static void show_dealt(DealsMenu *deals) {
    deals->shown.state = deals->dealt;
    for (int i = 0; i < deals->dealt.descent.counters[deals->player].count; i++)
        deals->offers[i] = (DealRef){&deals->shown, deals->player, i,
                                     deal_refusal(&deals->shown, deals->player, i)};
}

static void take(App *app, DealsMenu *deals, int index) {
    Play *play = deals->menu.play;
    const Loadout before = play->run->state.loadouts[deals->player];
    if (!play_choose(app, play, (Choice){CHOOSE_DEAL, deals->player, index}))
        return;
    deals->dealt = play->run->state;
    deals->taken = index;
    deals->since = 0;
    sounds_play_ui(app->audio, HOSTS[deals->stop].sound);
    const DealState outcome = deals->dealt.descent.counters[deals->player].deals[index].state;
    deals->has_wheel = outcome != DEAL_TAKEN;
    deals->parting = deals->stop != STOP_SHOP;

    if (deals->has_wheel) {
        wheel_start(&deals->wheel, app, deals->offers[index], outcome == DEAL_WON);
        say(app, deals, "spin");
        return;
    }
    show_dealt(deals);
    say(app, deals, "done");
    combination_formed_open(app, play, deals->player, &before);
}

static void run_cards(App *app, DealsMenu *deals) {
    const int count = deals->shown.state.descent.counters[deals->player].count;
    int chosen = NO_DEAL;
    deals->focused = NO_DEAL;
    for (int i = 0; i < count; i++) {
        Aabb area = deal_card_place(i, count);
        const float drop = 30 * (1 - ui_arrival(app->ui, i));
        area.min.y += drop;
        area.max.y += drop;
        const UiItem item = deal_card(app, deals->offers[i], area);
        if (item.focused)
            deals->focused = i;
        if (item.activated)
            chosen = i;
    }
    if (deals->taken != NO_DEAL)
        card_frame_flourish(app, deal_card_place(deals->taken, count), stop_color(deals->stop), 24,
                            deals->since / FLOURISH);
    if (chosen != NO_DEAL && deals->since >= GUARD && !deals->parting)
        take(app, deals, chosen);
}

static void run_wheel(App *app, DealsMenu *deals, float seconds) {
    const bool hurried = deals->wheel.seconds < WHEEL_SECONDS && deals->since >= GUARD &&
                         ui_take(app->ui, UI_ACCEPT);
    if (!wheel_run(&deals->wheel, app, ui_box(324, 104, 916, 490),
                   hurried ? WHEEL_SECONDS - deals->wheel.seconds + seconds : seconds))
        return;
    show_dealt(deals);
    deals->since = 0;
    say(app, deals, deals->wheel.won ? "won" : "lost");
}

static void draw_heading(App *app, const DealsMenu *deals) {
    const Color color = stop_color(deals->stop);
    stop_draw(app, deals->stop, vec2(70, 56), 60, WHITE);
    float x = 112;
    x += 20 +
         ui_text(app->ui, stop_name(app, deals->stop), vec2(x, 56),
                 (TextStyle){
                     .size = 42, .color = color, .bold = true, .shadow = true, .max_width = 260});
    if (deals->shown.state.player_count > 1) {
        const Aabb tag = ui_box(x, 40, 200, 34);
        ui_slant(app->ui, tag, palette_for(&app->profile->settings.look).players[deals->player]);
        ui_text(app->ui,
                TR_WITH(app->language, "deals.whose", phrase_number(deals->player + 1).text).text,
                ui_center(tag),
                (TextStyle){.size = 20,
                            .color = UI_INK,
                            .align = ALIGN_CENTER,
                            .bold = true,
                            .max_width = 180});
        x = tag.max.x + 20;
    }
    ui_text(app->ui, tr_name(app->language, "deals.caption", STOP_NAMES[deals->stop]), vec2(x, 61),
            (TextStyle){.size = 19, .color = UI_TEXT, .shadow = true, .max_width = 1050 - x});
    const Aabb purse = ui_box(1070, 30, 170, 54);
    ui_panel(app->ui, purse);
    scrap_draw(app, phrase_number(round_int(deals->purse)).text, ui_center(purse),
               (TextStyle){.size = deals->purse < 100000 ? 32 : 22,
                           .color = SCRAP_COLOR,
                           .align = ALIGN_CENTER,
                           .bold = true});
}

// A weapon's card has no room to say what it does, so the host says it.
static Phrase host_line(const App *app, const DealsMenu *deals) {
    const Deal *deal = deals->focused == NO_DEAL ? NULL : deal_of(deals->offers[deals->focused]);
    const bool is_answering = deals->taken != NO_DEAL && deals->since < PARTING;
    if (deal && !is_answering && deal_weapon(deals->shown.defs, deal) != NO_KIND)
        return TR_WITH(app->language, "deals.weapon", tr_name(app->language, "weapon", deal->item),
                       about_text(app, "weapon", deal->item));
    char key[3 * NAME_SIZE];
    snprintf(key, sizeof key, "host.%s.%s", STOP_NAMES[deals->stop], deals->line);
    return TR_WITH(app->language, key, "");
}

static void draw_host(App *app, const DealsMenu *deals) {
    speech_draw(app, HOSTS[deals->stop].speaker, host_line(app, deals).text,
                ui_box(40, 104, 250, 490));
}

static void run_choices(App *app, DealsMenu *deals) {
    Play *play = deals->menu.play;
    const char *leave = app_text(app, deals->stop == STOP_SHOP ? "deals.leave" : "deals.pass");
    // The same key rerolls an offer of cards, so it must not throw away what is free.
    const bool has_key = deals->stop == STOP_SHOP || deals->stop == STOP_GAMBLE;
    UiPrompt prompts[4] = {{UI_ACCEPT, app_text(app, "ui.select"), NULL},
                           {UI_NEXT_TAB, app_text(app, "cards.build"), NULL}};
    int count = 2;
    if (has_key)
        prompts[count++] = (UiPrompt){UI_PREVIOUS_TAB, leave, NULL};
    prompts[count++] = (UiPrompt){UI_BACK, app_text(app, "results.suspend"), NULL};
    ui_prompts(app->ui, prompts, count);
    const bool leaves = ui_button(app->ui, ui_box(1020, 606, 220, 54), leave) ||
                        (has_key && ui_take(app->ui, UI_PREVIOUS_TAB));
    if (leaves && deals->since >= GUARD) {
        play_choose(app, play, (Choice){CHOOSE_LEAVE, deals->player, 0});
        play_request(app, play, PLAY_NEXT);
    } else if (ui_take(app->ui, UI_NEXT_TAB)) {
        build_sheet_open(app, play, deals->player, false);
    } else if (ui_back(app->ui)) {
        play_request(app, play, PLAY_LEAVE);
    }
}

// The page closes by itself, once the deal has been seen.
static void run_parting(App *app, const DealsMenu *deals) {
    app->idle = 0;
    const bool turning = deals->has_wheel && deals->wheel.seconds < WHEEL_SECONDS;
    const bool seen = deals->since >= (deals->has_wheel ? PARTING_AFTER_WHEEL : PARTING) ||
                      (deals->since >= GUARD && deals->has_wheel && ui_take(app->ui, UI_ACCEPT));
    if (!turning && seen && !stack_is_changing(&app->screens))
        play_request(app, deals->menu.play, PLAY_NEXT);
}

static void run_frame(App *app, Screen *screen, float seconds) {
    DealsMenu *deals = (DealsMenu *)screen;
    deals->since += seconds;
    deals->purse = lerp_float(deals->purse, (float)deals->shown.state.descent.scrap,
                              min_float(10 * seconds, 1));
    draw_heading(app, deals);
    if (deals->has_wheel)
        run_wheel(app, deals, seconds);
    else
        run_cards(app, deals);
    draw_host(app, deals);
    const Aabb strip = ui_box(40, 606, 968, 54);
    ui_panel(app->ui, strip);
    ship_status_draw_line(
        app, &deals->shown, deals->player,
        (Aabb){{strip.min.x + 14, strip.min.y + 7}, {strip.max.x - 8, strip.max.y - 7}});
    if (deals->parting)
        run_parting(app, deals);
    else
        run_choices(app, deals);
}

static bool draw_backdrop(App *app, Screen *screen, float seconds) {
    (void)seconds;
    const DealsMenu *deals = (DealsMenu *)screen;
    shaft_draw(
        app, &(Shaft){.theme = shaft_theme(&deals->shown, max_int(deals->shown.state.stage - 1, 0)),
                      .left = 22,
                      .right = UI_WIDTH - 22,
                      .light = stop_color(deals->stop)});
    return false;
}

static bool handle_event(App *app, Screen *screen, const SDL_Event *event, InputResult news) {
    (void)event;
    return play_is_other_pad(app, ((DealsMenu *)screen)->player, news);
}

static const ScreenType DEALS = {.name = "deals",
                                 .undimmed = true,
                                 .event = handle_event,
                                 .frame = run_frame,
                                 .backdrop = draw_backdrop};

void deals_leave_if_done(App *app, Play *play) {
    if (run_question(play->run) != QUESTION_DEALS)
        return;
    const int player = deals_player(play->run);
    const Counter *counter = &play->run->state.descent.counters[player];
    bool done = false;
    for (int i = 0; i < counter->count; i++)
        done |= counter->deals[i].state != DEAL_OPEN &&
                deal_def(counter->deals[i].type)->stop != STOP_SHOP;
    if (done)
        play_choose(app, play, (Choice){CHOOSE_LEAVE, player, 0});
}

void deals_open(App *app, Play *play) {
    const RunState *state = &play->run->state;
    DealsMenu *deals = NEW(DealsMenu);
    deals->menu.play = play;
    deals->player = deals_player(play->run);
    deals->stop = deal_def(state->descent.counters[deals->player].deals[0].type)->stop;
    deals->shown = *play->run;
    deals->dealt = *state;
    show_dealt(deals);
    career_meet_deals(&app->profile->save.career, play->run->defs,
                      &state->descent.counters[deals->player]);
    deals->purse = (float)state->descent.scrap;
    deals->taken = deals->focused = NO_DEAL;
    const int turn =
        (int)(state->seed % GREETINGS) + state->stage / LEVELS_PER_ZONE + deals->player;
    say(app, deals,
        deals_any_open(play->run, deals->player) ? phrase_number(turn % GREETINGS + 1).text
                                                 : "none");
    app_push(app, &deals->menu.screen, &DEALS);
}
