#include "app/screens/replay_list.h"

#include <string.h>

#include "app/screen_stack.h"
#include "app/screens/replay_card.h"
#include "app/viewer/viewer_screen.h"
#include "app/widgets/replay_facts.h"
#include "platform/host.h"
#include "replay/library.h"

#define ROW_HEIGHT 58.0f

enum { TAB_RECENT, TAB_BEST, TAB_RUNS, TAB_COUNT };

typedef struct {
    char *path;
    ReplayFacts facts;
} Row;

typedef LIST(Row) Rows;

typedef struct {
    Screen screen;
    Rows lists[TAB_COUNT];
    int tab;
    UiScroll scroll;
} ReplayList;

static void translate_titles(Rows *list, const Level *level, const char *code) {
    for (int i = 0; i < list->count; i++) {
        ReplaySummary *summary = &list->items[i].facts.summary;
        if (strcmp(summary->title, level->title) == 0)
            string_set(summary->title, sizeof summary->title,
                       level_translate(level, code, level->title));
    }
}

// A summary has only the original title, so translations are looked up in the game's own levels.
static void translate_from(const App *app, ReplayList *replays, const char *name) {
    char *folder = path_join(app->data.levels, name);
    PathList paths = folder_list(folder, ".lvl");
    Diagnostics ignored = {0};
    for (int i = 0; i < paths.count; i++) {
        Level *level = level_load(paths.items[i], app->data.defs, &ignored);
        for (int tab = 0; level && tab < TAB_COUNT; tab++)
            translate_titles(&replays->lists[tab], level, language_code(app->language));
        level_free(level);
    }
    diagnostics_free(&ignored);
    path_list_free(&paths);
    free(folder);
}

static void draw_facts(App *app, const ReplayFacts *facts, Aabb row) {
    Ui *ui = app->ui;
    const float left = row.min.x + 22, right = row.max.x - 22, y = ui_center(row).y;
    ui_text(ui, replay_facts_title(app, facts), vec2(left, y - 10),
            (TextStyle){.size = 21, .color = UI_TEXT, .bold = true, .max_width = 450});
    Text line = {0};
    replay_facts_describe(app, facts, &line);
    ui_text(ui, line.data, vec2(left, y + 14),
            (TextStyle){.size = 15, .color = UI_MUTED, .max_width = 450});
    text_free(&line);

    ui_text(ui, replay_facts_outcome(app, facts), vec2(right - 550, y),
            (TextStyle){.size = 18, .color = replay_facts_color(facts), .max_width = 110});
    TextStyle figure = {.size = 21, .color = UI_GOLD, .align = ALIGN_RIGHT, .max_width = 150};
    ui_text(ui, phrase_number(facts->summary.score).text, vec2(right - 280, y), figure);
    figure.color = UI_TEXT;
    ui_text(ui, phrase_time(facts->summary.ticks).text, vec2(right - 185, y), figure);
    ui_text(ui, replay_facts_time(facts).text, vec2(right, y),
            (TextStyle){.size = 16, .color = UI_MUTED, .align = ALIGN_RIGHT, .max_width = 160});
}

// An unreadable replay can be chosen too, so that the viewer can report what is wrong with it.
static void run_row(App *app, const Row *row, Aabb area, const char **accept) {
    const Aabb beside = {{area.max.x - ROW_HEIGHT, area.min.y}, area.max};
    area.max.x = beside.min.x - UI_GAP;
    const UiItem item = ui_card(app->ui, area, replay_facts_color(&row->facts), true);
    const UiItem flag = ui_card(app->ui, beside, UI_GOLD, row->facts.readable);
    ui_sprite(app->ui, "ui/flag", ui_center(beside), 28, row->facts.readable ? UI_GOLD : UI_FAINT);
    if (flag.activated)
        replay_card_open(app, row->path);
    if (item.activated)
        viewer_open(app, row->path, false);
    if (row->facts.readable)
        draw_facts(app, &row->facts, area);
    else
        ui_text(app->ui, TR_WITH(app->language, "replays.unreadable", path_name(row->path)).text,
                vec2(area.min.x + 22, ui_center(area).y),
                (TextStyle){.size = 19, .color = UI_MUTED, .max_width = 1000});
    if (flag.focused)
        *accept = host_is_browser() ? "browser.race_or_download" : "replays.race_or_send";
}

static void replays_frame(App *app, Screen *screen, float seconds) {
    static const char *const EMPTY[TAB_COUNT] = {"replays.none", "replays.no_best",
                                                 "replays.no_runs"};
    (void)seconds;
    ReplayList *replays = (ReplayList *)screen;
    Ui *ui = app->ui;
    ui_heading(ui, app_text(app, "replays.title"), app_text(app, "replays.caption"));
    Aabb area = ui_box(UI_MARGIN, 150, UI_WIDTH - 2 * UI_MARGIN, 490);
    Aabb tabs = ui_cut_top(&area, UI_ROW);
    const char *const names[TAB_COUNT] = {app_text(app, "replays.recent"),
                                          app_text(app, "replays.best"),
                                          app_text(app, "replays.runs")};
    if (ui_tabs(ui, ui_cut_left(&tabs, 720), names, TAB_COUNT, &replays->tab)) {
        replays->scroll = (UiScroll){0};
        screen->page.focus = 0;
    }
    ui_cut_top(&area, 0);

    const Rows *list = &replays->lists[replays->tab];
    const char *accept = "replays.watch";
    ui_list_begin(ui, &replays->scroll, area);
    for (int i = 0; i < min_int(list->count, UI_MAX_ITEMS / 2); i++)
        run_row(app, &list->items[i], ui_list_row(ui, ROW_HEIGHT), &accept);
    ui_list_end(ui);
    if (list->count == 0)
        ui_text(
            ui, app_text(app, EMPTY[replays->tab]), ui_center(area),
            (TextStyle){.size = 22, .color = UI_MUTED, .align = ALIGN_CENTER, .max_width = 1000});

    const UiPrompt prompts[] = {
        {UI_ACCEPT, app_text(app, accept), NULL},
        {UI_NEXT_TAB, names[(replays->tab + 1) % TAB_COUNT], NULL},
        {UI_BACK, app_text(app, "ui.back"), NULL},
    };
    ui_prompts(ui, prompts, COUNT_OF(prompts));
    if (ui_back(ui))
        app_pop(app);
}

static void clear_lists(App *app, Screen *screen) {
    (void)app;
    for (int tab = 0; tab < TAB_COUNT; tab++) {
        Rows *rows = &((ReplayList *)screen)->lists[tab];
        for (int i = 0; i < rows->count; i++)
            free(rows->items[i].path);
        free(rows->items);
        *rows = (Rows){0};
    }
}

static void add_folder(const App *app, ReplayFolder folder, Rows *rows) {
    LibraryList list = library_list(app->profile->replay_folder, folder);
    for (int i = 0; i < list.count; i++)
        LIST_PUSH(rows,
                  (Row){string_copy(list.items[i].path), replay_facts_read(list.items[i].path)});
    library_list_free(&list);
}

// A race adds replays and may replace some, so they are read again after one.
static void read_lists(App *app, Screen *screen) {
    ReplayList *replays = (ReplayList *)screen;
    clear_lists(app, screen);
    add_folder(app, REPLAYS_RECENT, &replays->lists[TAB_RECENT]);
    add_folder(app, REPLAYS_BEST, &replays->lists[TAB_BEST]);
    add_folder(app, REPLAYS_UNDER_WAY, &replays->lists[TAB_RUNS]);
    add_folder(app, REPLAYS_RUNS, &replays->lists[TAB_RUNS]);
    translate_from(app, replays, "campaign");
    translate_from(app, replays, "modes");
}

static const ScreenType REPLAYS = {.name = "replays",
                                   .enter = read_lists,
                                   .frame = replays_frame,
                                   .resume = read_lists,
                                   .close = clear_lists};

void replay_list_open(App *app) {
    app_push(app, &NEW(ReplayList)->screen, &REPLAYS);
}
