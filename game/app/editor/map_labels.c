#include "app/editor/map_labels.h"

#include "app/editor/map_camera.h"
#include "app/editor/map_overview.h"
#include "app/editor/pointer.h"
#include "level/objects.h"
#include "level/paths.h"
#include "view/actors/enemies.h"

#define TAG_HEIGHT 16.0f // pixels of the page
#define TAG_PADDING 9.0f
#define COUNTS_FROM 15.0f // pixels that a tile must have for the counts of waves to show

enum { MAX_LABELS = 150, MAX_AVOIDED = 2000, MAX_IN_FOCUS = 12 };
enum { NAME_REACH = 5, BADGE_REACH = 1 };

static const TextStyle TAG = {.size = 12, .align = ALIGN_CENTER, .bold = true, .max_width = 140};

static float tag_width(Canvas *canvas, const char *text) {
    return min_float(measure_text(canvas, text, TAG), TAG.max_width) + TAG_PADDING;
}

void map_draw_tag(EditorScreen *screen, Vec2 point, const char *text, Color color, bool strong) {
    Canvas *canvas = screen->app->canvas;
    const Vec2 pixel = lens_to_pixel(screen->lens, point);
    canvas_use_screen(canvas, 1);
    const Vec2 at = lens_from_pixel(canvas_lens(canvas), pixel);
    const float width = tag_width(canvas, text);
    TextStyle style = TAG;
    style.color = strong ? UI_INK : color;
    draw_panel(canvas, ui_box(at.x - width / 2, at.y - TAG_HEIGHT / 2, width, TAG_HEIGHT), 4,
               strong ? color : color_alpha(UI_INK, 0.88f), color_alpha(color, 0.55f));
    draw_text(canvas, text, at, style);
    canvas_set_lens(canvas, screen->lens);
}

Color map_name_color(const EditorScreen *screen, int name) {
    static const uint32_t WAVES[] = {0xc79bff, 0xffa85c, 0x6fc3ff, 0xff8fc7, 0xe6e26a, 0x5fe8dc};
    const int wave = screen->labels.names[name].wave;
    return wave > 0 ? RGB(WAVES[(wave - 1) % COUNT_OF(WAVES)]) : UI_TEXT;
}

const LabelPlace *map_label_of(const EditorScreen *screen, int name) {
    const int index = screen->labels.names[name].label;
    const LabelPlace *place = index > 0 ? &screen->labels.places.items[index - 1] : NULL;
    return place && place->shown ? place : NULL;
}

int map_label_pointed(const EditorScreen *screen) {
    const MapLabels *labels = &screen->labels;
    if (!pointer_is_on_map(screen) || labels->revision != screen->editor->revision)
        return NO_NAME;
    for (int i = 0; i < labels->places.count; i++)
        if (labels->places.items[i].shown &&
            aabb_overlap(label_box(&labels->places.items[i]), aabb_of_point(pointer_point(screen))))
            return labels->texts.items[i].name;
    return NO_NAME;
}

static void focus_name(MapLabels *labels, int name) {
    if (name != NO_NAME)
        labels->names[name].in_focus = labels->has_focus = true;
}

static void focus_thing(EditorScreen *screen, const Thing *thing) {
    const Level *level = screen->world->level;
    for (Property i = 0; i < PROPERTY_COUNT; i++)
        if (screen->editor->schema->properties[i].type == FIELD_NAME && thing_has(thing, i))
            focus_name(&screen->labels, string_find(thing->settings[i].text, level->names.items,
                                                    level->names.count));
}

static void find_focus(EditorScreen *screen, int pointed_label) {
    const ParsedLevel *parsed = screen->editor->parsed;
    const int pointed = pointer_is_on_map(screen) ? pointer_thing(screen) : NO_THING;
    const int count = selection_count(screen->editor);
    if (pointed_label != NO_NAME)
        focus_name(&screen->labels, pointed_label);
    else if (pointed != NO_THING)
        focus_thing(screen, &parsed->things.items[pointed]);
    for (int i = 0; count <= MAX_IN_FOCUS && i < parsed->things.count; i++)
        if (parsed->selected[i])
            focus_thing(screen, &parsed->things.items[i]);
}

// Waves take their colours in the order in which they are spawned, so neighbours differ.
static void number_waves(EditorScreen *screen) {
    const Level *level = screen->world->level;
    NameLook *names = screen->labels.names;
    int count = 0;
    for (int i = 0; i < level->actions.count + level->names.count; i++) {
        const int name =
            i < level->actions.count ? level->actions.items[i].name : i - level->actions.count;
        if (name != NO_NAME && screen->wiring.anchors[name].wave && names[name].wave == 0)
            names[name].wave = ++count;
    }
}

// What a label should keep off: the picture of a thing, which for an enemy is more than its body.
static Aabb picture_box(const Defs *defs, const LevelObject *object) {
    if (object->class != OBJECT_ENEMY)
        return shape_bounds(&object->shape);
    return aabb_grown(aabb_of_point(object->shape.center),
                      enemy_reach(&defs->enemies[object->kind]) + 5);
}

static bool is_avoided(const Defs *defs, const LevelObject *object) {
    const bool wide_floor = object_traits(defs, object)->contact == CONTACT_FLOOR &&
                            object->shape.half.x * object->shape.half.y > TILE * TILE;
    return object->class <= OBJECT_SIGN && object->class != OBJECT_AREA && !wide_floor;
}

static void add_label(EditorScreen *screen, LabelText text, Vec2 anchor, int reach) {
    MapLabels *labels = &screen->labels;
    const Vec2 half = {tag_width(screen->app->canvas, text.text) / 2 + 1, TAG_HEIGHT / 2 + 0.5f};
    LIST_PUSH(&labels->texts, text);
    LIST_PUSH(&labels->places, (LabelPlace){.anchor = anchor,
                                            .half = vec2_scale(half, map_pixel(screen)),
                                            .reach = reach});
}

// A group's label belongs in its middle, a path's on its line, and a single thing's just above it.
static void find_anchors(EditorScreen *screen) {
    const Level *level = screen->world->level;
    NameLook *names = screen->labels.names;
    for (int i = 0; i < level->names.count; i++)
        names[i].anchor = names[i].subject = screen->wiring.anchors[i].center;
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        const int own[] = {object->name, object->wave};
        const LevelPath *path = object->class == OBJECT_PATH ? object_path(level, object) : NULL;
        for (int j = 0; j < COUNT_OF(own); j++) {
            if (own[j] == NO_NAME || screen->wiring.anchors[own[j]].count > 1)
                continue;
            NameLook *look = &names[own[j]];
            if (path)
                look->anchor = look->subject = path_point_at(level, path, path->length / 2);
            // A small thing pushes its label to the nearest free side, and above for choice.
            const float row = TAG_HEIGHT * map_pixel(screen);
            const float above = look->subject.y - picture_box(level->defs, object).min.y;
            if (path || is_avoided(level->defs, object))
                look->anchor.y -= path ? 0.7f * row : above > row ? above + 0.7f * row : 0.2f * row;
        }
    }
}

static bool name_is_in_view(const EditorScreen *screen, int name, Aabb view) {
    return screen->wiring.anchors[name].count > 0 &&
           aabb_overlap(view, aabb_of_point(screen->labels.names[name].subject));
}

// Among too many names only those in focus get a label. Single things come first, since a label
// far from one says nothing, while a wave's is known by its colour.
static void add_names(EditorScreen *screen, Aabb view) {
    const Level *level = screen->world->level;
    MapLabels *labels = &screen->labels;
    int in_view = 0;
    for (int i = 0; i < level->names.count; i++)
        in_view += name_is_in_view(screen, i, view);
    const bool all = in_view <= MAX_LABELS && !screen->hide_labels;
    for (int groups = 0; groups < 2; groups++) {
        for (int i = 0; i < level->names.count && labels->places.count < 2 * MAX_LABELS; i++) {
            if ((screen->wiring.anchors[i].count > 1) != groups ||
                !name_is_in_view(screen, i, view) || !(all || labels->names[i].in_focus))
                continue;
            LabelText text = {.name = i, .color = map_name_color(screen, i)};
            string_set(text.text, sizeof text.text, level->names.items[i]);
            add_label(screen, text, labels->names[i].anchor, NAME_REACH);
            labels->names[i].label = labels->places.count;
        }
    }
}

static void add_counts(EditorScreen *screen, Aabb view) {
    const Level *level = screen->world->level;
    const bool too_far = map_is_overview(screen);
    const bool near = TILE / map_pixel(screen) >= COUNTS_FROM && !screen->hide_labels;
    for (int i = 0; i < level->objects.count && screen->labels.places.count < 2 * MAX_LABELS; i++) {
        const LevelObject *object = &level->objects.items[i];
        if (too_far || object->count <= 1 || object->wave == NO_NAME ||
            !(near || screen->labels.names[object->wave].in_focus) ||
            !aabb_overlap(view, aabb_of_point(object->shape.center)))
            continue;
        LabelText text = {.name = NO_NAME, .color = map_name_color(screen, object->wave)};
        snprintf(text.text, sizeof text.text, "×%d", object->count);
        const float right = picture_box(level->defs, object).max.x + 14 * map_pixel(screen);
        add_label(screen, text, vec2(right, object->shape.center.y), BADGE_REACH);
    }
}

static void add_problems(EditorScreen *screen, Aabb view) {
    const ParsedLevel *parsed = screen->editor->parsed;
    for (int i = 0; i < parsed->problems.list.count; i++) {
        const Diagnostic *problem = &parsed->problems.list.items[i];
        Shape shape;
        if ((i > 0 && problem[-1].line == problem->line && problem[-1].column == problem->column) ||
            !parsed_level_locate(parsed, problem, &shape))
            continue;
        const Aabb box = aabb_grown(shape_bounds(&shape), 9 * map_pixel(screen));
        const Color color = problem->severity == SEVERITY_ERROR ? UI_BAD : UI_GOLD;
        if (aabb_overlap(view, box))
            add_label(screen, (LabelText){"!", color, NO_NAME}, vec2(box.max.x, box.min.y),
                      BADGE_REACH);
    }
}

void map_labels_update(EditorScreen *screen) {
    const Level *level = screen->world->level;
    const Aabb view = {lens_from_pixel(screen->lens, screen->viewport.min),
                       lens_from_pixel(screen->lens, screen->viewport.max)};
    const int pointed = screen->hide_labels ? NO_NAME : map_label_pointed(screen);
    MapLabels *labels = &screen->labels;
    map_labels_free(labels);
    labels->names = NEW_ARRAY(NameLook, level->names.count);
    labels->revision = screen->editor->revision;
    number_waves(screen);
    find_focus(screen, pointed);
    find_anchors(screen);
    canvas_use_screen(screen->app->canvas, 1); // to measure the text as it is drawn
    add_problems(screen, view);
    add_names(screen, view);
    add_counts(screen, view);
    canvas_set_lens(screen->app->canvas, screen->lens);
    BoxList things = {0};
    for (int i = 0; i < level->objects.count && things.count < MAX_AVOIDED; i++) {
        const LevelObject *object = &level->objects.items[i];
        if (is_avoided(level->defs, object) && aabb_overlap(view, shape_bounds(&object->shape)))
            LIST_PUSH(&things, picture_box(level->defs, object));
    }
    LIST_PUSH(&things, aabb_grown(aabb_of_point(level->start), SHIP_HALF));
    labels_lay_out(labels->places.items, labels->places.count, &things, view);
    free(things.items);
}

void map_labels_free(MapLabels *labels) {
    free(labels->places.items);
    free(labels->texts.items);
    free(labels->names);
    *labels = (MapLabels){0};
}

// Ties a label to its one thing, when it had to go elsewhere.
static void draw_leader(EditorScreen *screen, int name, const LabelPlace *place) {
    const float pixel = map_pixel(screen);
    const Vec2 subject = screen->labels.names[name].subject;
    const Color color = color_alpha(map_name_color(screen, name), 0.75f);
    if (screen->wiring.anchors[name].count > 1 ||
        vec2_distance(place->center, place->anchor) < 1.5f * TAG_HEIGHT * pixel)
        return;
    draw_line(screen->app->canvas, place->center, subject, pixel, color);
    draw_disc(screen->app->canvas, subject, 2 * pixel, color);
}

void map_labels_draw(EditorScreen *screen) {
    const MapLabels *labels = &screen->labels;
    for (int i = 0; i < labels->places.count; i++)
        if (labels->places.items[i].shown && labels->texts.items[i].name != NO_NAME)
            draw_leader(screen, labels->texts.items[i].name, &labels->places.items[i]);
    for (int i = 0; i < labels->places.count; i++) {
        const LabelText *text = &labels->texts.items[i];
        if (labels->places.items[i].shown)
            map_draw_tag(screen, labels->places.items[i].center, text->text, text->color,
                         text->name != NO_NAME && labels->names[text->name].in_focus);
    }
    const int pointed = map_label_pointed(screen);
    if (pointed != NO_NAME && screen->tool == TOOL_SELECT && !screen->tip) {
        screen->made_tip = TR_WITH(screen->app->language, "editor.label.about",
                                   screen->world->level->names.items[pointed],
                                   phrase_number(screen->wiring.anchors[pointed].count).text);
        screen->tip = screen->made_tip.text;
    }
}
