// The list of keys along the bottom of the screen, and what time is doing.
#include <stdio.h>

#include "view/inspector/parts.h"

#define CAP_SIZE 15.0f
#define CAP_GAP 5.0f
#define ENTRY_GAP 13.0f
#define LINE_HEIGHT 20.0f
#define LIT RGB(0xffc247u)

typedef struct {
    SDL_Scancode key;
    const char *name;
    bool lit;
} Entry;

typedef struct {
    Entry entries[LAYER_COUNT];
    int count;
} Line;

static const char *const LAYER_NAMES[LAYER_COUNT] = {
    "inspector.key.shapes", "inspector.key.contacts", "inspector.key.push_outs",
    "inspector.key.sweeps", "inspector.key.rays",     "inspector.key.grid",
    "inspector.key.pairs",  "inspector.key.details",
};

static const TextStyle LABEL = {.size = 13};

// Letters follow the keyboard's layout. The digits are printed on their keys in every layout.
static const char *key_label(SDL_Scancode key) {
    const SDL_Keycode code = SDL_GetKeyFromScancode(key);
    return code >= 'a' && code <= 'z' ? SDL_GetKeyName(code) : SDL_GetScancodeName(key);
}

static Line layer_line(const Inspector *inspector) {
    Line line = {.count = LAYER_COUNT};
    for (int i = 0; i < LAYER_COUNT; i++)
        line.entries[i] =
            (Entry){(SDL_Scancode)(KEY_FIRST_LAYER + i), LAYER_NAMES[i], inspector->layers[i]};
    return line;
}

static Line control_line(const Inspector *inspector, bool no_time_keys) {
    return (Line){
        {
            {KEY_NEXT_GROUP, "inspector.key.group", false},
            {KEY_HIDE_GROUP, "inspector.key.hide", inspector->hidden[inspector->selected]},
            {KEY_REWIND, "inspector.key.rewind", false},
            {KEY_STEP_BACK, "inspector.key.back", false},
            {KEY_FREEZE, "inspector.key.freeze", inspector->frozen},
            {KEY_STEP, "inspector.key.step", false},
            {KEY_SLOW, "inspector.key.slow", inspector->slowness > 0},
        },
        no_time_keys ? 2 : 7,
    };
}

static float entry_width(const Inspection *inspection, const Entry *entry) {
    return CAP_SIZE + CAP_GAP +
           measure_text(inspection->canvas, tr(inspection->frame->language, entry->name), LABEL);
}

static float line_width(const Inspection *inspection, const Line *line) {
    float width = -ENTRY_GAP;
    for (int i = 0; i < line->count; i++)
        width += entry_width(inspection, &line->entries[i]) + ENTRY_GAP;
    return width;
}

static void draw_entry(const Inspection *inspection, const Entry *entry, Vec2 left) {
    const Shape cap =
        shape_rect(vec2(left.x + CAP_SIZE / 2, left.y), vec2(CAP_SIZE / 2, CAP_SIZE / 2));
    const Color face = entry->lit ? LIT : RGB(0x323c55u);
    draw_panel(inspection->canvas, shape_bounds(&cap), 3, face, face);
    draw_text(inspection->canvas, key_label(entry->key), cap.center,
              (TextStyle){12, entry->lit ? RGB(0x10131cu) : INK, ALIGN_CENTER, .bold = true});
    TextStyle label = LABEL;
    label.color = entry->lit ? INK : INK_DIM;
    draw_text(inspection->canvas, tr(inspection->frame->language, entry->name),
              vec2(left.x + CAP_SIZE + CAP_GAP, left.y), label);
}

static void draw_entries(const Inspection *inspection, const Line *line, float y) {
    float x = (inspection->screen.x - line_width(inspection, line)) / 2;
    for (int i = 0; i < line->count; i++) {
        draw_entry(inspection, &line->entries[i], vec2(x, y));
        x += entry_width(inspection, &line->entries[i]) + ENTRY_GAP;
    }
}

static Phrase time_notice(const Inspection *inspection) {
    const Language *language = inspection->frame->language;
    if (inspection->inspector->frozen) {
        char seconds[16];
        snprintf(seconds, sizeof seconds, "%.1f",
                 (double)inspection->view.rewind_ticks / TICKS_PER_SECOND);
        return TR_WITH(language, "inspector.frozen",
                       phrase_number(inspection->world->progress.tick).text, seconds);
    }
    if (inspection->inspector->slowness > 0)
        return TR_WITH(language, "inspector.slow",
                       phrase_number(round_int(1 / inspector_speed(inspection->inspector))).text);
    return tr_with(language, "inspector.no_record", NULL, 0);
}

static void draw_time_notice(const Inspection *inspection) {
    const Phrase notice = time_notice(inspection);
    const float width = measure_text(inspection->canvas, notice.text, LABEL) + 2 * PANEL_PADDING;
    const Vec2 corner = {(inspection->screen.x - width) / 2, PANEL_TOP};
    panel_text(inspection, panel_draw(inspection, corner, width, 1), 0, 0, notice.text,
               (TextStyle){.color = LIT});
}

void keys_draw(const Inspection *inspection) {
    const Line layers = layer_line(inspection->inspector);
    const Line controls = control_line(inspection->inspector, inspection->view.no_time_keys);
    const float width =
        max_float(line_width(inspection, &layers), line_width(inspection, &controls)) +
        3 * PANEL_PADDING;
    const float top = inspection->screen.y - PANEL_MARGIN - 2 * (ROW_HEIGHT + PANEL_PADDING);
    const Aabb panel =
        panel_draw(inspection, vec2((inspection->screen.x - width) / 2, top), width, 2);
    const float middle = (panel.min.y + panel.max.y) / 2;
    draw_entries(inspection, &layers, middle - LINE_HEIGHT / 2);
    draw_entries(inspection, &controls, middle + LINE_HEIGHT / 2);
    if (inspection->inspector->bent_time && !inspection->view.no_time_keys)
        draw_time_notice(inspection);
}
