#include "app/screens/feats_screen.h"

#include "app/screen_stack.h"
#include "app/widgets/feat_badge.h"
#include "app/widgets/labels.h"
#include "app/widgets/widgets.h"
#include "profile/career/locks.h"
#include "profile/ship_text.h"
#include "view/panels.h"

#define TOP 144.0f
#define BOTTOM 640.0f
#define GRID_WIDTH 748.0f
#define PITCH 60.0f
#define RADIUS 29.0f

typedef struct {
    Screen screen;
    const Feat *shown;
    bool is_new[MAX_FEATS]; // as it opened
} FeatsScreen;

static const char *const GROUP_NAMES[FEAT_GROUP_COUNT] = {"ranks", "slams", "rooms", "ships",
                                                          "descent"};

static void run_badge(App *app, FeatsScreen *feats, const Feat *feat, Vec2 center) {
    const UiItem item =
        ui_item(app->ui, ui_box(center.x - PITCH / 2, center.y - 32, PITCH, 64), true);
    if (item.focused || item.activated)
        feats->shown = feat;
    draw_glow(app->canvas, center, 56, ui_fade(app->ui, color_alpha(WHITE, 0.4f * item.glow)));
    feat_badge_draw(app, feat, center, RADIUS + 4 * item.glow,
                    ui_arrival(app->ui, (int)(feat - FEATS) / 6));
    ui_slant(app->ui, ui_box(center.x - 14, center.y + 35, 28, 3), color_alpha(WHITE, item.glow));
    if (!feats->is_new[feat - FEATS])
        return;
    draw_disc(app->canvas, vec2(center.x + 20, center.y - 21), 8, ui_fade(app->ui, UI_INK));
    draw_disc(app->canvas, vec2(center.x + 20, center.y - 21), 6, ui_fade(app->ui, WHITE));
}

// Returns the first feat of the next group.
static const Feat *run_group(App *app, FeatsScreen *feats, const Feat *first, Aabb area) {
    const Feat *feat = first;
    int earned = 0;
    ui_panel(app->ui, area);
    for (; feat < FEATS + FEAT_COUNT && feat->group == first->group; feat++) {
        earned += feat_is_earned(&app->profile->save.career, feat);
        run_badge(app, feats, feat,
                  vec2(area.min.x + 44 + PITCH * (float)(feat - first), area.min.y + 55));
    }
    const float y = area.min.y + 14;
    const float taken =
        ui_text(app->ui, tr_name(app->language, "feats.group", GROUP_NAMES[first->group]),
                vec2(area.min.x + 20, y),
                (TextStyle){.size = 16, .color = feat_color(first), .bold = true});
    ui_text(app->ui,
            TR_WITH(app->language, "feats.count", phrase_number(earned).text,
                    phrase_number(feat - first).text)
                .text,
            vec2(area.min.x + 30 + taken, y), (TextStyle){.size = 15, .color = UI_MUTED});
    return feat;
}

static void describe_reward(const App *app, Reward reward, Text *about) {
    const Defs *defs = app->data.defs;
    const int upgrade = defs_find_upgrade(defs, reward.name);
    if (reward.sort == LOCK_UPGRADE && upgrade != NO_KIND)
        ship_text_upgrade_about(app->language, &defs->upgrades[upgrade], about);
    else if (reward.sort == LOCK_SHIP)
        ship_text_ship(app->language, defs, &defs->ships[defs_ship_or_default(defs, reward.name)],
                       about);
}

// Returns its height.
static float draw_reward(App *app, const Feat *feat, Reward reward, Vec2 at, float width) {
    const bool opened_otherwise = !feat_is_earned(&app->profile->save.career, feat) &&
                                  lock_is_open(app->profile, reward.sort, reward.name);
    Text about = {0};
    if (opened_otherwise)
        text_add(&about, app_text(app, "feats.open_already"));
    else
        describe_reward(app, reward, &about);
    const TextStyle style = {.size = 14, .color = UI_MUTED, .max_width = width - 52};
    reward_icon_draw(app, reward, vec2(at.x + 20, at.y + 21), 38);
    ui_text(app->ui, reward_label(app->language, reward).text,
            vec2(at.x + 52, at.y + (about.length > 0 ? 10.0f : 21.0f)),
            (TextStyle){.size = 17, .color = UI_TEXT, .bold = true, .max_width = width - 52});
    const float height =
        about.length > 0 ? ui_paragraph(app->ui, about.data, vec2(at.x + 52, at.y + 21), style) : 0;
    text_free(&about);
    return max_float(height + 27, 46);
}

static void draw_standing(App *app, const Feat *feat, Aabb row) {
    const Career *career = &app->profile->save.career;
    if (!feat_is_earned(career, feat)) {
        if (feat->goal > 1)
            feat_progress_draw(app, feat, row);
        return;
    }
    const int date = counts_get(&career->books[BOOK_FEATS], feat->name);
    ui_text(app->ui,
            TR_WITH(app->language, date > 0 ? "feats.earned_on" : "feats.earned_before",
                    label_date(date).text)
                .text,
            ui_center(row),
            (TextStyle){.size = 17,
                        .color = UI_GOLD,
                        .align = ALIGN_CENTER,
                        .max_width = row.max.x - row.min.x});
}

static void draw_details(App *app, const Feat *feat, Aabb area) {
    const Aabb inside = aabb_grown(area, -22);
    const float x = ui_center(area).x, top = area.min.y, width = inside.max.x - inside.min.x;
    ui_panel(app->ui, area);
    feat_badge_draw(app, feat, vec2(x, top + 76), 58, 1);
    ui_text(app->ui, feat_title(app->language, feat), vec2(x, top + 158),
            (TextStyle){.size = 28,
                        .color = feat_color(feat),
                        .align = ALIGN_CENTER,
                        .bold = true,
                        .max_width = width});
    widget_fitted_text(
        app, TR_WITH(app->language, "feats.task", feat_task(app->language, feat).text).text,
        ui_box(inside.min.x, top + 180, width, 54), 19, UI_TEXT);
    draw_standing(app, feat, ui_box(inside.min.x, top + 238, width, 20));
    const float taken =
        ui_text(app->ui, app_text(app, "feats.opens"), vec2(inside.min.x, top + 282),
                (TextStyle){.size = 15, .color = UI_MUTED, .bold = true});
    draw_rect(app->canvas, ui_box(inside.min.x + taken + 10, top + 282, width - taken - 10, 1),
              ui_fade(app->ui, UI_EDGE));
    Vec2 at = vec2(inside.min.x, top + 298);
    for (int i = 0; i < feat_reward_count(feat); i++)
        at.y += draw_reward(app, feat, feat->rewards[i], at, width);
}

static void run_frame(App *app, Screen *screen, float seconds) {
    (void)seconds;
    FeatsScreen *feats = (FeatsScreen *)screen;
    const Profile *profile = app->profile;
    const Phrase caption = TR_WITH(
        app->language, profile->settings.open_everything ? "feats.caption_open" : "feats.caption",
        phrase_number(feats_earned(&profile->save.career)).text, phrase_number(FEAT_COUNT).text);
    ui_heading(app->ui, app_text(app, "title.feats"), caption.text);
    Aabb column = {{UI_MARGIN, TOP}, {UI_MARGIN + GRID_WIDTH, BOTTOM}};
    const float height = (BOTTOM - TOP + UI_GAP) / FEAT_GROUP_COUNT - UI_GAP;
    for (const Feat *feat = FEATS; feat < FEATS + FEAT_COUNT;)
        feat = run_group(app, feats, feat, ui_cut_top(&column, height));
    draw_details(app, feats->shown,
                 (Aabb){{UI_MARGIN + GRID_WIDTH + 14, TOP}, {UI_WIDTH - UI_MARGIN, BOTTOM}});
    ui_prompts(app->ui, &(UiPrompt){UI_BACK, app_text(app, "ui.back"), NULL}, 1);
    ui_text(app->ui, app_text(app, "feats.where"), vec2(UI_WIDTH - UI_MARGIN, 676),
            (TextStyle){.size = 16, .color = UI_MUTED, .align = ALIGN_RIGHT, .max_width = 900});
    if (ui_back(app->ui))
        app_pop(app);
}

static const ScreenType FEATS_SCREEN = {.name = "feats", .frame = run_frame};

void feats_screen_open(App *app) {
    FeatsScreen *feats = NEW(FeatsScreen);
    Counts *unseen = &app->profile->save.career.books[BOOK_UNSEEN];
    const Feat *goal = feats_nearest_goal(app->profile);
    feats->shown = goal ? goal : FEATS;
    for (int i = FEAT_COUNT - 1; i >= 0; i--) {
        feats->is_new[i] = counts_has(unseen, FEATS[i].name);
        counts_drop(unseen, FEATS[i].name);
        if (feats->is_new[i])
            feats->shown = &FEATS[i];
    }
    feats->screen.page.focus = (int)(feats->shown - FEATS);
    profile_write(app->profile);
    app_push(app, &feats->screen, &FEATS_SCREEN);
}
