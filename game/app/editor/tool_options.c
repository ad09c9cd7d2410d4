#include "app/editor/tool_options.h"

#include "app/editor/actions.h"
#include "app/editor/axes.h"
#include "app/editor/bars.h"
#include "app/editor/labels.h"
#include "app/editor/map_paths.h"
#include "app/editor/rows.h"
#include "app/editor/stamp_tool.h"
#include "base/math/angle.h"

#define ICON_WIDTH 20.0f
#define BUTTON_PADDING 7.0f
#define BUTTON_GAP 3.0f

typedef enum {
    ICON_NONE,
    ICON_TURN_LEFT,
    ICON_TURN_RIGHT,
    ICON_LEFT_RIGHT,
    ICON_TOP_BOTTOM,
    ICON_BOTH,
    ICON_HALF_TURN
} OptionIcon;

typedef struct {
    const char *name; // its texts are editor.option.NAME and editor.option.NAME.about
    OptionIcon icon;
    SDL_Scancode key; // or 0
    bool selected, disabled;
    bool on_right;
} ToolOption;

static const struct {
    const char *name;
    OptionIcon icon;
} SYMMETRIES[SYMMETRY_COUNT] = {{"off", ICON_NONE},
                                {"left_right", ICON_LEFT_RIGHT},
                                {"top_bottom", ICON_TOP_BOTTOM},
                                {"both", ICON_BOTH},
                                {"half_turn", ICON_HALF_TURN}};

static void draw_triangle(Canvas *canvas, Vec2 base, Vec2 way, float size, Color color) {
    const Vec2 corners[] = {vec2_add_scaled(base, way, size),
                            vec2_add_scaled(base, vec2_perp(way), 0.85f * size),
                            vec2_add_scaled(base, vec2_perp(way), -0.85f * size)};
    draw_convex(canvas, corners, COUNT_OF(corners), color);
}

// An arc with a head at its clockwise end, or for a negative sweep at the other.
static void draw_turn(Canvas *canvas, Vec2 at, float from, float sweep, Color color) {
    const Vec2 end = angle_vector(from + sweep);
    draw_arc(canvas, at, 5.5f, 1.8f, min_float(from, from + sweep), fabsf(sweep), color);
    draw_triangle(canvas, vec2_add_scaled(at, end, 5.5f),
                  angle_vector(from + sweep + (sweep > 0 ? 90.0f : -90.0f)), 4.5f, color);
}

static void draw_icon(Canvas *canvas, OptionIcon icon, Vec2 at, Color color) {
    if (icon == ICON_TURN_LEFT)
        draw_turn(canvas, at, 90, -230, color);
    if (icon == ICON_TURN_RIGHT)
        draw_turn(canvas, at, 90, 230, color);
    for (int i = 0; icon == ICON_HALF_TURN && i < 2; i++)
        draw_turn(canvas, at, 180 * (float)i + 30, 95, color);
    for (int i = 0; i < 4; i++) {
        const Vec2 way = angle_vector(90 * (float)i);
        if (icon == ICON_BOTH)
            draw_triangle(canvas, vec2_add_scaled(at, way, 4), way, 4, color);
        if (icon == (i % 2 ? ICON_TOP_BOTTOM : ICON_LEFT_RIGHT)) {
            draw_triangle(canvas, vec2_add_scaled(at, way, 2.5f), way, 5.5f, color);
            draw_line(canvas, at, vec2_add_scaled(at, vec2_perp(way), 8), 1, color);
        }
    }
}

// Takes its space from one end of `area`. Returns whether it was clicked.
static bool run_option(EditorScreen *screen, Aabb *area, ToolOption option) {
    Ui *ui = screen->app->ui;
    const char *label = editor_label(screen, "option", option.name);
    const Label key = option.key ? bar_key_at(option.key) : (Label){""};
    TextStyle style = {.size = 13, .bold = true}, key_style = {.size = 11, .align = ALIGN_RIGHT};
    const float icon = option.icon ? ICON_WIDTH : 0;
    const float width =
        measure_text(screen->app->canvas, label, style) + icon + 2 * BUTTON_PADDING +
        (option.key ? measure_text(screen->app->canvas, key.text, key_style) + 6 : 0);
    if (width > area->max.x - area->min.x)
        return false;
    const Aabb box = ui_box(option.on_right ? area->max.x - width : area->min.x, area->min.y, width,
                            area->max.y - area->min.y);
    if (option.on_right)
        area->max.x -= width + BUTTON_GAP;
    else
        area->min.x += width + BUTTON_GAP;
    const UiItem item = ui_button_with(
        ui, box, (UiButton){.selected = option.selected, .disabled = option.disabled});
    const float left = box.min.x + BUTTON_PADDING, y = ui_center(box).y;
    style.color = option.disabled ? UI_FAINT : option.selected ? UI_GOLD : UI_TEXT;
    key_style.color = option.disabled ? UI_FAINT : UI_MUTED;
    draw_icon(screen->app->canvas, option.icon, vec2(left + 8, y), style.color);
    ui_text(ui, label, vec2(left + icon, y), style);
    ui_text(ui, key.text, vec2(box.max.x - BUTTON_PADDING, y + 1), key_style);
    if (aabb_overlap(box, aabb_of_point(ui_pointer(ui))))
        screen->tip = editor_description(screen, "option", option.name);
    return item.activated;
}

static void run_action(EditorScreen *screen, Aabb *area, EditorAction action, ToolOption option) {
    if (run_option(screen, area, option))
        editor_perform(screen, action);
}

static void run_turns(EditorScreen *screen, Aabb *area, bool disabled) {
    static const struct {
        EditorAction action;
        ToolOption option;
    } TURNS[] = {
        {EDITOR_TURN_LEFT, {.name = "turn_left", .icon = ICON_TURN_LEFT, .key = SDL_SCANCODE_E}},
        {EDITOR_TURN, {.name = "turn_right", .icon = ICON_TURN_RIGHT, .key = SDL_SCANCODE_R}},
        {EDITOR_MIRROR, {.name = "mirror", .icon = ICON_LEFT_RIGHT, .key = SDL_SCANCODE_F}},
        {EDITOR_FLIP, {.name = "flip", .icon = ICON_TOP_BOTTOM, .key = SDL_SCANCODE_V}},
    };
    for (int i = 0; i < COUNT_OF(TURNS); i++) {
        ToolOption option = TURNS[i].option;
        option.disabled = disabled;
        run_action(screen, area, TURNS[i].action, option);
    }
}

static void run_symmetries(EditorScreen *screen, Aabb *area) {
    Symmetry *symmetry = &screen->editor->symmetry;
    run_action(screen, area, EDITOR_SYMMETRY,
               (ToolOption){.name = "symmetry", .key = SDL_SCANCODE_M});
    area->min.x += 4;
    for (SymmetryMode mode = 0; mode < SYMMETRY_COUNT; mode++)
        if (run_option(screen, area,
                       (ToolOption){.name = SYMMETRIES[mode].name,
                                    .icon = SYMMETRIES[mode].icon,
                                    .selected = symmetry->mode == mode}))
            symmetry->mode = mode;
}

static void run_carving(EditorScreen *screen, Aabb *area, bool disabled) {
    run_action(screen, area, EDITOR_CARVE,
               (ToolOption){.name = "carve",
                            .selected = !screen->editor->keeps_walls && !disabled,
                            .disabled = disabled});
}

void tool_options_run(EditorScreen *screen, Aabb area) {
    const Editor *editor = screen->editor;
    const Stamp *stamp = stamp_in_hand(screen);
    draw_panel_background(screen, area);
    area = aabb_grown(area, -4);
    run_action(screen, &area, EDITOR_LABELS,
               (ToolOption){.name = "labels",
                            .key = SDL_SCANCODE_L,
                            .selected = !screen->hide_labels,
                            .on_right = true});
    if (map_has_followers(screen))
        run_action(screen, &area, EDITOR_WATCH_PATHS,
                   (ToolOption){.name = "watch",
                                .key = SDL_SCANCODE_P,
                                .selected = !screen->paths_rest,
                                .on_right = true});
    if (screen->tool == TOOL_STAMP) {
        run_turns(screen, &area, !stamp);
        run_action(screen, &area, EDITOR_SYMMETRY,
                   (ToolOption){.name = "symmetry",
                                .icon = SYMMETRIES[editor->symmetry.mode].icon,
                                .key = SDL_SCANCODE_M,
                                .selected = editor->symmetry.mode != SYMMETRY_OFF});
        run_carving(screen, &area, !stamp || !stamp->fragment.has_map);
    } else if (tool_uses_symmetry(screen->tool)) {
        run_symmetries(screen, &area);
    } else {
        const bool empty = selection_is_empty(editor);
        run_turns(screen, &area, empty);
        run_action(screen, &area, EDITOR_KEEP_STAMP,
                   (ToolOption){.name = "keep", .key = SDL_SCANCODE_K, .disabled = empty});
        run_carving(screen, &area, editor->parsed->region.width == 0);
    }
}
