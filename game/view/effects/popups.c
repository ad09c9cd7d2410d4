#include "view/effects/popups.h"

#include <string.h>

enum { JOIN_TICKS = 24, POP_TICKS = 7, MAX_STACKED = 3 };

#define JOIN_DISTANCE (2.2f * TILE)

static const struct {
    float size, lift, rise; // world units
    int life;
} STYLES[] = {[POPUP_SCORE] = {11.5f, 16, 14, 46},
              [POPUP_NOTE] = {10.5f, 24, 12, 50},
              [POPUP_CALLOUT] = {17, 0, 10, 56},
              [POPUP_CHAIN] = {17, 0, 6, 62},
              [POPUP_HEADLINE] = {34, 0, 14, 64}};

// The height at which it comes to rest.
static float resting_y(const Popup *popup) {
    return popup->position.y - STYLES[popup->kind].lift - STYLES[popup->kind].rise;
}

// Moves the popup up until it overlaps no other.
static void keep_clear(const Popups *popups, Popup *popup) {
    for (int pass = 0; pass < MAX_STACKED; pass++)
        for (int i = 0; i < popups->count; i++) {
            const Popup *old = &popups->items[i];
            const float room = 0.6f * (STYLES[old->kind].size + STYLES[popup->kind].size);
            const float above = resting_y(old) - resting_y(popup);
            if (fabsf(old->position.x - popup->position.x) < JOIN_DISTANCE && fabsf(above) < room)
                popup->position.y -= room - above;
        }
}

// A chain has one caption, which takes the place of its first kill's.
static void remove_captions(Popups *popups) {
    int kept = 0;
    for (int i = 0; i < popups->count; i++)
        if (popups->items[i].kind != POPUP_CALLOUT && popups->items[i].kind != POPUP_CHAIN)
            popups->items[kept++] = popups->items[i];
    popups->count = kept;
}

const Popup *popups_find(const Popups *popups, PopupKind kind) {
    for (int i = 0; i < popups->count; i++)
        if (popups->items[i].kind == kind)
            return &popups->items[i];
    return NULL;
}

void popups_add(Popups *popups, Popup popup) {
    if (popup.kind == POPUP_CHAIN)
        remove_captions(popups);
    for (int i = 0; i < popups->count; i++) {
        Popup *old = &popups->items[i];
        const float reach = popup.kind == POPUP_CALLOUT ? 2 * JOIN_DISTANCE : JOIN_DISTANCE;
        if (old->kind == popup.kind && vec2_distance(old->position, popup.position) < reach &&
            (old->age < JOIN_TICKS || popup.kind == POPUP_CALLOUT)) {
            popup.value += popup.kind == POPUP_SCORE ? old->value : 0;
            popup.position = old->position; // which is clear of the others
            *old = popup;
            return;
        }
    }
    if (popups->count == MAX_POPUPS)
        memmove(popups->items, popups->items + 1, (size_t)--popups->count * sizeof popup);
    if (popup.kind != POPUP_CHAIN)
        keep_clear(popups, &popup);
    popups->items[popups->count++] = popup;
}

void popups_tick(Popups *popups) {
    int kept = 0;
    for (int i = 0; i < popups->count; i++)
        if (++popups->items[i].age < STYLES[popups->items[i].kind].life)
            popups->items[kept++] = popups->items[i];
    popups->count = kept;
}

static Phrase popup_words(const Popup *popup, const Language *language) {
    const Phrase number = phrase_number(popup->value);
    if (popup->kind == POPUP_SCORE)
        return number;
    if (popup->kind == POPUP_CHAIN)
        return TR_WITH(language, popup->key, number.text);
    const char *words = tr(language, popup->key);
    return TR_WITH(language, popup->value > 1 ? "effect.multiplied" : "effect.plain", words,
                   number.text);
}

static void draw_outlined(Canvas *canvas, const char *text, Vec2 at, TextStyle style) {
    static const Vec2 AROUND[] = {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}, {0, 2}};
    const float scale = canvas_lens(canvas).scale;
    const float width = (float)max_int(round_int(style.size * scale / 16), 1) / scale;
    TextStyle outline = style;
    outline.color = color_alpha(RGB(0x05070du), powf((float)style.color.a / 255, 3));
    for (int i = 0; i < COUNT_OF(AROUND); i++)
        draw_text(canvas, text, vec2_add_scaled(at, AROUND[i], width), outline);
    draw_text(canvas, text, at, style);
}

static void draw_popup(const Popup *popup, const Frame *frame) {
    const float age = (float)popup->age + frame->between_ticks;
    const float rest = 1 - age / (float)STYLES[popup->kind].life;
    // The size changes in a few steps, because each size of a font is rasterised separately.
    const float pop = ceilf(3 * max_float(1 - age / POP_TICKS, 0)) / 3;
    const int growth = popup->kind == POPUP_CHAIN ? 3 * min_int(popup->value / 6, 3) : 0;
    const TextStyle style = {
        .size = (STYLES[popup->kind].size + (float)growth) * (1 + 0.36f * pop),
        .color = color_alpha(color_mix(popup->color, WHITE, 0.7f * pop), min_float(4 * rest, 1)),
        .align = ALIGN_CENTER,
        .bold = true};
    const Phrase words = popup_words(popup, frame->language);
    Vec2 at = popup->position;
    at.y -= STYLES[popup->kind].lift + STYLES[popup->kind].rise * (1 - rest * rest * rest);
    const Aabb view = canvas_visible(frame->canvas);
    if (!aabb_overlap(view, (Aabb){popup->position, popup->position}))
        return;
    const float half = measure_text(frame->canvas, words.text, style) / 2 + 4;
    at = vec2(clamp_float(at.x, view.min.x + half, view.max.x - half),
              max_float(at.y, view.min.y + style.size));
    draw_outlined(frame->canvas, words.text, at, style);
}

void popups_draw(const Popups *popups, const Frame *frame) {
    for (int i = 0; i < popups->count; i++)
        draw_popup(&popups->items[i], frame);
}
