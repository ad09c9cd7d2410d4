#include "app/screens/pads/picture.h"

#define STICK_WELL 46.0f
#define STICK_CAP 30.0f
#define STICK_TRAVEL 17.0f
#define FACE_RADIUS 20.0f

typedef struct {
    App *app;
    const PadPicture *picture;
    Vec2 center;
    float scale;
    float beat; // swells from 0 to 1 and back
} Painter;

typedef struct {
    Color fill, edge, text;
} Paint;

static const Vec2 STICK_WAYS[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
static const Vec2 DPAD_WAYS[] = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};
static const Vec2 FACE_WAYS[] = {{0, 1}, {1, 0}, {-1, 0}, {0, -1}};

Source pad_part_source(PadPart part) {
    const PartInfo *info = &PAD_PARTS[part];
    return info->sign != 0 ? (Source){SOURCE_PAD_AXIS, info->axis, info->sign}
                           : (Source){SOURCE_PAD_BUTTON, info->button, 0};
}

static Vec2 on_page(const Painter *painter, Vec2 at) {
    return vec2_add_scaled(painter->center, at, painter->scale);
}

static Color faded(const Painter *painter, Color color) {
    return ui_fade(painter->app->ui, color);
}

static Paint paint_for(const Painter *painter, PartState state, float value) {
    Paint paint = {RGB(0x0d1424u), UI_FAINT, UI_MUTED};
    if (state == PART_MISSING)
        paint = (Paint){RGB(0x1a2540u), RGB(0x27344fu), UI_EDGE};
    else if (state == PART_ASKED)
        paint = (Paint){color_mix(UI_GOLD, WHITE, 0.3f * painter->beat), WHITE, UI_INK};
    else if (state == PART_KNOWN)
        paint = (Paint){color_mix(paint.fill, UI_ACCENT, 0.14f), UI_ACCENT, UI_TEXT};
    return (Paint){faded(painter, color_mix(paint.fill, UI_ACCENT, value)),
                   faded(painter, color_mix(paint.edge, WHITE, value)),
                   value > 0.5f ? UI_INK : paint.text};
}

// Draws the glow of a part that is asked for or worked, and returns its colours.
static Paint light(const Painter *painter, PadPart part, Vec2 at, float radius) {
    const PartState state = painter->picture->states[part];
    const float value = painter->picture->values[part];
    if (value > 0.1f || state == PART_ASKED)
        draw_glow(painter->app->canvas, on_page(painter, at), radius * painter->scale,
                  faded(painter, value > 0.1f
                                     ? color_alpha(UI_ACCENT, 0.6f * value)
                                     : color_alpha(UI_GOLD, 0.5f + 0.35f * painter->beat)));
    return paint_for(painter, state, value);
}

static void draw_round(const Painter *painter, Vec2 at, float radius, Paint paint) {
    Canvas *canvas = painter->app->canvas;
    draw_disc(canvas, on_page(painter, at), radius * painter->scale, paint.fill);
    draw_arc(canvas, on_page(painter, at), radius * painter->scale, 2 * painter->scale, 0, 360,
             paint.edge);
}

static void draw_plate(const Painter *painter, Vec2 at, Vec2 half, float corner, Paint paint) {
    const Aabb area = {on_page(painter, vec2_sub(at, half)), on_page(painter, vec2_add(at, half))};
    draw_panel(painter->app->canvas, area, corner * painter->scale, paint.fill, paint.edge);
}

static void draw_label(const Painter *painter, PadPart part, Vec2 at, float size, Color color) {
    if (painter->scale * size >= 9)
        ui_text(painter->app->ui, source_label(pad_part_source(part), painter->picture->style).text,
                on_page(painter, at),
                (TextStyle){size * painter->scale, color, ALIGN_CENTER, .bold = true});
}

static void draw_arrow(const Painter *painter, Vec2 at, Vec2 way, float size, Color color) {
    const Vec2 base = vec2_add_scaled(at, way, -size / 2), across = vec2(-way.y, way.x);
    const Vec2 points[] = {on_page(painter, vec2_add_scaled(at, way, size * 0.6f)),
                           on_page(painter, vec2_add_scaled(base, across, size * 0.8f)),
                           on_page(painter, vec2_add_scaled(base, across, -size * 0.8f))};
    draw_convex(painter->app->canvas, points, COUNT_OF(points), faded(painter, color));
}

static void draw_key(const Painter *painter, PadPart part, Vec2 at, Vec2 half, float text_size) {
    const Paint paint = light(painter, part, at, half.x + 40);
    draw_plate(painter, at, half, 12, paint);
    draw_label(painter, part, vec2(at.x, at.y - max_float(half.y - 17, 0)), text_size, paint.text);
}

static void draw_faces(const Painter *painter, Vec2 center) {
    for (PadPart part = PART_A; part <= PART_Y; part++) {
        const SDL_GameControllerButton button = (SDL_GameControllerButton)PAD_PARTS[part].button;
        const Vec2 at = vec2_add_scaled(
            center, FACE_WAYS[pad_button_place(painter->picture->style, button)], 38);
        const Paint paint = light(painter, part, at, 62);
        draw_round(painter, at, FACE_RADIUS, paint);
        draw_label(painter, part, at, 22, paint.text);
    }
}

static void draw_dpad(const Painter *painter, Vec2 center) {
    draw_disc(painter->app->canvas, on_page(painter, center), 50 * painter->scale,
              faded(painter, color_alpha(UI_INK, 0.4f)));
    for (int i = 0; i < COUNT_OF(DPAD_WAYS); i++) {
        const Vec2 at = vec2_add_scaled(center, DPAD_WAYS[i], 28);
        const Paint paint = light(painter, (PadPart)(PART_DPAD_UP + i), at, 52);
        draw_plate(painter, at, vec2(14, 14), 5, paint);
        draw_arrow(painter, at, DPAD_WAYS[i], 9, paint.text);
    }
}

// A stick that is asked for leans the way to push it.
static void draw_stick(const Painter *painter, PadPart first, Vec2 center) {
    const PadPicture *picture = painter->picture;
    const PadPart click = (PadPart)((int)first + COUNT_OF(STICK_WAYS));
    PadPart shown = picture->states[click] == PART_ASKED ? click : first;
    Vec2 tilt = {0}, asked = {0};
    for (int i = 0; i < COUNT_OF(STICK_WAYS); i++) {
        const PadPart part = (PadPart)((int)first + i);
        tilt = vec2_add_scaled(tilt, STICK_WAYS[i], picture->values[part]);
        if (picture->states[part] == PART_ASKED) {
            asked = STICK_WAYS[i];
            shown = part;
        }
    }
    tilt = vec2_limit(tilt, 1);
    const float lean = vec2_length(tilt);
    const Vec2 at = vec2_add_scaled(
        center, lean > 0.3f || vec2_is_zero(asked) ? tilt : vec2_scale(asked, painter->beat),
        STICK_TRAVEL);
    draw_round(painter, center, STICK_WELL,
               (Paint){.fill = faded(painter, UI_INK), .edge = faded(painter, UI_EDGE)});
    light(painter, picture->states[shown] == PART_ASKED ? shown : click, at, 84);
    const Paint paint =
        paint_for(painter, picture->states[shown], max_float(picture->values[click], 0.45f * lean));
    draw_round(painter, at, STICK_CAP, paint);
    draw_arc(painter->app->canvas, on_page(painter, at), 21 * painter->scale, painter->scale, 0,
             360, faded(painter, color_alpha(paint.text, 0.4f)));
    if (!vec2_is_zero(asked))
        draw_arrow(painter, at, asked, 14, paint.text);
    else if (picture->states[click] != PART_MISSING)
        draw_label(painter, click, at, 16, paint.text);
}

void pad_picture_draw(App *app, const PadPicture *picture, Vec2 center, float scale) {
    const Painter painter = {app, picture, center, scale, 0.5f - 0.5f * cosf(5 * ui_age(app->ui))};
    const PadFamily family = picture->style.family;
    const bool sticks_level =
        family == PAD_PS3 || family == PAD_PS4 || family == PAD_PS5 || family == PAD_STADIA;
    const Vec2 upper = vec2(-165, -44), lower = vec2(-84, 48);
    for (int right = 0; right < 2; right++) {
        const float side = right ? 1 : -1;
        const PadPart trigger = right ? PART_RIGHT_TRIGGER : PART_LEFT_TRIGGER;
        draw_key(&painter, trigger, vec2(side * 158, -174 + 6 * picture->values[trigger]),
                 vec2(34, 26), 18);
        draw_key(&painter, right ? PART_RIGHT_SHOULDER : PART_LEFT_SHOULDER, vec2(side * 156, -140),
                 vec2(58, 22), 17);
    }
    ui_sprite(app->ui, "ui/pad", on_page(&painter, vec2(0, 30)), 600 * scale, WHITE);
    draw_key(&painter, PART_BACK, vec2(-42, -50), vec2(34, 13), 14);
    draw_key(&painter, PART_START, vec2(42, -50), vec2(34, 13), 14);
    draw_dpad(&painter, sticks_level ? upper : lower);
    draw_stick(&painter, PART_LEFT_STICK_RIGHT, sticks_level ? lower : upper);
    draw_stick(&painter, PART_RIGHT_STICK_RIGHT, vec2(-lower.x, lower.y));
    draw_faces(&painter, vec2(-upper.x, upper.y));
}
