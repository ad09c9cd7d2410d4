#include "app/play/results.h"

#include "app/play/death_screen.h"
#include "app/play/defeat_card.h"
#include "app/play/defeat_text.h"
#include "app/play/hangar.h"
#include "app/play/medal_card.h"
#include "app/play/race.h"
#include "app/play/results_figures.h"
#include "app/screen_stack.h"
#include "app/widgets/feat_badge.h"
#include "app/widgets/labels.h"
#include "app/widgets/widgets.h"
#include "modes/changed_defs.h"

#define COUNT_SECONDS 0.8f // how long the numbers take to count up
#define STAMP_SECONDS 0.18f
#define GUARD_SECONDS 0.4f // presses this early were meant for the ship, so are ignored

typedef struct {
    PlayMenu menu;
    float age; // unlike the page's age, this never restarts
    int tally_sounds;
    bool stamped;
} ResultsMenu;

static bool is_won(const Play *play) {
    return play->result.progress.outcome == OUTCOME_WON;
}

static Phrase footnote(const App *app, const Play *play) {
    const RunState *state = play->run ? &play->run->state : &play->before;
    if (state->unranked)
        return TR_WITH(app->language, race_is_borrowed(play) ? "race.borrowed" : "results.unranked",
                       "");
    if (play->run && run_has_changed_loadout(play->run, play_world(play)))
        return TR_WITH(app->language, "results.changed_loadout", "");
    if (state->changed_defs)
        return TR_WITH(app->language, "results.changed_defs", "");
    if (state->assisted)
        return TR_WITH(app->language, "ui.assisted", "");
    if (play->result.records.place > 0 && play_run_is_lost(play))
        return TR_WITH(app->language, "results.place",
                       phrase_number(play->result.records.place).text);
    if (is_won(play) && play->stage.level->par > 0)
        return TR_WITH(app->language, "results.par", phrase_time(play->stage.level->par).text);
    return (Phrase){""};
}

static void draw_emblem(App *app, const ResultsMenu *results, Vec2 center) {
    const Play *play = results->menu.play;
    const float landed = clamp_float((results->age - COUNT_SECONDS) / STAMP_SECONDS, 0, 1);
    const float ring = ui_ease((results->age - COUNT_SECONDS - STAMP_SECONDS) / 0.6f);
    const Color color = is_won(play) ? UI_GOLD : UI_BAD;
    draw_glow(app->canvas, center, 150,
              ui_fade(app->ui, color_alpha(color, 0.1f + 0.15f * landed)));
    if (!is_won(play)) {
        ui_sprite(app->ui, "ships/wreck", center, 150, WHITE);
    } else {
        widget_rank(app, play->result.rank, center, 200 * (2 - landed), landed);
        if (ring > 0 && ring < 1)
            draw_arc(app->canvas, center, 90 + 70 * ring, 4, 0, 360,
                     ui_fade(app->ui, color_alpha(color, 1 - ring)));
    }
    ui_text(app->ui, footnote(app, play).text, vec2(center.x, center.y + 122),
            (TextStyle){.size = 18, .color = UI_GOLD, .align = ALIGN_CENTER, .max_width = 290});
}

static void play_sounds(App *app, ResultsMenu *results) {
    const Play *play = results->menu.play;
    const NewRecords *records = &play->result.records;
    const int tally_sounds = floor_int(min_float(results->age, COUNT_SECONDS) * 14);
    if (tally_sounds != results->tally_sounds && is_won(play))
        sounds_play_ui(app->audio, UI_SOUND_TALLY);
    results->tally_sounds = tally_sounds;
    if (results->stamped || results->age < COUNT_SECONDS + STAMP_SECONDS)
        return;
    results->stamped = true;
    if (is_won(play))
        sounds_play_ui(app->audio, UI_SOUND_RANK);
    if (records->level.score || records->level.time || records->level.chain || records->place == 1)
        sounds_play_ui(app->audio, UI_SOUND_RECORD);
}

static bool can_retry(const Play *play) {
    return !is_won(play) || !play_mode(play)->one_life;
}

static void run_buttons(App *app, const ResultsMenu *results, Aabb strip) {
    Play *play = results->menu.play;
    const bool leads_on = play->run && run_leads_on(play->run, &play->stage);
    const bool has_next = leads_on && play->stage.campaign_index + 1 < play->run->campaign.count;
    const bool goes_on = is_won(play) && (leads_on || !play_mode(play)->single_level);
    const bool suspends =
        goes_on && play_mode(play)->one_life && play_mode(play)->resume != RESUME_NEVER;
    const bool passed_lesson = play->is_lesson && is_won(play);
    const char *leave = suspends ? "results.suspend" : "play.leave";
    const struct {
        bool offered;
        const char *label;
        PlayAction action;
    } buttons[] = {
        {goes_on, app_text(app, has_next ? "results.next_level" : "results.next"), PLAY_NEXT},
        {passed_lesson, app_text(app, "results.next"), PLAY_LEAVE},
        {can_retry(play), play_retry_label(app, play), PLAY_RETRY},
        {death_screen_can_open(play), app_text(app, "results.review"), PLAY_CONTINUE},
        {!passed_lesson, app_text(app, play->run ? leave : "results.to_editor"), PLAY_LEAVE},
    };
    int count = 0;
    for (int i = 0; i < COUNT_OF(buttons); i++)
        count += buttons[i].offered;
    const float width =
        (strip.max.x - strip.min.x + 2 * UI_GAP) / (float)max_int(count, 1) - 2 * UI_GAP;
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        if (!buttons[i].offered)
            continue;
        const bool pressed = ui_button(app->ui, ui_cut_left(&strip, width), buttons[i].label);
        strip.min.x += UI_GAP;
        if (!pressed || results->age < GUARD_SECONDS)
            continue;
        if (buttons[i].action == PLAY_CONTINUE)
            death_screen_open(app, play);
        else
            play_request(app, play, buttons[i].action);
    }
}

static void draw_heading(App *app, const Play *play) {
    TextStyle title = {
        .size = 58, .color = UI_ACCENT, .align = ALIGN_CENTER, .bold = true, .max_width = 1100};
    if (is_won(play)) {
        ui_text(app->ui, app_text(app, "results.won"), vec2(UI_WIDTH / 2, 112), title);
        ui_text(
            app->ui, label_level_title(app, play->stage.level, play->stage.path),
            vec2(UI_WIDTH / 2, 166),
            (TextStyle){.size = 22, .color = UI_MUTED, .align = ALIGN_CENTER, .max_width = 1100});
        return;
    }
    title.color = UI_BAD;
    ui_text(app->ui, defeat_title(app->language, &play->result.defeat), vec2(UI_WIDTH / 2, 54),
            title);
    defeat_card_draw(app, &play->result.defeat, ui_box(220, 98, 840, DEFEAT_CARD_HEIGHT));
}

static void run_frame(App *app, Screen *screen, float seconds) {
    ResultsMenu *results = (ResultsMenu *)screen;
    Play *play = results->menu.play;
    Ui *ui = app->ui;
    results->age += seconds;
    if (results->age < 2 * COUNT_SECONDS + STAMP_SECONDS)
        app->idle = 0;
    play_sounds(app, results);
    draw_heading(app, play);
    const Counting counting = {ui_ease(results->age / COUNT_SECONDS), results->stamped};
    if (is_won(play)) {
        ui_panel(ui, ui_box(UI_MARGIN, 210, UI_WIDTH - 2 * UI_MARGIN, 312));
        results_draw_stats(app, play, counting, ui_box(112, 238, 376, 262));
        draw_emblem(app, results, vec2(UI_WIDTH / 2, 356));
        results_draw_score(app, play, counting, ui_box(792, 238, 376, 262));
    } else {
        ui_panel(ui, ui_box(220, 210, 840, 312));
        results_draw_stats(app, play, counting, ui_box(260, 238, 470, 262));
        draw_emblem(app, results, vec2(896, 356));
    }
    race_draw_standing(app, play, vec2(UI_WIDTH / 2, 630));
    run_buttons(app, results, ui_box(220, 544, 840, 54));
    feat_strip_draw(app, &play->earnings.in_level, ui_box(UI_MARGIN, 606, 1120, 48));
    const Label retry_key = label_control(app, app->input.last_device, CONTROL_RETRY);
    const UiPrompt prompts[] = {{UI_ACCEPT, app_text(app, "ui.select"), NULL},
                                {UI_NONE, play_retry_label(app, play), retry_key.text}};
    if (can_retry(play) && results->age >= GUARD_SECONDS)
        hangar_prompts(app, prompts, COUNT_OF(prompts), UI_PREVIOUS_TAB,
                       (HangarRequest){.play = play, .then = PLAY_RETRY});
    else
        ui_prompts(ui, prompts, can_retry(play) ? 2 : 1);
    if (ui_back(ui))
        screen->page.focus = screen->page.count - 1;
}

bool results_handle_event(App *app, Screen *screen, const SDL_Event *event, InputResult news) {
    (void)event;
    Play *play = ((PlayMenu *)screen)->play;
    const bool edit = news.controls & CONTROL_BIT(CONTROL_EDITOR);
    if ((news.controls & CONTROL_BIT(CONTROL_RETRY)) && can_retry(play))
        play_request(app, play, PLAY_RETRY);
    else if (news.controls & CONTROL_BIT(CONTROL_HITBOXES))
        play_inspect(app, play);
    else if (edit && !play->run)
        play_request(app, play, PLAY_LEAVE);
    else if (edit && play_mode(play)->single_level && play_can_edit(play))
        play_request(app, play, PLAY_EDIT);
    else
        return false;
    return true;
}

static const ScreenType RESULTS = {
    .name = "results", .event = results_handle_event, .frame = run_frame};

void results_open(App *app, Play *play) {
    if (play->stage.level->challenge.metric != METRIC_NONE && play_mode(play)->single_level) {
        medal_card_open(app, play);
        return;
    }
    ResultsMenu *results = NEW(ResultsMenu);
    results->menu.play = play;
    app_push(app, &results->menu.screen, &RESULTS);
}
