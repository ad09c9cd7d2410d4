#include "app/screens/campaign.h"

#include "app/screen_stack.h"
#include "app/screens/level_select.h"
#include "app/widgets/labels.h"
#include "app/widgets/widgets.h"

static void run_difficulty_card(App *app, Difficulty difficulty, Aabb area) {
    static const char *const MASCOTS[DIFFICULTY_COUNT] = {"enemies/dummy", "enemies/gunner",
                                                          "enemies/charger"};
    const Color colors[DIFFICULTY_COUNT] = {RGB(0x6ef0a8u), UI_ACCENT, UI_BAD};
    const Color color = colors[difficulty];
    const UiItem item = ui_card(app->ui, area, color, true);
    const float x = ui_center(area).x, top = area.min.y;
    draw_glow(app->canvas, vec2(x, top + 112), 105,
              ui_fade(app->ui, color_alpha(color, 0.12f + 0.25f * item.glow)));
    ui_sprite(app->ui, MASCOTS[difficulty], vec2(x, top + 112), 128, WHITE);
    for (int i = 0; i < DIFFICULTY_COUNT; i++)
        ui_slant(app->ui, ui_box(x - 54 + 38 * (float)i, top + 208, 32, 10),
                 i <= (int)difficulty ? color : UI_RAISED);
    char about[2 * NAME_SIZE];
    snprintf(about, sizeof about, "%s.about", DIFFICULTY_NAMES[difficulty]);
    ui_text(app->ui, tr_name(app->language, "difficulty", DIFFICULTY_NAMES[difficulty]),
            vec2(x, top + 256),
            (TextStyle){.size = 36, .color = UI_TEXT, .align = ALIGN_CENTER, .bold = true});
    ui_paragraph(
        app->ui, tr_name(app->language, "difficulty", about), vec2(x, top + 292),
        (TextStyle){.size = 19, .color = UI_MUTED, .align = ALIGN_CENTER, .max_width = 290});
    const Pack *pack = app->data.pack;
    const int cleared = profile_campaign_save(app->profile, pack)->cleared[difficulty];
    widget_stat(app, ui_box(area.min.x + 30, area.max.y - 62, area.max.x - area.min.x - 60, 34),
                app_text(app, "campaign.cleared"),
                phrase_number(min_int(cleared, pack->campaign.levels.count)).text);
    if (item.activated) {
        app->profile->settings.difficulty = difficulty;
        profile_write(app->profile);
        level_select_open(app);
    }
}

static void run_difficulty(App *app, Screen *screen, float seconds) {
    (void)screen;
    (void)seconds;
    ui_heading(app->ui, label_campaign_title(app), app_text(app, "campaign.choose"));
    const Pack *pack = app->data.pack;
    if (!pack->shipped)
        ui_text(app->ui, label_pack_credit(app, pack).text, vec2(UI_MARGIN + 46, 140),
                (TextStyle){.size = 18, .color = UI_ACCENT, .max_width = 1070});
    for (int i = 0; i < DIFFICULTY_COUNT; i++) {
        const float drop = 30 * (1 - ui_arrival(app->ui, i));
        run_difficulty_card(app, (Difficulty)i,
                            ui_box(UI_MARGIN + 382 * (float)i, 166 + drop, 356, 450));
    }
    ui_default_prompts(app->ui);
    if (ui_back(app->ui))
        app_pop(app);
}

static const ScreenType DIFFICULTY = {.name = "difficulty", .frame = run_difficulty};

void campaign_open(App *app) {
    Screen *screen = NEW(Screen);
    screen->page.focus = (int)app->profile->settings.difficulty;
    app_push(app, screen, &DIFFICULTY);
}
