// Before a level: its place, title, story, goal and map.
#include "app/play/play.h"

#define TYPING_RATE 110.0f // bytes a second
#define TEXT_WIDTH 560.0f

static void draw_story(App *app, const char *story, Aabb area) {
    char typed[2048];
    const size_t due = (size_t)(min_float(ui_age(app->ui), 60) * TYPING_RATE) + 1;
    if (!string_set(typed, due < sizeof typed ? due : sizeof typed, story) && due < sizeof typed)
        app->idle = 0;
    TextStyle style = {.size = 23, .color = UI_TEXT, .max_width = TEXT_WIDTH - 24};
    float height = measure_paragraph(app->canvas, story, style);
    for (const float room = area.max.y - area.min.y; height > room && style.size > 15;) {
        style.size -= 2;
        height = measure_paragraph(app->canvas, story, style);
    }
    canvas_clip(app->canvas, &area);
    draw_rect(app->canvas, ui_box(area.min.x, area.min.y, 3, height), ui_fade(app->ui, UI_EDGE));
    ui_paragraph(app->ui, typed, vec2(area.min.x + 22, area.min.y), style);
    canvas_clip(app->canvas, NULL);
}

static void draw_equipment(App *app, const Play *play, Aabb area) {
    const Level *level = play->stage.level;
    for (int slot = 0; slot < WEAPON_SLOTS && level->weapons[slot] != NO_KIND; slot++) {
        const char *name = play->defs->weapons[level->weapons[slot]].name;
        const float x = area.min.x + 230 * (float)slot, y = area.min.y + 18;
        char sprite[2 * NAME_SIZE];
        snprintf(sprite, sizeof sprite, "weapons/%s", name);
        ui_sprite(app->ui, sprite, vec2(x + 36, y), 72, WHITE);
        ui_text(app->ui, tr_name(app->language, "weapon", name), vec2(x + 82, y),
                (TextStyle){.size = 19, .color = UI_TEXT, .bold = true, .max_width = 140});
    }
}

static void run_frame(App *app, Screen *screen, float seconds) {
    (void)seconds;
    Play *play = ((PlayMenu *)screen)->play;
    Ui *ui = app->ui;
    const Level *level = play->stage.level;
    const Color color = parts_theme_color(level->theme);
    ui_text(ui, play_place(app, play).text, vec2(UI_MARGIN, 112),
            (TextStyle){.size = 22, .color = color, .bold = true});
    ui_text(ui, parts_level_title(app, level, play->stage.path), vec2(UI_MARGIN, 162),
            (TextStyle){.size = 56, .color = UI_TEXT, .bold = true, .max_width = TEXT_WIDTH + 20});
    ui_slant(ui, ui_box(UI_MARGIN + 2, 204, 140 * ui_arrival(ui, 2), 6), color);
    if (level->briefing[0] != '\0')
        draw_story(app, level_translate(level, language_code(app->language), level->briefing),
                   ui_box(UI_MARGIN, 242, TEXT_WIDTH, 222));
    ui_sprite(ui, "ui/goal", vec2(UI_MARGIN + 14, 498), 28, UI_GOLD);
    ui_text(ui, parts_goal(app, level), vec2(UI_MARGIN + 42, 498),
            (TextStyle){.size = 25, .color = UI_GOLD, .bold = true, .max_width = TEXT_WIDTH - 42});

    ui_panel(ui, ui_box(700, 100, 500, 504));
    const Loadout *loadout = &play->before.loadouts[0];
    const float icons = parts_loadout_height(loadout, 452);
    parts_map(app, level, ui_box(724, 124, 452, 394 - icons));
    draw_rect(app->canvas, ui_box(724, 536 - icons, 452, 1), ui_fade(ui, UI_EDGE));
    draw_equipment(app, play, ui_box(724, 552 - icons, 452, 36));
    parts_loadout(app, loadout, ui_box(724, 594 - icons, 452, icons));

    const UiPrompt prompts[] = {{UI_ACCEPT, app_text(app, "briefing.launch"), NULL},
                                {UI_BACK, app_text(app, "play.leave"), NULL}};
    ui_prompts(ui, prompts, COUNT_OF(prompts));
    const UiButton launch = {.label = app_text(app, "briefing.launch"), .bare = true};
    if (ui_button_with(ui, ui_box(UI_MARGIN + 6, 556, 260, 48), launch).activated)
        play_order(app, play, ORDER_CONTINUE);
    else if (ui_back(ui))
        play_order(app, play, ORDER_LEAVE);
}

static const ScreenType BRIEFING = {.name = "briefing", .frame = run_frame};

void briefing_open(App *app, Play *play) {
    play_push_menu(app, play, &BRIEFING);
}
