#include "app/play/descent/cleared.h"

#include "app/play/race.h"
#include "app/screen_stack.h"
#include "app/widgets/descent_marks.h"
#include "app/widgets/feat_badge.h"
#include "app/widgets/widgets.h"
#include "modes/descent/hull.h"

// In seconds.
#define GUARD 0.4f // presses this early were meant for the ship
#define COUNT 0.6f
#define STAMP 0.15f
#define SHOWN 2.2f
#define SHOWN_WITH_NEWS 3.4f

#define TOP 250.0f
#define HEIGHT 200.0f

typedef struct {
    PlayMenu menu;
    float age;
    int dents; // the most that one ship took from the level
} ClearedMenu;

static void draw_band(App *app, float left) {
    const Aabb screen = aabb_grown(ui_screen(app->ui), 1);
    const float width = screen.max.x - screen.min.x;
    draw_rect(app->canvas, screen, ui_fade(app->ui, color_alpha(UI_INK, 0.4f)));
    draw_rect(app->canvas, ui_box(screen.min.x, TOP, width, HEIGHT),
              ui_fade(app->ui, color_alpha(UI_INK, 0.96f)));
    draw_rect(app->canvas, ui_box(screen.min.x, TOP, width, 2), ui_fade(app->ui, UI_ACCENT));
    draw_rect(app->canvas,
              ui_box(UI_WIDTH / 2 - width * left / 2, TOP + HEIGHT - 2, width * left, 2),
              ui_fade(app->ui, UI_ACCENT));
}

static void draw_figures(App *app, const Play *play, float share) {
    const Progress *progress = &play->result.progress;
    const int scrap = play->run->state.descent.scrap - play->before.descent.scrap;
    const struct {
        const char *label;
        Phrase value;
    } figures[] = {{"ui.score", phrase_number((int64_t)((double)progress->score * (double)share))},
                   {"ui.time", phrase_time(play->result.ticks)},
                   {"results.chain", phrase_number(progress->best_chain)},
                   {"results.damage", phrase_number(progress->damage_taken)}};
    TextStyle label = {.size = 16, .color = UI_MUTED, .max_width = 140};
    TextStyle value = {.size = 32, .color = UI_TEXT, .bold = true, .max_width = 140};
    for (int i = 0; i < COUNT_OF(figures); i++) {
        const float x = i == 0 ? 350 : 440 + 150 * (float)i;
        value.max_width = i == 0 ? 220 : 140;
        ui_text(app->ui, app_text(app, figures[i].label), vec2(x, TOP + 122), label);
        ui_text(app->ui, figures[i].value.text, vec2(x, TOP + 156), value);
    }
    const int counted = round_int((float)scrap * share);
    label.align = value.align = ALIGN_RIGHT;
    value.color = SCRAP_COLOR;
    value.size = 46;
    value.max_width = 0;
    scrap_draw(app, TR_WITH(app->language, "results.plus", phrase_number(counted).text).text,
               vec2(1160, TOP + 56), value);
    label.size = 17;
    label.max_width = 190;
    ui_text(app->ui,
            TR_WITH(app->language, "descent.purse",
                    phrase_number(play->before.descent.scrap + counted).text)
                .text,
            vec2(1160, TOP + 94), label);
}

static void draw_dents(App *app, int dents) {
    const Aabb box = ui_box(290, TOP + HEIGHT + 12, 700, 40);
    ui_slant(app->ui, box, color_mix(UI_INK, UI_BAD, 0.3f));
    ui_text(
        app->ui, TR_WITH(app->language, "descent.dented", phrase_number(dents).text).text,
        ui_center(box),
        (TextStyle){
            .size = 20, .color = UI_TEXT, .align = ALIGN_CENTER, .bold = true, .max_width = 660});
}

static void run_frame(App *app, Screen *screen, float seconds) {
    ClearedMenu *cleared = (ClearedMenu *)screen;
    Play *play = cleared->menu.play;
    const float was = cleared->age, shown = cleared->dents > 0 || play->earnings.in_level.count > 0
                                                ? SHOWN_WITH_NEWS
                                                : SHOWN;
    cleared->age += app->input.unfocused && was > COUNT + STAMP ? 0 : seconds;
    if (was < cleared->age)
        app->idle = 0;
    if (was < COUNT && floor_int(was * 14) != floor_int(cleared->age * 14))
        sounds_play_ui(app->audio, UI_SOUND_TALLY);
    if (was < COUNT + STAMP && cleared->age >= COUNT + STAMP)
        sounds_play_ui(app->audio, UI_SOUND_RANK);

    draw_band(app, max_float(1 - cleared->age / shown, 0));
    const float landed = clamp_float((cleared->age - COUNT) / STAMP, 0, 1);
    const Vec2 emblem = {226, TOP + HEIGHT / 2};
    draw_glow(app->canvas, emblem, 130,
              ui_fade(app->ui, color_alpha(UI_GOLD, 0.1f + 0.15f * landed)));
    widget_rank(app, play->result.rank, emblem, 160 * (2 - landed), landed);
    ui_text(
        app->ui,
        TR_WITH(app->language, "descent.cleared", phrase_number(play->before.stage + 1).text).text,
        vec2(350, TOP + 60),
        (TextStyle){.size = 54, .color = UI_ACCENT, .bold = true, .max_width = 540});
    draw_figures(app, play, ui_ease(cleared->age / COUNT));
    if (cleared->dents > 0)
        draw_dents(app, cleared->dents);
    race_draw_standing(app, play,
                       vec2(UI_WIDTH / 2, TOP + HEIGHT + (cleared->dents > 0 ? 80.0f : 32.0f)));
    feat_strip_draw(app, &play->earnings.in_level, ui_box(UI_MARGIN, TOP - 60, 1120, 48));

    // The whole page takes a click.
    const bool skipped =
        ui_item(app->ui, ui_screen(app->ui), true).activated || ui_take(app->ui, UI_BACK);
    if ((cleared->age >= shown || (skipped && cleared->age >= GUARD)) &&
        !stack_is_changing(&app->screens))
        play_request(app, play, PLAY_NEXT);
}

static const ScreenType CLEARED = {.name = "cleared", .undimmed = true, .frame = run_frame};

void cleared_open(App *app, Play *play) {
    ClearedMenu *cleared = NEW(ClearedMenu);
    cleared->menu.play = play;
    Run before = *play->run;
    before.state = play->before;
    for (int player = 0; player < play->before.player_count; player++)
        cleared->dents = max_int(cleared->dents,
                                 hull_of(play->run, player).dents - hull_of(&before, player).dents);
    app_push(app, &cleared->menu.screen, &CLEARED);
}
