#include "app/screens/best_runs.h"

#include "app/screen_stack.h"
#include "app/widgets/labels.h"
#include "app/widgets/score_table.h"

static void run_frame(App *app, Screen *screen, float seconds) {
    (void)screen;
    (void)seconds;
    const ScoreBoard board = score_board_now(app, MODE_CAMPAIGN);
    const Phrase caption = score_board_title(app, board);
    ui_heading(app->ui, label_campaign_title(app), caption.text);
    const Aabb panel = ui_box(UI_WIDTH / 2 - 335, 180, 670, 404);
    ui_panel(app->ui, panel);
    const ScoreTable table = save_scores(profile_save(app->profile, app->data.pack->id), board);
    score_table_draw(
        app, &table, board,
        (Aabb){{panel.min.x + 28, panel.min.y + 40}, {panel.max.x - 28, panel.max.y - 20}});
    const UiPrompt prompt = {UI_BACK, app_text(app, "ui.back"), NULL};
    ui_prompts(app->ui, &prompt, 1);
    if (ui_back(app->ui) || ui_take(app->ui, UI_ACCEPT) || ui_take(app->ui, UI_NEXT_TAB))
        app_pop(app);
}

static const ScreenType BEST_RUNS = {.name = "best_runs", .frame = run_frame};

void best_runs_open(App *app) {
    app_push(app, NEW(Screen), &BEST_RUNS);
}
