#include "app/play/briefing.h"

#include "app/widgets/labels.h"
#include "app/widgets/map_preview.h"
#include "app/widgets/widgets.h"
#include "view/actors/actors.h"

#define LINES_A_SECOND 2.2f
#define ICON_PITCH 50.0f
#define TEXT_WIDTH 560.0f

// A generated level has no story, so the mode's description is shown instead.
static const char *story_of(const App *app, const Play *play) {
    const Level *level = play->stage.level;
    if (level->briefing[0] == '\0' && play_mode(play)->one_life)
        return tr_name(app->language, "modes.about", MODE_NAMES[play->before.mode]);
    return level_translate(level, language_code(app->language), level->briefing);
}

// Reveals the text by clipping it, so that the words do not reflow as they appear.
static void draw_story(App *app, const char *story, Aabb area) {
    TextStyle style = {.size = 23, .color = UI_TEXT, .max_width = TEXT_WIDTH - 24};
    float height = measure_paragraph(app->canvas, story, style);
    const float room = area.max.y - area.min.y;
    while (height > room && style.size > 15) {
        style.size -= 2;
        height = measure_paragraph(app->canvas, story, style);
    }
    height = min_float(height, room);
    draw_rect(app->canvas, ui_box(area.min.x, area.min.y, 3, height), ui_fade(app->ui, UI_EDGE));

    const float line = measure_paragraph(app->canvas, "x", style);
    const float due = ui_age(app->ui) * LINES_A_SECOND,
                done = min_float(floorf(due) * line, height);
    const Aabb shown[] = {ui_box(area.min.x, area.min.y, TEXT_WIDTH, done),
                          ui_box(area.min.x, area.min.y + done, TEXT_WIDTH * fmodf(due, 1),
                                 min_float(line, height - done))};
    for (int i = 0; i < COUNT_OF(shown); i++) {
        canvas_clip(app->canvas, &shown[i]);
        ui_paragraph(app->ui, story, vec2(area.min.x + 22, area.min.y), style);
    }
    canvas_clip(app->canvas, NULL);
    if (done < height)
        app->idle = 0;
}

// Lists the kinds of enemy that the level has on this difficulty. Returns how many there are.
static int gather_enemies(const Play *play, int kinds[MAX_KINDS]) {
    const Level *level = play->stage.level;
    bool present[MAX_KINDS] = {false};
    for (int i = 0; i < level->objects.count; i++) {
        const LevelObject *object = &level->objects.items[i];
        if (object->class == OBJECT_ENEMY && object->from_difficulty <= play->before.difficulty)
            present[object->kind] = !play->stage.level->defs->enemies[object->kind].practice;
    }
    int count = 0;
    for (int kind = 0; kind < MAX_KINDS; kind++)
        if (present[kind])
            kinds[count++] = kind;
    return count;
}

static Aabb begin_section(App *app, Aabb *panel, const char *key) {
    const Aabb row = {{panel->min.x, panel->max.y - 44}, panel->max};
    panel->max.y = row.min.y - 12;
    draw_rect(app->canvas, ui_box(row.min.x, row.min.y - 6, row.max.x - row.min.x, 1),
              ui_fade(app->ui, UI_EDGE));
    ui_text(app->ui, app_text(app, key), vec2(row.min.x, ui_center(row).y),
            (TextStyle){.size = 16, .color = UI_MUTED, .max_width = 76});
    return (Aabb){{row.min.x + 84, row.min.y}, row.max};
}

static void draw_enemies(App *app, const Play *play, Aabb *panel) {
    int kinds[MAX_KINDS];
    const int count = gather_enemies(play, kinds);
    if (count == 0)
        return;
    const Aabb row = begin_section(app, panel, "briefing.enemies");
    const float pitch = min_float(ICON_PITCH, (row.max.x - row.min.x) / (float)count);
    for (int i = 0; i < count; i++) {
        const Vec2 at = vec2(row.min.x + pitch * ((float)i + 0.5f), ui_center(row).y);
        const float half = 0.54f * pitch * ui_arrival(app->ui, 2 + i);
        if (half > 1)
            actors_draw_icon(scene_actors(app->scene), app->canvas, play->stage.level->defs,
                             &(LevelObject){.class = OBJECT_ENEMY, .kind = kinds[i]},
                             aabb_grown(aabb_of_point(at), half));
    }
}

static void draw_weapons(App *app, const Play *play, Aabb area) {
    const Player *player = &play_world(play)->players[0];
    for (int slot = 0; slot < WEAPON_SLOTS && player->weapons[slot] != NO_KIND; slot++) {
        const char *name = play->stage.level->defs->weapons[player->weapons[slot]].name;
        const float x = area.min.x + 186 * (float)slot, y = ui_center(area).y;
        char sprite[2 * NAME_SIZE];
        snprintf(sprite, sizeof sprite, "weapons/%s", name);
        ui_sprite(app->ui, sprite, vec2(x + 34, y), 64, WHITE);
        ui_text(app->ui, tr_name(app->language, "weapon", name), vec2(x + 72, y),
                (TextStyle){.size = 18, .color = UI_TEXT, .bold = true, .max_width = 108});
    }
}

// Lays out from the bottom up. The map takes the remaining space.
static void draw_level_panel(App *app, const Play *play, Aabb area) {
    ui_panel(app->ui, area);
    Aabb panel = {{area.min.x + 24, area.min.y + 24}, {area.max.x - 24, area.max.y - 12}};
    const Loadout *loadout = &play->before.loadouts[0];
    panel.max.y -= widget_loadout_height(loadout, panel.max.x - panel.min.x);
    widget_loadout(app, loadout, (Aabb){{panel.min.x, panel.max.y + 4}, {panel.max.x, area.max.y}});
    draw_weapons(app, play, begin_section(app, &panel, "briefing.weapons"));
    draw_enemies(app, play, &panel);
    map_preview_draw(app, play->stage.level, NULL, aabb_grown(panel, -6));
}

static void run_frame(App *app, Screen *screen, float seconds) {
    (void)seconds;
    Play *play = ((PlayMenu *)screen)->play;
    Ui *ui = app->ui;
    const Level *level = play->stage.level;
    const Color color = widget_theme_color(level->theme);
    ui_text(ui, play_stage_name(app, play).text, vec2(UI_MARGIN, 112),
            (TextStyle){.size = 22, .color = color, .bold = true});
    ui_text(ui, label_level_title(app, level, play->stage.path), vec2(UI_MARGIN, 162),
            (TextStyle){.size = 56, .color = UI_TEXT, .bold = true, .max_width = TEXT_WIDTH + 20});
    ui_slant(ui, ui_box(UI_MARGIN + 2, 204, 140 * ui_arrival(ui, 2), 6), color);
    draw_story(app, story_of(app, play), ui_box(UI_MARGIN, 242, TEXT_WIDTH, 222));
    ui_sprite(ui, "ui/goal", vec2(UI_MARGIN + 14, 498), 28, UI_GOLD);
    ui_text(ui, label_goal(app, level), vec2(UI_MARGIN + 42, 498),
            (TextStyle){.size = 25, .color = UI_GOLD, .bold = true, .max_width = TEXT_WIDTH - 42});

    draw_level_panel(app, play, ui_box(700, 100, 500, 504));

    const UiPrompt prompts[] = {{UI_ACCEPT, app_text(app, "briefing.launch"), NULL},
                                {UI_BACK, app_text(app, "play.leave"), NULL}};
    ui_prompts(ui, prompts, COUNT_OF(prompts));
    const UiButton launch = {.label = app_text(app, "briefing.launch"), .bare = true};
    if (ui_button_with(ui, ui_box(UI_MARGIN + 6, 556, 260, 48), launch).activated)
        play_request(app, play, PLAY_CONTINUE);
    else if (ui_back(ui))
        play_request(app, play, PLAY_LEAVE);
}

static const ScreenType BRIEFING = {.name = "briefing", .frame = run_frame};

void briefing_open(App *app, Play *play) {
    play_push_menu(app, play, &BRIEFING);
}
