#include "app/screens/campaign.h"

#include "app/play/play.h"
#include "app/play/play_screen.h"
#include "app/screen_stack.h"
#include "app/widgets/labels.h"
#include "app/widgets/level_details.h"
#include "app/widgets/map_preview.h"
#include "app/widgets/widgets.h"

#define ZONE_HEIGHT 110.0f
#define LEVEL_WIDTH 128.0f

typedef struct {
    Screen screen;
    PathList paths;
    Level **levels; // NULL for a level with errors
    UiScroll scroll;
    int shown;             // the level in the details panel
    int cleared;           // as it was when the focus was last placed
    bool confirms_restart; // whether to drop the run under way
} LevelSelect;

const RunState *campaign_under_way(const App *app) {
    return save_run(&app->profile->save, MODE_CAMPAIGN, app->profile->settings.difficulty);
}

static const LevelRecord *find_record(const App *app, const char *path, Difficulty difficulty) {
    char key[LEVEL_KEY_SIZE];
    stage_key(path, NULL, key, sizeof key);
    return save_level_record(&app->profile->save, key, difficulty);
}

static void start_campaign_at(App *app, int stage) {
    PlayRequest request = {.state = play_new_run(app, MODE_CAMPAIGN)};
    request.state.stage = stage;
    play_open(app, &request);
}

// Never overwrites a saved campaign. Any level but its next one is played as a single level.
static void start_level(App *app, const LevelSelect *select, int stage) {
    const RunState *run = campaign_under_way(app);
    if (!run)
        start_campaign_at(app, stage);
    else if (run->stage == stage)
        play_open(app, &(PlayRequest){.state = *run});
    else
        play_open_level(app, select->paths.items[stage]);
}

static ThemeId zone_theme(int zone) {
    return (ThemeId)(zone % THEME_COUNT);
}

static void draw_lock(App *app, Vec2 at) {
    const Color color = ui_fade(app->ui, UI_FAINT);
    draw_arc(app->canvas, vec2(at.x, at.y - 3), 4.5f, 2.4f, 180, 180, color);
    draw_panel(app->canvas, ui_box(at.x - 7.5f, at.y - 3, 15, 12), 2, color, color);
}

static void run_level_card(App *app, LevelSelect *select, int stage, Aabb area) {
    const Difficulty difficulty = app->profile->settings.difficulty;
    const bool open = save_is_unlocked(&app->profile->save, difficulty, stage);
    const LevelRecord *record = find_record(app, select->paths.items[stage], difficulty);
    const RunState *run = campaign_under_way(app);
    const int zone = stage / LEVELS_PER_ZONE, place = stage % LEVELS_PER_ZONE;
    const Color color = widget_theme_color(zone_theme(zone));
    const UiItem item = ui_card(app->ui, area, color, open);
    if (select->levels[stage])
        map_preview_draw_silhouette(
            app, select->levels[stage],
            (Aabb){{area.min.x + 54, area.min.y + 9}, {area.max.x - 9, area.max.y - 9}},
            color_mix(UI_PANEL, color, open ? 0.5f + 0.4f * item.glow : 0.13f));
    ui_text(app->ui, label_level_number(app, stage).text, vec2(area.min.x + 29, area.min.y + 19),
            (TextStyle){.size = 20,
                        .color = open ? UI_TEXT : UI_FAINT,
                        .align = ALIGN_CENTER,
                        .bold = true,
                        .max_width = 44});
    const Vec2 badge = vec2(area.min.x + 29, area.max.y - 23);
    if (!open)
        draw_lock(app, badge);
    else if (run && run->stage == stage)
        widget_ship(app, 0, badge, 28, 1);
    else if (record)
        widget_rank(app, record->rank, badge, 38, 1);
    else if (place == LEVELS_PER_ZONE - 1)
        ui_sprite(app->ui, "ui/skull", badge, 24, UI_BAD);
    if (item.focused)
        select->shown = stage;
    if (item.activated)
        start_level(app, select, stage);
}

static void run_zone(App *app, LevelSelect *select, int first, Aabb row) {
    const ThemeId theme = zone_theme(first / LEVELS_PER_ZONE);
    const bool open =
        save_is_unlocked(&app->profile->save, app->profile->settings.difficulty, first);
    const Aabb head = ui_cut_top(&row, 30);
    const Vec2 at = vec2(head.min.x + 8, ui_center(head).y);
    const float width = ui_text(
        app->ui, tr_name(app->language, "theme", THEME_NAMES[theme]), at,
        (TextStyle){.size = 21,
                    .color = color_mix(widget_theme_color(theme), UI_FAINT, open ? 0 : 0.55f),
                    .bold = true});
    char about[2 * NAME_SIZE];
    snprintf(about, sizeof about, "%s.about", THEME_NAMES[theme]);
    ui_text(app->ui, tr_name(app->language, "theme", about), vec2(at.x + width + 16, at.y + 1),
            (TextStyle){.size = 16, .color = open ? UI_MUTED : UI_FAINT, .max_width = 640 - width});
    row.min.x += 8;
    row.max.y -= 8;
    for (int i = first; i < min_int(first + LEVELS_PER_ZONE, select->paths.count); i++) {
        run_level_card(app, select, i, ui_cut_left(&row, LEVEL_WIDTH));
        row.min.x += 6;
    }
}

static void confirm_restart(App *app, LevelSelect *select) {
    const int answer =
        ui_dialog(app->ui, (UiDialog){app_text(app, "campaign.anew"),
                                      app_text(app, "campaign.anew.text"),
                                      {app_text(app, "campaign.anew"), app_text(app, "ui.cancel")},
                                      1});
    select->confirms_restart = answer == UI_UNANSWERED;
    if (answer == 0)
        start_campaign_at(app, 0);
}

static void run_select(App *app, Screen *screen, float seconds) {
    (void)seconds;
    LevelSelect *select = (LevelSelect *)screen;
    const Difficulty difficulty = app->profile->settings.difficulty;
    const RunState *run = campaign_under_way(app);
    const int run_stage = run ? run->stage : -1;
    ui_heading(app->ui, app_text(app, "title.campaign"),
               tr_name(app->language, "difficulty", DIFFICULTY_NAMES[difficulty]));
    ui_list_begin(app->ui, &select->scroll, ui_box(UI_MARGIN - 8, 146, 724, 490));
    for (int first = 0; first < select->paths.count; first += LEVELS_PER_ZONE)
        run_zone(app, select, first, ui_list_row(app->ui, ZONE_HEIGHT + 7));
    ui_list_end(app->ui);
    level_details_draw(app, select->levels[select->shown],
                       find_record(app, select->paths.items[select->shown], difficulty),
                       ui_box(808, 150, 392, 482));
    const char *action = !run                         ? "ui.play"
                         : run_stage == select->shown ? "title.continue"
                                                      : "campaign.alone";
    const UiPrompt prompts[] = {{UI_ACCEPT, app_text(app, action), NULL},
                                {UI_BACK, app_text(app, "ui.back"), NULL},
                                {UI_ERASE, app_text(app, "campaign.anew"), NULL}};
    ui_prompts(app->ui, prompts, run ? 3 : 2);
    select->confirms_restart |= run && ui_take(app->ui, UI_ERASE);
    if (ui_back(app->ui))
        app_pop(app);
    if (select->confirms_restart)
        confirm_restart(app, select);
}

static void focus_next_level(App *app, Screen *screen) {
    LevelSelect *select = (LevelSelect *)screen;
    const RunState *run = campaign_under_way(app);
    select->cleared = app->profile->save.cleared[app->profile->settings.difficulty];
    select->shown = clamp_int(run ? run->stage : select->cleared, 0, select->paths.count - 1);
    screen->page.focus = select->shown;
}

static void follow_progress(App *app, Screen *screen) {
    if (((LevelSelect *)screen)->cleared !=
        app->profile->save.cleared[app->profile->settings.difficulty])
        focus_next_level(app, screen);
}

static void close_select(App *app, Screen *screen) {
    (void)app;
    LevelSelect *select = (LevelSelect *)screen;
    for (int i = 0; i < select->paths.count; i++)
        level_free(select->levels[i]);
    free(select->levels);
    path_list_free(&select->paths);
}

static const ScreenType LEVEL_SELECT = {
    .name = "levels", .frame = run_select, .resume = follow_progress, .close = close_select};

static void level_select_open(App *app) {
    Diagnostics diagnostics = {0};
    PathList paths = campaign_paths(app->data.levels);
    if (paths.count == 0) {
        diagnose_error(&diagnostics, (Place){.path = app->data.levels},
                       "there are no levels in campaign/");
        path_list_free(&paths);
    } else {
        LevelSelect *select = NEW(LevelSelect);
        select->paths = paths;
        select->levels = NEW_ARRAY(Level *, paths.count);
        for (int i = 0; i < paths.count; i++)
            select->levels[i] = level_load(paths.items[i], app->data.defs, &diagnostics);
        focus_next_level(app, &select->screen);
        app_push(app, &select->screen, &LEVEL_SELECT);
    }
    app_report(app, &diagnostics);
}

static void run_difficulty_card(App *app, Difficulty difficulty, Aabb area) {
    static const char *const MASCOTS[DIFFICULTY_COUNT] = {"enemies/dummy", "enemies/gunner",
                                                          "enemies/charger"};
    const Color colors[DIFFICULTY_COUNT] = {RGB(0x6ef0a8u), UI_ACCENT, UI_BAD};
    const Color color = colors[difficulty];
    const UiItem item = ui_card(app->ui, area, color, true);
    const float x = ui_center(area).x, top = area.min.y;
    draw_glow(app->canvas, vec2(x, top + 112), 105,
              ui_fade(app->ui, color_alpha(color, 0.12f + 0.25f * item.glow)));
    ui_sprite(app->ui, MASCOTS[difficulty], vec2(x, top + 112), 128, WHITE);
    for (int i = 0; i < DIFFICULTY_COUNT; i++)
        ui_slant(app->ui, ui_box(x - 54 + 38 * (float)i, top + 208, 32, 10),
                 i <= (int)difficulty ? color : UI_RAISED);
    char about[2 * NAME_SIZE];
    snprintf(about, sizeof about, "%s.about", DIFFICULTY_NAMES[difficulty]);
    ui_text(app->ui, tr_name(app->language, "difficulty", DIFFICULTY_NAMES[difficulty]),
            vec2(x, top + 256),
            (TextStyle){.size = 36, .color = UI_TEXT, .align = ALIGN_CENTER, .bold = true});
    ui_paragraph(
        app->ui, tr_name(app->language, "difficulty", about), vec2(x, top + 292),
        (TextStyle){.size = 19, .color = UI_MUTED, .align = ALIGN_CENTER, .max_width = 290});
    widget_stat(app, ui_box(area.min.x + 30, area.max.y - 62, area.max.x - area.min.x - 60, 34),
                app_text(app, "campaign.cleared"),
                phrase_number(app->profile->save.cleared[difficulty]).text);
    if (item.activated) {
        app->profile->settings.difficulty = difficulty;
        profile_write(app->profile);
        level_select_open(app);
    }
}

static void run_difficulty(App *app, Screen *screen, float seconds) {
    (void)screen;
    (void)seconds;
    ui_heading(app->ui, app_text(app, "title.campaign"), app_text(app, "campaign.choose"));
    for (int i = 0; i < DIFFICULTY_COUNT; i++) {
        const float drop = 30 * (1 - ui_arrival(app->ui, i));
        run_difficulty_card(app, (Difficulty)i,
                            ui_box(UI_MARGIN + 382 * (float)i, 166 + drop, 356, 450));
    }
    ui_default_prompts(app->ui);
    if (ui_back(app->ui))
        app_pop(app);
}

static const ScreenType DIFFICULTY = {.name = "difficulty", .frame = run_difficulty};

void campaign_open(App *app) {
    Screen *screen = NEW(Screen);
    screen->page.focus = (int)app->profile->settings.difficulty;
    app_push(app, screen, &DIFFICULTY);
}
