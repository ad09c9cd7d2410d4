// Victory: the end of the story and the whole run's tallies. The campaign's leads to the credits.
#include "app/play/play.h"

static void draw_totals(App *app, const Play *play, Aabb area) {
    const RunState *state = &play->run->state;
    ui_panel(app->ui, area);
    Aabb inside = aabb_grown(area, -28);
    const Aabb ships = ui_cut_top(&inside, 130);
    const Palette palette = palette_for(&app->profile->settings.look);
    for (int i = 0; i < state->player_count; i++) {
        const float x = ui_center(ships).x + 92 * ((float)i - (float)(state->player_count - 1) / 2);
        draw_glow(app->canvas, vec2(x, ships.min.y + 54), 76,
                  ui_fade(app->ui, color_alpha(palette.players[i], 0.3f)));
        parts_ship(app, i, vec2(x, ships.min.y + 54), 80, 1);
    }
    parts_stat(app, ui_cut_top(&inside, 40),
               app_text(app, state->assisted ? "ending.assisted" : "ui.score"),
               phrase_number(state->score).text);
    parts_stat(app, ui_cut_top(&inside, 40), app_text(app, "ui.time"),
               phrase_time(state->ticks).text);
    parts_stat(app, ui_cut_top(&inside, 40), app_text(app, "results.kills"),
               phrase_number(state->kills).text);
    parts_stat(app, ui_cut_top(&inside, 40), app_text(app, "results.damage"),
               phrase_number(state->damage_taken).text);
    parts_stat(app, ui_cut_top(&inside, 40), app_text(app, "ending.deaths"),
               phrase_number(state->deaths).text);
    parts_stat(app, ui_cut_top(&inside, 40), app_text(app, "ui.difficulty"),
               tr_name(app->language, "difficulty", DIFFICULTY_NAMES[state->difficulty]));
}

static void run_frame(App *app, Screen *screen, float seconds) {
    (void)seconds;
    static const char *const STORY[] = {"ending.story.1", "ending.story.2", "ending.story.3"};
    Play *play = ((PlayMenu *)screen)->play;
    Ui *ui = app->ui;
    const bool campaign = play->before.mode == MODE_CAMPAIGN;
    audio_play_music(app->audio, "title");
    audio_muffle_music(app->audio, false);
    ui_text(ui, tr_name(app->language, "mode", MODE_NAMES[play->before.mode]), vec2(UI_MARGIN, 112),
            (TextStyle){.size = 22, .color = UI_ACCENT, .bold = true});
    ui_text(ui, app_text(app, "ending.title"), vec2(UI_MARGIN, 166),
            (TextStyle){.size = 72, .color = UI_GOLD, .bold = true, .max_width = 600});
    float y = 236;
    for (int i = 0; i < (campaign ? COUNT_OF(STORY) : 1); i++) {
        const float shown = ui_ease(ui_age(ui) - 0.9f * (float)i);
        if (shown < 1)
            app->idle = 0;
        y += 18 +
             ui_paragraph(
                 ui, app_text(app, campaign ? STORY[i] : "ending.rush"), vec2(UI_MARGIN, y),
                 (TextStyle){.size = 22, .color = color_alpha(UI_TEXT, shown), .max_width = 610});
    }
    draw_totals(app, play, ui_box(760, 120, 440, 472));
    const UiButton button = {.label = app_text(app, campaign ? "title.credits" : "play.leave"),
                             .bare = true};
    if (ui_button_with(ui, ui_box(UI_MARGIN + 6, 556, 260, 48), button).activated || ui_back(ui)) {
        app_pop_to(app, app->screens.open.items[0]);
        if (campaign)
            credits_open(app);
    }
}

static const ScreenType ENDING = {.name = "ending", .frame = run_frame};

void ending_open(App *app, Play *play) {
    play_push_menu(app, play, &ENDING);
}
