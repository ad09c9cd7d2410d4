#include "app/screens/run_choice.h"

#include "app/play/play_screen.h"
#include "app/screen_stack.h"
#include "app/widgets/labels.h"
#include "profile/ship_text.h"
#include "profile/waiting_runs.h"

#define ROW_HEIGHT 84.0f
#define LIST_WIDTH 800.0f

typedef struct {
    Screen screen;
    RunState slot; // any run of it
    UiScroll scroll;
} RunChoice;

static Save *save_of(App *app, Mode mode) {
    return mode_def(mode)->takes_pack ? profile_campaign_save(app->profile, app->data.pack)
                                      : &app->profile->save;
}

static void add_notes(const App *app, const RunState *run, Text *notes) {
    const Language *language = app->language;
    const Defs *defs = app->data.defs;
    if (mode_def(run->mode)->daily)
        label_add_note(notes, label_date(run->date).text);
    else
        label_add_note(notes, tr_name(language, "difficulty", DIFFICULTY_NAMES[run->difficulty]));
    if (run->descent.terms > 0)
        label_add_note(
            notes, TR_WITH(language, "terms.step", phrase_number(run->descent.terms).text).text);
    for (int player = 0; player < run->player_count; player++) {
        const int ship = defs_ship_or_default(defs, run->loadouts[player].ship);
        label_add_note(notes, ship_text_name(language, "ship", defs->ships[ship].name).text);
    }
    label_add_note(notes, phrase_time(run->ticks).text);
}

static bool run_row(App *app, const RunState *run) {
    const Aabb row = ui_list_row(app->ui, ROW_HEIGHT);
    const UiItem item = ui_card(app->ui, row, UI_GOLD, true);
    const float left = row.min.x + 22, y = ui_center(row).y;
    const Phrase place =
        mode_def(run->mode)->measure != MEASURE_DEPTH
            ? TR_WITH(app->language, "run_choice.level", label_level_number(app, run->stage).text)
            : TR_WITH(app->language, "modes.depth", phrase_number(run->stage + 1).text);
    Text notes = {0};
    add_notes(app, run, &notes);
    ui_text(app->ui, place.text, vec2(left, y - 14),
            (TextStyle){.size = 28, .color = UI_TEXT, .bold = true, .max_width = 480});
    ui_text(app->ui, notes.data, vec2(left, y + 20),
            (TextStyle){.size = 18, .color = UI_MUTED, .max_width = 480});
    ui_text(app->ui, TR_WITH(app->language, "route.points", phrase_number(run->score).text).text,
            vec2(row.max.x - 22, y),
            (TextStyle){24, UI_GOLD, ALIGN_RIGHT, .bold = true, .max_width = 250});
    text_free(&notes);
    return item.activated;
}

static void run_frame(App *app, Screen *screen, float seconds) {
    (void)seconds;
    RunChoice *choice = (RunChoice *)screen;
    Save *save = save_of(app, choice->slot.mode);
    const RunState *chosen = NULL;
    ui_heading(app->ui, app_text(app, "run_choice.title"), app_text(app, "run_choice.caption"));
    ui_list_begin(app->ui, &choice->scroll,
                  ui_box((UI_WIDTH - LIST_WIDTH) / 2, 170, LIST_WIDTH, 460));
    for (int i = 0, rows = 0; i < save->runs.count && rows < UI_MAX_ITEMS / 2; i++) {
        const RunState *run = &save->runs.items[i];
        if (!runs_share_slot(run, &choice->slot))
            continue;
        rows++;
        if (run_row(app, run))
            chosen = run;
    }
    ui_list_end(app->ui);
    ui_default_prompts(app->ui);
    if (chosen || ui_back(app->ui))
        app_pop(app);
    if (!chosen)
        return;
    const PlayRequest request = {.state = *chosen};
    save_offer_run(save, chosen);
    play_open(app, &request);
}

static const ScreenType RUN_CHOICE = {.name = "run_choice", .frame = run_frame};

bool run_choice_open(App *app, const RunState *run) {
    const Save *save = save_of(app, run->mode);
    int count = 0;
    for (int i = 0; i < save->runs.count; i++)
        count += runs_share_slot(&save->runs.items[i], run);
    if (count < 2)
        return false;
    RunChoice *choice = NEW(RunChoice);
    choice->slot = *run;
    app_push(app, &choice->screen, &RUN_CHOICE);
    return true;
}
