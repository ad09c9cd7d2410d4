#include "app/editor/campaign/campaign_screen.h"

#include "app/editor/campaign/board.h"
#include "app/editor/campaign/card.h"
#include "app/editor/campaign/opening.h"
#include "app/editor/files.h"
#include "app/screen_stack.h"
#include "profile/story_text.h"

#define BUTTONS_TOP 606.0f
#define BUTTON_HEIGHT 36.0f

static const char *selected_file(const CampaignScreen *screen) {
    return screen->selected == NO_CARD ? NULL
                                       : screen->arranger.lineup.files.items[screen->selected];
}

// The caller frees it. A change reads the lineup again, so the selection is kept by name.
static char *copy_selected(const CampaignScreen *screen) {
    return string_copy(screen->selected == NO_CARD ? "" : selected_file(screen));
}

static void select_file(CampaignScreen *screen, const char *file) {
    const Lineup *lineup = &screen->arranger.lineup;
    const int found = lineup_find(lineup, file);
    screen->selected =
        found >= 0 ? found : min_int(max_int(screen->selected, 0), lineup->files.count - 1);
    screen->drag = (CardDrag){.level = NO_CARD};
}

// Takes ownership of `file`, which is then selected.
static void report(CampaignScreen *screen, ArrangeResult result, char *file,
                   Diagnostics *diagnostics) {
    static const char *const KEYS[ARRANGE_RESULT_COUNT] = {
        [ARRANGE_OUTDATED] = "arrange.outdated",     [ARRANGE_EMPTY_ZONE] = "arrange.empty_zone",
        [ARRANGE_LAST_LEVEL] = "arrange.last_level", [ARRANGE_FULL] = "arrange.full",
        [ARRANGE_BAD_NAME] = "arrange.bad_name",     [ARRANGE_NAME_TAKEN] = "arrange.name_taken",
        [ARRANGE_CANNOT_SAY] = "arrange.cannot_say"};
    App *app = screen->app;
    if (KEYS[result])
        ui_toast(app->ui, TOAST_PROBLEM,
                 TR_WITH(app->language, KEYS[result],
                         result == ARRANGE_FULL ? phrase_number(CAMPAIGN_MAX_LEVELS).text : file)
                     .text);
    if (result != ARRANGE_SAME)
        sounds_play_ui(app->audio, result == ARRANGE_DONE ? UI_SOUND_ADJUST : UI_SOUND_DENIED);
    app_report(app, diagnostics);
    select_file(screen, file);
    screen->reveal = true;
    free(file);
}

static void move_selected(CampaignScreen *screen, LineupSlot to) {
    Diagnostics diagnostics = {0};
    char *file = copy_selected(screen);
    report(screen, arranger_move(&screen->arranger, screen->selected, to, &diagnostics), file,
           &diagnostics);
}

static void step_selected(CampaignScreen *screen, int step) {
    if (screen->selected != NO_CARD)
        move_selected(screen, lineup_step(&screen->arranger.lineup, screen->selected, step));
}

static void undo(CampaignScreen *screen, bool redo) {
    Diagnostics diagnostics = {0};
    char *file = copy_selected(screen);
    report(screen, (redo ? arranger_redo : arranger_undo)(&screen->arranger, &diagnostics), file,
           &diagnostics);
}

// The new level follows the selected one, and starts as any new file does in the editor.
static void add_new(CampaignScreen *screen, const char *name) {
    const Lineup *lineup = &screen->arranger.lineup;
    LineupSlot to = lineup_across(lineup, lineup->files.count);
    if (screen->selected != NO_CARD && screen->selected < lineup->campaign.levels.count) {
        to = lineup_slot_of(lineup, screen->selected);
        to.position++;
    }
    Diagnostics diagnostics = {0};
    Text file = {0};
    text_format(&file, "%s%s", name, path_has_suffix(name, ".lvl") ? "" : ".lvl");
    Editor *blank = editor_create("", screen->app->data.defs, &diagnostics);
    const ArrangeResult result =
        blank ? arranger_add_new(&screen->arranger, file.data, &blank->bytes, to, &diagnostics)
              : ARRANGE_NOT_WRITTEN;
    if (blank)
        editor_free(blank);
    report(screen, result, file.data, &diagnostics);
}

static void follow_files(CampaignScreen *screen, float seconds) {
    App *app = screen->app;
    if (screen->defs != app->data.defs)
        cards_forget(screen, true);
    screen->defs = app->data.defs;
    if (screen->drag.level != NO_CARD ||
        !watch_changed(&screen->watch, max_float((float)app->seconds, seconds)))
        return;
    char *file = copy_selected(screen);
    if (arranger_refresh(&screen->arranger))
        ui_toast(app->ui, TOAST_NOTE, app_text(app, "arrange.reloaded"));
    cards_forget(screen, false);
    select_file(screen, file);
    free(file);
    app->idle = 0;
}

static void follow_keys(CampaignScreen *screen) {
    Ui *ui = screen->app->ui;
    const Lineup *lineup = &screen->arranger.lineup;
    const int before = screen->selected, last = lineup->files.count - 1;
    if (before == NO_CARD || ui_is_typing(ui) || screen->drag.level != NO_CARD)
        return;
    if (ui_take(ui, UI_PREVIOUS_TAB))
        step_selected(screen, -1);
    else if (ui_take(ui, UI_NEXT_TAB))
        step_selected(screen, 1);
    else if (ui_take(ui, UI_DELETE) || ui_take(ui, UI_ERASE))
        move_selected(screen, lineup_across(lineup, before));
    else if (ui_take(ui, UI_ACCEPT))
        opening_start(screen, selected_file(screen));
    else if (ui_take(ui, UI_UP))
        screen->selected = board_level_in_next_row(lineup, before, -1);
    else if (ui_take(ui, UI_DOWN))
        screen->selected = board_level_in_next_row(lineup, before, 1);
    else if (ui_take(ui, UI_LEFT))
        screen->selected = max_int(before - 1, 0);
    else if (ui_take(ui, UI_RIGHT))
        screen->selected = min_int(before + 1, last);
    else if (ui_take(ui, UI_HOME))
        screen->selected = 0;
    else if (ui_take(ui, UI_END))
        screen->selected = last;
    screen->reveal |= screen->selected != before;
}

static bool button(CampaignScreen *screen, Aabb *row, const char *key, bool enabled) {
    const UiButton shown = {
        .label = app_text(screen->app, key), .centered = true, .disabled = !enabled};
    return ui_button_with(screen->app->ui, ui_cut_left(row, 118), shown).activated;
}

static void run_buttons(CampaignScreen *screen) {
    App *app = screen->app;
    const Arranger *arranger = &screen->arranger;
    Aabb row = ui_box(UI_MARGIN, BUTTONS_TOP, UI_WIDTH - 2 * UI_MARGIN, BUTTON_HEIGHT);
    const bool any = screen->selected != NO_CARD;
    const bool is_in = any && screen->selected < arranger->lineup.campaign.levels.count;
    if (button(screen, &row, "arrange.open", any))
        opening_start(screen, selected_file(screen));
    if (button(screen, &row, "arrange.earlier", is_in))
        step_selected(screen, -1);
    if (button(screen, &row, "arrange.later", is_in))
        step_selected(screen, 1);
    if (button(screen, &row, is_in || !any ? "arrange.take_out" : "arrange.add", any))
        move_selected(screen, lineup_across(&arranger->lineup, screen->selected));
    if (button(screen, &row, "editor.undo", arranger->history.done > 0))
        undo(screen, false);
    if (button(screen, &row, "editor.redo",
               arranger->history.done < arranger->history.changes.count))
        undo(screen, true);
    char name[UI_TEXT_SIZE / 2] = "";
    if (ui_text_field(app->ui, row, app_text(app, "arrange.new"), name, sizeof name) &&
        arranger->problems.errors == 0)
        add_new(screen, name);
}

static void draw_prompts(const CampaignScreen *screen) {
    App *app = screen->app;
    const bool is_in = screen->selected < screen->arranger.lineup.campaign.levels.count;
    const bool keyboard = app->input.last_device == DEVICE_KEYBOARD;
    const UiPrompt prompts[] = {
        {UI_BACK, app_text(app, "ui.back"), NULL},
        {UI_ACCEPT, app_text(app, "arrange.open"), NULL},
        {UI_PREVIOUS_TAB, app_text(app, "arrange.earlier"), keyboard ? "Shift ←" : NULL},
        {UI_NEXT_TAB, app_text(app, "arrange.later"), keyboard ? "Shift →" : NULL},
        {keyboard ? UI_DELETE : UI_ERASE, app_text(app, is_in ? "arrange.take_out" : "arrange.add"),
         NULL}};
    ui_prompts(app->ui, prompts, screen->selected == NO_CARD ? 1 : COUNT_OF(prompts));
}

static void run_frame(App *app, Screen *base, float seconds) {
    CampaignScreen *screen = (CampaignScreen *)base;
    app_rest(app);
    screen->since_click += seconds;
    follow_files(screen, seconds);
    follow_keys(screen);
    ui_heading(app->ui, story_pack_title(app->language, app->data.pack),
               app_text(app, "arrange.caption"));
    draw_prompts(screen);
    if (screen->arranger.problems.errors > 0) {
        ui_paragraph(app->ui, app_text(app, "arrange.broken"), vec2(UI_MARGIN, 560),
                     (TextStyle){.size = 20, .color = UI_BAD, .max_width = 1120});
    } else {
        run_buttons(screen);
        const BoardRequest request =
            board_run(screen, (Aabb){{UI_MARGIN - 5, 126}, {UI_WIDTH - UI_MARGIN + 4, 596}});
        if (request == BOARD_DROP)
            move_selected(screen, screen->drag.target);
        else if (request == BOARD_OPEN)
            opening_start(screen, selected_file(screen));
    }
    if (screen->opening)
        opening_ask(screen);
    else if (ui_back(app->ui))
        app_pop(app);
}

static bool handle_event(App *app, Screen *base, const SDL_Event *event, InputResult news) {
    (void)news;
    CampaignScreen *screen = (CampaignScreen *)base;
    if (event->type != SDL_KEYDOWN || ui_is_typing(app->ui) || screen->opening)
        return false;
    const SDL_Keycode key = key_for_shortcut(event->key.keysym);
    const bool ctrl = event->key.keysym.mod & KMOD_CTRL, shift = event->key.keysym.mod & KMOD_SHIFT;
    const int step = (key == SDLK_RIGHT || key == SDLK_DOWN) - (key == SDLK_LEFT || key == SDLK_UP);
    if (key == SDLK_ESCAPE && screen->drag.level != NO_CARD)
        screen->drag = (CardDrag){.level = NO_CARD};
    else if (ctrl && (key == SDLK_z || key == SDLK_y))
        undo(screen, key == SDLK_y || shift);
    else if ((ctrl || shift) && step != 0)
        step_selected(screen, step);
    else
        return false;
    return true;
}

static void close_screen(App *app, Screen *base) {
    (void)app;
    CampaignScreen *screen = (CampaignScreen *)base;
    cards_forget(screen, true);
    free(screen->levels.items);
    arranger_free(&screen->arranger);
    watch_free(&screen->watch);
    free(screen->edited);
    free(screen->opening);
}

static const ScreenType CAMPAIGN_SCREEN = {.name = "arrange",
                                           .full_view = true,
                                           .event = handle_event,
                                           .frame = run_frame,
                                           .close = close_screen};

bool campaign_screen_can_open(const EditorScreen *editor) {
    const Pack *pack = editor->app->data.pack;
    return !pack->shipped && !files_pack_is_fixed(editor->app) && files_lie_in(editor, pack->root);
}

static char *find_edited(const CampaignScreen *screen, const char *levels) {
    const PathList *files = &screen->arranger.lineup.files;
    for (int i = 0; i < files->count; i++) {
        char *path = path_join(levels, files->items[i]);
        const bool same = file_is_same(path, screen->editor->editor->path);
        free(path);
        if (same)
            return string_copy(files->items[i]);
    }
    return NULL;
}

void campaign_screen_open(EditorScreen *editor) {
    App *app = editor->app;
    const Pack *pack = app->data.pack;
    CampaignScreen *screen = NEW(CampaignScreen);
    *screen = (CampaignScreen){.app = app,
                               .editor = editor,
                               .watch = watch_start(pack->levels),
                               .reveal = true,
                               .since_click = 1};
    screen->arranger = arranger_open(pack->root);
    watch_add(&screen->watch, screen->arranger.path);
    screen->edited = find_edited(screen, pack->levels);
    select_file(screen, screen->edited ? screen->edited : "");
    screen->base.page.pointer_only = true;
    files_keep_draft(editor);
    app_push(app, &screen->base, &CAMPAIGN_SCREEN);
}
