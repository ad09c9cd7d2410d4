#include "app/screens/replay_card.h"

#include "app/screen_stack.h"
#include "app/screens/race_start.h"
#include "app/transfer/downloads.h"
#include "app/viewer/viewer_screen.h"
#include "app/widgets/replay_facts.h"
#include "app/widgets/widgets.h"
#include "base/os/path_syntax.h"
#include "platform/clipboard.h"
#include "platform/host.h"
#include "profile/rivals/export.h"

typedef struct {
    Screen screen;
    char *path;
    char *exported; // the copy to send, or NULL
    ReplayFacts facts;
    PlayRequest options;
    bool asking; // whether the race may end the run under way
} ReplayCard;

static void draw_facts(App *app, const ReplayFacts *facts, Aabb area) {
    const float width = area.max.x - area.min.x;
    ui_text(app->ui, replay_facts_title(app, facts), vec2(area.min.x, area.min.y + 16),
            (TextStyle){.size = 32, .color = UI_TEXT, .bold = true, .max_width = width - 190});
    ui_text(app->ui, replay_facts_outcome(app, facts), vec2(area.max.x, area.min.y + 16),
            (TextStyle){.size = 24,
                        .color = replay_facts_color(facts),
                        .align = ALIGN_RIGHT,
                        .bold = true,
                        .max_width = 180});
    Text line = {0};
    replay_facts_describe(app, facts, &line);
    ui_text(app->ui, text_string(&line), vec2(area.min.x, area.min.y + 52),
            (TextStyle){.size = 17, .color = UI_MUTED, .max_width = width});
    text_free(&line);
    ui_cut_top(&area, 70);
    widget_stat(app, ui_cut_top(&area, 34), app_text(app, "ui.score"),
                phrase_number(facts->summary.score).text);
    widget_stat(app, ui_cut_top(&area, 34), app_text(app, "ui.time"),
                phrase_time(facts->summary.ticks).text);
    const Phrase played = replay_facts_time(facts);
    widget_stat(app, ui_cut_top(&area, 34), app_text(app, "modes.date"),
                played.text[0] ? played.text : "–");
}

static void export_file(App *app, ReplayCard *card) {
    Diagnostics diagnostics = {0};
    free(card->exported);
    profile_hold(app->profile); // so the name that is free stays free
    char *copy =
        replay_export(card->path, app->user_folder, app->profile->settings.pilot, &diagnostics);
    profile_release(app->profile);
    card->exported = copy ? path_as_shown(copy) : NULL;
    free(copy);
    app_report(app, &diagnostics);
    if (card->exported && host_is_browser())
        download_and_remove(app, card->exported);
    else if (card->exported)
        clipboard_copy(card->exported);
}

static void run_buttons(App *app, ReplayCard *card, Aabb area) {
    const float width = (area.max.x - area.min.x - UI_GAP) / 2;
    Aabb row = ui_cut_top(&area, 54);
    if (ui_button(app->ui, ui_cut_left(&row, width), app_text(app, "replays.race")))
        card->asking = race_start(app, card->path, card->options, false) == RACE_WOULD_END_RUN;
    if (ui_button(app->ui, row, app_text(app, "replays.watch")))
        viewer_open_from_card(app, card->path);
    row = ui_cut_top(&area, UI_ROW);
    const UiButton send = {
        .label = app_text(app, host_is_browser() ? "browser.replay" : "replays.export"),
        .disabled = !app->user_folder,
        .centered = true};
    if (ui_button_with(app->ui, ui_cut_left(&row, width), send).activated)
        export_file(app, card);
    Settings *settings = &app->profile->settings;
    if (ui_text_field(app->ui, row, app_text(app, "replays.pilot"), settings->pilot,
                      sizeof settings->pilot)) {
        export_plain_name(settings->pilot);
        profile_write(app->profile);
    }
}

static void draw_path(App *app, const ReplayCard *card, Vec2 at) {
    TextStyle style = {.size = 16,
                       .color = card->exported ? UI_GOLD : UI_MUTED,
                       .align = ALIGN_CENTER,
                       .max_width = UI_WIDTH - 2 * UI_MARGIN};
    ui_text(app->ui, app_text(app, card->exported ? "replays.exported" : "replays.file"), at,
            style);
    style.color = card->exported ? UI_TEXT : UI_MUTED;
    ui_text(app->ui, card->exported ? card->exported : card->path, vec2(at.x, at.y + 24), style);
}

static void ask(App *app, ReplayCard *card) {
    const Phrase text =
        TR_WITH(app->language, "race.ends_run", replay_facts_title(app, &card->facts));
    const int answer = ui_dialog(
        app->ui, (UiDialog){.title = app_text(app, "replays.race"),
                            .text = text.text,
                            .answers = {app_text(app, "race.anyway"), app_text(app, "ui.cancel")},
                            .safe_answer = 1});
    card->asking = answer == UI_UNANSWERED;
    if (answer == 0)
        race_start(app, card->path, card->options, true);
}

static void run_frame(App *app, Screen *screen, float seconds) {
    (void)seconds;
    ReplayCard *card = (ReplayCard *)screen;
    ui_heading(app->ui,
               TR_WITH(app->language, "race.heading", race_rival_name(app, card->path).text).text,
               app_text(app, card->facts.is_run ? "race.about_run" : "race.about_level"));
    ui_panel(app->ui, ui_box(260, 168, 760, 250));
    draw_facts(app, &card->facts, ui_box(292, 196, 696, 200));
    run_buttons(app, card, ui_box(260, 436, 760, 110));
    if (!host_is_browser())
        draw_path(app, card, vec2(UI_WIDTH / 2, 580));
    ui_default_prompts(app->ui);
    if (card->asking)
        ask(app, card);
    else if (ui_back(app->ui))
        app_pop(app);
}

// A race against one's own best may have replaced the file.
static void read_facts(App *app, Screen *screen) {
    (void)app;
    ReplayCard *card = (ReplayCard *)screen;
    card->facts = replay_facts_read(card->path);
}

static void close_card(App *app, Screen *screen) {
    (void)app;
    free(((ReplayCard *)screen)->path);
    free(((ReplayCard *)screen)->exported);
}

static const ScreenType REPLAY_CARD = {.name = "replay_card",
                                       .enter = read_facts,
                                       .frame = run_frame,
                                       .resume = read_facts,
                                       .close = close_card};

static ReplayCard *push_card(App *app, const char *path) {
    ReplayCard *card = NEW(ReplayCard);
    card->path = string_copy(path);
    app_push(app, &card->screen, &REPLAY_CARD);
    return card;
}

void replay_card_open(App *app, const char *path) {
    push_card(app, path);
}

bool replay_card_race(App *app, const char *path, const PlayRequest *options) {
    const RaceStart start = race_start(app, path, *options, false);
    if (start == RACE_WOULD_END_RUN) {
        ReplayCard *card = push_card(app, path);
        card->options = *options;
        card->asking = true;
    }
    return start != RACE_FAILED;
}
