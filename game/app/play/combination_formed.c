#include "app/play/combination_formed.h"

#include "app/screen_stack.h"
#include "app/widgets/card_frame.h"
#include "app/widgets/upgrade_card.h"
#include "app/widgets/widgets.h"
#include "base/math/angle.h"
#include "content/ship/combination.h"

#define JOIN_SECONDS 0.5f // the sound strikes then
#define BURST_SECONDS 0.9f

enum { BEAMS = 18 };

typedef struct {
    PlayMenu menu;
    int player, combination;
    bool sounded;
} FormedPage;

static const Vec2 MIDDLE = {UI_WIDTH / 2, 384};

// The parts swirl in to the middle, ever faster.
static void draw_joining(App *app, const Defs *defs, const CombinationDef *def, float t) {
    const float near = t * t * t;
    draw_glow(app->canvas, MIDDLE, 60 + 200 * near,
              ui_fade(app->ui, color_alpha(UI_GOLD, 0.6f * t)));
    for (int i = 0; i < def->need_count; i++) {
        const float degrees = 360 * (float)i / (float)def->need_count + 100 * near;
        const Vec2 at = vec2_add_scaled(MIDDLE, angle_vector(degrees), 230 * (1 - near));
        draw_line(app->canvas, MIDDLE, at, 2 + 6 * t, ui_fade(app->ui, color_alpha(UI_GOLD, t)));
        widget_upgrade(app, &defs->upgrades[def->needs[i]], at, 108);
    }
}

static void draw_beams(App *app, float t) {
    const float out = ui_ease(t);
    const Color gold = ui_fade(app->ui, UI_GOLD);
    draw_glow(app->canvas, MIDDLE, 480 * out, color_alpha(gold, 0.3f));
    for (int i = 0; i < BEAMS; i++) {
        const Vec2 way = angle_vector(360.0f * (float)i / BEAMS + 20 * out);
        const Vec2 side = vec2_scale(vec2(-way.y, way.x), 46);
        const float reach = (i % 2 ? 420.0f : 580.0f) * out;
        const Vec2 points[] = {vec2_add_scaled(MIDDLE, vec2(way.x, way.y * 0.5f), reach),
                               vec2_add(MIDDLE, side), vec2_sub(MIDDLE, side)};
        draw_convex(app->canvas, points, COUNT_OF(points), color_alpha(gold, 0.22f));
    }
}

static void run_frame(App *app, Screen *screen, float seconds) {
    (void)seconds;
    FormedPage *page = (FormedPage *)screen;
    const Run *run = page->menu.play->run;
    Ui *ui = app->ui;
    if (!page->sounded)
        sounds_play_ui(app->audio, UI_SOUND_COMBINATION);
    page->sounded = true;
    const bool exists = page->combination < run->defs->combination_count; // after a reload too
    const float burst = (ui_age(ui) - JOIN_SECONDS) / BURST_SECONDS;
    if (exists && burst < 0) {
        draw_joining(app, run->defs, &run->defs->combinations[page->combination],
                     ui_age(ui) / JOIN_SECONDS);
        return;
    }
    const Aabb card = ui_box(MIDDLE.x - 190, MIDDLE.y - 240, 380, 480);
    draw_beams(app, burst);
    if (exists)
        combination_card_draw(app, run->defs, &run->state.loadouts[page->player], page->combination,
                              card);
    card_frame_flourish(app, card, UI_GOLD, 60, burst);
    ui_text(ui, app_text(app, "cards.formed"), vec2(MIDDLE.x, 84),
            (TextStyle){
                .size = 46, .color = UI_GOLD, .align = ALIGN_CENTER, .bold = true, .shadow = true});
    ui_prompts(ui, &(UiPrompt){UI_ACCEPT, app_text(app, "cards.go_on"), NULL}, 1);
    if (ui_item(ui, ui_screen(ui), true).activated || ui_back(ui))
        app_pop(app);
}

static const ScreenType FORMED = {.name = "combination", .frame = run_frame};

bool combination_formed_open(App *app, Play *play, int player, const Loadout *before) {
    const Defs *defs = play->run->defs;
    bool any = false;
    for (int i = defs->combination_count - 1; i >= 0; i--) {
        if (loadout_has_combination(defs, before, i) ||
            !loadout_has_combination(defs, &play->run->state.loadouts[player], i))
            continue;
        FormedPage *page = NEW(FormedPage);
        page->menu.play = play;
        page->player = player;
        page->combination = i;
        app_push(app, &page->menu.screen, &FORMED);
        any = true;
    }
    return any;
}
