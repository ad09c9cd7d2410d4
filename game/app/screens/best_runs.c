#include "app/screens/best_runs.h"

#include "app/screen_stack.h"
#include "app/screens/replay_card.h"
#include "app/widgets/labels.h"
#include "app/widgets/score_table.h"
#include "profile/rivals/run_library.h"

typedef struct {
    Screen screen;
    ScoreBoard board;
    int today;
    ScoreTable table;
    char *replays[SCORES_PER_MODE]; // of each row, or NULL
} BestRuns;

static const Save *save_in_force(const App *app) {
    return profile_save(app->profile, app->data.pack->id);
}

static void forget_replays(App *app, Screen *screen) {
    (void)app;
    BestRuns *best = (BestRuns *)screen;
    for (int row = 0; row < SCORES_PER_MODE; row++) {
        free(best->replays[row]);
        best->replays[row] = NULL;
    }
}

static void read_table(App *app, Screen *screen) {
    BestRuns *best = (BestRuns *)screen;
    forget_replays(app, screen);
    best->table = save_scores(save_in_force(app), best->board);
    for (int row = 0; row < best->table.count; row++)
        best->replays[row] = run_library_find(app->profile, &best->table.rows[row]);
}

// The days that have a table, and today. 0 when there is no other in that direction.
static int next_day(const App *app, const BestRuns *best, bool later) {
    if (!mode_def(best->board.mode)->daily)
        return 0;
    const int date = save_next_score_date(save_in_force(app), best->board, later);
    return date == 0 && later && best->board.date < best->today ? best->today : date;
}

// Returns the row that has the focus, or -1.
static int run_rows(App *app, const BestRuns *best, Aabb area) {
    int focused = -1;
    for (int row = 0; row < best->table.count; row++) {
        const Aabb box = score_table_row(area, row);
        const UiItem item = ui_item(app->ui, box, true);
        draw_panel(app->canvas, box, 4, ui_fade(app->ui, color_alpha(UI_ACCENT, 0.12f * item.glow)),
                   ui_fade(app->ui, color_alpha(UI_ACCENT, item.glow)));
        if (best->replays[row])
            ui_sprite(app->ui, "ui/flag", vec2(box.max.x + 17, ui_center(box).y), 20, UI_ACCENT);
        if (item.focused)
            focused = row;
        if (item.activated && best->replays[row])
            replay_card_open(app, best->replays[row]);
        else if (item.activated)
            ui_toast(app->ui, TOAST_NOTE, app_text(app, "scores.no_replay"));
    }
    return focused;
}

// Returns whether the table has changed.
static bool run_switches(App *app, BestRuns *best, int row) {
    const char *const crews[] = {app_text(app, "scores.solo"), app_text(app, "scores.coop")};
    const int earlier = next_day(app, best, false), later = next_day(app, best, true);
    UiPrompt prompts[5] = {{UI_NEXT_TAB, crews[!best->board.coop], NULL}};
    int count = 1;
    if (row >= 0 && best->replays[row])
        prompts[count++] = (UiPrompt){UI_ACCEPT, app_text(app, "scores.race_or_watch"), NULL};
    if (earlier)
        prompts[count++] = (UiPrompt){UI_LEFT, app_text(app, "scores.earlier_day"), "←"};
    if (later)
        prompts[count++] = (UiPrompt){UI_RIGHT, app_text(app, "scores.later_day"), "→"};
    prompts[count++] = (UiPrompt){UI_BACK, app_text(app, "ui.back"), NULL};
    ui_prompts(app->ui, prompts, count);
    int tab = best->board.coop;
    if (ui_tabs(app->ui, ui_box(UI_WIDTH / 2 - 345, 156, 690, UI_ROW), crews, 2, &tab))
        best->board.coop = tab;
    else if (earlier && ui_take(app->ui, UI_LEFT))
        best->board.date = earlier;
    else if (later && ui_take(app->ui, UI_RIGHT))
        best->board.date = later;
    else
        return false;
    return true;
}

static void run_frame(App *app, Screen *screen, float seconds) {
    (void)seconds;
    BestRuns *best = (BestRuns *)screen;
    const Mode mode = best->board.mode;
    ui_heading(app->ui,
               mode == MODE_CAMPAIGN ? label_campaign_title(app)
                                     : tr_name(app->language, "mode", MODE_NAMES[mode]),
               score_board_title(app, best->board).text);
    const Aabb panel = ui_box(UI_WIDTH / 2 - 345, 210, 690, 404);
    const Aabb area = {{panel.min.x + 28, panel.min.y + 36}, {panel.max.x - 48, panel.max.y - 20}};
    ui_panel(app->ui, panel);
    score_table_draw(app, &best->table, best->board, area);
    if (run_switches(app, best, run_rows(app, best, area))) {
        read_table(app, screen);
        screen->page.focus = 0;
    }
    if (ui_back(app->ui))
        app_pop(app);
}

static const ScreenType BEST_RUNS = {.name = "best_runs",
                                     .enter = read_table,
                                     .frame = run_frame,
                                     .resume = read_table,
                                     .close = forget_replays};

void best_runs_open(App *app, Mode mode) {
    BestRuns *best = NEW(BestRuns);
    best->board = score_board_now(app, mode);
    best->today = best->board.date;
    app_push(app, &best->screen, &BEST_RUNS);
}
