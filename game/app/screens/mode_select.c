#include "app/screens/mode_select.h"

#include <time.h>

#include "app/play/hangar.h"
#include "app/play/play_screen.h"
#include "app/screen_stack.h"
#include "app/screens/best_runs.h"
#include "app/screens/crew.h"
#include "app/screens/run_choice.h"
#include "app/screens/terms.h"
#include "app/widgets/descent_marks.h"
#include "app/widgets/labels.h"
#include "app/widgets/score_table.h"
#include "base/os/date.h"

#define CARD_WIDTH 440.0f
#define RULE_WIDTH 350.0f
#define CARDS_HEIGHT 388.0f // shared by all of the cards and their gaps

typedef struct {
    Screen screen;
    Mode cards[MODE_COUNT];
    int card_count;
    Mode shown;  // the mode whose scores are on screen
    bool asking; // whether to resume its suspended run
} ModeSelect;

static Difficulty difficulty_for(const App *app, Mode mode) {
    return run_state(mode, 0, app->profile->settings.difficulty, 1, 0).difficulty;
}

static const RunState *suspended_run(const App *app, Mode mode) {
    return save_run(&app->profile->save, mode, difficulty_for(app, mode));
}

static void start(App *app, RunState state) {
    play_open(app, &(PlayRequest){.state = state});
}

static RunState todays_run(Mode mode) {
    return run_state(mode, 0, DIFFICULTY_NORMAL, 1, date_utc(time(NULL)));
}

static Phrase card_note(const App *app, Mode mode) {
    const RunState *suspended = suspended_run(app, mode);
    if (suspended)
        return TR_WITH(app->language, "modes.suspended", phrase_number(suspended->stage + 1).text);
    const RunState today = todays_run(mode);
    return TR_WITH(app->language, tr_name(app->language, "modes.tag", MODE_NAMES[mode]),
                   label_date(today.date).text, rule_name(app, today.descent.rule).text);
}

static void mode_card(App *app, ModeSelect *modes, Mode mode, Aabb area) {
    const bool suspended = suspended_run(app, mode) != NULL;
    const UiItem item = ui_card(app->ui, area, RGB(mode_def(mode)->card_color), true);
    if ((item.focused || item.activated) && !modes->asking)
        modes->shown = mode;
    if (item.activated && mode_def(mode)->takes_terms)
        terms_open(app, mode);
    else if (item.activated && suspended)
        modes->asking = true;
    else if (item.activated)
        start(app, play_new_run(app, mode));

    const float x = area.min.x + 96, y = ui_center(area).y;
    char icon[2 * NAME_SIZE];
    snprintf(icon, sizeof icon, "ui/mode_%s", MODE_NAMES[mode]);
    ui_sprite(app->ui, icon, vec2(area.min.x + 50, y), 62 + 6 * item.glow, WHITE);
    ui_text(app->ui, tr_name(app->language, "mode", MODE_NAMES[mode]), vec2(x, y - 13),
            (TextStyle){.size = 28, .color = UI_TEXT, .bold = true, .max_width = 325});
    ui_text(app->ui, card_note(app, mode).text, vec2(x, y + 18),
            (TextStyle){.size = 17, .color = suspended ? UI_GOLD : UI_MUTED, .max_width = 325});
}

static void details(App *app, Mode mode, Aabb area) {
    ui_panel(app->ui, area);
    const Aabb inside = aabb_grown(area, -24);
    const RunState today = todays_run(mode);
    Aabb about = {{inside.min.x, area.min.y + 16}, {inside.max.x, area.min.y + 86}};
    if (run_rules_draw(app, &today.descent,
                       (Aabb){{about.max.x - RULE_WIDTH, about.min.y}, about.max}))
        about.max.x -= RULE_WIDTH + 12;
    fitted_paragraph_draw(app, tr_name(app->language, "modes.about", MODE_NAMES[mode]), about,
                          (TextStyle){.size = 18, .color = UI_TEXT});
    const ScoreBoard board = score_board_now(app, mode);
    const Phrase heading = score_board_title(app, board);
    ui_text(app->ui, heading.text, vec2(inside.min.x, area.min.y + 102),
            (TextStyle){.size = 20, .color = RGB(mode_def(mode)->card_color), .bold = true});
    const ScoreTable table = save_scores(&app->profile->save, board);
    score_table_draw(app, &table, board,
                     (Aabb){{inside.min.x, area.min.y + 132}, {inside.max.x, area.max.y - 16}});
}

static void ask_to_resume(App *app, ModeSelect *modes) {
    enum { ANSWER_RESUME, ANSWER_NEW };
    const Mode mode = modes->shown;
    const RunState run = *suspended_run(app, mode);
    const Phrase text =
        TR_WITH(app->language, mode_def(mode)->daily ? "modes.resume_daily" : "modes.resume_text",
                phrase_number(run.stage + 1).text, phrase_number(run.score).text,
                label_date(run.date).text);
    const int answer = ui_dialog(
        app->ui, (UiDialog){.title = tr_name(app->language, "mode", MODE_NAMES[mode]),
                            .text = text.text,
                            .answers = {app_text(app, "modes.resume"), app_text(app, "modes.new"),
                                        app_text(app, "ui.cancel")}});
    modes->asking = answer == UI_UNANSWERED;
    if (answer == ANSWER_RESUME && !run_choice_open(app, &run))
        start(app, run);
    if (answer == ANSWER_NEW)
        start(app, play_new_run(app, mode));
}

static void choose_difficulty(App *app, Aabb area) {
    const char *names[DIFFICULTY_COUNT];
    for (int i = 0; i < DIFFICULTY_COUNT; i++)
        names[i] = tr_name(app->language, "difficulty", DIFFICULTY_NAMES[i]);
    int choice = (int)app->profile->settings.difficulty;
    if (ui_choice(app->ui, area, app_text(app, "ui.difficulty"), names, DIFFICULTY_COUNT,
                  &choice)) {
        app->profile->settings.difficulty = (Difficulty)choice;
        profile_write(app->profile);
    }
}

static void modes_frame(App *app, Screen *screen, float seconds) {
    (void)seconds;
    ModeSelect *modes = (ModeSelect *)screen;
    ui_heading(app->ui, app_text(app, "modes.title"), app_text(app, "modes.caption"));
    Aabb area = ui_box(UI_MARGIN, 150, UI_WIDTH - 2 * UI_MARGIN, 482);
    Aabb column = ui_cut_left(&area, CARD_WIDTH);
    ui_cut_left(&area, 14);
    const float card_height = CARDS_HEIGHT / (float)modes->card_count - UI_GAP;
    for (int i = 0; i < modes->card_count; i++)
        mode_card(app, modes, modes->cards[i], ui_cut_top(&column, card_height));
    choose_difficulty(app, ui_cut_top(&column, UI_ROW));
    const Phrase players = phrase_number(input_player_count(&app->input));
    const UiButton crew = {.label = app_text(app, "modes.crew"), .detail = players.text};
    Aabb row = ui_cut_top(&column, UI_ROW);
    const bool has_choice = hangar_is_open_to(app, NULL);
    if (ui_button_with(app->ui, has_choice ? ui_cut_left(&row, CARD_WIDTH / 2) : row, crew)
            .activated)
        crew_open(app);
    const Phrase ship = hangar_label(app, NULL);
    if (has_choice && ui_button_with(app->ui, row, (UiButton){.label = ship.text}).activated)
        hangar_open(app, (HangarRequest){0});
    details(app, modes->shown, area);
    const UiPrompt prompts[] = {{UI_ACCEPT, app_text(app, "ui.select"), NULL},
                                {UI_NEXT_TAB, app_text(app, "scores.open"), NULL},
                                {UI_BACK, app_text(app, "ui.back"), NULL}};
    ui_prompts(app->ui, prompts, COUNT_OF(prompts));
    if (ui_take(app->ui, UI_NEXT_TAB))
        best_runs_open(app, modes->shown);
    modes->asking &= suspended_run(app, modes->shown) != NULL; // another copy may have resumed it
    if (modes->asking)
        ask_to_resume(app, modes);
    else if (ui_back(app->ui))
        app_pop(app);
}

static const ScreenType MODES_SCREEN = {.name = "modes", .frame = modes_frame};

void mode_select_open(App *app) {
    ModeSelect *modes = NEW(ModeSelect);
    for (Mode mode = 0; mode < MODE_COUNT; mode++)
        if (mode_def(mode)->card_color)
            modes->cards[modes->card_count++] = mode;
    modes->shown = modes->cards[0];
    app_push(app, &modes->screen, &MODES_SCREEN);
}
