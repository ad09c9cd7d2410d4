#include "app/play/hangar.h"

#include "app/chosen_ships.h"
#include "app/play/hangar_cards.h"
#include "app/screen_stack.h"
#include "profile/ship_text.h"

enum { NO_LESSON = -1, MOST_PROMPTS = 6 };

typedef struct {
    Screen screen;
    Play *play;
    PlayAction then;
    HangarView view;
    Hash listed;            // of the definitions that the view is from, since they may be reloaded
    int flown[MAX_PLAYERS]; // the kinds as it opened
    int offered;            // the kind whose lesson it is asking about, or NO_LESSON
    bool is_done;           // it only waits for a lesson to end
} Hangar;

static const Defs *defs_of(const App *app, const Play *play) {
    return play ? play_world(play)->defs : app->data.defs;
}

static int crew_size(const App *app, const Play *play) {
    return play ? play_world(play)->setup.player_count : input_player_count(&app->input);
}

static const ShipDef *ship_of(const App *app, const Play *play, int player) {
    return play ? ship_def(play_world(play), player) : chosen_ship(app, player);
}

bool hangar_is_open_to(const App *app, const Play *play) {
    if (campaign_ships(&app->data.pack->campaign, defs_of(app, play)).count < 2 ||
        (play && play->stage.level->ship != NO_KIND && play_mode(play)->single_level))
        return false;
    return !play || !play->run ||
           (!play->is_lesson &&
            (run_may_change_ships(&play->run->state) || run_is_over(play->run)));
}

static void list_ships(const App *app, Hangar *hangar) {
    HangarView *view = &hangar->view;
    view->defs = defs_of(app, hangar->play);
    view->choice = campaign_ships(&app->data.pack->campaign, view->defs);
    const Hash listed = hash_string(HASH_START, text_string(&view->defs->source));
    if (listed == hangar->listed)
        return;
    hangar->listed = listed;
    for (int player = 0; player < view->player_count; player++)
        view->kinds[player] = hangar->flown[player] =
            (int)(ship_of(app, hangar->play, player) - view->defs->ships);
    hangar_view_survey(app, view);
    if (hangar_view_is_showroom(view))
        hangar->screen.page.focus = max_int(ship_choice_find(&view->choice, view->kinds[0]), 0);
    hangar->offered = NO_LESSON;
}

static bool has_changed(const Hangar *hangar) {
    return memcmp(hangar->flown, hangar->view.kinds, sizeof hangar->flown) != 0;
}

static void fit_ship(App *app, Play *play, int player, const char *ship) {
    if (play && level_has_own_ships(play->stage.level))
        string_set(app->ships[player], NAME_SIZE, ship);
    else
        chosen_ship_remember(app, player, ship);
    if (!play || !play->run)
        return;
    RunState *const states[] = {&play->run->state, &play->before, &play->after_win};
    for (int i = 0; i < COUNT_OF(states); i++)
        string_set(states[i]->loadouts[player].ship, NAME_SIZE, ship);
}

static void leave(App *app, const Hangar *hangar) {
    if (hangar->play && has_changed(hangar))
        play_request(app, hangar->play, hangar->then);
    else
        app_pop(app);
}

static bool fly_lesson(App *app, const Hangar *hangar, int kind) {
    const char *ship = hangar->view.defs->ships[kind].name;
    char *path = hangar_lesson_path(app, ship);
    if (hangar->view.ships[kind].is_open)
        save_offer_lesson(&app->profile->save, ship);
    profile_write(app->profile);
    const bool opened = app->routes.open_lesson(app, path, ship);
    free(path);
    return opened;
}

// A crew may have chosen several ships that are new to it, so this is called after each offer too.
static void offer_or_leave(App *app, Hangar *hangar) {
    const HangarView *view = &hangar->view;
    hangar->offered = NO_LESSON;
    for (int player = 0; player < view->player_count && hangar->offered == NO_LESSON; player++) {
        const int kind = view->kinds[player];
        if (kind != hangar->flown[player] && view->ships[kind].has_lesson &&
            save_offer_lesson(&app->profile->save, view->defs->ships[kind].name))
            hangar->offered = kind;
    }
    profile_write(app->profile);
    if (hangar->offered == NO_LESSON)
        leave(app, hangar);
}

static bool all_are_open(const HangarView *view) {
    bool open = true;
    for (int player = 0; player < view->player_count; player++)
        open &= view->ships[view->kinds[player]].is_open;
    return open;
}

// A player who is looking at a locked ship keeps the old one.
static void finish(App *app, Hangar *hangar) {
    HangarView *view = &hangar->view;
    for (int player = 0; player < view->player_count; player++) {
        if (!view->ships[view->kinds[player]].is_open)
            view->kinds[player] = hangar->flown[player];
        if (view->kinds[player] != hangar->flown[player])
            fit_ship(app, hangar->play, player, view->defs->ships[view->kinds[player]].name);
    }
    offer_or_leave(app, hangar);
}

static void offer_lesson(App *app, Hangar *hangar) {
    const int kind = hangar->offered;
    const Phrase name = ship_text_name(app->language, "ship", hangar->view.defs->ships[kind].name);
    const Phrase title = TR_WITH(app->language, "hangar.offer", name.text);
    const int answer = ui_dialog(
        app->ui, (UiDialog){title.text,
                            app_text(app, "hangar.offer.text"),
                            {app_text(app, "hangar.lesson"), app_text(app, "hangar.not_now")},
                            0});
    if (answer == UI_UNANSWERED)
        return;
    hangar->offered = NO_LESSON;
    hangar->is_done = true;
    if (answer != 0 || !fly_lesson(app, hangar, kind))
        offer_or_leave(app, hangar);
}

// In the showroom, up and down go between the ship and the paint that are chosen. On a card they
// change that player's paint.
static void move_vertically(App *app, Hangar *hangar) {
    const HangarView *view = &hangar->view;
    int *focus = &hangar->screen.page.focus;
    const int step = ui_take(app->ui, UI_DOWN) - ui_take(app->ui, UI_UP);
    if (step == 0)
        return;
    if (!hangar_view_is_showroom(view)) {
        hangar_paints_cycle(app, clamp_int(*focus, 0, view->player_count - 1), step);
        return;
    }
    *focus = *focus < view->choice.count
                 ? view->choice.count + app->profile->settings.look.paints[0]
                 : max_int(ship_choice_find(&view->choice, view->kinds[0]), 0);
    sounds_play_ui(app->audio, UI_SOUND_MOVE);
}

static void run_prompts(App *app, const HangarView *view, int shown, bool on_paints) {
    const HangarShip *ship = &view->ships[shown];
    const UiPrompt prompts[] = {
        {UI_RIGHT, app_text(app, "hangar.change"), on_paints ? "" : "← →"},
        {UI_DOWN, app_text(app, on_paints ? "hangar.to_ships" : "hangar.paint"), "↑ ↓"},
        {UI_ACCEPT, app_text(app, on_paints ? "hangar.wear" : "hangar.done"),
         on_paints || ship->is_open ? NULL : ""},
        {UI_BACK, app_text(app, "ui.back"),
         hangar_view_is_showroom(view) || !ship->is_open ? NULL : ""},
        {UI_NEXT_TAB, app_text(app, ship->is_open ? "hangar.lesson" : "hangar.try"),
         ship->has_lesson ? NULL : ""}};
    ui_prompts(app->ui, prompts, COUNT_OF(prompts));
}

static void run_frame(App *app, Screen *screen, float seconds) {
    (void)seconds;
    Hangar *hangar = (Hangar *)screen;
    HangarView *view = &hangar->view;
    Ui *ui = app->ui;
    list_ships(app, hangar);
    move_vertically(app, hangar);
    const bool showroom = hangar_view_is_showroom(view);
    const bool on_paints = showroom && screen->page.focus >= view->choice.count;
    const int shown =
        view->kinds[showroom ? 0 : clamp_int(screen->page.focus, 0, view->player_count - 1)];
    const bool has_lesson = view->ships[shown].has_lesson;
    ui_heading(ui, app_text(app, "hangar.title"), app_text(app, "hangar.caption"));
    run_prompts(app, view, shown, on_paints);
    const bool accepted = !on_paints && ui_take(ui, UI_ACCEPT);
    const bool clicked = hangar_view_run(app, view);
    if ((accepted || clicked) && !all_are_open(view))
        sounds_play_ui(app->audio, UI_SOUND_DENIED);
    else if (accepted || clicked || (!showroom && ui_back(ui)))
        finish(app, hangar);
    else if (ui_back(ui))
        app_pop(app);
    else if (has_lesson && ui_take(ui, UI_NEXT_TAB))
        fly_lesson(app, hangar, shown);
    if (hangar->offered != NO_LESSON)
        offer_lesson(app, hangar);
}

// A player's own keys or pad turn to that player's card. The pointer can reach any.
static bool handle_event(App *app, Screen *screen, const SDL_Event *event, InputResult news) {
    const HangarView *view = &((Hangar *)screen)->view;
    const int player = input_device_player(&app->input, news.device);
    if (view->player_count > 1 && player != NO_PLAYER && event->type != SDL_MOUSEMOTION &&
        player < view->player_count)
        screen->page.focus = player;
    return false;
}

static void resume(App *app, Screen *screen) {
    if (((Hangar *)screen)->is_done)
        offer_or_leave(app, (Hangar *)screen);
}

static const ScreenType HANGAR = {
    .name = "hangar", .event = handle_event, .frame = run_frame, .resume = resume};

void hangar_open(App *app, HangarRequest request) {
    const Play *play = request.play;
    Hangar *hangar = NEW(Hangar);
    hangar->play = request.play;
    hangar->then = request.then;
    HangarView *view = &hangar->view;
    view->player_count = crew_size(app, play);
    view->difficulty =
        play ? play_world(play)->setup.difficulty : app->profile->settings.difficulty;
    if (play && play->run && !play_mode(play)->one_life)
        request.level = play->stage.key;
    string_set(view->level, sizeof view->level, request.level ? request.level : "");
    app_push(app, &hangar->screen, &HANGAR);
}

Phrase hangar_label(const App *app, const Play *play) {
    return TR_WITH(app->language, crew_size(app, play) > 1 ? "hangar.open_crew" : "hangar.open",
                   ship_text_name(app->language, "ship", ship_of(app, play, 0)->name).text);
}

void hangar_prompts(App *app, const UiPrompt *prompts, int count, UiAction action,
                    HangarRequest request) {
    UiPrompt all[MOST_PROMPTS];
    count = min_int(count, MOST_PROMPTS - 1);
    memcpy(all, prompts, (size_t)count * sizeof *all);
    const bool is_open = hangar_is_open_to(app, request.play);
    const Phrase label = request.then == PLAY_RETRY ? TR_WITH(app->language, "hangar.retry", "")
                                                    : hangar_label(app, request.play);
    all[count] = (UiPrompt){action, label.text, NULL};
    ui_prompts(app->ui, all, count + is_open);
    if (is_open && ui_take(app->ui, action))
        hangar_open(app, request);
}
