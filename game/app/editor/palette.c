#include "app/editor/palette.h"

#include "app/editor/actions.h"
#include "app/editor/labels.h"
#include "app/editor/map_overlay.h"
#include "app/editor/map_paths.h"
#include "app/editor/rows.h"
#include "app/editor/stamp_tool.h"
#include "app/editor/tool_preview.h"
#include "base/math/angle.h"
#include "level/objects.h"

#define CELL_GAP 3.0f

enum { COLUMNS = 5 };

typedef enum {
    PALETTE_SECTION_MAP,
    PALETTE_SECTION_LEVEL,
    PALETTE_SECTION_PACK,
    PALETTE_SECTION_OBSTACLES,
    PALETTE_SECTION_PICKUPS,
    PALETTE_SECTION_ENEMIES, // the longest shelf, which would push those two out of view
    PALETTE_SECTION_WALLS,
    PALETTE_SECTION_DEVICES,
    PALETTE_SECTION_BOSSES,
    PALETTE_SECTION_COUNT
} PaletteSection;

void palette_count_shipped(EditorScreen *screen) {
    const GameData *data = &screen->app->data;
    Diagnostics ignored = {0}; // the pack's kinds then stand among the shipped ones
    char *folder = path_join(data->assets, "defs");
    Defs *shipped = data->pack->shipped ? NULL : defs_load(folder, &ignored);
    screen->shipped_enemies = shipped ? shipped->enemy_count : MAX_KINDS;
    screen->shipped_obstacles = shipped ? shipped->obstacle_count : MAX_KINDS;
    defs_free(shipped);
    diagnostics_free(&ignored);
    free(folder);
}

static PaletteSection obstacle_section(const FixtureTraits *traits) {
    if (traits->follows_path || traits->masonry || traits->disguised || traits->doubles_slams)
        return PALETTE_SECTION_WALLS;
    const bool device = traits->spawns || traits->teleports || traits->revives || traits->blows ||
                        traits->slippery || traits->rebounds || traits->falls || traits->ferries;
    return device ? PALETTE_SECTION_DEVICES : PALETTE_SECTION_OBSTACLES;
}

// Each layer of definitions adds its kinds after those of the layers below.
static PaletteSection section_of(const EditorScreen *screen, const Kind *kind) {
    const Defs *defs = screen->editor->schema->defs, *base = screen->editor->schema->base_defs;
    const ObjectClass class = kind->class;
    const bool enemy = class == OBJECT_ENEMY, defined = enemy || class == OBJECT_OBSTACLE;
    if (defined && kind->kind >= (enemy ? base->enemy_count : base->obstacle_count))
        return PALETTE_SECTION_LEVEL;
    if (defined && kind->kind >= (enemy ? screen->shipped_enemies : screen->shipped_obstacles))
        return PALETTE_SECTION_PACK;
    if (enemy && defs->enemies[kind->kind].boss)
        return PALETTE_SECTION_BOSSES;
    return class == OBJECT_ENEMY ? PALETTE_SECTION_ENEMIES
           : class == OBJECT_OBSTACLE
               ? obstacle_section(obstacle_def_traits(&defs->obstacles[kind->kind]))
           : class == OBJECT_PICKUP ? PALETTE_SECTION_PICKUPS
                                    : PALETTE_SECTION_MAP;
}

// For the kinds that have no sprite.
static void draw_fallback_icon(Canvas *canvas, const Kind *kind, Aabb box) {
    const Vec2 middle = ui_center(box);
    const float half = (box.max.x - box.min.x) * 0.42f;
    const Aabb tile = aabb_grown(aabb_of_point(middle), half);
    if (!kind) {
        draw_panel(canvas, tile, 2, RGB(0x182236u), RGB(0x33456bu));
        draw_line(canvas, vec2(middle.x, tile.min.y), vec2(middle.x, tile.max.y), 1,
                  RGB(0x33456bu));
        draw_line(canvas, vec2(tile.min.x, middle.y), vec2(tile.max.x, middle.y), 1,
                  RGB(0x33456bu));
    } else if (kind->class == OBJECT_WALL) {
        draw_panel(canvas, tile, 2, RGB(0x2c3c5eu), UI_INK);
        draw_panel(canvas, (Aabb){tile.min, {tile.max.x, middle.y + half / 2}}, 2, RGB(0x5b739fu),
                   RGB(0x9db4dcu));
    } else if (kind->class == OBJECT_AREA) {
        draw_panel(canvas, tile, 2, color_alpha(RGB(0x7dffb0u), 0.15f), RGB(0x7dffb0u));
        draw_disc(canvas, middle, half / 5, RGB(0x7dffb0u));
    } else if (kind->class == OBJECT_PATH) {
        const Vec2 corners[] = {{-0.8f, 0.7f}, {-0.4f, -0.6f}, {0.4f, 0.4f}, {0.8f, -0.7f}};
        for (int i = 0; i < COUNT_OF(corners); i++) {
            const Vec2 at = vec2_add_scaled(middle, corners[i], half);
            if (i > 0)
                draw_line(canvas, vec2_add_scaled(middle, corners[i - 1], half), at, 2, PATH_COLOR);
            draw_disc(canvas, at, 3, PATH_COLOR);
        }
    } else if (kind->class == OBJECT_LIGHT) {
        draw_disc(canvas, middle, half * 0.45f, RGB(0xffe9b0u));
        for (int i = 0; i < 8; i++) {
            const Vec2 way = angle_vector(45.0f * (float)i);
            draw_line(canvas, vec2_add_scaled(middle, way, half * 0.65f),
                      vec2_add_scaled(middle, way, half), 2, UI_GOLD);
        }
    } else {
        for (int i = -1; i <= 1; i++) {
            const Vec2 tip = {middle.x + half * (0.6f * (float)i + 0.3f), middle.y};
            draw_line(canvas, vec2(tip.x - half * 0.55f, tip.y - half * 0.7f), tip, 2.5f, UI_GOLD);
            draw_line(canvas, vec2(tip.x - half * 0.55f, tip.y + half * 0.7f), tip, 2.5f, UI_GOLD);
        }
    }
}

void palette_draw_icon(EditorScreen *screen, const Thing *thing, Aabb box) {
    const LevelObject object =
        thing->kind ? preview_object(screen, thing) : (LevelObject){.class = OBJECT_WALL};
    if (!actors_draw_icon(scene_actors(screen->app->scene), screen->app->canvas,
                          screen->editor->schema->defs, &object, box))
        draw_fallback_icon(screen->app->canvas, thing->kind, box);
    const FixtureTraits *traits = object_traits(screen->editor->schema->defs, &object);
    const float size = box.max.x - box.min.x;
    if (traits->teleports || traits->revives) // their sprites are dark until play lights them
        draw_arc(screen->app->canvas, ui_center(box), size / 4, 2, 0, 360,
                 traits->teleports ? UI_ACCENT : AREA_COLOR);
    if (traits->teleports)
        draw_glow(screen->app->canvas, ui_center(box), size / 3, UI_ACCENT);
    if (traits->disguised)
        map_draw_disguise(screen->app->canvas, aabb_grown(box, -6), 1.4f, traits->secret);
}

static void point_at_enemy(EditorScreen *screen, const Kind *kind) {
    string_set(screen->pointed_enemy, sizeof screen->pointed_enemy, kind->name);
    screen->made_tip = TR_WITH(screen->app->language, "range.tip", screen->tip ? screen->tip : "");
    screen->tip = screen->made_tip.text;
}

static void run_cell(EditorScreen *screen, const Kind *kind, Aabb cell) {
    const bool is_brush =
        screen->brush.kind == kind && screen->tool != TOOL_SELECT && screen->tool < TOOL_ERASE;
    const bool is_tool = kind && kind->class == OBJECT_PATH && screen->tool == TOOL_PATH;
    const UiItem item =
        ui_button_with(screen->app->ui, cell, (UiButton){.selected = is_brush || is_tool});
    if (item.visible) {
        const Thing sample = is_brush ? screen->brush : brush_for(screen->editor, kind);
        palette_draw_icon(screen, &sample, aabb_grown(cell, -2));
    }
    if (item.focused) {
        screen->pointed = editor_kind_label(screen, kind);
        screen->tip = editor_kind_description(screen, kind);
        if (kind && kind->class == OBJECT_ENEMY)
            point_at_enemy(screen, kind);
    }
    if (item.activated)
        editor_set_brush(screen, kind);
}

static void run_section(EditorScreen *screen, PaletteSection section) {
    static const char *const TITLES[PALETTE_SECTION_COUNT] = {
        "editor.shelf.map",       "editor.shelf.level",   "editor.shelf.pack",
        "editor.shelf.obstacles", "editor.shelf.pickups", "editor.shelf.enemies",
        "editor.shelf.walls",     "editor.shelf.devices", "editor.shelf.bosses"};
    const Schema *schema = screen->editor->schema;
    const Kind *wall = schema_find_kind(schema, "wall"),
               *kinds[SCHEMA_MAX_KINDS + 1] = {wall, NULL};
    int count = section == PALETTE_SECTION_MAP ? 2 : 0;
    for (const Kind *kind = schema->kinds; kind < schema->kinds + schema->kind_count; kind++)
        if (section_of(screen, kind) == section && kind != wall)
            kinds[count++] = kind;
    if (count > 0)
        row_heading(screen, editor_text(screen, TITLES[section]));
    Aabb row = {0};
    for (int i = 0; i < count; i++) {
        if (i % COLUMNS == 0)
            row = ui_list_row(screen->app->ui, PANEL_ROW + CELL_GAP);
        const float pitch = (row.max.x - row.min.x + CELL_GAP) / COLUMNS;
        run_cell(screen, kinds[i],
                 ui_box(row.min.x + pitch * (float)(i % COLUMNS), row.min.y, pitch - CELL_GAP,
                        PANEL_ROW + UI_GAP));
    }
}

void palette_run(EditorScreen *screen, Aabb area) {
    Ui *ui = screen->app->ui;
    draw_panel_background(screen, area);
    area = aabb_grown(area, -PANEL_PAD + 2);
    const Vec2 caption = {ui_center(area).x, area.max.y - 9};
    area.max.y -= 24;
    screen->pointed = NULL;
    ui_list_begin(ui, &screen->palette_scroll, area);
    for (PaletteSection section = 0; section < PALETTE_SECTION_COUNT; section++) {
        run_section(screen, section);
        if (section == PALETTE_SECTION_MAP)
            stamp_tool_run_shelf(screen);
    }
    ui_list_end(ui);
    const char *held = stamp_in_hand(screen)       ? stamp_name(stamp_in_hand(screen))
                       : screen->tool == TOOL_PATH ? editor_label(screen, "kind", "path")
                                                   : editor_kind_label(screen, screen->brush.kind);
    ui_text(ui, screen->pointed ? screen->pointed : held, caption,
            (TextStyle){.size = 17,
                        .color = screen->pointed ? UI_ACCENT : UI_GOLD,
                        .align = ALIGN_CENTER,
                        .bold = true,
                        .max_width = area.max.x - area.min.x});
}
