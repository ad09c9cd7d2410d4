#include "app/play/descent/summary_screen.h"

#include <inttypes.h>

#include "app/play/build_sheet.h"
#include "app/play/death_screen.h"
#include "app/play/descent/summary_parts.h"
#include "app/play/race.h"
#include "app/screen_stack.h"
#include "app/widgets/descent_marks.h"
#include "app/widgets/feat_badge.h"
#include "app/widgets/labels.h"
#include "modes/descent/descent.h"

#define FEATS_HEIGHT 48.0f
#define COUNT_SECONDS 1.0f
#define GUARD_SECONDS 0.4f // presses this early were meant for the ship

typedef struct {
    PlayMenu menu;
    Run run; // a shallow copy, so that the page stays as it is while it eases out
    RunSummary summary;
    FeatList feats;
    float age;
} SummaryMenu;

static void draw_heading(App *app, const SummaryMenu *menu) {
    const RunState *state = &menu->run.state;
    const char *key = !menu->summary.won       ? "summary.lost"
                      : state->descent.went_on ? "summary.deeper"
                                               : "summary.won";
    ui_text(app->ui, TR_WITH(app->language, key, phrase_number(menu->summary.depth).text).text,
            vec2(UI_MARGIN, 50),
            (TextStyle){.size = 48,
                        .color = menu->summary.won ? UI_GOLD : UI_BAD,
                        .bold = true,
                        .max_width = 600});
    Text line = {0};
    label_add_note(&line, tr_name(app->language, "mode", MODE_NAMES[state->mode]));
    label_add_note(&line,
                   tr_name(app->language, "difficulty", DIFFICULTY_NAMES[state->difficulty]));
    if (state->descent.terms > 0)
        label_add_note(
            &line,
            TR_WITH(app->language, "terms.step", phrase_number(state->descent.terms).text).text);
    if (state->descent.rule[0] != '\0')
        label_add_note(&line, rule_name(app, state->descent.rule).text);
    if (state->assisted)
        label_add_note(&line, app_text(app, "ui.assisted"));
    TextStyle style = {
        .size = 21, .color = UI_TEXT, .align = ALIGN_RIGHT, .bold = true, .max_width = 500};
    ui_text(app->ui, line.data, vec2(UI_WIDTH - UI_MARGIN, 40), style);
    text_clear(&line);
    text_format(&line, "%" PRIu64, state->seed);
    style.size = 17;
    style.color = UI_MUTED;
    style.bold = false;
    ui_text(app->ui, TR_WITH(app->language, "summary.seed", line.data).text,
            vec2(UI_WIDTH - UI_MARGIN, 66), style);
    text_free(&line);
}

typedef enum { GO_DEEPER, AGAIN, REVIEW, LEAVE, ANSWER_COUNT } Answer;

static void answer(App *app, Play *play, Answer chosen) {
    if (chosen == REVIEW)
        death_screen_open(app, play);
    else if (chosen == GO_DEEPER && play_choose(app, play, (Choice){CHOOSE_GO_ON, 0, 0}))
        play_request(app, play, PLAY_NEXT);
    else
        play_request(app, play, chosen == AGAIN ? PLAY_RETRY : PLAY_LEAVE);
}

static void run_buttons(App *app, const SummaryMenu *menu, Aabb strip) {
    const char *const labels[ANSWER_COUNT] = {"summary.go_deeper", play_again_key(menu->menu.play),
                                              "results.review", "play.leave"};
    const bool offered[ANSWER_COUNT] = {descent_can_go_on(&menu->run.state), true,
                                        death_screen_can_open(menu->menu.play), true};
    const int count = 2 + offered[GO_DEEPER] + offered[REVIEW];
    const float width = (strip.max.x - strip.min.x + UI_GAP) / (float)count - UI_GAP;
    for (Answer i = 0; i < ANSWER_COUNT; i++)
        if (offered[i] &&
            ui_button(app->ui, ui_cut_left(&strip, width), app_text(app, labels[i])) &&
            menu->age >= GUARD_SECONDS)
            answer(app, menu->menu.play, i);
}

static void count_up(App *app, SummaryMenu *menu, float seconds) {
    const float was = menu->age;
    menu->age += seconds;
    if (was >= COUNT_SECONDS)
        return;
    app->idle = 0;
    const Play *play = menu->menu.play;
    if (menu->age >= COUNT_SECONDS &&
        (play->result.records.place == 1 || play->result.records.opened_terms))
        sounds_play_ui(app->audio, UI_SOUND_RECORD);
    else if (floor_int(was * 14) != floor_int(menu->age * 14))
        sounds_play_ui(app->audio, UI_SOUND_TALLY);
}

static void run_frame(App *app, Screen *screen, float seconds) {
    SummaryMenu *menu = (SummaryMenu *)screen;
    Play *play = menu->menu.play;
    count_up(app, menu, seconds);
    const float shown = ui_ease(menu->age / COUNT_SECONDS);
    draw_heading(app, menu);
    summary_draw_path(app, &menu->run, &menu->summary, shown, ui_box(UI_MARGIN - 2, 88, 1124, 104));
    summary_draw_totals(app, play, &menu->summary, shown, ui_box(UI_MARGIN, 202, 320, 396));
    Aabb right = ui_box(410, 202, 790, 396);
    if (menu->feats.count > 0) {
        right.max.y -= FEATS_HEIGHT + UI_GAP;
        feat_strip_draw(app, &menu->feats,
                        ui_box(right.min.x, right.max.y + UI_GAP, 790, FEATS_HEIGHT));
    }
    summary_draw_outcome(app, play, ui_cut_top(&right, 92));
    summary_draw_builds(app, &menu->run, right);
    race_draw_standing(app, play, vec2(960, 688));
    run_buttons(app, menu, ui_box(UI_MARGIN, 608, 1120, 50));
    const Label again = label_control(app, app->input.last_device, CONTROL_RETRY);
    const UiPrompt prompts[] = {{UI_ACCEPT, app_text(app, "ui.select"), NULL},
                                {UI_NONE, app_text(app, play_again_key(play)), again.text},
                                {UI_NEXT_TAB, app_text(app, "cards.build"), NULL}};
    ui_prompts(app->ui, prompts, COUNT_OF(prompts));
    if (ui_take(app->ui, UI_NEXT_TAB))
        build_sheet_open(app, play, 0, false);
    if (ui_back(app->ui))
        screen->page.focus = screen->page.count - 1;
}

static bool handle_event(App *app, Screen *screen, const SDL_Event *event, InputResult news) {
    (void)event;
    const SummaryMenu *menu = (SummaryMenu *)screen;
    if ((news.controls & CONTROL_BIT(CONTROL_RETRY)) && menu->age >= GUARD_SECONDS)
        play_request(app, menu->menu.play, PLAY_RETRY);
    else if (news.controls & CONTROL_BIT(CONTROL_HITBOXES))
        play_inspect(app, menu->menu.play);
    else
        return false;
    return true;
}

static const ScreenType SUMMARY = {.name = "summary", .event = handle_event, .frame = run_frame};

void summary_open(App *app, Play *play) {
    SummaryMenu *menu = NEW(SummaryMenu);
    menu->menu.play = play;
    menu->run = *play->run;
    menu->feats = play->earnings.in_run;
    menu->summary = run_summary(&play->run->state);
    app_push(app, &menu->menu.screen, &SUMMARY);
}
