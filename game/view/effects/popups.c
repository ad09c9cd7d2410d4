#include "view/effects/popups.h"

#include <string.h>

enum { JOIN_TICKS = 24, POP_TICKS = 7, MAX_STACKED = 3 };

#define JOIN_DISTANCE (2.2f * TILE)

// How far the HUD reaches into a screen of 1280 x 720.
static const Vec2 HUD_TOP_LEFT = {16, 150}, HUD_BOTTOM_RIGHT = {215, 170};

typedef struct {
    Aabb areas[MAX_POPUPS];
    int count;
} Captions;

static const struct {
    float size, lift, rise; // world units
    int life;
} STYLES[] = {[POPUP_SCORE] = {11.5f, 16, 14, 46},
              [POPUP_NOTE] = {10.5f, 24, 12, 50},
              [POPUP_CALLOUT] = {15, 0, 10, 44},
              [POPUP_CHAIN] = {19, 0, 8, 56},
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

// The part of the view that the HUD's plates, map and messages leave free.
static Aabb clear_of_hud(const Frame *frame) {
    const Aabb view = canvas_visible(frame->canvas);
    const Vec2 size = vec2_sub(view.max, view.min);
    const float unit = min_float(size.x / 1280, size.y / 720) * frame->look->hud_size;
    return (Aabb){vec2_add_scaled(view.min, HUD_TOP_LEFT, unit),
                  vec2_add_scaled(view.max, HUD_BOTTOM_RIGHT, -unit)};
}

// What is too large for the span is centred on it.
static float kept_within(float at, float half, float low, float high) {
    return high - low < 2 * half ? (low + high) / 2 : clamp_float(at, low + half, high - half);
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

// Points and notes are about one spot, so they stay by it, even under the HUD.
static bool is_small(const Popup *popup) {
    return popup->kind == POPUP_SCORE || popup->kind == POPUP_NOTE;
}

// A caption adds its place to `captions`. A small popup that would lie on one is left out.
static void draw_popup(const Popup *popup, const Frame *frame, Captions *captions) {
    const float age = (float)popup->age + frame->between_ticks;
    const float rest = 1 - age / (float)STYLES[popup->kind].life;
    // The size changes in a few steps, because each size of a font is rasterised separately.
    const float pop = ceilf(3 * max_float(1 - age / POP_TICKS, 0)) / 3;
    const int growth = popup->kind == POPUP_CHAIN ? 3 * min_int(popup->value / 12, 3) : 0;
    const TextStyle style = {
        .size = (STYLES[popup->kind].size + (float)growth) * (1 + 0.36f * pop),
        .color = color_alpha(color_mix(popup->color, WHITE, 0.7f * pop), min_float(4 * rest, 1)),
        .align = ALIGN_CENTER,
        .bold = true};
    const Phrase number = phrase_number(popup->value);
    const char *words = popup->kind == POPUP_SCORE ? number.text : tr(frame->language, popup->key);
    Vec2 at = popup->position;
    at.y -= STYLES[popup->kind].lift + STYLES[popup->kind].rise * (1 - rest * rest * rest);
    const Aabb view = canvas_visible(frame->canvas);
    if (!aabb_overlap(view, (Aabb){popup->position, popup->position}))
        return;
    const Aabb room = is_small(popup) ? view : clear_of_hud(frame);
    const float half = measure_text(frame->canvas, words, style) / 2 + 4;
    at = vec2(kept_within(at.x, half, room.min.x, room.max.x),
              kept_within(at.y, 0.6f * style.size, room.min.y, room.max.y));
    const Vec2 reach = {half, 0.35f * style.size};
    const Aabb area = {vec2_sub(at, reach), vec2_add(at, reach)};
    if (!is_small(popup))
        captions->areas[captions->count++] = area;
    for (int i = 0; is_small(popup) && i < captions->count; i++)
        if (aabb_overlap(area, captions->areas[i]))
            return;
    draw_outlined(frame->canvas, words, at, style);
}

void popups_draw(const Popups *popups, const Frame *frame) {
    Captions captions = {.count = 0};
    for (int i = 0; i < popups->count; i++)
        if (!is_small(&popups->items[i]))
            draw_popup(&popups->items[i], frame, &captions);
    for (int i = 0; i < popups->count; i++)
        if (is_small(&popups->items[i]))
            draw_popup(&popups->items[i], frame, &captions);
}
