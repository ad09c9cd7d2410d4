#include "app/screens/pack_details.h"

#include "app/widgets/labels.h"
#include "app/widgets/long_text.h"
#include "app/widgets/map_preview.h"
#include "base/os/path_syntax.h"
#include "content/pack/installed.h"
#include "platform/host.h"

#define PICTURE_HEIGHT 196.0f
#define PROGRESS_HEIGHT 46.0f
#define BAR_ROOM 16.0f

// A cover with errors is reported when the pack is opened.
static SpriteId load_cover(App *app, const Pack *pack) {
    static const char *const FILES[] = {"sprites/cover.png", "sprites/cover.svg"};
    SpriteId cover = NO_SPRITE;
    for (int i = 0; i < COUNT_OF(FILES) && cover == NO_SPRITE; i++) {
        Diagnostics ignored = {0};
        char *path = path_join(pack->root, FILES[i]);
        cover = canvas_load_preview(app->canvas, path, &ignored);
        free(path);
        diagnostics_free(&ignored);
    }
    return cover;
}

static void draw_picture(App *app, const PackPreview *preview, PackDetails *details, Aabb area) {
    if (!details->looked_for_cover)
        details->cover = load_cover(app, preview->data.pack);
    details->looked_for_cover = true;
    const Vec2 room = vec2_sub(area.max, area.min);
    const Vec2 size =
        details->cover != NO_SPRITE ? sprite_size(app->canvas, details->cover) : vec2(0, 0);
    if (size.x > 0) {
        const float scale = min_float(room.x / size.x, room.y / size.y);
        draw_sprite(app->canvas, details->cover,
                    (Pose){.center = ui_center(area),
                           .scale = {scale, scale},
                           .tint = ui_fade(app->ui, WHITE)});
    } else if (preview->level) {
        map_preview_draw(app, preview->level, NULL, aabb_grown(area, -4));
    } else {
        ui_sprite(app->ui, "obstacles/crate", ui_center(area), room.y / 2, WHITE);
    }
}

// Adds a row to the open list.
static void add_paragraph(App *app, const char *text, TextStyle style, Aabb list) {
    style.max_width = list.max.x - list.min.x - BAR_ROOM;
    if (text[0] != '\0')
        ui_paragraph(app->ui, text,
                     ui_list_row(app->ui, measure_paragraph(app->canvas, text, style)).min, style);
}

static void add_description(App *app, const PackPreview *preview, Aabb list) {
    add_paragraph(app, preview->title, (TextStyle){.size = 30, .color = UI_TEXT, .bold = true},
                  list);
    add_paragraph(app, label_pack_credit(app, preview->data.pack).text,
                  (TextStyle){.size = 17, .color = UI_ACCENT}, list);
    add_paragraph(app, preview->about, (TextStyle){.size = 18, .color = UI_MUTED}, list);
}

static void add_problem(App *app, const PackPreview *preview, Aabb list) {
    add_paragraph(app, app_text(app, "packs.broken"),
                  (TextStyle){.size = 26, .color = UI_BAD, .bold = true}, list);
    add_paragraph(app, preview->problem.data, (TextStyle){.size = 19, .color = UI_TEXT}, list);
}

static void add_browser_help(App *app, Aabb list) {
    const TextStyle plain = {.size = 20, .color = UI_MUTED};
    add_paragraph(app, app_text(app, "browser.packs"), plain, list);
    ui_list_row(app->ui, UI_GAP);
    add_paragraph(app, app_text(app, "browser.packs.make"), plain, list);
}

static void add_desktop_help(App *app, Aabb list) {
    char *folder = app->user_folder ? path_join(app->user_folder, PACKS_FOLDER) : string_copy("–");
    const TextStyle plain = {.size = 20, .color = UI_MUTED};
    add_paragraph(app, app_text(app, "packs.help"), plain, list);
    ui_list_row(app->ui, UI_GAP);
    char *shown = path_as_shown(folder);
    add_paragraph(app, shown, (TextStyle){.size = 20, .color = UI_GOLD}, list);
    free(shown);
    ui_list_row(app->ui, UI_GAP);
    add_paragraph(app, app_text(app, "packs.help.make"), plain, list);
    free(folder);
}

static void add_help(App *app, Aabb list) {
    add_paragraph(app, app_text(app, "packs.get"),
                  (TextStyle){.size = 30, .color = UI_TEXT, .bold = true}, list);
    (host_is_browser() ? add_browser_help : add_desktop_help)(app, list);
}

static Phrase progress_text(const App *app, PackProgress progress) {
    if (progress.cleared == 0)
        return TR_WITH(app->language, progress.count > 0 ? "packs.new" : "packs.no_levels", "");
    return TR_WITH(app->language, "packs.cleared", phrase_number(progress.cleared).text,
                   phrase_number(progress.count).text,
                   tr_name(app->language, "difficulty", DIFFICULTY_NAMES[progress.difficulty]));
}

static void draw_progress(App *app, const PackPreview *preview, Aabb area) {
    const PackProgress progress = pack_preview_progress(app, preview);
    const float width = area.max.x - area.min.x, y = area.min.y + 18;
    ui_text(app->ui, progress_text(app, progress).text, vec2(area.min.x, y),
            (TextStyle){.size = 18, .color = UI_TEXT, .max_width = width});
    if (progress.best_score > 0)
        ui_text(app->ui,
                TR_WITH(app->language, "packs.best", phrase_number(progress.best_score).text).text,
                vec2(area.max.x, y),
                (TextStyle){.size = 18, .color = UI_GOLD, .align = ALIGN_RIGHT, .bold = true});
    if (progress.count == 0)
        return;
    const float pitch = width / (float)progress.count, gap = pitch > 20 ? 5.0f : 0;
    const Color done = progress.cleared == progress.count ? UI_GOLD : UI_ACCENT;
    for (int i = 0; i < progress.count; i++)
        draw_rect(app->canvas,
                  ui_box(area.min.x + pitch * (float)i, area.max.y - 8, pitch - gap, 8),
                  ui_fade(app->ui, i < progress.cleared ? done : UI_RAISED));
}

bool pack_details_draw(App *app, const PackPreview *preview, PackDetails *details, Aabb area) {
    UiScroll *scroll = &details->scroll;
    ui_panel(app->ui, area);
    if (preview && !preview->read)
        return false;
    Aabb list = aabb_grown(area, -24);
    const bool is_whole = preview && preview->problem.length == 0;
    if (is_whole) {
        draw_picture(app, preview, details, ui_cut_top(&list, PICTURE_HEIGHT));
        draw_progress(app, preview, (Aabb){{list.min.x, list.max.y - PROGRESS_HEIGHT}, list.max});
        list.max.y -= PROGRESS_HEIGHT;
    }
    long_text_scroll_by(app, scroll, UI_LEFT, UI_RIGHT);
    ui_list_begin(app->ui, scroll, list);
    if (is_whole)
        add_description(app, preview, list);
    else if (preview)
        add_problem(app, preview, list);
    else
        add_help(app, list);
    if (preview)
        add_paragraph(app, is_whole || host_is_browser() ? path_name(preview->path) : preview->path,
                      (TextStyle){.size = 15, .color = UI_FAINT}, list);
    ui_list_end(app->ui);
    return scroll->height > list.max.y - list.min.y + 1;
}
