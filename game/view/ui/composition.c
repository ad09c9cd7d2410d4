// Draws what an input method has not committed yet, for text fields and text boxes.
#include "view/ui/state.h"

#define CONTEXT_SHARE 0.25f // of the room, which stays in view before the cursor

static float width_up_to(const Ui *ui, const Composition *composition, size_t end,
                         TextStyle style) {
    char part[COMPOSITION_SIZE];
    snprintf(part, sizeof part, "%.*s", (int)end, composition->text);
    return measure_text(ui->canvas, part, style);
}

CompositionPlace ui_place_composition(const Ui *ui, const Composition *composition, float x,
                                      Aabb room, TextStyle style) {
    const float width = measure_text(ui->canvas, composition->text, style);
    const float start = width_up_to(ui, composition, composition->start, style);
    const float end = width_up_to(ui, composition, composition->end, style);
    const float leftmost = room.min.x + CONTEXT_SHARE * (room.max.x - room.min.x) - start;
    const float left = min_float(x, max_float(room.max.x - width, leftmost));
    return (CompositionPlace){.whole = {{left, room.min.y}, {left + width, room.max.y}},
                              .clause = {{left + start, room.min.y}, {left + end, room.max.y}}};
}

void ui_draw_composition(Ui *ui, const Composition *composition, CompositionPlace place,
                         TextStyle style) {
    const Aabb whole = place.whole;
    if (composition_is_open(composition)) {
        style.color = UI_GOLD;
        draw_rect(ui->canvas, whole, UI_RAISED);
        draw_rect(ui->canvas, place.clause, color_alpha(UI_GOLD, 0.25f));
        draw_rect(ui->canvas, (Aabb){{whole.min.x, whole.max.y - 2}, whole.max}, UI_GOLD);
        ui_text(ui, composition->text, vec2(whole.min.x, ui_center(whole).y), style);
    }
    const Vec2 foot = {place.clause.min.x + 2, whole.max.y};
    ui->caret = (Aabb){lens_to_pixel(ui->lens, place.clause.min), lens_to_pixel(ui->lens, foot)};
}

Aabb ui_caret(const Ui *ui) {
    return ui->caret;
}
