#include "app/screens/trophy_shelf.h"

#include "app/widgets/feat_badge.h"
#include "app/widgets/widgets.h"
#include "profile/career/locks.h"

#define SHELF ((Aabb){{520, 506}, {1200, 640}})
#define LEFT 640.0f   // of all but the ship
#define RIGHT 1182.0f // likewise
#define PIPS_WIDTH 450.0f

static const struct {
    const char *kind, *portrait;
} BOSSES[] = {
    {"plated_foreman", "portraits/foreman"}, {"plated_smelter", "portraits/smelter"},
    {"plated_glacier", "portraits/glacier"}, {"plated_overseer", "portraits/overseer"},
    {"harvester", "portraits/harvester"},    {"shipwright", "portraits/shipwright"},
    {"hoarder", "portraits/hoarder"},
};

static void draw_ship(App *app, Vec2 center) {
    const Color color = ui_fade(app->ui, UI_ACCENT);
    draw_disc(app->canvas, center, 48, ui_fade(app->ui, UI_INK));
    draw_glow(app->canvas, center, 48, color_alpha(color, 0.35f));
    draw_arc(app->canvas, center, 48, 1.5f, 0, 360, color_alpha(color, 0.6f));
    widget_ship(app, NULL, 0, center, 68, 1);
}

// A boss that has not been beaten stays a surprise.
static void draw_trophy(App *app, const char *sprite, Vec2 center, bool won) {
    draw_disc(app->canvas, center, 20, ui_fade(app->ui, UI_INK));
    draw_arc(app->canvas, center, 20, 2, 0, 360, ui_fade(app->ui, won ? UI_GOLD : UI_EDGE));
    if (won)
        ui_sprite(app->ui, sprite, center, 34, WHITE);
    else
        ui_text(app->ui, "?", center,
                (TextStyle){.size = 18, .color = UI_EDGE, .align = ALIGN_CENTER, .bold = true});
}

static void draw_trophies(App *app, const Career *career, float y) {
    float x = LEFT + 20;
    for (int i = 0; i < COUNT_OF(BOSSES); i++, x += 44)
        draw_trophy(app, BOSSES[i].portrait, vec2(x, y),
                    figure_has_mark(career, FIGURE_BOSSES, BOSSES[i].kind));
    const int wins = figure_best(career, FIGURE_DESCENTS),
              terms = figure_best(career, FIGURE_TERMS);
    ui_sprite(app->ui, "ui/cup", vec2(x + 2, y), 40, wins > 0 ? WHITE : color_alpha(UI_EDGE, 0.8f));
    const TextStyle style = {.size = 15, .color = UI_GOLD, .bold = true, .max_width = 84};
    if (wins > 0)
        ui_text(app->ui, TR_WITH(app->language, "shelf.wins", phrase_number(wins).text).text,
                vec2(x + 26, terms > 0 ? y - 9 : y), style);
    if (terms > 0)
        ui_text(app->ui, TR_WITH(app->language, "shelf.terms", phrase_number(terms).text).text,
                vec2(x + 26, y + 9), style);
}

static void draw_feat_count(App *app, const Career *career, float y) {
    const int unseen = feats_unseen(career);
    const Phrase label = TR_WITH(app->language, unseen > 0 ? "shelf.new" : "title.feats",
                                 phrase_number(unseen).text);
    ui_text(app->ui, label.text, vec2(RIGHT, y - 12),
            (TextStyle){.size = 15,
                        .color = unseen > 0 ? UI_GOLD : UI_MUTED,
                        .align = ALIGN_RIGHT,
                        .bold = unseen > 0,
                        .max_width = 100});
    ui_text(app->ui, feats_earned_text(app->language, career).text, vec2(RIGHT, y + 9),
            (TextStyle){.size = 24, .color = UI_TEXT, .align = ALIGN_RIGHT, .bold = true});
}

// NULL when it was never won.
static const LevelRecord *best_record(const Save *save, const char *path) {
    char key[LEVEL_KEY_SIZE];
    stage_key(path, NULL, key, sizeof key);
    const LevelRecord *best = NULL;
    for (Difficulty difficulty = 0; difficulty < DIFFICULTY_COUNT; difficulty++) {
        const LevelRecord *record = save_level_record(save, key, difficulty);
        if (record && (!best || record->rank > best->rank))
            best = record;
    }
    return best;
}

// A pip for each level of the campaign, in the colour of its best rank.
static void draw_ranks(App *app, const Career *career, float y) {
    static const uint32_t COLORS[RANK_COUNT] = {0x8593ad, 0x5df2a0, 0x58e1ff, 0xffc24d};
    const Campaign *campaign = &app->data.pack->campaign;
    const int count = app->data.pack->shipped ? campaign->levels.count : 0;
    for (int i = 0; i < count; i++) {
        const LevelRecord *record =
            best_record(&app->profile->save, campaign->levels.items[i].path);
        const float pitch = PIPS_WIDTH / (float)count;
        const float height = record ? 6 + 3 * (float)record->rank : 4;
        ui_slant(app->ui, ui_box(LEFT + pitch * (float)i, y + 7 - height, pitch - 2, height),
                 record ? RGB(COLORS[record->rank]) : UI_EDGE);
    }
    const int top_ranks = figure_best(career, FIGURE_TOP_RANKS);
    const float taken =
        ui_text(app->ui, TR_WITH(app->language, "shelf.times", phrase_number(top_ranks).text).text,
                vec2(RIGHT, y),
                (TextStyle){.size = 18,
                            .color = top_ranks > 0 ? UI_GOLD : UI_FAINT,
                            .align = ALIGN_RIGHT,
                            .bold = true});
    widget_rank(app, RANK_S, vec2(RIGHT - taken - 18, y), 30, top_ranks > 0 ? 1 : 0.3f);
}

static void draw_goal(App *app, const Career *career, float y) {
    const Feat *feat = feats_nearest_goal(app->profile);
    if (!feat) {
        ui_text(app->ui, app_text(app, "shelf.all_done"), vec2(LEFT, y),
                (TextStyle){.size = 18, .color = UI_GOLD, .bold = true, .max_width = RIGHT - LEFT});
        return;
    }
    Text rewards = feat_rewards_text(app, feat);
    feat_badge_draw(app, feat, vec2(LEFT + 18, y), 19, 1);
    const float taken =
        feat->goal == 1
            ? 0
            : ui_text(
                  app->ui, feat_count_text(app->language, career, feat).text, vec2(RIGHT, y),
                  (TextStyle){
                      .size = 18, .color = feat_color(feat), .align = ALIGN_RIGHT, .bold = true});
    const float width = RIGHT - LEFT - 54 - taken;
    ui_text(app->ui, TR_WITH(app->language, "shelf.next", feat_task(app->language, feat).text).text,
            vec2(LEFT + 44, y - 9), (TextStyle){.size = 17, .color = UI_TEXT, .max_width = width});
    ui_text(app->ui, text_string(&rewards), vec2(LEFT + 44, y + 10),
            (TextStyle){.size = 14, .color = UI_MUTED, .max_width = width});
    text_free(&rewards);
}

UiItem trophy_shelf_run(App *app) {
    const Career *career = &app->profile->save.career;
    const UiItem item = ui_card(app->ui, SHELF, UI_GOLD, true);
    const float top = SHELF.min.y;
    draw_ship(app, vec2(SHELF.min.x + 62, ui_center(SHELF).y));
    draw_trophies(app, career, top + 30);
    draw_feat_count(app, career, top + 30);
    draw_ranks(app, career, top + 68);
    draw_goal(app, career, top + 106);
    return item;
}
