#include "app/play/dialogue.h"

#include "app/screen_stack.h"
#include "app/widgets/labels.h"
#include "app/widgets/long_text.h"
#include "app/widgets/widgets.h"
#include "profile/story_text.h"
#include "view/portrait.h"

#define ROWS_A_SECOND 3.0f
#define GUARD_SECONDS 0.4f // presses this soon after a win were meant for the ship
#define PORTRAIT_SIDE 196.0f
#define BOX_TOP 440.0f
#define PADDING 28.0f

enum { ROWS_A_PAGE = 4 };

typedef struct {
    PlayMenu menu;
    DialogueTime time;
    int line;      // of the dialogue
    int first_row; // of that line's text, which may take several pages
    float rows;    // how many of this page's have been typed out
    float age;     // of the line
    bool voiced;   // its speaker has been heard
} DialogueMenu;

static void finish(App *app, const DialogueMenu *menu) {
    if (stack_is_changing(&app->screens))
        return;
    if (menu->time == DIALOGUE_BEFORE)
        app_pop(app);
    else
        play_request(app, menu->menu.play, PLAY_RESULTS);
}

static void show_line(DialogueMenu *menu, int line) {
    menu->line = line;
    menu->first_row = 0;
    menu->rows = menu->age = 0;
    menu->voiced = false;
}

static void draw_setting(App *app, const Play *play) {
    const Aabb screen = aabb_grown(ui_screen(app->ui), 1);
    const Color dark = ui_fade(app->ui, color_alpha(UI_INK, 0.94f)),
                light = color_alpha(dark, 0.3f);
    const float stops[] = {screen.min.y, 110, 250, 300, 520, screen.max.y};
    const Color shades[] = {dark, dark, light, light, dark, dark};
    for (int i = 0; i + 1 < COUNT_OF(stops); i++)
        draw_gradient(app->canvas, (Aabb){{screen.min.x, stops[i]}, {screen.max.x, stops[i + 1]}},
                      shades[i], shades[i + 1], true);
    ui_heading(app->ui, label_level_title(app, play->stage.level, play->stage.path),
               play_stage_name(app, play).text);
}

// Whoever speaks first is on the left, and all others answer from the right.
static bool is_on_left(Dialogue dialogue, int speaker) {
    int first = 0;
    while (dialogue.items[first].speaker == NO_SPEAKER)
        first++;
    return dialogue.items[first].speaker == speaker;
}

// Draws the portrait and the name. Returns what is left of the box.
static Aabb draw_speaker(App *app, const Speaker *speaker, bool on_left, float arrival, Aabb box) {
    const Color color = RGB(speaker->color);
    const char *name = story_text(app->language, speaker->name);
    const float slide = 24 * (1 - arrival), gap = 2 * UI_GAP;
    const float x = on_left ? box.min.x - slide : box.max.x - PORTRAIT_SIDE + slide;
    portrait_draw(
        app->canvas,
        (Portrait){speaker->portrait.name, name, ui_fade(app->ui, color_alpha(color, arrival))},
        ui_box(x, box.min.y, PORTRAIT_SIDE, PORTRAIT_SIDE));
    if (on_left)
        box.min.x += PORTRAIT_SIDE + gap;
    else
        box.max.x -= PORTRAIT_SIDE + gap;

    // The name is dark on a light colour, and light on a dark one.
    const bool is_light = 3 * color.r + 6 * color.g + color.b > 1100;
    const TextStyle style = long_text_fitted(app, name,
                                             (TextStyle){.size = 22,
                                                         .color = is_light ? UI_INK : UI_TEXT,
                                                         .align = ALIGN_CENTER,
                                                         .bold = true,
                                                         .max_width = 820});
    const float width = measure_text(app->canvas, name, style) + 44;
    const Aabb plate = ui_box(on_left ? box.min.x + PADDING - 6 : box.max.x - PADDING + 6 - width,
                              box.min.y - 16, width, 32);
    ui_panel(app->ui, box);
    ui_slant(app->ui, plate, color);
    ui_text(app->ui, name, ui_center(plate), style);
    return box;
}

static void draw_progress(App *app, int line, int count, bool waits, Aabb box) {
    ui_text(app->ui,
            TR_WITH(app->language, "dialogue.progress", phrase_number(line + 1).text,
                    phrase_number(count).text)
                .text,
            vec2(UI_WIDTH - UI_MARGIN, 676),
            (TextStyle){.size = 18, .color = UI_MUTED, .align = ALIGN_RIGHT});
    const Vec2 tip = vec2(box.max.x - PADDING - 4, box.max.y - 14);
    const Vec2 arrow[] = {{tip.x - 9, tip.y - 11}, {tip.x + 9, tip.y - 11}, tip};
    if (waits)
        draw_convex(app->canvas, arrow, COUNT_OF(arrow), ui_fade(app->ui, UI_GOLD));
}

typedef struct {
    int rows;      // of text on the page
    bool has_more; // of the line
} DialoguePage;

static DialoguePage draw_line_of(App *app, DialogueMenu *menu, Dialogue dialogue) {
    const DialogueLine *line = &dialogue.items[menu->line];
    Aabb box = ui_box(UI_MARGIN, BOX_TOP, UI_WIDTH - 2 * UI_MARGIN, PORTRAIT_SIDE);
    if (line->speaker == NO_SPEAKER) {
        ui_panel(app->ui, box);
    } else {
        const bool speaks_on = menu->line > 0 && line[-1].speaker == line->speaker;
        box = draw_speaker(app, &app->data.pack->campaign.speakers.items[line->speaker],
                           is_on_left(dialogue, line->speaker),
                           speaks_on ? 1 : ui_ease(menu->age / 0.25f), box);
    }
    const char *text = story_text(app->language, line->text);
    const TextStyle style = {.size = 25,
                             .color = line->speaker == NO_SPEAKER ? UI_MUTED : UI_TEXT,
                             .max_width = box.max.x - box.min.x - 2 * PADDING};
    const int total = long_text_line_count(app, text, style);
    if (menu->first_row >= total) // the text has been edited
        menu->first_row = 0;
    const int rows = min_int(total - menu->first_row, ROWS_A_PAGE);
    menu->rows = min_float(menu->rows, (float)rows);
    long_text_draw_lines(app, text, vec2(box.min.x + PADDING, box.min.y + 30), style,
                         (LineRange){menu->first_row, menu->rows});
    draw_progress(app, menu->line, dialogue.count, menu->rows == (float)rows, box);
    return (DialoguePage){rows, menu->first_row + rows < total};
}

static void go_on(App *app, DialogueMenu *menu, DialoguePage page, int line_count) {
    sounds_play_ui(app->audio, UI_SOUND_MOVE);
    if (menu->rows < (float)page.rows - 0.5f) { // the rest of a last row is mostly blank
        menu->rows = (float)page.rows;
    } else if (page.has_more) {
        menu->first_row += page.rows;
        menu->rows = 0;
    } else if (menu->line + 1 < line_count) {
        show_line(menu, menu->line + 1);
    } else {
        finish(app, menu);
    }
}

static void run_frame(App *app, Screen *screen, float seconds) {
    DialogueMenu *menu = (DialogueMenu *)screen;
    Ui *ui = app->ui;
    const Dialogue dialogue = story_dialogue(app, menu->menu.play, menu->time);
    if (dialogue.count == 0) { // it has been edited away
        finish(app, menu);
        return;
    }
    menu->line = min_int(menu->line, dialogue.count - 1);
    const Campaign *campaign = &app->data.pack->campaign;
    const int speaker = dialogue.items[menu->line].speaker;
    if (!menu->voiced && speaker != NO_SPEAKER)
        sounds_play_voice(app->audio, campaign, campaign->speakers.items[speaker].id);
    menu->voiced = true;
    menu->age += seconds;
    menu->rows += seconds * ROWS_A_SECOND;
    draw_setting(app, menu->menu.play);
    const DialoguePage page = draw_line_of(app, menu, dialogue);
    if (menu->rows < (float)page.rows)
        app->idle = 0;

    const UiPrompt prompts[] = {{UI_ACCEPT, app_text(app, "dialogue.next"), NULL},
                                {UI_BACK, app_text(app, "dialogue.skip"), NULL},
                                {UI_LEFT, app_text(app, "dialogue.previous"), NULL}};
    ui_prompts(ui, prompts, menu->line > 0 ? 3 : 2);
    const bool accepted = ui_item(ui, ui_box(0, 0, UI_WIDTH, 648), true).activated;
    if (menu->time == DIALOGUE_AFTER && ui_age(ui) < GUARD_SECONDS)
        return;
    if (accepted || ui_take(ui, UI_RIGHT))
        go_on(app, menu, page, dialogue.count);
    else if (ui_take(ui, UI_LEFT))
        show_line(menu, max_int(menu->line - (menu->first_row == 0), 0));
    else if (ui_back(ui))
        finish(app, menu);
}

static const ScreenType DIALOGUE = {.name = "dialogue", .undimmed = true, .frame = run_frame};

bool dialogue_open(App *app, Play *play, DialogueTime time) {
    if (story_dialogue(app, play, time).count == 0)
        return false;
    DialogueMenu *menu = NEW(DialogueMenu);
    menu->menu.play = play;
    menu->time = time;
    app_push(app, &menu->menu.screen, &DIALOGUE);
    return true;
}
