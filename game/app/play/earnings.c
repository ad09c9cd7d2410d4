#include "app/play/earnings.h"

#include <time.h>

#include "app/chosen_paints.h"
#include "app/widgets/feat_badge.h"
#include "base/os/date.h"
#include "view/panels.h"

#define TOAST_WIDTH 330.0f
#define TOAST_HEIGHT 70.0f
#define TOAST_SECONDS 5.0f
#define SLIDE_SECONDS 0.15f
#define CLEARANCE (1.5f * TILE) // so that it has gone before anything gets under it

void earnings_begin_attempt(Earnings *earnings, const RunStage *stage, const World *world) {
    const RunState *state = &earnings->logbook.run->state;
    if (state->ticks == 0 && mode_def(state->mode)->one_life)
        earnings->in_run.count = 0;
    logbook_begin(&earnings->logbook, stage, world, date_utc(time(NULL)));
    earnings->in_level.count = earnings->sounded = earnings->toasted = 0;
    earnings->shown = earnings->presence = 0;
}

static void add_all(FeatList *list, const FeatList *more) {
    for (int i = 0; i < more->count && list->count < MAX_FEATS; i++)
        list->items[list->count++] = more->items[i];
}

void earnings_end_attempt(Earnings *earnings, App *app, const FeatList *at_the_end) {
    earnings->in_level = earnings->logbook.earned;
    add_all(&earnings->in_level, at_the_end);
    add_all(&earnings->in_run, &earnings->in_level);
    earnings->sounded = earnings->toasted = earnings->logbook.earned.count;
    if (at_the_end->count > 0)
        sounds_play_ui(app->audio, UI_SOUND_FEAT);
    chosen_paints_apply(app);
}

static Aabb toast_place(const App *app, bool on_left) {
    const Aabb screen = ui_screen(app->ui);
    const float above_hud = 170 * app->profile->settings.look.hud_size;
    return ui_box(on_left ? screen.min.x + 14 : screen.max.x - 14 - TOAST_WIDTH,
                  screen.max.y - above_hud - TOAST_HEIGHT, TOAST_WIDTH, TOAST_HEIGHT);
}

static bool has_fight(const World *world, Aabb area) {
    for (int i = 0; i < world->setup.player_count; i++)
        if (aabb_overlap(area, shape_bounds(&world->players[i].body.shape)))
            return true;
    for (int i = 0; i < world->enemies.count; i++) {
        const Enemy *enemy = &world->enemies.items[i];
        if (enemy->alive && !enemy->asleep && aabb_overlap(area, shape_bounds(&enemy->body.shape)))
            return true;
    }
    const Bullets *bullets = &world->enemy_bullets;
    for (int i = 0; i < bullets->count; i++)
        if (aabb_overlap(area, ui_box(bullets->x[i], bullets->y[i], 1, 1)))
            return true;
    return false;
}

static bool is_clear(const App *app, const World *world, Lens lens, bool on_left) {
    const Aabb place = toast_place(app, on_left);
    const Lens page = canvas_lens(app->canvas);
    const Aabb under = {lens_from_pixel(lens, lens_to_pixel(page, place.min)),
                        lens_from_pixel(lens, lens_to_pixel(page, place.max))};
    return !has_fight(world, aabb_grown(under, CLEARANCE));
}

static void draw_toast(const Earnings *earnings, App *app, const Feat *feat) {
    const float opacity = ui_ease(earnings->presence);
    const Color color = color_alpha(feat_color(feat), opacity);
    Aabb area = toast_place(app, earnings->on_left);
    const float slide = (earnings->on_left ? -60.0f : 60.0f) * (1 - opacity);
    area.min.x += slide;
    area.max.x += slide;
    draw_cut_panel(app->canvas, area, 10, color_alpha(UI_PANEL, 0.92f * opacity), color);
    draw_cut_panel_trim(app->canvas, area, 10, color);
    const Vec2 badge = vec2(area.min.x + 38, ui_center(area).y);
    const float burst = ui_ease(earnings->shown / 0.7f);
    draw_arc(app->canvas, badge, 26 + 22 * burst, 3, 0, 360, color_alpha(color, 1 - burst));
    feat_badge_draw(app, feat, badge, 27, opacity);
    const float left = area.min.x + 74, width = area.max.x - left - 10;
    ui_text(app->ui, app_text(app, "feats.earned_now"), vec2(left, area.min.y + 14),
            (TextStyle){.size = 13, .color = color, .bold = true});
    ui_text(
        app->ui, feat_title(app->language, feat), vec2(left, area.min.y + 33),
        (TextStyle){
            .size = 21, .color = color_alpha(UI_TEXT, opacity), .bold = true, .max_width = width});
    Text rewards = feat_rewards_text(app, feat);
    ui_text(app->ui, text_string(&rewards), vec2(left, area.min.y + 55),
            (TextStyle){.size = 14, .color = color_alpha(UI_MUTED, opacity), .max_width = width});
    text_free(&rewards);
}

void earnings_draw_toast(Earnings *earnings, App *app, const World *world, Lens lens,
                         float seconds) {
    const FeatList *earned = &earnings->logbook.earned;
    if (earnings->sounded < earned->count)
        sounds_play_ui(app->audio, UI_SOUND_FEAT);
    earnings->sounded = earned->count;
    if (earnings->toasted >= earned->count)
        return;
    if (earnings->presence == 0)
        earnings->on_left = !is_clear(app, world, lens, false);
    const bool stays =
        earnings->shown < TOAST_SECONDS && is_clear(app, world, lens, earnings->on_left);
    earnings->presence =
        clamp_float(earnings->presence + (stays ? seconds : -seconds) / SLIDE_SECONDS, 0, 1);
    earnings->shown += stays ? seconds : 0;
    if (earnings->presence > 0) {
        draw_toast(earnings, app, earned->items[earnings->toasted]);
    } else if (earnings->shown >= TOAST_SECONDS) {
        earnings->toasted++;
        earnings->shown = 0;
    }
}
