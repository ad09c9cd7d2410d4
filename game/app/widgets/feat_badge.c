#include "app/widgets/feat_badge.h"

#include "app/chosen_ships.h"
#include "app/widgets/labels.h"
#include "app/widgets/widgets.h"
#include "base/math/angle.h"
#include "profile/career/paints.h"
#include "view/panels.h"

#define ROW_HEIGHT 48.0f
#define NARROWEST_CARD 250.0f
#define WIDEST_CARD 520.0f

Color feat_color(const Feat *feat) {
    static const uint32_t COLORS[FEAT_GROUP_COUNT] = {[FEATS_OF_SLAMS] = 0xff8a4d,
                                                      [FEATS_OF_ROOMS] = 0x5df2a0,
                                                      [FEATS_OF_SHIPS] = 0x58e1ff,
                                                      [FEATS_OF_DESCENT] = 0xb195ff,
                                                      [FEATS_OF_RANKS] = 0xffd65c};
    return RGB(COLORS[feat->group]);
}

static void draw_hexagon(Canvas *canvas, Vec2 center, float radius, Color color) {
    Vec2 points[6];
    for (int i = 0; i < COUNT_OF(points); i++)
        points[i] = vec2_add_scaled(center, angle_vector(30 + 60 * (float)i), radius);
    draw_convex(canvas, points, COUNT_OF(points), color);
}

// Clockwise from the top corner.
static void draw_rim_share(Canvas *canvas, Vec2 center, float radius, float share, Color color) {
    for (int side = 0; (float)side < 6 * share; side++) {
        const Vec2 from = vec2_add_scaled(center, angle_vector(60 * (float)side - 90), radius);
        const Vec2 to = vec2_add_scaled(center, angle_vector(60 * (float)side - 30), radius);
        draw_line(canvas, from, vec2_lerp(from, to, min_float(6 * share - (float)side, 1)),
                  radius / 10, color);
    }
}

void feat_badge_draw(App *app, const Feat *feat, Vec2 center, float radius, float opacity) {
    const Career *career = &app->profile->save.career;
    const bool earned = feat_is_earned(career, feat);
    const Color color = ui_fade(app->ui, color_alpha(feat_color(feat), opacity));
    const Color ink = ui_fade(app->ui, color_alpha(UI_INK, opacity));
    const Color edge = ui_fade(app->ui, color_alpha(UI_EDGE, opacity));
    if (earned)
        draw_glow(app->canvas, center, 1.45f * radius, color_alpha(color, 0.35f));
    draw_hexagon(app->canvas, center, radius, earned ? color : edge);
    draw_hexagon(app->canvas, center, 0.89f * radius, ink);
    draw_hexagon(app->canvas, center, 0.82f * radius,
                 earned ? color_mix(ink, color, 0.3f) : color_mix(ink, edge, 0.3f));
    if (earned)
        draw_rim_share(app->canvas, center, 0.945f * radius, 1.0f / 6,
                       color_mix(color, color_alpha(WHITE, (float)color.a / 255), 0.7f));
    else
        draw_rim_share(app->canvas, center, 0.945f * radius,
                       (float)feat_progress(career, feat) / (float)feat->goal,
                       color_mix(edge, color, 0.75f));
    ui_sprite(app->ui, feat->icon, center, 1.16f * radius,
              color_alpha(earned ? WHITE : UI_MUTED, earned ? opacity : 0.8f * opacity));
}

void reward_icon_draw(App *app, Reward reward, Vec2 center, float size) {
    const Defs *defs = app->data.defs;
    const int upgrade = defs_find_upgrade(defs, reward.name);
    if (reward.sort == LOCK_SHIP)
        widget_painted_ship(app, &defs->ships[defs_ship_or_default(defs, reward.name)], (Livery){0},
                            center, size, 1);
    else if (reward.sort == LOCK_PAINT)
        widget_painted_ship(app, chosen_ship(app, 0), (Livery){.paint = paint_find(reward.name)},
                            center, size, 1);
    else if (reward.sort == LOCK_UPGRADE)
        widget_upgrade(app, upgrade == NO_KIND ? NULL : &defs->upgrades[upgrade], center, size);
    else
        ui_sprite(app->ui, "ui/medal_gold", center, size, WHITE);
}

Text feat_rewards_text(const App *app, const Feat *feat) {
    Text text = {0};
    for (int i = 0; i < feat_reward_count(feat); i++) {
        const Reward reward = feat->rewards[i];
        const bool follows_its_like = i > 0 && reward.sort == feat->rewards[i - 1].sort;
        label_add_note(&text,
                       (follows_its_like ? reward_name : reward_label)(app->language, reward).text);
    }
    return text;
}

void feat_progress_draw(App *app, const Feat *feat, Aabb area) {
    const Career *career = &app->profile->save.career;
    const float y = ui_center(area).y;
    const float taken = ui_text(
        app->ui, feat_count_text(app->language, career, feat).text, vec2(area.max.x, y),
        (TextStyle){
            .size = area.max.y - area.min.y, .color = UI_TEXT, .align = ALIGN_RIGHT, .bold = true});
    const float width = area.max.x - area.min.x - taken - 12;
    const float share = (float)feat_progress(career, feat) / (float)feat->goal;
    ui_slant(app->ui, ui_box(area.min.x, y - 4, width, 9), UI_EDGE);
    if (share > 0)
        ui_slant(app->ui, ui_box(area.min.x, y - 4, max_float(width * share, 8), 9),
                 feat_color(feat));
}

static void draw_card(App *app, const Feat *feat, Aabb area, float arrival) {
    const Color color = color_alpha(feat_color(feat), arrival);
    const float y = ui_center(area).y, left = area.min.x + 56, width = area.max.x - left - 10;
    draw_cut_panel(
        app->canvas, area, 9,
        ui_fade(app->ui, color_alpha(color_mix(UI_PANEL, feat_color(feat), 0.1f), arrival)),
        ui_fade(app->ui, color_alpha(color, 0.7f)));
    feat_badge_draw(app, feat, vec2(area.min.x + 28, y), 20 * (2 - arrival), arrival);
    ui_text(app->ui, TR_WITH(app->language, "feats.named", feat_title(app->language, feat)).text,
            vec2(left, y - 10),
            (TextStyle){.size = 18, .color = color, .bold = true, .max_width = width});
    Text rewards = feat_rewards_text(app, feat);
    ui_text(app->ui, text_string(&rewards), vec2(left, y + 11),
            (TextStyle){.size = 15, .color = color_alpha(UI_TEXT, arrival), .max_width = width});
    text_free(&rewards);
}

static void draw_badges(App *app, const FeatList *feats, int first, Aabb area) {
    const int count = feats->count - first;
    const float pitch =
        min_float((area.max.x - area.min.x - 44) / (float)max_int(count - 1, 1), 44);
    for (int i = 0; i < count; i++)
        feat_badge_draw(app, feats->items[first + i],
                        vec2(area.min.x + 22 + pitch * (float)i, ui_center(area).y), 20,
                        ui_arrival(app->ui, 6 + first + i));
}

void feat_strip_draw(App *app, const FeatList *feats, Aabb area) {
    const float width = area.max.x - area.min.x + UI_GAP;
    const int rows =
        max_int(floor_int((area.max.y - area.min.y + UI_GAP) / (ROW_HEIGHT + UI_GAP)), 1);
    const int columns = clamp_int((feats->count + rows - 1) / rows, 1,
                                  max_int(floor_int(width / NARROWEST_CARD), 1));
    const float pitch = min_float(width / (float)columns, WIDEST_CARD);
    const float left = area.min.x + (width - pitch * (float)columns) / 2;
    for (int i = 0; i < min_int(feats->count, rows * columns); i++) {
        const int row = i / columns;
        const Aabb place =
            ui_box(left + pitch * (float)(i % columns),
                   area.min.y + (ROW_HEIGHT + UI_GAP) * (float)row, pitch - UI_GAP, ROW_HEIGHT);
        if (i + 1 == rows * columns && i + 1 < feats->count)
            draw_badges(app, feats, i, place);
        else
            draw_card(app, feats->items[i], place, ui_arrival(app->ui, 6 + 2 * i));
    }
}
