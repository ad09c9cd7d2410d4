#include "app/editor/stamp_tool.h"

#include "app/editor/actions.h"
#include "app/editor/files.h"
#include "app/editor/labels.h"
#include "app/editor/map_overlay.h"
#include "app/editor/map_paths.h"
#include "app/editor/pointer.h"
#include "app/editor/rows.h"
#include "app/editor/tool_preview.h"

#define SPRITES_FROM 0.25f // the scale below which a thumbnail shows its things as dots

enum { COLUMNS = 3, MAX_SHOWN = 600 }; // walls, and things, that a picture shows

void stamp_tool_sync(EditorScreen *screen) {
    if (!screen->app->user_folder || screen->stamps.schema == screen->editor->schema)
        return;
    char *folder = path_join(screen->app->user_folder, "stamps");
    stamps_load(&screen->stamps, folder, screen->editor->schema);
    free(folder);
}

const Stamp *stamp_in_hand(const EditorScreen *screen) {
    const bool held = screen->tool == TOOL_STAMP && screen->stamp < screen->stamps.stamps.count;
    return held ? &screen->stamps.stamps.items[screen->stamp] : NULL;
}

static void take(EditorScreen *screen, int index) {
    editor_set_tool(screen, TOOL_STAMP);
    screen->stamp = index;
    screen->stamp_orientation = (Orientation){0};
    screen->tab = TAB_THING;
}

static Phrase unused_name(const EditorScreen *screen) {
    const StampShelf *shelf = &screen->stamps;
    for (int number = shelf->stamps.count + 1;; number++) {
        const Phrase name =
            TR_WITH(screen->app->language, "editor.stamp.name", phrase_number(number).text);
        bool used = false;
        for (int i = 0; i < shelf->stamps.count; i++)
            used |= strcmp(stamp_name(&shelf->stamps.items[i]), name.text) == 0;
        if (!used)
            return name;
    }
}

void stamp_tool_keep(EditorScreen *screen) {
    const Editor *editor = screen->editor;
    const int first = selection_first(editor);
    const bool only_start = selection_count(editor) == 1 && editor->parsed->region.width == 0 &&
                            editor->parsed->things.items[first].kind->class == OBJECT_START;
    const bool empty = selection_is_empty(editor) || only_start;
    if (empty || !screen->stamps.folder) {
        ui_toast(screen->app->ui, TOAST_NOTE,
                 editor_text(screen, empty ? "editor.stamp.none" : "editor.stamp.no_folder"));
        return;
    }
    Diagnostics diagnostics = {0};
    const int index = stamps_add(&screen->stamps, editor, unused_name(screen).text, &diagnostics);
    app_report(screen->app, &diagnostics);
    if (index < 0)
        return;
    take(screen, index);
    ui_toast(screen->app->ui, TOAST_NOTE, editor_text(screen, "editor.stamp.kept"));
}

void stamp_tool_place(EditorScreen *screen) {
    const Stamp *stamp = stamp_in_hand(screen);
    if (stamp)
        editor_play_sound(
            screen,
            stamp_place(screen->editor, stamp, screen->stamp_orientation, pointer_cell(screen)),
            UI_SOUND_PLACE);
    else
        ui_toast(screen->app->ui, TOAST_NOTE, editor_text(screen, "editor.stamp.none"));
}

void stamp_tool_ask_removal(EditorScreen *screen) {
    enum { REMOVE, STAY };
    const Stamp *stamp = stamp_in_hand(screen);
    const int answer =
        stamp ? editor_ask(screen->app, "editor.stamp.remove.", stamp_name(stamp), 2) : STAY;
    if (answer != UI_UNANSWERED)
        screen->question = ASK_NOTHING;
    if (answer != REMOVE)
        return;
    Diagnostics diagnostics = {0};
    if (stamps_remove(&screen->stamps, screen->stamp, &diagnostics))
        take(screen, max_int(screen->stamp - 1, 0));
    app_report(screen->app, &diagnostics);
}

static void draw_walls(Canvas *canvas, const Stamp *stamp, Transform transform, Color color) {
    for (int i = 0; i < min_int(stamp->walls.count, MAX_SHOWN); i++) {
        const Shape wall = tiles_shape(transform_tiles(transform, stamp->walls.items[i]));
        draw_rect(canvas, shape_bounds(&wall), color);
    }
}

static void draw_small_thing(EditorScreen *screen, const Thing *thing, float scale) {
    Canvas *canvas = screen->app->canvas;
    const LevelObject object = preview_object(screen, thing);
    const PointList points = points_of(thing->settings[PROPERTY_POINTS].text);
    for (int i = 0; i < points.count - (thing->settings[PROPERTY_LOOP].number == 0); i++)
        draw_line(canvas, vec2_scale(points.items[i], TILE),
                  vec2_scale(points.items[(i + 1) % points.count], TILE), 1 / scale, PATH_COLOR);
    if (object.class > OBJECT_PICKUP ||
        (scale >= SPRITES_FROM && actors_draw_object(scene_actors(screen->app->scene), canvas,
                                                     screen->editor->schema->defs, &object, 1)))
        return;
    const Color color = map_class_color(object.class);
    if (object.shape.type == SHAPE_CIRCLE)
        draw_disc(canvas, object.shape.center, max_float(object.shape.half.x, 1 / scale), color);
    else
        draw_rect(canvas, shape_bounds(&object.shape), color);
}

static void draw_thumbnail(EditorScreen *screen, const Stamp *stamp, Orientation orientation,
                           Aabb box) {
    Canvas *canvas = screen->app->canvas;
    const Transform transform = {.orientation = orientation};
    const Shape whole = tiles_shape(transform_tiles(transform, stamp->fragment.tiles));
    const Vec2 room = vec2_sub(box.max, ui_center(box));
    const float scale =
        min_float(room.x / max_float(whole.half.x, TILE), room.y / max_float(whole.half.y, TILE));
    const Lens page = canvas_lens(canvas);
    const float zoom = page.scale * scale;
    const Vec2 middle = lens_to_pixel(page, ui_center(box));
    canvas_set_lens(canvas, (Lens){vec2_add_scaled(whole.center, middle, -1 / zoom), zoom});
    draw_rect(canvas, shape_bounds(&whole), MAP_FLOOR_COLOR);
    draw_walls(canvas, stamp, transform, map_class_color(OBJECT_WALL));
    StringPool strings = {0};
    for (int i = 0; i < min_int(stamp->fragment.things.count, MAX_SHOWN); i++) {
        Thing thing = stamp->fragment.things.items[i];
        thing_transform(screen->editor->schema, &thing, transform, &strings);
        const Vec2 at = vec2_scale(thing_center(screen->editor->schema, &thing), TILE);
        if (aabb_overlap(shape_bounds(&whole), aabb_of_point(at)))
            draw_small_thing(screen, &thing, scale);
    }
    pool_free(&strings);
    canvas_set_lens(canvas, page);
    if (stamp->fragment.problem.length > 0)
        ui_text(screen->app->ui, "!", ui_center(box),
                (TextStyle){.size = 30, .color = UI_BAD, .align = ALIGN_CENTER, .bold = true});
}

static void run_cell(EditorScreen *screen, int index, Aabb cell) {
    const Stamp *stamp = &screen->stamps.stamps.items[index];
    const UiItem item = ui_button_with(screen->app->ui, cell,
                                       (UiButton){.selected = stamp == stamp_in_hand(screen)});
    if (item.visible)
        draw_thumbnail(screen, stamp, (Orientation){0}, aabb_grown(cell, -5));
    if (item.focused) {
        screen->made_tip = TR_WITH(screen->app->language, "editor.stamp.about", stamp_name(stamp));
        screen->tip = screen->made_tip.text;
    }
    if (item.activated)
        take(screen, index);
}

void stamp_tool_run_shelf(EditorScreen *screen) {
    const float height = 54, gap = 3;
    Aabb row = {0};
    if (screen->stamps.stamps.count > 0)
        row_heading(screen, editor_text(screen, "editor.shelf.stamps"));
    for (int i = 0; i < screen->stamps.stamps.count; i++) {
        if (i % COLUMNS == 0)
            row = ui_list_row(screen->app->ui, height - gap);
        const float pitch = (row.max.x - row.min.x + gap) / COLUMNS;
        run_cell(screen, i,
                 ui_box(row.min.x + pitch * (float)(i % COLUMNS), row.min.y, pitch - gap, height));
    }
}

void stamp_tool_run_panel(EditorScreen *screen) {
    Ui *ui = screen->app->ui;
    const Stamp *stamp = stamp_in_hand(screen);
    if (!stamp) {
        row_note(screen, editor_text(screen, "editor.stamp.none"));
        return;
    }
    const Aabb picture = ui_list_row(ui, 170);
    draw_panel(screen->app->canvas, picture, 6, UI_INK, UI_EDGE);
    draw_thumbnail(screen, stamp, screen->stamp_orientation, aabb_grown(picture, -10));
    char name[UI_TEXT_SIZE];
    string_set(name, sizeof name, stamp_name(stamp));
    if (ui_text_field(ui, ui_list_row(ui, PANEL_ROW), editor_label(screen, "field", "name"), name,
                      sizeof name) &&
        *name) {
        Diagnostics diagnostics = {0};
        stamps_rename(&screen->stamps, screen->stamp, name, &diagnostics);
        app_report(screen->app, &diagnostics);
    }
    if (ui_button(ui, ui_list_row(ui, PANEL_ROW), editor_text(screen, "editor.stamp.remove")))
        screen->question = ASK_REMOVE_STAMP;
    const Fragment *fragment = &stamp->fragment;
    row_note(screen, fragment->problem.length > 0
                         ? fragment->problem.data
                         : TR_WITH(screen->app->language, "editor.stamp.holds",
                                   phrase_number(fragment->tiles.width).text,
                                   phrase_number(fragment->tiles.height).text,
                                   phrase_number(fragment->things.count).text,
                                   phrase_number(fragment->blueprint.triggers.count).text)
                               .text);
}

void stamp_tool_draw_preview(EditorScreen *screen) {
    Canvas *canvas = screen->app->canvas;
    const Stamp *stamp = stamp_in_hand(screen);
    if (!stamp)
        return;
    const Images images =
        stamp_images(screen->editor, stamp, screen->stamp_orientation, pointer_cell(screen));
    for (const Transform *image = images.items; image < images.items + images.count; image++) {
        const Shape whole = tiles_shape(transform_tiles(*image, stamp->fragment.tiles));
        if (stamp->fragment.has_map && !screen->editor->keeps_walls)
            draw_rect(canvas, shape_bounds(&whole), color_alpha(MAP_FLOOR_COLOR, 0.7f));
        draw_walls(canvas, stamp, *image, color_alpha(map_class_color(OBJECT_WALL), 0.75f));
        for (int i = 0; i < min_int(stamp->fragment.things.count, MAX_SHOWN); i++)
            preview_draw_thing(screen, &stamp->fragment.things.items[i], *image, 0.8f);
        map_draw_outline(screen, whole, 1.5f,
                         stamp->fragment.problem.length > 0 ? UI_BAD : UI_ACCENT);
    }
}
