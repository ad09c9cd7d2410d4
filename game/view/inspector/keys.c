#include "view/inspector/keys.h"

#include <stdio.h>

#include "platform/keyboard.h"
#include "view/inspector/panels.h"

#define CAP_SIZE 15.0f
#define CAP_GAP 5.0f
#define ENTRY_GAP 13.0f
#define LINE_HEIGHT 20.0f
#define LIT RGB(0xffc247u)

typedef struct {
    SDL_Scancode key;
    const char *name;
    bool lit;
} KeyHint;

typedef struct {
    KeyHint entries[LAYER_COUNT];
    int count;
} KeyHintRow;

static const char *const LAYER_NAMES[LAYER_COUNT] = {
    "inspector.key.shapes", "inspector.key.contacts", "inspector.key.push_outs",
    "inspector.key.sweeps", "inspector.key.rays",     "inspector.key.grid",
    "inspector.key.pairs",  "inspector.key.details",
};

static const TextStyle LABEL = {.size = 13};

// Letters follow the keyboard's layout. The digits are printed on their keys in every layout.
static const char *key_label(SDL_Scancode key) {
    const SDL_Keycode code = keyboard_layout_key(key);
    return code >= 'a' && code <= 'z' ? SDL_GetKeyName(code) : SDL_GetScancodeName(key);
}

static KeyHintRow layer_line(const Inspector *inspector) {
    KeyHintRow line = {.count = LAYER_COUNT};
    for (int i = 0; i < LAYER_COUNT; i++)
        line.entries[i] =
            (KeyHint){(SDL_Scancode)(KEY_FIRST_LAYER + i), LAYER_NAMES[i], inspector->layers[i]};
    return line;
}

static KeyHintRow control_line(const Inspector *inspector, bool no_time_keys) {
    return (KeyHintRow){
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

static float entry_width(const InspectorContext *context, const KeyHint *entry) {
    return CAP_SIZE + CAP_GAP +
           measure_text(context->canvas, tr(context->frame->language, entry->name), LABEL);
}

static float line_width(const InspectorContext *context, const KeyHintRow *line) {
    float width = -ENTRY_GAP;
    for (int i = 0; i < line->count; i++)
        width += entry_width(context, &line->entries[i]) + ENTRY_GAP;
    return width;
}

static void draw_entry(const InspectorContext *context, const KeyHint *entry, Vec2 left) {
    const Shape cap =
        shape_rect(vec2(left.x + CAP_SIZE / 2, left.y), vec2(CAP_SIZE / 2, CAP_SIZE / 2));
    const Color face = entry->lit ? LIT : RGB(0x323c55u);
    draw_panel(context->canvas, shape_bounds(&cap), 3, face, face);
    draw_text(context->canvas, key_label(entry->key), cap.center,
              (TextStyle){12, entry->lit ? RGB(0x10131cu) : INK, ALIGN_CENTER, .bold = true});
    TextStyle label = LABEL;
    label.color = entry->lit ? INK : INK_DIM;
    draw_text(context->canvas, tr(context->frame->language, entry->name),
              vec2(left.x + CAP_SIZE + CAP_GAP, left.y), label);
}

static void draw_entries(const InspectorContext *context, const KeyHintRow *line, float y) {
    float x = (context->screen.x - line_width(context, line)) / 2;
    for (int i = 0; i < line->count; i++) {
        draw_entry(context, &line->entries[i], vec2(x, y));
        x += entry_width(context, &line->entries[i]) + ENTRY_GAP;
    }
}

static Phrase time_notice(const InspectorContext *context) {
    const Language *language = context->frame->language;
    if (context->inspector->frozen) {
        char seconds[16];
        snprintf(seconds, sizeof seconds, "%.1f",
                 (double)context->view.rewind_ticks / TICKS_PER_SECOND);
        return TR_WITH(language, "inspector.frozen",
                       phrase_number(context->world->progress.tick).text, seconds);
    }
    if (context->inspector->slowness > 0)
        return TR_WITH(language, "inspector.slow",
                       phrase_number(round_int(1 / inspector_speed(context->inspector))).text);
    return tr_with(language, "inspector.no_record", NULL, 0);
}

static void draw_time_notice(const InspectorContext *context) {
    const Phrase notice = time_notice(context);
    const float width = measure_text(context->canvas, notice.text, LABEL) + 2 * PANEL_PADDING;
    const Vec2 corner = {(context->screen.x - width) / 2, PANEL_TOP};
    panel_text(context, panel_draw(context, corner, width, 1), 0, 0, notice.text,
               (TextStyle){.color = LIT});
}

void keys_draw(const InspectorContext *context) {
    const KeyHintRow layers = layer_line(context->inspector);
    const KeyHintRow controls = control_line(context->inspector, context->view.no_time_keys);
    const float width =
        max_float(line_width(context, &layers), line_width(context, &controls)) + 3 * PANEL_PADDING;
    const float top = context->screen.y - PANEL_MARGIN - 2 * (ROW_HEIGHT + PANEL_PADDING);
    const Aabb panel = panel_draw(context, vec2((context->screen.x - width) / 2, top), width, 2);
    const float middle = (panel.min.y + panel.max.y) / 2;
    draw_entries(context, &layers, middle - LINE_HEIGHT / 2);
    draw_entries(context, &controls, middle + LINE_HEIGHT / 2);
    if (context->inspector->altered_time && !context->view.no_time_keys)
        draw_time_notice(context);
}
