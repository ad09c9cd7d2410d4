#include "app/play/ending.h"

#include "app/play/victory_scene.h"
#include "app/screen_stack.h"
#include "app/screens/credits.h"

static void draw_totals(App *app, const Play *play, Aabb area) {
    const RunState *state = &play->run->state;
    Phrase difficulty;
    string_set(difficulty.text, sizeof difficulty.text,
               tr_name(app->language, "difficulty", DIFFICULTY_NAMES[state->difficulty]));
    const struct {
        const char *label;
        Phrase value;
    } totals[] = {
        {state->assisted ? "ending.assisted" : "ui.score", phrase_number(state->score)},
        {"ui.time", phrase_time(state->ticks)},
        {"results.kills", phrase_number(state->kills)},
        {"results.damage", phrase_number(state->damage_taken)},
        {"ending.deaths", phrase_number(state->deaths)},
        {"ui.difficulty", difficulty},
    };
    ui_panel(app->ui, area);
    const float width = (area.max.x - area.min.x) / (float)COUNT_OF(totals);
    for (int i = 0; i < COUNT_OF(totals); i++) {
        const float x = area.min.x + width * ((float)i + 0.5f);
        TextStyle style = {
            .size = 16, .color = UI_MUTED, .align = ALIGN_CENTER, .max_width = width - 20};
        ui_text(app->ui, app_text(app, totals[i].label), vec2(x, area.min.y + 24), style);
        style.size = 30;
        style.color = i == 0 ? UI_GOLD : UI_TEXT;
        style.bold = true;
        ui_text(app->ui, totals[i].value.text, vec2(x, area.min.y + 56), style);
    }
}

static void run_frame(App *app, Screen *screen, float seconds) {
    (void)seconds;
    Play *play = ((PlayMenu *)screen)->play;
    Ui *ui = app->ui;
    const ModeDef *mode = play_mode(play);
    audio_play_music(app->audio, "title");
    audio_muffle_music(app->audio, false);
    if (victory_scene_draw(app, play->run->state.player_count, mode->finale))
        app->idle = 0;
    ui_text(ui, tr_name(app->language, "mode", MODE_NAMES[play->before.mode]), vec2(UI_MARGIN, 84),
            (TextStyle){.size = 22, .color = UI_ACCENT, .bold = true});
    ui_text(ui, app_text(app, "ending.title"), vec2(UI_MARGIN, 138),
            (TextStyle){.size = 72, .color = UI_GOLD, .bold = true, .max_width = 600});
    float y = 200;
    for (int i = 0; i < MAX_ENDING_PARAGRAPHS && mode->ending_text[i]; i++) {
        const float shown = ui_ease(ui_age(ui) - 0.9f * (float)i);
        if (shown < 1)
            app->idle = 0;
        y += 18 + ui_paragraph(ui, app_text(app, mode->ending_text[i]), vec2(UI_MARGIN, y),
                               (TextStyle){.size = 22,
                                           .color = color_alpha(UI_TEXT, shown),
                                           .shadow = true,
                                           .max_width = 520});
    }
    draw_totals(app, play, ui_box(UI_MARGIN, 586, 1120, 86));
    const UiButton button = {.label = app_text(app, mode->finale ? "title.credits" : "play.leave"),
                             .bare = true};
    if (ui_button_with(ui, ui_box(UI_MARGIN + 6, 510, 260, 48), button).activated || ui_back(ui)) {
        app_pop_to(app, app->screens.open.items[0]);
        if (mode->finale)
            credits_open(app);
    }
}

// The page covers the window, so the level need not be drawn under it.
static bool draw_nothing(App *app, Screen *screen, float seconds) {
    (void)app;
    (void)screen;
    (void)seconds;
    return false;
}

static const ScreenType ENDING = {
    .name = "ending", .undimmed = true, .backdrop = draw_nothing, .frame = run_frame};

void ending_open(App *app, Play *play) {
    play_push_menu(app, play, &ENDING);
}
