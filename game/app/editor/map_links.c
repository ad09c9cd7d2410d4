#include "app/editor/map_links.h"

#include "app/editor/map_camera.h"
#include "app/editor/map_labels.h"
#include "app/editor/map_overlay.h"
#include "app/editor/pointer.h"

#define SPAWN_COLOR RGB(0xc79bffu)

enum { MAX_WIRES = 600, FEW_WIRES = 8 };

// The names at a wire's ends. Either may be NO_NAME.
typedef struct {
    int from, to;
} WireNames;

static bool is_at(const Wiring *wiring, int name, Vec2 point) {
    return name != NO_NAME && wiring->anchors[name].count > 0 &&
           vec2_is_zero(vec2_sub(wiring->anchors[name].center, point));
}

// Waves in one room often share a centre, so the trigger has to say which are meant. Its equal
// wires stand for its actions in turn.
static WireNames names_in_trigger(const Wiring *wiring, const Level *level, const Trigger *trigger,
                                  const Wire *wire) {
    WireNames names = {NO_NAME, NO_NAME};
    int earlier = 0;
    for (const Wire *other = wire; other > wiring->wires.items && other[-1].detail == wire->detail;
         other--)
        earlier += vec2_is_zero(vec2_sub(other[-1].from, wire->from)) &&
                   vec2_is_zero(vec2_sub(other[-1].to, wire->to));
    for (int i = trigger->condition_count - 1; i >= 0; i--)
        if (is_at(wiring, trigger->conditions[i].name, wire->from))
            names.from = trigger->conditions[i].name;
    for (int i = 0; i < trigger->action_count && earlier >= 0; i++) {
        const int name = level->actions.items[trigger->first_action + i].name;
        names.to = is_at(wiring, name, wire->to) ? name : names.to;
        earlier -= is_at(wiring, name, wire->to);
    }
    return names;
}

static WireNames names_of(const EditorScreen *screen, const Wire *wire) {
    const Level *level = screen->world->level;
    WireNames names = {NO_NAME, NO_NAME};
    for (int i = 0; wire->detail > 0 && i < level->triggers.count; i++)
        if (level->triggers.items[i].line == wire->detail)
            return names_in_trigger(&screen->wiring, level, &level->triggers.items[i], wire);
    for (int i = 0; i < level->names.count; i++)
        names.to = is_at(&screen->wiring, i, wire->to) ? i : names.to;
    return names;
}

// The box that an arrow starts or ends at: the name's label, or else a little room around `point`.
static Aabb end_box(const EditorScreen *screen, int name, Vec2 point) {
    const LabelPlace *label = name == NO_NAME ? NULL : map_label_of(screen, name);
    return label ? aabb_grown(label_box(label), map_pixel(screen))
                 : aabb_grown(aabb_of_point(point), 7 * map_pixel(screen));
}

// The share of `line` that lies within the box, from its middle.
static float share_inside(Aabb box, Vec2 line) {
    const Vec2 half = vec2_sub(box.max, ui_center(box));
    return 1 / max_float(max_float(fabsf(line.x) / half.x, fabsf(line.y) / half.y), 1);
}

static void draw_between(EditorScreen *screen, Aabb from, Aabb to, Color color, bool dashed) {
    const Vec2 start = ui_center(from), line = vec2_sub(ui_center(to), start);
    const float leaves = share_inside(from, line), arrives = 1 - share_inside(to, line);
    if (leaves < arrives)
        map_draw_arrow(screen, vec2_add_scaled(start, line, leaves),
                       vec2_add_scaled(start, line, arrives), color, dashed);
}

static bool is_in_focus(const EditorScreen *screen, int name) {
    return name != NO_NAME && screen->labels.names[name].in_focus;
}

static Color wire_color(const Frame *frame, const Wire *wire) {
    return wire->type == WIRE_KEY     ? frame->palette.keys[wire->detail]
           : wire->type == WIRE_SPAWN ? SPAWN_COLOR
           : wire->type == WIRE_OPEN  ? AREA_COLOR
           : wire->type == WIRE_CLOSE ? UI_BAD
                                      : UI_ACCENT;
}

// The opacity of the arrows that are not in focus.
static float resting_opacity(const EditorScreen *screen) {
    int arrows = 0;
    for (int i = 0; i < screen->wiring.wires.count; i++)
        arrows += screen->wiring.wires.items[i].type != WIRE_MEMBER;
    return screen->hide_labels        ? 0
           : screen->labels.has_focus ? 0.2f
           : arrows > FEW_WIRES       ? 0.5f
                                      : 0.8f;
}

static void draw_wires(EditorScreen *screen, const Frame *frame, Aabb view) {
    const float resting = resting_opacity(screen);
    for (int i = 0, drawn = 0; i < screen->wiring.wires.count && drawn < MAX_WIRES; i++) {
        const Wire *wire = &screen->wiring.wires.items[i];
        if (wire->type == WIRE_MEMBER || !aabb_overlap(box_between(wire->from, wire->to), view))
            continue;
        drawn++;
        const bool key = wire->type == WIRE_KEY;
        const WireNames names = key ? (WireNames){NO_NAME, NO_NAME} : names_of(screen, wire);
        const bool open = screen->tab == TAB_TRIGGERS && !key && wire->detail > 0 &&
                          wire->detail == screen->open_line;
        const bool strong = is_in_focus(screen, names.from) || is_in_focus(screen, names.to);
        if (open || strong || resting > 0)
            draw_between(screen, end_box(screen, names.from, wire->from),
                         end_box(screen, names.to, wire->to),
                         open ? WHITE : color_alpha(wire_color(frame, wire), strong ? 1 : resting),
                         key || wire->negated);
    }
}

static void draw_member_line(EditorScreen *screen, const LevelObject *object, int name) {
    if (!is_in_focus(screen, name) || screen->wiring.anchors[name].count < 2)
        return;
    const Vec2 at = object->shape.center;
    const Vec2 label = ui_center(end_box(screen, name, screen->wiring.anchors[name].center));
    draw_line(screen->app->canvas, vec2_approach(at, label, object->shape.half.x + 5), label,
              map_pixel(screen), color_alpha(map_name_color(screen, name), 0.7f));
}

void map_links_draw(EditorScreen *screen, const Frame *frame) {
    const Level *level = frame->world->level;
    const Aabb view = canvas_visible(frame->canvas);
    for (int i = 0; screen->labels.has_focus && i < level->objects.count; i++) {
        draw_member_line(screen, &level->objects.items[i], level->objects.items[i].name);
        draw_member_line(screen, &level->objects.items[i], level->objects.items[i].wave);
    }
    draw_wires(screen, frame, view);
}
