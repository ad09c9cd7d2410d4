#include "app/screens/codex/pen_view.h"

#define WAIT_SECONDS 0.15f // so that no room is built for the entries that the focus only passes
#define FADE_SECONDS 0.25f
#define WALL_SHOWN (0.5f * TILE)

static void begin(PenView *view, App *app) {
    Diagnostics diagnostics = {0};
    if (!view->scene)
        view->scene = scene_create(app->canvas, data_search_path(&app->data),
                                   &app->profile->settings.look, app->language, &diagnostics);
    if (view->scene)
        view->pen = pen_make(app->data.defs, view->wanted, &diagnostics);
    view->failed = !view->pen.world;
    if (view->failed)
        app_report(app, &diagnostics);
    else
        scene_reset(view->scene, view->pen.world);
    diagnostics_free(&diagnostics);
}

static void advance(PenView *view, App *app, KindRef kind, float seconds) {
    if (kind.sort != view->wanted.sort || kind.kind != view->wanted.kind ||
        (view->pen.world && pen_is_over(&view->pen))) {
        pen_free(&view->pen);
        *view = (PenView){.scene = view->scene, .wanted = kind};
    }
    view->age += seconds;
    if (!view->pen.world && !view->failed && view->age >= WAIT_SECONDS)
        begin(view, app);
    if (!view->pen.world || app->input.unfocused)
        return;
    for (int due = clock_advance(&view->clock, seconds, 1); due > 0; due--) {
        pen_step(&view->pen);
        scene_tick(view->scene, view->pen.world);
    }
    app->idle = 0;
}

static void draw_room(PenView *view, App *app, Aabb area) {
    const Lens page = canvas_lens(app->canvas);
    const Aabb map = aabb_grown(level_bounds(view->pen.level), WALL_SHOWN - TILE);
    const float scale = page.scale * max_float((area.max.x - area.min.x) / (map.max.x - map.min.x),
                                               (area.max.y - area.min.y) / (map.max.y - map.min.y));
    const Lens lens = {
        vec2_add_scaled(ui_center(map), lens_to_pixel(page, ui_center(area)), -1 / scale), scale};
    canvas_clip(app->canvas, &area);
    scene_draw(view->scene, view->pen.world,
               (SceneView){.between_ticks = clock_alpha(&view->clock), .lens = &lens});
    ui_use_lens(app->ui);
    canvas_clip(app->canvas, NULL);
}

void pen_view_run(PenView *view, App *app, KindRef kind, Aabb area, float seconds) {
    advance(view, app, kind, seconds);
    // A scene cannot fade with the page, so it is shown only while the page is whole.
    const bool shown = view->pen.world && ui_fade(app->ui, WHITE).a == 255;
    if (shown)
        draw_room(view, app, area);
    const float light = shown ? clamp_float((view->age - WAIT_SECONDS) / FADE_SECONDS, 0, 1) : 0;
    if (light < 1)
        draw_rect(app->canvas, area, ui_fade(app->ui, color_alpha(UI_INK, 1 - light)));
    draw_rect_outline(app->canvas, area, 1, ui_fade(app->ui, UI_EDGE));
}

void pen_view_free(PenView *view) {
    pen_free(&view->pen);
    scene_free(view->scene);
    *view = (PenView){0};
}
