#include "app/play/medal_card.h"

#include "app/play/defeat_text.h"
#include "app/play/race.h"
#include "app/play/results.h"
#include "app/screen_stack.h"
#include "app/widgets/challenge_marks.h"
#include "app/widgets/feat_badge.h"
#include "app/widgets/labels.h"
#include "app/widgets/widgets.h"
#include "profile/career/locks.h"
#include "sim/mission/strokes.h"
#include "view/medal_look.h"

#define STAMP_SECONDS 0.3f
#define GUARD_SECONDS 0.25f // presses this early were meant for the ship, so are ignored
#define LEFT 540.0f
#define COLUMN 440.0f

typedef struct {
    PlayMenu menu;
    float age;
    bool stamped;
} MedalCard;

static bool is_won(const Play *play) {
    return play->result.progress.outcome == OUTCOME_WON;
}

static Medal medal_of(const Play *play) {
    return attempt_medal(play->stage.level, &play->result.progress);
}

static const ChallengeRecord *best_of(const App *app, const Play *play) {
    return play->run
               ? challenge_best(app, play->run->challenge, play->stage.path, play->stage.level)
               : NULL;
}

// The next shipped challenge that is open, or NO_CHALLENGE.
static int next_challenge(const App *app, const Play *play) {
    if (!play->run || play->run->challenge == NO_CHALLENGE)
        return NO_CHALLENGE;
    for (int i = play->run->challenge + 1; i < CHALLENGE_COUNT; i++)
        if (lock_is_open(app->profile, LOCK_CHALLENGE, CHALLENGE_NAMES[i]))
            return i;
    return NO_CHALLENGE;
}

static void draw_heading(App *app, const Play *play) {
    const Medal medal = medal_of(play);
    const char *title = is_won(play) ? tr_name(app->language, "medal.won", MEDAL_NAMES[medal])
                                     : defeat_title(app->language, &play->result.defeat);
    ui_text(app->ui, title, vec2(UI_WIDTH / 2, 112),
            (TextStyle){.size = 58,
                        .color = is_won(play) ? medal_color(medal) : UI_BAD,
                        .align = ALIGN_CENTER,
                        .bold = true,
                        .max_width = 1100});
    ui_text(app->ui, label_level_title(app, play->stage.level, play->stage.path),
            vec2(UI_WIDTH / 2, 166),
            (TextStyle){.size = 22, .color = UI_MUTED, .align = ALIGN_CENTER, .max_width = 1100});
}

static const char *footnote(const App *app, const Play *play) {
    const RunState *state = play->run ? &play->run->state : &play->before;
    const ChallengeNews news = play->result.records.challenge;
    return state->unranked   ? app_text(app, "results.unranked")
           : news.medal      ? app_text(app, "challenge.new_medal")
           : news.best       ? app_text(app, "challenge.new_best")
           : state->assisted ? app_text(app, "ui.assisted")
                             : "";
}

static void draw_medal(App *app, const MedalCard *card, Vec2 center) {
    const Play *play = card->menu.play;
    const Medal medal = medal_of(play);
    const float landed = medal == MEDAL_NONE ? 1 : min_float(card->age / STAMP_SECONDS, 1);
    const float ring = ui_ease((card->age - STAMP_SECONDS) / 0.6f);
    const Color color = medal_color(medal);
    const Vec2 disc = {center.x, center.y + 22};
    if (medal != MEDAL_NONE)
        draw_glow(app->canvas, disc, 170, ui_fade(app->ui, color_alpha(color, 0.3f * landed)));
    ui_sprite(app->ui, medal_sprite(medal), center, 200 * (2 - landed * landed),
              color_alpha(WHITE, landed));
    if (medal != MEDAL_NONE && ring > 0 && ring < 1)
        draw_arc(app->canvas, disc, 76 + 70 * ring, 4, 0, 360,
                 ui_fade(app->ui, color_alpha(color, 1 - ring)));
    ui_text(
        app->ui, footnote(app, play), vec2(center.x, center.y + 128),
        (TextStyle){
            .size = 20, .color = UI_GOLD, .align = ALIGN_CENTER, .bold = true, .max_width = 250});
}

// What to aim for now, or why the attempt was lost.
static Phrase advice(const App *app, const Play *play) {
    const Challenge *challenge = &play->stage.level->challenge;
    const Defeat *defeat = &play->result.defeat;
    const bool fell_short = defeat->loss == LOSS_STROKES && !metric_prefers_less(challenge->metric);
    if (!is_won(play) && !fell_short)
        return defeat->words ? defeat_tip(app->language, defeat)
                             : defeat_cause(app->language, defeat);
    const Medal next = challenge_next_medal(challenge, medal_of(play));
    if (next == MEDAL_NONE)
        return TR_WITH(app->language, "challenge.no_next", "");
    char key[2 * NAME_SIZE];
    snprintf(key, sizeof key, "challenge.next.%s", METRIC_NAMES[challenge->metric]);
    return TR_WITH(app->language, key, tr_name(app->language, "medal", MEDAL_NAMES[next]),
                   metric_mark_text(challenge->metric, challenge->marks[next]).text);
}

static void draw_figures(App *app, const Play *play) {
    const Challenge *challenge = &play->stage.level->challenge;
    const ChallengeRecord *best = best_of(app, play);
    const ChallengeRecord attempt = {.result =
                                         attempt_result(play->stage.level, &play->result.progress),
                                     .ticks = play->result.ticks};
    widget_stat(app, ui_box(LEFT, 234, COLUMN, 44), metric_label(app->language, challenge->metric),
                challenge_record_text(app, challenge->metric, &attempt).text);
    widget_stat(app, ui_box(LEFT, 284, COLUMN, 44), app_text(app, "challenge.best"),
                best ? challenge_record_text(app, challenge->metric, best).text : "–");
    challenge_draw_marks(app, challenge, medal_of(play), ui_box(LEFT, 346, COLUMN, 56));
    ui_paragraph(app->ui, advice(app, play).text, vec2(LEFT, 426),
                 (TextStyle){.size = 21, .color = UI_TEXT, .max_width = COLUMN});
}

// Going again comes first, until there is no better medal to win.
static void run_buttons(App *app, const MedalCard *card, Aabb strip) {
    Play *play = card->menu.play;
    const int next = next_challenge(app, play);
    const struct {
        const char *label;
        PlayAction action;
    } buttons[] = {{"results.retry", PLAY_RETRY},
                   {next == NO_CHALLENGE ? NULL : "challenge.next", PLAY_NEXT},
                   {play->run ? "play.leave" : "results.to_editor", PLAY_LEAVE}};
    const float count = next == NO_CHALLENGE ? 2 : 3;
    const float width = (strip.max.x - strip.min.x + 2 * UI_GAP) / count - 2 * UI_GAP;
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        if (!buttons[i].label)
            continue;
        const bool pressed =
            ui_button(app->ui, ui_cut_left(&strip, width), app_text(app, buttons[i].label));
        strip.min.x += UI_GAP;
        if (!pressed || card->age < GUARD_SECONDS)
            continue;
        if (buttons[i].action == PLAY_NEXT)
            challenge_switch(play->run, app->data.levels, next);
        play_request(app, play, buttons[i].action);
    }
}

static void play_sounds(App *app, MedalCard *card) {
    const Play *play = card->menu.play;
    if (card->stamped || card->age < STAMP_SECONDS)
        return;
    card->stamped = true;
    if (medal_of(play) != MEDAL_NONE)
        sounds_play_ui(app->audio, UI_SOUND_RANK);
    if (play->result.records.challenge.best)
        sounds_play_ui(app->audio, UI_SOUND_RECORD);
}

static void run_frame(App *app, Screen *screen, float seconds) {
    MedalCard *card = (MedalCard *)screen;
    const Play *play = card->menu.play;
    card->age += seconds;
    if (card->age < 1 + STAMP_SECONDS)
        app->idle = 0;
    play_sounds(app, card);
    draw_heading(app, play);
    ui_panel(app->ui, ui_box(250, 210, 780, 312));
    draw_medal(app, card, vec2(396, 346));
    draw_figures(app, play);
    race_draw_standing(app, play, vec2(UI_WIDTH / 2, 630));
    run_buttons(app, card, ui_box(250, 544, 780, 54));
    feat_strip_draw(app, &play->earnings.in_level, ui_box(UI_MARGIN, 606, 1120, 48));
    const Label retry_key = label_control(app, app->input.last_device, CONTROL_RETRY);
    const UiPrompt prompts[] = {{UI_ACCEPT, app_text(app, "ui.select"), NULL},
                                {UI_NONE, app_text(app, "results.retry"), retry_key.text}};
    ui_prompts(app->ui, prompts, COUNT_OF(prompts));
    if (ui_back(app->ui))
        screen->page.focus = screen->page.count - 1;
}

static const ScreenType MEDAL_CARD = {
    .name = "medal", .event = results_handle_event, .frame = run_frame};

void medal_card_open(App *app, Play *play) {
    MedalCard *card = NEW(MedalCard);
    card->menu.play = play;
    if (medal_of(play) == MEDAL_GOLD && next_challenge(app, play) != NO_CHALLENGE)
        card->menu.screen.page.focus = 1;
    app_push(app, &card->menu.screen, &MEDAL_CARD);
}
