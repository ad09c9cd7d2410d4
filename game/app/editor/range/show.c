#include "app/editor/range/show.h"

#include "app/editor/rows.h"
#include "app/play/controls.h"

#define SLOW_SPEED 0.25f
#define BORDER_SHOWN (0.6f * TILE) // of the wall around the room

void show_restart(RangeScreen *range) {
    if (!range->defs)
        return;
    Diagnostics diagnostics = {0};
    RangeWorld *room = range_world_create(range->defs, &range->setup, &diagnostics);
    if (diagnostics.errors > 0) // the text's warnings are shown in the text
        app_report(range->app, &diagnostics);
    diagnostics_free(&diagnostics);
    if (room && range->room && range->target == TARGET_FLOWN)
        world_place_player(room->world, 0, range->room->world->players[0].body.shape.center);
    range_world_free(range->room);
    range->room = room;
    if (!room)
        return;
    range_world_skip_wait(room, range->target);
    scene_reset(range->app->scene, room->world);
    inspector_reset(range->inspector);
}

void show_use_plan(RangeScreen *range) {
    SavePlan *plan = &range->plan;
    if (!plan->defs || (range->defs && text_equal(&plan->defs->source, &range->defs->source) &&
                        strcmp(plan->enemy, range->setup.enemy) == 0))
        return;
    Defs *earlier = range->defs;
    range->defs = plan->defs;
    plan->defs = NULL;
    string_set(range->setup.enemy, sizeof range->setup.enemy, plan->enemy);
    show_restart(range);
    defs_free(earlier);
}

static Command pilot_command(RangeScreen *range) {
    App *app = range->app;
    const Settings *settings = &app->profile->settings;
    const AimOptions options = {lens_from_pixel(range->lens, app->input.pointer),
                                settings->aim_assist, settings->auto_fire};
    const Intent intent = input_take_intent(&app->input, app->input.last_device);
    return controls_command(range->room->world, 0, intent, options, &range->aim);
}

void show_tick(RangeScreen *range) {
    if (!range->room || range->lens.scale <= 0)
        return;
    App *app = range->app;
    const World *world = range->room->world;
    range_world_step(range->room, range->piloting
                                      ? pilot_command(range)
                                      : range_world_target_command(range->room, range->target));
    inspector_tick(range->inspector, world);
    const int hit_stop = scene_tick(app->scene, world);
    range->pacing.hit_stop = range->piloting ? hit_stop : 0; // it would blur a pattern's rhythm
    const Aabb map = level_bounds(world->level);
    sounds_play_events(app->audio, world, (SoundListener){ui_center(map), map.max.x / 2});
    if (range_world_is_over(range->room))
        show_restart(range);
}

static Lens fit_room(const Level *level, Aabb pixels) {
    const Aabb map = aabb_grown(level_bounds(level), BORDER_SHOWN - TILE);
    const float scale = min_float((pixels.max.x - pixels.min.x) / (map.max.x - map.min.x),
                                  (pixels.max.y - pixels.min.y) / (map.max.y - map.min.y));
    return (Lens){vec2_add_scaled(ui_center(map), ui_center(pixels), -1 / scale), scale};
}

void show_run(RangeScreen *range, Aabb area) {
    App *app = range->app;
    const bool still = range->paused || range->question != RANGE_ASK_NOTHING;
    pacing_begin_frame(&range->pacing, app->seconds, still ? 0 : range->slow ? SLOW_SPEED : 1);
    while (pacing_next_tick(&range->pacing))
        show_tick(range);
    if (!range->room)
        return;
    const Lens page = canvas_lens(app->canvas);
    range->lens = fit_room(range->room->level,
                           (Aabb){lens_to_pixel(page, area.min), lens_to_pixel(page, area.max)});
    scene_draw(app->scene, range->room->world,
               (SceneView){still ? 1 : pacing_between_ticks(&range->pacing), &range->lens,
                           .inspector = range->inspector});
    ui_use_lens(app->ui);
    app->pace = still ? PACE_MENU : PACE_PLAY;
}

// Takes its share of the width from the left of `strip`.
static void draw_reading(RangeScreen *range, Aabb *strip, const char *key, const char *value,
                         float width, Color color) {
    Ui *ui = range->app->ui;
    const Aabb plate = ui_cut_left(strip, width - UI_GAP);
    const float y = ui_center(plate).y, left = plate.min.x + PANEL_PAD;
    const float used = ui_text(ui, app_text(range->app, key), vec2(left, y),
                               (TextStyle){14, UI_MUTED, .max_width = width / 2});
    ui_text(ui, value, vec2(left + used + 8, y),
            (TextStyle){17, color, .bold = true, .max_width = width - used - 24});
}

void show_draw_readings(RangeScreen *range, Aabb strip) {
    const RangeWorld *room = range->room;
    const float unit = (strip.max.x - strip.min.x) / 5;
    draw_panel_background(range->owner, strip);
    if (!room)
        return;
    draw_reading(range, &strip, "range.attack", room->attack[0] ? room->attack : "–", 2 * unit,
                 room->attacking ? UI_GOLD : UI_FAINT);
    draw_reading(range, &strip, "range.bullets",
                 phrase_number(room->world->enemy_bullets.count).text, unit, UI_TEXT);
    draw_reading(range, &strip, "range.hits", phrase_number(room->hits).text, unit, UI_TEXT);
    draw_reading(range, &strip, "range.health", phrase_number(range_world_enemy_health(room)).text,
                 unit, UI_TEXT);
}

static void draw_flying_hint(RangeScreen *range, Aabb area) {
    App *app = range->app;
    const bool pad = app->input.last_device != DEVICE_KEYBOARD;
    const char *key = !range->piloting ? (pad ? "range.fly.pad" : "range.fly")
                      : pad            ? "range.stop_flying.pad"
                                       : "range.stop_flying";
    const Label start =
        input_button_label(&app->input, app->input.last_device, SDL_CONTROLLER_BUTTON_START);
    const Phrase hint = TR_WITH(app->language, key, start.text);
    const char *text = hint.text;
    const TextStyle style = {15, range->piloting ? UI_GOLD : UI_TEXT, .align = ALIGN_CENTER};
    const float half = measure_text(app->canvas, text, style) / 2 + 14;
    const Aabb plate = ui_box(ui_center(area).x - half, area.max.y - 32, 2 * half, 26);
    draw_panel(app->canvas, plate, 4, color_alpha(UI_INK, 0.85f), UI_EDGE);
    ui_text(app->ui, text, ui_center(plate), style);
}

void show_run_overlay(RangeScreen *range, Aabb area) {
    const UiItem item = ui_item(range->app->ui, area, range->room != NULL);
    if (item.activated && !range->piloting) {
        range->piloting = true;
        range->target = TARGET_FLOWN;
        range->box->focused = false;
        input_drop_presses(&range->app->input);
    }
    range->piloting &= range->target == TARGET_FLOWN && !range->box->focused && range->room;
    if (!range->room)
        return;
    const bool marked = item.focused && !range->box->focused;
    if (range->piloting || marked)
        draw_rect_outline(range->app->canvas, aabb_grown(area, -1), 2,
                          range->piloting ? UI_GOLD : color_alpha(UI_ACCENT, 0.7f));
    if (range->target == TARGET_FLOWN || marked)
        draw_flying_hint(range, area);
}
