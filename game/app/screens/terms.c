#include "app/screens/terms.h"

#include "app/play/play_screen.h"
#include "app/screen_stack.h"
#include "app/screens/run_choice.h"
#include "app/widgets/descent_marks.h"
#include "app/widgets/labels.h"
#include "app/widgets/widgets.h"
#include "modes/descent/terms.h"

#define LADDER_LEFT 460.0f
#define ROW_PITCH 47.0f

typedef struct {
    Screen screen;
    Mode mode;
    int step;    // that is shown
    bool asking; // whether a new run may end the suspended one
} TermsMenu;

static int hardest_open(const App *app) {
    const Profile *profile = app->profile;
    return profile->settings.open_everything || profile->locks_lifted
               ? HARDEST_TERMS
               : save_open_terms(&profile->save, profile->settings.difficulty);
}

static const RunState *suspended_run(const App *app, Mode mode) {
    return save_run(&app->profile->save, mode, app->profile->settings.difficulty);
}

static Color step_color(int step) {
    return step == 0 ? UI_ACCENT : color_mix(UI_GOLD, RGB(0xff5040u), (float)step / HARDEST_TERMS);
}

// The run takes this menu's place, so leaving it leads to the menu before.
static void start(App *app, RunState state) {
    app_pop(app);
    play_open(app, &(PlayRequest){.state = state});
}

static void start_new(App *app, const TermsMenu *menu) {
    RunState state = play_new_run(app, menu->mode);
    state.descent.terms = menu->step;
    start(app, state);
}

static void draw_step(App *app, int step, bool included, Aabb area) {
    const bool open = step <= hardest_open(app);
    const float y = ui_center(area).y;
    const Aabb tag = ui_box(area.min.x + 12, y - 14, 46, 28);
    ui_slant(app->ui, tag, included ? step_color(step) : UI_RAISED);
    ui_text(app->ui, phrase_number(step).text, ui_center(tag),
            (TextStyle){.size = 19,
                        .color = included ? UI_INK : UI_MUTED,
                        .align = ALIGN_CENTER,
                        .bold = true});
    const Phrase name =
        step == 0 ? TR_WITH(app->language, "terms.standard", "") : rule_name(app, TERMS[step - 1]);
    ui_text(app->ui, name.text, vec2(area.min.x + 72, y),
            (TextStyle){.size = 20,
                        .color = open || included ? UI_TEXT : UI_FAINT,
                        .bold = true,
                        .max_width = 160});
    ui_text(app->ui,
            step == 0 ? app_text(app, "terms.standard.about")
                      : about_text(app, "upgrade", TERMS[step - 1]),
            vec2(area.min.x + 240, y),
            (TextStyle){.size = 17,
                        .color = included ? UI_TEXT : (open ? UI_MUTED : UI_FAINT),
                        .max_width = 456});
    if (!open)
        ui_sprite(app->ui, "ui/lock", vec2(area.max.x - 24, y), 22, WHITE);
}

static void run_ladder(App *app, TermsMenu *menu) {
    for (int step = 0; step <= HARDEST_TERMS; step++) {
        const Aabb area = ui_box(LADDER_LEFT, 136 + ROW_PITCH * (float)step,
                                 UI_WIDTH - UI_MARGIN - LADDER_LEFT, ROW_PITCH - 4);
        const UiItem item = ui_card(app->ui, area, step_color(step), true);
        if ((item.focused || item.activated) && !menu->asking)
            menu->step = step;
        draw_step(app, step, step == menu->step || (step > 0 && step < menu->step), area);
        if (item.activated && step > hardest_open(app))
            sounds_play_ui(app->audio, UI_SOUND_DENIED);
        else if (item.activated && suspended_run(app, menu->mode))
            menu->asking = true;
        else if (item.activated)
            start_new(app, menu);
    }
}

static void draw_chosen(App *app, const TermsMenu *menu, Aabb area) {
    const int step = menu->step;
    const bool open = step <= hardest_open(app);
    const Vec2 emblem = {ui_center(area).x, ui_center(area).y - 90};
    ui_panel(app->ui, area);
    draw_glow(app->canvas, emblem, 130,
              ui_fade(app->ui, color_alpha(step_color(step), open ? 0.35f : 0.1f)));
    ui_sprite(app->ui, step == 0 ? "ui/mode_descent" : "ui/terms", emblem, 140,
              open ? WHITE : UI_FAINT);
    ui_text(app->ui,
            TR_WITH(app->language, step == 0 ? "terms.standard" : "terms.step",
                    phrase_number(step).text)
                .text,
            vec2(emblem.x, emblem.y + 104),
            (TextStyle){.size = 40,
                        .color = step_color(step),
                        .align = ALIGN_CENTER,
                        .bold = true,
                        .max_width = 320});
    const char *key =
        !open                   ? (step == 1 ? "terms.locked.first" : "terms.locked")
        : step == HARDEST_TERMS ? "terms.hardest"
        : step == save_open_terms(&app->profile->save, app->profile->settings.difficulty)
            ? "terms.opens"
            : "terms.includes";
    const Phrase note = TR_WITH(
        app->language, key, phrase_number(open ? step + 1 : step - 1).text,
        tr_name(app->language, "difficulty", DIFFICULTY_NAMES[app->profile->settings.difficulty]));
    widget_fitted_text(app, note.text,
                       ui_box(area.min.x + 24, emblem.y + 140, area.max.x - area.min.x - 48, 120),
                       20, open ? UI_TEXT : UI_GOLD);
}

static void run_resume(App *app, const RunState *run, Aabb area) {
    const UiItem item = ui_card(app->ui, area, UI_GOLD, true);
    const float left = area.min.x + 22;
    ui_text(app->ui, app_text(app, "modes.resume"), vec2(left, area.min.y + 32),
            (TextStyle){.size = 30, .color = UI_GOLD, .bold = true, .max_width = 190});
    scrap_draw(app, phrase_number(run->descent.scrap).text, vec2(area.max.x - 20, area.min.y + 34),
               (TextStyle){.size = 20, .color = SCRAP_COLOR, .align = ALIGN_RIGHT, .bold = true});
    Text line = {0};
    label_add_note(&line,
                   TR_WITH(app->language, "modes.depth", phrase_number(run->stage + 1).text).text);
    label_add_note(&line, tr_name(app->language, "difficulty", DIFFICULTY_NAMES[run->difficulty]));
    if (run->descent.terms > 0)
        label_add_note(
            &line,
            TR_WITH(app->language, "terms.step", phrase_number(run->descent.terms).text).text);
    TextStyle style = {.size = 19, .color = UI_TEXT, .max_width = area.max.x - left - 20};
    ui_text(app->ui, line.data, vec2(left, area.min.y + 68), style);
    text_free(&line);
    style.color = UI_MUTED;
    ui_text(app->ui, TR_WITH(app->language, "route.points", phrase_number(run->score).text).text,
            vec2(left, area.min.y + 94), style);
    if (item.activated && !run_choice_open(app, run))
        start(app, *run);
}

static void ask(App *app, TermsMenu *menu, const RunState *run) {
    const Phrase text = TR_WITH(app->language, "modes.resume_text",
                                phrase_number(run->stage + 1).text, phrase_number(run->score).text);
    const int answer =
        ui_dialog(app->ui, (UiDialog){app_text(app, "modes.new"),
                                      text.text,
                                      {app_text(app, "modes.new"), app_text(app, "ui.cancel")},
                                      1});
    menu->asking = answer == UI_UNANSWERED;
    if (answer == 0)
        start_new(app, menu);
}

static void run_frame(App *app, Screen *screen, float seconds) {
    (void)seconds;
    TermsMenu *menu = (TermsMenu *)screen;
    const RunState *suspended = suspended_run(app, menu->mode);
    ui_heading(app->ui, tr_name(app->language, "mode", MODE_NAMES[menu->mode]),
               app_text(app, "terms.caption"));
    run_ladder(app, menu);
    Aabb column =
        ui_box(UI_MARGIN, 136, LADDER_LEFT - UI_MARGIN - 20, ROW_PITCH * (HARDEST_TERMS + 1) - 4);
    if (suspended)
        run_resume(app, suspended, ui_cut_top(&column, 120));
    draw_chosen(app, menu, column);
    ui_default_prompts(app->ui);
    menu->asking &= suspended != NULL; // another copy may have resumed it
    if (menu->asking)
        ask(app, menu, suspended);
    else if (ui_back(app->ui))
        app_pop(app);
}

static const ScreenType TERMS_SCREEN = {.name = "terms", .frame = run_frame};

void terms_open(App *app, Mode mode) {
    TermsMenu *menu = NEW(TermsMenu);
    menu->mode = mode;
    menu->step = save_open_terms(&app->profile->save, app->profile->settings.difficulty);
    menu->screen.page.focus = suspended_run(app, mode) ? HARDEST_TERMS + 1 : menu->step;
    app_push(app, &menu->screen, &TERMS_SCREEN);
}
