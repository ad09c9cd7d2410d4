#include "app/play/pause.h"

#include "app/play/build_sheet.h"
#include "app/play/hangar.h"
#include "app/screen_stack.h"
#include "app/screens/options.h"
#include "app/widgets/descent_marks.h"
#include "app/widgets/labels.h"
#include "app/widgets/map_preview.h"
#include "app/widgets/roster.h"
#include "app/widgets/widgets.h"

typedef struct {
    PlayMenu menu;
    bool asks; // for confirmation, before ending a run with one life
    PlayAction asked;
} PauseMenu;

static void draw_controls(App *app, Aabb area) {
    static const struct {
        Control control;
        const char *label;
    } ROWS[] = {{CONTROL_MOVE_UP, "pause.move"},  {CONTROL_AIM_UP, "pause.aim"},
                {CONTROL_FIRE, "control.fire"},   {CONTROL_DASH, "control.dash"},
                {CONTROL_PULSE, "control.pulse"}, {CONTROL_SWAP, "control.swap"}};
    const int device = app->input.last_device;
    const float pitch = (area.max.y - area.min.y) / (float)COUNT_OF(ROWS);
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        Vec2 at = vec2(area.min.x, area.min.y + pitch * ((float)i + 0.5f));
        ui_text(app->ui, app_text(app, ROWS[i].label), at,
                (TextStyle){.size = 18, .color = UI_MUTED, .max_width = 124});
        at.x += 132;
        if (ROWS[i].control == CONTROL_AIM_UP && device == DEVICE_KEYBOARD)
            at.x += ui_keycap(app->ui, app_text(app, "play.mouse"), at) + UI_GAP;
        const Label key = label_control(app, device, ROWS[i].control);
        ui_keycap_within(app->ui, key.text[0] != '\0' ? key.text : "–", at, area.max.x + 12);
    }
}

static void draw_status(App *app, const Play *play, Aabb area) {
    ui_panel(app->ui, area);
    Aabb inside = aabb_grown(area, -22);
    const World *world = play_world(play);
    const Aabb map = ui_cut_top(&inside, inside.max.y - inside.min.y - 274);
    if (play->attempt.explores)
        map_preview_draw_explored(app, world, &play->attempt.explored, map);
    else
        map_preview_draw(app, world->level, world, map);
    widget_stat(app, ui_cut_top(&inside, 32), app_text(app, "ui.score"),
                phrase_number(world->progress.score).text);
    widget_stat(app, ui_cut_top(&inside, 32), app_text(app, "ui.time"),
                phrase_time(world_ticks(world)).text);
    inside.min.y += UI_GAP;
    draw_controls(app, ui_cut_top(&inside, 186));
}

// The menu shows the upgrades of the player whose device was used last.
static int shown_player(const App *app) {
    return max_int(input_device_player(&app->input, app->input.last_device), 0);
}

static bool has_upgrades(const Play *play) {
    const World *world = play_world(play);
    bool has = false;
    for (int player = 0; player < world->setup.player_count; player++) {
        const Loadout lent = level_lend_upgrades(world->level, &world->setup.loadouts[player]);
        has |= lent.upgrade_count > 0 || loadout_as_fitted(&lent, world->defs).upgrade_count > 0;
    }
    return has;
}

static void draw_roster(App *app, const Play *play, Aabb area) {
    const int player = shown_player(app);
    Roster roster;
    roster_gather(&roster, app, play_world(play), &play->before.loadouts[player]);
    const Aabb inside = aabb_grown(area, -18);
    const float height = roster_height(&roster, inside);
    if (height == 0)
        return;
    ui_panel(app->ui, (Aabb){area.min, {area.max.x, inside.min.y + height + 12}});
    roster_draw(app, &roster, inside);
}

static void draw_missing_pads(App *app, float y) {
    for (int player = 0; player < app->input.seat_count && app->input.seat_count > 1; player++) {
        if (input_is_connected(&app->input, app->input.seats[player]))
            continue;
        ui_text(app->ui, TR_WITH(app->language, "pad.lost", phrase_number(player + 1).text).text,
                vec2(UI_MARGIN, y), (TextStyle){.size = 19, .color = UI_BAD, .shadow = true});
        y += 26;
    }
}

static void restart_or_leave(App *app, PauseMenu *pause, PlayAction action) {
    pause->asked = action;
    pause->asks = play_mode(pause->menu.play)->one_life;
    if (!pause->asks)
        play_request(app, pause->menu.play, action);
}

static bool entry(App *app, Aabb *column, int *order, const char *key, const char *detail) {
    return widget_side_button(app, column, (*order)++,
                              (UiButton){.label = app_text(app, key), .detail = detail})
        .activated;
}

static void run_entries(App *app, PauseMenu *pause) {
    Play *play = pause->menu.play;
    const int device = app->input.last_device;
    const bool one_life = play_mode(play)->one_life;
    Aabb column = ui_box(UI_MARGIN, 286, 330, 0);
    int order = 0;
    if (entry(app, &column, &order, "pause.resume", NULL))
        play_request(app, play, PLAY_CONTINUE);
    if (entry(app, &column, &order, one_life ? play_again_key(play) : "results.retry", NULL))
        restart_or_leave(app, pause, PLAY_RETRY);
    if (has_upgrades(play) && entry(app, &column, &order, "cards.build", NULL))
        build_sheet_open(app, play, shown_player(app), true);
    if (entry(app, &column, &order, "control.hitboxes",
              label_control(app, device, CONTROL_HITBOXES).text))
        inspector_toggle(play->attempt.inspector);
    if (play_can_edit(play) &&
        entry(app, &column, &order, "pause.edit", label_control(app, device, CONTROL_EDITOR).text))
        play_request(app, play, PLAY_EDIT);
    if (entry(app, &column, &order, "title.options", NULL))
        options_open(app);
    if (entry(app, &column, &order, "play.leave", NULL))
        restart_or_leave(app, pause, PLAY_GIVE_UP);
    draw_missing_pads(app, column.min.y + 30);
}

static void ask(App *app, PauseMenu *pause) {
    const int answer =
        ui_dialog(app->ui, (UiDialog){app_text(app, "pause.end_run"),
                                      app_text(app, "pause.end_run.text"),
                                      {app_text(app, "pause.end_run"), app_text(app, "ui.cancel")},
                                      1});
    pause->asks = answer == UI_UNANSWERED;
    if (answer == 0)
        play_request(app, pause->menu.play, pause->asked);
}

static void run_strip(App *app, Play *play) {
    Aabb strip = ui_box(UI_WIDTH / 2 - 250, 596, 500, 56);
    ui_panel(app->ui, strip);
    strip = aabb_grown(strip, -8);
    ui_text(app->ui, app_text(app, "pause.title"), ui_center(ui_cut_left(&strip, 130)),
            (TextStyle){.size = 22, .color = UI_GOLD, .align = ALIGN_CENTER, .bold = true});
    if (ui_button(app->ui, ui_cut_left(&strip, 150), app_text(app, "pause.resume")))
        play_request(app, play, PLAY_CONTINUE);
    if (ui_button(app->ui, strip, app_text(app, "pause.hide_hitboxes")))
        inspector_toggle(play->attempt.inspector);
}

static void draw_unfocused(App *app) {
    const Aabb box = ui_box(UI_WIDTH / 2 - 100, 604, 200, 44);
    ui_panel(app->ui, box);
    ui_text(app->ui, app_text(app, "pause.title"), ui_center(box),
            (TextStyle){.size = 22, .color = UI_GOLD, .align = ALIGN_CENTER, .bold = true});
}

// With one life, a change of ship would end the run.
static void run_prompts(App *app, Play *play) {
    const UiPrompt prompts[] = {{UI_ACCEPT, app_text(app, "ui.select"), NULL},
                                {UI_BACK, app_text(app, "ui.back"), NULL}};
    if (play_mode(play)->one_life)
        ui_default_prompts(app->ui);
    else
        hangar_prompts(app, prompts, COUNT_OF(prompts), UI_PREVIOUS_TAB,
                       (HangarRequest){.play = play, .then = PLAY_RETRY});
}

static void run_frame(App *app, Screen *screen, float seconds) {
    (void)seconds;
    PauseMenu *pause = (PauseMenu *)screen;
    Play *play = pause->menu.play;
    Ui *ui = app->ui;
    if (app->input.unfocused) {
        draw_unfocused(app);
    } else if (inspector_is_shown(play->attempt.inspector)) {
        run_strip(app, play);
    } else {
        draw_rect(app->canvas, ui_screen(ui), ui_fade(ui, color_alpha(UI_INK, 0.45f)));
        widget_side_shade(app);
        ui_text(ui, app_text(app, "pause.title"), vec2(UI_MARGIN + 20, 190),
                (TextStyle){.size = 56, .color = UI_TEXT, .bold = true});
        ui_text(ui, label_level_title(app, play->stage.level, play->stage.path),
                vec2(UI_MARGIN + 22, 238),
                (TextStyle){.size = 22, .color = UI_GOLD, .max_width = 350});
        run_rules_draw(app, &play->before.descent, ui_box(UI_MARGIN + 18, 70, 350, 84));
        draw_roster(app, play, ui_box(466, 84, 400, 552));
        draw_status(app, play, ui_box(880, 84, 340, 552));
        run_entries(app, pause);
        run_prompts(app, play);
    }
    if (ui_back(ui))
        play_request(app, play, PLAY_CONTINUE);
    if (pause->asks)
        ask(app, pause);
}

static bool handle_event(App *app, Screen *screen, const SDL_Event *event, InputResult news) {
    Play *play = ((PlayMenu *)screen)->play;
    if (screen->page.modal)
        return false;
    if (news.controls & CONTROL_BIT(CONTROL_PAUSE))
        play_request(app, play, PLAY_CONTINUE);
    else if ((news.controls & CONTROL_BIT(CONTROL_EDITOR)) && play_can_edit(play))
        play_request(app, play, PLAY_EDIT);
    else
        return play_inspector_event(play, event, news);
    return true;
}

static const ScreenType PAUSE = {
    .name = "pause", .undimmed = true, .event = handle_event, .frame = run_frame};

void pause_open(App *app, Play *play) {
    PauseMenu *pause = NEW(PauseMenu);
    pause->menu.play = play;
    sounds_play_ui(app->audio, UI_SOUND_PAUSE);
    app_push(app, &pause->menu.screen, &PAUSE);
}
