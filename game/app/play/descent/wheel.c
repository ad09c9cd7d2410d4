#include "app/play/descent/wheel.h"

#include "app/widgets/card_frame.h"
#include "app/widgets/descent_marks.h"
#include "base/math/angle.h"

#define RADIUS 150.0f
#define TURNS 3.0f
#define TOP (-90.0f) // degrees
enum { PEGS = 20 };

void wheel_start(Wheel *wheel, const App *app, DealRef ref, bool won) {
    const int odds = deal_def(deal_of(ref)->type)->odds;
    const float border = 3.6f * (float)odds;
    Rng rng = rng_seeded(hash_int(ref.run->state.seed, ref.run->state.ticks));
    const float within = (float)rng_int(&rng, 6, 94) / 100;
    *wheel = (Wheel){
        .odds = odds, .won = won, .rest = won ? border * within : lerp_float(border, 360, within)};
    deal_lines_outcome(app, ref, won, &wheel->outcome);
}

static float needle_degrees(const Wheel *wheel) {
    return (360 * TURNS + wheel->rest) * ui_ease(wheel->seconds / WHEEL_SECONDS);
}

static void draw_dial(App *app, const Wheel *wheel, Vec2 center, Color good) {
    Canvas *canvas = app->canvas;
    const Ui *ui = app->ui;
    const float border = 3.6f * (float)wheel->odds, needle = needle_degrees(wheel);
    const bool on_win = fmodf(needle, 360) < border;
    draw_disc(canvas, center, RADIUS + 26, ui_fade(ui, UI_INK));
    draw_arc(canvas, center, RADIUS + 24, 3, 0, 360, ui_fade(ui, stop_color(STOP_GAMBLE)));
    draw_arc(canvas, center, RADIUS - 26, 64, TOP, border,
             ui_fade(ui, color_mix(UI_INK, good, on_win ? 0.9f : 0.5f)));
    draw_arc(canvas, center, RADIUS - 26, 64, TOP + border, 360 - border,
             ui_fade(ui, color_mix(UI_INK, UI_BAD, on_win ? 0.5f : 0.9f)));
    for (int i = 0; i < PEGS; i++) {
        const Vec2 way = angle_vector(TOP + 360.0f / PEGS * (float)i);
        draw_line(canvas, vec2_add_scaled(center, way, RADIUS - 60),
                  vec2_add_scaled(center, way, RADIUS + 8), 2,
                  ui_fade(ui, color_alpha(UI_INK, 0.45f)));
        draw_disc(canvas, vec2_add_scaled(center, way, RADIUS + 15), 3.5f,
                  ui_fade(ui, (i + floor_int(needle / 60)) % 2 ? UI_GOLD : UI_EDGE));
    }
    ui_sprite(app->ui, "ui/star",
              vec2_add_scaled(center, angle_vector(TOP + border / 2), RADIUS - 26), 42, WHITE);
    ui_sprite(app->ui, "ui/skull",
              vec2_add_scaled(center, angle_vector(TOP + 180 + border / 2), RADIUS - 26), 38,
              WHITE);
    const Vec2 way = angle_vector(TOP + needle);
    for (int layer = 0; layer < 2; layer++) {
        const float rim = layer == 0 ? 4 : 0;
        const Vec2 points[] = {vec2_add(center, vec2_turn(vec2(0, -13 - rim), way)),
                               vec2_add_scaled(center, way, RADIUS - 6 + 4 * rim),
                               vec2_add(center, vec2_turn(vec2(0, 13 + rim), way))};
        draw_convex(canvas, points, COUNT_OF(points), ui_fade(ui, layer == 0 ? UI_INK : WHITE));
    }
    stop_draw(app, STOP_GAMBLE, center, 76, WHITE);
}

bool wheel_run(Wheel *wheel, App *app, Aabb area, float seconds) {
    const int peg = floor_int(needle_degrees(wheel) * PEGS / 360);
    const bool was_turning = wheel->seconds < WHEEL_SECONDS;
    wheel->seconds += seconds;
    const float since = wheel->seconds - WHEEL_SECONDS;
    if (was_turning && since >= 0)
        sounds_play_ui(app->audio, wheel->won ? UI_SOUND_LUCKY : UI_SOUND_UNLUCKY);
    else if (floor_int(needle_degrees(wheel) * PEGS / 360) != peg)
        sounds_play_ui(app->audio, UI_SOUND_TALLY);

    const Color good = palette_for(&app->profile->settings.look).good;
    const Color color = since < 0 ? stop_color(STOP_GAMBLE) : (wheel->won ? good : UI_BAD);
    const Vec2 center = {lerp_float(area.min.x, area.max.x, 0.3f), ui_center(area).y};
    const Aabb words = {{center.x + RADIUS + 70, center.y - 20},
                        {area.max.x - 40, area.max.y - 40}};
    ui_panel(app->ui, area);
    draw_glow(app->canvas, center, 1.6f * RADIUS, ui_fade(app->ui, color_alpha(color, 0.5f)));
    draw_dial(app, wheel, center, good);
    const Phrase title =
        since < 0 ? TR_WITH(app->language, "deals.odds.win", phrase_number(wheel->odds).text)
                  : TR_WITH(app->language, wheel->won ? "deals.won" : "deals.lost", "");
    ui_text(app->ui, title.text, vec2(ui_center(words).x, center.y - 70),
            (TextStyle){.size = since < 0 ? 36 : 56,
                        .color = color,
                        .align = ALIGN_CENTER,
                        .bold = true,
                        .max_width = words.max.x - words.min.x});
    if (since >= 0)
        deal_lines_draw(app, &wheel->outcome, words, 26);
    if (wheel->won)
        card_frame_flourish(app, area, good, 48, since / 0.7f);
    return was_turning && since >= 0;
}
