#include "app/screens/replay_list.h"

#include <string.h>
#include <time.h>

#include "app/screen_stack.h"
#include "app/viewer/viewer_screen.h"
#include "app/widgets/labels.h"
#include "base/os/date.h"
#include "replay/library.h"

#define ROW_HEIGHT 58.0f

typedef struct {
    Screen screen;
    LibraryList lists[REPLAYS_COUNT];
    int tab;
    UiScroll scroll;
} ReplayList;

static void translate_titles(LibraryList *list, const Level *level, const char *code) {
    for (int i = 0; i < list->count; i++) {
        ReplaySummary *summary = &list->items[i].summary;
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
        for (ReplayFolder tab = 0; level && tab < REPLAYS_COUNT; tab++)
            translate_titles(&replays->lists[tab], level, language_code(app->language));
        level_free(level);
    }
    diagnostics_free(&ignored);
    path_list_free(&paths);
    free(folder);
}

static void describe(const App *app, const ReplaySummary *summary, Text *line) {
    const Language *language = app->language;
    const ReplayLabel *label = &summary->label;
    const int mode = string_find(label->mode, MODE_NAMES, MODE_COUNT);
    const ModeDef *def = mode >= 0 ? mode_def((Mode)mode) : NULL;
    if (def && !def->single_level)
        label_add_note(line, tr_name(language, "mode", MODE_NAMES[mode]));
    if (def && def->measure == MEASURE_DEPTH)
        label_add_note(line,
                       TR_WITH(language, "modes.depth", phrase_number(label->stage + 1).text).text);
    label_add_note(line, tr_name(language, "difficulty", DIFFICULTY_NAMES[summary->difficulty]));
    if (summary->player_count > 1)
        label_add_note(
            line,
            TR_WITH(language, "modes.players", phrase_number(summary->player_count).text).text);
    if (label->assisted)
        label_add_note(line, tr(language, "ui.assisted"));
    if (summary->rules != RULES_VERSION)
        label_add_note(line, tr(language, "replays.other_rules"));
}

static Phrase local_time(int64_t seconds) {
    Phrase phrase = {""};
    struct tm local;
    if (seconds > 0 && date_local(seconds, &local))
        strftime(phrase.text, sizeof phrase.text, "%Y-%m-%d  %H:%M", &local);
    return phrase;
}

static void draw_summary(App *app, const ReplaySummary *summary, Aabb row, Color color) {
    Ui *ui = app->ui;
    const float left = row.min.x + 22, right = row.max.x - 22, y = ui_center(row).y;
    const char *title = summary->title[0] ? summary->title : app_text(app, "replays.untitled");
    ui_text(ui, title, vec2(left, y - 10),
            (TextStyle){.size = 21, .color = UI_TEXT, .bold = true, .max_width = 500});
    Text line = {0};
    describe(app, summary, &line);
    ui_text(ui, line.data, vec2(left, y + 14),
            (TextStyle){.size = 15, .color = UI_MUTED, .max_width = 500});
    text_free(&line);

    ui_text(ui, tr_name(app->language, "replays", OUTCOME_NAMES[summary->outcome]),
            vec2(right - 530, y), (TextStyle){.size = 18, .color = color, .max_width = 130});
    TextStyle figure = {.size = 21, .color = UI_GOLD, .align = ALIGN_RIGHT, .max_width = 120};
    ui_text(ui, phrase_number(summary->score).text, vec2(right - 280, y), figure);
    figure.color = UI_TEXT;
    ui_text(ui, phrase_time(summary->ticks).text, vec2(right - 185, y), figure);
    ui_text(ui, local_time(summary->label.time).text, vec2(right, y),
            (TextStyle){.size = 16, .color = UI_MUTED, .align = ALIGN_RIGHT, .max_width = 160});
}

// A mode's best replay holds only the last level, but is listed with the whole run's totals.
static ReplaySummary shown_summary(const LibraryEntry *entry) {
    ReplaySummary summary = entry->summary;
    const char *name = path_name(entry->path), *mode = summary.label.mode;
    if (mode[0] != '\0' && strcspn(name, ".") == strlen(mode) && string_starts_with(name, mode)) {
        summary.score = summary.label.run_score;
        summary.ticks = summary.label.run_ticks;
    }
    return summary;
}

// An unreadable replay can be chosen too, so that the viewer can report what is wrong with it.
static void replay_row(App *app, const LibraryEntry *entry, Aabb row) {
    const Color colors[OUTCOME_COUNT] = {UI_MUTED, UI_ACCENT, UI_BAD};
    const Color color = colors[entry->summary.outcome];
    if (ui_card(app->ui, row, color, true).activated)
        viewer_open(app, entry->path, false);
    const ReplaySummary summary = shown_summary(entry);
    if (entry->readable)
        draw_summary(app, &summary, row, color);
    else
        ui_text(app->ui, TR_WITH(app->language, "replays.unreadable", path_name(entry->path)).text,
                vec2(row.min.x + 22, ui_center(row).y),
                (TextStyle){.size = 19, .color = UI_MUTED, .max_width = 1000});
}

static void replays_frame(App *app, Screen *screen, float seconds) {
    (void)seconds;
    ReplayList *replays = (ReplayList *)screen;
    Ui *ui = app->ui;
    ui_heading(ui, app_text(app, "replays.title"), app_text(app, "replays.caption"));
    Aabb area = ui_box(UI_MARGIN, 150, UI_WIDTH - 2 * UI_MARGIN, 490);
    Aabb tabs = ui_cut_top(&area, UI_ROW);
    const char *const names[REPLAYS_COUNT] = {app_text(app, "replays.recent"),
                                              app_text(app, "replays.best")};
    if (ui_tabs(ui, ui_cut_left(&tabs, 520), names, REPLAYS_COUNT, &replays->tab)) {
        replays->scroll = (UiScroll){0};
        screen->page.focus = 0;
    }
    ui_cut_top(&area, 0);

    const LibraryList *list = &replays->lists[replays->tab];
    ui_list_begin(ui, &replays->scroll, area);
    for (int i = 0; i < min_int(list->count, UI_MAX_ITEMS); i++)
        replay_row(app, &list->items[i], ui_list_row(ui, ROW_HEIGHT));
    ui_list_end(ui);
    if (list->count == 0)
        ui_text(
            ui, app_text(app, replays->tab == REPLAYS_BEST ? "replays.no_best" : "replays.none"),
            ui_center(area),
            (TextStyle){.size = 22, .color = UI_MUTED, .align = ALIGN_CENTER, .max_width = 1000});

    const UiPrompt prompts[] = {
        {UI_ACCEPT, app_text(app, "replays.watch"), NULL},
        {UI_NEXT_TAB, names[(replays->tab + 1) % REPLAYS_COUNT], NULL},
        {UI_BACK, app_text(app, "ui.back"), NULL},
    };
    ui_prompts(ui, prompts, COUNT_OF(prompts));
    if (ui_back(ui))
        app_pop(app);
}

static void replays_close(App *app, Screen *screen) {
    (void)app;
    for (ReplayFolder tab = 0; tab < REPLAYS_COUNT; tab++)
        library_list_free(&((ReplayList *)screen)->lists[tab]);
}

static const ScreenType REPLAYS = {
    .name = "replays", .frame = replays_frame, .close = replays_close};

void replay_list_open(App *app) {
    ReplayList *replays = NEW(ReplayList);
    for (ReplayFolder tab = 0; tab < REPLAYS_COUNT; tab++)
        replays->lists[tab] = library_list(app->profile->replay_folder, tab);
    translate_from(app, replays, "campaign");
    translate_from(app, replays, "modes");
    app_push(app, &replays->screen, &REPLAYS);
}
