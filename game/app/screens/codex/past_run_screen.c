#include "app/screens/codex/past_run_screen.h"

#include <stdio.h>
#include <string.h>

#include "app/play/descent/summary_parts.h"
#include "app/screen_stack.h"
#include "app/screens/codex/parts.h"
#include "app/screens/codex/past_run_facts.h"
#include "app/screens/replay_card.h"
#include "app/widgets/labels.h"
#include "profile/rivals/run_library.h"

#define TRACE_SECONDS 0.7f

typedef struct {
    Screen screen;
    PastRun past;
    Run run; // only to be drawn
    RunSummary summary;
    char *replay; // or NULL
} PastRunScreen;

static void forget_replay(App *app, Screen *screen) {
    (void)app;
    free(((PastRunScreen *)screen)->replay);
}

static void find_replay(App *app, Screen *screen) {
    PastRunScreen *page = (PastRunScreen *)screen;
    const PastRun *past = &page->past;
    forget_replay(app, screen);
    page->replay = run_library_find(
        app->profile, &(ModeScore){.run = past->id, .score = past->score, .ticks = past->ticks});
}

static void draw_totals(App *app, const PastRun *past, Aabb area) {
    Reading rows[] = {{"ui.time", phrase_time(past->ticks)},
                      {"results.kills", phrase_number(past->kills)},
                      {"results.chain", phrase_number(past->best_chain)},
                      {"modes.date", label_date(past->date)},
                      {"codex.run.seed", {""}}};
    Phrase *seed = &rows[COUNT_OF(rows) - 1].value;
    snprintf(seed->text, sizeof seed->text, "%llu", (unsigned long long)past->seed);
    ui_panel(app->ui, area);
    area = aabb_grown(area, -18);
    const float x = ui_center(area).x, width = area.max.x - area.min.x;
    ui_text(app->ui, phrase_number(past->score).text, vec2(x, area.min.y + 32),
            (TextStyle){50, UI_GOLD, ALIGN_CENTER, .bold = true, .max_width = width});
    ui_text(app->ui, app_text(app, "ui.score"), vec2(x, area.min.y + 76),
            (TextStyle){.size = 19, .color = UI_MUTED, .align = ALIGN_CENTER});
    area.min.y += 112;
    readings_draw_rows(app, rows, COUNT_OF(rows), area);
}

static void draw_end(App *app, const PastRun *past, Aabb area) {
    const Vec2 middle = {area.min.x + 52, ui_center(area).y};
    const bool won = strcmp(past->end, "won") == 0;
    const CodexEntry killer = {{SORT_ENEMY, defs_find_enemy(app->data.defs, past->enemy)},
                               .met = true};
    ui_panel(app->ui, area);
    draw_glow(app->canvas, middle, 56,
              ui_fade(app->ui, color_alpha(won ? UI_GOLD : UI_BAD, 0.35f)));
    if (killer.kind.kind != NO_KIND)
        entry_draw(app, &killer, middle, 68, 0);
    else
        ui_sprite(app->ui, won ? "ui/cup" : "ui/warning", middle, 48, won ? WHITE : UI_GOLD);
    ui_text(app->ui, past_run_end(app->language, past).text, vec2(area.min.x + 104, middle.y),
            (TextStyle){28, won ? UI_GOLD : UI_TEXT, .bold = true,
                        .max_width = area.max.x - area.min.x - 122});
}

static void run_prompts(App *app, const PastRunScreen *page) {
    const UiPrompt prompts[] = {{UI_ACCEPT, app_text(app, "scores.race_or_watch"), NULL},
                                {UI_BACK, app_text(app, "ui.back"), NULL}};
    if (page->replay) {
        ui_prompts(app->ui, prompts, COUNT_OF(prompts));
    } else {
        ui_prompts(app->ui, &prompts[1], 1);
        ui_text(app->ui, app_text(app, "scores.no_replay"), vec2(UI_WIDTH - UI_MARGIN, 676),
                (TextStyle){.size = 16, .color = UI_MUTED, .align = ALIGN_RIGHT});
    }
    if (page->replay && ui_take(app->ui, UI_ACCEPT))
        replay_card_open(app, page->replay);
    else if (ui_back(app->ui))
        app_pop(app);
}

static void run_frame(App *app, Screen *screen, float seconds) {
    (void)seconds;
    PastRunScreen *page = (PastRunScreen *)screen;
    const PastRun *past = &page->past;
    const ModeDef *mode = past_run_mode(past);
    page->run.defs = app->data.defs;
    ui_heading(app->ui, past_run_result(app->language, past).text,
               TR_WITH(app->language, "{1} · {2}", tr_name(app->language, "mode", past->mode),
                       past_run_setting(app->language, past).text)
                   .text);
    Aabb area = {{UI_MARGIN, 130}, {UI_WIDTH - UI_MARGIN, 644}};
    if (mode && mode->has_route) {
        summary_draw_path(app, &page->run, &page->summary,
                          min_float(ui_age(app->ui) / TRACE_SECONDS, 1), ui_cut_top(&area, 112));
        area.min.y += UI_GAP;
    } else {
        area = (Aabb){{area.min.x, area.min.y + 70}, {area.max.x, area.max.y - 100}};
    }
    draw_totals(app, past, ui_cut_left(&area, 340));
    area.min.x += UI_GAP;
    draw_end(app, past, ui_cut_top(&area, 88));
    area.min.y += UI_GAP;
    summary_draw_builds(app, &page->run, area);
    run_prompts(app, page);
}

static const ScreenType PAST_RUN = {.name = "past_run",
                                    .enter = find_replay,
                                    .frame = run_frame,
                                    .resume = find_replay,
                                    .close = forget_replay};

void past_run_open(App *app, const PastRun *past) {
    PastRunScreen *page = NEW(PastRunScreen);
    page->past = *past;
    page->summary = past_run_restore(past, &page->run.state);
    app_push(app, &page->screen, &PAST_RUN);
}
