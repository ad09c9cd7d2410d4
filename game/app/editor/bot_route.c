#include "app/editor/bot_route.h"

#include "app/editor/actions.h"
#include "app/editor/bars.h"
#include "app/editor/labels.h"
#include "app/editor/map_camera.h"
#include "app/editor/map_overlay.h"
#include "app/editor/pointer.h"
#include "app/play/defeat_text.h"

#define EARLY_COLOR UI_ACCENT
#define LATE_COLOR UI_GOLD
#define HURT_COLOR RGB(0xff4d5eu)
#define CHEVRON_SPACING 70.0f // pixels of the page
#define MARK_RADIUS 7.0f

static Phrase cause_of(const EditorScreen *screen, Loss loss, const FlightHurt *hurt) {
    const Defeat defeat = {.loss = loss,
                           .blow =
                               hurt ? hurt->blow : (Blow){.enemy = NO_KIND, .obstacle = NO_KIND},
                           .defs = screen->editor->schema->defs};
    return defeat_cause(screen->app->language, &defeat);
}

// The bot's own sentence says more, but only in English.
static void describe_stop(EditorScreen *screen) {
    const Flight *flight = &screen->bot_route.flight;
    const int count = flight->hurts.count;
    const bool english = strcmp(language_code(screen->app->language), "en") == 0;
    Text *reason = &screen->bot_route.reason;
    if (flight->outcome == OUTCOME_LOST && !english) {
        const FlightHurt *last = count > 0 ? &flight->hurts.items[count - 1] : NULL;
        text_add(reason, cause_of(screen, flight->loss, last).text);
    } else if (flight->stop.reason != STOP_NONE) {
        text_format(reason, "%s.", flight->stop.sentence);
        reason->data[0] = (char)SDL_toupper(reason->data[0]);
    }
}

void bot_route_describe(EditorScreen *screen) {
    static const char *const ENDS[OUTCOME_COUNT] = {"editor.route.stopped", "editor.route.won",
                                                    "editor.route.lost"};
    const Language *language = screen->app->language;
    BotRoute *shown = &screen->bot_route;
    const Flight *flight = &shown->flight;
    const int count = flight->hurts.count;
    if (flight->ticks == 0 || shown->summary.length > 0)
        return;
    for (const FlightHurt *hurt = flight->hurts.items; hurt && hurt < flight->hurts.items + count;
         hurt++)
        pool_add(&shown->hurts, TR_WITH(language, "editor.route.hurt", phrase_time(hurt->tick).text,
                                        cause_of(screen, LOSS_DESTROYED, hurt).text)
                                    .text);
    const Phrase hits = TR_WITH(language, count ? "editor.route.hits" : "editor.route.no_hits",
                                phrase_number(count).text);
    text_add(
        &shown->summary,
        TR_WITH(language, ENDS[flight->outcome], phrase_time(flight->ticks).text, hits.text).text);
    describe_stop(screen);
}

void bot_route_free(BotRoute *route) {
    flight_free(&route->flight);
    pool_free(&route->hurts);
    text_free(&route->summary);
    text_free(&route->reason);
    *route = (BotRoute){0};
}

static void draw_route_line(EditorScreen *screen, const FlightLine *line, bool shadow) {
    Canvas *canvas = screen->app->canvas;
    const Aabb view = canvas_visible(canvas);
    const float pixel = map_pixel(screen);
    float flown = 0; // since the last chevron
    for (int i = 1, last = 0; i < line->count; i++) {
        const FlightPoint *point = &line->items[i];
        const Vec2 from = line->items[last].position, to = point->position;
        const bool needed = point->jump || i == line->count - 1 || point[1].jump;
        if (!needed && vec2_distance(from, to) < 4 * pixel)
            continue;
        last = i;
        const Color color = color_mix(EARLY_COLOR, LATE_COLOR,
                                      (float)point->tick / (float)screen->bot_route.flight.ticks);
        flown += vec2_distance(from, to);
        if (!aabb_overlap(view, box_between(from, to)))
            continue;
        if (shadow && !point->jump)
            draw_line(canvas, from, to, 4.5f * pixel, color_alpha(UI_INK, 0.55f));
        else if (point->jump && !shadow)
            map_draw_arrow(screen, from, to, color_alpha(color, 0.5f), true);
        else if (!shadow)
            draw_line(canvas, from, to, 2 * pixel, color);
        if (!shadow && !point->jump && flown > CHEVRON_SPACING * pixel) {
            map_draw_chevron(screen, to, vec2_direction(from, to), color);
            flown = 0;
        }
    }
}

typedef enum { MARK_CROSS, MARK_TICK, MARK_SQUARE } RouteMark;

static void draw_mark(EditorScreen *screen, Vec2 at, float radius, Color color, RouteMark mark,
                      const char *tip) {
    Canvas *canvas = screen->app->canvas;
    const float pixel = map_pixel(screen), arm = 0.45f * radius * pixel;
    draw_disc(canvas, at, (radius + 1.5f) * pixel, UI_INK);
    draw_disc(canvas, at, radius * pixel, color);
    if (mark == MARK_SQUARE) {
        draw_rect(canvas, aabb_grown(aabb_of_point(at), arm), UI_INK);
    } else if (mark == MARK_TICK) {
        const Vec2 foot = {at.x - arm / 3, at.y + arm};
        draw_line(canvas, vec2(at.x - 1.2f * arm, at.y), foot, 2.5f * pixel, UI_INK);
        draw_line(canvas, foot, vec2(at.x + 1.2f * arm, at.y - arm), 2.5f * pixel, UI_INK);
    } else {
        for (int side = -1; side <= 1; side += 2)
            draw_line(canvas, vec2(at.x - arm, at.y - (float)side * arm),
                      vec2(at.x + arm, at.y + (float)side * arm), 2 * pixel, WHITE);
    }
    if (pointer_is_on_map(screen) && vec2_distance(pointer_point(screen), at) <= radius * pixel)
        screen->tip = tip;
}

void bot_route_draw(EditorScreen *screen) {
    const BotRoute *shown = &screen->bot_route;
    const Flight *flight = &shown->flight;
    if (shown->summary.length == 0)
        return;
    for (int i = 0; i < MAX_PLAYERS; i++) {
        draw_route_line(screen, &flight->lines[i], true);
        draw_route_line(screen, &flight->lines[i], false);
    }
    for (int i = 0; i < flight->hurts.count; i++)
        draw_mark(screen, flight->hurts.items[i].position, MARK_RADIUS, HURT_COLOR, MARK_CROSS,
                  shown->hurts.items[i]);
    const StopThing *culprit = bot_stop_culprit(&flight->stop);
    if (flight->stop.reason != STOP_NONE && culprit && culprit->has_position)
        map_draw_arrow(screen, flight->stop.position, culprit->position, HURT_COLOR, true);
    const bool won = flight->outcome == OUTCOME_WON, lost = flight->outcome == OUTCOME_LOST;
    for (const FlightLine *line = flight->lines; line < flight->lines + MAX_PLAYERS; line++) {
        if (line->count == 0)
            continue;
        const Vec2 end = line->items[line->count - 1].position;
        const Color color = won ? AREA_COLOR : lost ? HURT_COLOR : UI_GOLD;
        map_draw_outline(screen, shape_circle(end, 15 * map_pixel(screen)), 2, color);
        draw_mark(screen, end, 10, color,
                  won    ? MARK_TICK
                  : lost ? MARK_CROSS
                         : MARK_SQUARE,
                  shown->summary.data);
    }
}

void bot_route_run_card(EditorScreen *screen, Aabb view) {
    Ui *ui = screen->app->ui;
    BotRoute *shown = &screen->bot_route;
    if (shown->summary.length == 0)
        return;
    const float width = 560, button = 70;
    const TextStyle style = {.size = 14, .color = UI_MUTED, .max_width = width - button - 34};
    const char *note =
        shown->reason.length > 0 ? shown->reason.data : editor_text(screen, "editor.route.about");
    const float height = measure_paragraph(screen->app->canvas, note, style) + 38;
    const Aabb card = ui_box(ui_center(view).x - width / 2, view.max.y - height - 8, width, height);
    const Lens page = canvas_lens(screen->app->canvas);
    shown->card = (Aabb){lens_to_pixel(page, card.min), lens_to_pixel(page, card.max)};
    draw_panel(screen->app->canvas, card, 6, color_alpha(UI_PANEL, 0.95f), UI_EDGE);
    ui_text(ui, shown->summary.data, vec2(card.min.x + 12, card.min.y + 17),
            (TextStyle){.size = 16, .color = UI_TEXT, .bold = true, .max_width = style.max_width});
    ui_paragraph(ui, note, vec2(card.min.x + 12, card.min.y + 30), style);
    if (bar_button(ui, ui_box(card.max.x - button - 8, ui_center(card).y - 19, button, 38),
                   editor_text(screen, "editor.route.hide"), bar_key_at(SDL_SCANCODE_B).text,
                   (UiButton){0})
            .activated)
        editor_perform(screen, EDITOR_HIDE_ROUTE);
}
