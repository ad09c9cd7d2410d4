#include "app/screens/challenge_select.h"

#include "app/play/play_screen.h"
#include "app/screen_stack.h"
#include "app/use_pack.h"
#include "app/viewer/viewer_screen.h"
#include "app/widgets/card_frame.h"
#include "app/widgets/challenge_marks.h"
#include "app/widgets/labels.h"
#include "app/widgets/long_text.h"
#include "app/widgets/map_preview.h"
#include "app/widgets/widgets.h"
#include "profile/career/locks.h"
#include "replay/library.h"
#include "view/medal_look.h"

#define CARD_WIDTH 168.0f
#define CARD_HEIGHT 116.0f
#define CARD_GAP 10.0f
#define TOP 146.0f
#define DETAILS_WIDTH 352.0f
enum { CARDS_A_ROW = 4 };

typedef struct {
    char *path;
    Level *level; // NULL after errors
} ChallengeCard;

typedef struct {
    Screen screen;
    ChallengeCard cards[CHALLENGE_COUNT];
    const Defs *defs; // that they were read with, or NULL
    int focused;
} ChallengeSelect;

static void forget_cards(App *app, Screen *screen) {
    (void)app;
    ChallengeSelect *select = (ChallengeSelect *)screen;
    for (int i = 0; i < CHALLENGE_COUNT; i++) {
        free(select->cards[i].path);
        level_free(select->cards[i].level);
        select->cards[i] = (ChallengeCard){0};
    }
    select->defs = NULL;
}

static void read_cards(App *app, ChallengeSelect *select) {
    if (select->defs == app->data.defs)
        return;
    forget_cards(app, &select->screen);
    select->defs = app->data.defs;
    Diagnostics diagnostics = {0};
    for (int i = 0; i < CHALLENGE_COUNT; i++) {
        ChallengeCard *card = &select->cards[i];
        card->path = challenge_path(app->data.levels, i);
        card->level = level_load(card->path, select->defs, &diagnostics);
    }
    app_report(app, &diagnostics);
    diagnostics_free(&diagnostics);
}

static const ChallengeRecord *best_of(const App *app, const ChallengeSelect *select, int index) {
    const ChallengeCard *card = &select->cards[index];
    return card->level ? challenge_best(app, index, card->path, card->level) : NULL;
}

static bool is_open(const App *app, int index) {
    return lock_is_open(app->profile, LOCK_CHALLENGE, CHALLENGE_NAMES[index]);
}

static const char *title_of(const App *app, int index) {
    return tr_name(app->language, "challenge", CHALLENGE_NAMES[index]);
}

static void draw_map(App *app, const Level *level, bool open, Aabb area) {
    if (!level) {
        ui_sprite(app->ui, "ui/warning", ui_center(area), 32, UI_BAD);
    } else if (open) {
        map_preview_draw(app, level, NULL, area);
    } else {
        map_preview_draw_silhouette(app, level, area, UI_RAISED);
        ui_sprite(app->ui, "ui/lock", ui_center(area), (area.max.y - area.min.y) / 3, UI_MUTED);
    }
}

// A locked card takes the focus too, so that it can say how to open it.
static bool run_card(App *app, ChallengeSelect *select, int index) {
    const Level *level = select->cards[index].level;
    const bool open = is_open(app, index);
    const int row = index / CARDS_A_ROW;
    const Aabb area = ui_box(UI_MARGIN + (CARD_WIDTH + CARD_GAP) * (float)(index % CARDS_A_ROW),
                             TOP + (CARD_HEIGHT + CARD_GAP) * (float)row, CARD_WIDTH, CARD_HEIGHT);
    const UiItem item = ui_card(
        app->ui, area, open && level ? widget_theme_color(level_theme(level)) : UI_FAINT, true);
    card_frame_focus(app, area, 3, item.glow);
    if (item.focused)
        select->focused = index;
    draw_map(app, level, open, ui_box(area.min.x + 6, area.min.y + 2, CARD_WIDTH - 12, 88));
    const char *title = title_of(app, index);
    const TextStyle style = {
        .size = 17, .color = open ? UI_TEXT : UI_FAINT, .bold = true, .max_width = CARD_WIDTH - 52};
    ui_text(app->ui, title, vec2(area.min.x + 12, area.max.y - 17),
            long_text_fitted(app, title, style));
    const ChallengeRecord *best = best_of(app, select, index);
    if (open || best)
        ui_sprite(app->ui, medal_sprite(best ? best->medal : MEDAL_NONE),
                  vec2(area.max.x - 22, area.max.y - 25), 40, WHITE);
    if (item.activated && !open)
        sounds_play_ui(app->audio, UI_SOUND_DENIED);
    return item.activated && open;
}

static void draw_standing(App *app, const ChallengeSelect *select, Vec2 at) {
    const Level *level = select->cards[select->focused].level;
    const ChallengeRecord *best = best_of(app, select, select->focused);
    const Metric metric = level->challenge.metric;
    Text rules = {0};
    challenge_describe_rules(app, level, &rules);
    const TextStyle small = {.size = 16, .color = UI_MUTED, .max_width = DETAILS_WIDTH};
    ui_text(app->ui, rules.data, at, long_text_fitted(app, rules.data, small));
    text_free(&rules);
    ui_text(app->ui, metric_label(app->language, metric), vec2(at.x, at.y + 46),
            (TextStyle){.size = 15, .color = UI_MUTED, .max_width = 96});
    challenge_draw_marks(app, &level->challenge, best ? best->medal : MEDAL_NONE,
                         ui_box(at.x + 106, at.y + 22, DETAILS_WIDTH - 106, 40));
    const char *label = best && best->assisted                ? "challenge.best_assisted"
                        : input_player_count(&app->input) > 1 ? "challenge.best_crew"
                                                              : "challenge.best";
    widget_stat(app, ui_box(at.x, at.y + 68, DETAILS_WIDTH, 38), app_text(app, label),
                best ? challenge_record_text(app, metric, best).text : "–");
}

static void draw_details(App *app, const ChallengeSelect *select, Aabb area) {
    const int index = select->focused;
    const Level *level = select->cards[index].level;
    const bool open = is_open(app, index);
    const float left = area.min.x + 22;
    const TextStyle plain = {.size = 17, .color = UI_TEXT, .max_width = DETAILS_WIDTH};
    ui_panel(app->ui, area);
    ui_text(app->ui, title_of(app, index), vec2(left, area.min.y + 32),
            (TextStyle){.size = 28, .color = UI_TEXT, .bold = true, .max_width = DETAILS_WIDTH});
    draw_map(app, level, open, ui_box(left, area.min.y + 50, DETAILS_WIDTH, 198));
    const Vec2 words = {left, area.min.y + 254};
    if (!level) {
        ui_paragraph(app->ui, app_text(app, "level.broken"), words, plain);
    } else if (open) {
        ui_paragraph(app->ui, level_translate(level, language_code(app->language), level->briefing),
                     words, plain);
        draw_standing(app, select, vec2(left, area.max.y - 124));
    } else {
        ui_text(app->ui, app_text(app, "challenge.locked"), vec2(left, words.y + 14),
                (TextStyle){.size = 16, .color = UI_MUTED, .max_width = DETAILS_WIDTH});
        ui_paragraph(
            app->ui,
            lock_hint(app->profile, app->language, LOCK_CHALLENGE, CHALLENGE_NAMES[index]).text,
            vec2(left, words.y + 34),
            (TextStyle){.size = 19, .color = UI_GOLD, .max_width = DETAILS_WIDTH});
    }
}

static void draw_totals(App *app, const ChallengeSelect *select) {
    int counts[MEDAL_COUNT] = {0};
    for (int i = 0; i < CHALLENGE_COUNT; i++) {
        const ChallengeRecord *best = best_of(app, select, i);
        counts[best ? best->medal : MEDAL_NONE]++;
    }
    for (Medal medal = MEDAL_BRONZE; medal < MEDAL_COUNT; medal++) {
        const float x = UI_WIDTH - UI_MARGIN - 100 * (float)medal + 36;
        ui_sprite(app->ui, medal_sprite(medal), vec2(x, 88), 48, WHITE);
        ui_text(app->ui, phrase_number(counts[medal]).text, vec2(x + 26, 93),
                (TextStyle){.size = 26, .color = medal_color(medal), .bold = true});
    }
}

static void watch(App *app, const ChallengeRecord *best) {
    Text slot = {0};
    medal_slot_name("", best->key, best->crew, &slot);
    char *path = library_best_path(app->profile->replay_folder, slot.data);
    viewer_open(app, path, false);
    free(path);
    text_free(&slot);
}

static void run_frame(App *app, Screen *screen, float seconds) {
    (void)seconds;
    ChallengeSelect *select = (ChallengeSelect *)screen;
    read_cards(app, select);
    ui_heading(app->ui, app_text(app, "title.challenges"), NULL);
    draw_totals(app, select);
    int chosen = NO_CHALLENGE;
    for (int i = 0; i < CHALLENGE_COUNT; i++)
        chosen = run_card(app, select, i) ? i : chosen;
    draw_details(app, select, ui_box(804, TOP, 396, 4 * CARD_HEIGHT + 3 * CARD_GAP));

    const ChallengeRecord *best = best_of(app, select, select->focused);
    const bool has_replay = best && app->profile->replay_folder;
    const UiPrompt prompts[] = {{UI_ACCEPT, app_text(app, "ui.play"), NULL},
                                {UI_BACK, app_text(app, "ui.back"), NULL},
                                {UI_NEXT_TAB, app_text(app, "challenge.watch"), NULL}};
    const int first = is_open(app, select->focused) ? 0 : 1;
    ui_prompts(app->ui, prompts + first, (has_replay ? 3 : 2) - first);
    if (chosen != NO_CHALLENGE)
        play_open(app, &(PlayRequest){.state = play_new_run(app, MODE_LEVEL),
                                      .path = select->cards[chosen].path,
                                      .at_once = true});
    else if (has_replay && ui_take(app->ui, UI_NEXT_TAB))
        watch(app, best);
    else if (ui_back(app->ui))
        app_pop(app);
}

// A level may have been edited during play, so all are read again afterwards.
static const ScreenType CHALLENGE_SELECT = {
    .name = "challenges", .frame = run_frame, .resume = forget_cards, .close = forget_cards};

void challenge_select_open(App *app) {
    if (!app_use_pack(app, NULL))
        return;
    ChallengeSelect *select = NEW(ChallengeSelect);
    for (int i = CHALLENGE_COUNT - 1; i >= 0; i--)
        if (is_open(app, i) && save_medal(&app->profile->save, CHALLENGE_NAMES[i]) == MEDAL_NONE)
            select->focused = i;
    select->screen.page.focus = select->focused;
    app_push(app, &select->screen, &CHALLENGE_SELECT);
}
