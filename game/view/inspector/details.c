// The card that describes what the pointer is on.
#include <stdio.h>

#include "view/inspector/parts.h"

#define PICK_DISTANCE 6.0f // on the screen, so that a bullet or a thin wall can be pointed at
#define CARD_WIDTH 224.0f
#define CARD_OFFSET 44.0f // from the pointer, which is also the aim
#define VALUE_X 72.0f

typedef struct {
    Group group;
    Hitbox hitbox;
    Shape shown;
} Pick;

// The smallest shape wins, or nothing inside a large one could be pointed at.
static bool pick_at(const Inspection *inspection, Vec2 point, Pick *pick) {
    const Shape pointer = shape_circle(point, PICK_DISTANCE * inspection->pixel);
    float smallest = INFINITY;
    for (Group group = 0; group < GROUP_COUNT; group++)
        for (HitboxCursor at = {0};
             !inspection->inspector->hidden[group] && group_next(inspection->world, group, &at);) {
            const Shape shown = shown_shape(inspection, group, at.hitbox);
            const float size = shown.half.x * shown.half.y;
            Contact contact;
            if (size < smallest && shape_collide(&pointer, &shown, &contact)) {
                smallest = size;
                *pick = (Pick){group, at.hitbox, shown};
            }
        }
    return smallest < INFINITY;
}

static Phrase decimal(float value) {
    Phrase phrase;
    // Adding zero turns -0 into 0.
    snprintf(phrase.text, sizeof phrase.text, "%.7g", (double)(roundf(value * 100) / 100 + 0.0f));
    return phrase;
}

typedef struct {
    const char *label;
    Phrase value;
} Fact;

typedef struct {
    Fact facts[6];
    int count;
} Card;

static void add_fact(Card *card, const char *label, Phrase value) {
    card->facts[card->count++] = (Fact){label, value};
}

static Phrase two_numbers(const Language *language, const char *key, Vec2 v) {
    return TR_WITH(language, key, decimal(v.x).text, decimal(v.y).text);
}

static Card card_for(const Language *language, const Shape *shape, const Subject *subject) {
    static const struct {
        const char *key;
        float halves; // a circle is given by its radius, a rect by its sides
    } SIZES[SHAPE_TYPE_COUNT] = {
        [SHAPE_CIRCLE] = {"inspector.circle", 1},
        [SHAPE_RECT] = {"inspector.rect", 2},
    };
    Card card = {0};
    add_fact(&card, "inspector.shape",
             two_numbers(language, SIZES[shape->type].key,
                         vec2_scale(shape->half, SIZES[shape->type].halves)));
    add_fact(&card, "inspector.position", two_numbers(language, "inspector.xy", shape->center));
    add_fact(&card, "inspector.tile",
             two_numbers(language, "inspector.xy", vec2_scale(shape->center, 1 / TILE)));
    add_fact(&card, "inspector.velocity", two_numbers(language, "inspector.xy", subject->velocity));
    if (subject->max_hp > 0)
        add_fact(&card, "inspector.health",
                 two_numbers(language, "inspector.of", vec2(subject->hp, subject->max_hp)));
    if (subject->line > 0)
        add_fact(&card, "inspector.file",
                 TR_WITH(language, "inspector.line", decimal((float)subject->line).text));
    return card;
}

// Below and right of the pointer where that fits.
static Vec2 card_corner(const Inspection *inspection, int rows) {
    const Vec2 pointer = lens_from_pixel(canvas_lens(inspection->canvas), inspection->view.pointer);
    const float height = (float)rows * ROW_HEIGHT + 2 * PANEL_PADDING;
    const bool fits = pointer.x + CARD_OFFSET + CARD_WIDTH + PANEL_MARGIN <= inspection->screen.x;
    return vec2(fits ? pointer.x + CARD_OFFSET : pointer.x - CARD_OFFSET - CARD_WIDTH,
                min_float(pointer.y + PANEL_MARGIN, inspection->screen.y - PANEL_MARGIN - height));
}

void details_draw(const Inspection *inspection) {
    Pick pick = {0};
    if (!pick_at(inspection, lens_from_pixel(inspection->frame->lens, inspection->view.pointer),
                 &pick))
        return;
    canvas_set_lens(inspection->canvas, inspection->frame->lens);
    paint_shape(inspection, &pick.shown, 2.5f, WHITE, color_alpha(WHITE, 0.12f));
    canvas_use_screen(inspection->canvas, 1);

    const Language *language = inspection->frame->language;
    const Subject subject = subject_of(inspection->world, pick.group, pick.hitbox);
    const Card card = card_for(language, &pick.hitbox.shape, &subject);
    const int rows = card.count + 1;
    const Aabb panel = panel_draw(inspection, card_corner(inspection, rows), CARD_WIDTH, rows);
    panel_text(inspection, panel, 0, 0, subject.kind,
               (TextStyle){.color = INK, .bold = true, .max_width = 100});
    panel_text(
        inspection, panel, 0, 0, group_label(inspection, pick.group),
        (TextStyle){.color = group_color(pick.group), .align = ALIGN_RIGHT, .max_width = 100});
    for (int i = 0; i < card.count; i++) {
        panel_text(inspection, panel, i + 1, 0, tr(language, card.facts[i].label),
                   (TextStyle){.color = INK_DIM, .max_width = VALUE_X - 4});
        panel_text(
            inspection, panel, i + 1, VALUE_X, card.facts[i].value.text,
            (TextStyle){.color = INK, .max_width = CARD_WIDTH - VALUE_X - 2 * PANEL_PADDING});
    }
}
