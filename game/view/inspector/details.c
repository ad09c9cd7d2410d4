#include "view/inspector/details.h"

#include <stdio.h>

#include "view/inspector/hitbox_owner.h"
#include "view/inspector/outlines.h"
#include "view/inspector/panels.h"

#define PICK_DISTANCE 6.0f  // on the screen, so that a bullet or a thin wall can be pointed at
#define NEAR_POINTER 128.0f // farther than a bullet goes in a tick
#define CARD_WIDTH 224.0f
#define CARD_OFFSET 44.0f // from the pointer, which is also the aim
#define VALUE_X 72.0f

typedef struct {
    Hitbox hitbox;
    ShownHitbox shown;
} PickedHitbox;

// A range is picked only by its outline, since it covers much else.
static bool is_pointed_at(const ShownHitbox *shown, Vec2 point, float margin) {
    const Shape pointer = shape_circle(point, margin);
    Contact contact;
    if (GROUP_STYLES[shown->group].look == LOOK_RANGE && vec2_is_zero(shown->path))
        return shape_collide(&pointer, &shown->shape, &contact) && contact.depth <= 2 * margin;
    return shape_sweep(&shown->shape, shown->path, &pointer, &(Hit){0});
}

// Picks the smallest shape, so that a shape inside a larger one can still be picked.
static bool pick_at(const InspectorContext *context, Vec2 point, PickedHitbox *pick) {
    const float margin = PICK_DISTANCE * context->pixel;
    const Aabb near = aabb_grown(aabb_of_point(point), NEAR_POINTER);
    float smallest = INFINITY;
    for (Group group = 0; group < GROUP_COUNT; group++)
        for (HitboxCursor at = {0};
             !context->inspector->hidden[group] && group_next(context->world, group, &at);) {
            if (GROUP_TRAITS[group].bullets && !aabb_overlap(near, shape_bounds(&at.hitbox.shape)))
                continue;
            const ShownHitbox shown =
                shown_hitbox(context->world, group, at.hitbox, context->frame->between_ticks);
            // A beam's own ray is inside it, and is of less interest.
            const float size =
                group == GROUP_AIM
                    ? INFINITY
                    : shown.shape.half.x * (shown.shape.half.y + vec2_length(shown.path));
            if (size < smallest && is_pointed_at(&shown, point, margin)) {
                smallest = size;
                *pick = (PickedHitbox){at.hitbox, shown};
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
} DetailRow;

typedef struct {
    DetailRow rows[16];
    int count;
} DetailCard;

static void add_row(DetailCard *card, const char *label, Phrase value) {
    card->rows[card->count++] = (DetailRow){label, value};
}

static Phrase two_numbers(const Language *language, const char *key, Vec2 v) {
    return TR_WITH(language, key, decimal(v.x).text, decimal(v.y).text);
}

static DetailCard card_for(const Language *language, const Shape *shape, const HitboxOwner *owner) {
    static const struct {
        const char *key;
        float halves; // a circle is given by its radius, a rect by its sides
    } SIZES[SHAPE_TYPE_COUNT] = {
        [SHAPE_CIRCLE] = {"inspector.circle", 1},
        [SHAPE_RECT] = {"inspector.rect", 2},
    };
    DetailCard card = {0};
    add_row(&card, "inspector.shape",
            two_numbers(language, SIZES[shape->type].key,
                        vec2_scale(shape->half, SIZES[shape->type].halves)));
    add_row(&card, "inspector.position", two_numbers(language, "inspector.xy", shape->center));
    add_row(&card, "inspector.tile",
            two_numbers(language, "inspector.xy", vec2_scale(shape->center, 1 / TILE)));
    add_row(&card, "inspector.velocity", two_numbers(language, "inspector.xy", owner->velocity));
    if (owner->max_hp > 0)
        add_row(&card, "inspector.health",
                two_numbers(language, "inspector.of", vec2(owner->hp, owner->max_hp)));
    if (owner->life > 0)
        add_row(&card, "inspector.life",
                TR_WITH(language, "inspector.seconds",
                        decimal((float)owner->life / TICKS_PER_SECOND).text));
    if (owner->splits)
        add_row(&card, "inspector.becomes", TR_WITH(language, "inspector.kind", owner->splits));
    if (owner->leads_to)
        add_row(&card, "inspector.leads_to", TR_WITH(language, "inspector.kind", owner->leads_to));
    if (owner->follows)
        add_row(&card, "inspector.follows", TR_WITH(language, "inspector.kind", owner->follows));
    if (owner->has_lives)
        add_row(&card, "inspector.returns_left", phrase_number(owner->lives_left));
    if (owner->name)
        add_row(&card, "inspector.name",
                TR_WITH(language, owner->stopped ? "inspector.stopped" : "inspector.kind",
                        owner->name));
    if (owner->shuts_in > 0)
        add_row(&card, "inspector.shuts_in",
                TR_WITH(language, "inspector.seconds",
                        decimal((float)owner->shuts_in / TICKS_PER_SECOND).text));
    if (owner->spawns)
        add_row(&card, "inspector.made", phrase_number(owner->made));
    if (owner->line > 0)
        add_row(&card, "inspector.file",
                TR_WITH(language, "inspector.line", decimal((float)owner->line).text));
    return card;
}

// Below and right of the pointer where that fits.
static Vec2 card_corner(const InspectorContext *context, int rows) {
    const Vec2 pointer = lens_from_pixel(canvas_lens(context->canvas), context->view.pointer);
    const float height = (float)rows * ROW_HEIGHT + 2 * PANEL_PADDING;
    const bool fits = pointer.x + CARD_OFFSET + CARD_WIDTH + PANEL_MARGIN <= context->screen.x;
    return vec2(fits ? pointer.x + CARD_OFFSET : pointer.x - CARD_OFFSET - CARD_WIDTH,
                min_float(pointer.y + PANEL_MARGIN, context->screen.y - PANEL_MARGIN - height));
}

void details_draw(const InspectorContext *context) {
    PickedHitbox pick = {0};
    if (!pick_at(context, lens_from_pixel(context->frame->lens, context->view.pointer), &pick))
        return;
    canvas_set_lens(context->canvas, context->frame->lens);
    draw_outlined_shape(context, &pick.shown.shape, pick.shown.path, 2.5f, WHITE,
                        color_alpha(WHITE, 0.12f));
    canvas_use_screen(context->canvas, 1);

    const Language *language = context->frame->language;
    const HitboxOwner owner = hitbox_owner(context->world, pick.shown.group, pick.hitbox);
    const DetailCard card = card_for(language, &pick.hitbox.shape, &owner);
    const int rows = card.count + 1;
    const Aabb panel = panel_draw(context, card_corner(context, rows), CARD_WIDTH, rows);
    panel_text(context, panel, 0, 0, owner.kind,
               (TextStyle){.color = INK, .bold = true, .max_width = 100});
    panel_text(context, panel, 0, 0, group_label(context, pick.shown.group),
               (TextStyle){
                   .color = group_color(pick.shown.group), .align = ALIGN_RIGHT, .max_width = 100});
    for (int i = 0; i < card.count; i++) {
        panel_text(context, panel, i + 1, 0, tr(language, card.rows[i].label),
                   (TextStyle){.color = INK_DIM, .max_width = VALUE_X - 4});
        panel_text(
            context, panel, i + 1, VALUE_X, card.rows[i].value.text,
            (TextStyle){.color = INK, .max_width = CARD_WIDTH - VALUE_X - 2 * PANEL_PADDING});
    }
}
